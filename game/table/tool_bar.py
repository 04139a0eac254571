"""The tools beside a board. A pointer clicks them; keys and pads use the button shown on each."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Device, Intent, Style
from game.shell.layout import TOUCH
from game.shell.text import text_width
from game.ui.menus import Command
from game.ui.widgets.controls import DISABLED_INK, Button, draw_face
from game.ui.widgets.menu import Menu
from game.ui.widgets.prompts import draw_key, key_width

_ICON = 36
_FACE = 72
_SHELF = 12
_LEAST_SPARE, _MOST_SPARE = 6, 76


@dataclass(eq=False)
class _Tool(Button):
    """A face with its name beneath. `shows` is what there is room for, of `icon`, `key` and `name`."""

    key: str = ""
    style: Style = Style.MOUSE
    shows: tuple[str, ...] = ()

    def _face_parts(self) -> dict[str, float]:
        parts = {"icon": _ICON} if "icon" in self.shows or not self.key else {}
        return parts | ({"key": key_width(self.key)} if self.key and {"key", "name"} <= set(self.shows) else {})

    @property
    def face_width(self) -> float:
        parts = self._face_parts()
        return max(_FACE if "name" in self.shows else TOUCH + 4, sum(parts.values()) + 4 * len(parts) + 10)

    @property
    def width(self) -> float:
        if "name" in self.shows:
            return max(self.face_width, text_width(self.label, theme.SMALL))
        return max(self.face_width, key_width(self.key) if "key" in self.shows else 0)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        face, beneath = layout.cut_top(self.rect, 60, 8)
        if "name" not in self.shows and not self.key:
            face = layout.at_most(self.rect, height=TOUCH)
        face = layout.at_most(face, self.face_width)
        parts = self._face_parts()
        draw_face(canvas, face, focused and self.enabled, self.primary, self.enabled)
        for part, rect in zip(parts, layout.columns(face, *parts.values(), gap=4), strict=True):
            if part == "icon":
                canvas.sprite(
                    f"icons/{self.icon}", rect.center, _ICON, tint=theme.INK if self.enabled else DISABLED_INK
                )
            else:
                draw_key(canvas, self.key, self.style, rect.center)
        if "name" in self.shows:
            ink = theme.PAPER if self.enabled else DISABLED_INK
            canvas.text(self.label, beneath.center, theme.SMALL, ink, outline=theme.NIGHT)
        elif self.key:
            draw_key(canvas, self.key, self.style, beneath.move(0, -4).center)


def _spread(tools: Sequence[_Tool], area: FRect) -> None:
    """Each gets the width that it needs, and an equal share of what is left."""
    if area.height > area.width:
        rects = layout.rows(layout.at_most(area, area.width - _SHELF), *[96] * len(tools), gap=layout.MARGIN)
    else:
        spare = min(_MOST_SPARE, (area.width - _SHELF - sum(tool.width for tool in tools)) / len(tools))
        rects = layout.columns(area, *(tool.width + spare for tool in tools), gap=0)
    for tool, rect in zip(tools, rects, strict=True):
        tool.rect = rect


def _try(groups: Sequence[tuple[Sequence[_Tool], FRect]], shows: tuple[str, ...], spread: bool) -> bool:
    """Whether the tools have room to show these parts, where they stand or once they are spread afresh."""
    for tools, area in groups:
        for tool in tools:
            tool.shows = shows
        if spread:
            _spread(tools, area)
    return all(tool.width + _LEAST_SPARE <= tool.rect.width for tools, _area in groups for tool in tools)


def _arrange(groups: Sequence[tuple[Sequence[_Tool], FRect]], with_keys: bool) -> None:
    """They stand where they would for a pointer, unless their keys cannot be shown there at all."""
    if not _try(groups, ("icon", "name"), spread=True):
        _try(groups, ("icon",), spread=True)
    choices = (("icon", "key", "name"), ("key", "name"), ("icon", "key"))
    if with_keys and not any(_try(groups, shows, spread=False) for shows in choices):
        _try(groups, choices[-1], spread=True)


class ToolBar(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app.audio, pointer_only=True)
        self._devices = app.devices
        self._looks: object = None
        self._shelves: list[FRect] = []
        self._unseen: Sequence[Command] = ()

    def offer(
        self,
        left: Sequence[Command],
        right: Sequence[Command],
        areas: Sequence[FRect],
        device: Device | None = None,
        unseen: Sequence[Command] = (),
    ) -> None:
        """Both groups in one area, or each in its own. They show the buttons of `device`, or of the last one used.

        The `unseen` answer only to their buttons.
        """
        self._unseen = unseen if areas else ()
        device = device or self._devices.last
        commands = [*left, *right] if areas else []
        keys = [self._devices.label(each.shortcut, device) if each.shortcut else "" for each in commands]
        faces = [(each.label, each.icon, each.lit, each.enabled, each.shortcut) for each in commands]
        if self._looks == (looks := (faces, keys, device.style, list(areas))):
            for tool, command in zip(self.widgets, commands, strict=True):
                assert isinstance(tool, _Tool)
                tool.action = command.action
            return
        self._looks = looks
        tools = [
            _Tool(FRect(), each.label, each.action, each.icon, each.lit, key=key, style=device.style)
            for each, key in zip(commands, keys, strict=True)
        ]
        for tool, command in zip(tools, commands, strict=True):
            tool.enabled = command.enabled
            tool.shortcut = command.shortcut
        halves = [tools] if len(areas) == 1 else [tools[: len(left)], tools[len(left) :]]
        groups = [(half, area) for half, area in zip(halves, areas, strict=False) if half]
        _arrange(groups, any(keys))
        self._shelves = [half[0].rect.union(half[-1].rect) for half, _area in groups]
        self.fill(tools)

    def handle(self, intent: Intent) -> bool:
        if super().handle(intent):
            return True
        if command := next((each for each in self._unseen if each.shortcut is intent.action), None):
            self._activate(command.button(FRect()), intent)
        return command is not None

    def draw(self, canvas: Canvas) -> None:
        focus = self.focus.rect if self.focus else None

        def paint() -> None:
            for shelf in self._shelves:
                canvas.box(shelf.inflate(_SHELF, 12).move(0, -2), theme.NIGHT, radius=26, alpha=0.93)
            Menu.draw(self, canvas)

        canvas.patch("tools", canvas.stage.whole, (self._looks, focus), paint)
