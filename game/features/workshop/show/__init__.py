"""Pictures and moving pictures of a game, drawn by the table that it is played at."""
