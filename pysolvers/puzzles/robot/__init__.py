"""Cleaning Robot: the fewest steps that visit all the dirt in a room."""
