"""Making positions, cards and set-ups; printing them; and showing games to other people."""
