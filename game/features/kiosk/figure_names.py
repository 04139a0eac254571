"""The words that the kiosk's report has both on its screen and in a terminal."""

from game.words import later

FIGURE_NAMES = (later("Begun"), later("Finished"), later("Abandoned"), later("Won"), later("Puzzles"), later("Solved"))
"""In the order of `GameFigures`."""


def hour_span(hour: int) -> str:
    return f"{hour:02}:00-{hour + 1:02}:00"
