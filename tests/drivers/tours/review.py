"""The library, records of several kinds under review, and the coach."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

import pygame

from game.boards.catalog import sample_match
from game.match import Match
from game.scenes.play.free_play import review
from game.scenes.review.scene import ReviewScene
from game.storage.games import load_game
from game.storage.records import Record
from game.storage.seats import Seat
from game.words import _
from tests.drivers.driver import Driver

_GAMES = {
    "swipe": (12, {}),
    "avoid": (60, {"players": "3"}),
    "void": (60, {}),
    "four-in-a-row-void": (14, {}),
    "kairai": (12, {}),
    "tic-tac-void": (20, {"players": "4"}),
    "zbg": (34, {"black": "four-kings"}),
}


def _record(match: Match[Any], age: int = 0) -> Record:
    seats = (Seat(name="Hana"), *[Seat(3)] * (match.game.seats - 1))
    return Record(match, seats, datetime(2026, 3, 14, 20, 30) - timedelta(hours=31 * age))


def _missed_win() -> Record:
    match = Match(load_game("tic-tac-void"))
    match.play_texts(["s@a1e", "s@a5e", "s@b1e", "s@b5e", "s@c1n", "s@c5e", "s@c2n", "s@d5s"])
    return _record(match)


def _open(driver: Driver, record: Record, turn: int, coached: bool = False) -> ReviewScene:
    driver.app.pop_to(driver.app.scenes[0])
    review(driver.app, record, coached)
    scene = driver.app.scene
    assert isinstance(scene, ReviewScene)
    driver.until(lambda: scene.coach is None or scene.coach.finished)
    driver.click((scene.timeline.x_of(turn), scene.timeline.rect.centery))
    return scene


def tour(driver: Driver) -> Iterator[str]:
    driver.click_on(_("Library"))
    yield "library-empty"
    records = {
        game: _record(sample_match(load_game(game, options), turns), len(_GAMES) - number)
        for number, (game, (turns, options)) in enumerate(_GAMES.items())
    }
    for record in records.values():
        driver.shelve(record)
    driver.app.scene.enter()
    yield "library"
    for key in (pygame.KSCAN_RIGHT, pygame.KSCAN_RIGHT, pygame.KSCAN_RETURN):
        driver.key(key)
    yield "delete"
    for game in ("swipe", "kairai", "zbg"):
        _open(driver, records[game], records[game].match.turns - 1)
        yield game
    driver.click_on(_("Ask the coach"))
    driver.step(12)
    yield "analysing"
    driver.click_on(_("Share"))
    yield "share"
    _open(driver, records["tic-tac-void"], 17, coached=True)
    yield "four-seats"
    _open(driver, records["avoid"], records["avoid"].match.turns, coached=True)
    yield "three-seats-result"
    _open(driver, _missed_win(), 7, coached=True)
    yield "proved"
    driver.plug_in().press(pygame.CONTROLLER_BUTTON_Y)
    driver.wait(1)
    yield "turning-point"
