"""The lobby, with a pad each, one pad passed round, and the mouse."""

import pygame

from game.features.party.games import PartyGames
from game.features.party.lobby import LobbyScene
from tests.drivers.couch import (
    DOWN,
    LEFT,
    RB,
    RIGHT,
    START,
    UP,
    A,
    B,
    X,
    be_ready,
    enter_lobby,
    gather,
    name_people,
    push,
    spell,
)


def cards(driver):
    return [(card.person.title, card.colour, card.ready) for card in driver.app.scene.gathering.cards]


def seated(driver):
    return [player.title for player in driver.play_scene.mode.referee.seating]


def test_four_pads_reach_the_first_move_of_a_cup_in_five_presses_at_most_each(driver):
    first, *others = [driver.plug_in() for _ in range(4)]
    driver.app.scene.menu.focus = None  # As at a launch with the pads plugged in.
    driver.app.scene.rebuild()
    first.press(A, A)
    for pad in others:
        pad.press(A, A)
    first.press(A, A)
    others[0].press(A)
    be_ready(driver, [first, *others])
    assert driver.app.scene.mode.takes_moves
    assert seated(driver)[:2] == ["Player 1", "Player 2"]


def test_one_game_takes_the_first_pad_six_presses(driver):
    first, *others = [driver.plug_in() for _ in range(4)]
    driver.app.scene.menu.focus = None
    driver.app.scene.rebuild()
    first.press(A, A)
    for pad in others:
        pad.press(A, A)
    first.dpad(RIGHT)
    first.press(A, A)
    be_ready(driver, [first, *others])
    assert driver.app.scene.mode.takes_moves
    assert seated(driver) == ["Player 1", "Player 2"]


def test_each_pad_changes_only_its_own_card_and_nobody_starts_without_the_others(driver):
    name_people(driver, "Ann", "Ben", "Cy")
    first, second = enter_lobby(driver, 2)
    for way in (UP, UP, UP):
        first.dpad(way)
        second.dpad(way)
    second.dpad(RIGHT)
    assert cards(driver) == [("Ann", "orange", False), ("Cy", "cream", False)]
    push(first, DOWN, DOWN, DOWN)
    first.press(A, A, START)
    driver.click_on("Ready?")
    driver.click_on("Start")
    assert cards(driver) == [("Ann", "orange", True), ("Cy", "cream", False)]
    push(second, DOWN, DOWN, DOWN)
    second.press(A)
    assert isinstance(driver.app.scene, PartyGames)
    assert [driver.app.party.holder_of(pad).name for pad in driver.app.devices.pads] == ["Ann", "Cy"]


def test_a_colour_stays_with_its_holder_until_they_give_it_up(driver):
    first, second = enter_lobby(driver, 2)
    push(first, UP, UP, RIGHT, DOWN, DOWN)
    first.press(A)
    assert driver.shows("Colour taken")
    assert cards(driver) == [("Player 1", "blue", False), ("Player 2", "blue", False)]
    push(second, UP, UP, LEFT, DOWN, DOWN)
    first.press(A)
    second.press(A)
    assert [person.colour for person in driver.app.party.present] == ["blue", "orange"]


def test_a_pad_that_lies_idle_is_waited_for_until_somebody_says_start(driver):
    first, second = enter_lobby(driver, 2)
    driver.plug_in()
    first.press(A)
    second.press(A)
    assert isinstance(driver.app.scene, LobbyScene)
    second.press(START)
    assert isinstance(driver.app.scene, PartyGames)


def test_a_card_goes_with_its_pad_or_by_going_back(driver):
    _first, second, third = enter_lobby(driver, 3)
    second.press(B, B)
    third.unplug()
    assert cards(driver) == [("Player 1", "orange", False)]


def test_three_pass_one_pad_round(driver):
    (pad,) = enter_lobby(driver, 1)
    pad.press(A, X, A, X, A, START)
    driver.choose_with(pad, "Void")
    pad.press(START)
    be_ready(driver, [pad])
    for move in ("s@a1n", "s@c1n", "s@e1n"):
        driver.pad_move(pad, move)
    assert seated(driver) == ["Player 1", "Player 2", "Player 3"]
    assert driver.play_scene.match.turns == 3


def test_a_mouse_is_passed_round_and_a_guest_is_kept_only_once_named(start_driver, data_folder):
    driver = start_driver(size=(480, 270), home=data_folder)
    driver.click_on("Party")
    for _ in range(2):
        driver.click(next(w for w in driver.app.scene.menu.widgets if "join" in w.label).rect.center)
    driver.click_on("Name")
    driver.post(pygame.TEXTINPUT, text="Cy")
    driver.click_on("Done")
    for _ in range(3):
        driver.click_on("Ready?")
    driver.click_on("Start")
    driver.click_on("Void")
    driver.click_on("Start")
    assert seated(driver) == ["Player 1", "Player 2", "Cy"]
    assert [person.title for person in start_driver(home=data_folder).app.store.household.known] == ["Player 1", "Cy"]


def test_the_party_stays_together_and_meets_the_lobby_once(driver):
    first, second, _third = gather(driver, 3)
    driver.choose_with(first, "Swipe")
    second.press(B)
    driver.app.notices.clear()
    driver.app.pop_to(driver.app.scenes[0])
    driver.choose_with(first, "Party")
    driver.choose_with(first, "Void")
    first.press(START)
    assert sorted(seated(driver)) == ["Player 1", "Player 2", "Player 3"]


def begin_spelling(driver, count):
    pads = enter_lobby(driver, count)
    for pad in pads:
        pad.dpad(UP)
        pad.press(A)
    return pads


def test_four_spell_their_names_at_once_each_on_their_own_card(driver):
    pads = begin_spelling(driver, 4)
    names = ("Ann", "Ben", "Cy", "Di")
    presses = [
        sum(each)
        for each in zip(
            *(
                [spell(driver, pad, name[at : at + 1]) for pad, name in zip(pads, names, strict=True)]
                for at in range(3)
            ),
            strict=True,
        )
    ]
    assert max(presses) <= 14
    for pad in pads:
        pad.press(B, A)
    assert [person.name for person in driver.app.store.household.known] == list(names)
    assert [person.name for person in driver.app.party.present] == list(names)
    assert not driver.app.devices.typing


def test_a_speller_has_kana_and_an_eraser_and_the_keyboard_may_type_for_it(driver):
    first, second = enter_lobby(driver, 2)
    second.dpad(UP)
    second.press(A, A, X, RB, RB)
    push(second, DOWN)
    second.press(A)
    push(second, UP, LEFT)
    second.press(A)
    driver.post(pygame.TEXTINPUT, text="く")
    first.press(A, START)
    assert isinstance(driver.app.scene, LobbyScene)
    second.press(A)
    assert cards(driver) == [("Player 1", "orange", True), ("がく", "blue", False)]


def test_a_guest_who_spells_nothing_stays_a_guest_and_a_lost_pad_ends_the_typing(driver):
    first, second, third = begin_spelling(driver, 3)
    first.press(B)
    second.press(B)
    third.unplug()
    assert [person.title for person in driver.app.store.household.known] == []
    assert not driver.app.devices.typing
