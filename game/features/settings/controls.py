"""Rebinding keys and buttons, and setting up a stick that SDL has no mapping for."""

import math
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.shell import layout, theme
from game.shell.app import App
from game.shell.bindings import BINDABLE, rebind
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Action, Device, Intent, Style
from game.shell.layout import CONTROL, GAP, MARGIN, TIGHT, TOUCH
from game.shell.scene import Watcher
from game.shell.text import LEADING
from game.ui.menus import Command, MenuScene, buttons_height, buttons_in
from game.ui.widgets.controls import LABEL_LEADING, Button, Widget, draw_face
from game.ui.widgets.panels import draw_paper
from game.ui.widgets.prompts import draw_key, key_width
from game.words import _, later

_SKIP_AFTER = 5.0
_WIDEST = 1400
_PANEL_WIDTH = 1000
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


def _name_of(device: Device) -> str:
    return device.name or _("Keyboard")


@dataclass(eq=False, kw_only=True)
class _Binding(Button):
    key: str
    style: Style

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused)
        key, label = layout.cut_right(layout.inset(self.rect, GAP - 6, 0), key_width(self.key), TIGHT)
        canvas.paragraph(self.label, label, theme.MEDIUM, align="left", leading=LABEL_LEADING)
        if self.key:
            draw_key(canvas, self.key, self.style, key.center)


class ControlsScene(MenuScene):
    def __init__(self, app: App, device: Device) -> None:
        super().__init__(app)
        self._device = device if device.is_pad else app.devices.keyboard

    def heading(self) -> str:
        return _("Keys and buttons")

    def build(self) -> list[Widget]:
        devices = [self.app.devices.keyboard, *self.app.devices.pads]
        body = layout.at_most(self.frame.body, _WIDEST)
        commands = [
            Command(_("Set each in turn"), "play", partial(self._listen, *BINDABLE)),
            Command(_("Reset"), "undo", self._reset),
            Command(_("Next device"), "pad", partial(self._next_of, devices), enabled=len(devices) > 1),
        ]
        self._device_name, body = layout.cut_top(body, theme.BODY * LEADING, TIGHT)
        foot, area = layout.cut_bottom(body, buttons_height(commands, body.width))
        across = math.ceil(len(BINDABLE) / layout.how_many(area.height, TOUCH, TIGHT))
        cells = layout.columns_first(area, len(BINDABLE), across, TIGHT, (area.width, CONTROL + TIGHT))
        bindings = [self._binding(action, cell) for action, cell in zip(BINDABLE, cells, strict=True)]
        return [*bindings, *buttons_in(commands, foot, body.width), *self.header_buttons()]

    def _binding(self, action: Action, rect: FRect) -> _Binding:
        key = self.app.devices.label(action, self._device)
        return _Binding(rect, _(_ACTIONS[action]), partial(self._listen, action), key=key, style=self._device.style)

    def _listen(self, *actions: Action) -> None:
        self.app.push(ListenScene(self.app, self._device, list(actions)))

    def _next_of(self, devices: list[Device]) -> None:
        self._device = devices[(devices.index(self._device) + 1) % len(devices) if self._device in devices else 0]
        self.rebuild()

    def _reset(self) -> None:
        self.app.settings.bindings.pop(self._device.model, None)
        self.app.store.save_settings()
        self.rebuild()

    def draw_content(self, canvas: Canvas) -> None:
        room = self._device_name
        name = _name_of(self._device)
        canvas.text(name, room.center, theme.BODY, theme.PAPER, width=room.width, outline=theme.NIGHT, own=True)


class ListenScene(MenuScene):
    """Asks for each action's control in turn. Waiting skips one, since no button can be spared to say so."""

    overlay = True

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
        room = layout.inset(layout.at_most(self.frame.above_footer, _PANEL_WIDTH), MARGIN)
        waiting = _("Or wait {seconds} s to leave it as it is.").format(seconds=math.ceil(_SKIP_AFTER - self.clock))
        lines = [
            (_("Press the key or button for"), theme.LARGE, theme.INK),
            (_(_ACTIONS[self._actions[0]]), theme.HEADING, theme.WINE),
            (waiting, theme.BODY, theme.FADED_INK),
        ]
        heights = [text_height(text, size, room.width) for text, size, _colour in lines]
        name, *rooms = layout.rows(room, theme.SMALL * LEADING, *heights)
        draw_paper(canvas, layout.inset(name.unionall(rooms), -MARGIN))
        canvas.text(_name_of(self._device), name.center, theme.SMALL, theme.FADED_INK, width=name.width, own=True)
        for (text, size, colour), rect in zip(lines, rooms, strict=True):
            canvas.paragraph(text, rect, size, colour)


class NewStickWatcher(Watcher):
    """Offers the set-up the first time that a button is pressed on a stick which SDL does not know."""

    def __init__(self, app: App) -> None:
        self._app = app

    def intercept(self, intent: Intent) -> bool:
        device = intent.device
        app = self._app
        unknown = device.style is Style.UNMAPPED and device.model not in app.settings.bindings
        if not (unknown and intent.action is Action.CONTROL and intent.text.startswith("button")):
            return False
        if isinstance(app.scene, ListenScene):
            return False
        app.settings.bindings[device.model] = {}
        app.devices.swallow()
        app.push(ListenScene(app, device, list(BINDABLE)))
        return True
