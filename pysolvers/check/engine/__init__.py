"""The check itself, which runs nothing and reads no clock. `hunt.check` is the way in."""
