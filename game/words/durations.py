"""About how long each game takes."""

_MINUTES = {"swipe": 10, "kairai": 20, "void": 10, "tic-tac-void": 10, "avoid": 5, "four-in-a-row-void": 15, "zbg": 30}
"""Swipe's and Kairai's are their author's. The other authors give none, so those are estimates to the nearest five:
the median game of docs/balance.md at half a minute a turn, or a minute in ZBG."""


def game_minutes(game: str) -> int:
    return _MINUTES[game]
