"""The rules as a library: the manual's example runs, and every name in its table is there."""

import doctest
import re

from game.engines.base import Game
from game.engines.catalog import GAMES
from game.match import Match
from game.storage.games import load_game
from tests.drivers.places import ROOT

MANUAL = (ROOT / "docs" / "python.md").read_text("utf-8")


def test_the_manuals_example_runs():
    example = doctest.DocTestParser().get_doctest(MANUAL.replace("```", ""), {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(example)
    assert tried and not failed


def test_every_name_in_the_manuals_table_is_there():
    game = load_game("kairai")
    owners = {"Game": game, "Match": Match(game)}
    rows = re.findall(r"(?m)^\| `(Game|Match)\.(.*?) \|", MANUAL)
    assert len(rows) == 5 and isinstance(game, Game) and GAMES["kairai"].options
    for owner, names in rows:
        for name in re.findall(r"\w+", names):
            assert hasattr(owners[owner], name), name
