"""The scenes that are still laid out for 1920×1080 alone. Each is struck off as it moves, and then this file goes."""

NOT_MOVED = {
    # Set-up, and dialogs in play
    # The kiosk, and names
}
