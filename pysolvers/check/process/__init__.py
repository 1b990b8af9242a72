"""Running a command for the engine, in a terminal."""
