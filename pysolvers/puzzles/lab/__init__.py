"""Laboratory: where three new walls keep the most cells from a virus."""
