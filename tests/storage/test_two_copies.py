"""Two copies of the game on one data folder, and a copy that is killed."""

import os
import random
import subprocess
import sys
import time

import pytest

from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.puzzles import shipped_puzzles
from game.storage.store import Store
from tests.drivers.history import give_medals, played_here, shelved, taken
from tests.drivers.places import ROOT
from tests.drivers.samples import leave, moves_of, play_on, record, shelved_moves


def all_saved_games(home):
    """What Continue offers in turn, as each game is finished."""
    store, found = Store(home), []
    while saved := taken(store):
        found.append(moves_of(saved))
        saved.match.resign(0)
        played_here(store, saved)
    return sorted(found)


def run(script, *arguments):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def test_each_copy_keeps_its_own_game(tmp_path):
    first, game = Store(tmp_path), record("c1c4")
    played_here(first, game)
    second = Store(tmp_path)
    played_here(second, record("a1a4"))
    played_here(first, play_on(game, "b5a4"))
    assert (moves_of(first.saves.game()), moves_of(second.saves.game())) == ("c1c4 b5a4", "a1a4")
    for store in (first, second):
        store.close()
    assert all_saved_games(tmp_path) == ["a1a4", "c1c4 b5a4"]


def test_a_game_is_offered_to_every_copy_until_one_continues_it(tmp_path):
    leave(tmp_path, record("c1c4"))
    first, second = Store(tmp_path), Store(tmp_path)
    assert first.saves.game() and second.saves.game() and taken(first)
    assert taken(second) is None
    played_here(second, record("a1a4"))
    assert shelved(second) == []


def test_a_new_game_shelves_another_as_the_other_copy_left_it(tmp_path):
    leave(tmp_path, record("c1c4"))
    waiting_at_title, other = Store(tmp_path), Store(tmp_path)
    assert waiting_at_title.saves.game()
    played_here(other, play_on(taken(other), "b5a4"))
    other.close()
    played_here(waiting_at_title, record("a1a4"))
    assert shelved_moves(waiting_at_title) == ["c1c4 b5a4"]


def two_copies(home):
    Store(home).household.keep()
    return Store(home), Store(home)


def test_both_copies_progress_counts(tmp_path):
    first, second = two_copies(tmp_path)
    first.progress.finish("one")
    second.progress.finish("two")
    give_medals(first, {"void": 4, "swipe": 1})
    give_medals(second, {"void": 2, "zbg": 3})
    first.refresh()
    for store in (first, second, Store(tmp_path)):
        store.wait()
        assert (store.progress.finished, store.progress.beaten) == ({"one", "two"}, {"void": 4, "swipe": 1, "zbg": 3})


def test_two_new_people_stay_two(tmp_path):
    copies = two_copies(tmp_path)
    for store, name in zip(copies, ("Ben", "Cy"), strict=True):
        newcomer = store.household.newcomer([])
        newcomer.name = name
        store.household.keep(newcomer)
        store.progress_of(newcomer).finish(name)
    store = Store(tmp_path)
    people = [(each.number, each.name, store.progress_of(each).finished) for each in store.household.known]
    assert people == [(1, "", set()), (2, "Ben", {"Ben"}), (3, "Cy", {"Cy"})]


def test_a_new_name_is_not_undone_by_the_other_copy(tmp_path):
    first, second = two_copies(tmp_path)
    first.household.playing.name, second.household.playing.colour = "Ann", "magenta"
    first.household.keep()
    second.household.keep()
    second.wait()
    for store in (second, Store(tmp_path)):
        assert (store.household.playing.name, store.household.playing.colour) == ("Ann", "magenta")


@pytest.mark.parametrize("in_one_copy", [True, False])
def test_a_worse_try_neither_replaces_a_perfect_puzzle_nor_rates_it_again(tmp_path, in_one_copy):
    first, second = two_copies(tmp_path)
    puzzle = shipped_puzzles("swipe")[0]
    first.puzzle_log.note_attempt(puzzle, PuzzleMark.CLEAN)
    earned = first.puzzle_log.rating("swipe")
    (first if in_one_copy else second).puzzle_log.note_attempt(puzzle, PuzzleMark.SHOWN)
    log = Store(tmp_path).puzzle_log
    assert (log.marks, log.rating("swipe")) == ({puzzle.id: PuzzleMark.CLEAN}, earned)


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
from tests.drivers.history import played_here

store, move = Store(Path(sys.argv[1])), sys.argv[2]
for number in range(40):
    store.progress.finish(f"{move}-{number}")
    played_here(store, read_record(f'game = "swipe"\\nids = [1, 2]\\nmoves = "{move}"\\nresigned = 1'))
store.close()
print(len(store.take_notices()))
"""


def test_two_processes_writing_at_once_lose_nothing(tmp_path):
    store = Store(tmp_path)
    store.household.keep(*store.household.first_few(2))
    store.close()
    copies = [run(BUSY_COPY, tmp_path, move) for move in ("a1a4", "b1b4")]
    assert [copy.communicate()[0].strip() for copy in copies] == ["0", "0"]
    store = Store(tmp_path)
    assert (len(store.progress.finished), len(shelved(store))) == (80, 80)
    assert store.results.scores(store.household.playing).total == {"lost": 80}


# The seed counts turns across games, and is printed once a turn has been saved.
PLAYER = """
import random, sys
from pathlib import Path
from game.storage.records import read_record
from game.storage.store import Store
from tests.drivers.history import played_here, taken

store = Store(Path(sys.argv[1]))
record = taken(store) or read_record('game = "kairai"\\nseed = 0\\nids = [1, 2]')
while True:
    record.match.play(random.choice(record.match.legal))
    if record.match.outcome:
        record.match = record.match.until(0)
    record.seed += 1
    store.progress.set_level("kairai", record.seed)
    played_here(store, record)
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
        assert store.saves.game().seed in (last_saved, last_saved + 1)
        assert store.progress.levels["kairai"] in (last_saved, last_saved + 1)
        assert store.take_notices() == []
    for draft in (tmp_path / "saves").glob(".*"):
        os.utime(draft, (0, 0))  # Windows cannot ask whether its writer lives, and goes by its age.
    Store(tmp_path)
    assert [path.name[0] == "." for path in (tmp_path / "saves").iterdir()] == [False]
