"""This puzzle's part of the checker, loaded on first use. `judges` gathers it."""
