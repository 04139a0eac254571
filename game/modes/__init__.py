"""What is allowed in a game, what is kept, and what comes next. A mode holds no scene and draws nothing."""
