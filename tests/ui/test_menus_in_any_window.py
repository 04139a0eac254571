"""The layout layer as a player meets it: resizing, text size, the focus, pages, dialogs and notices."""

from dataclasses import astuple

import pygame
import pytest
from pygame import FRect

from game.boards.select import SelectScene
from game.engines.catalog import GAMES
from game.shell import layout
from game.shell.layout import Share, stage_for
from game.storage.store import Store
from game.ui.menus import Command, Dialog
from game.ui.widgets.controls import Button, Stepper
from game.ui.widgets.focus import neighbour
from game.words.games import game_name
from tests.drivers.layout_checks import faults_on_screen

UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)


def focus(driver):
    return driver.app.scene.menu.focus.label


def resize(driver, size):
    driver.app.window.resize(size)
    driver.step()


@pytest.mark.parametrize(
    ("window", "text_size", "stage"),
    [
        ((3840, 2160), "normal", (1920, 1080, "wide")),
        ((1280, 800), "normal", (1728, 1080, "wide")),
        ((1024, 768), "normal", (1440, 1080, "squarish")),
        ((683, 740), "normal", (1080, 1170, "squarish")),
        ((1080, 1920), "normal", (1080, 1920, "tall")),
        ((1920, 1080), "large", (1641, 923, "wide")),
        ((1920, 1080), "huge", (1422, 800, "wide")),
        ((1280, 800), "huge", (1422, 889, "wide")),
        ((1024, 768), "huge", (1440, 1080, "squarish")),
        ((1080, 1920), "huge", (800, 1422, "tall")),
    ],
)
def test_the_stage_of_a_window(window, text_size, stage):
    assert astuple(stage_for(window, text_size))[:3] == stage


def test_an_area_is_divided():
    area = FRect(100, 0, 1000, 500)
    spans = [(rect.left, rect.width) for rect in layout.columns(area, 80, Share(), Share(2), gap=10)]
    assert spans == [(100, 80), (190, 300), (500, 600)]
    assert [rect.top for rect in layout.rows(area, 100, 100, gap=20)] == [140, 260]
    assert layout.grid(area, 3, 2, gap=0)[2] == (350, 250, 500, 250)
    assert layout.columns_first(area, 3, 2, gap=0)[2] == (600, 0, 500, 250)
    assert layout.fit(area) == (350, 0, 500, 500)
    assert area == (100, 0, 1000, 500)


def test_the_focus_goes_where_the_eye_expects_whatever_the_order():
    places = {"d": (150, 100), "b": (300, 0), "far": (0, 400), "a": (0, 0), "c": (600, 0)}
    buttons = {name: Button(FRect(at, (280, 80)), name, print) for name, at in places.items()}
    steps = [("a", RIGHT), ("c", RIGHT), ("a", LEFT), ("a", DOWN), ("d", DOWN), ("far", DOWN), ("far", UP)]
    reached = [neighbour(list(buttons.values()), buttons[start], way).label for start, way in steps]
    assert reached == ["b", "a", "c", "d", "far", "a", "d"]


@pytest.mark.parametrize("top", [200, 270])
def test_a_button_between_two_columns_of_steppers_is_reached(top):
    left, right = (Stepper(FRect(x, 200, 300, 100), "", [(0, "")], 0, print) for x in (0, 640))
    start, back = (Button(rect, "", print) for rect in (FRect(320, top, 300, 80), FRect(0, 0, 300, 80)))
    assert neighbour([back, left, right, start], left, DOWN) is start


def test_down_runs_through_two_columns_of_steppers_that_lie_between_buttons():
    top, foot = (Button(FRect(0, y, 620, 80), "", print) for y in (0, 300))
    steppers = [Stepper(FRect(x, y, 300, 80), "", [(0, "")], 0, print) for x in (0, 320) for y in (100, 200)]
    widgets = [top, *steppers, foot]
    assert [neighbour(widgets, widget, DOWN) for widget in widgets] == [*steppers, foot, top]


def test_down_alone_reaches_both_columns_of_settings(driver):
    driver.click_on("Settings")
    steppers, seen = {widget.label for widget in driver.app.scene.menu.widgets if widget.sideways}, set()
    for _push in range(len(steppers) + 2):
        seen.add(focus(driver))
        driver.key(pygame.KSCAN_DOWN)
    assert steppers <= seen


def test_the_text_size_takes_effect_at_once_and_is_remembered(start_driver, tmp_path):
    driver = start_driver(size=(480, 270), home=tmp_path)
    driver.click_on("Settings")
    before = driver.turn_to("Music").height * driver.app.window.canvas.scale
    driver.key(pygame.KSCAN_DOWN)
    driver.key(pygame.KSCAN_RIGHT, pygame.KSCAN_D)
    assert driver.shows("Huge") and focus(driver) == "Text size"
    assert driver.turn_to("Music").height * driver.app.window.canvas.scale == pytest.approx(1.35 * before)
    assert Store(tmp_path).settings.text_size == "huge"


def test_a_resize_lays_out_the_scenes_beneath_too_and_keeps_their_focus(driver):
    driver.click_on("Play")
    pad, cards = driver.plug_in(), driver.app.scene
    driver.focus_with(pad, "Avoid")
    driver.app.push(Dialog(driver.app, "Well?", [Command(label, "", print) for label in ("One", "Two")]))
    driver.focus_with(pad, "Two")
    resize(driver, (270, 480))
    assert (cards.menu.focus.label, focus(driver)) == ("Avoid", "Two")
    assert all(driver.app.stage.safe.contains(w.rect) for scene in driver.app.scenes for w in scene.menu.widgets)


@pytest.mark.parametrize("way", ["arrow", "wheel", "swipe", "key", "pad"])
def test_any_number_of_cards_take_pages_that_every_device_turns(driver, way):
    chosen = []
    driver.app.push(SelectScene(driver.app, chosen.append, [*["swipe"] * 30, "zbg"]))
    assert driver.shows("1 / 3")
    card = driver.app.scene.menu.widgets[1].rect
    turn = {
        "arrow": lambda: driver.click_on("Next page"),
        "wheel": lambda: driver.post(pygame.MOUSEWHEEL, y=-1),
        "swipe": lambda: driver.drag(card.move(100, 0).center, card.move(-100, 0).center, touch=True),
        "key": lambda: driver.key(pygame.KSCAN_E),
        "pad": lambda: driver.plug_in().press(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER),
    }[way]
    turn()
    turn()
    assert driver.shows("3 / 3") and driver.shows("ZBG") and not chosen


def test_a_card_says_how_many_can_play_and_for_how_long(driver):
    driver.click_on("Play")
    assert driver.shows("Kairai 2 players 20 min") and driver.shows("Avoid 2–4 players 5 min")
    assert all(driver.shows(game_name(game)) for game in GAMES)


def test_a_dialog_shows_all_of_a_long_text(start_driver):
    driver, words = start_driver(size=(1067, 600)), [f"word{number}" for number in range(200)]
    driver.app.push(Dialog(driver.app, " ".join(words), [Command("Close", "check", print)]))
    read = []
    for _page in range(driver.app.scene.pager.count):
        assert faults_on_screen(driver) == []
        read += [word for word in " ".join(driver.texts()).split() if word.startswith("word")]
        driver.key(pygame.KSCAN_E)
    assert read == words


@pytest.mark.parametrize("dismiss", ["wait", "click", "key"])
def test_a_long_notice_is_shown_whole_and_then_goes(driver, dismiss):
    driver.click_on("Settings")
    settings, words, read = driver.app.scene, [f"word{number}" for number in range(70)], []
    driver.app.notices.append(" ".join(words))
    for _part in range(3):
        read += [word for word in " ".join(driver.texts()).split() if word.startswith("word")]
        if dismiss == "wait":
            driver.wait(7.1)
        elif dismiss == "click":
            driver.click(settings.frame.footer.center)
        else:
            driver.key(pygame.KSCAN_ESCAPE)
    assert read == words and not driver.app.notices and driver.app.scene is settings


def test_the_rule_book_keeps_its_topic_and_all_its_words_at_any_size(driver):
    driver.begin("kairai")
    driver.click_on("Rules")
    driver.click_on("The guard")
    assert driver.shows("When a lord slides") and driver.shows("stays put")
    driver.app.settings.text_size = "huge"
    driver.step()
    assert driver.shows("When a lord") and not driver.shows("stays put")
    read = []
    while "The guard" in driver.texts():
        read += driver.texts()
        driver.key(pygame.KSCAN_RIGHT)
    assert "Our ruling" in read and "stays put" in " ".join(read)
    driver.click_on("Contents")
    driver.click_on("The spy")
    assert driver.shows("The spy The author's rule")
