"""Sandcastle: the number of waves in which some of a castle falls."""
