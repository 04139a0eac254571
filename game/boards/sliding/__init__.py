"""The board of Swipe and Kairai."""
