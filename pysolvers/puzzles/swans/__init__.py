"""Swans: the days until melting ice lets two swans meet."""
