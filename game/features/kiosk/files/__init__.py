"""The kiosk's settings, tally and figures."""
