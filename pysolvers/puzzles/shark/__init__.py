"""Hungry Shark: the seconds that a growing shark spends on the fish that it can eat."""
