"""What must hold on every screen, in every shape of window. Each check yields a sentence for each fault."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect, Surface

from game.features.review.host import ReviewHost
from game.shell import layout
from game.shell.canvas import Canvas, Writing
from game.shell.scene import Scene
from game.table.look_back import LookBackHost
from game.table.scene import Table
from game.ui.widgets.controls import Widget
from tests.drivers.driver import Driver, dpad_steps, menus_of, shown_by


class Shape(NamedTuple):
    size: tuple[int, int]
    text_size: str = "normal"

    def start(self, language: str = "en") -> Driver:
        return self.give_to(Driver.start(self.size, language=language))

    def give_to(self, driver: Driver) -> Driver:
        driver.app.window.resize(self.size)
        driver.app.settings.text_size = self.text_size
        driver.app.read_input()
        return driver


SHAPES = {
    "wide": Shape((1920, 1080)),
    "deck": Shape((1280, 800)),
    "squarish": Shape((1024, 768)),
    "tall": Shape((1080, 1920)),
    "ultra": Shape((2560, 1080)),
    "half": Shape((683, 740)),
    "huge": Shape((1920, 1080), "huge"),
}
TIGHTEST = {"square": Shape((720, 720)), "narrow": Shape((720, 1280), "huge")}
"""With `huge`, the least room that each arrangement can have."""

LEAST_CONTRAST = 4.5
_LEAST_TEXT, _LEAST_TEXT_PIXELS, _LEAST_TARGET_PIXELS = 26, 14, 44
_LINEAR = np.array([c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in np.arange(256) / 255])
_GRID_SHARE, _SQUARISH_GRID_SHARE = 0.75, 0.65
_CRAMPED_GRID_SHARE = 0.6
"""In the tightest shapes the board gives way, so that the text need not."""


def _overlap(first: FRect, second: FRect) -> bool:
    return bool(layout.inset(first, 1).colliderect(layout.inset(second, 1)))


def text_faults(canvas: Canvas) -> Iterator[str]:
    least = max(_LEAST_TEXT_PIXELS, _LEAST_TEXT * min(canvas.size) // 1080)
    for writing in canvas.written:
        if writing.cut:
            yield f"{writing.text!r} is cut short"
        if writing.pixels < least:
            yield f"{writing.text!r} is {writing.pixels} pixels high, not {least}"
        if not canvas.stage.safe.inflate(8, 8).contains(writing.rect):
            yield f"{writing.text!r} leaves the safe area"
    for first, second in combinations(canvas.written, 2):
        if _overlap(first.rect, second.rect):
            yield f"{first.text!r} overlaps {second.text!r}"


def _luminance(colours: np.ndarray) -> np.ndarray:
    """WCAG's, plus its 0.05, so that a contrast is the ratio of two."""
    return np.asarray(_LINEAR[colours] @ (0.2126, 0.7152, 0.0722) + 0.05)


def _quantile(values: np.ndarray, share: float) -> float:
    rank = int(share * (values.size - 1))
    return float(np.partition(values, rank)[rank])


def contrast_of(writing: Writing, screen: Surface) -> float:
    """On the screen itself: the letters against the worst tenth of what lies between them, or their outline."""
    image, corner = writing.picture
    letters = image.get_bounding_rect()
    seen = letters.move(corner).clip(screen.get_rect())
    if not seen:
        return LEAST_CONTRAST  # Another check's fault.
    opacity = pygame.surfarray.array_alpha(image.subsurface(seen.move(-corner[0], -corner[1])))
    light = _luminance(pygame.surfarray.array3d(screen.subsurface(seen)))
    ink, behind = light[opacity >= 0.97 * opacity.max()], light[opacity == 0]
    darkest, middle, lightest = (_quantile(ink, share) for share in (0.02, 0.5, 0.98))
    against = _quantile(np.maximum(behind / middle, middle / behind), 0.1) if behind.size else LEAST_CONTRAST
    return float(max(against, lightest / darkest))


def contrast_faults(canvas: Canvas) -> Iterator[str]:
    screen = canvas.surface
    for writing in canvas.written:
        if (contrast := contrast_of(writing, screen)) < LEAST_CONTRAST:
            yield f"{writing.text!r} has a contrast of {contrast:.1f}"


def target_faults(canvas: Canvas, targets: list[tuple[str, FRect]]) -> Iterator[str]:
    for name, rect in targets:
        if min(canvas.size) >= 768 and (pixels := min(rect.size) * canvas.scale) < _LEAST_TARGET_PIXELS:
            yield f"{name} is a target of {pixels:.0f} pixels"
        if not canvas.stage.whole.inflate(1, 1).contains(rect):
            yield f"{name} leaves the window"
    for (first, first_rect), (second, second_rect) in combinations(targets, 2):
        if _overlap(first_rect, second_rect):
            yield f"{first} lies over {second}"


def covering_faults(covers: list[tuple[str, FRect]], targets: list[tuple[str, FRect]]) -> Iterator[str]:
    for cover, cover_rect in covers:
        yield from (f"{cover} lies over {name}" for name, rect in targets if _overlap(cover_rect, rect))


def grid_faults(canvas: Canvas, field: FRect) -> Iterator[str]:
    share = max(field.size) * canvas.scale / min(canvas.size)
    least = canvas.stage.pick(_GRID_SHARE, _SQUARISH_GRID_SHARE, _GRID_SHARE)
    cramped = canvas.stage in [layout.stage_for(*shape) for shape in TIGHTEST.values()]
    if share < (_CRAMPED_GRID_SHARE if cramped else least) - 1e-4:
        yield f"the grid takes {share:.1%} of the shorter side"


def focus_faults(widgets: list[Widget]) -> Iterator[str]:
    """From the first widget to every other, and from each of those back."""
    links = {widget: dpad_steps(widgets, widget).values() for widget in widgets}
    onward, back = set(widgets[:1]), set(widgets[:1])
    while more := {found for widget in onward for found in links[widget]} - onward:
        onward |= more
    while more := {widget for widget in widgets if widget not in back and back.intersection(links[widget])}:
        back |= more
    if missed := [widget.label for widget in widgets if widget not in onward & back]:
        yield f"the D-pad cannot reach, or cannot leave, {missed}"


def _targets(scene: Scene) -> list[tuple[str, FRect]]:
    targets = [(f"the control {widget.label!r}", widget.rect) for menu in menus_of(scene) for widget in menu.widgets]
    host = shown_by(scene)
    if isinstance(host, LookBackHost) or (isinstance(host, ReviewHost) and host.desk and host.desk.moves):
        targets += [("a move in the list", cell) for cell in host.moves.cells().values()]
    if isinstance(scene, Table):
        targets += [
            ("the grid", scene.view.frame.field),
            *(("a tray", rect) for rect in scene.view.held_rects().values()),
        ]
    return targets


def _drawn(driver: Driver) -> Canvas:
    driver.app.draw()
    driver.app.skip_transition()
    driver.app.draw()
    return driver.app.window.canvas


def _prompt_faults(driver: Driver) -> Iterator[str]:
    """The prompts are what is written for a keyboard, whose keys have the longest names, and not for a mouse."""
    devices, scene, written = driver.app.devices, driver.app.scene, []
    last = devices.last
    for device in (devices.mouse, devices.keyboard):
        devices.last = device
        driver.app.draw()
        written.append(list(driver.app.window.canvas.written))
    yield from text_faults(driver.app.window.canvas)
    # A tool may wear its own key.
    worn = {devices.label(widget.shortcut) for menu in menus_of(scene) for widget in menu.widgets if widget.shortcut}
    devices.last = last
    plain = [writing[:2] for writing in written[0]]
    prompts = [(f"the prompt {w.text!r}", w.rect) for w in written[1] if w[:2] not in plain and w.text not in worn]
    yield from covering_faults(prompts, _targets(scene))


def faults_on_screen(driver: Driver) -> list[str]:
    canvas, scene = _drawn(driver), driver.app.scene
    targets = _targets(scene)
    faults = [
        *text_faults(canvas),
        *contrast_faults(canvas),
        *target_faults(canvas, targets),
        *covering_faults([("a notice", scene.notice_area(canvas.stage))], targets),
        *_prompt_faults(driver),
    ]
    if isinstance(scene, Table):
        faults += grid_faults(canvas, scene.view.frame.field)
        faults += target_faults(canvas, [("a square", scene.view.frame.square_rect(0))])
    for menu in menus_of(scene):
        faults += [] if menu.pointer_only else focus_faults(menu.widgets)
    return list(dict.fromkeys(faults))
