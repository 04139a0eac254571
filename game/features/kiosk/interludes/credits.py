"""The authors of the games on show, as many at a time as there is room for."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.features.kiosk.interludes.base import EMBLEM_ASPECT, Interlude, Slot, emblem_view
from game.shell import layout, theme
from game.shell.canvas import Canvas, text_height
from game.shell.layout import GAP, TIGHT
from game.shell.text import LEADING
from game.ui.widgets.panels import draw_paper, draw_plaque
from game.words import _
from game.words.credits import game_credits
from game.words.games import game_name

_WIDEST_CARD = 980
_HIGHEST_CARD = 300
_PICTURE_SHARE = 0.3
_TITLE_HEIGHT = theme.LARGE * LEADING
_ROOMY_CARD = 800


class Credits(Interlude):
    seconds = 16.0

    def __init__(self, slot: Slot, games: Sequence[str]) -> None:
        super().__init__(slot)
        self._authors: dict[str, str] = {}
        """Each author's paragraph, with the first of their games."""
        for game in games:
            self._authors.setdefault(game_credits(game)[0], game)
        self._views = {game: emblem_view(game) for game in self._authors.values()}
        others = (words for game in games for words in game_credits(game) if words not in self._authors)
        self._small_print = "\n".join(dict.fromkeys(others))

    def heading(self) -> str:
        return _("With thanks to the authors")

    def arrange(self, body: FRect) -> None:
        across = self.app.stage.pick(2, 1, 1)
        body = layout.at_most(body, layout.stack_height(across, _WIDEST_CARD))
        small_print = text_height(self._small_print, theme.SMALL, body.width - 2 * GAP) + GAP
        self._plaque, body = layout.cut_bottom(body, small_print, TIGHT + 4)
        card = layout.grid(body, across, across)[0]
        self._size = theme.MEDIUM if card.width >= _ROOMY_CARD and body.height > 2 * _HIGHEST_CARD else theme.SMALL
        width = self._rooms(card)[1].width
        height = _TITLE_HEIGHT + max(text_height(words, self._size, width) for words in self._authors) + 2 * TIGHT
        pages = math.ceil(len(self._authors) / (across * layout.how_many(body.height, height)))
        count = math.ceil(len(self._authors) / pages)
        self._cards = layout.grid(body, count, across, most=(card.width, max(height, _HIGHEST_CARD)))

    @staticmethod
    def _rooms(card: FRect) -> tuple[FRect, FRect]:
        """For the picture and for the words."""
        picture, words = layout.cut_left(layout.inset(card, TIGHT), _PICTURE_SHARE * card.width)
        return picture, layout.cut_right(words, 0, TIGHT)[1]

    def draw_act(self, canvas: Canvas) -> None:
        pages = math.ceil(len(self._authors) / len(self._cards))
        first = min(pages - 1, int(pages * self.clock / self.seconds)) * len(self._cards)
        for card, (words, game) in zip(self._cards, list(self._authors.items())[first:], strict=False):
            picture, room = self._rooms(card)
            view = self._views[game]
            draw_paper(canvas, card)
            canvas.box(picture, view.stage_set.wall[0], shade=view.stage_set.light, border=theme.INK, thickness=3)
            view.draw_emblem(canvas, layout.fit(layout.inset(picture, TIGHT, TIGHT / 2), EMBLEM_ASPECT))
            title, paragraph = layout.rows(room, _TITLE_HEIGHT, text_height(words, self._size, room.width), gap=0)
            canvas.text(game_name(game), title.midleft, theme.LARGE, theme.WINE, align="left")
            canvas.paragraph(words, paragraph, self._size, align="left")
        draw_plaque(canvas, self._plaque)
        canvas.paragraph(self._small_print, layout.inset(self._plaque, GAP, 0), theme.SMALL, theme.PAPER)
