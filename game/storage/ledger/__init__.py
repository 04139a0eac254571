"""The facts that only the game writes: people, results, progress, cups and the library's index, in one SQLite file."""
