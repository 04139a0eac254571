"""The engine command, through its pipes."""

import subprocess
import sys
from pathlib import Path

import pytest

from game.ai.budget import Budget
from game.tools.engine_input import read_go

MAIN = [sys.executable, str(Path(__file__).parents[2] / "main.py")]


def talk(game: str, script: str) -> list[str]:
    """Every answer to a script whose lines are joined by semicolons."""
    lines = script.replace(";", "\n").encode("utf-8", "surrogateescape")
    ran = subprocess.run([*MAIN, "engine", *game.split()], input=lines, capture_output=True, timeout=60, check=True)
    assert not ran.stderr
    return ran.stdout.decode().splitlines()


def without_info(lines: list[str]) -> list[str]:
    return [line for line in lines if not line.startswith("info depth")]


def test_the_handshake_names_both_options() -> None:
    lines = talk("swipe", "ugi; isready; quit; isready")
    assert [line.split()[2] for line in lines if line.startswith("option")] == ["level", "seed"]
    assert lines[0].startswith("id name")
    assert lines[-2:] == ["ugiok", "readyok"]


def test_queries_follow_the_position() -> None:
    winning = "2s2s2l2s2s/..1s../...../...../1s1s1l1s. turn=1"
    asking = "query p1turn; query turn; query gameover; query result; query winners"
    script = f"{asking}; query perft 0; position fen {winning}; query fen; position fen {winning} moves C1C3; {asking}"
    assert [
        line.removeprefix("response ")
        for line in talk("swipe", f"{script}; query moves; go; uginewgame; query perft 1")
    ] == [
        *("true", "1", "false", "none", "none", "1", winning),
        *("false", "2", "true", "p1win", "1", "response", "bestmove none", "5"),
    ]


def test_a_game_that_goes_in_circles_is_ended() -> None:
    circle = "a1a4 e5e2 a4a1 e2e5 "
    lines = talk(
        "swipe", f"position startpos moves {circle}; query result; position startpos moves {circle * 2}; query result"
    )
    assert lines == ["response none", "response draw"]


def test_a_bad_line_names_its_cause_and_changes_nothing() -> None:
    causes = {
        "dance": "dance",
        "\udcff": "unknown command",
        "position startpos moves c1c4 c5c1": "c5c1",
        "position startpos moves c1c4 zz": "zz",
        "position fen nonsense": "ranks",
        "position": "startpos",
        "setoption name level value 6": "level",
        "setoption name colour value red": "colour",
        "setoption name seed value x": "seed",
        "go movetime": "movetime",
        "go depth 0": "depth",
        "go sideways 3": "sideways",
        "go p1time 100": "p2time",
        "query perft -1": "perft",
        "query weather": "weather",
    }
    before, *errors, later = talk("swipe", f"position startpos moves c1c4; query fen; {';'.join(causes)}; query fen")
    assert before == later
    for error, cause in zip(errors, causes.values(), strict=True):
        assert error.startswith("info string error: ")
        assert cause in error


@pytest.mark.parametrize("game", ["zbg", "avoid --set players=3"])
def test_every_form_of_go_gives_one_legal_move(game: str) -> None:
    forms = ["movetime 0", "movetime 20", "depth 1", "nodes 1", "p1time 400 p2time 400 p1inc 0 p2inc 0", "p1time -5"]
    script = "".join(f"go {form};" for form in forms) + "setoption name level value 1; go"
    legal, *answers = without_info(talk(game, f"query moves; {script}"))
    assert len(answers) == len(forms) + 1
    assert all(answer.split()[1:] and answer.removeprefix("bestmove ") in legal.split()[1:] for answer in answers)


def test_depth_and_nodes_are_kept_to() -> None:
    lines = talk("zbg", "go depth 2; go nodes 700")
    by_depth, by_nodes = (lines[index - 1].split() for index, line in enumerate(lines) if line.startswith("bestmove"))
    assert by_depth[:3] == ["info", "depth", "2"]
    assert by_nodes[3:5] == ["nodes", "700"]


def test_stop_ends_a_search_that_still_answers_isready() -> None:
    with subprocess.Popen([*MAIN, "engine", "zbg"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:
        assert engine.stdin and engine.stdout
        answers = (line for line in engine.stdout if not line.startswith("info"))
        for command, expected in [("go movetime 3600000\nisready", "readyok"), ("stop", "bestmove")]:
            print(command, file=engine.stdin, flush=True)
            assert next(answers).split()[0] == expected
        print("go movetime 3600000\nquit", file=engine.stdin, flush=True)
        assert engine.wait(60) == 0


def test_a_seed_repeats_and_another_differs() -> None:
    script = "setoption name level value 2;" + "".join(f"setoption name seed value {n}; go;" for n in (1, 2, 3, 4, 1))
    moves = without_info(talk("void", script))
    assert moves[0] == moves[-1]
    assert len(set(moves)) > 1


def test_a_clock_is_never_spent_at_once() -> None:
    clock = ["p1time", "60000", "p2time", "100", "p1inc", "0", "p2inc", "5000"]
    assert 1 < (read_go(clock, 0, Budget(seconds=1.5)).seconds or 0) < 6
    assert 0 < (read_go(clock, 1, Budget(seconds=1.5)).seconds or 0) <= 0.05
