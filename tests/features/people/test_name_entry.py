"""A name is typed, composed with an input method, pasted, or spelt out on the on-screen keys."""

import pygame
import pytest

from game.features.people.player_card import PlayerCardScene
from game.ui.widgets.letter_keys import Key
from tests.drivers.history import person
from tests.drivers.virtual_pad import loaded_sdl


def open_card(driver):
    member = person(driver.app.store, 1)
    driver.app.push(PlayerCardScene(driver.app, member))
    return member


def press(driver, *labels):
    for label in labels:
        widget = [widget for widget in driver.app.scene.menu.widgets if widget.label == label][-1]
        driver.click(widget.rect.center)


def test_a_composition_is_shown_and_keeps_the_keys_until_it_is_handed_over(driver, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    member = open_card(driver)
    driver.post(pygame.TEXTINPUT, text="大谷")
    driver.post(pygame.TEXTEDITING, text="しょうへい")
    for key in (pygame.KSCAN_BACKSPACE, pygame.KSCAN_ESCAPE, pygame.KSCAN_RETURN):
        driver.key(key)
    assert {"大谷", "しょうへい"} <= set(driver.texts())
    canvas = driver.app.window.canvas
    composition = next(writing.rect for writing in canvas.written if writing.text == "しょうへい")
    assert places[-1].left == pytest.approx(canvas.to_pixels(composition.topleft).x, abs=1)
    assert places[-1].collidepoint(canvas.to_pixels(composition.center))
    driver.post(pygame.TEXTINPUT, text="翔平")
    assert "しょうへい" not in driver.texts()
    driver.key(pygame.KSCAN_RETURN)
    assert member.name == "大谷翔平" and not driver.app.devices.typing


def test_a_composition_that_is_given_up_leaves_nothing(driver):
    member = open_card(driver)
    driver.post(pygame.TEXTEDITING, text="あ")
    driver.post(pygame.TEXTEDITING, text="")
    driver.key(pygame.KSCAN_ESCAPE)
    assert member.name == "" and not driver.app.devices.typing


@pytest.mark.parametrize(("size", "axis"), [((480, 270), 0), ((270, 480), 1)])
def test_the_kana_lie_as_the_table_of_fifty_sounds(start_driver, size, axis):
    driver = start_driver(size=size, language="ja")
    open_card(driver)
    places = {key.label: key.rect.center for key in driver.app.scene.menu.widgets if isinstance(key, Key)}

    def line_through(kana, axis):
        line = [other for other, place in places.items() if place[axis] == places[kana][axis]]
        return "".join(sorted(line, key=lambda other: places[other][1 - axis]))

    assert line_through("あ", 1 - axis).startswith("あかさたなはまやらわ")
    assert line_through("う", 1 - axis).startswith("うくすつぬふむゆる")
    assert line_through("さ", axis).startswith("さしすせそ")


def test_the_marks_voice_and_shrink_the_last_kana(start_driver):
    driver = start_driver(size=(480, 270), language="ja")
    member = open_card(driver)
    press(driver, "゛", "し", "゛", "ゆ", "小", "ん", "゛", "ア", "ヘ", "゛", "゜", "ー", "ー", "1字消す", "完了")
    assert member.name == "じゅんペー"


def test_a_pad_starts_on_the_letters_and_reaches_the_rest(driver):
    pad = driver.plug_in()
    pad.dpad((0, 1))
    member = open_card(driver)
    face, colour = member.face, member.colour
    pad.press(pygame.CONTROLLER_BUTTON_A)
    for label in ("Space", "Àé", "ë", "Colour", "Next portrait", "Done"):
        driver.choose_with(pad, label)
    assert member.name == "A ë" and member.face != face and member.colour != colour


def test_a_paste_is_cut_to_length_and_a_bad_one_changes_nothing(driver):
    member = open_card(driver)
    pygame.scrap.put_text(" Anna\nKarenina Oblonskaya")
    driver.key(pygame.KSCAN_V, mod=pygame.KMOD_CTRL)
    loaded_sdl().SDL_SetClipboardText("将棋".encode("shift_jis"))
    driver.key(pygame.KSCAN_V, mod=pygame.KMOD_CTRL)
    assert driver.shows("not in UTF-8")
    press(driver, "Done")
    assert member.name == "Anna Karenin"


def test_a_name_that_shows_nothing_is_not_kept(start_driver, data_folder):
    driver = start_driver(size=(480, 270), home=data_folder)
    open_card(driver)
    driver.post(pygame.TEXTINPUT, text="\ufe0f")
    driver.click_on("Done")
    assert open_card(start_driver(size=(480, 270), home=data_folder)).title == "Player 1"
