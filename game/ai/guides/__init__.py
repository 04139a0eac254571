"""What is only guessed about each game: who stands better, and which moves deserve a look. Play rests on this."""
