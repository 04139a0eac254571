import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game.ai.analysis import prove
from game.ai.budget import Budget, Meter
from game.ai.thinker import INSTANT_PROOF_NODES
from game.engines.catalog import GAMES
from game.match import Match
from game.storage.games import load_game
from game.storage.levels import level_ids, load_level, puzzles
from scripts.assets.puzzles.likeness import motif_of, outline
from scripts.assets.puzzles.proofs import (
    count_ideas,
    may_lose_a_turn,
    turns_of,
    winning_moves,
    winning_moves_by_the_rules,
)

ROOT = Path(__file__).parents[1]
PUZZLE_IDS = [puzzle_id for game in GAMES for puzzle_id in level_ids("puzzles", game)]
# The longest win that the bare rules can go through in about a second.
RECOUNTED_UP_TO = {"swipe": 3, "kairai": 2, "void": 4, "tic-tac-void": 4, "avoid": 3, "four-in-a-row-void": 1, "zbg": 2}


def shipped(puzzle_id):
    return load_level(ROOT / "levels" / f"{puzzle_id}.toml")


def check_length(puzzle):
    """Asks what the game asks when the puzzle opens. The proof's length is that of the shortest win."""
    match, turns = puzzle.match(), turns_of(puzzle.win_in)
    proof = prove(match, turns, Meter(Budget(nodes=INSTANT_PROOF_NODES, depth=turns)))
    assert (proof.proved_winner, proof.turns) == (match.seat, turns)


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_its_puzzles_from_easy_to_hard(game):
    found = puzzles(game, None)
    lengths, grades = [puzzle.win_in for puzzle in found], [puzzle.grade for puzzle in found]
    assert len(found) >= 20
    assert lengths.count(1) <= 5
    assert sum(length >= 3 for length in lengths) >= 5
    assert (lengths, grades, set(grades)) == (sorted(lengths), sorted(grades), {1, 2, 3})
    assert {(puzzle.game, puzzle.match().game.seats, puzzle.match().seat) for puzzle in found} == {(game, 2, 0)}
    assert len({outline(puzzle.match()) for puzzle in found}) == len(found)


@pytest.mark.parametrize("error", [-1, 1])
def test_a_wrong_length_fails_its_proof(error):
    puzzle = next(puzzle for puzzle in puzzles("swipe", None) if puzzle.win_in == 2)
    check_length(puzzle)
    with pytest.raises(AssertionError):
        check_length(replace(puzzle, win_in=2 + error))


def test_a_mirrored_copy_is_the_same_puzzle():
    game = load_game("swipe")
    rows = ["2s 2l .  2s 2s", "1s .  .  1s .", ". . . . .", ".  2s .  .  .", ".  1s 1l .  1s"]
    original, mirrored = (
        Match(game, game.read_position("/".join(" ".join(row.split()[::step]) for row in rows))) for step in (1, -1)
    )
    assert original.keys != mirrored.keys
    assert outline(original) == outline(mirrored) != outline(Match(game))
    assert motif_of(original, 2) == motif_of(mirrored, 2)


@pytest.mark.parametrize(
    ("game", "moves", "ideas"),
    [
        ("four-in-a-row-void", "s@c3n d@c3e k@c3s", 1),
        ("four-in-a-row-void", "s@c3n s@c4n", 2),
        ("void", "s@c3n s@c3e d@c3n", 3),
        ("avoid", "s@c3n d@c2n", 2),
    ],
)
def test_tiles_are_one_idea_only_where_their_facing_changes_no_square(game, moves, ideas):
    match = Match(load_game(game))
    assert count_ideas(match, [match.game.read_move(text) for text in moves.split()]) == ideas


@pytest.mark.slow
@pytest.mark.parametrize("puzzle_id", PUZZLE_IDS)
def test_the_puzzle_is_sound(puzzle_id):
    puzzle = shipped(puzzle_id)
    check_length(puzzle)
    match, win_in = puzzle.match(), puzzle.win_in
    winners = winning_moves(match, win_in)
    assert count_ideas(match, winners) == 1
    if win_in <= RECOUNTED_UP_TO[puzzle.game] or may_lose_a_turn(match, win_in):
        assert winning_moves_by_the_rules(match, win_in) == winners
        assert win_in == 1 or not winning_moves_by_the_rules(match, win_in - 1)


@pytest.mark.slow
def test_the_miner_repeats_itself_and_writes_sound_puzzles(tmp_path):
    for folder in ("first", "second"):
        command = [sys.executable, "-m", "scripts.mine_puzzles", "--only", "void", "--into", tmp_path / folder]
        subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    first, second = (sorted((tmp_path / folder / "void").iterdir()) for folder in ("first", "second"))
    assert [path.read_bytes() for path in first] == [path.read_bytes() for path in second]
    assert len(first) >= 20
    for path in first:
        check_length(load_level(path))
