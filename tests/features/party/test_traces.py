"""What a cup leaves behind: awards, trophies and rivalries."""

from datetime import date
from functools import partial
from random import Random

import pytest

from game.core.awards import Award, Honour, _earned, awards_of
from game.core.cup import PLAY_OFF, Cup, Feat, Round
from game.core.people import Computer, Person
from game.core.result import CupTie
from game.features.party.feats import FeatCounter
from game.match import Match
from game.storage import transfer
from game.storage.archive import read_backup
from game.storage.games import load_game
from game.storage.head_starts import head_start_for, match_from
from game.storage.store import Store
from game.table.modes.mode import new_game
from tests.drivers.couch import beat, name_people
from tests.drivers.disks import Disk
from tests.drivers.history import answer
from tests.drivers.samples import old_home
from tests.features.party.test_cup import cup_of, decide


def win_a_cup(store, people, placings, day):
    cup = cup_of(people, "void")
    decide(store, cup, placings)
    store.cups.note_feats(CupTie(cup.id, 0, ()), f"game of {cup.id}", day, [Feat(placings.index(1), True, 7, 2)])
    store.cups.close(cup)
    return cup


def test_each_is_given_what_they_alone_did_best():
    rounds = [
        Round("void", ((4, 1, 2, 3),), (Feat(1, True, 6, 0), Feat(2, False, 6, 3), Feat(3, False, 5, 0))),
        Round("avoid", ((1, 4, 3, 2),), (Feat(0, True, 9, 1),)),
        Round("tic-tac-void", ((1, 3, 2, 4),), (Feat(0, True, 8, 1),)),
    ]
    assert awards_of(Cup([Person(number) for number in range(1, 5)], rounds)) == [
        Award(Honour.COMEBACK, 4),
        Award(Honour.QUICKEST_WIN, 6, "void"),
        Award(Honour.BEST_DEFENCE, 3),
        Award(Honour.GIANT_KILLER, game="void"),
    ]


def test_nobody_is_called_the_best_at_what_another_equalled_and_nobody_goes_without():
    feats = (Feat(0, False, 5, 2), Feat(1, False, 5, 2))
    cup = Cup([Person(number) for number in range(1, 4)], [Round("void", ((1, 1, 3),), feats)])
    assert awards_of(cup) == [Award(Honour.ESCAPE, 2), Award(Honour.STAYER, 5), Award(Honour.TOOK_PART, 1)]


def test_whoever_takes_a_computers_place_is_not_honoured_for_its_games():
    store = Store(None)
    ann, ben = store.household.first_few(2)
    cup = cup_of([ann, Computer(2)], "void")
    decide(store, cup, (2, 1))
    store.cups.note_feats(CupTie(cup.id, 0, ()), "game", date(2026, 3, 9), [Feat(0, False, 6, 0), Feat(1, True, 7, 2)])
    cup.hand_over(1, ben)
    store.cups.keep(cup)
    store.cups.catch_up(cup)
    assert awards_of(cup) == [Award(Honour.STAYER, 6), Award(Honour.TOOK_PART, 5)]


def test_the_quickest_win_may_be_the_play_off():
    store = Store(None)
    cup = cup_of(store.household.first_few(2), "void", "void")
    for index, winner, moves in ((0, 0, 11), (1, 1, 15), (PLAY_OFF, 1, 5)):
        decide(store, cup, (2, 1) if winner else (1, 2))
        feats = [Feat(winner, True, moves, 0)]
        store.cups.note_feats(CupTie(cup.id, index, ()), f"game {index}", date(2026, 3, 9), feats)
    store.cups.catch_up(cup)
    assert awards_of(cup)[0].honour is not Honour.QUICKEST_WIN


def test_a_win_from_a_head_start_is_no_quick_win():
    match, chance = match_from(head_start_for("avoid")), Random(1)
    while not match.outcome:
        match.play(chance.choice(match.legal))
    feats = FeatCounter().feats(new_game(match, [Person(1), Person(2)]), CupTie("", 0, (0, 1)))
    assert len(match.outcome.winners) == 1 and [feat.won for feat in feats] == [False, False]


@pytest.mark.parametrize(
    ("moves", "feats"),
    [
        ("a5a1 c1c3", [Feat(0, True, 1, 0), Feat(1, False, 1, 0)]),
        ("e2c2 d1d4 a5a1", [Feat(0, False, 1, 0), Feat(1, False, 2, 1)]),
    ],
)
def test_an_escape_is_a_threat_that_was_stopped_and_a_resignation_is_no_quick_win(moves, feats):
    game = load_game("swipe")
    match = Match(game, game.read_position("2s2s2l2s./..1s../...../.1s..2s/.1s1l1s. turn=2"))
    match.play_texts(moves.split())
    match.resign(1)
    assert FeatCounter().feats(new_game(match, [Person(1), Person(2)]), CupTie("", 0, (0, 1))) == feats


def test_the_holder_wears_the_crown_and_the_room_has_shelves_past_cups_and_rivalries(driver):
    name_people(driver, "Ann", "Ben")
    store = driver.app.store
    ann, ben = store.household.known
    driver.click_on("Party")
    assert not driver.shows("Trophies") and not driver.shows("Cup holder")
    driver.click_on("Back")
    for placings, day in (((1, 2), 9), ((2, 1), 2), ((2, 1), 3)):
        win_a_cup(store, [ann, ben], placings, date(2026, 3, day))
    beat(driver, ben, ann, 2)
    driver.click_on("Party")
    assert driver.shows("Cup holder")
    for label in ("Ready?", "Trophies"):
        driver.click_on(label)
    assert driver.shows("Ben 2 Ann 1")
    driver.click_on("Rivalries")
    assert driver.shows("Ben Ann 2 – 0")
    driver.click_on("Past cups")
    assert [text for text in driver.texts() if text.startswith("2026")] == ["2026-03-09", "2026-03-03", "2026-03-02"]
    driver.click_on("2026-03-03")
    assert driver.shows("Ben Quickest win Won Void in 7 moves.")
    for _screen in range(2):
        driver.click_on("Back")
    assert driver.shows("Ready!")


def test_a_ledger_from_before_these_tables_takes_them_and_a_backup_carries_them(tmp_path):
    home = old_home(tmp_path, 3)
    store = Store(home)
    first, second = store.household.known
    cup = cup_of([first, second], "void")
    cup.admit(late := store.household.newcomer([]), 0)
    decide(store, cup, (2, 3, 1))
    store.cups.note_feats(CupTie(cup.id, 0, ()), "game", date(2026, 3, 9), [Feat(2, True, 7, 2)])
    store.puzzle_log_of(second).note_run("swipe", 4)
    store.close()
    assert store.take_notices() == []

    store = Store(home)
    assert answer(store, partial(transfer.back_up, store, tmp_path / "all.zip")) is None
    elsewhere = Store(tmp_path / "elsewhere")
    for _time in range(2):
        assert answer(elsewhere, partial(transfer.restore, elsewhere, read_backup(tmp_path / "all.zip"))) is None
    (kept,) = elsewhere.cups.finished()
    assert (kept.arrivals, kept.day, kept.rounds[0].feats) == ({2: 0}, "2026-03-09", (Feat(2, True, 7, 2),))
    assert [winner.id for winner in kept.winners] == [late.id]
    assert elsewhere.puzzle_log_of(elsewhere.household.person(second.id)).best_run("swipe") == 4


def test_a_deleted_winners_cup_stays_under_no_name(driver):
    name_people(driver, "Ann", "Ben")
    store = driver.app.store
    ann, ben = store.household.known
    win_a_cup(store, [ann, ben], (2, 1), date(2026, 3, 9))
    store.delete_person(ben)
    for label in ("Party", "Trophies", "Past cups"):
        driver.click_on(label)
        assert not driver.shows("Ben") and not driver.shows("Cup holder")
    assert driver.shows("A former player 2026-03-09")


def test_a_front_runner_is_told_after_which_game_they_led():
    feats = (Feat(0, False, 5, 0), Feat(1, False, 5, 0), Feat(2, False, 5, 0))
    results = [(2, 1, 3), (1, 2, 3), (1, 3, 2)]
    cup = Cup([Person(number) for number in range(1, 4)], [Round("void", (each,), feats) for each in results])
    assert Award(Honour.EARLY_LEAD, 1) in _earned(cup, 1)


@pytest.mark.parametrize("full", [False, True])
def test_a_restore_says_so_if_the_ledger_could_not_take_it(tmp_path, monkeypatch, full):
    disk, path = Disk(monkeypatch), tmp_path / "backup.zip"
    theirs, ours = Store(old_home(tmp_path / "theirs", 2)), Store(tmp_path / "ours")
    answer(theirs, partial(transfer.back_up, theirs, path))
    disk.ledger_is_full = full
    failure = answer(ours, partial(transfer.restore, ours, read_backup(path)))
    assert ("Make room on the disk" in str(failure)) == full
    disk.ledger_is_full = False
