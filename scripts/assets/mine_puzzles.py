"""Mines "win in N" puzzles from self-play into `levels/puzzles/`. The same seed and search give the same files."""

import game.compiled  # noqa: F401  (before the engines are imported)

# isort: split

import re
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import permutations
from pathlib import Path
from random import Random
from typing import Any

import tomli_w

from game.ai.analysis import prove
from game.ai.budget import Budget, BudgetSpentError, Meter
from game.ai.levels import choose_move
from game.engines.catalog import GAMES, AnyGame
from game.engines.zbg.roster import SQUADS
from game.match import Match
from game.paths import asset_folder
from game.storage.games import load_game
from game.storage.levels import HARDEST_GRADE
from game.storage.tables import FORMAT
from scripts.assets.puzzles.likeness import Motif, motif_of, outline
from scripts.assets.puzzles.proofs import (
    count_ideas,
    may_lose_a_turn,
    turns_of,
    winning_moves,
    winning_moves_by_the_rules,
)

RANDOM_TURNS = 4
LAST_TURNS = 12
FEWEST_CHOICES = 4
MORE_GAMES = 30
MOST_GAMES = 600
RECOUNT_NODES = 150_000
CELL = r"\.|\d[^.\d^]*(?:\^\d[^.\d]*)?"


@dataclass(frozen=True)
class Seam:
    """Where one game's puzzles are dug."""

    games: int
    """The fewest games to search, so that there is a choice of puzzles."""
    nodes: int
    """The most that a proof may cost: about a second of plain Python, since a player waits for it."""
    quotas: dict[int, int] = field(default_factory=lambda: {1: 3, 2: 8, 3: 8, 4: 5})
    """How many puzzles of each length."""
    options: tuple[dict[str, str], ...] = ({},)


PAIRINGS = tuple({"white": white, "black": black} for white, black in permutations(SQUADS, 2))
MODEST = Seam(90, 10_000, {1: 2, 2: 10, 3: 8})
"""For a new game, which may have few kinds of quick win and no guide to find long ones."""
SEAMS = dict.fromkeys(GAMES, MODEST) | {
    "swipe": Seam(150, 60_000, options=({}, {}, {"diagonals": "on"})),
    "kairai": Seam(300, 60_000),
    "void": Seam(300, 40_000),
    "tic-tac-void": Seam(120, 40_000),
    "avoid": Seam(200, 60_000, {1: 1, 2: 9, 3: 9, 4: 5}),
    # A small stock runs out, and only then is moving a tile ever the one way to win.
    "four-in-a-row-void": Seam(120, 20_000, {1: 4, 2: 10, 3: 8, 4: 2}, ({}, {}, {"stock": "2"})),
    "zbg": Seam(150, 30_000, {1: 4, 2: 12, 3: 8}, PAIRINGS),
}


@dataclass(frozen=True)
class Find:
    match: Match[Any]
    win_in: int
    nodes: int
    """The work of its proof, which stands in for difficulty."""
    motif: Motif
    source: int
    """The number of the game that it came from."""


def self_play(game: AnyGame, dice: Random) -> Match[Any]:
    """Weak players, because a puzzle begins where the rival has just gone wrong."""
    match, seed, levels = Match(game), dice.getrandbits(60), [dice.choice((2, 3)), dice.choice((1, 2, 2))]
    while not match.outcome:
        at_random = match.turns < RANDOM_TURNS
        match.play(dice.choice(match.legal) if at_random else choose_move(match, levels[match.seat], seed))
    return match


def _recount_agrees(match: Match[Any], win_in: int, winners: list[int]) -> bool:
    meter = Meter(Budget(nodes=RECOUNT_NODES))
    shorter = win_in > 1 and winning_moves_by_the_rules(match, win_in - 1, meter)
    return not shorter and winning_moves_by_the_rules(match, win_in, meter) == winners


def assay(match: Match[Any], seam: Seam, source: int) -> Find | None:
    """The puzzle in this position, if it holds one that is cheap to prove."""
    turns = turns_of(max(seam.quotas))
    meter = Meter(Budget(nodes=seam.nodes, depth=turns))
    proof = prove(match, turns, meter)
    if proof.proved_winner != match.seat or proof.turns is None or proof.turns % 2 == 0:
        return None
    win_in = (proof.turns + 1) // 2
    with suppress(BudgetSpentError):
        # This also bounds the work of refuting a wrong move.
        every_move = Meter(Budget(nodes=seam.nodes, depth=proof.turns))
        winners = winning_moves(match, win_in, every_move)
        if count_ideas(match, winners) > 1 or count_ideas(match, match.legal) < FEWEST_CHOICES:
            return None
        if not may_lose_a_turn(match, win_in) or _recount_agrees(match, win_in, winners):
            return Find(match, win_in, every_move.nodes, motif_of(match, win_in), source)
    return None


def dig(game_id: str, seam: Seam, seed: int, games: range) -> Iterator[Find]:
    engines = [load_game(game_id, options) for options in seam.options]
    for number in games:
        game = engines[number % len(engines)]
        played = self_play(game, Random(f"{seed} {game_id} {number}"))
        for state in played.states[:-1][-LAST_TURNS:]:
            if state.seat == 0:
                # Read back from text, so that what is proved is what the file will hold: a position with no past.
                match = Match(game, game.read_position(game.write_position(state)))
                if find := assay(match, seam, number):
                    yield find


def choose(finds: list[Find], quotas: dict[int, int]) -> list[Find]:
    """Easy to hard. No two share a game, an outline or a motif, and deeds not yet shown come first."""
    chosen: list[Find] = []
    shown: Counter[object] = Counter()

    def staleness(find: Find) -> tuple[int, int, int]:
        deeds = find.motif.deeds
        return shown[deeds], shown[deeds[0]], shown[find.motif.shapes[0]]

    # Long wins are the rarest, so they pick first.
    for win_in in sorted(quotas, reverse=True):
        for _ in range(quotas[win_in]):
            if fitting := [find for find in finds if find.win_in == win_in]:
                best = min(fitting, key=staleness)
                chosen.append(best)
                shown.update([best.motif.deeds, best.motif.deeds[0], best.motif.shapes[0]])
                shape = outline(best.match)
                finds = [f for f in finds if f.source != best.source and f.motif != best.motif]
                finds = [f for f in finds if outline(f.match) != shape]
    return sorted(chosen, key=lambda find: (find.win_in, find.nodes))


def mine(game_id: str, seam: Seam, seed: int) -> list[Find]:
    """Digs until the quotas are met, or `MOST_GAMES` have been played."""
    finds = list(dig(game_id, seam, seed, range(seam.games)))
    for played in range(seam.games, MOST_GAMES, MORE_GAMES):
        if len(choose(finds, seam.quotas)) == sum(seam.quotas.values()):
            break
        finds += dig(game_id, seam, seed, range(played, played + MORE_GAMES))
    return choose(finds, seam.quotas)


def drawing(match: Match[Any]) -> str:
    board, _, fields = match.game.write_position(match.state).partition(" ")
    rows = [re.findall(CELL, row) for row in board.split("/")]
    width = max(len(cell) for row in rows for cell in row)
    return "".join(" ".join(cell.ljust(width) for cell in row).rstrip() + "\n" for row in rows) + fields + "\n"


def puzzle_text(find: Find, grade: int) -> str:
    game, usual = find.match.game, load_game(find.match.game.id).options
    table: dict[str, Any] = {"format": FORMAT, "game": game.id, "goal": f"win in {find.win_in}", "grade": grade}
    table["start"] = drawing(find.match)
    if options := {key: value for key, value in game.options.items() if value != usual[key]}:
        table["options"] = options
    return tomli_w.dumps(table, multiline_strings=True)


def write_puzzles(chosen: list[Find], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob("[0-9][0-9].toml"):
        old.unlink()
    for index, find in enumerate(chosen):
        text = puzzle_text(find, grade=1 + HARDEST_GRADE * index // len(chosen))
        (folder / f"{index + 1:02}.toml").write_text(text, "utf-8", newline="\n")


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=SEAMS, action="append", metavar="GAME", help="mine this game, not all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--into", type=Path, default=asset_folder("levels") / "puzzles", metavar="FOLDER")
    args, status = parser.parse_args(), 0
    for game_id in args.only or SEAMS:
        chosen = mine(game_id, SEAMS[game_id], args.seed)
        kept = dict(Counter(find.win_in for find in chosen))
        print(f"{game_id}: puzzles of each length, {kept}", flush=True)
        if kept == SEAMS[game_id].quotas:
            write_puzzles(chosen, args.into / game_id)
        else:
            print(f"{game_id}: too few, so nothing is written. Try another --seed.", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
