"""The tiles of a person's page: one for each game, and one for the others in the house."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.boards.catalog import view_of
from game.boards.game_card import draw_medal
from game.core.people import Person, nameplates
from game.core.result import Finish
from game.features.progress.tallies import wins_words
from game.match import Match
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import TIGHT, Share
from game.storage.games import load_game
from game.storage.ledger.results import RatingPoint, Tally
from game.table.rating_line import rating_words
from game.table.seat_panel import draw_portrait
from game.ui.widgets.controls import Button
from game.ui.widgets.panels import draw_focus_ring, draw_paper
from game.words import _

LEAST_TILE = (290, 190)
LARGEST_TILE = (440, 400)
_LINE = 34
_ROOM_FOR_TWO_FACTS = 270


@dataclass(eq=False)
class _Tile(Button):
    """A picture, a name, and as many facts as fit."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.patch(("tile", self.label), self.rect, (self, focused), lambda: self._paint(canvas, focused))

    def _paint(self, canvas: Canvas, focused: bool) -> None:
        draw_paper(canvas, self.rect)
        if focused:
            draw_focus_ring(canvas, self.rect)
        count = 2 if self.rect.height >= _ROOM_FOR_TWO_FACTS else 1
        picture, name, *lines = layout.rows(layout.inset(self.rect, TIGHT), Share(), _LINE + 8, *[_LINE] * count, gap=0)
        self._paint_picture(canvas, picture)
        canvas.text(self.label, name.center, theme.SMALL + 2, theme.WINE if focused else theme.INK)
        for fact, line in zip(self._facts(), lines, strict=False):
            canvas.text(fact, line.center, theme.SMALL, theme.FADED_INK, width=line.width, own=True)

    def _paint_picture(self, canvas: Canvas, picture: FRect) -> None:
        raise NotImplementedError

    def _facts(self) -> list[str]:
        raise NotImplementedError


@dataclass(eq=False, kw_only=True)
class GameTile(_Tile):
    game: str
    history: Sequence[RatingPoint]
    tally: Tally
    medal: int

    def _paint_picture(self, canvas: Canvas, picture: FRect) -> None:
        view = view_of(Match(load_game(self.game)), picture)
        top, bottom = view.card_colours
        canvas.box(picture, top, shade=bottom, border=theme.INK, thickness=3)
        view.draw_emblem(canvas, layout.fit(layout.inset(picture, TIGHT, 6), 1.3))
        if self.medal:
            draw_medal(canvas, self.medal, picture.topright + Vector2(-22, 24), 76)

    def _facts(self) -> list[str]:
        if not self.tally.total():
            return [_("Not played yet")]
        ratings = [_("Rating {rating}").format(rating=rating_words(point.rating)) for point in self.history[-1:]]
        return [*ratings, wins_words(self.tally)]


@dataclass(eq=False, kw_only=True)
class RivalsTile(_Tile):
    """With the faces of those most often met. None stands for the guests."""

    rivals: Sequence[tuple[Person | None, Tally]]

    def _paint_picture(self, canvas: Canvas, picture: FRect) -> None:
        canvas.box(picture, "#5E1630", shade="#D0486A", border=theme.INK, thickness=3)
        plates = nameplates([person for person, _tally in self.rivals if person][:3])
        for plate, cell in zip(plates, layout.grid(layout.inset(picture, 6), len(plates), len(plates), 0), strict=True):
            draw_portrait(canvas, plate, cell.center, min(*cell.size, 150))
        if not plates:
            canvas.sprite("icons/person", picture.center, 0.7 * min(picture.size), tint=theme.PAPER)

    def _facts(self) -> list[str]:
        scores = [f"{tally[Finish.WON]}–{tally[Finish.LOST]}  {rival_name(who)}" for who, tally in self.rivals]
        return scores or [_("Not played yet")]


def rival_name(person: Person | None) -> str:
    return person.title if person else _("Guests")
