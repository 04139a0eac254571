"""What makes the shipped sounds, liveries, font, translations, puzzles and fair starts."""
