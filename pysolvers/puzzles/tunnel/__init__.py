"""Tunnel: the fewest walls to break between two corners."""
