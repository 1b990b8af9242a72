"""Tomatoes: the days until ripeness has spread through a box."""
