import json
import multiprocessing
import os
import signal
import subprocess
import sys
from collections import Counter
from multiprocessing import connection

import pytest
from matplotlib.figure import Figure

from game.cli import main
from game.engines.base import STALL_TURNS
from game.engines.catalog import GAMES
from game.match import Match
from game.storage.errors import StorageError
from game.storage.games import load_game
from game.tools import lab as lab_command
from game.tools.balance import runner
from game.tools.balance.actions import actions_of
from game.tools.balance.chart import draw_chart
from game.tools.balance.chart_file import check_chart_path
from game.tools.balance.report import self_play_report, wilson
from game.tools.balance.trials import PlayedGame, carry_out, summarise
from tests.drivers.places import ROOT

QUICK = ["--level", "1", "--games", "4", "--duels", "0", "--proof-nodes", "0"]


@pytest.fixture
def lab(capsys):
    """Runs the command in this process. Later arguments replace the quick defaults."""

    def run(line, status=0):
        game, *arguments = line.split() if isinstance(line, str) else map(str, line)
        try:
            returned = main(["lab", game, *QUICK, "--jobs", "1", *arguments])
        except SystemExit as stop:
            returned = stop.code
        out, run.err = capsys.readouterr()
        assert returned == status, run.err
        return json.loads(out) if "--json" in arguments else out

    return run


def self_play(report, row=0):
    return report["setups"][row]["sampled"]["self_play"]


def played(winners, turns=10, cut_off=False, actions=()):
    return PlayedGame(tuple(range(turns)), winners, "threes", cut_off, 3 * turns, Counter(actions))


@pytest.mark.parametrize(
    ("line", "level"),
    [
        ("kairai", 2),
        ("avoid --set players=3", 3),
        ("Tic-Tac-Void --sweep players=2,4", 4),
        ("tic-tac-void --set players=4 --level 2", 2),
    ],
)
def test_unless_told_it_plays_at_a_level_that_looks_ahead_at_every_table(capsys, line, level):
    assert main(["lab", *line.split(), "--games", "0", "--proof-nodes", "10", "--jobs", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["settings"]["level"] == level


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_accounted_for(lab, game):
    result = self_play(lab(f"{game} --level 2 --games 3 --json"))
    wins = sum(seat["wins"] for seat in result["seats"])
    assert wins + result["draws"] + result["cut_off"] == result["games"] == 3
    assert result["choices_per_turn"] > 1
    assert result["actions"]


def test_the_seed_alone_decides_the_report(lab):
    line = "kairai --level 2 --games 2 --sweep charges --duels 2 --proof-nodes 300 --json"
    command = [sys.executable, ROOT / "main.py", "lab", *QUICK, *line.split(), "--jobs", "2"]
    on_two_cores = subprocess.run(command, capture_output=True, text=True, check=True)
    assert json.loads(on_two_cores.stdout) == lab(line)
    assert lab(f"{line} --seed 2")["setups"] != lab(line)["setups"]
    assert on_two_cores.stderr == ""


def test_progress_is_shown_on_a_terminal(lab, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    lab("kairai --games 3 --json")
    assert "0/" in lab.err


def test_a_row_of_a_sweep_equals_that_set_up_alone(lab):
    swept = lab("swipe --level 2 --sweep diagonals --json")
    assert [setup["swept"] for setup in swept["setups"]] == [{"diagonals": "off"}, {"diagonals": "on"}]
    assert self_play(swept, 1) == self_play(lab("swipe --level 2 --set diagonals=on --json")) != self_play(swept, 0)


def test_sweeps_multiply_and_impossible_pairings_are_named(lab):
    report = lab("zbg --sweep white=kingdom,empire --sweep black=kingdom,empire --level 2 --games 1 --json")
    assert [tuple(setup["swept"].values()) for setup in report["setups"]] == [
        ("kingdom", "empire"),
        ("empire", "kingdom"),
    ]
    assert "Left out white=empire black=empire" in lab.err


def test_a_custom_roster_is_what_gets_played(lab, tmp_path):
    shipped, short = ROOT / "levels/zbg-roster.toml", tmp_path / "short.toml"
    short.write_text(shipped.read_text("utf-8").replace('".111."', '"....."'), "utf-8")
    report = lab(["zbg", "--sweep", f"roster={shipped};{short}", "--level", "2", "--games", "1", "--json"])
    assert self_play(report, 0) == self_play(lab("zbg --level 2 --games 1 --json")) != self_play(report, 1)
    assert report["setups"][1]["options"]["roster"] == str(short)


def test_openings_are_played_first(lab):
    report = lab(["kairai", "--after", "p@c4 a5a2", "--json"])
    assert self_play(report)["turns"]["max"] == 3, "the lord is one slide from the centre"
    assert self_play(report)["distinct_games"] == 1
    assert self_play(lab(["kairai", "--after", "p@c4 a5a2", "--random-turns", 2, "--json"]))["turns"]["max"] > 3


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(15, 148, (0.0624, 0.1605)), (0, 20, (0.0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_wilson_intervals(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=5e-5)


def test_ties_split_the_win_and_cut_off_games_are_in_no_share():
    games = [played((0,), 4, actions="aab"), played((0, 2), 6, actions="a"), played((), 8), played((1,), 300, True)]
    result = self_play_report([*games, played((), 300, True)], seats=3)
    assert [seat["share"] for seat in result["seats"]] == pytest.approx([1.5 / 3, 0, 0.5 / 3], abs=1e-4)
    assert (result["draws"], result["cut_off"], result["endings"]) == (1, 2, {"threes": 3})
    assert (result["turns"]["median"], result["choices_per_turn"]) == (8, 3)
    assert result["actions"]["a"] == {"per_game": 3 / 5, "share_of_games": 2 / 5}


def test_the_turn_limit_is_told_from_repetition():
    circling = Match(load_game("swipe"))
    circling.play_texts(["c1c4", "a5a2", "c4c1", "a2a5"] * 2)
    wandering = Match(circling.game)
    game = wandering.game
    while not wandering.outcome:
        nexts = {move: game.play(wandering.state, move) for move in wandering.legal}
        going_on = [move for move, state in nexts.items() if game.moves(state)]
        wandering.play(min(going_on, key=lambda move: wandering.keys.count(game.key(nexts[move]))))
    assert wandering.turns == STALL_TURNS
    assert (summarise(circling).cut_off, summarise(wandering).cut_off) == (False, True)


@pytest.mark.parametrize(
    ("game", "moves", "actions"),
    [
        ("kairai", "c1c4", ["slide", "guard follows"]),
        ("kairai", "p@c4", ["paratrooper"]),
        ("kairai", "s@a2", ["spy"]),
        ("void", "k@c1n", ["place knight"]),
        ("zbg", "b1+b", ["boost"]),
        ("zbg", "a2-b2", ["join"]),
        ("zbg", "a1-a3", ["move"]),
        ("zbg", "c2-c4 c7-d6 a1-b1 d6-e4", ["double move"]),
        ("zbg", "b1+a e6-d6 c1-d3 c7-b6 d3-d5 b6-b4 d5:d7:e7", ["double shot"]),
        ("zbg", "c1-c2 c6-c4 b2-a2 e6-e7 e2-e3 c4:c2 b1+a@b1", ["revive"]),
    ],
)
def test_actions_are_named_from_events(game, moves, actions):
    match = Match(load_game(game))
    match.play_texts(moves.split())
    assert actions_of(match.last_events()) == actions


def test_the_stronger_level_takes_every_seat_and_is_credited_there(lab, monkeypatch):
    asked = []

    def first_move(match, level, seed):
        asked.append((match.turns, level))
        return match.legal[0]

    monkeypatch.setattr("game.tools.balance.trials.choose_move", first_move)
    report = lab("avoid --set players=3 --set size=4 --games 1 --level 3 --duels 2 --json")
    openings = [level for turn, level in asked if turn < 3]
    assert openings == [3, 3, 3, 3, 2, 2, 2, 3, 2, 2, 2, 3]
    duels = report["setups"][0]["sampled"]["duels"]
    assert (duels["games"], duels["wins"]) == (3, 1), "the same game three times, so only one seat wins"


def test_a_crowded_game_that_nobody_can_force_is_said_to_be_settled(lab):
    line = ["tic-tac-void", "--set", "players=3", "--set", "size=4", "--set", "stock=1", "--proof-nodes", 100_000]
    assert "no seat can force a win" in lab(line)


def test_a_proof_is_reported_apart_and_changes_no_sample(lab):
    line = ["kairai", "--after", "p@c4 a5a2", "--random-turns", 9]
    report = lab([*line, "--proof-nodes", 500, "--json"])
    assert report["setups"][0]["proved"] == {"result": "win", "winner": 1, "turns": 1, "no_win_within": 0}
    assert self_play(report) == self_play(lab([*line, "--json"]))
    *sampled, proved = lab([*line, "--proof-nodes", 500]).split("\n\n")[1:]
    assert all(table.startswith("Sampled") for table in sampled)
    assert proved.startswith("Proved")
    assert "seat 1 wins in 1 turn" in proved


def test_a_search_that_runs_out_proves_nothing(lab):
    assert lab("zbg --games 0 --proof-nodes 200 --json")["setups"][0]["proved"]["result"] == "unknown"


def test_the_table_shows_what_the_json_holds(lab):
    result, text = self_play(lab("void --set players=3 --json")), lab("void --set players=3")
    for seat in result["seats"]:
        low, high = (round(100 * bound) for bound in seat["interval"])
        assert f"{seat['share']:.0%} ({low}-{high})" in text
    assert "place knight" in text
    assert "place knight" not in lab("void --brief")


@pytest.mark.parametrize("done", [0, 3])
def test_an_interrupted_run_prints_what_it_has(lab, monkeypatch, tmp_path, done):
    expected = self_play(lab(f"kairai --games {done} --json")) if done else None

    def until_interrupted(task):
        if task.number == done:
            raise KeyboardInterrupt
        return carry_out(task)

    monkeypatch.setattr(runner, "carry_out", until_interrupted)
    report = lab("kairai --games 1000000000 --json", status=130)
    assert (report["interrupted"], self_play(report)) == (True, expected)
    assert "Interrupted" in lab(["kairai", "--plot", tmp_path / "part.svg"], status=130)


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_stops_every_process_without_a_traceback():
    command = [sys.executable, ROOT / "main.py", "lab", "kairai", *QUICK, "--games", "9999999", "--jobs", "2", "--json"]
    screen, terminal = os.openpty()
    pytest.importorskip("termios").tcsetwinsize(terminal, (24, 80))
    # A shell's background job is born deaf to Ctrl-C, and would pass that on.
    hear = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), "start_new_session": True}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, **hear) as child:
        try:
            os.read(screen, 1)  # The progress bar: the workers are starting.
            os.killpg(child.pid, signal.SIGINT)
            out, _err = child.communicate(timeout=60)  # The pipe closes only once every worker has gone.
        finally:
            child.kill()
    os.write(terminal, b"The end")
    shown = os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)
    assert (child.returncode, json.loads(out)["interrupted"]) == (130, True)
    assert b"Traceback" not in shown


@pytest.mark.parametrize("trouble", ["ctrl-c", pytest.param("death", marks=pytest.mark.slow)])
def test_workers_in_mid_task_are_ended_and_not_waited_for(lab, monkeypatch, trouble):
    """As on Windows, no signal reaches the workers, and Ctrl-C is noticed only when a wait has timed out."""

    def wait(pipes, timeout):
        assert timeout < 1
        if trouble == "ctrl-c":
            raise KeyboardInterrupt
        for worker in multiprocessing.active_children():
            worker.kill()
        return connection.wait(pipes, timeout)

    monkeypatch.setattr(runner, "wait", wait)
    report = lab("zbg --sweep first --games 0 --proof-nodes 1000000000 --jobs 2 --json", status=130)
    assert (report["interrupted"], multiprocessing.active_children()) == (True, [])
    assert ("has died" in lab.err) == (trouble == "death")


def test_the_chart_shows_each_seat_s_share(lab, tmp_path):
    report = lab(["avoid", "--set", "size=4", "--sweep", "players=2,3", "--plot", tmp_path / "chart.png", "--json"])
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")
    dots = [line.get_xdata()[0] for line in draw_chart(report).axes[0].lines]
    assert dots == [seat["share"] for row in range(2) for seat in self_play(report, row)["seats"]]


@pytest.mark.parametrize(
    "suffix", [".svg", *(pytest.param(other, marks=pytest.mark.slow) for other in (".png", ".pdf"))]
)
def test_a_chart_replaces_only_a_chart_or_an_empty_file(lab, tmp_path, suffix):
    chart, thesis = tmp_path / f"chart{suffix}", tmp_path / f"thesis{suffix}"
    chart.touch()
    thesis.write_text("figure 1")
    lab(["swipe", "--games", 1, "--plot", chart])
    first = chart.read_bytes()
    lab(["kairai", "--games", 1, "--plot", chart])
    assert chart.read_bytes() not in (b"", first)
    assert lab(["swipe", "--plot", thesis], status=2) == ""
    assert (thesis.name in lab.err, thesis.read_text()) == (True, "figure 1")
    assert set(tmp_path.iterdir()) == {chart, thesis}


def test_a_chart_without_matplotlib_is_refused_before_any_game(lab, monkeypatch, tmp_path):
    monkeypatch.setattr(lab_command, "find_spec", lambda name: None)
    assert lab(["swipe", "--plot", tmp_path / "chart.png"], status=2) == ""
    assert "pip install matplotlib" in lab.err


@pytest.mark.parametrize("suffix", ["png", "svg", "pdf"])
def test_a_chart_from_before_charts_were_marked_is_still_ours(lab, tmp_path, suffix):
    chart, other = tmp_path / f"chart.{suffix}", tmp_path / f"other.{suffix}"
    draw_chart(lab("swipe --json")).savefig(chart)
    Figure().savefig(other)
    check_chart_path(chart)
    with pytest.raises(StorageError, match="not one of the lab's charts"):
        check_chart_path(other)


def test_a_chart_that_cannot_be_written_loses_no_report(lab, tmp_path, monkeypatch):
    monkeypatch.setattr("game.storage.files.draft_for", lambda path: tmp_path / "gone" / "draft")
    assert "Sampled" in lab(["kairai", "--plot", tmp_path / "taken.svg"], status=1)
    assert "cannot be written" in lab.err


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("chess", 1, "there is no game 'chess'"),
        ("void --games -1", 2, "--games"),
        ("void --level 5", 2, "--level"),
        ("void --jobs 0", 2, "--jobs"),
        ("void --sweep size=", 2, "KEY=VALUE,VALUE"),
        ("void --sweep colour", 1, "no option 'colour'"),
        ("void --sweep size=5,50", 1, "cannot be '50'"),
        ("void --sweep size --set size=5", 1, "given twice"),
        ("kairai --sweep row1", 1, "list them"),
        ("zbg --set roster=missing.toml", 1, "missing.toml"),
        ("swipe --after a1a2", 1, "a1a2"),
        ("swipe --plot chart.txt", 2, ".png"),
        ("swipe --plot no/such/chart.png", 2, "no folder"),
    ],
)
def test_a_mistake_gets_one_line(lab, line, status, message):
    assert lab(line, status) == ""
    assert message in lab.err
    assert lab.err.count("\n") == 1


def test_starting_the_game_does_not_load_the_lab():
    code = "import sys, game.cli; sys.exit(any(m in sys.modules for m in ('matplotlib', 'game.tools.balance')))"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0


@pytest.mark.parametrize("swaps", [False, True])
def test_under_the_swap_rule_wins_count_for_whoever_opened(lab, monkeypatch, swaps):
    monkeypatch.setattr("game.tools.balance.trials.should_swap", lambda match, level: False)
    first, second = (seat["wins"] for seat in self_play(lab("avoid --swap --games 3 --json"))["seats"])
    monkeypatch.setattr("game.tools.balance.trials.should_swap", lambda match, level: swaps)
    games = self_play(lab("avoid --swap --games 3 --json"))
    assert games["swaps"] == 3 * swaps
    assert [seat["wins"] for seat in games["seats"]] == ([second, first] if swaps else [first, second])


def test_the_swap_rule_needs_two_seats(lab):
    lab("avoid --swap --set players=3", status=1)
    assert "two seats" in lab.err


def test_games_and_the_proof_begin_from_a_given_start(lab):
    start = "2s2s2l2s2s/..1s../...../...../1s1s1l1s. turn=1"
    report = lab(["swipe", "--start", start, "--proof-nodes", "1000", "--json"])
    assert (self_play(report)["turns"]["median"], report["setups"][0]["proved"]["turns"]) == (1, 1)
