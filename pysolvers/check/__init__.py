"""Check a program against the solvers. `engine.check` is the way in; docs/checking.md has the plan."""
