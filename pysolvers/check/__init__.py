"""Check a program against the solvers. `engine.check` is the way in; docs/checking.md has the plan."""

TIME_LIMIT = 5.0
SEED = 1
