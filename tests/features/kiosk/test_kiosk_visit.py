import pygame
import pytest
import segno

from game import words
from game.core.marks import advice_in
from game.features.kiosk.app import MOST_ERRORS
from game.features.kiosk.farewell import DEAF_SECONDS, LINK_SECONDS, Farewell, draw_qr_code
from game.features.kiosk.files.report import LiveReport
from game.features.kiosk.visit_timer import RESULT_SECONDS, Countdown
from game.shell.canvas import Canvas
from game.storage.settings import Settings
from game.storage.settings_file import owners_settings
from game.storage.store import Store
from game.storage.writer import WRITER
from game.table.pause import PauseScene
from game.table.scene import Table
from tests.drivers.driver import name_of
from tests.drivers.history import give_medals

A = pygame.CONTROLLER_BUTTON_A


def begin_by_keys(driver):
    for _press in range(3):
        driver.key(pygame.KSCAN_SPACE)
    return driver.play_scene


def test_three_presses_begin_the_game_that_was_on_show_and_its_first_move_counts_it(start_kiosk, tmp_path):
    driver, kiosk = start_kiosk(games=("swipe", "void"), level=2, volume=40, tally=tmp_path / "tally.csv")
    for _act in range(3):
        kiosk.reel.advance()
    driver.plug_in().press(A, A, A)
    scene = kiosk.scene
    assert (scene.match.game.id, [member.level for member in scene.tabletop.plates]) == ("void", [0, 2])
    assert kiosk.audio.ceiling == 0.4 and not kiosk.tally.today()
    for _turn in range(2):
        driver.until(lambda: scene.mode.takes_moves)
        driver.click_move(scene.match.legal[0])
    WRITER.wait()
    assert (tmp_path / "tally.csv").read_text().split()[1] == "2026-03-25,void,1"


def test_a_finger_alone_gets_to_a_move_and_one_tap_only_previews(start_kiosk):
    driver, kiosk = start_kiosk(games=("swipe",))
    driver.click((900, 500), touch=True)
    driver.click_on("Swipe", touch=True)
    assert driver.shows("One tap shows a move")
    driver.click_on("Easy", touch=True)
    scene = kiosk.scene
    piece, square = (scene.view.rect_of(pick).center for pick in driver.path_of(scene.match.legal[0]))
    for place, turns in ((piece, 0), (square, 0), (square, 1)):
        driver.click(place, touch=True)
        assert scene.match.turns == turns
        assert driver.shows("Tap again to confirm") == (place == square and not turns)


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
    assert kiosk.scene is scene and scene.view.picked and not scene.tabletop.plates[1].is_person


def test_a_pad_that_is_plugged_in_again_is_not_a_second_visitor(start_kiosk):
    driver, kiosk = start_kiosk()
    pad = driver.plug_in()
    pad.press(A, A, A)
    pad.unplug()
    driver.plug_in().press(A)
    assert isinstance(kiosk.scene, Table) and kiosk.scene.view.picked


def test_a_second_visitor_joins_by_touch(start_kiosk):
    driver, _kiosk = start_kiosk()
    scene = begin_by_keys(driver)
    driver.click_on("Join in", touch=True)
    assert len(driver.play_scene.mode.referee.people) == 1
    driver.click_on("Join in", touch=True)
    assert all(member.is_person for member in scene.tabletop.plates)


def test_a_stick_with_no_menu_button_pauses_with_back(start_kiosk):
    driver, kiosk = start_kiosk()
    driver.plug_in(mapped=False).press(0, 0, 0, 1)
    assert isinstance(kiosk.scene, PauseScene)


def test_the_menus_offer_only_what_a_visitor_may_have(start_kiosk):
    driver, kiosk = start_kiosk()
    scene = begin_by_keys(driver)
    scene.pause()
    offered = {widget.label for widget in kiosk.scene.menu.widgets} | {c.label for c in scene.host.result_commands()}
    assert offered == {
        *("Resume", "Join in", "Show me", "Rules", "Flip board", "Show coordinates", "日本語"),
        *("Choose a game", "Rematch", "I'm done"),
    }


def test_walking_away_counts_down_through_drift_and_jitter_and_resets_everything(start_kiosk):
    driver, kiosk = start_kiosk(idle_seconds=5, countdown_seconds=3)
    pad = driver.plug_in()
    begin_by_keys(driver)
    driver.click_on("日本語")
    kiosk.settings.coordinates = True
    give_medals(kiosk.store, {"swipe": 1})
    assert words.language() == "ja"
    driver.point((900, 500))
    driver.post(pygame.KEYDOWN, scancode=pygame.KSCAN_LEFT, mod=0)
    seen = []
    for second in range(9):
        driver.point((900 + 6 * second, 500))
        pad.tilt(0.3 * (-1) ** second, 0.2)
        driver.wait(0.9)
        seen.append("attract" if kiosk.reel.running else name_of(kiosk.scene))
    assert seen == ["VisitHost"] * 5 + ["Countdown"] * 3 + ["attract"]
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
    driver.until(lambda: kiosk.reel.running, seconds=LINK_SECONDS + 1)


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


@pytest.mark.parametrize("mapped", [True, False])
def test_a_stick_that_wobbles_neither_keeps_a_game_on_screen_nor_wakes_the_kiosk(start_kiosk, mapped):
    driver, kiosk = start_kiosk(idle_seconds=5, countdown_seconds=3)
    pad = driver.plug_in(mapped=mapped)
    begin_by_keys(driver)
    for wobble in range(20):
        pad.tilt((0.33, 0.57)[wobble % 2], 0)
        driver.wait(0.5)
        assert kiosk.reel.running or wobble < 16


def test_a_stick_that_swings_from_end_to_end_is_soon_ignored_until_a_button_is_pressed(start_kiosk, monkeypatch):
    monkeypatch.setattr("game.features.kiosk.presence.STICK_ALONE_SECONDS", 7)
    driver, kiosk = start_kiosk(idle_seconds=5, countdown_seconds=3)
    pad, seen = driver.plug_in(), ""
    pad.press(A)
    for _second in range(18):
        pad.flick(1, 0)
        driver.wait(0.95)
        seen += name_of(kiosk.scene)[0]
    assert "".join(dict.fromkeys(seen)) == "LCM" and seen.count("L") > 9 and seen.endswith("MM")
    pad.press(A)
    assert not kiosk.reel.running


def test_enter_still_works_while_alt_is_stuck(start_kiosk):
    driver, kiosk = start_kiosk()
    for _press in range(3):
        driver.key(pygame.KSCAN_RETURN, mod=pygame.KMOD_LALT)
    assert isinstance(kiosk.scene, Table) and not kiosk.window.fullscreen


def test_the_invitation_fits_the_hardware(start_kiosk):
    driver, kiosk = start_kiosk()
    wakers = {
        "Touch to play": lambda: driver.key(pygame.KSCAN_F10),
        "Press any key": lambda: driver.key(pygame.KSCAN_SPACE),
        "Click to play": lambda: driver.click((500, 500)),
    }
    for words_after, wake in [*wakers.items(), ("Touch to play", lambda: driver.click((500, 500), touch=True))]:
        wake()
        kiosk.attract()
        assert driver.shows(words_after)
    driver.key(pygame.KSCAN_SPACE)
    kiosk.attract()
    assert driver.shows("Touch to play")
    driver.plug_in()
    assert driver.shows("Press any button")


def choose(driver, *labels, touch=False):
    driver.click((900, 500), touch)
    for label in labels:
        driver.click_on(label, touch)
    return driver.app.scene


@pytest.mark.parametrize(("label", "level", "guided"), [("Easy", 1, True), ("Normal", 3, True), ("Hard", 4, False)])
def test_a_visitor_picks_how_hard_it_is(start_kiosk, label, level, guided):
    driver, _kiosk = start_kiosk(level=3)
    scene = choose(driver, "Swipe", label)
    driver.wait(0.2)
    assert (scene.tabletop.plates[1].level, advice_in(scene.view.marks) is not None) == (level, guided)


def test_the_guide_shows_three_moves_and_then_only_helps_one_who_is_stuck(start_kiosk, monkeypatch):
    monkeypatch.setattr("game.features.kiosk.guide.STUCK_SECONDS", 2)
    driver, kiosk = start_kiosk()
    kiosk.instant = True
    scene = choose(driver, "Void", "Easy")
    for _turn in range(3):
        driver.until(lambda: advice_in(scene.mode.marks) is not None, seconds=1)
        driver.click_move(advice_in(scene.mode.marks))
    driver.wait(1)
    assert advice_in(scene.mode.marks) is None and driver.shows("Now you choose!")
    driver.until(lambda: advice_in(scene.mode.marks) is not None, seconds=2)
    scene.host.rematch()
    driver.wait(2.5)
    assert advice_in(kiosk.scene.mode.marks) is None


def test_three_take_turns_at_the_touch_screen_and_the_first_move_goes_round(start_kiosk):
    driver, kiosk = start_kiosk()
    scene = choose(driver, "Avoid", "2–4 players", "3 players", touch=True)
    for seat in range(3):
        assert (scene.match.seat, scene.mode.referee.on_turn.number) == (seat, seat + 1)
        driver.click_move(scene.match.legal[0])
    scene.host.rematch()
    assert [person.number for person in kiosk.scene.mode.referee.seating] == [2, 3, 1]


def test_four_pads_join_and_one_may_come_late(start_kiosk):
    driver, kiosk = start_kiosk(games=("void",))
    pads = [driver.plug_in() for _pad in range(4)]
    pads[0].press(A, A)
    driver.choose_with(pads[0], "2–4 players")
    for pad in pads[1:3]:
        pad.press(A, A)
    assert kiosk.scene.menu.focus.label == "3 players"
    driver.choose_with(pads[0], "4 players")
    pads[3].press(A)
    assert list(map(kiosk.party.pad_of, kiosk.scene.mode.referee.seating)) == kiosk.devices.pads
    for turn, pad in enumerate(pads, 1):
        driver.pad_move(pad, kiosk.scene.match.legal[0])
        assert kiosk.scene.match.turns == turn


def test_when_the_first_pad_is_pulled_out_the_next_can_start_the_game(start_kiosk):
    driver, kiosk = start_kiosk(games=("void",))
    first, second = driver.plug_in(), driver.plug_in()
    first.press(A, A)
    driver.choose_with(first, "2–4 players")
    first.unplug()
    second.press(A, A)
    assert isinstance(kiosk.scene, Table)


@pytest.mark.parametrize(("then", "lasts"), [("plays on", 12), ("wins", RESULT_SECONDS), ("leaves", 0), ("rematch", 0)])
def test_at_the_cap_only_the_game_in_play_gets_a_grace(start_kiosk, then, lasts):
    driver, kiosk = start_kiosk(visit_minutes=1, grace_seconds=12, idle_seconds=600, games=("avoid",))
    scene = begin_by_keys(driver)
    driver.click_move(scene.match.legal[0])
    for watcher in kiosk.watchers:
        watcher.update(59)
    driver.until(lambda: driver.shows("Time is up, but"), seconds=2)
    assert driver.shows("Extra time: 12 s")
    {"wins": lambda: driver.resign(1), "leaves": scene.host.close, "rematch": scene.host.rematch}.get(then, str)()
    driver.wait(max(0, lasts - 0.2))
    assert not isinstance(kiosk.scene, Farewell)
    driver.wait(0.4)
    assert driver.shows("Thank you for playing!")


def test_the_last_screen_has_the_links_code_and_waits_for_a_phone(start_kiosk):
    driver, kiosk = start_kiosk(link="https://example.com/かいらい")
    choose(driver, "Swipe", "Back", "I'm done")
    driver.key(pygame.KSCAN_SPACE)
    driver.wait(DEAF_SECONDS + 1)
    assert driver.shows("https://example.com/かいらい") and not driver.shows("Time is up")
    driver.key(pygame.KSCAN_SPACE)
    assert kiosk.reel.running


def test_every_module_of_the_code_is_whole_pixels_of_black_or_white(driver):
    canvas = Canvas(pygame.Surface((480, 270)))
    draw_qr_code(canvas, "https://example.com/あ", pygame.FRect(100, 100, 500, 500))
    modules = list(map(list, segno.make_qr("https://example.com/%E3%81%82", error="m").matrix_iter()))
    side = 3 * len(modules)
    corner = round(87.5 - side / 2)
    drawn = [[canvas.surface.get_at((corner + x, corner + y)).g for x in range(side)] for y in range(side)]
    assert drawn == [[0 if modules[y // 3][x // 3] else 255 for x in range(side)] for y in range(side)]


def fail(*arguments):
    raise RuntimeError("a bug")


@pytest.mark.parametrize("method", ["handle", "update", "draw"])
def test_an_error_in_a_scene_is_logged_and_returns_to_attract(start_kiosk, caplog, monkeypatch, method):
    driver, kiosk = start_kiosk()
    begin_by_keys(driver)
    monkeypatch.setattr(Table, method, fail)
    monkeypatch.setattr(Table, "leave", fail)
    driver.point((500, 500))
    kiosk.draw()
    assert kiosk.reel.running and driver.shows("Press any key")
    assert "a bug" in caplog.text
    caplog.clear()


def test_errors_that_attract_mode_does_not_cure_end_the_process(start_kiosk, caplog, monkeypatch):
    driver, kiosk = start_kiosk()
    monkeypatch.setattr(type(kiosk.scene), "update", fail)
    driver.step(MOST_ERRORS - 1)
    with pytest.raises(RuntimeError):
        driver.step()
    caplog.clear()


def test_a_visit_counts_its_games_once_each_and_not_the_wait_after_it(start_kiosk):
    driver, kiosk = start_kiosk(games=("avoid",), idle_seconds=5, countdown_seconds=3)
    scene = begin_by_keys(driver)
    driver.click_move(scene.match.legal[0])
    driver.resign(1)
    driver.key(pygame.KSCAN_Z)
    assert not scene.match.outcome
    driver.resign(0)
    scene.host.rematch()
    kiosk.scene.host.rematch()
    driver.wait(3)
    driver.click_move(kiosk.scene.match.legal[0])
    driver.until(lambda: kiosk.reel.running)
    summary = LiveReport(kiosk.counter).so_far.summary()
    assert (summary.visits, summary.total[:4]) == (1, (2, 1, 1, 1)) and summary.median_seconds in (3, 4)


@pytest.mark.parametrize(("quiet", "goodbye"), [(5, True), (20, False)])
def test_whoever_comes_after_a_silence_has_the_whole_cap(start_kiosk, quiet, goodbye):
    driver, kiosk = start_kiosk(visit_minutes=1, idle_seconds=600)
    driver.key(pygame.KSCAN_RETURN)
    for _press in range(40 // quiet):
        driver.wait(quiet)
        driver.key(pygame.KSCAN_RIGHT)
    driver.wait(22)
    assert isinstance(kiosk.scene, Farewell) == goodbye


def test_a_card_names_no_length_that_the_cap_would_cut_short(start_kiosk):
    driver, _kiosk = start_kiosk(visit_minutes=8, games=("kairai", "avoid"))
    driver.key(pygame.KSCAN_RETURN)
    assert driver.shows("5 min") and not driver.shows("20 min")


def test_the_kiosk_borrows_what_suits_the_eyes(start_kiosk):
    _driver, kiosk = start_kiosk(Settings(text_size="large", high_contrast=True, reduced_motion=True))
    settings = kiosk.settings
    assert (settings.text_size, settings.high_contrast, settings.reduced_motion) == ("large", True, True)
