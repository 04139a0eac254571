"""Faults that hide between features: each test is a journey through the real app."""

import pygame
import pytest

from game.core.people import Computer
from game.features.setup.scene import SetupScene
from game.storage.presets import proved_winner
from game.storage.records import load_record
from game.storage.seats import players_of
from game.storage.store import Store
from game.table.result_card import ResultCard
from game.table.vote import VoteScene
from game.words.games import game_name
from tests.drivers.couch import start_with_pads
from tests.drivers.history import offer_no_lessons, person, shelved
from tests.drivers.virtual_pad import PLAYSTATION

A, B, X, START = (getattr(pygame, f"CONTROLLER_BUTTON_{name}") for name in ("A", "B", "X", "START"))
UNDO, REDO = pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT
NEARLY_WON = "2s2s.2s2s/..2l../...../...../1s1s1l1s1s"


@pytest.fixture
def launch(start_driver, data_folder):
    def launch():
        driver = start_driver(size=(480, 270), home=data_folder)
        driver.app.instant = True
        offer_no_lessons(driver.app.store)
        return driver

    return launch


def click(driver, *labels):
    for label in labels:
        driver.click_on(label)


def set_up(driver, game):
    driver.app.pop_to(driver.app.scenes[0])
    click(driver, "Play", game_name(game))


def titles(driver):
    return [player.title for player in driver.play_scene.mode.referee.seating]


def step_seat(driver, seat, step):
    [widget for widget in driver.app.scene.menu.widgets if hasattr(widget, "plate")][seat].adjust(step)


def resign(driver):
    click(driver, "Menu", "Resign", "Resign")
    driver.until(lambda: isinstance(driver.app.scene, ResultCard))


def library(driver):
    return shelved(driver.app.store)


def test_after_a_continued_game_the_computer_is_still_seated(launch):
    driver = launch()
    set_up(driver, "swipe")
    click(driver, "Start")
    driver.click_move("a1a4")
    driver = launch()
    click(driver, "Continue")
    resign(driver)
    for _run in range(2):
        set_up(driver, "swipe")
        click(driver, "Start")
        driver.click_move("a1a4")
        driver.until(lambda driver=driver: driver.play_scene.match.turns == 2, seconds=5)
        assert titles(driver) == ["Player 1", "Computer (level 1)"]
        driver = launch()


def test_after_a_rematch_the_portraits_fit_the_clans_and_the_library_tells_the_same_story(launch):
    driver = launch()
    set_up(driver, "kairai")
    click(driver, "Start")
    resign(driver)
    click(driver, "Rematch", "The same start")
    assert [plate.face for plate in driver.play_scene.tabletop.plates] == ["nano-lord", "tsuno-lord"]
    driver.until(lambda: driver.play_scene.mode.takes_moves)
    resign(driver)
    assert driver.shows("Computer (level 1) wins!")
    assert driver.play_scene.view.winners == (0,)
    driver = launch()
    click(driver, "Library")
    assert "".join(driver.texts()).count("Player 1") == 2
    assert not driver.shows("Player 2")
    winners = [players_of(record.seats)[record.match.outcome.winners[0]].title for record in library(driver)]
    assert winners == ["Computer (level 1)"] * 2


def test_continue_and_the_library_keep_each_person_in_the_seat_they_had(launch):
    driver = launch()
    driver.begin("swipe")
    resign(driver)
    click(driver, "Rematch")
    driver.click_move("a1a4")
    driver = launch()
    household = driver.app.store.household
    guest = household.person(driver.app.store.saves.game().seats[0].person)
    guest.name = "Ben"
    household.keep(guest)
    click(driver, "Continue")
    assert titles(driver) == ["Ben", "Player 1"]
    assert [seat.name for seat in library(driver)[0].seats] == ["", "Ben"]


def test_four_pads_take_turns_at_a_game_for_two_as_themselves(launch):
    driver = launch()
    pads = start_with_pads(driver, "void", 4)
    people = list(driver.play_scene.mode.referee.seating)
    people[2].name, people[2].portrait = "Cai", "nano-spy"
    set_up(driver, "kairai")
    for pad in pads[2:]:
        pad.press(A)
        assert isinstance(driver.app.scene, SetupScene)
    pads[2].press(START)
    assert driver.play_scene.mode.referee.seating == [people[3], people[2]]
    assert [plate.title for plate in driver.play_scene.tabletop.plates] == ["Player 4", "Cai"]
    assert driver.play_scene.tabletop.plates[1].face == "tsuno-spy"
    pads[0].press(A, A)
    assert driver.play_scene.match.turns == 0
    driver.pad_move(pads[3], "a1a4")
    assert driver.play_scene.match.turns == 1
    set_up(driver, "void")
    pads[0].press(START)
    assert set(driver.play_scene.mode.referee.seating) == set(people)
    assert [driver.app.party.pad_of(person) for person in people] == driver.app.devices.pads


def test_among_four_a_draw_needs_three_votes_and_says_who_asked(launch):
    driver = launch()
    pads = start_with_pads(driver, "void", 4)
    pads[1].press(START)
    driver.choose_with(pads[1], "Offer a draw")
    assert driver.shows("Player 2 offers a draw. Waiting for: Player 1, Player 3, Player 4")
    driver.choose_with(pads[3], "Agree")
    for pad in (pads[3], pads[1], pads[0]):
        pad.press(A)
    assert driver.shows("Waiting for: Player 3")
    assert driver.play_scene.match.outcome is None
    pads[2].press(A)
    assert driver.play_scene.match.agreed_draw


def test_a_redo_needs_consent_and_a_pad_with_no_seat_has_no_say(launch):
    driver = launch()
    first, second = start_with_pads(driver, "swipe", 2)
    scene, stranger = driver.play_scene, driver.plug_in()
    driver.pad_move(first, "a1a4")
    first.pull(UNDO)
    driver.choose_with(second, "Allow it")
    stranger.pull(REDO)
    stranger.press(X, START)
    second.press(X)
    assert (driver.app.scene, scene.match.turns, scene.view.frame.flipped) == (scene, 0, False)
    second.pull(REDO)
    assert driver.shows("Player 2 asks to play the undone move again.")
    stranger.press(B)
    assert isinstance(driver.app.scene, VoteScene)
    first.press(B)
    assert driver.shows("Player 1 says no.") and scene.match.turns == 0
    first.press(X)
    assert scene.view.frame.flipped


def test_the_prompts_are_those_of_the_player_on_turn(launch):
    driver = launch()
    first, second = driver.plug_in(), driver.plug_in(PLAYSTATION)
    for label in ("Play", "Swipe"):
        driver.choose_with(first, label)
    second.press(A)
    first.press(START)
    second.dpad((1, 0))
    assert {"A", "LT"} <= set(driver.texts()) and not {"×", "L2"} & set(driver.texts())
    driver.pad_move(first, "a1a4")
    assert {"×", "L2"} <= set(driver.texts()) and not {"A", "LT"} & set(driver.texts())


def test_a_win_that_is_undone_left_and_won_again_counts_once(launch):
    driver = launch()
    driver.begin("swipe", "human,cpu1", NEARLY_WON)
    driver.click_move("c1c3")
    driver.until(lambda: isinstance(driver.app.scene, ResultCard))
    click(driver, "Undo", "Menu", "Save and leave")
    driver = launch()
    click(driver, "Continue")
    driver.click_move("c1c3")
    assert [record.stakes.practice for record in library(driver)] == [True, False]
    assert driver.app.store.results.scores(driver.app.store.household.playing).total == {"won": 1}
    assert "Continue" not in launch().texts()


def test_a_second_copy_neither_offers_nor_shelves_the_first_copys_game(launch, data_folder):
    driver = launch()
    driver.begin("swipe")
    driver.click_move("a1a4")
    other, record = Store(data_folder), driver.play_scene.mode.record()
    assert other.saves.game() is None
    record.id = "20260101-000000-000000-0000"
    other.saves.keep(record)
    assert shelved(other) == []
    assert len(list((data_folder / "saves").iterdir())) == 2


def test_one_who_resigns_among_three_stays_in_the_record_and_can_take_it_back(launch, data_folder):
    driver = launch()
    pads = start_with_pads(driver, "avoid", 3)
    scene = driver.play_scene
    scene.mode.referee.seating[2].name = "Cai"
    pads[2].dpad((1, 0))
    assert 2 in scene.view.choosing.cursors
    pads[2].press(START)
    for label in ("Resign", "Resign"):
        driver.choose_with(pads[2], label)
    assert 2 not in scene.view.choosing.cursors
    driver.app.store.wait()
    [saved] = map(load_record, (data_folder / "saves").iterdir())
    assert (saved.seats[2].name, saved.seats[2].kind, saved.seats[2].stand_in) == ("Cai", "human", 2)
    pads[2].pull(UNDO)
    driver.choose_with(pads[0], "Allow it")
    pads[1].press(A)
    assert titles(driver) == ["Player 1", "Player 2", "Cai"]


def test_each_game_has_its_own_level(launch):
    driver = launch()
    set_up(driver, "void")
    for _level in range(4):
        step_seat(driver, 1, 1)
    click(driver, "Start")
    resign(driver)
    for game, start, level in (("zbg", "Quick start", 1), ("void", "Start", 5)):
        set_up(driver, game)
        click(driver, start)
        assert titles(driver) == ["Player 1", f"Computer (level {level})"]


def test_undo_is_dark_until_you_have_moved(launch):
    driver = launch()
    scene = driver.begin("swipe", "cpu1,human")
    driver.until(lambda: scene.mode.takes_moves)

    def lit():
        return next(tool.enabled for tool in scene.host.right_tools(driver.app.devices.mouse) if tool.label == "Undo")

    assert not lit()
    driver.click_move(scene.match.legal[0])
    assert lit()


def test_another_person_takes_the_seat_and_the_medal_and_is_still_there_tomorrow(launch):
    driver = launch()
    set_up(driver, "swipe")
    step_seat(driver, 0, 1)
    click(driver, "Start")
    assert titles(driver) == ["Player 2", "Computer (level 1)"]
    driver.resign(1)
    driver = launch()
    assert [driver.app.store.progress_of(person(driver.app.store, number)).beaten for number in (1, 2)] == [
        {},
        {"swipe": 1},
    ]
    set_up(driver, "void")
    click(driver, "Start")
    assert titles(driver)[0] == "Player 2"


def test_minimising_pauses_a_game_on_the_clock(launch):
    driver = launch()
    driver.app.settings.turn_clock = 10
    scene = driver.begin("swipe")
    driver.post(pygame.WINDOWMINIMIZED)
    driver.wait(11)
    driver.post(pygame.WINDOWRESTORED)
    driver.wait(11)
    assert driver.shows("Paused") and scene.match.turns == 0


def at_result(driver, loser):
    driver.resign(driver.play_scene.mode.referee.seating.index(loser))
    driver.until(lambda: isinstance(driver.app.scene, ResultCard))


def test_a_newcomer_climbs_from_level_1_and_is_helped_down_again(launch):
    driver = launch()
    you = driver.app.store.household.playing
    set_up(driver, "avoid")
    click(driver, "Start")
    at_result(driver, loser=Computer(1))
    click(driver, "Try level 2")
    at_result(driver, loser=you)
    assert not driver.shows("Try level")
    click(driver, "Leave", "Start")
    assert titles(driver) == ["Player 1", "Computer (level 2)"]
    at_result(driver, loser=you)
    click(driver, "Try level 1")
    for then in ("Rematch", "Take a lesson"):
        at_result(driver, loser=you)
        click(driver, then)
    assert driver.screen.lesson.game == "avoid"


def test_a_level_is_the_persons_own(launch):
    driver = launch()
    set_up(driver, "avoid")
    for _level in range(3):
        step_seat(driver, 1, 1)
    click(driver, "Start")
    driver = launch()
    set_up(driver, "avoid")
    step_seat(driver, 0, 1)
    assert driver.shows("Level 1")
    step_seat(driver, 0, -1)
    assert driver.shows("Level 4")


def test_a_rematch_from_a_proved_win_offers_a_fair_start_once(launch):
    driver = launch()
    for answer, proved in (("Fair start", None), ("The same start", 0)):
        driver.begin("kairai")
        resign(driver)
        click(driver, "Rematch", answer)
        resign(driver)
        click(driver, "Rematch")
        assert driver.app.scene is driver.play_scene
        assert proved_winner(driver.play_scene.match) == proved


def test_a_swap_changes_the_seats_and_is_in_the_library(launch):
    driver = launch()
    set_up(driver, "kairai")
    step_seat(driver, 1, -1)
    click(driver, "Swap rule", "Start")
    driver.click_move("c1c4")
    assert driver.shows("choose Swap")
    click(driver, "Swap")
    assert [plate.title for plate in driver.play_scene.tabletop.plates] == ["Player 2", "Player 1"]
    resign(driver)
    [record] = library(driver)
    assert (record.swapped, record.seats[record.match.resigned].number) == (True, 1)
