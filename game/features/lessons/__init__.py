"""Each game's course of lessons."""
