import tomllib
from pathlib import Path

import pytest

from game.storage.games import load_game

TABLES = tomllib.loads(Path(__file__).with_name("perft.toml").read_text("utf-8"))["perft"]


def perft(game, state, turns):
    moves = game.moves(state)
    return len(moves) if turns == 1 else sum(perft(game, game.play(state, move), turns - 1) for move in moves)


@pytest.mark.parametrize("table", TABLES, ids=lambda table: "-".join([table["game"], *table["options"]]))
def test_move_sequences_are_counted_right(table):
    game = load_game(table["game"], table["options"])
    assert [perft(game, game.start(), turns + 1) for turns in range(len(table["counts"]))] == table["counts"]
