"""The tools in the two bottom corners. A pointer clicks them; keys and pads use the button shown on each."""

from pygame import FRect

from game.scenes.base import Command
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.widgets.controls import Tool
from game.widgets.menu import Menu
from game.widgets.prompts import draw_key, key_width

_WIDTH, _HEIGHT = 136, 100


class ToolBar(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app.audio, pointer_only=True)
        self._devices = app.devices
        self._looks: object = None

    def offer(self, left: list[Command], right: list[Command]) -> None:
        self._looks = [[(tool.label, tool.icon, tool.lit, tool.enabled) for tool in side] for side in (left, right)]
        starts = (theme.SAFE.left, theme.SAFE.right - _WIDTH * len(right))
        self.fill(
            [
                [_tool(command, x + _WIDTH * n) for n, command in enumerate(side)]
                for side, x in zip((left, right), starts, strict=True)
            ]
        )

    def draw(self, canvas: Canvas) -> None:
        keys = [self._devices.label(tool.shortcut) if tool.shortcut else "" for tool in self.widgets]
        style, focus = self._devices.last.style, self.focus.rect if self.focus else None

        def paint() -> None:
            Menu.draw(self, canvas)
            for tool, key in zip(self.widgets, keys, strict=True):
                if key:
                    draw_key(canvas, key, style, (tool.rect.centerx + 16 + key_width(key) / 2, tool.rect.top))

        canvas.patch("tools", theme.SAFE, (self._looks, keys, style, focus), paint)


def _tool(command: Command, x: float) -> Tool:
    rect = FRect(x, theme.SAFE.bottom - _HEIGHT, _WIDTH, _HEIGHT)
    return Tool(
        rect,
        command.label,
        command.action,
        command.icon,
        command.lit,
        enabled=command.enabled,
        shortcut=command.shortcut,
    )
