"""What the puzzle miner and the tests of its puzzles share."""
