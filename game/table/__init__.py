"""The one screen with a board on it. A feature gives it a host."""
