"""The rule book, which play, set-up, learning and the kiosk all open."""
