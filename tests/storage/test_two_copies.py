"""Two copies of the game on one data folder, and a copy that is killed."""

import random
import subprocess
import sys
import time
from pathlib import Path

import pytest
from samples import leave, moves_of, play_on, record, shelved_moves

from game.storage.store import Store

ROOT = Path(__file__).parents[2]


def all_saved_games(home):
    """What Continue offers in turn, as each game is finished."""
    store, found = Store(home), []
    while saved := store.saved_game(take=True):
        found.append(moves_of(saved))
        saved.match.resign(0)
        store.keep(saved)
    return sorted(found)


def run(script, *arguments):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def test_each_copy_keeps_its_own_game(tmp_path):
    first, game = Store(tmp_path), record("c1c4")
    first.keep(game)
    second = Store(tmp_path)
    second.keep(record("a1a4"))
    first.keep(play_on(game, "b5a4"))
    assert (moves_of(first.saved_game()), moves_of(second.saved_game())) == ("c1c4 b5a4", "a1a4")
    for store in (first, second):
        store.close()
    assert all_saved_games(tmp_path) == ["a1a4", "c1c4 b5a4"]


def test_a_game_is_offered_to_every_copy_until_one_continues_it(tmp_path):
    leave(tmp_path, record("c1c4"))
    first, second = Store(tmp_path), Store(tmp_path)
    assert first.saved_game() and second.saved_game() and first.saved_game(take=True)
    assert second.saved_game(take=True) is None
    second.keep(record("a1a4"))
    assert second.library() == []


def test_a_new_game_shelves_another_as_the_other_copy_left_it(tmp_path):
    leave(tmp_path, record("c1c4"))
    waiting_at_title, other = Store(tmp_path), Store(tmp_path)
    assert waiting_at_title.saved_game()
    other.keep(play_on(other.saved_game(take=True), "b5a4"))
    other.close()
    waiting_at_title.keep(record("a1a4"))
    assert shelved_moves(waiting_at_title) == ["c1c4 b5a4"]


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
for number in range(40):
    store.progress.finished.append(f"{move}-{number}")
    store.save_progress()
    store.keep(read_record(f'game = "swipe"\\nmoves = "{move}"\\nresigned = 1'))
store.close()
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
record = store.saved_game(take=True) or read_record('game = "kairai"\\nseed = 0')
while True:
    record.match.play(random.choice(record.match.legal))
    if record.match.outcome:
        record.match = record.match.until(0)
    record.seed += 1
    store.keep(record)
    store.progress.ladder_best = record.seed
    store.save_progress()
    WRITER.wait()
    store.library()  # It waits for the disk.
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
