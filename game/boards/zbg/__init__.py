"""The board of ZBG."""
