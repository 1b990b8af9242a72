"""One folder a puzzle. None imports another."""
