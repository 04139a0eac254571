"""The screens. None knows a game by name, apart from a game's own pre-game scene."""
