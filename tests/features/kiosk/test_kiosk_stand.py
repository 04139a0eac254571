"""The exhibitor's name, picture and link, and what a visitor takes home."""

import io
import struct
import zlib

import pygame
import pytest
from PIL import Image

from game.cli import main
from game.features.kiosk.files.choices import MenuChoices
from game.features.kiosk.files.config import KioskConfig
from game.features.kiosk.picture import load_picture
from game.storage.writer import WRITER
from tests.drivers.driver import name_of
from tests.drivers.tours.kiosk import hold_the_exit_key

RED = pygame.Color("#FF0000")
SVG = b'<?xml version="1.0"?><svg width="40" height="20"><rect width="40" height="20" fill="#FF0000"/></svg>'
SIDEWAYS = b"\xff\xe1\x00\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"
"""A camera's note that it was held upright."""


def red(kind):
    picture, file = pygame.Surface((40, 20)), io.BytesIO()
    picture.fill(RED)
    pygame.image.save(picture, file, f"red.{kind}")
    return file.getvalue()


def claiming(kind, side):
    """A small file whose header says that it is huge."""
    data = red(kind)
    at = 16 if kind == "png" else data.index(b"\xff\xc0") + 5
    size = struct.pack(">II" if kind == "png" else ">HH", side, side)
    data = data[:at] + size + data[at + len(size) :]
    return data[:29] + struct.pack(">I", zlib.crc32(data[12:29])) + data[33:] if kind == "png" else data


@pytest.mark.parametrize(
    ("make", "aspect"),
    [
        (lambda: red("png"), 2),
        (lambda: red("jpg"), 2),
        (lambda: red("jpg")[:2] + SIDEWAYS + red("jpg")[2:], 0.5),
        (lambda: SVG, 2),
    ],
)
def test_a_picture_is_known_by_what_it_holds_and_keeps_its_shape(tmp_path, make, aspect):
    (tmp_path / "logo.png").write_bytes(make())
    picture = load_picture(tmp_path / "logo.png")
    assert picture.width / picture.height == aspect
    assert picture.get_at(picture.get_rect().center).r > 250


def test_a_grey_of_sixteen_bits_stays_grey(tmp_path):
    Image.new("I;16", (4, 4), 0x4000).save(tmp_path / "logo.png")
    assert load_picture(tmp_path / "logo.png").get_at((2, 2)) == (64, 64, 64, 255)


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: None, "no such file"),
        (lambda: b"", "must be a PNG, a JPEG or an SVG"),
        (lambda: b"GIF89a", "must be a PNG, a JPEG or an SVG"),
        (lambda: red("png")[:20], "damaged"),
        (lambda: red("png")[:50], "damaged"),
        (lambda: red("jpg")[:30], "damaged"),
        (lambda: claiming("png", 60_000), "60000 by 60000"),
        (lambda: claiming("jpg", 5001), "5001 by 5001"),
        (lambda: red("png") + bytes(10**7), "over 10 MB"),
        (lambda: SVG + b" " * 10**6, "over 1 MB"),
        (lambda: b'<svg width="40" height="20"><text>Us</text></svg>', "shows nothing"),
    ],
)
def test_a_bad_or_huge_picture_is_refused_at_the_start(data_folder, capsys, make, complaint):
    (data_folder / "kiosk.toml").write_text('picture = "logo.png"')
    if (data := make()) is not None:
        (data_folder / "logo.png").write_bytes(data)
    assert main(["kiosk", "--check"]) != 0
    error = capsys.readouterr().err
    assert complaint in error and "logo.png" in error
    assert main(["kiosk", "--report"]) == 0


def test_attract_mode_shows_the_name_the_picture_and_the_code_between_demos(start_kiosk, tmp_path):
    (tmp_path / "logo.svg").write_bytes(SVG)
    driver, kiosk = start_kiosk(name="Our {circle}", link="https://example.com/", picture=tmp_path / "logo.svg")
    acts = []
    for _act in range(4):
        kiosk.reel.advance()
        acts.append(name_of(kiosk.scene))
        assert driver.shows("Our {circle}")
    assert acts == ["Stand", "DemoHost", "Cast", "Stand"]
    kiosk.skip_transition()
    assert driver.shows("https://example.com/")
    canvas = kiosk.window.canvas
    assert canvas.surface.get_at(canvas.to_pixels(kiosk.scene._picture_room.center)).g < 9


def test_a_picture_that_has_gone_by_a_restart_is_done_without(start_kiosk, tmp_path):
    _driver, kiosk = start_kiosk(picture=tmp_path / "gone.png")
    kiosk.reel.advance()
    assert name_of(kiosk.scene) == "DemoHost"


def test_the_menu_sets_the_name_and_the_link_and_keeps_a_bad_link_out(start_kiosk, tmp_path):
    choices = MenuChoices(tmp_path / "menu.toml")
    driver, kiosk = start_kiosk(choices=choices)
    hold_the_exit_key(driver)
    for label in ("Your stand", "Name", "U", "s", "Done", "Link"):
        driver.click_on(label, touch=True)
    driver.post(pygame.TEXTINPUT, text="example.com/a ")
    for label in ("b", "Done"):
        driver.click_on(label, touch=True)
    assert driver.shows("has no spaces") and kiosk.config.link == ""
    for label in ("Mend it", "Erase", "Erase", "Done", "QR code", "Back", "Back"):
        driver.click_on(label, touch=True)
    kiosk.reel.advance()
    assert driver.shows("Us") and not driver.shows("example.com") and not kiosk.devices.typing
    WRITER.wait()
    assert choices.applied_to(KioskConfig()) == KioskConfig(name="Us", link="https://example.com/a", show_code=False)


@pytest.mark.parametrize("link", ["", "https://example.com/"])
def test_the_last_screen_has_the_rules_of_the_game_that_was_played(start_kiosk, link):
    driver, _kiosk = start_kiosk(link=link)
    driver.click((900, 500))
    for label in ("Kairai", "Easy", "Menu", "Choose a game", "Void", "Back", "I'm done"):
        driver.click_on(label)
    assert driver.shows("Kairai, to take home") and driver.shows("Infantry: Pushes an enemy one square.")
    assert driver.shows("example.com") == bool(link)
