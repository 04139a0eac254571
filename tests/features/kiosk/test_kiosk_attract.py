import pygame
import pytest

from game.core.marks import advice_in
from game.engines.catalog import GAMES
from game.engines.events import Did
from game.features.kiosk.idle_title import IDLE_TITLE_SECONDS
from game.features.kiosk.lobby import Lobby
from game.features.title.scene import TitleScene
from game.storage.presets import Preset
from game.table.scene import Table
from game.words.games import words_of
from tests.drivers.driver import name_of


def watch_demo(driver, kiosk):
    """Plays a demo out, and returns it with the events of the move that each caption pointed out."""
    kiosk.reel.advance()
    scene, told = kiosk.scene, {}
    while kiosk.scene is scene:
        if advice_in(scene.view.marks) is not None:
            told[scene.mode.caption] = scene.view.events_of(advice_in(scene.view.marks))
        driver.step(5)
    return scene.mode, told


def test_the_reel_shows_each_game_in_turn_with_interludes_and_the_invitation(start_kiosk):
    driver, kiosk = start_kiosk(games=("avoid", "swipe"), banner="Stand {7}")
    kiosk.tally.count("swipe")
    acts = []
    for _act in range(9):
        acts.append(kiosk.reel.game_on_show or name_of(kiosk.scene))
        assert {"Touch to play", "Stand {7}"} <= set(driver.texts())
        assert not driver.shows("ZBG")
        kiosk.reel.advance()
    assert acts == ["Marquee", "avoid", "Cast", "swipe", "Scoreboard", "avoid", "Credits", "swipe", "Marquee"]


def test_a_demo_tells_each_rule_over_a_move_that_shows_it(start_kiosk):
    demo, told = watch_demo(*start_kiosk(games=("kairai",)))
    shown = {text.split()[1]: {event.did for event in events} for text, events in told.items()}
    assert Did.PARACHUTED in shown["paratrooper"]
    assert Did.SLID in shown["piece"]
    assert len(demo.untold) <= 2


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_few_demos_tell_most_of_a_game(start_kiosk, game):
    driver, kiosk = start_kiosk(games=(game,))
    told = {text for _demo in range(3) for text in watch_demo(driver, kiosk)[1]}
    assert len(told) >= 0.6 * len(words_of(game).primer.captions)


def test_demos_begin_from_a_fair_start_and_never_repeat_even_with_the_same_dice(start_kiosk, monkeypatch):
    monkeypatch.setattr("game.storage.presets.fair_starts", lambda game, seats: [Preset(game, {"diagonals": "on"})])
    driver, kiosk = start_kiosk(games=("swipe",))
    kiosk.instant, openings = True, []
    for _demo in range(4):
        kiosk.random.seed(5)
        kiosk.reel.advance()
        match = kiosk.scene.match
        driver.until(lambda match=match: match.turns)
        assert match.game.options["diagonals"] == "on"
        openings.append(match.moves[0])
        kiosk.reel.advance()
    assert len(set(openings)) == 4


WAKERS = {
    "key": lambda driver: driver.key(pygame.KSCAN_RETURN),
    "escape": lambda driver: driver.key(pygame.KSCAN_ESCAPE),
    "fullscreen key": lambda driver: driver.key(pygame.KSCAN_F11),
    "click": lambda driver: driver.click((300, 300)),
    "right click": lambda driver: driver.right_click(),
    "touch": lambda driver: driver.click((300, 300), touch=True),
    "button": lambda driver: driver.plug_in().press(pygame.CONTROLLER_BUTTON_A),
    "unknown stick": lambda driver: driver.plug_in(mapped=False).press(0),
    "held stick": lambda driver: driver.plug_in().tilt(1, 0),
    "held D-pad": lambda driver: driver.plug_in().hold(pygame.CONTROLLER_BUTTON_DPAD_RIGHT),
}


@pytest.mark.parametrize("waker", WAKERS)
def test_any_press_wakes_it_and_does_nothing_else(start_kiosk, waker):
    driver, kiosk = start_kiosk()
    WAKERS[waker](driver)
    driver.wait(0.5)
    assert isinstance(kiosk.scene, Lobby)
    assert kiosk.scene.menu.focus.label == "Swipe"


def test_an_idle_title_drifts_into_the_demo_and_a_press_only_brings_it_back(driver):
    driver.wait(IDLE_TITLE_SECONDS - 1)
    assert isinstance(driver.app.scene, TitleScene)
    driver.until(lambda: isinstance(driver.app.scene, Table) and driver.play_scene.match.turns, seconds=15)
    driver.key(pygame.KSCAN_RETURN)
    driver.wait(1)
    assert isinstance(driver.app.scene, TitleScene)
    assert not driver.app.store.saves.game()
