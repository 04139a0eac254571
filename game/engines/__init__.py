"""The rules of every game: no pygame, no I/O and no words for players. Seats count from 0 in here."""
