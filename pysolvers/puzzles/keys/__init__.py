"""Keys and Doors: the shortest way out, where a door needs its key."""
