"""A person's page, the ways of finding a game in a full library, and a rated result."""

from collections.abc import Iterator
from datetime import datetime, timedelta

import pygame

from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.puzzles import shipped_puzzles
from game.table.result_card import ResultCard
from game.words import _
from game.words.games import game_name
from tests.drivers.driver import Driver
from tests.drivers.history import ANN, BEN, decided, give_medals, made_up, played_here, put_on_rung


def _move_in(driver: Driver) -> None:
    store, now = driver.give_a_home(), datetime(2026, 3, 1, 12).astimezone()
    people = store.household.first_few(4)
    for person, name in zip(people, ("Ann", "Benjamin Lee", "さくらこ", "おじいちゃん"), strict=True):
        person.name = name
    store.household.keep(*people)
    played_here(store, decided(0, (ANN, BEN), 0), *(made_up(number, turns=6) for number in range(1, 90)))
    give_medals(store, {"swipe": 3, "kairai": 1, "void": 4})
    put_on_rung(store, 6)
    store.now = lambda: now
    for days in range(12, 0, -1):
        store.puzzle_log.note_attempt(shipped_puzzles("swipe")[0], PuzzleMark.CLEAN, daily=now - timedelta(days))


def tour(driver: Driver) -> Iterator[str]:
    driver.app.instant = True
    driver.click_on(_("Progress"))
    yield "new-person"
    driver.click_on(game_name("void"))
    yield "new-game-page"
    _move_in(driver)
    driver.begin("four-in-a-row-void", "human,human,human,human", players="4")
    for _turn in range(4):
        driver.play(driver.play_scene.match.legal[0])
    driver.app.pop_to(driver.app.scenes[0])
    yield "title-next"
    driver.click_on(_("Continue"))
    driver.resign(1)
    driver.until(lambda: isinstance(driver.app.scene, ResultCard))
    yield "rated-result"
    driver.app.pop_to(driver.app.scenes[0])
    driver.click_on(_("Progress"))
    yield "person"
    for label, sight in (("Head to head", "head-to-head"), ("Change player", "who"), ("Delete", "delete-person")):
        driver.click_on(_(label))
        yield sight
        driver.key(pygame.KSCAN_ESCAPE)
    driver.click_on(game_name("swipe"))
    yield "game-page"
    driver.click_on(_("See the games"))
    yield "filtered"
    driver.click_on(_("Filter"))
    yield "filter"
    driver.click_on(_("Show all"))
    driver.click_on(_("Done"))
    driver.click_on(_("Jump to"))
    yield "jump"
    driver.app.pop_to(driver.app.scenes[0])
