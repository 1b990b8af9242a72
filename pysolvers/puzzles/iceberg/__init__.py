"""Iceberg: the year in which melting ice first falls into pieces."""
