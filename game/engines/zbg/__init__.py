"""ZBG: shogi with guns, stacking and pilots. `rules.Zbg` is the game; the other modules are its parts."""
