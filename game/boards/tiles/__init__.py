"""The board of the four Void games."""
