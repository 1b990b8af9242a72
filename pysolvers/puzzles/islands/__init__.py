"""Islands: how many pieces of land there are, and how large the largest is."""
