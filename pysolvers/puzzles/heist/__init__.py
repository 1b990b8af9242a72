"""Heist: the documents that a thief can reach, with keys that open doors for ever."""
