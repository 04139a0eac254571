"""Two copies of the game on one data folder, and a copy that is killed."""

import random
import subprocess
import sys
import time
from pathlib import Path

import pytest
from samples import moves_of, record

from game.storage.store import Store

ROOT = Path(__file__).parents[2]


def all_saved_games(home):
    """What Continue offers in turn, as each game is finished."""
    store, found = Store(home), []
    while saved := store.saved_game():
        found.append(moves_of(saved))
        store.clear_autosave()
    return sorted(found)


def run(script, *arguments):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def test_each_copy_keeps_its_own_game(tmp_path):
    first = Store(tmp_path)
    first.autosave(record("c1c4"))
    second = Store(tmp_path)
    second.autosave(record("a1a4"))
    first.autosave(record("c1c4 b5a4"))
    assert (moves_of(first.saved_game()), moves_of(second.saved_game())) == ("c1c4 b5a4", "a1a4")
    del first, second
    assert all_saved_games(tmp_path) == ["a1a4", "c1c4 b5a4"]


def test_finishing_a_game_does_not_clear_the_other_copys(tmp_path):
    first = Store(tmp_path)
    first.autosave(record("c1c4"))
    Store(tmp_path).clear_autosave()
    del first
    assert all_saved_games(tmp_path) == ["c1c4"]


def test_a_new_game_spares_one_that_another_copy_played_on_and_left(tmp_path):
    Store(tmp_path).autosave(record("c1c4"))
    waiting_at_title = Store(tmp_path)
    time.sleep(0.02)  # File times tick coarsely.
    Store(tmp_path).autosave(record("c1c4 b5a4"))
    waiting_at_title.autosave(record("a1a4"))
    del waiting_at_title
    assert all_saved_games(tmp_path) == ["a1a4", "c1c4 b5a4"]


def test_both_copies_progress_counts(tmp_path):
    first, second = Store(tmp_path), Store(tmp_path)
    first.progress.finished, first.progress.beaten = ["one"], {"void": 4, "swipe": 1}
    second.progress.finished, second.progress.beaten = ["two"], {"void": 2, "zbg": 3}
    for store in (first, second, first):
        store.save_progress()
    progress = Store(tmp_path).progress
    assert (sorted(progress.finished), progress.beaten) == (["one", "two"], {"void": 4, "swipe": 1, "zbg": 3})


def test_progress_can_be_taken_back(tmp_path):
    store = Store(tmp_path)
    for rung, finished in ((3, ["one"]), (0, [])):
        store.progress.ladder_rung, store.progress.finished = rung, finished
        store.save_progress()
    assert Store(tmp_path).progress == store.progress


def test_a_copy_writes_only_the_settings_that_it_changed(tmp_path):
    first, second = Store(tmp_path), Store(tmp_path)
    first.settings.language, second.settings.mute = "ja", True
    first.save_settings()
    second.save_settings()
    assert (Store(tmp_path).settings.language, Store(tmp_path).settings.mute) == ("ja", True)


BUSY_COPY = """
import sys
from pathlib import Path
from game.storage.records import read_record
from game.storage.store import Store

store, move = Store(Path(sys.argv[1])), sys.argv[2]
record = read_record(f'game = "swipe"\\nmoves = "{move}"')
for number in range(40):
    store.progress.finished.append(f"{move}-{number}")
    store.save_progress()
    store.shelve(record)
print(len(store.take_notices()))
"""


def test_two_processes_writing_at_once_lose_nothing(tmp_path):
    copies = [run(BUSY_COPY, tmp_path, move) for move in ("a1a4", "b1b4")]
    assert [copy.communicate()[0].strip() for copy in copies] == ["0", "0"]
    store = Store(tmp_path)
    assert (len(store.progress.finished), len(store.library())) == (80, 80)


# The seed counts turns across games, and is printed once a turn has been saved.
PLAYER = """
import random, sys
from pathlib import Path
from game.storage.records import read_record
from game.storage.store import Store
from game.storage.writer import WRITER

store = Store(Path(sys.argv[1]))
record = store.saved_game() or read_record('game = "kairai"\\nseed = 0')
while True:
    if record.match.outcome:
        record.match = record.match.until(0)
    record.match.play(random.choice(record.match.legal))
    record.seed += 1
    store.autosave(record)
    store.progress.ladder_best = record.seed
    store.save_progress()
    WRITER.wait()
    print(record.seed, flush=True)
"""


@pytest.mark.parametrize("kills", [2, pytest.param(100, marks=pytest.mark.slow)])
def test_a_kill_loses_no_more_than_the_turn_in_progress(tmp_path, kills):
    chance = random.Random(0)
    for _ in range(kills):
        player = run(PLAYER, tmp_path)
        printed = player.stdout.readline()
        time.sleep(chance.uniform(0, 0.05))
        player.kill()
        with player:
            last_saved = int((printed + player.stdout.read()).split()[-1])
        store = Store(tmp_path)
        assert store.saved_game().seed in (last_saved, last_saved + 1)
        assert store.progress.ladder_best in (last_saved, last_saved + 1)
        assert store.take_notices() == []
    assert len(list((tmp_path / "saves").iterdir())) <= 2
