import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests/fixtures/format-1"


@pytest.mark.parametrize(
    ("name", "summary"),
    [
        ("typed.toml", "kairai, 3 turns, seat 1 wins. The leader reached the centre."),
        ("custom-roster.toml", "zbg, 2 turns, draw. The players agreed to a draw."),
        ("home/saves/game-1.toml", "kairai, 2 turns, unfinished, seat 1 to move"),
        ("home/library/20260102-030405-000000-0a1b-void.toml", "void, 2 turns, seats 2 and 3 win."),
        ("home/rosters/lancers.toml", "zbg roster, 3 squads"),
        ("home/levels/lesson.toml", "swipe lesson, 2 steps"),
        ("home/levels/puzzle.toml", "swipe puzzle, seat 1 to win in 2, grade 1"),
    ],
)
def test_a_good_file_gets_one_line(capsys, name, summary):
    assert main(["check", str(FIXTURES / name)]) == 0
    out, err = capsys.readouterr()
    assert out.startswith(f"{FIXTURES / name}: {summary}")
    assert (out.count("\n"), err) == (1, "")


def test_mistakes_go_to_standard_error_and_the_other_files_are_still_checked(tmp_path):
    (tmp_path / "illegal.toml").write_text('game = "swipe"\nmoves = "c1c4 a5a3"')
    roster = (FIXTURES / "home/rosters/lancers.toml").read_text("utf-8")
    (tmp_path / "cards.toml").write_text(roster.replace('"31@13"', '"31.13"'), "utf-8")
    files = ["illegal.toml", "missing.toml", "cards.toml", FIXTURES / "typed.toml"]
    command = [sys.executable, ROOT / "main.py", "check", *files]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    illegal, missing, cards = done.stderr.splitlines()
    assert illegal.startswith("illegal.toml: Turn 2: the move 'a5a3' is illegal. A piece slides until")
    assert missing.startswith("missing.toml: The file cannot be opened")
    assert cards.startswith("cards.toml: squad kingdom, major c, row 3")
    assert (done.returncode, done.stdout.count("seat 1 wins")) == (1, 1)
