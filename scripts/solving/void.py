"""Solves two-seat Void or Avoid. For the usual game it also writes the winner's opening. It needs 2 GB."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import count

from tqdm import tqdm

from game.engines.tiles import TileGame, TileState
from game.storage.games import load_game
from game.storage.solved import LOSS, WIN, distinct_moves, name_of
from scripts.solving.avoid_search import MOST_STOCK, AvoidSearch
from scripts.solving.books import Entry, keep_book
from scripts.solving.tiles import PlacingSearch
from scripts.solving.void_search import VoidSearch

BOOK_TURNS = {"void": 6, "avoid": 4}
"""From here on the game's own search finds the win while a player waits."""
STEP_NODES = 2_000_000


def solve(search: PlacingSearch, most_nodes: int) -> bool | None:
    """In steps, for the progress bar and for Ctrl-C. Each step finds the last one's work in the table."""
    with tqdm(desc="solving", unit=" positions", unit_scale=True, leave=False) as bar:
        while (wins := search.mover_wins(search.game.start(), STEP_NODES)) is None and search.nodes < most_nodes:
            bar.update(STEP_NODES)
    return wins


class Opening:
    """The winner's moves against every defence, by the engine's own rules."""

    def __init__(self, search: PlacingSearch) -> None:
        self._search = search
        self._game = search.game
        self._turns = BOOK_TURNS[search.game.id]
        self.entries: dict[str, Entry] = {}

    def _after(self, state: TileState) -> Iterator[TileState]:
        return (self._game.play(state, move) for move in distinct_moves(self._game, state))

    def add_won(self, state: TileState, turn: int) -> None:
        game, name = self._game, name_of(self._game, state)
        if turn >= self._turns or name in self.entries:
            return
        undecided = dict(enumerate(self._after(state)))
        # The move that the proof used is cheap to prove again, so no other gets much of the time.
        for power in count():
            if not undecided:
                raise AssertionError(f"the search and the engine differ at {game.write_position(state)}")
            for place, after in list(undecided.items()):
                rival_wins = self._search.mover_wins(after, 8**power) if game.moves(after) else False
                if rival_wins:
                    del undecided[place]
                elif rival_wins is not None:
                    self.entries[name] = WIN, place
                    self.add_lost(after, turn + 1)
                    return

    def add_lost(self, state: TileState, turn: int) -> None:
        if turn + 1 < self._turns and self._game.moves(state):
            sizes = []
            for after in self._after(state):
                before = len(self.entries)
                self.add_won(after, turn + 1)
                sizes.append(len(self.entries) - before)
            # Lengths are not known, so the defence that takes most answering stands in for the longest.
            self.entries[name_of(self._game, state)] = LOSS, sizes.index(max(sizes))


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=("void", "avoid"), default="void")
    parser.add_argument("--size", choices=("4", "5"), default="5")
    parser.add_argument("--stock", choices=list("1234567"), default="4")
    parser.add_argument("--nodes", type=int, default=1 << 62, metavar="N", help="give up after about so many positions")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the stored book differs")
    args = parser.parse_args()
    game = load_game(args.game, {"size": args.size, "stock": args.stock})
    assert isinstance(game, TileGame)
    if args.game == "avoid" and int(args.stock) > MOST_STOCK:
        parser.error(f"Avoid can be solved with a stock of up to {MOST_STOCK}")
    search = AvoidSearch(game) if args.game == "avoid" else VoidSearch(game)
    wins = solve(search, args.nodes)
    verdict = "not solved" if wins is None else f"seat {1 if wins else 2} wins"
    print(f"{args.game} size={args.size} stock={args.stock}: {verdict}, after {search.nodes:,} positions.", flush=True)
    if wins is None or game.recipe != load_game(args.game).recipe:
        return 0
    opening = Opening(search)
    (opening.add_won if wins else opening.add_lost)(game.start(), 0)
    return 0 if keep_book(game, opening.entries, args.check) else 1


if __name__ == "__main__":
    sys.exit(main())
