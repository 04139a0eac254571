"""How long the workshop's exports take, and how large they are: a GIF of 30 turns, and the sheets."""

import time
from collections.abc import Iterator

from game.features.workshop import work
from game.features.workshop.export_commands import PAPERS
from game.features.workshop.show.showing import Showing
from game.storage.games import load_game
from game.storage.records import Record
from game.storage.set_ups import SetUp
from tests.drivers.random_games import sample_match

TURNS = 30
_ROOMY = {"players": "4", "size": "9", "stock": "9"}
"""The Void games seldom last so long on their usual boards."""
SET_UPS = {"swipe": {}, "kairai": {}, "avoid": _ROOMY, "four-in-a-row-void": _ROOMY, "zbg": {}}


def measured(reports: Iterator[float | bytes]) -> str:
    began = time.perf_counter()
    size = sum(len(report) for report in reports if isinstance(report, bytes))
    return f"{time.perf_counter() - began:4.1f} s, {size / 1e6:.1f} MB"


def main() -> None:
    for game_id, options in SET_UPS.items():
        game = load_game(game_id, options)
        match = next(match for seed in range(1000) if (match := sample_match(game, TURNS, seed)).turns == TURNS)
        gif = measured(work.gif(Showing.of(Record(match))))
        print(f"{game_id:20} GIF {gif}   sheets {measured(work.pdf(SetUp(game).text(), PAPERS['a4'], 'en'))}")


if __name__ == "__main__":
    main()
