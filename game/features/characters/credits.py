"""The credits, set like the pages of a book."""

import webbrowser
from functools import partial

from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import GAP, MARGIN, TIGHT, TOUCH, Share
from game.ui.menus import Command, MenuScene
from game.ui.widgets.controls import Widget
from game.ui.widgets.panels import draw_paper
from game.ui.widgets.prose import Passage, leaves_of
from game.words import _
from game.words.credits import ARTICLES, all_credits

_WIDEST = 1728
_LINK = 470


class CreditsScene(MenuScene):
    def heading(self) -> str:
        return _("Credits")

    def build(self) -> list[Widget]:
        body = layout.at_most(self.frame.body, _WIDEST)
        side_by_side = min(len(ARTICLES), layout.how_many(body.width, _LINK, TIGHT))
        height = layout.stack_height(len(ARTICLES) // side_by_side, TOUCH, TIGHT)
        row, self._paper = layout.cut_bottom(body, height, TIGHT)
        cells = layout.grid(row, len(ARTICLES), side_by_side, TIGHT, (_LINK, TOUCH))
        links = [
            Command(_(title), "globe", partial(webbrowser.open, address)).button(cell)
            for (title, address), cell in zip(ARTICLES, cells, strict=True)
        ]
        passages = [Passage(text, heading) for heading, text in all_credits()]
        across = self.app.stage.pick(2, 1, 1)
        for foot in (0, TOUCH):
            arrows, words = layout.cut_bottom(layout.inset(self._paper, MARGIN, GAP + 4), foot, TIGHT if foot else 0)
            self._rooms = layout.columns(words, *[Share()] * across, gap=2 * GAP)
            leaves = leaves_of(
                passages, self.app.stage.pick(theme.SMALL + 2, theme.SMALL + 2, theme.BODY + 2), self._rooms[0]
            )
            if len(leaves) <= across:
                break
        self._leaves = self.pager.page_of(leaves, across)
        return [*self.pager.arrows(arrows, theme.INK)[::-1], *self.header_buttons(), *links]

    def draw_content(self, canvas: Canvas) -> None:
        draw_paper(canvas, self._paper)
        for leaf, room in zip(self._leaves, self._rooms, strict=False):
            leaf.draw(canvas, room)
