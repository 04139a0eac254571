"""The engine command, through its pipes."""

import errno
import os
import re
import subprocess
import sys
import tracemalloc
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.ai.budget import Budget
from game.cli import main
from game.tools.go_limits import read_go
from game.tools.inbox import MAX_LINE_BYTES, read_lines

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


def test_a_runner_may_send_each_move_on_a_line_of_its_own() -> None:
    one_by_one = "position startpos; moves a1a4; query p1turn; moves e5e2 a4c2; query fen"
    lines = talk("swipe --set diagonals=on", f"{one_by_one}; position startpos moves a1a4 e5e2 a4c2; query fen")
    assert lines == ["response false", lines[-1], lines[-1]]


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
        "go depth -1": "depth",
        "moves e5e2 zz": "zz",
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
    forms = ["movetime 0", "movetime 20", "depth 0", "nodes 1", "p1time 400 p2time 400 p1inc 0 p2inc 0", "p1time -5"]
    script = "".join(f"go {form};" for form in forms) + "setoption name level value 1; go"
    legal, *answers = without_info(talk(game, f"query moves; {script}"))
    assert len(answers) == len(forms) + 1
    assert all(answer.split()[1:] and answer.removeprefix("bestmove ") in legal.split()[1:] for answer in answers)


def test_depth_and_nodes_are_kept_to() -> None:
    lines = talk("zbg", "go depth 2; go nodes 700")
    by_depth, by_nodes = (lines[index - 1].split() for index, line in enumerate(lines) if line.startswith("bestmove"))
    assert by_depth[:3] == ["info", "depth", "2"]
    assert by_nodes[3:5] == ["nodes", "700"]


def test_info_gives_the_score_the_speed_and_the_line() -> None:
    script = "go depth 7; position startpos moves c1c4; go depth 7"
    lines = talk("swipe --set diagonals=on", script) + talk("swipe", "go depth 2")
    form = r"info depth \d+ nodes \d+ time \d+ nps \d+ score (cp|mate) (-?\d+) pv ([a-e1-5 ]+)"
    assert all(re.fullmatch(form, line) for line in lines if not line.startswith("bestmove"))
    ends = [(re.fullmatch(form, lines[at - 1]), line) for at, line in enumerate(lines) if line.startswith("bestmove")]
    assert [info.group(1, 2) for info, _ in ends[:2]] == [("mate", "7"), ("mate", "-6")]
    assert all(line == f"bestmove {info[3].split()[0]}" for info, line in ends)
    assert (ends[2][0][1], len(ends[2][0][3].split())) == ("cp", 2)


def test_the_best_few_moves_come_with_a_line_each() -> None:
    *lines, response = talk("void --set size=4 --set stock=1", "position startpos moves s@a1n s@d4s; query best 3")
    assert [re.search(r"multipv (\d)", line)[1] for line in lines] == ["1", "2", "3"]
    assert response.split()[1:] == [line.partition(" pv ")[2].split()[0] for line in lines]


@pytest.fixture
def engine():
    """A running engine, with `send` for lines joined by semicolons, and `hear` for the next line that begins so."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*MAIN, "engine", "kairai"], **pipes, text=True) as process:
        process.send = lambda lines: print(lines.replace(";", "\n"), file=process.stdin, flush=True)
        process.hear = lambda *starts: next(line for line in process.stdout if line.startswith(starts))
        yield process
        process.kill()


def test_stop_ends_a_search_that_still_answers_isready(engine) -> None:
    engine.send("position startpos moves a1a4 e5e2; go movetime 3600000; isready")
    assert engine.hear("readyok", "bestmove") == "readyok\n"
    engine.send("stop")
    assert engine.hear("bestmove")
    engine.send("go movetime 3600000; quit")
    assert engine.wait(60) == 0


@pytest.mark.parametrize(("moves", "best"), [("p@c4 a5a2", "c1c3"), ("p@c4 a5a2 c1c3", "none")])
def test_go_infinite_keeps_even_a_certain_answer_until_stop(engine, moves: str, best: str) -> None:
    engine.send(f"position startpos moves {moves}; go infinite")
    for _ in range(20):
        engine.send("isready")
        assert engine.hear("readyok", "bestmove") == "readyok\n"
    engine.send("stop")
    assert engine.hear("bestmove") == f"bestmove {best}\n"


def test_a_stop_ends_only_one_piece_of_work() -> None:
    lines = without_info(talk("swipe", "query perft 99; stop; go infinite; query perft 5; stop; query perft 5"))
    assert "perft 99 was ended" in lines[0]
    assert lines[1].startswith("bestmove")
    assert lines[2:] == ["response 7124"] * 2


@pytest.mark.parametrize("ending", ["quit", pytest.param("", marks=pytest.mark.slow)])
def test_an_endless_count_obeys_quit_and_the_end_of_input(engine, ending: str) -> None:
    engine.send("isready; query perft 99")
    engine.hear("readyok")
    if ending:
        with pytest.raises(subprocess.TimeoutExpired):
            engine.wait(0.3)
    out, err = engine.communicate(ending, timeout=60)
    assert (engine.returncode, "perft 99 was ended" in out, err) == (0, True, "")


def test_a_line_over_the_limit_is_refused_before_it_ends_and_changes_nothing(engine) -> None:
    engine.send("position startpos moves c1c4".ljust(MAX_LINE_BYTES) + ";query turn")
    assert engine.hear("response", "info") == "response 2\n"
    print("position startpos".ljust(MAX_LINE_BYTES + 1), end="", file=engine.stdin, flush=True)
    assert engine.hear("") == f"info string error: a line may have at most {MAX_LINE_BYTES} bytes\n"
    engine.send(" " * 3 * MAX_LINE_BYTES + "quit; query turn")
    assert engine.hear("") == "response 2\n"


def test_a_huge_line_is_not_kept(tmp_path: Path) -> None:
    (tmp_path / "lines").write_bytes(b"first\r\n" + b"x" * 10**7 + b"\nlast")
    with (tmp_path / "lines").open("rb") as file:
        tracemalloc.start()
        lines, (_, peak) = list(read_lines(file.fileno())), tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert lines == [b"first\r", None, b"last"]
    assert peak < 10**6


def test_the_engine_leaves_quietly_when_its_reader_has(engine) -> None:
    engine.stdout.close()
    engine.send("go infinite")
    assert (engine.wait(60), engine.stderr.read()) == (0, "")


def test_windows_way_of_reporting_a_closed_pipe_is_quiet_too(monkeypatch, tmp_path: Path, capfd) -> None:
    (tmp_path / "lines").write_text("ugi")
    with (tmp_path / "lines").open() as lines, monkeypatch.context() as patch:
        patch.setattr(sys, "stdin", lines)
        patch.setattr("game.tools.engine.os", Mock(os, write=Mock(side_effect=OSError(errno.EINVAL, "Invalid"))))
        assert main(["engine", "swipe"]) == 0
    assert capfd.readouterr() == ("", "")


def test_a_seed_repeats_and_another_differs() -> None:
    script = "setoption name level value 2;" + "".join(f"setoption name seed value {n}; go;" for n in (1, 2, 3, 4, 1))
    moves = without_info(talk("void", script))
    assert moves[0] == moves[-1]
    assert len(set(moves)) > 1


def test_a_clock_is_never_spent_at_once() -> None:
    clock = ["p1time", "60000", "p2time", "100", "p1inc", "0", "p2inc", "5000"]
    assert 1 < (read_go(clock, 0, Budget(seconds=1.5)).seconds or 0) < 6
    assert 0 < (read_go(clock, 1, Budget(seconds=1.5)).seconds or 0) <= 0.05
