"""What a `puzzle` provides, with its parts for `teaching`, `playing` and `checking`."""
