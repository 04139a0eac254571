"""A titled sheet of paper over the screen, for a few controls."""

from pygame import FRect

from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import GAP, MARGIN
from game.shell.text import LEADING
from game.ui.menus import MenuScene
from game.ui.widgets.panels import draw_paper

_TITLE = theme.LARGE * LEADING


class PanelScene(MenuScene):
    overlay = True

    def title(self) -> str:
        raise NotImplementedError

    def make_room(self, width: float, height: float) -> FRect:
        """Lays the paper out around so much room, or as much as there is."""
        inside = layout.at_most(layout.inset(self.frame.above_footer, MARGIN, GAP), width, height + _TITLE + GAP / 2)
        self._paper = layout.inset(inside, -MARGIN, -GAP)
        self._title, room = layout.cut_top(inside, _TITLE, GAP / 2)
        return room

    def draw_content(self, canvas: Canvas) -> None:
        draw_paper(canvas, self._paper)
        canvas.paragraph(self.title(), self._title, theme.LARGE, theme.WINE)
