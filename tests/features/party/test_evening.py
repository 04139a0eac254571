"""Cups from the lobby to the podium."""

import sys
from collections import Counter

import pytest

from game.core.result import board_placings
from game.features.party.cup_table import CupScene
from game.features.party.games import PartyGames
from game.features.party.podium import PodiumScene
from tests.drivers.couch import START, A, B, X, await_result, gather, name_people, play_out, vote
from tests.drivers.evening import CHILD, GAMES, NAMES, Evening
from tests.drivers.history import shelved
from tests.drivers.layout_checks import SHAPES, faults_on_screen
from tests.drivers.two_evenings import ABSENTEE, PROGRAMME, TwoEvenings

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="virtual pads are attached through /proc")


def seated(driver):
    return [plate.name for plate in driver.play_scene.tabletop.plates]


def cup_table(driver, count, *games):
    driver.app.instant = True
    name_people(driver, *NAMES)
    pads = gather(driver, count)
    pads[0].press(A, A)
    driver.app.store.ledger.execute("UPDATE cups SET games = ?", " ".join(games))
    driver.app.scene.enter()
    return pads


def points_from(records):
    """Worked out apart from the cup's own code."""
    totals = Counter()
    for record in records:
        places = board_placings(record.match)
        scale = (5, 1) if len(places) == 2 else (5, 3, 2, 1)
        for seat, place in zip(record.seats, places, strict=True):
            totals[seat.name] += sum(scale[place - 1 :][: places.count(place)]) // places.count(place)
    return totals


@pytest.mark.slow
def test_an_evening_with_four_pads_and_nothing_else(start_driver, data_folder):
    def launch():
        driver = start_driver(size=(640, 360), home=data_folder)
        driver.app.instant = True
        return driver

    evening = Evening(launch)
    for _sight in evening.sights():
        assert evening.driver.app.devices.last.is_pad or _sight == "title"
    driver, store = evening.driver, evening.driver.app.store

    records = {record.id: record for record in reversed(shelved(store))}
    assert [(record.match.game.id, len(record.seats)) for record in records.values()] == [
        (game, seats) for game in GAMES for seats in ((2, 2) if game in ("kairai", "swipe") else (4,))
    ]
    minded = []
    for (name, record), (match_id, movers) in zip(records.items(), evening.movers.items(), strict=True):
        assert name.startswith(match_id)
        assert record.match.outcome
        assert all(NAMES[seat.number - 1] == seat.name for seat in record.seats)
        recorded = [record.seats[state.seat].name for state in record.match.states[:-1]]
        assert recorded == [mover or CHILD for mover in movers.values()]
        minded += [record.match.game.id for mover in movers.values() if mover is None]
    assert minded == ["void"]

    totals = points_from(records.values())
    steps = sorted(driver.app.scene._steps, key=lambda step: step.rect.top)
    assert [step.points for step in steps] == sorted(totals.values(), reverse=True)
    assert all(driver.shows(f"{name} {points} points") for name, points in totals.items())
    assert driver.shows(f"{steps[0].plate.name} wins the cup!") or steps[1].placing == 1

    evening.pads["Ann"].press(A, A)
    store.close()
    assert not driver.shows("Continue")
    assert not (data_folder / "cup.toml").exists()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ja"])
def test_two_evenings_with_a_masher_a_late_arrival_and_an_absentee(start_driver, data_folder, language):
    def launch():
        driver = start_driver(size=SHAPES["deck"].size, home=data_folder, language=language)
        driver.app.instant = True
        return driver

    evenings = TwoEvenings(launch)
    assert [f"{sight}: {fault}" for sight in evenings.sights() for fault in faults_on_screen(evenings.driver)] == []
    store = evenings.driver.app.store
    (cup,) = store.cups.finished()
    assert [person.name for person in cup.entrants] == ["Ann", "Ben", "Cy", ""]
    assert [(played.game, len(played.results)) for played in cup.rounds] == list(zip(PROGRAMME, (1, 2, 1), strict=True))
    assert (cup.arrivals, len(cup.winners)) == ({3: 1}, 1)
    movers = [set(each.values()) for each in evenings.movers.values()]
    assert ABSENTEE in movers[0] and None in movers[3] and ABSENTEE not in movers[3]


@pytest.mark.slow
def test_one_person_plays_a_cup_against_computers_with_a_mouse(driver):
    driver.app.instant = True
    for label in ("Party", "Ready?", "Start", "Cup", "Nobody"):
        driver.click_on(label)
    driver.app.scene._games[:] = ["void", "avoid", "tic-tac-void"]
    driver.click_on("Start")
    for onward in ("To the table", "To the table", "To the podium"):
        driver.click_on("Play")
        driver.click_on("Player 1")
        assert sorted(player.title for player in driver.play_scene.mode.referee.seating) == [
            "Computer A (level 2)",
            "Computer B (level 1)",
            "Player 1",
        ]
        play_out(driver)
        driver.click_on(onward)
    assert isinstance(driver.app.scene, PodiumScene)
    driver.click_on("Awards")
    driver.click_on("Done")
    assert isinstance(driver.app.scene, PartyGames)


def test_somebody_who_stepped_out_is_minded_in_the_next_game_until_they_press_their_pad(driver):
    ann, ben, _cy = cup_table(driver, 3, "void", "avoid", "avoid")
    ann.press(A, START)
    ben.press(X)
    assert seated(driver) == ["Ann", "Computer for Ben", "Cy"]
    play_out(driver)
    ann.press(A)
    assert driver.shows("Ben Away")
    ann.press(A)
    assert seated(driver) == ["Computer for Ben", "Cy", "Ann"]
    play_out(driver)
    ann.press(A)
    ben.press(A)
    assert seated(driver) == ["Cy", "Ann", "Ben"]


def test_the_roll_call_takes_only_a_free_pad_and_excuses_the_absent(driver):
    ann, *others = cup_table(driver, 3, "void")
    for pad in others:
        pad.unplug()
    spare = driver.plug_in()
    spare.press(A)
    ann.press(A)
    assert driver.shows("Which pad is Ben's?")
    driver.choose_with(ann, "Not here")
    spare.press(A, A)
    assert seated(driver) == ["Ann", "Computer for Ben", "Cy"]
    assert [driver.app.party.holder_of(pad).name for pad in driver.app.devices.pads] == ["Ann", "Cy"]


def test_a_cup_waits_while_another_game_is_played_and_can_be_finished_early(driver):
    ann, ben = cup_table(driver, 2, "swipe", "void", "avoid")
    ann.press(A)
    driver.resign(0)
    await_result(driver)
    ann.press(A, B)
    vote(driver, ben)
    driver.choose_with(ann, "Swipe")
    ann.press(START)
    driver.play(driver.play_scene.match.legal[0])
    driver.app.pop_to(driver.app.scenes[0])
    assert driver.shows("Swipe, turn 2")
    for label in ("Party", "Cup", "Go on with it"):
        driver.choose_with(ann, label)
    assert isinstance(driver.app.scene, CupScene)
    driver.choose_with(ann, "Finish")
    vote(driver, ben)
    assert driver.shows("Ben wins the cup!")


def test_a_guest_keeps_tonights_colour_while_an_old_cup_waits(driver):
    ann, _guest = gather(driver, 2)
    ann.press(A, A)
    guest = driver.app.party.present[1]
    guest.colour = "magenta"
    driver.app.pop_to(driver.app.scenes[0])
    assert driver.shows("Cup: game 1 of 3")
    assert guest.colour == "magenta"


def test_the_podium_keeps_the_winner_back_and_cannot_be_skipped_by_a_press_too_many(driver):
    ann, _ben = cup_table(driver, 2, "swipe")
    ann.press(A)
    driver.resign(0)
    await_result(driver)
    driver.app.instant = False
    driver.wait(0.6)
    ann.press(A, A, B, START)
    assert driver.shows("And the cup goes to...")
    driver.until(lambda: driver.app.scene._is_revealed)
    assert driver.shows("Ben wins the cup!")
    driver.wait(1.1)
    ann.press(A, A)
    assert isinstance(driver.app.scene, PartyGames)
