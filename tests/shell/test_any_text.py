"""No text from a user can break drawing, and every name can be read."""

import tomllib

import pygame
import pytest
import tomli_w
from fontTools.ttLib import TTFont
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from game.features.kiosk.files.config import BANNER_WIDTH, KioskConfig
from game.features.lessons.host import open_lesson
from game.features.review.host import ReviewHost
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.text import FONT_FILE, render, text_width, wrap
from game.storage.levels import level_from
from game.storage.paths import asset_folder
from game.words.names import visible_name
from tests.drivers.tours.kiosk import open_kiosk

UNSEEN = ["\ufe0f", "\u200b", "\u200d\u202e", "\u0301", "\0", "\u3164", " \u3000\n", "\U000e0100", "\u034f" * 9]
AWKWARD = [*UNSEEN, "\ud800", "a\0b", "😀", "{name}", "<&>", "あ" * 3000, "W" * 100_000, "e" + "\u0301" * 5000]
PIECES = st.sampled_from(AWKWARD) | st.text(st.characters(), max_size=6)
TEXTS = st.lists(PIECES, max_size=3).map("".join)
SEEDED = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))


@settings(SEEDED, max_examples=30)
@given(TEXTS, st.sampled_from([4, 30, 270, 1080]), st.sampled_from([26, 60]), st.floats(-10, 2000), st.booleans())
@example("\ufe0f", 270, 26, 500, False)
@example("\u0301", 4, 26, 500, True)
def test_any_text_is_drawn_at_any_size_within_its_width(driver, text, side, size, width, outlined):
    canvas, outline = Canvas(pygame.Surface((side, side))), "black" * outlined
    drawn = canvas.text(text, (540, 540), size, width=width, outline=outline, own=True)
    assert drawn.width <= max(width, size) + 1
    canvas.paragraph(text, pygame.FRect(0, 0, max(200, width), 200), size, outline=outline)


def show_everywhere(driver, text):
    """As a notice, as a player's and a machine's name, as a lesson's words, and as the kiosk's banner."""
    app, storable = driver.app, text.encode(errors="replace").decode()
    name = storable.replace("\0", "")[:20].strip() or "x"
    app.notices[:] = [text]
    assert driver.texts()
    app.notices.clear()

    roster = tomllib.loads((asset_folder("levels") / "zbg-roster.toml").read_text("utf-8"))
    roster["kingdom"]["name"] = roster["kingdom"]["a"]["name"] = roster["kingdom"]["a"]["pilot"] = name
    pygame.scrap.put_text(tomli_w.dumps({"game": "zbg", "names": [storable[:100], name], "roster": roster}))
    driver.key(pygame.KSCAN_V, mod=pygame.KMOD_CTRL)
    assert isinstance(driver.screen, ReviewHost) and driver.texts()
    driver.click_on("Menu")
    driver.click_on("Play from here")
    assert driver.play_scene and driver.texts()

    lesson = {"game": "swipe", "goal": "lesson", "title": name, "step": [{"say": name + storable}]}
    open_lesson(app, [level_from(lesson, "own/odd")], lambda: None)
    assert driver.texts()

    kiosk = open_kiosk(driver, KioskConfig(banner=text[:BANNER_WIDTH]))
    for _act in range(2):
        App.draw(kiosk)  # The kiosk's own would survive an error.
        kiosk.reel.advance()


def test_text_of_no_width_is_shown_everywhere(driver):
    show_everywhere(driver, "\ufe0f")


@pytest.mark.slow
@settings(SEEDED, max_examples=20)
@given(TEXTS, st.sampled_from([(100, 100), (480, 270), (270, 480)]))
def test_any_text_is_shown_everywhere(start_driver, text, size):
    show_everywhere(start_driver(size=size), text)


@given(TEXTS)
@settings(SEEDED, max_examples=30)
def test_a_name_is_one_line_that_can_be_stored_and_seen(driver, text):
    name = visible_name(text[:12])
    assert visible_name(name) == name and len(name.encode().splitlines()) <= 1
    assert not name or render(name, 30, "white", "").get_bounding_rect()


@pytest.mark.parametrize("name", UNSEEN, ids=ascii)
def test_a_name_that_shows_nothing_is_no_name(name):
    assert visible_name(name) == ""


@pytest.mark.parametrize("name", ["大谷\u3000翔平", "葛\U000e0100城", "神", "Zoe\u0308", "😀", "ﾀﾛｳ"], ids=ascii)
def test_any_other_name_keeps_its_characters(name):
    assert visible_name(name) == name


def test_the_font_can_write_japanese_and_european_names():
    jis = "".join(bytes([a, b]).decode("euc_jp", "ignore") for a in range(0xB0, 0xF5) for b in range(0xA1, 0xFF))
    assert len(jis) == 2965 + 3390
    names = "髙﨑𠮷德濵凜鷗俠神ｦｧﾝﾞﾟ々ゔßŁőȘțğıÞŵẞЖїΩά"
    assert set(map(ord, jis + names)) - TTFont(FONT_FILE).getBestCmap().keys() == set()


def test_a_missing_character_is_a_box(driver):
    image = render("한", 40, "white", "")
    ink = image.get_bounding_rect()
    assert min(ink.size) > 20 and image.get_at(ink.center).a == 0 and image.get_at(ink.move(1, 0).midleft).a == 255


def test_a_word_that_is_spelt_out_in_kana_is_not_broken(driver):
    text = "自分のコマを、たて横ななめに4つ並べれば勝ちです。"
    assert all(any("ななめ" in line for line in wrap(text, 30, width)) for width in range(240, 700, 20))


def test_small_type_keeps_to_the_room_that_was_measured_for_it(driver):
    canvas, text = Canvas(pygame.Surface((1024, 576))), "Step through the game, or move a piece to try"
    for size in range(26, 40):
        room = text_width(text, size)
        canvas.text(text, (500, 500), size, width=room)
        writing = canvas.written[-1]
        assert writing.picture[0].width <= room * canvas.scale + writing.pixels / 4
