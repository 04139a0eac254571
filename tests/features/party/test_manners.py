"""Teaching a party, onlookers, votes, and a pad that is being mashed."""

import sys

import pytest

from game.features.party.cup_table import CupScene
from game.features.party.podium import PodiumScene
from game.shell.floor import INTERRUPTIONS, SECONDS_TO_REGAIN_ONE, SILENT_SECONDS
from game.table.drop_in import ABSENT_SECONDS
from game.table.onlookers import BREATH_SECONDS
from game.table.pause import PauseScene
from game.table.ready import ReadyScene
from game.table.vote import PATIENCE_SECONDS
from tests.drivers.couch import (
    LB,
    RB,
    START,
    UP,
    A,
    B,
    X,
    await_result,
    be_ready,
    beat,
    gather,
    mash,
    name_people,
    vote,
)
from tests.drivers.evening import NAMES
from tests.features.party.test_cup import decide
from tests.features.party.test_evening import cup_table, seated

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="virtual pads are attached through /proc")


def party_game(driver, count, game, taught=True):
    driver.app.instant = True
    name_people(driver, *NAMES)
    pads = gather(driver, count, taught=taught)
    driver.choose_with(pads[0], game)
    pads[0].press(START)
    return pads


def sounds_of(driver):
    heard = []
    driver.app.audio.play = lambda name, loudness=1: heard.append(name)
    return heard


# Teaching


def test_a_game_that_is_new_to_somebody_waits_for_each_pads_ready_once_an_evening(driver):
    ann, ben, cy = party_game(driver, 3, "Swipe", taught=False)
    ann.press(A, A, START)
    ben.press(A)
    assert driver.shows("How to play Swipe")
    cy.press(A)
    assert driver.app.scene.mode.takes_moves
    driver.app.pop()
    ann.press(START)
    assert driver.app.scene.mode.takes_moves


@pytest.mark.parametrize(("rival", "is_taught"), [(1, False), (2, True)])
def test_only_a_party_in_which_all_have_played_is_spared_the_card(driver, rival, is_taught):
    name_people(driver, *NAMES)
    people = driver.app.store.household.known
    beat(driver, people[0], people[rival], 1)
    party_game(driver, 2, "Avoid", taught=False)
    assert isinstance(driver.app.scene, ReadyScene) == is_taught


def test_after_a_while_two_can_start_without_those_who_do_not_answer(driver):
    ann, ben, _cy, _di = party_game(driver, 4, "Void", taught=False)
    driver.app.scene.clock = 99
    be_ready(driver, [ann])
    ann.press(START)
    assert isinstance(driver.app.scene, ReadyScene)
    ben.press(A, START)
    assert driver.app.scene is driver.play_scene and seated(driver) == [
        "Ann",
        "Ben",
        "Computer for Cy",
        "Computer for Di",
    ]


# Onlookers


def test_a_waiting_pad_cheers_in_its_own_voice_but_must_draw_breath(driver):
    ann, ben, cy = party_game(driver, 3, "Swipe")
    heard = sounds_of(driver)
    cy.press(RB, RB, LB)
    ben.press(LB)
    ann.press(RB)
    driver.wait(BREATH_SECONDS)
    cy.press(LB)
    assert [name for name in heard if name.startswith("voices/")] == [
        "voices/nano-paratrooper-cheer",
        "voices/tsuno-lord-groan",
        "voices/nano-paratrooper-groan",
    ]
    assert driver.app.scene.mode.takes_moves


def test_a_prediction_closes_after_three_moves_each_and_is_told_with_the_result(driver):
    _ann, _ben, cy, di = party_game(driver, 4, "Swipe")
    cy.press(X, X)
    di.press(X)
    for move in ["a1a4", "e5e2", "a4a1", "e2e5", "b1b4", "d5d2"]:
        driver.play(driver.play_scene.match.game.read_move(move))
    di.press(X)
    driver.resign(0)
    await_result(driver)
    assert driver.shows("Cy called it!") and not driver.shows("Di called it")


def test_pointing_moves_nobodys_cursor_and_all_of_it_can_be_switched_off(driver):
    ann, _ben, cy = party_game(driver, 3, "Swipe")
    table, onlookers = driver.app.scene, driver.screen._onlookers
    cursors, onlooker = dict(table.view.choosing.cursors), onlookers.of(driver.app.party.present[2])
    cy.dpad(UP)
    assert (table.match.game.grid.name(onlooker.square), table.view.choosing.cursors) == ("c4", cursors)
    ann.press(START)
    driver.choose_with(ann, "No cheering")
    heard = sounds_of(driver)
    cy.dpad(UP)
    cy.press(X, RB)
    assert (table.match.game.grid.name(onlooker.square), onlooker.backs, heard) == ("c4", None, [])


# Interruptions


def test_a_pad_has_only_a_few_interruptions_which_it_regains_in_play(driver):
    ann, ben = party_game(driver, 2, "Swipe")
    ben.press(*[START] * 2 * INTERRUPTIONS, START)
    assert driver.app.scene is driver.play_scene and driver.shows("Ben has stopped the game a lot")
    ann.press(START)
    ben.press(B, START)
    assert isinstance(driver.app.scene, PauseScene)
    driver.app.floor.update(SILENT_SECONDS)
    ben.press(B)
    driver.app.floor.update(SECONDS_TO_REGAIN_ONE)
    ben.press(START)
    assert isinstance(driver.app.scene, PauseScene)
    ann.press(B)
    assert driver.app.scene is driver.play_scene


def test_a_waiting_pad_cannot_talk_over_a_warning(driver):
    driver.app.settings.threat_warning = True
    _ann, ben = party_game(driver, 2, "Swipe")
    table = driver.begin("swipe", position="1s1s1l1s./..2s../...../....1s/.2s2l2s2s turn=1")
    driver.until(lambda: table.mode.reason)
    warning = table.message().text
    ben.press(A)
    assert table.message().text == warning


def test_one_person_may_pause_as_often_as_they_like(driver):
    driver.begin("swipe", "human,cpu1")
    driver.plug_in().press(A, *[START] * 4 * INTERRUPTIONS, START)
    assert isinstance(driver.app.scene, PauseScene)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_masher_hides_the_board_for_little_of_a_game_and_ends_nothing(driver, seed):
    ann, _ben, cy = cup_table(driver, 3, "void", "avoid")
    ann.press(A)
    assert mash(driver, cy, ann, seconds=300, seed=seed) < 0.1
    assert driver.play_scene.mode.takes_moves


def test_a_mashed_pad_does_not_rush_the_others_past_the_result(driver):
    ann, ben = party_game(driver, 2, "Avoid")
    driver.resign(0)
    await_result(driver)
    driver.app.instant = False
    card = driver.app.scene
    card.clock = 0
    for button in (A, X, B, START) * 4:
        ben.press(button)
        driver.wait(0.2)
    assert driver.app.scene is card
    ann.press(X)
    assert driver.app.scene is not card


def test_ending_a_cup_takes_more_than_half_of_the_pads(driver):
    ann, ben, cy, di = cup_table(driver, 4, "void", "avoid")
    driver.choose_with(di, "Finish")
    vote(driver, di, di, ann, ann)
    assert driver.shows("Di asks to end the cup now") and driver.shows("Waiting for: Ben, Cy")
    vote(driver, ben, cy, button=B)
    assert isinstance(driver.app.scene, CupScene) and driver.app.store.cups.current
    driver.choose_with(di, "Finish")
    vote(driver, ann, button=B)
    vote(driver, ben, cy)
    assert driver.app.store.cups.current is None


def test_silent_pads_are_not_counted_once_a_motion_is_seconded(driver):
    ann, _ben, _cy, di = cup_table(driver, 4, "void", "avoid")
    driver.choose_with(di, "Finish")
    driver.app.scene.clock = PATIENCE_SECONDS
    driver.step()
    assert driver.shows("Waiting for: Ann, Ben, Cy")
    vote(driver, ann)
    assert driver.shows("Waiting for: Ben, Cy")
    driver.app.scene.clock = PATIENCE_SECONDS
    driver.step()
    assert driver.app.store.cups.current is None


def test_a_cup_that_is_finished_while_level_goes_straight_to_the_podium(driver):
    ann, ben = cup_table(driver, 2, "void", "avoid")
    cups = driver.app.store.cups
    decide(driver.app.store, cups.current, (1, 1))
    driver.app.scene.enter()
    driver.choose_with(ann, "Finish")
    vote(driver, ben)
    assert isinstance(driver.app.scene, PodiumScene) and len(cups.holders) == 2


def test_one_pad_cannot_put_a_new_cup_in_the_place_of_an_unfinished_one(driver):
    ann, ben = cup_table(driver, 2, "void", "avoid")
    driver.app.pop()
    for label in ("Cup", "A new cup"):
        driver.choose_with(ben, label)
    assert driver.shows("Ben asks to give up the unfinished cup")
    vote(driver, ann)
    assert driver.shows("Draw again")


def test_the_others_can_hand_a_seat_to_the_computer_once_its_pad_has_lain_idle(driver):
    ann, ben, cy = party_game(driver, 3, "Void")
    ben.press(START)
    assert not driver.shows("Ann is away")
    ben.press(B)
    driver.play_scene.hands.quiet_seconds = ABSENT_SECONDS
    ben.press(START)
    driver.choose_with(ben, "Ann is away")
    assert seated(driver)[0] == "Ann"
    vote(driver, cy)
    assert seated(driver)[0] == "Computer for Ann"
    ann.press(A)
    assert seated(driver)[0] == "Ann"


# Coming late, and coming back


def test_a_new_pad_is_told_to_wait_and_joins_at_the_table(driver):
    ann, _ben = cup_table(driver, 2, "swipe", "void")
    ann.press(A)
    late = driver.plug_in()
    late.press(A)
    assert driver.shows("To join the cup, press a button when this match is over.")
    driver.resign(0)
    await_result(driver)
    ann.press(A)
    late.press(A)
    driver.choose_with(late, "Cy")
    be_ready(driver, [ann])
    ann.press(A)
    assert sorted(seated(driver)) == ["Ann", "Ben", "Cy"]
    assert [driver.app.party.holder_of(pad).name for pad in driver.app.devices.pads] == ["Ann", "Ben", "Cy"]
    assert driver.play_scene.mode.cup.totals() == [1, 5, 1]


@pytest.mark.parametrize("pads", [0, 2])
def test_a_resumed_cup_asks_after_everybody_and_seats_them_as_they_answer(start_driver, data_folder, pads):
    driver = start_driver(size=(480, 270), home=data_folder)
    ann, ben, _cy = cup_table(driver, 3, "void")
    ann.press(A)
    driver.play(driver.play_scene.match.legal[0])
    driver.app.instant = False
    ben.press(START, X)
    assert seated(driver) == ["Ann", "Computer for Ben", "Cy"]

    driver = start_driver(size=(480, 270), home=data_folder)
    plugged = [driver.plug_in() for _pad in range(pads)]
    driver.click_on("Continue")
    driver.right_click()
    for number in range(2):
        plugged[number].press(A) if pads else driver.click_on("Here")
    assert driver.shows("Is Cy here?")
    driver.click_on("Not here")
    driver.click_on("Play")
    assert seated(driver) == ["Ann", "Ben", "Computer for Cy"]
