"""Lessons and puzzles, as they are played."""

from collections.abc import Iterator

import pygame

from game.core.marks import advice_in
from game.engines.catalog import GAMES
from game.features.lessons.host import open_lesson
from game.features.puzzles.host import open_puzzle
from game.storage.levels import lessons, level_from
from game.storage.puzzles import Puzzle
from game.words import _
from game.words.games import game_name
from tests.drivers.driver import Driver

_PUZZLE = {"game": "swipe", "goal": "win in 2", "start": "2s2s2l2s2s/.1s.1s./...../...../1s.1l.1s"}


def lesson_sights(driver: Driver) -> Iterator[str]:
    """Plays the open lesson to its end with the mouse, stopping wherever there is something to read."""
    mode = driver.play_scene.mode
    for number, step in enumerate(driver.screen.lesson.steps, 1):
        driver.step()
        yield f"{number}"
        if step.accepted:
            driver.click_move(min(step.accepted, key=mode.match.game.write_move))
            driver.until(lambda: mode.pause or driver.play_scene.mode.takes_moves)
            if mode.number + 1 != number:
                continue
            yield f"{number}-done"
        driver.click(driver.play_scene.tabletop.places.message.center)


def _lessons(driver: Driver) -> Iterator[str]:
    driver.click_on(_("Play"))
    driver.click_on(game_name("swipe"))
    yield "offer"
    driver.click_on(_("Teach me"))
    for _mistake in range(2):
        driver.click_move("a1a4")
    yield "lesson-wrong"
    driver.key(pygame.KSCAN_RETURN)
    yield "lesson-keys"
    driver.app.pop_to(driver.app.scenes[0])
    for game in GAMES:
        open_lesson(driver.app, lessons(game, None), lambda: None)
        yield from (f"lesson-{game}-{sight}" for sight in lesson_sights(driver))
    yield "lesson-complete"
    open_lesson(driver.app, lessons("void", None)[2:], lambda: None)
    yield "lesson-three-players"
    driver.app.pop_to(driver.app.scenes[0])


def _puzzle(driver: Driver) -> Iterator[str]:
    puzzle = level_from(_PUZZLE, "own/tour")
    assert isinstance(puzzle, Puzzle)
    open_puzzle(driver.app, [puzzle], 0)
    yield "puzzle"
    driver.click_move("e1d1")
    driver.wait(0.5)
    yield "puzzle-wrong"
    driver.click_on(_("Retry"))
    for move in range(1, puzzle.win_in + 1):
        for label, sight in ((_("Hint"), "hint"), (_("Show me"), "shown")):
            driver.click_on(label)
            yield f"puzzle-{move}-{sight}"
        driver.click_move(advice_in(driver.play_scene.view.marks))
        driver.wait(0.5)
    yield "puzzle-solved"
    driver.click_on(_("Leave"))


def tour(driver: Driver) -> Iterator[str]:
    driver.app.instant = True
    yield from _lessons(driver)
    yield from _puzzle(driver)
