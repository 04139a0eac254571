"""Who plays, who decides and what a game comes to. Nothing here knows of pygame or the disk."""
