"""Compiling and running a program for the engine, in a terminal."""
