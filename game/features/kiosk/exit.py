"""The exhibitor's way to the menu: a long hold, and then the PIN if there is one."""

from collections.abc import Callable
from functools import partial

import pygame

from game.shell import layout, theme
from game.shell.app import App
from game.shell.bindings import bindings_of
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Action, Device, Intent
from game.shell.layout import GAP, MARGIN, TIGHT
from game.shell.scene import Watcher
from game.ui.menus import MenuScene
from game.ui.widgets.controls import Button, IconButton, Widget
from game.ui.widgets.panels import draw_paper, draw_plaque
from game.words import _

HOLD_SECONDS = 5.0
PIN_TRIES = 3
_SHOWN_AFTER = 2.0
_LEANING_SECONDS = 1.0
_MOST_STUCK = 2
EXIT_KEY = f"key:{pygame.KSCAN_F10}"
_CHORD = (Action.PREVIOUS, Action.NEXT, Action.MENU)
_CORNER = 120
_DIGIT_KEYS = {
    f"key:{first + place}": digit
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for place, digit in enumerate("1234567890")
}
_WIDEST_PLAQUE = 860
_PAD_SIZE = (560, 480)
_DOT = 44


class ExitWatcher(Watcher):
    """A child who leans on everything must not find the key or the chord, and a stuck key must not spoil them."""

    def __init__(self, app: App, has_pin: bool, held: Callable[[], None], held_on: Callable[[], None]) -> None:
        """With a PIN, a pointer may hold the window's top left corner. Without, holding twice as long is `held_on`."""
        self._app = app
        self._has_pin = has_pin
        self._held = held
        self._held_on = held_on
        self._on_corner = False
        self._seconds = self._clock = 0.0
        self._down_since: dict[Device, dict[str, float]] = {}

    def intercept(self, intent: Intent) -> bool:
        if self._has_pin and intent.action in (Action.PRESS, Action.POINT, Action.RELEASE):
            inside = max(intent.at) < _CORNER
            still_down = self._on_corner and intent.action is Action.POINT
            self._on_corner = inside and (intent.action is Action.PRESS or still_down)
        return False

    def _holds_gesture(self, device: Device) -> bool:
        """What was down before it began is taken for stuck, unless a whole handful has only just gone down."""
        down = self._down_since[device]
        wanted = [[EXIT_KEY]]
        if device.is_pad:
            wanted = [bindings_of(device, self._app.settings)[action] for action in _CHORD]
        parts = [down.keys() & controls for controls in wanted]
        if not all(parts):
            return False
        gesture = set().union(*parts)
        began = min(down[control] for control in gesture)
        whole = max(down[control] for control in gesture)
        others = [since for control, since in down.items() if control not in gesture]
        fresh = [since for since in others if since > began - _LEANING_SECONDS]
        return len(fresh) <= _MOST_STUCK and all(since < whole for since in fresh)

    def update(self, seconds: float) -> None:
        devices = self._app.devices
        before = self._seconds
        self._clock += seconds
        self._down_since = {
            device: {control: self._down_since.get(device, {}).get(control, self._clock) for control in device.held}
            for device in (devices.keyboard, *devices.pads)
            if device.held
        }
        self._seconds = before + seconds if self._on_corner or any(map(self._holds_gesture, self._down_since)) else 0
        if before < HOLD_SECONDS <= self._seconds:
            self._held()
        elif before < 2 * HOLD_SECONDS <= self._seconds and not self._has_pin:
            self._held_on()

    def draw(self, canvas: Canvas) -> None:
        holds, seconds = divmod(self._seconds, HOLD_SECONDS)
        if seconds > _SHOWN_AFTER and holds < (1 if self._has_pin else 2):
            advice = _("Keep holding to close the kiosk.") if holds else _("Keep holding for the exhibitor's menu.")
            room = layout.inset(layout.at_most(canvas.stage.safe, _WIDEST_PLAQUE), MARGIN)
            words, track = layout.rows(room, text_height(advice, theme.LARGE, room.width), GAP)
            canvas.dim(0.6)
            canvas.written.clear()
            draw_plaque(canvas, layout.inset(words.union(track), -MARGIN), theme.BRASS)
            canvas.paragraph(advice, words, theme.LARGE, theme.PAPER)
            canvas.box(track, theme.INDIGO)
            canvas.box(layout.cut_left(track, track.width * seconds / HOLD_SECONDS // 8 * 8)[0], theme.BRASS)


class PinScene(MenuScene):
    overlay = True

    def __init__(self, app: App, pin: str, unlocked: Callable[[], None]) -> None:
        super().__init__(app)
        self._pin = pin
        self._unlocked = unlocked
        self._typed = ""
        self._mistakes = 0

    def build(self) -> list[Widget]:
        room = layout.inset(self.frame.above_footer, MARGIN)
        width, height = _PAD_SIZE
        words = max(text_height(text, theme.LARGE, width) for text in self._messages())
        if self.app.stage.wide:
            head, pad = layout.columns(layout.at_most(room, height=height), width, width, gap=MARGIN)
            self._lock, self._words, self._dots = layout.rows(head, 3 * _DOT, words, _DOT)
        else:
            self._lock, self._words, self._dots, _space, pad = layout.rows(
                layout.at_most(room, width), 2 * _DOT, words, _DOT, 0, height, gap=TIGHT + 4
            )
        self._paper = layout.inset(pad.union(self._words).union(self._lock), -MARGIN)
        *keys, cancel, zero, rub_out = layout.grid(pad, 12, 3)
        return [
            *(
                Button(rect, digit, partial(self._type, digit), size=theme.TITLE)
                for digit, rect in zip("1234567890", [*keys, zero], strict=True)
            ),
            IconButton(cancel, _("Cancel"), self.back, "cross", size=theme.LARGE),
            IconButton(rub_out, _("Erase"), self._rub_out, "back", size=theme.LARGE),
        ]

    @staticmethod
    def _messages() -> tuple[str, str]:
        return _("Enter the exhibitor's PIN."), _("That is not the PIN.")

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
        wrong = bool(self._mistakes) and not self._typed
        draw_paper(canvas, self._paper)
        canvas.sprite("icons/lock", self._lock.center, self._lock.height, tint=theme.WINE)
        canvas.paragraph(
            self._messages()[1 if wrong else 0], self._words, theme.LARGE, theme.WINE if wrong else theme.INK
        )
        for place, dot in enumerate(layout.columns(self._dots, *[_DOT] * len(self._pin))):
            canvas.disc(dot.center, _DOT / 2, theme.WINE if place < len(self._typed) else theme.WHITE, theme.INK)
