"""A result is settled once, whatever happens around it."""

import shutil
from copy import deepcopy
from itertools import count
from random import Random

import pytest

from game.core.cup import Cup, Round
from game.core.happenings import Request
from game.core.people import Computer, Person
from game.core.result import Stakes
from game.features.ladder.bout import Bout
from game.features.play.rematch import Rematches
from game.match import Match
from game.shell.services import Services
from game.storage.games import game_with_roster, load_game, shipped_roster
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.notices import Trouble
from game.storage.puzzles import shipped_puzzles
from game.storage.store import RETRY_SECONDS, Store
from game.table.modes.free_play import FreePlay
from game.table.modes.mode import Remark, new_game
from tests.drivers.disks import Disk, was_killed
from tests.drivers.history import continue_game, shelved
from tests.drivers.instant_thinker import InstantThinker
from tests.drivers.samples import troubles


def services_of(store):
    return Services(store, InstantThinker(), Random(1))


def start(store, seating, game="swipe"):
    options = {"players": str(len(seating))} if len(seating) > 2 else {}
    mode = FreePlay(services_of(store), new_game(Match(load_game(game, options)), seating))
    mode.begin()
    return mode


def play(mode, turns):
    """Whoever is on turn makes a move that does not end the game."""
    game = mode.match.game
    for _turn in range(turns):
        move = next(move for move in sorted(mode.match.legal) if not game.outcome(game.play(mode.match.state, move)))
        mode._follow(mode.referee.move(mode.referee.on_turn, move))
    return mode


def lose(mode, player):
    """At once, however many seats there are."""
    mode.match.resign(mode.referee.entrants.index(player))
    mode._keep()


def win_the_first_rung(store, before_the_end=lambda: None):
    bout = Bout(services_of(store), 0)
    bout.begin()
    play(bout, 2)
    store.wait()
    before_the_end()
    lose(bout, next(player for player in bout.referee.seating if isinstance(player, Computer)))
    return bout


def standing(store, person):
    return store.results.scores(person).total, store.results.rating(person, "swipe")


def test_an_undone_result_stands_and_what_follows_is_practice(tmp_path):
    store = Store(tmp_path)
    you = store.household.playing
    mode = play(start(store, [you, Computer(3)]), 2)
    mode.resign(you)
    lost = standing(store, you)
    assert lost[0] == {"lost": 1} and lost[1].points < 1000
    mode.ask(you, Request.UNDO)
    assert Remark("That result stands. From here on, this is practice.") in mode.take_news()
    store.close()
    store = Store(tmp_path)
    mode = continue_game(services_of(store))
    lose(mode, mode.referee.seating[1])
    assert (standing(store, you), store.progress.beaten, mode.rating_changes()) == (lost, {}, [])
    assert [(game.match.resigned, game.stakes.practice) for game in shelved(store)] == [(1, True), (0, False)]
    assert Rematches(mode).rematch().is_rated


@pytest.mark.parametrize("comes_back", [False, True])
def test_stepping_out_costs_only_ones_own_record_and_no_rematch(tmp_path, comes_back):
    store = Store(tmp_path)
    ann, ben, cy = store.household.first_few(3)
    store.household.keep(ann, ben, cy)
    mode = play(start(store, [ann, ben, cy], "void"), 3)
    mode.step_out(ben)
    play(mode, 3)
    store.close()
    store = Store(tmp_path)
    ann, ben, cy = store.household.known
    mode = continue_game(services_of(store))
    if comes_back:
        mode.take_seat(1, ben)
    lose(mode, cy)
    assert [store.results.scores(each).total for each in (ann, ben, cy)] == [{"won": 1}, {}, {"lost": 1}]
    assert [change.person for change in mode.rating_changes()] == [ann, cy]
    rematch = play(Rematches(mode).rematch(), 3)
    lose(rematch, ann)
    assert {change.person for change in rematch.rating_changes()} == {ann, ben, cy}


def test_a_seat_that_was_taken_over_from_a_computer_counts_only_for_the_others():
    store = Store(None)
    ann, ben = store.household.first_few(2)
    mode = play(start(store, [ann, Computer(5)]), 2)
    mode.take_seat(1, ben)
    mode.resign(ann)
    assert (standing(store, ann)[0], standing(store, ben), store.progress_of(ben).beaten) == (
        {"lost": 1},
        ({}, None),
        {},
    )


def test_resigning_to_a_stand_in_is_a_rated_loss_unless_it_is_undone():
    store = Store(None)
    ann, ben, cy = store.household.first_few(3)
    mode = play(start(store, [ann, ben, cy], "void"), 3)
    mode.resign(ann)
    lose(play(mode, 3), cy)
    assert mode.result.placings == [3, 1, 2]
    assert store.results.scores(ann).total == {"lost": 1} and store.results.rating(ann, "void").points < 1000
    mode = play(start(store, [ann, ben, cy], "void"), 3)
    mode.resign(ann)
    play(mode, 3).ask(ann, Request.UNDO)
    for voter in (ben, cy):
        mode.vote(voter, True)
    lose(mode, cy)
    assert store.results.scores(ann).total == {"lost": 1, "won": 1}


@pytest.mark.parametrize("until", ["a few seconds later", "the program closes"])
def test_all_that_a_full_disk_refused_is_written_once_it_has_room(tmp_path, monkeypatch, until):
    disk, store, puzzle = Disk(monkeypatch), Store(tmp_path), shipped_puzzles("swipe")[0]
    bout = win_the_first_rung(store, lambda: setattr(disk, "full", True))
    ann, ben = store.household.first_few(2)
    ann.name, store.settings.mute = "Ann", True
    store.household.keep(ann)
    store.save_settings()
    store.progress.finish("a lesson")
    store.puzzle_log.note_attempt(puzzle, PuzzleMark.CLEAN)
    store.cups.keep(Cup([ann, ben], [Round("void")]))
    assert (bout.climbed, troubles(store)) == (True, [Trouble.UNWRITABLE])
    disk.full = False
    if until == "the program closes":
        store.close()
    else:
        store.poll(RETRY_SECONDS)
    again = Store(tmp_path)
    assert (again.progress.ladder_rung, again.progress.finished) == (1, {"a lesson", puzzle.id})
    assert (again.household.playing.name, again.settings.mute, again.cups.current.rounds) == (
        "Ann",
        True,
        [Round("void")],
    )
    assert (len(shelved(again)), list((tmp_path / "saves").iterdir())) == (1, [])


def test_a_win_over_a_weakened_computer_climbs_no_rung():
    bout = Bout(services_of(Store(None)), 0)
    bout._weakened()
    lose(play(bout, 2), next(player for player in bout.referee.seating if isinstance(player, Computer)))
    assert (bout.won, bout.climbed, bout.services.store.progress.ladder_rung) == (True, False, 0)


def test_a_result_that_the_ledger_never_took_waits_in_its_save(tmp_path, monkeypatch):
    disk, store = Disk(monkeypatch), Store(tmp_path)
    win_the_first_rung(store, lambda: setattr(disk, "ledger_is_full", True))
    store.close()
    disk.ledger_is_full = False
    store = Store(tmp_path)
    assert (store.progress.ladder_rung, store.progress.beaten, len(shelved(store))) == (1, {"swipe": 1}, 1)


KILLED = """
sys.path.insert(0, "tests/storage")
from test_ending_a_game import Store, win_the_first_rung
store = Store(home)
win_the_first_rung(store, lambda: die_at(step))
store.close()
"""


@pytest.mark.slow
def test_a_kill_at_any_step_of_ending_a_game_loses_nothing(tmp_path):
    """Until the last move is saved, the game is as it was before that move."""
    seen = []
    for step in count(1):
        home = tmp_path / str(step)
        killed = was_killed(KILLED, home, step)
        store = Store(home)
        you = store.household.playing
        saved, games = store.saves.game(you.id), shelved(store)
        facts = (store.progress.ladder_rung, store.progress.beaten, store.results.scores(you).total, len(games))
        assert facts == ((0, {}, {}, 0) if saved else (1, {"swipe": 1}, {"won": 1}, 1))
        assert (troubles(store), len(list((home / "saves").glob("*.toml")))) == ([], 1 if saved else 0)
        seen.append("unfinished" if saved else "won")
        store.close()
        if not killed:
            break
    assert seen == sorted(seen) and seen[0] == "unfinished" and seen.count("won") > 10


def test_continue_offers_the_last_game_played_whatever_the_clock_said(tmp_path):
    store = Store(tmp_path)
    ann, ben = store.household.first_few(2)
    play(start(store, [ann, ben], "void"), 1)
    other = Store(tmp_path)
    play(start(other, other.household.first_few(2), "avoid"), 1)
    for each in (store, other):
        each.close()
    [void] = [path for path in (tmp_path / "saves").iterdir() if '"void"' in path.read_text()]
    shutil.copyfile(void, void.with_name(f"2099{void.name[4:]}"))
    void.unlink()
    assert Store(tmp_path).saves.game().match.game.id == "avoid"


def test_a_game_with_cards_of_ones_own_is_not_rated():
    roster = deepcopy(shipped_roster())
    roster["kingdom"]["a"]["range"] = ["11111", "11111", "11@11", "11111", "11111"]
    games = (load_game("zbg"), game_with_roster("zbg", {}, roster))
    modes = [FreePlay(services_of(Store(None)), new_game(Match(game), [Person(1), Computer(5)])) for game in games]
    assert [mode.is_rated for mode in modes] == [True, False]


def test_a_made_up_position_stays_practice_for_the_next_challenger():
    game, people = load_game("swipe"), [Person(number) for number in (1, 2, 3)]
    match = Match(game, game.read_position("2s.2l2s./..1s../...../2s...2s/1s1s1l.1s"))
    mode = FreePlay(services_of(Store(None)), new_game(match, people[:2]))
    mode.stakes = Stakes(practice=True)
    assert Rematches(mode).challenged_by(people[2]).stakes.practice
