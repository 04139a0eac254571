import pygame

from game.core.marks import advice_in
from game.features.kiosk.files.report import GameFigures, LiveReport
from game.features.kiosk.minute_puzzle import SECONDS, easy_puzzles
from tests.drivers.driver import name_of
from tests.drivers.tours.puzzles import solve


def figures(kiosk):
    return LiveReport(kiosk.counter).so_far.summary().total


def test_a_finger_opens_a_puzzle_that_says_the_goal_and_leads_on_to_the_game(start_kiosk):
    driver, kiosk = start_kiosk(games=("kairai",))
    driver.click((900, 500), touch=True)
    driver.click_on("1-minute puzzle", touch=True)
    assert driver.shows("Can you win with one move?") and driver.shows("Kairai · 60 s")
    assert figures(kiosk).puzzles == 0
    solve(driver)
    first = kiosk.scenes[2].host.puzzle
    driver.click_on("Next puzzle", touch=True)
    assert kiosk.scene.host.puzzle != first
    solve(driver)
    assert figures(kiosk) == GameFigures(begun=0, finished=0, abandoned=0, won=0, puzzles=2, solved=2)
    driver.click_on("Play a game", touch=True)
    driver.click_on("Easy", touch=True)
    assert [name_of(scene) for scene in kiosk.scenes[1:]] == ["Lobby", "VisitHost"]
    assert LiveReport(kiosk.counter).so_far.summary().visits == 1


def test_a_wrong_move_leaves_a_way_to_the_games(start_kiosk):
    driver, kiosk = start_kiosk(games=("swipe",))
    driver.click((900, 500))
    driver.click_on("1-minute puzzle")
    match = kiosk.scene.match
    driver.click_move(next(move for move in sorted(match.legal) if not match.game.write_move(move).endswith("c3")))
    driver.until(lambda: driver.shows("Retry"))
    driver.click_on("Menu")
    driver.click_on("Choose a game")
    assert name_of(kiosk.scene) == "Lobby"


def test_after_a_minute_the_answer_is_shown_and_does_not_count_as_solved(start_kiosk):
    driver, kiosk = start_kiosk(games=("swipe",), idle_seconds=20)
    driver.plug_in().press(pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_Y)
    driver.wait(SECONDS - 1)
    assert name_of(kiosk.scene) == "MinutePuzzleHost" and advice_in(kiosk.scene.view.marks) is None
    driver.wait(2)
    assert kiosk.scene.match.game.write_move(advice_in(kiosk.scene.view.marks)).endswith("c3")
    solve(driver)
    assert (figures(kiosk).puzzles, figures(kiosk).solved) == (1, 0)


def test_zbg_is_set_only_where_it_is_the_one_game_on_show():
    assert {puzzle.game for puzzle in easy_puzzles(["zbg", "swipe"])} == {"swipe"}
    assert {puzzle.game for puzzle in easy_puzzles(["zbg"])} == {"zbg"}
