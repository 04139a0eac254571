"""Mines each game's set in `levels/puzzles/` from self-play. The same seed and search give the same files."""

import game.tools.compiled  # noqa: F401  (before the engines are imported)

# isort: split

import re
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import tomli_w

from game.ai.reasons.lines import after
from game.ai.themes import explain_solution
from game.match import Match
from game.storage.games import load_game
from game.storage.levels import LEVEL_FORMAT
from game.storage.puzzles import HARDEST_GRADE, Puzzle, number_of, set_path, shipped_puzzles, write_row, write_set
from scripts.assets.puzzles.choosing import choose
from scripts.assets.puzzles.difficulty import rating_of
from scripts.assets.puzzles.digging import Digger, Find
from scripts.assets.puzzles.seams import SEAMS, Seam, quotas

FIRST_RELEASED = 24
FEWEST_IN_A_SET = 200
LOOSE_QUOTAS = quotas((3, 8, 8, 5))
CELL = r"\.|\d[^.\d^]*(?:\^\d[^.\d]*)?"


def dig(game_id: str, seam: Seam, seed: int) -> list[Find]:
    digger = Digger(game_id, seam, seed)
    return [find for number in range(seam.games) if not digger.has_enough for find in digger.dig(number)]


def rating(find: Find) -> int:
    return rating_of(find.match, find.goal, find.line)


def row_of(number: int, find: Find, points: int) -> str:
    theme = explain_solution(after(find.match, *find.line), find.match.turns, find.goal).theme
    return write_row(number, find.goal, points, find.match, find.line, theme)


def set_text(game_id: str, kept: Sequence[Find], finds: Sequence[Find]) -> str:
    """The kept ones keep their numbers, and the new ones follow from easy to hard."""
    every = [*kept, *sorted(finds, key=rating)]
    return write_set(game_id, [row_of(number, each, rating(each)) for number, each in enumerate(every, 1)])


def find_of(puzzle: Puzzle) -> Find:
    return Find(puzzle.match(), puzzle.goal, tuple(puzzle.solved_match().moves))


def find_themes_again(game_id: str) -> None:
    rows = [row_of(number_of(each), find_of(each), each.rating or 0) for each in shipped_puzzles(game_id)]
    set_path(game_id).write_text(write_set(game_id, rows), "utf-8", newline="\n")


def mine_set(game_id: str, seed: int, keep: int) -> list[Find]:
    seam, old = SEAMS[game_id], shipped_puzzles(game_id)[:keep]
    kept = [find_of(each) for each in old]
    chosen = choose(dig(game_id, seam, seed), seam.quotas, kept)
    if len(kept) + len(chosen) < FEWEST_IN_A_SET:
        return []
    set_path(game_id).write_text(set_text(game_id, kept, chosen), "utf-8", newline="\n")
    return chosen


def drawing(match: Match[Any]) -> str:
    board, _, fields = match.game.write_position(match.state).partition(" ")
    rows = [re.findall(CELL, row) for row in board.split("/")]
    width = max(len(cell) for row in rows for cell in row)
    return "".join(" ".join(cell.ljust(width) for cell in row).rstrip() + "\n" for row in rows) + fields + "\n"


def puzzle_text(find: Find, grade: int) -> str:
    game, usual = find.match.game, load_game(find.match.game.id).options
    table: dict[str, Any] = {"format": LEVEL_FORMAT, "game": game.id, "goal": str(find.goal), "grade": grade}
    table["start"] = drawing(find.match)
    if options := {key: value for key, value in game.options.items() if value != usual[key]}:
        table["options"] = options
    return tomli_w.dumps(table, multiline_strings=True)


def mine_loose(game_id: str, seed: int, folder: Path) -> list[Find]:
    """Wins for seat 1, in a file each, as a player's own `levels/` folder holds them."""
    seam = SEAMS[game_id]
    wanted = {goal: 3 * count for goal, count in LOOSE_QUOTAS.items() if seam.quotas.get(goal)}
    finds = [find for find in dig(game_id, replace(seam, quotas=wanted), seed) if find.match.seat == 0]
    chosen = sorted(choose(finds, LOOSE_QUOTAS), key=lambda find: (find.goal, rating(find)))
    if len(chosen) < sum(LOOSE_QUOTAS.values()):
        return []
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob("[0-9][0-9].toml"):
        old.unlink()
    for index, find in enumerate(chosen):
        text = puzzle_text(find, grade=1 + HARDEST_GRADE * index // len(chosen))
        (folder / f"{index + 1:02}.toml").write_text(text, "utf-8", newline="\n")
    return chosen


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=SEAMS, action="append", metavar="GAME", help="mine this game, not all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=int, default=FIRST_RELEASED, metavar="N", help="keep a set's first N")
    parser.add_argument("--into", type=Path, metavar="FOLDER", help="write 24 a game there instead, in a file each")
    parser.add_argument("--themes", action="store_true", help="mine nothing, but find each puzzle's theme again")
    args, status = parser.parse_args(), 0
    for game_id in args.only or SEAMS:
        if args.themes:
            find_themes_again(game_id)
            continue
        if args.into:
            chosen = mine_loose(game_id, args.seed, args.into / game_id)
        else:
            chosen = mine_set(game_id, args.seed, max(0, args.keep))
        if chosen:
            kinds = sorted(Counter(find.goal for find in chosen).items())
            print(f"{game_id}: {', '.join(f'{count} of {goal}' for goal, count in kinds)}", flush=True)
        else:
            print(f"{game_id}: too few, so nothing is written. Try another --seed.", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
