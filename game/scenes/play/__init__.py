"""Playing a game: one scene, the players who sit at it, and the modes that run it."""
