"""Cheese: the hours until the outside air has melted all of it."""
