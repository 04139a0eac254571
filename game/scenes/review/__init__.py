"""The library of finished games, and stepping through one with the coach."""
