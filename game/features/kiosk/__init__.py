"""The attract reel, which an idle title shows too, and the unattended kiosk that is built round it."""
