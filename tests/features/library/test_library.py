import pygame

from game.features.review.host import ReviewHost
from game.storage.records import read_record
from game.storage.seats import Seat
from tests.drivers.history import ANN, decided, shelved

WON = 'game = "tic-tac-void"\nmoves = "s@a1e s@a5e s@b1e s@b5e s@c1e s@c5e s@d1n"\ndate = 2026-03-14 20:30:00'


def open_library(driver):
    driver.click_on("Library")
    driver.step(3)


def stock(driver, count):
    """Games whose first players are named by number, from the oldest."""
    for number in range(count):
        driver.shelve(read_record(f'game = "swipe"\nnames = ["No. {number}", "Rival"]'))
    open_library(driver)


def listed(driver):
    return [int(text.removeprefix("No. ")) for text in driver.texts() if text.startswith("No. ")]


def test_an_empty_library_invites_a_paste(driver):
    open_library(driver)
    assert driver.shows("Drop its file on this window, or paste it.")
    pygame.scrap.put_text("Dear Hana,")
    driver.click_on("Paste a game")
    assert "not a game" in driver.app.notices[0]
    pygame.scrap.put_text(WON)
    driver.click_on("Paste a game")
    assert driver.shows("Turn 0 of 7")


def test_a_card_tells_its_game_and_opens_with_or_without_the_coach(driver):
    driver.shelve(read_record(WON))
    open_library(driver)
    assert {"Tic Tac Void", "Player 2", "2026-03-14 20:30"} <= set(driver.texts())
    button = driver.turn_to("Open")
    driver.click((button.left, button.top - 120), touch=True)
    assert isinstance(driver.screen, ReviewHost)
    assert driver.screen.analysis.coach is None
    driver.right_click()
    driver.click_on("Coach")
    assert driver.shows("Analysing")


def test_pages_run_from_the_newest_and_open_only_their_own_files(start_driver, data_folder, monkeypatch):
    driver = start_driver(home=data_folder)
    stock(driver, 14)
    driver.right_click()
    opened, read = [], driver.app.store.library.shelf.read
    monkeypatch.setattr(driver.app.store.library.shelf, "read", lambda name: opened.append(name) or read(name))
    open_library(driver)
    assert listed(driver) == [13, 12, 11, 10, 9, 8]
    assert driver.shows("Unfinished")
    assert len(opened) == 6 and driver.app.scene.menu.focus.label == "Open"
    driver.key(pygame.KSCAN_E)
    assert listed(driver) == [7, 6, 5, 4, 3, 2]
    driver.choose_with(driver.plug_in(), "Next page")
    assert listed(driver) == [1, 0]


def test_deleting_asks_first_and_an_emptied_page_closes(driver):
    stock(driver, 7)
    pad = driver.plug_in()
    driver.choose_with(pad, "Next page")
    driver.choose_with(pad, "Delete")
    pad.press(pygame.CONTROLLER_BUTTON_A)
    assert listed(driver) == [0]
    driver.choose_with(pad, "Delete")
    driver.choose_with(pad, "Delete")
    assert listed(driver) == [6, 5, 4, 3, 2, 1]
    assert len(shelved(driver.app.store)) == 6


def test_a_damaged_file_gives_its_place_to_the_next(start_driver, tmp_path):
    driver = start_driver(size=(480, 270), home=tmp_path)
    (tmp_path / "library").mkdir(exist_ok=True)
    (tmp_path / "library" / "99999999-swipe.toml").write_text("game = ")
    stock(driver, 6)
    assert listed(driver) == [5, 4, 3, 2, 1, 0]
    assert driver.app.scene.pager.count == 1
    assert "damaged" in driver.app.notices[0]


def test_a_card_gives_the_level_the_length_and_the_ending(driver):
    driver.shelve(decided(0, (ANN, Seat(3)), 0))
    open_library(driver)
    assert {"Lv 3", "2 turns · Resigned"} <= set(driver.texts())


def test_two_choices_reach_any_of_a_hundred_pages(driver):
    stock(driver, 130)
    driver.click_on("Jump to")
    driver.click_on("Pages 11–20")
    driver.key(pygame.KSCAN_ESCAPE)
    driver.click_on("Pages 11–20")
    driver.click_on("Page 17")
    assert listed(driver) == [33, 32, 31, 30, 29, 28]


def test_a_filter_finds_games_by_their_result(driver):
    for number in range(40):
        driver.shelve(decided(number, (Seat(name=f"No. {number}"), Seat(1)), int(number % 13 == 0)))
    open_library(driver)
    pad = driver.plug_in()
    driver.choose_with(pad, "Filter")
    driver.focus_with(pad, "Result")
    pad.dpad((1, 0))
    driver.choose_with(pad, "Done")
    driver.until(lambda: listed(driver))
    assert listed(driver) == [39, 26, 13, 0]
    driver.choose_with(pad, "Filter")
    driver.focus_with(pad, "Result")
    for _step in range(2):
        pad.dpad((1, 0))
    assert driver.shows("0 games")
