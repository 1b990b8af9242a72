"""Fire: the minutes to leave a burning building."""
