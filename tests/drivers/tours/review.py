"""The library, records of several kinds under review, the coach, variations and the drills."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

import pygame

from game.features.review.host import ReviewHost, review
from game.match import Match
from game.storage.games import load_game
from game.storage.records import Record
from game.storage.seats import Seat
from game.words import _
from tests.drivers.driver import Driver
from tests.drivers.random_games import sample_match

_GAMES = {
    "swipe": (12, {}),
    "avoid": (60, {"players": "3"}),
    "void": (60, {}),
    "four-in-a-row-void": (14, {}),
    "kairai": (12, {}),
    "tic-tac-void": (20, {"players": "4"}),
    "zbg": (18, {"black": "four-kings"}),
}


def _record(match: Match[Any], age: int = 0) -> Record:
    seats = (Seat(name="Hana"), *[Seat(3)] * (match.game.seats - 1))
    return Record(match, seats, datetime(2026, 3, 14, 20, 30) - timedelta(hours=31 * age))


def _missed_win() -> Record:
    game = load_game("swipe")
    match = Match(game, game.read_position(".1s2s.1s/2s.1l../...../..2l2s2s/...1s1s turn=2"))
    match.play_texts(["e2e4", "c4c3"])
    return Record(match, (Seat(3), Seat(name="Hana")))


def _open(driver: Driver, record: Record, turn: int, coached: bool = False) -> ReviewHost:
    driver.app.pop_to(driver.app.scenes[0])
    review(driver.app, record, coached)
    driver.app.store.wait()
    scene = driver.screen
    assert isinstance(scene, ReviewHost)
    driver.until(lambda: scene.analysis.coach is None or scene.analysis.coach.finished)
    driver.click((scene.timeline.x_of(turn), scene.timeline.rect.centery))
    _settle(driver)
    return scene


def _settle(driver: Driver) -> None:
    driver.until(lambda: not driver.app.scene.view.busy)
    driver.step(6)
    driver.app.notices.clear()


def _from_the_menu(driver: Driver, label: str) -> None:
    driver.click_on(_("Menu"))
    driver.click_on(label)


def _branch(driver: Driver, scene: ReviewHost, *choices: int) -> None:
    for choice in choices:
        driver.click_move(sorted(scene.mode.legal)[choice])
    _settle(driver)


def _library(driver: Driver, records: dict[str, Record]) -> Iterator[str]:
    driver.click_on(_("Library"))
    driver.step(3)
    yield "library-empty"
    for record in records.values():
        driver.shelve(record)
    driver.app.pop()
    driver.click_on(_("Library"))
    driver.step(3)
    yield "library"
    driver.click_on(_("Delete"))
    yield "delete"


def _stepping(driver: Driver, records: dict[str, Record]) -> Iterator[str]:
    _open(driver, records["swipe"], 0)
    yield "swipe"
    scene = _open(driver, records["kairai"], 3)
    _branch(driver, scene, 0, 1, 2)
    driver.key(pygame.KSCAN_Q)
    _branch(driver, scene, 0)
    yield "variations"
    _from_the_menu(driver, _("Best moves"))
    _settle(driver)
    yield "best-moves"
    driver.click_on(_("Menu"))
    yield "menu"
    driver.click_on(_("Draw arrows"))
    driver.drag(driver.square("a1"), driver.square("c3"))
    yield "arrows"
    scene = _open(driver, records["zbg"], 17)
    yield "zbg"
    _from_the_menu(driver, _("Show notation"))
    _from_the_menu(driver, _("Best moves"))
    driver.step(12)
    yield "analysing"
    _from_the_menu(driver, _("Show pieces and squares"))
    driver.key(pygame.KSCAN_RETURN)
    yield "zbg-moving"
    driver.key(pygame.KSCAN_ESCAPE)
    _from_the_menu(driver, _("Share"))
    yield "share"


def _coaching(driver: Driver, records: dict[str, Record]) -> Iterator[str]:
    _open(driver, records["tic-tac-void"], 17, coached=True)
    yield "four-seats"
    driver.key(pygame.KSCAN_RETURN)
    yield "four-seats-moving"
    _open(driver, records["avoid"], records["avoid"].match.turns, coached=True)
    yield "three-seats-result"
    scene = _open(driver, _missed_win(), 1, coached=True)
    driver.plug_in().press(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    driver.key(pygame.KSCAN_LEFT)
    yield "turning-point"
    driver.click_on(_("Try again"))
    yield "try-again"
    driver.click_move("d2d5")
    driver.wait(2)
    yield "no-better"
    driver.click_on(_("Retry"))
    driver.click_on(_("Show me"))
    _settle(driver)
    driver.wait(2)
    yield "shown"
    driver.app.pop_to(scene.table)
    _from_the_menu(driver, _("Play it out"))
    driver.wait(2)
    yield "played-out"


def _reasons(driver: Driver, records: dict[str, Record]) -> Iterator[str]:
    game = load_game("swipe")
    match = Match(game, game.read_position("2s.2l.2s/1s...1s/...../.2s.2s./.1s1l1s."))
    match.play_texts(["c1c4"])
    scene = _open(driver, _record(match), 0, coached=True)
    driver.click(driver.square("d1"))
    driver.point(driver.square("e1"))
    driver.until(lambda: scene.analysis.pointed_opinion)
    _settle(driver)
    yield "why-not"
    driver.click(driver.square("e1"))
    driver.until(lambda: scene.analysis.opinion.settled)
    _settle(driver)
    yield "tried"
    _from_the_menu(driver, _("Show me why"))
    driver.wait(2)
    yield "line"


def tour(driver: Driver) -> Iterator[str]:
    records = {
        game: _record(sample_match(load_game(game, options), turns), len(_GAMES) - number)
        for number, (game, (turns, options)) in enumerate(_GAMES.items())
    }
    for part in (_library, _stepping, _coaching, _reasons):
        yield from part(driver, records)
