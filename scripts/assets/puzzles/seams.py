"""Where each game's puzzles are dug, and how many of each kind are wanted."""

from dataclasses import dataclass
from itertools import permutations

from game.engines.catalog import GAMES
from game.engines.zbg.roster import SQUADS
from game.words.goal import Goal, survive, win_in


@dataclass(frozen=True)
class Seam:
    games: int
    """The most games to search."""
    nodes: int
    """The most that a proof may cost: about a second of plain Python, since a player waits for it."""
    quotas: dict[Goal, int]
    options: tuple[dict[str, str], ...] = ({},)


def quotas(wins: tuple[int, ...], defences: tuple[int, ...] = ()) -> dict[Goal, int]:
    """From how many are wanted of one move, of two moves, and so on."""
    return {
        kind(moves): count
        for kind, counts in ((win_in, wins), (survive, defences))
        for moves, count in enumerate(counts, 1)
    }


PAIRINGS = tuple({"white": white, "black": black} for white, black in permutations(SQUADS, 2))
MODEST = Seam(1500, 10_000, quotas((40, 70, 50), (20, 20)))
"""For a new game, which may have few kinds of quick win and no guide to find long ones."""
SEAMS = dict.fromkeys(GAMES, MODEST) | {
    "swipe": Seam(1500, 80_000, quotas((18, 34, 36, 32, 24, 16, 6), (10, 20, 20)), ({}, {}, {"diagonals": "on"})),
    "kairai": Seam(1500, 80_000, quotas((22, 40, 42, 34, 22, 6), (16, 20, 14))),
    "void": Seam(1500, 40_000, quotas((12, 34, 40, 36, 28, 20, 12), (0, 14, 12, 8))),
    "tic-tac-void": Seam(1500, 40_000, quotas((0, 60, 60, 44, 20), (0, 16, 16))),
    "avoid": Seam(2000, 24_000, quotas((10, 50, 76, 46, 4), (4, 14, 12))),
    # A small stock runs out, and only then is moving a tile ever the one way to win.
    "four-in-a-row-void": Seam(1500, 40_000, quotas((24, 56, 54, 32, 6), (18, 18, 8)), ({}, {}, {"stock": "2"})),
    "zbg": Seam(1200, 60_000, quotas((36, 70, 60, 10), (18, 22)), PAIRINGS),
}
