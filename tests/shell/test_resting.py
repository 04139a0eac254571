"""A window that nobody touches, or nobody can see, does next to nothing."""

import pygame
import pytest

from game.engines.catalog import GAMES
from game.features.kiosk.files.config import KioskConfig
from game.shell import pacing
from game.shell.app import STEP
from game.shell.scene import Scene
from tests.drivers.tours.kiosk import open_kiosk


class Probe(Scene):
    def __init__(self, unseen=False):
        self.unseen = unseen
        self.steps = self.frames = self.times_minimised = 0

    @property
    def goes_on_unseen(self):
        return self.unseen

    def minimised(self):
        self.times_minimised += 1

    def update(self, seconds):
        self.steps += 1

    def draw(self, canvas):
        self.frames += 1
        canvas.layer("plain", lambda canvas: canvas.surface.fill("blue"))


def flips_in(driver, seconds):
    """Turns the loop for so long, and counts the pictures that reach the screen."""
    window, flips = driver.app.window, []
    window.flip = lambda: flips.append(type(window).flip(window)) or flips[-1]
    for _ in range(round(seconds / STEP)):
        driver.step()
        driver.app.show()
    del window.flip
    return sum(flips)


def settle(driver):
    driver.app.show()
    driver.wait(8)
    flips_in(driver, 0.3)


def test_the_title_comes_to_rest_and_wakes_at_the_first_touch(driver):
    assert flips_in(driver, 0.2) > 6
    settle(driver)
    assert flips_in(driver, 5) == 0
    driver.point((3, 3))
    assert flips_in(driver, 0.5) > 15


def test_the_sleeping_toys_can_still_be_tossed_and_lifted(driver):
    heap = driver.app.scene._toys.heap
    settle(driver)
    toy = heap.toys[0]
    start = toy.centre(0)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=tuple(driver.app.window.canvas.to_pixels(start)), button=1)
    driver.point(start - (0, 400))
    driver.wait(1)
    assert toy.centre(0).y < start.y - 200
    driver.click((3, 3))
    settle(driver)
    driver.key(pygame.KSCAN_F)
    heights = [toy.centre(0).y for toy in heap.toys]
    driver.wait(0.2)
    assert max(height - toy.centre(0).y for height, toy in zip(heights, heap.toys, strict=True)) > 10


@pytest.mark.parametrize("game", [pytest.param(game, marks=[pytest.mark.slow] * (game != "kairai")) for game in GAMES])
def test_a_game_comes_to_rest_and_so_does_its_pause_menu(driver, game):
    driver.begin(game)
    settle(driver)
    assert flips_in(driver, 1) == 0
    driver.key(pygame.KSCAN_P)
    settle(driver)
    assert driver.shows("Paused")
    assert flips_in(driver, 1) == 0


def test_a_picture_at_rest_is_seldom_drawn_but_at_once_when_it_is_uncovered(driver):
    driver.app.push(probe := Probe())
    settle(driver)
    flips_in(driver, 1)
    probe.frames = 0
    flips_in(driver, 4)
    assert 3 <= probe.frames <= 4
    for _ in range(3):
        pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
        assert flips_in(driver, STEP) == 1


def test_a_move_that_comes_after_a_rest_is_drawn_from_its_start(driver):
    scene = driver.begin("swipe")
    settle(driver)
    driver.play(scene.match.legal[0])
    assert flips_in(driver, 6 * STEP) >= 5


def test_a_rule_books_moving_diagram_keeps_the_picture_awake(driver):
    driver.begin("swipe")
    driver.key(pygame.KSCAN_R)
    settle(driver)
    assert driver.app.activity.wound


def test_a_window_that_sdl_remakes_was_never_minimised(driver):
    driver.app.push(probe := Probe())
    pygame.event.post(pygame.Event(pygame.WINDOWHIDDEN))
    driver.post(pygame.WINDOWSHOWN)
    assert (probe.times_minimised, driver.app.minimised) == (0, False)


@pytest.mark.parametrize("restoring", [pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED])
def test_a_minimised_scene_is_told_once_and_neither_stepped_nor_drawn(driver, restoring):
    driver.app.push(probe := Probe())
    driver.post(pygame.WINDOWHIDDEN)
    driver.post(pygame.WINDOWMINIMIZED)
    flips_in(driver, 1)
    assert (probe.times_minimised, probe.steps, probe.frames) == (1, 0, 0)
    assert not pygame.mixer.music.get_busy()
    driver.post(restoring)
    driver.app.show()
    assert (probe.steps, probe.frames) == (1, 1)
    assert pygame.mixer.music.get_busy()


def test_the_music_is_never_paused(driver, monkeypatch):
    """pygame holds the GIL while it pauses, and so deadlocks with the mixer's callback for an effect that ends."""
    monkeypatch.delattr(pygame.mixer.music, "pause")
    monkeypatch.delattr(pygame.mixer.music, "unpause")
    driver.post(pygame.WINDOWMINIMIZED)
    assert not pygame.mixer.music.get_busy()
    driver.post(pygame.WINDOWRESTORED)
    assert pygame.mixer.music.get_busy()


def test_a_scene_may_go_on_unseen(driver):
    driver.app.push(probe := Probe(unseen=True))
    driver.post(pygame.WINDOWMINIMIZED)
    flips_in(driver, 1)
    assert (probe.times_minimised, probe.steps, probe.frames) == (0, 61, 0)


@pytest.mark.parametrize("seats", ["human,human", "cpu1,human"])
def test_neither_the_clock_nor_the_computer_moves_while_minimised(driver, seats):
    driver.app.settings.turn_clock = 10
    match = driver.begin("void", seats).match
    driver.post(pygame.WINDOWMINIMIZED)
    driver.wait(30)
    assert match.turns == 0


def test_a_minimised_kiosk_goes_on_and_its_heart_beats(driver):
    kiosk, beats = open_kiosk(driver, KioskConfig()), []
    kiosk.heartbeat = lambda: beats.append(1)
    driver.post(pygame.WINDOWMINIMIZED)
    assert flips_in(driver, 11) == 0
    assert kiosk.reel.game_on_show and len(beats) > 600


class LateClock:
    """Every sleep lasts a little too long, as real ones do."""

    now = 0.0

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds + 0.0003


def test_144_beats_take_a_second_and_a_stall_is_not_made_up_for(monkeypatch):
    monkeypatch.setattr(pacing, "time", clock := LateClock())
    metronome = pacing.Metronome()
    assert sum(metronome.wait(1 / 144) for _ in range(144)) == pytest.approx(1, abs=0.001)
    clock.now += 5
    assert metronome.wait(1 / 144) == pytest.approx(5, abs=0.001)
    assert metronome.wait(1 / 144) == pytest.approx(1 / 144)
