"""Check a program against the solvers. docs/checking.md has the plan."""

TIME_LIMIT = 5.0
SEED = 1
