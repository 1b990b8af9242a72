"""Check a program against the solvers. docs/engines.md has the plan."""

TIME_LIMIT = 5.0
SEED = 1
