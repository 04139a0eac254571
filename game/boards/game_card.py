"""A game's card: its picture, its name, how many can play and how long it takes."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from pygame import FRect, Vector2
from pygame.typing import Point

from game.boards.catalog import draw_picture, sample_match, view_of
from game.engines.catalog import GAMES
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import GAP, TIGHT, Share
from game.shell.text import LEADING, text_width
from game.storage.games import load_game
from game.ui.widgets.controls import Button
from game.ui.widgets.panels import draw_paper
from game.words import _
from game.words.games import words_of

_MEDALS = ("#C98A5B", "#C98A5B", "#C9CEDB", "#F2C14E", "#F2C14E")
"""For the highest level beaten: bronze, silver from level 3, gold from level 4."""
_LINE = theme.SMALL * LEADING
_ICON = 28
_PICTURE_ASPECT = 2


class Cut(Enum):
    """The shapes of card, best first, each with its least size and its greatest."""

    UPRIGHT = (370, 370), (520, 480)
    LYING = (900, 180), (1100, 300)
    BRIEF = (300, 200), (520, 380)
    """With no room for the game's summary."""

    def __init__(self, least: tuple[int, int], most: tuple[int, int]) -> None:
        self.least, self.most = least, most


def draw_medal(canvas: Canvas, level: int, at: Point, width: float) -> None:
    canvas.sprite("icons/medal", at, width, tint=theme.INK)
    canvas.sprite("icons/medal", at, 0.87 * width, tint=_MEDALS[max(1, min(level, len(_MEDALS))) - 1])


def _seats(game: str) -> str:
    counts = next((option.values for option in GAMES[game].options if option.key == "players"), ())
    return f"{counts[0]}–{counts[-1]}" if counts else str(load_game(game).seats)


def paint_game_picture(canvas: Canvas, game: str, picture: FRect) -> None:
    """A position beside the game's emblem. It is slow to draw, so it belongs in a layer."""
    art = layout.fit(layout.inset(picture, 6), _PICTURE_ASPECT + 0.1)
    board, emblem = layout.cut_left(art, art.height, -TIGHT)
    view = view_of(sample_match(load_game(game), 6), board)
    view.last_events = []
    canvas.box(picture, view.stage_set.wall[0], shade=view.stage_set.light, border=theme.INK, thickness=3)
    draw_picture(canvas, view)
    view.draw_emblem(canvas, layout.inset(emblem, 0, -6))


@dataclass(eq=False, kw_only=True)
class GameCard(Button):
    """Its `help` is the game's summary. `paint` draws what never changes."""

    game: str
    cut: Cut
    tells_its_length: bool = True
    medal: int
    learnt: tuple[int, int]

    @cached_property
    def _rooms(self) -> list[FRect]:
        """For the picture, the name, the facts and the summary."""
        inside = layout.inset(self.rect, TIGHT)
        name = self._name_size * LEADING
        if self.cut is Cut.LYING:
            picture, words = layout.cut_left(inside, min(0.4 * inside.width, _PICTURE_ASPECT * inside.height))
            return [picture, *layout.rows(layout.inset(words, 4, 0).move(-4, 0), name, _LINE, 2 * _LINE, gap=0)]
        return layout.rows(inside, Share(), name, _LINE, 3 * _LINE if self.cut is Cut.UPRIGHT else 0, gap=0)

    @property
    def _name_size(self) -> float:
        return theme.MEDIUM - 2 if self.rect.width < Cut.UPRIGHT.least[0] else theme.BODY + 4

    @cached_property
    def _facts(self) -> list[tuple[str, str]]:
        """Where there is no room for the word, the icon says what the count is of."""
        seats = _seats(self.game)
        minutes = _("{minutes} min").format(minutes=words_of(self.game).minutes)
        players = _("{count} players").format(count=seats) if self.rect.width >= Cut.UPRIGHT.least[0] else seats
        return [("person", players), ("clock", minutes)] if self.tells_its_length else [("person", players)]

    def paint(self, canvas: Canvas) -> None:
        draw_paper(canvas, self.rect)
        self._paint_picture(canvas, self._rooms[0])

    def _paint_picture(self, canvas: Canvas, picture: FRect) -> None:
        paint_game_picture(canvas, self.game, picture)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        look = (self.label, self.help, self.cut, self.medal, self.learnt, focused)
        canvas.patch(("card", self.game), self.rect, look, lambda: self._draw_words(canvas, focused))

    def _draw_words(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            canvas.box(self.rect.inflate(12, 12), border=theme.BRASS_LIGHT, radius=34, thickness=8)
            canvas.box(self.rect.inflate(20, 20), border=theme.WHITE, radius=38, thickness=4)
        picture, name, facts, summary = self._rooms
        align = "left" if self.cut is Cut.LYING else "centre"
        canvas.paragraph(self.label, name, self._name_size, theme.WINE if focused else theme.INK, align=align)
        widths = [_ICON + 6 + text_width(text, theme.SMALL) for _icon, text in self._facts]
        places = layout.columns(facts, *widths, *([Share()] if align == "left" else []), gap=GAP)
        for (icon, text), place in zip(self._facts, places, strict=False):
            canvas.sprite(f"icons/{icon}", (place.left + _ICON / 2, place.centery), _ICON, tint=theme.WINE)
            canvas.text(text, place.midright, theme.SMALL, theme.WINE, align="right")
        if summary:
            canvas.paragraph(self.help, summary, theme.SMALL, theme.FADED_INK, align=align)
        self._draw_progress(canvas, picture)

    def _draw_progress(self, canvas: Canvas, picture: FRect) -> None:
        if self.medal:
            draw_medal(canvas, self.medal, picture.topright + Vector2(-14, 10), 76)
        if self.learnt[0]:
            count = "{}/{}".format(*self.learnt)
            tag = FRect(self.rect.topleft, (text_width(count, theme.SMALL) + _ICON + 3 * TIGHT, 42))
            canvas.box(tag, theme.WINE, border=theme.BRASS_LIGHT, thickness=3)
            canvas.sprite("icons/cap", (tag.left + TIGHT + _ICON / 2, tag.centery), _ICON)
            canvas.text(count, (tag.right - TIGHT - 2, tag.centery), theme.SMALL, theme.WHITE, align="right")
