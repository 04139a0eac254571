"""The tiles of a person's page: one for each game, and one for the others in the house."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.boards.game_card import draw_medal, paint_game_picture
from game.core.rating import Rating
from game.core.result import Finish
from game.features.progress.graph import draw_sparkline
from game.features.progress.tallies import tally_words
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import TIGHT, Share
from game.shell.text import text_width
from game.storage.ledger.results import RatingPoint, Tally
from game.ui.widgets.controls import Button, draw_face
from game.words import _

LEAST_TILE = (296, 164)
LARGEST_TILE = (500, 300)
_LINE = 34
_PICTURE_ASPECT = 2


@dataclass(eq=False)
class _Tile(Button):
    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.patch(("tile", self.label), self.rect, (self, focused), lambda: self._paint(canvas, focused))

    def _paint(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused)
        title, room = layout.cut_top(layout.inset(self.rect, TIGHT + 4, TIGHT), _LINE + 4, 0)
        size = theme.BODY if self.rect.width >= 380 else theme.SMALL + 2
        canvas.text(self.label, title.midleft, size, theme.WINE, align="left")
        self._fill(canvas, room)

    def _fill(self, canvas: Canvas, room: FRect) -> None: ...


@dataclass(eq=False, kw_only=True)
class GameTile(_Tile):
    game: str
    history: Sequence[RatingPoint]
    tally: Tally
    medal: int
    puzzles: Rating | None

    def _fill(self, canvas: Canvas, room: FRect) -> None:
        if self.puzzles and room.height >= 4 * _LINE:
            line, room = layout.cut_bottom(room, _LINE, 0)
            words = _("Puzzles {rating}").format(rating=self.puzzles)
            canvas.text(words, line.midleft, theme.SMALL, theme.FADED_INK, align="left")
        line, room = layout.cut_bottom(room, _LINE, 0)
        words = tally_words(self.tally) if self.tally.total() else _("Not played yet")
        canvas.text(words, line.midleft, theme.SMALL, theme.FADED_INK, align="left")
        if self.medal:
            side = min(76, room.height)
            place, room = layout.cut_right(room, side, 0)
            draw_medal(canvas, self.medal, place.center, side)
        if self.history:
            rating = str(self.history[-1].rating)
            size = theme.TITLE if self.rect.width >= 380 else theme.LARGE
            number, room = layout.cut_left(room, text_width(rating, size), 4)
            canvas.text(rating, number.midleft, size, align="left")
            draw_sparkline(canvas, layout.at_most(room, height=110), self.history)
        elif self.tally.total():
            canvas.text(_("No rating yet"), room.midleft, theme.SMALL, align="left")
        else:
            paint_game_picture(canvas, self.game, layout.fit(layout.inset(room, 0, 4), _PICTURE_ASPECT))


@dataclass(eq=False, kw_only=True)
class RivalsTile(_Tile):
    """With as many of the others as fit."""

    rivals: Sequence[tuple[str, Tally]]

    def _fill(self, canvas: Canvas, room: FRect) -> None:
        if not self.rivals:
            canvas.paragraph(_("Play someone else in the house."), room, theme.SMALL, theme.FADED_INK, align="left")
        rivals = self.rivals[: layout.how_many(room.height, _LINE, 0)]
        lines = layout.rows(layout.at_most(room, height=1.4 * _LINE * len(rivals)), *[Share()] * len(rivals), gap=0)
        for (name, tally), line in zip(rivals, lines, strict=True):
            score = canvas.text(f"{tally[Finish.WON]}–{tally[Finish.LOST]}", line.midright, theme.MEDIUM, align="right")
            canvas.text(
                name, line.midleft, theme.MEDIUM, align="left", width=line.width - score.width - TIGHT, own=True
            )
