"""Breaking Walls: the shortest way across a map, if a few walls may be broken."""
