"""The solve command."""

import json
from typing import Any

import pytest

from game.cli import main

Capture = pytest.CaptureFixture[str]


def solved(capsys: Capture, *arguments: str) -> tuple[Any, ...]:
    assert main(["solve", *arguments, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    return report["result"], report["move"], report["turns"]


def test_diagonal_swipe_is_a_win_in_seven_turns(capsys: Capture) -> None:
    assert solved(capsys, "swipe", "--set", "diagonals=on") == ("win", "c1c4", 7)
    assert solved(capsys, "swipe", "--set", "diagonals=on", "--after", "c1c4")[::2] == ("loss", 6)


@pytest.mark.slow
def test_kairai_is_a_win_in_eleven_turns(capsys: Capture) -> None:
    assert solved(capsys, "kairai", "--seconds", "600")[::2] == ("win", 11)


def test_a_crowded_game_that_nobody_can_force_is_said_to_be_settled(capsys: Capture) -> None:
    main(["solve", "tic-tac-void", "--set", "players=3", "--set", "size=4", "--set", "stock=1"])
    assert capsys.readouterr().out == "No seat can force a win against the others together, however long the game.\n"


def test_on_screen_only_the_winners_moves_are_counted(capsys: Capture) -> None:
    main(["solve", "swipe", "--set", "diagonals=on"])
    assert "Seat 1 forces a win in 4" in capsys.readouterr().out


def test_a_draw_is_proved(capsys: Capture) -> None:
    result, move, turns = solved(
        capsys, "tic-tac-void", "--set", "size=4", "--set", "stock=1", "--after", "s@a1n s@d4s"
    )
    assert (result, bool(move), turns) == ("draw", True, None)


def test_a_win_is_announced_before_its_length_is_sought_for_as_long_as_was_asked(capsys: Capture, monkeypatch) -> None:
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setattr("game.tools.solve.DEFAULT_LENGTH_SECONDS", 0)
    monkeypatch.setattr("game.tools.solve.ESTIMATING_SHARE", 0)
    line = ["solve", "void", "--set", "size=4", "--set", "stock=1", "--json"]
    for arguments, turns in [(line, None), ([*line, "--seconds", "60"], 6)]:
        assert main(arguments) == 0
        out, err = capsys.readouterr()
        assert (json.loads(out)["winner"], json.loads(out)["turns"]) == (2, turns)
        assert "Proved: seat 2 wins." in err


def test_what_is_not_proved_in_time_is_unknown(capsys: Capture) -> None:
    assert solved(capsys, "zbg", "--seconds", "0.05") == ("unknown", None, None)


def test_a_finished_game_has_no_move(capsys: Capture) -> None:
    start = "2s2s2l2s2s/..1s../...../...../1s1s1l1s. turn=1"
    assert solved(capsys, "swipe", "--start", start) == ("win", "c1c3", 1)
    assert solved(capsys, "swipe", "--start", start, "--after", "c1c3") == ("loss", None, 0)


@pytest.mark.parametrize(("arguments", "cause"), [(["--after", "c1c2"], "c1c2"), (["--start", "x"], "ranks")])
def test_a_mistake_is_one_line(capsys: Capture, arguments: list[str], cause: str) -> None:
    assert main(["solve", "swipe", *arguments]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon"])
def test_seconds_must_be_a_time(capsys: Capture, seconds: str) -> None:
    with pytest.raises(SystemExit):
        main(["solve", "swipe", f"--seconds={seconds}"])
    assert "--seconds" in capsys.readouterr().err


def test_a_stored_answer_says_so_and_agrees_with_a_live_one(capsys: Capture) -> None:
    reports = []
    for extra in ([], ["--live"]):
        main(["solve", "swipe", "--set", "diagonals=on", "--json", *extra])
        reports.append(json.loads(capsys.readouterr().out))
    assert [(each["turns"], each["recalled"]) for each in reports] == [(7, True), (7, False)]
    main(["solve", "swipe"])
    assert "draw" in (said := capsys.readouterr().out) and "recalled" in said
    assert solved(capsys, "void")[0] == "loss"


@pytest.mark.parametrize("terminal", [False, True])
def test_progress_goes_only_to_a_terminal(capsys: Capture, monkeypatch: pytest.MonkeyPatch, terminal: bool) -> None:
    monkeypatch.setattr("sys.stderr.isatty", lambda: terminal)
    assert main(["solve", "zbg", "--live", "--seconds", "0.5"]) == 0
    assert ("positions" in capsys.readouterr().err) == terminal
