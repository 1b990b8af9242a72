"""The tuned solver. `search` is the way in."""
