"""What the attract reel shows between games."""
