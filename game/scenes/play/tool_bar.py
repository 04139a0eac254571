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

    def offer(self, left: list[Command], right: list[Command]) -> None:
        starts = (theme.SAFE.left, theme.SAFE.right - _WIDTH * len(right))
        self.fill(
            [
                [_tool(command, x + _WIDTH * n) for n, command in enumerate(side)]
                for side, x in zip((left, right), starts, strict=True)
            ]
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for tool in self.widgets:
            if tool.shortcut and (label := self._devices.label(tool.shortcut)):
                draw_key(
                    canvas,
                    label,
                    self._devices.last.style,
                    (tool.rect.centerx + 16 + key_width(label) / 2, tool.rect.top),
                )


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
