"""Watch: a visitor's program on one board, step by step, with its own variables drawn on that board.

`recorder/` runs with the program, in the sandbox. All else runs nothing, and trusts nothing that comes back.
"""
