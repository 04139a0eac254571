"""What the player is told about results, backups and the date, and that no screen waits for the disk."""

import threading
from datetime import timedelta

import pygame

from game.core.cup import Cup, Round
from game.core.marks import advice_in
from game.features.party.cup_table import resume_cup
from game.features.review.host import ReviewHost
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.puzzles import shipped_puzzles
from game.storage.seats import Seat
from game.storage.writer import WRITER
from game.table.result_card import ResultCard
from tests.drivers.driver import NOON
from tests.drivers.history import ANN, decided, played_here, shelved
from tests.drivers.places import FRIENDS


def test_a_friends_record_is_shelved_once_and_teaches_nobody_here_their_mistakes(start_driver, data_folder):
    driver = start_driver(size=(480, 270), home=data_folder)
    for move in ("a1a4", "b1b4"):
        driver.post(pygame.DROPFILE, file=str(FRIENDS))
        driver.click_move(move)
        driver.screen.analysis.call_coach()
        driver.until(lambda: driver.screen.analysis.coach.finished)
        assert driver.screen.analysis.coach.turning_points
        driver.app.pop()
    store = driver.app.store
    assert [len(game.variations) for game in shelved(store)] == [2]
    assert not store.results.scores(store.household.playing).total and not store.ledger.rows("SELECT * FROM mistakes")


def test_the_first_hint_of_a_rated_game_asks_and_no_keeps_it_rated(driver):
    mode = driver.begin("swipe", "human,cpu1").mode
    driver.click_on("Hint")
    assert driver.shows("will not count for ratings")
    driver.click_on("No")
    assert mode.is_rated and advice_in(mode.marks) is None
    driver.click_on("Hint")
    driver.click_on("Show the hint")
    driver.until(lambda: advice_in(mode.marks) is not None)
    driver.click_on("Show me")
    driver.until(lambda: driver.play_scene.match.turns > 1, seconds=10)
    driver.click_on("Back")
    assert not mode.is_rated and driver.app.scene.mode is mode and not mode.match.turns


def test_undo_on_the_result_says_that_the_rest_is_practice(driver):
    driver.app.instant = True
    driver.begin("swipe", "human,cpu1")
    driver.click_move("a1a4")
    driver.until(lambda: driver.play_scene.match.turns == 2)
    for says in ("Rating", "Practice: this game does not count."):
        driver.resign(0)
        driver.until(lambda: isinstance(driver.app.scene, ResultCard))
        assert driver.shows(says)
        driver.click_on("Undo")
        assert driver.shows("That result stands.") == (says == "Rating")


def test_the_title_has_a_new_puzzle_after_midnight(driver):
    def icon():
        return next(widget.icon for widget in driver.widgets() if widget.label == "Today's puzzle")

    driver.app.store.puzzle_log.note_attempt(shipped_puzzles("swipe")[0], PuzzleMark.CLEAN, daily=NOON)
    driver.app.scene.enter()
    assert icon() == "check"
    driver.app.store.now = lambda: NOON + timedelta(hours=13)
    driver.step()
    assert icon() == "puzzle"


def test_a_backup_from_the_settings_is_restored_by_dropping_it(start_driver, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("game.ui.folders._start_the_file_manager", opened.append)
    driver = start_driver(size=(480, 270), home=tmp_path / "old")
    played_here(driver.app.store, decided(0, (ANN, Seat(3)), 1))
    driver.click_on("Settings")
    pad = driver.plug_in()
    for answer in ("Close", "Open its folder"):
        driver.choose_with(pad, "Back up")
        driver.choose_with(pad, answer)
    driver.choose_with(pad, "Open the data folder")
    assert opened == [tmp_path / "old" / "backups", tmp_path / "old"]
    first, _second = sorted(tmp_path.glob("old/backups/*.zip"))
    driver = start_driver(size=(480, 270), home=tmp_path / "new")
    driver.click_on("Progress")
    driver.post(pygame.DROPFILE, file=str(first))
    assert driver.shows("People: 1. Games: 1.")
    driver.click_on("Restore")
    driver.step()
    assert {"Ann", "Won 1 of 1"} <= set(driver.texts()) and driver.app.notices == ["The backup has been restored."]


def test_no_screen_waits_for_a_disk_that_has_stalled(start_driver, data_folder):
    driver = start_driver(size=(480, 270), home=data_folder)
    app, go_on = driver.app, threading.Event()
    app.instant = True
    played_here(app.store, decided(0, (ANN, Seat(3)), 1))
    driver.waits_for_the_disk = False
    WRITER.submit(lambda: go_on.wait(60))
    try:
        for label in ("Library", "Progress"):
            driver.click_on(label)
            driver.texts()
            app.pop()
        resume_cup(app, Cup(app.store.household.first_few(2), [Round("swipe"), Round("void")]))
        for label in ("Here", "Here", "Play", "Ann", "Player 2"):
            driver.click_on(label)
        for _turn in range(2):
            driver.play(driver.play_scene.match.legal[0])
        driver.resign(0)
        driver.until(lambda: isinstance(app.scene, ResultCard))
        assert len(app.scene._mode.rating_changes()) == 2
        driver.click_on("Review with the coach")
        assert WRITER.busy, "something waited for the writer"
    finally:
        go_on.set()
    driver.waits_for_the_disk = True
    driver.step()
    assert isinstance(driver.screen, ReviewHost)
