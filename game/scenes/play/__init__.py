"""The screens of a game in play. Each shows what a mode does, and passes on what the players ask."""
