import subprocess
import sys

import pytest

from game.ai.budget import Budget
from game.cli import main
from tests.drivers.places import ROOT

FIXTURES = ROOT / "tests/fixtures/format-1"


@pytest.mark.parametrize(
    ("name", "summary"),
    [
        ("typed.toml", "kairai, 3 turns, seat 1 wins. The lord reached the centre."),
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


AT_ONCE = "2s.2l2s./..1s../...../2s...2s/1s1s1l.1s"
IN_TWO = "2s 2l . 2s 2s/1s . . 1s ./. . . . ./. 2s . . ./. 1s 1l . 1s"
ONE_DEFENCE = "..1l.2s/...../2s..../.1s2s2l2s/1s.1s1s. turn=2"
NO_DEFENCE = "2s2s2l2s2s/..1s1s./...../...../1s.1l.1s turn=2"


@pytest.mark.parametrize(
    ("goal", "start", "is_true"),
    [
        ("win in 1", AT_ONCE, True),
        ("win in 1", IN_TWO, False),
        ("win in 2", IN_TWO, True),
        ("win in 3", IN_TWO, True),
        ("Survive  1", ONE_DEFENCE, True),
        ("survive 1", NO_DEFENCE, False),
    ],
)
def test_prove_fails_for_a_false_goal(tmp_path, capsys, goal, start, is_true):
    (path := tmp_path / "puzzle.toml").write_text(f'game = "swipe"\ngoal = "{goal}"\nstart = "{start}"')
    assert main(["check", str(path)]) == 0
    assert main(["check", "--prove", str(path)]) == (not is_true)
    out, err = capsys.readouterr()
    assert (", proved: " in out, "is false" in err) == (is_true, not is_true)


def test_a_proof_that_runs_out_of_time_is_no_proof(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("game.tools.prove.Budget", lambda **limits: Budget(nodes=50))
    (path := tmp_path / "deep.toml").write_text('game = "zbg"\ngoal = "win in 99"')
    assert main(["check", "--prove", str(path)]) == 1
    assert "was not proved in 60 seconds" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("row", "mistake"),
    [
        (f"1 | win in 1 | 500 | c1c3 | | {AT_ONCE}", ""),
        (f"1 | win in 1 | 500 | c4a4 | | {AT_ONCE}", "Puzzle 1: The first move of its solution is not the one"),
        (f"1 | win in 1 | 500 | c1c2 | | {AT_ONCE}", "Puzzle 1: Turn 1: the move 'c1c2' is illegal"),
        ("7 | win in 2 | 500 | b4c4 | | 2s2s2l2s2s/.1s.1s./...../...../1s.1l.1s", "Puzzle 7: The first move"),
        (f"1 | win in 2 | 500 | d4c4 | | {IN_TWO}", "Puzzle 1: "),
        (f"1 | win in 1 | 500 | c1c3 | size=3 | {AT_ONCE}", "Puzzle 1: "),
        (f"1 | win in 1 | c1c3 | | {AT_ONCE}", "number | goal | rating"),
        (f"1 | win in 1 | 5 | c1c3 | | {AT_ONCE}\n01 | win in 1 | 5 | c1c3 | | {AT_ONCE}", "have the number 1"),
    ],
)
def test_a_set_is_held_to_its_solutions(tmp_path, capsys, row, mistake):
    (path := tmp_path / "set.toml").write_text(f'game = "swipe"\npuzzles = """\n{row}\n"""')
    assert main(["check", "--prove", str(path)]) == bool(mistake)
    assert mistake in capsys.readouterr().err


def test_a_set_is_held_to_its_lengths(tmp_path, capsys):
    row = next(row for row in (ROOT / "levels/puzzles/void.toml").read_text().splitlines() if "survive 2" in row)
    (path := tmp_path / "set.toml").write_text(f'game = "void"\npuzzles = "{row.replace("survive 2", "survive 3")}"')
    assert main(["check", "--prove", str(path)]) == 1
    assert "fewer moves" in capsys.readouterr().err


def test_every_table_that_is_shipped_in_levels_is_known(capsys):
    assert main(["check", *map(str, (ROOT / "levels").glob("*.toml"))]) == 0
    assert "presets.toml: presets, " in capsys.readouterr().out


def test_a_preset_that_cannot_be_set_up_is_named(tmp_path, capsys):
    (path := tmp_path / "presets.toml").write_text('[fair]\nvoid = [{ options = {} }, { options = { size = "99" } }]')
    assert main(["check", str(path)]) == 1
    assert "fair.void 2: " in capsys.readouterr().err


def test_wildcards_are_expanded_as_no_windows_shell_does(tmp_path, capsys) -> None:
    (folder := tmp_path / "games [1]").mkdir()
    for name in ("b.toml", "a.toml", "c.txt"):
        (folder / name).write_text('game = "swipe"')
    assert main(["check", str(folder / "*.toml"), str(folder / "?.md")]) == 1
    out, err = capsys.readouterr()
    assert [line.rpartition(": ")[0] for line in out.splitlines()] == [str(folder / "a.toml"), str(folder / "b.toml")]
    assert "?.md" in err


@pytest.mark.parametrize("name", ["con.toml", "NUL", "Com1 .toml"])
@pytest.mark.parametrize("command", ["check", "replay", "play void --record"])
def test_a_name_that_windows_keeps_for_a_device_is_refused(monkeypatch, tmp_path, capsys, command, name) -> None:
    monkeypatch.setattr("game.storage.files.HAS_DEVICE_NAMES", True)
    assert main([*command.split(), str(tmp_path / name)]) == 1
    assert "keeps this name for a device" in capsys.readouterr().err
