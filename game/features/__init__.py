"""Each folder is one thing that a player can do. None imports another: they meet through game.ui.routes."""
