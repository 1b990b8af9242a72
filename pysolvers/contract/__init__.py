"""What a `puzzle` provides, with its parts for `teaching` and `checking`."""
