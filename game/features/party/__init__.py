"""An evening on the couch: the lobby, the party's choice of game, and the cup."""
