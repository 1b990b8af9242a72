"""The plain methods, with their steps and their cost, and the game."""
