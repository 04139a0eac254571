"""One view for each family: it draws a position, animates events, and turns picks into a move."""
