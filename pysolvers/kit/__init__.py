"""Makes a whole puzzle from a declaration. docs/architecture.md has a worked example."""
