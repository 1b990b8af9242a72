"""Switching on the Lights: how many rooms of a dark barn can be lit."""
