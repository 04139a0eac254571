"""Rebinding keys and buttons, and setting up a stick that SDL has no mapping for."""

import math

from pygame import FRect

from game.scenes.base import MenuScene, Rows
from game.shell import theme
from game.shell.app import App
from game.shell.bindings import BINDABLE, rebind
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device, Intent, Style
from game.shell.scene import Watcher
from game.widgets.controls import Button
from game.widgets.panels import centred, draw_heading, draw_paper, row
from game.widgets.prompts import draw_key, key_width
from game.words import _, later

_SKIP_AFTER = 5.0
_ACTIONS = {
    Action.UP: later("Up"),
    Action.DOWN: later("Down"),
    Action.LEFT: later("Left"),
    Action.RIGHT: later("Right"),
    Action.CONFIRM: later("Choose"),
    Action.BACK: later("Back"),
    Action.MENU: later("Menu"),
    Action.PREVIOUS: later("Previous choice"),
    Action.NEXT: later("Next choice"),
    Action.UNDO: later("Undo"),
    Action.REDO: later("Redo"),
    Action.HINT: later("Hint"),
    Action.EXTRA: later("Flip or danger"),
    Action.RULES: later("Rules"),
}


class ControlsScene(MenuScene):
    def __init__(self, app: App, device: Device) -> None:
        super().__init__(app)
        self._device = device if device.is_pad else app.devices.keyboard

    def build(self) -> Rows:
        rows = []
        for line in range(len(BINDABLE) // 2):
            rects = row((theme.STAGE.centerx, 262 + 88 * line), 620, 70, 40, 2)
            rows.append(
                [
                    self._button(action, rect)
                    for action, rect in zip(BINDABLE[line :: len(BINDABLE) // 2], rects, strict=True)
                ]
            )
        every, reset, other = row((theme.STAGE.centerx, 904), 410, 76, 25, 3)
        devices = [self.app.devices.keyboard, *self.app.devices.pads]
        last_row = [
            Button(
                every,
                _("Set each in turn"),
                lambda: self.app.push(ListenScene(self.app, self._device, list(BINDABLE))),
                "play",
            ),
            Button(reset, _("Reset"), self._reset, "undo"),
            Button(other, _("Next device"), lambda: self._next_of(devices), "pad", enabled=len(devices) > 1),
        ]
        return [*rows, last_row, [self.back_button()]]

    def _button(self, action: Action, rect: FRect) -> Button:
        return Button(rect, _(_ACTIONS[action]), lambda: self.app.push(ListenScene(self.app, self._device, [action])))

    def _next_of(self, devices: list[Device]) -> None:
        self._device = devices[(devices.index(self._device) + 1) % len(devices) if self._device in devices else 0]

    def _reset(self) -> None:
        self.app.settings.bindings.pop(self._device.model, None)
        self.app.store.save_settings()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_heading(canvas, _("Keys and buttons"))
        canvas.text(self._device.name or _("Keyboard"), (theme.STAGE.centerx, 180), theme.BODY, theme.PAPER)
        for line, buttons in enumerate(self.menu.rows[: len(BINDABLE) // 2]):
            for action, button in zip(BINDABLE[line :: len(BINDABLE) // 2], buttons, strict=True):
                if label := self.app.devices.label(action, self._device):
                    draw_key(
                        canvas,
                        label,
                        self._device.style,
                        (button.rect.right - 20 - key_width(label) / 2, button.rect.centery),
                    )


class ListenScene(MenuScene):
    """Asks for each action's control in turn. Waiting skips one, since no button can be spared to say so."""

    overlay = True
    _PANEL = centred(theme.STAGE.center, 1000, 420)

    def __init__(self, app: App, device: Device, actions: list[Action]) -> None:
        super().__init__(app)
        self._device = device
        self._actions = actions
        self._taken: set[str] = set()

    def handle(self, intent: Intent) -> None:
        if intent.device is self._device and intent.action is Action.CONTROL:
            self.app.devices.swallow()
            if intent.text not in self._taken:
                self._taken.add(intent.text)
                rebind(self._device, self.app.settings, self._actions[0], intent.text)
                self.app.store.save_settings()
                self.app.audio.play("confirm")
                self._next()
        elif intent.action in (Action.BACK, Action.RELEASE, Action.PAD_LOST):
            self.back()

    def _next(self) -> None:
        self.clock = 0
        if len(self._actions) == 1:
            self.back()
        else:
            self._actions.pop(0)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.clock > _SKIP_AFTER:
            self._next()

    def prompts(self) -> list[tuple[Action, str]]:
        return []

    def draw_content(self, canvas: Canvas) -> None:
        x, top = self._PANEL.centerx, self._PANEL.top
        draw_paper(canvas, self._PANEL)
        canvas.text(self._device.name or _("Keyboard"), (x, top + 60), theme.SMALL, theme.FADED_INK, width=900)
        canvas.text(_("Press the key or button for"), (x, top + 130), theme.LARGE, width=900)
        canvas.text(_(_ACTIONS[self._actions[0]]), (x, top + 226), 72, theme.WINE, width=900)
        waiting = _("Or wait {seconds} s to leave it as it is.").format(seconds=math.ceil(_SKIP_AFTER - self.clock))
        canvas.text(waiting, (x, top + 340), theme.BODY, theme.FADED_INK, width=900)


class NewStickWatcher(Watcher):
    """Offers the set-up the first time that a button is pressed on a stick which SDL does not know."""

    def __init__(self, app: App) -> None:
        self._app = app

    def intercept(self, intent: Intent) -> bool:
        device, app = intent.device, self._app
        unknown = device.style is Style.UNMAPPED and device.model not in app.settings.bindings
        if not (unknown and intent.action is Action.CONTROL and intent.text.startswith("button")):
            return False
        if isinstance(app.scene, ListenScene):
            return False
        app.settings.bindings[device.model] = {}
        app.devices.swallow()
        app.push(ListenScene(app, device, list(BINDABLE)))
        return True
