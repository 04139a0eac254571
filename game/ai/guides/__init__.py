"""What the searches know about each game beyond its rules."""
