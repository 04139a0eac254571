"""Solves two-seat Void or Avoid. For Void's usual board it also writes the winner's opening. It needs 2 GB."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import count

from tqdm import tqdm

from game.ai.levels import choose_move
from game.engines.grid import bits_of
from game.engines.tiles import TileGame, TileState
from game.match import Match
from game.storage.games import load_game
from game.storage.solved import LOSS, WIN, distinct_moves, name_of
from scripts.solving.books import Entry, keep_book
from scripts.solving.placing_search import PlacingSearch, Position

BOOK_TURNS = 6
"""From here on the game's own search finds the win while a player waits."""
STEP_NODES = 20_000_000
SAMPLED, SAMPLED_LEVEL = 3, 3


def position_of(game: TileGame, state: TileState) -> Position:
    seats, marked = (state.seat, 1 - state.seat), game.marked(state)
    empty = game.all_squares ^ state.occupied
    own, other = (bits_of([square for owner, _, square in marked if owner == seat]) for seat in seats)
    hand, other_hand = (sum(tiles << 3 * kind for kind, tiles in enumerate(game.hand(state, seat))) for seat in seats)
    return (empty, own | other, 0, hand, other_hand) if game.id == "avoid" else (empty, own, other, hand, other_hand)


def solve(search: PlacingSearch, position: Position, most_nodes: int) -> bool | None:
    """In steps, for the progress bar and for Ctrl-C. Each step finds the last one's work in the table."""
    with tqdm(desc="solving", unit=" positions", unit_scale=True, leave=False) as bar:
        while (wins := search.mover_wins(position, STEP_NODES)) is None and search.nodes < most_nodes:
            bar.update(STEP_NODES)
    return wins


class Opening:
    """The winner's moves against every defence, by the engine's own rules."""

    def __init__(self, game: TileGame, search: PlacingSearch) -> None:
        self._game, self._search = game, search
        self.entries: dict[str, Entry] = {}

    def _after(self, state: TileState) -> Iterator[TileState]:
        return (self._game.play(state, move) for move in distinct_moves(self._game, state))

    def add_won(self, state: TileState, turn: int) -> None:
        game, name = self._game, name_of(self._game, state)
        if turn >= BOOK_TURNS or name in self.entries:
            return
        undecided = dict(enumerate(self._after(state)))
        # The move that the proof used is cheap to prove again, so no other gets much of the time.
        for power in count():
            if not undecided:
                raise AssertionError(f"the search and the engine differ at {game.write_position(state)}")
            for place, after in list(undecided.items()):
                rival_wins = self._search.mover_wins(position_of(game, after), 8**power) if game.moves(after) else False
                if rival_wins:
                    del undecided[place]
                elif rival_wins is not None:
                    self.entries[name] = WIN, place
                    self.add_lost(after, turn + 1)
                    return

    def add_lost(self, state: TileState, turn: int) -> None:
        if turn + 1 < BOOK_TURNS and self._game.moves(state):
            sizes = []
            for after in self._after(state):
                before = len(self.entries)
                self.add_won(after, turn + 1)
                sizes.append(len(self.entries) - before)
            # Lengths are not known, so the defence that takes most answering stands in for the longest.
            self.entries[name_of(self._game, state)] = LOSS, sizes.index(max(sizes))


def measure(game: TileGame, turns: int, most_nodes: int) -> None:
    """How large a job each of a few positions from self-play is, so many turns in."""
    for seed in range(SAMPLED):
        match = Match(game)
        while match.turns < turns and not match.outcome:
            match.play(choose_move(match, SAMPLED_LEVEL, seed))
        search = PlacingSearch(game.id == "avoid", game.grid.files)
        wins = solve(search, position_of(game, match.state), most_nodes)
        verdict = "not solved" if wins is None else "solved"
        print(f"{' '.join(match.move_texts())}: {verdict}, after {search.nodes:,} positions.", flush=True)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=("void", "avoid"), default="void")
    parser.add_argument("--size", choices=("4", "5"), default="5")
    parser.add_argument("--stock", choices=list("1234567"), default="4")
    parser.add_argument("--nodes", type=int, default=1 << 62, metavar="N", help="give up after about so many positions")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the stored book differs")
    parser.add_argument("--after", type=int, nargs="+", metavar="TURNS", help="only measure jobs so many turns in")
    args = parser.parse_args()
    game = load_game(args.game, {"size": args.size, "stock": args.stock})
    assert isinstance(game, TileGame)
    if args.after:
        for turns in args.after:
            measure(game, turns, args.nodes)
        return 0
    search = PlacingSearch(args.game == "avoid", int(args.size))
    wins = solve(search, position_of(game, game.start()), args.nodes)
    verdict = "not solved" if wins is None else f"seat {1 if wins else 2} wins"
    print(f"{args.game} size={args.size} stock={args.stock}: {verdict}, after {search.nodes:,} positions.", flush=True)
    if wins is None or game.recipe != load_game("void").recipe:
        return 0
    opening = Opening(game, search)
    (opening.add_won if wins else opening.add_lost)(game.start(), 0)
    return 0 if keep_book(game, opening.entries, args.check) else 1


if __name__ == "__main__":
    sys.exit(main())
