"""Each layout check finds the fault that it is for, on a screen that is otherwise sound."""

import pytest
from pygame import FRect

from game.shell import theme
from game.shell.intents import Action
from game.ui.menus import MenuScene
from game.ui.widgets.controls import Button
from game.ui.widgets.prompts import draw_prompts
from tests.drivers.layout_checks import faults_on_screen, grid_faults

BUTTON = FRect(200, 300, 300, 76)


def button(rect=BUTTON, label="Go"):
    return Button(rect, label, lambda: None)


class Sample(MenuScene):
    def __init__(self, app, widgets, paint):
        super().__init__(app)
        self.build, self.draw_content = lambda: widgets, paint

    def draw_backdrop(self, canvas):
        canvas.layer("night", lambda canvas: canvas.surface.fill(theme.NIGHT))


@pytest.fixture
def faults_of(start_driver):
    driver = start_driver(size=(1024, 768))

    def faults(*widgets, paint=lambda canvas, devices: None):
        driver.app.push(Sample(driver.app, widgets, lambda canvas: paint(canvas, driver.app.devices)))
        return faults_on_screen(driver)

    return faults


def writing(*texts, at=(700, 500), size=theme.BODY, colour=theme.PAPER, **options):
    return lambda canvas, devices: [canvas.text(text, at, size, colour, **options) for text in texts]


def on_half_paper(**options):
    def paint(canvas, devices):
        canvas.box(FRect(700, 400, 300, 200), theme.PAPER)
        writing("Half on paper", **options)(canvas, devices)

    return paint


def hidden(canvas, devices):
    writing("Hidden")(canvas, devices)
    canvas.box(FRect(500, 400, 400, 200), theme.INDIGO)


def prompting(canvas, devices):
    draw_prompts(canvas, devices, [(Action.HINT, "Hint")], FRect(200, 300, 300, 30))


def test_text_faults_are_found(faults_of):
    assert faults_of(button(), paint=writing("Sound")) == []
    assert faults_of(paint=writing("A very long name indeed", width=90, own=True)) == []
    assert "'Far too long for its room' is cut short" in faults_of(paint=writing("Far too long for its room", width=90))
    assert faults_of(paint=writing("Tiny", size=24)) == ["'Tiny' is 17 pixels high, not 18"]
    assert faults_of(paint=writing("Edge", at=(40, 500))) == ["'Edge' leaves the safe area"]

    def painted_once(canvas, devices):
        canvas.layer("words", lambda canvas: writing("Tiny", size=24)(canvas, devices))

    assert faults_of(paint=painted_once) == ["'Tiny' is 17 pixels high, not 18"]
    assert "'One' overlaps 'Two'" in faults_of(paint=writing("One", "Two"))


def test_contrast_is_measured_on_the_screen(faults_of):
    assert faults_of(paint=writing("Grey", colour="#838383")) == []
    assert faults_of(paint=writing("Grey", colour="#777777")) == ["'Grey' has a contrast of 4.1"]
    assert faults_of(paint=on_half_paper(outline=theme.INK)) == []
    for paint in (on_half_paper(), writing("Faded", alpha=0.3), hidden):
        (fault,) = faults_of(paint=paint)
        assert "has a contrast" in fault


def test_faults_of_controls_are_found(faults_of):
    assert faults_of(button(FRect(200, 300, 300, 60))) == ["the control 'Go' is a target of 43 pixels"]
    assert "the control 'Go' leaves the window" in faults_of(button(FRect(-20, 300, 300, 76)))
    assert "the control 'Go' lies over the control 'On'" in faults_of(button(), button(BUTTON.move(250, 0), "On"))
    assert "a notice lies over the control 'Go'" in faults_of(button(FRect(100, 950, 200, 76)))
    assert "the prompt 'Hint' lies over the control 'Go'" in faults_of(button(), paint=prompting)


def test_a_control_out_of_the_dpads_reach_is_found(faults_of):
    around = [button(BUTTON.move(320 * x + 200, 100 * y)) for x, y in ((0, 0), (-1, 0), (1, 0), (0, -1), (0, 1))]
    faults = faults_of(*around, button(around[0].rect, "Twin"))
    assert "the D-pad cannot reach, or cannot leave, ['Twin']" in faults


@pytest.mark.parametrize(("size", "enough"), [((960, 540), 810), ((540, 960), 810), ((720, 540), 702)])
def test_a_small_grid_is_found(start_driver, size, enough):
    canvas = start_driver(size=size).app.window.canvas
    assert not list(grid_faults(canvas, FRect(0, 0, 100, enough)))
    assert list(grid_faults(canvas, FRect(0, 0, enough - 2, enough - 2)))
