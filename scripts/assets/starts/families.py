"""The starts among which fair ones are sought, and how each family of them is sifted."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import combinations, permutations, product
from string import ascii_lowercase

from game.storage.presets import is_proved_draw
from game.storage.solved import name_of
from scripts.assets.starts.sieves import Sieve
from scripts.benchmarks.contest import game_named

ROWS = ["".join(row) for row in permutations("iglps")]
STRAIGHT_LORD = ["lord-diagonals=off", "charges=1 lord-diagonals=off"]


@dataclass(frozen=True)
class Family:
    starts: Callable[[], list[str]]
    sieves: list[Sieve]
    wanted: int = 1
    """Those that the last sieve keeps are put to the test, until so many have passed."""


def kairai_starts(rules: list[str]) -> list[str]:
    """Every pair of rows. Reversing both gives a mirror image, so half are left out."""
    pairs = [f"row1={first} row2={second}" for first, second in product(ROWS, ROWS) if first < first[::-1]]
    return [f"kairai {pair} {rule}".strip() for rule in rules for pair in pairs]


def drawn_swipe_starts(diagonals: str) -> list[str]:
    """The proved draws on the first two ranks, mirror images apart."""
    squares = [file + rank for rank in "12" for file in "abcde"]
    draws: dict[str, str] = {}
    for leader, symmetry in product(squares, ("turn", "mirror")):
        for soldiers in combinations(sorted(set(squares) - {leader}), 4):
            start = f"swipe diagonals={diagonals} layout={','.join([leader, *soldiers])} symmetry={symmetry}"
            if is_proved_draw(game := game_named(start)):
                draws.setdefault(name_of(game, game.start()), start)
    return list(draws.values())


def tile_set_ups(game_id: str, seats: int, sizes: str, stocks: str) -> list[str]:
    return [f"{game_id} players={seats} size={size} stock={stock}" for size, stock in product(sizes, stocks)]


def first_arrows(set_up: str) -> list[str]:
    """No tile yet, or a single arrow already placed in one eighth of a 5×5 board."""
    game = game_named(set_up)
    moves = [game.write_move(move) for move in game.moves(game.start())]
    arrows = [move for move in moves if move[:4] in ("s@a1", "s@b1", "s@c1", "s@b2", "s@c2", "s@c3")]
    return [set_up, *(f"{set_up} {move}" for move in arrows)]


def arrows_round_the_edge(seats: int) -> list[str]:
    """Four in a Row Void, with a weak tile placed for the first seat or seats, each a quarter turn from the last."""
    set_up = f"four-in-a-row-void players={seats} size={seats + 3} stock=4"
    starts, last = [set_up], seats + 2
    for file, rank in [(0, 0), (1, 0), (2, 0), (1, 1), (2, 1)]:
        start = set_up
        for facing in "nes"[: seats - 1]:
            start += f" s@{ascii_lowercase[file]}{rank + 1}{facing}"
            starts.append(start)
            file, rank = rank, last - file
    return starts


# How a start goes at level 3 says little of how it will go at level 4, so many have to be tried there.
KAIRAI_SIEVES = [
    Sieve(1000, estimate_nodes=3000),
    Sieve(200, estimate_nodes=40_000),
    Sieve(80, games={3: 20}, proof_nodes=500_000),
    Sieve(40, games={2: 100, 3: 80}),
    Sieve(14, games={4: 10}, proof_nodes=10_000_000),
    Sieve(6, games={3: 200, 4: 30}),
    Sieve(5, games={3: 200, 4: 60}),
]
SWIPE_SIEVES = [
    Sieve(100, estimate_nodes=5000),
    Sieve(40, games={3: 30}),
    Sieve(14, games={2: 100, 3: 100}),
    Sieve(6, games={4: 10}),
    Sieve(5, games={3: 200, 4: 40}),
]
TILE_SIEVES = [
    Sieve(16, games={3: 30}),
    Sieve(6, games={2: 100, 3: 120}, proof_nodes=2_000_000),
    Sieve(4, games={4: 30}),
]
CROWDED_SIEVES = [Sieve(2, games={2: 60, 3: 60})]
ARROW_SIEVES = [Sieve(6, games={3: 100, 4: 100}), Sieve(5, games={2: 300, 3: 300, 4: 300})]

FAMILIES = {
    "swipe": Family(partial(drawn_swipe_starts, "off"), SWIPE_SIEVES, wanted=2),
    "swipe-diagonals": Family(partial(drawn_swipe_starts, "on"), SWIPE_SIEVES),
    "kairai": Family(partial(kairai_starts, [""]), KAIRAI_SIEVES, wanted=2),
    "kairai-one-use": Family(partial(kairai_starts, ["charges=1"]), KAIRAI_SIEVES),
    "kairai-straight-lord": Family(partial(kairai_starts, STRAIGHT_LORD), KAIRAI_SIEVES),
    # The usual start comes first, and is kept if it passes.
    "void-3": Family(partial(tile_set_ups, "void", 3, "6", "46"), []),
    "void-4": Family(partial(tile_set_ups, "void", 4, "7", "46"), []),
    "avoid-3": Family(partial(tile_set_ups, "avoid", 3, "6", "46"), []),
    "avoid-4": Family(partial(tile_set_ups, "avoid", 4, "7", "46"), []),
    "tic-tac-void": Family(partial(tile_set_ups, "tic-tac-void", 2, "5", "234"), TILE_SIEVES),
    "tic-tac-void-3": Family(partial(tile_set_ups, "tic-tac-void", 3, "5", "234"), CROWDED_SIEVES),
    "tic-tac-void-4": Family(partial(tile_set_ups, "tic-tac-void", 4, "56", "2"), CROWDED_SIEVES),
    "four-in-a-row-void": Family(partial(first_arrows, "four-in-a-row-void players=2 size=5 stock=4"), TILE_SIEVES),
    "four-in-a-row-void-3": Family(partial(arrows_round_the_edge, 3), ARROW_SIEVES),
    "four-in-a-row-void-4": Family(partial(arrows_round_the_edge, 4), ARROW_SIEVES),
}
