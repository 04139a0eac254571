"""Going through a game, with or without the coach."""
