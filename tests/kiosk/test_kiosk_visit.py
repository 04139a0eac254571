import pygame
import pytest

from game import words
from game.scenes.kiosk.app import MOST_ERRORS
from game.scenes.kiosk.exit import HOLD_SECONDS, PinScene
from game.scenes.kiosk.visit_timer import Countdown
from game.scenes.play.pause import PauseScene
from game.scenes.play.scene import PlayScene
from game.storage.kiosk_config import owners_settings
from game.storage.store import Store
from game.storage.writer import WRITER

A, START = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_START
CHORD = (pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, START)


def begin_by_keys(driver):
    for _press in range(3):
        driver.key(pygame.KSCAN_SPACE)
    return driver.play_scene


def hold_keys(driver, *keys):
    for key in keys:
        driver.post(pygame.KEYDOWN, scancode=key, mod=0)
    driver.wait(HOLD_SECONDS + 0.1)
    for key in keys:
        driver.post(pygame.KEYUP, scancode=key, mod=0)


def test_three_presses_begin_the_game_that_was_on_show_and_its_first_move_counts_it(start_kiosk, tmp_path):
    driver, kiosk = start_kiosk(games=("swipe", "void"), level=2, volume=40, tally=tmp_path / "tally.csv")
    for _act in range(3):
        kiosk.reel.advance()
    driver.plug_in().press(A, A, A)
    scene = kiosk.scene
    assert (scene.match.game.id, [member.level for member in scene.table.plates]) == ("void", [0, 2])
    assert kiosk.audio.ceiling == 0.4 and not kiosk.tally.today()
    for _turn in range(2):
        driver.until(lambda: scene.mode.takes_moves)
        driver.click_move(scene.match.legal[0])
    assert (tmp_path / "tally.csv").read_text().split()[1].endswith(",void,1")


def test_a_finger_alone_gets_to_a_move_and_one_tap_only_previews(start_kiosk):
    driver, kiosk = start_kiosk(games=("swipe",))
    driver.click((900, 500), touch=True)
    driver.click_on("Swipe", touch=True)
    assert driver.shows("One tap shows a move")
    driver.click_on("Play the computer", touch=True)
    scene = kiosk.scene
    piece, square = (scene.view.rect_of(pick).center for pick in driver.path_of(scene.match.legal[0]))
    for place, turns in ((piece, 0), (square, 0), (square, 1)):
        driver.click(place, touch=True)
        assert scene.match.turns == turns


def test_a_second_pad_joins_and_each_pad_then_has_its_own_seat(start_kiosk):
    driver, kiosk = start_kiosk()
    first, second = driver.plug_in(), driver.plug_in()
    first.press(A, A, A)
    second.press(A, A)
    assert list(map(kiosk.party.pad_of, kiosk.scene.mode.referee.seating)) == kiosk.devices.pads
    second.press(A)
    assert not kiosk.scene.view.picked
    first.press(A)
    assert kiosk.scene.view.picked


def test_a_visitor_who_only_changes_pads_is_asked_once(start_kiosk):
    driver, kiosk = start_kiosk()
    scene, pad = begin_by_keys(driver), driver.plug_in()
    pad.press(A, pygame.CONTROLLER_BUTTON_B, A)
    assert kiosk.scene is scene and scene.view.picked and not scene.table.plates[1].is_person


def test_a_pad_that_is_plugged_in_again_is_not_a_second_visitor(start_kiosk):
    driver, kiosk = start_kiosk()
    pad = driver.plug_in()
    pad.press(A, A, A)
    pad.unplug()
    driver.plug_in().press(A)
    assert isinstance(kiosk.scene, PlayScene) and kiosk.scene.view.picked


def test_a_second_visitor_joins_by_touch(start_kiosk):
    driver, _kiosk = start_kiosk()
    scene = begin_by_keys(driver)
    driver.click_on("Join in", touch=True)
    assert all(member.is_person for member in scene.table.plates)


def test_a_stick_with_no_menu_button_pauses_with_back(start_kiosk):
    driver, kiosk = start_kiosk()
    driver.plug_in(mapped=False).press(0, 0, 0, 1)
    assert isinstance(kiosk.scene, PauseScene)


def test_the_menus_offer_only_what_a_visitor_may_have(start_kiosk):
    driver, kiosk = start_kiosk()
    scene = begin_by_keys(driver)
    scene.pause()
    offered = {widget.label for widget in kiosk.scene.menu.widgets} | {c.label for c in scene.result_commands()}
    assert offered == {
        *("Resume", "Join in", "Undo", "Hint", "Rules", "Flip board", "Show coordinates", "日本語"),
        *("Choose a game", "Rematch", "I'm done"),
    }


def test_walking_away_counts_down_through_drift_and_jitter_and_resets_everything(start_kiosk):
    driver, kiosk = start_kiosk(idle_seconds=5, countdown_seconds=3)
    pad = driver.plug_in()
    begin_by_keys(driver)
    driver.click_on("日本語")
    kiosk.settings.coordinates, kiosk.store.progress.beaten["swipe"] = True, 1
    assert words.language() == "ja"
    driver.point((900, 500))
    driver.post(pygame.KEYDOWN, scancode=pygame.KSCAN_LEFT, mod=0)
    seen = []
    for second in range(9):
        driver.point((900 + 6 * second, 500))
        pad.tilt(0.3 * (-1) ** second, 0.2)
        driver.wait(0.9)
        seen.append("attract" if kiosk.reel.running else type(kiosk.scene).__name__)
    assert seen == ["VisitScene"] * 5 + ["Countdown"] * 3 + ["attract"]
    assert (words.language(), kiosk.settings.coordinates, kiosk.store.progress.beaten) == ("en", False, {})


@pytest.mark.parametrize("by_touch", [False, True])
def test_a_press_stops_the_countdown_and_does_nothing_else(start_kiosk, by_touch):
    driver, kiosk = start_kiosk(idle_seconds=5)
    scene = begin_by_keys(driver)
    driver.until(lambda: isinstance(kiosk.scene, Countdown))
    assert "10" in driver.texts()
    driver.click(driver.square("c1"), touch=True) if by_touch else driver.key(pygame.KSCAN_SPACE)
    driver.wait(4)
    assert kiosk.scene is scene and not scene.view.picked


def test_a_capped_visit_ends_however_busy_the_visitor_is(start_kiosk):
    driver, kiosk = start_kiosk(visit_minutes=1)
    scene = begin_by_keys(driver)
    assert driver.shows("Time left")
    for _second in range(55):
        driver.key(pygame.KSCAN_LEFT)
        driver.wait(1)
    assert kiosk.scene is scene
    driver.until(lambda: driver.app.scene is not scene, seconds=5)
    driver.key(pygame.KSCAN_SPACE)
    assert driver.shows("Thank you for playing!")
    driver.until(lambda: kiosk.reel.running, seconds=6)


def test_the_owners_bindings_apply_and_even_a_damaged_file_is_not_touched(start_kiosk, data_folder):
    store = Store(data_folder)
    store.settings.bindings = {"keyboard": {"confirm": f"key:{pygame.KSCAN_J}"}}
    store.save_settings()
    WRITER.wait()
    settings = data_folder / "settings.toml"
    settings.write_text(settings.read_text().replace('"normal"', '"warp"'))

    def files():
        return {path: path.read_bytes() for path in data_folder.rglob("*") if path.is_file()}

    before = files()
    driver, kiosk = start_kiosk(owners_settings(data_folder))
    for _press in range(3):
        driver.key(pygame.KSCAN_J)
    driver.click_move(kiosk.scene.match.legal[0])
    driver.click_on("Menu")
    driver.click_on("Show coordinates")
    kiosk.attract()
    assert files() == before


def test_only_the_operators_hold_closes_it(start_kiosk):
    driver, kiosk = start_kiosk()
    for kind in (pygame.QUIT, pygame.WINDOWCLOSE):
        driver.post(kind)
    driver.key(pygame.KSCAN_F11)
    driver.key(pygame.KSCAN_F10)
    hold_keys(driver, pygame.KSCAN_F10, pygame.KSCAN_F9)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(2, 2), button=1)
    hold_keys(driver, pygame.KSCAN_ESCAPE)
    assert kiosk.running and not kiosk.window.fullscreen
    hold_keys(driver, pygame.KSCAN_F10)
    assert not kiosk.running


def test_a_pad_alone_holds_the_chord_and_enters_the_pin(start_kiosk):
    driver, kiosk = start_kiosk(pin="0468")
    pad = driver.plug_in()
    for down in (True, False):
        for button in CHORD:
            pad.hold(button, down)
        driver.wait(HOLD_SECONDS * down)
    for pin, running in (("0461", True), ("0468", False)):
        for digit in pin:
            driver.choose_with(pad, digit)
        assert kiosk.running == running


def test_a_finger_holds_the_corner_for_the_pin_and_three_mistakes_put_it_away(start_kiosk):
    driver, kiosk = start_kiosk(pin="0468")
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(2, 2), button=1, touch=True)
    driver.wait(HOLD_SECONDS + 0.1)
    for _digit in range(12):
        assert isinstance(kiosk.scene, PinScene)
        driver.key(pygame.KSCAN_1)
    assert kiosk.running and not isinstance(kiosk.scene, PinScene)


def fail(*arguments):
    raise RuntimeError("a bug")


@pytest.mark.parametrize("method", ["handle", "update", "draw"])
def test_an_error_in_a_scene_is_logged_and_returns_to_attract(start_kiosk, caplog, monkeypatch, method):
    driver, kiosk = start_kiosk()
    begin_by_keys(driver)
    monkeypatch.setattr(PlayScene, method, fail)
    monkeypatch.setattr(PlayScene, "leave", fail)
    driver.point((500, 500))
    kiosk.draw()
    assert kiosk.reel.running and driver.shows("Press any button")
    assert "a bug" in caplog.text
    caplog.clear()


def test_errors_that_attract_mode_does_not_cure_end_the_process(start_kiosk, caplog, monkeypatch):
    driver, kiosk = start_kiosk()
    monkeypatch.setattr(type(kiosk.scene), "update", fail)
    driver.step(MOST_ERRORS - 1)
    with pytest.raises(RuntimeError):
        driver.step()
    caplog.clear()
