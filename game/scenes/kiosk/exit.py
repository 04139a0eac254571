"""The operator's way out: a long hold, and then the PIN if there is one."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.scenes.base import MenuScene, Rows
from game.shell import theme
from game.shell.app import App
from game.shell.bindings import bindings_of
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device, Intent
from game.shell.scene import Watcher
from game.widgets.controls import Button
from game.widgets.panels import centred, draw_paper, draw_plaque, row
from game.words import _

HOLD_SECONDS = 5.0
PIN_TRIES = 3
_SHOWN_AFTER = 2.0
_KEY = f"key:{pygame.KSCAN_F10}"
_CHORD = (Action.PREVIOUS, Action.NEXT, Action.MENU)
_CORNER = 120
_DIGIT_KEYS = {
    f"key:{first + place}": digit
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for place, digit in enumerate("1234567890")
}
_PANEL = centred(theme.STAGE.center, 680, 820)


class ExitWatcher(Watcher):
    """The key or the chord must be all that is held, so that a child leaning on everything does not find it."""

    def __init__(self, app: App, by_corner: bool, held: Callable[[], None]) -> None:
        """`by_corner` lets a pointer hold the window's top left corner, which is too easily found without a PIN."""
        self._app = app
        self._by_corner = by_corner
        self._held = held
        self._on_corner = False
        self._seconds = 0.0

    def intercept(self, intent: Intent) -> bool:
        if self._by_corner and intent.action in (Action.PRESS, Action.POINT, Action.RELEASE):
            inside = max(intent.at - self._app.window.canvas.bounds.topleft) < _CORNER
            still_down = self._on_corner and intent.action is Action.POINT
            self._on_corner = inside and (intent.action is Action.PRESS or still_down)
        return False

    def _holds_chord(self, pad: Device) -> bool:
        if len(pad.held) != len(_CHORD):
            return False
        bindings = bindings_of(pad, self._app.settings)
        return all(pad.held.intersection(bindings[action]) for action in _CHORD)

    def update(self, seconds: float) -> None:
        devices, before = self._app.devices, self._seconds
        holding = self._on_corner or devices.keyboard.held == {_KEY} or any(map(self._holds_chord, devices.pads))
        self._seconds = before + seconds if holding else 0
        if before < HOLD_SECONDS <= self._seconds:
            self._held()

    def draw(self, canvas: Canvas) -> None:
        if _SHOWN_AFTER < self._seconds < HOLD_SECONDS:
            plaque = centred(theme.STAGE.center, 860, 170)
            canvas.dim(0.6)
            canvas.written.clear()
            draw_plaque(canvas, plaque, theme.BRASS)
            advice = _("Keep holding to close the kiosk.")
            canvas.text(advice, (plaque.centerx, plaque.top + 56), 36, theme.PAPER, width=780)
            track = FRect(plaque.left + 50, plaque.bottom - 62, 760, 24)
            canvas.box(track, theme.INDIGO)
            canvas.box(FRect(track.topleft, (track.width * self._seconds / HOLD_SECONDS // 8 * 8, 24)), theme.BRASS)


class PinScene(MenuScene):
    overlay = True

    def __init__(self, app: App, pin: str, unlocked: Callable[[], None]) -> None:
        super().__init__(app)
        self._pin = pin
        self._unlocked = unlocked
        self._typed = ""
        self._mistakes = 0

    def build(self) -> Rows:
        rects = [row((_PANEL.centerx, _PANEL.top + 330 + 128 * line), 170, 104, 24, 3) for line in range(4)]
        keys = [
            [Button(rect, digit, partial(self._type, digit), size=48) for digit, rect in zip(digits, line, strict=True)]
            for digits, line in zip(("123", "456", "789"), rects, strict=False)
        ]
        cancel, zero, rub_out = rects[3]
        last = [
            Button(cancel, "", self.back, "cross", size=40),
            Button(zero, "0", partial(self._type, "0"), size=48),
            Button(rub_out, "", self._rub_out, "back", size=40),
        ]
        return [*keys, last]

    def handle(self, intent: Intent) -> None:
        if intent.action is Action.CONTROL and intent.text in _DIGIT_KEYS:
            self.app.devices.swallow()
            self._type(_DIGIT_KEYS[intent.text])
        elif intent.action is Action.BACK and self._typed:
            self._rub_out()
        else:
            super().handle(intent)

    def _rub_out(self) -> None:
        self._typed = self._typed[:-1]

    def _type(self, digit: str) -> None:
        self._typed += digit
        if self._typed == self._pin:
            self._unlocked()
        elif len(self._typed) >= len(self._pin):
            self.app.audio.play("refusal")
            self._typed, self._mistakes = "", self._mistakes + 1
            if self._mistakes >= PIN_TRIES:
                self.back()

    def draw_content(self, canvas: Canvas) -> None:
        x, top = _PANEL.midtop
        draw_paper(canvas, _PANEL)
        wrong = self._mistakes and not self._typed
        text, ink = (_("That is not the PIN."), theme.RED) if wrong else (_("Enter the operator's PIN."), theme.INK)
        canvas.text(text, (x, top + 84), theme.LARGE, ink, width=_PANEL.width - 60)
        for place, dot in enumerate(row((x, top + 188), 44, 44, 22, len(self._pin))):
            canvas.disc(dot.center, 22, theme.WINE if place < len(self._typed) else theme.WHITE, theme.INK)
