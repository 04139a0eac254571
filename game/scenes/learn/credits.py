"""The page of credits."""

from pygame import FRect

from game.scenes.base import MenuScene, Rows
from game.shell import theme
from game.shell.canvas import Canvas
from game.widgets.panels import draw_heading, draw_paper
from game.words import _
from game.words.credits import all_credits

_PAPER = FRect(150, 160, 1620, 812)


class CreditsScene(MenuScene):
    def build(self) -> Rows:
        return [[self.back_button()]]

    def draw_content(self, canvas: Canvas) -> None:
        draw_heading(canvas, _("Credits"))
        draw_paper(canvas, _PAPER)
        top = _PAPER.top + 44
        for heading, text in all_credits():
            canvas.text(heading, (_PAPER.left + 330, top + 20), theme.BODY, theme.WINE, align="right", width=290)
            room = FRect(_PAPER.left + 366, top, _PAPER.width - 410, 170)
            top = canvas.paragraph(text, room, 30, align="left", from_top=True) + 34
