"""A game's card: its picture, its name, how many can play and how long it takes."""

from dataclasses import dataclass
from functools import cached_property

from pygame import FRect, Vector2
from pygame.typing import Point

from game.boards.catalog import draw_picture, view_of
from game.boards.rule_diagram import LivingDiagram, played_out
from game.boards.view import AnyView
from game.engines.catalog import GAMES
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.layout import GAP, TIGHT, Share
from game.shell.text import LEADING, text_width
from game.storage.games import load_game
from game.ui.widgets.controls import Button
from game.ui.widgets.panels import draw_focus_ring, draw_paper
from game.words import _
from game.words.games import words_of

_MEDALS = ("#C98A5B", "#C98A5B", "#C9CEDB", "#F2C14E", "#F2C14E")
"""For the highest level beaten: bronze, silver from level 3, gold from level 4."""
_LINE = theme.SMALL * LEADING
_ICON = 28
LEAST_CARD = (300, 200)
LARGEST_CARD = (520, 400)
_ROOMY = 370
_BOARD_SHARE = 0.58
"""Of a picture's width, at most."""


def draw_medal(canvas: Canvas, level: int, at: Point, width: float) -> None:
    canvas.sprite("icons/medal", at, width, tint=theme.INK)
    canvas.sprite("icons/medal", at, 0.87 * width, tint=_MEDALS[max(1, min(level, len(_MEDALS))) - 1])


def _seats(game: str) -> str:
    counts = next((option.values for option in GAMES[game].options if option.key == "players"), ())
    return f"{counts[0]}–{counts[-1]}" if counts else str(load_game(game).seats)


def _board_and_emblem(picture: FRect) -> list[FRect]:
    inside = layout.inset(picture, 8)
    board = min(inside.height, _BOARD_SHARE * inside.width)
    return layout.columns(inside, board, min(inside.width - board - 4, 1.3 * board), gap=4)


def _draw_game_picture(canvas: Canvas, view: AnyView, picture: FRect) -> None:
    top, bottom = view.card_colours
    canvas.box(picture, top, shade=bottom, border=theme.INK, thickness=3)
    draw_picture(canvas, view)
    emblem = _board_and_emblem(picture)[1]
    view.draw_emblem(canvas, layout.at_most(emblem, height=1.1 * emblem.width))


def paint_game_picture(canvas: Canvas, game: str, picture: FRect) -> None:
    """How the game is won, beside its emblem. It is slow to draw, so it belongs in a layer."""
    won = played_out(game, words_of(game).pages[0].diagram)
    view = view_of(won, _board_and_emblem(picture)[0])
    view.celebrate(won.outcome.winners if won.outcome else ())
    _draw_game_picture(canvas, view, picture)


@dataclass(eq=False, kw_only=True)
class GameCard(Button):
    """Its `help` is the game's summary. `paint` draws what never changes."""

    game: str
    tells_its_length: bool = True
    medal: int
    learnt: tuple[int, int]
    diagram: LivingDiagram | None = None
    """While its picture moves."""

    def bring_to_life(self, app: App) -> None:
        figure = words_of(self.game).pages[0].diagram
        self.diagram = LivingDiagram(app, self.game, figure, _board_and_emblem(self._rooms[0])[0], first_look=0.4)

    @cached_property
    def _rooms(self) -> list[FRect]:
        """For the picture, the name and the facts."""
        return layout.rows(layout.inset(self.rect, TIGHT), Share(), self._name_size * LEADING, _LINE, gap=0)

    @property
    def _name_size(self) -> float:
        return theme.MEDIUM - 2 if self.rect.width < _ROOMY else theme.BODY + 4

    @cached_property
    def _facts(self) -> list[tuple[str, str]]:
        """Where there is no room for the word, the icon says what the count is of."""
        seats = _seats(self.game)
        minutes = _("{minutes} min").format(minutes=words_of(self.game).minutes)
        players = _("{count} players").format(count=seats) if self.rect.width >= _ROOMY else seats
        return [("person", players), ("clock", minutes)] if self.tells_its_length else [("person", players)]

    def paint(self, canvas: Canvas) -> None:
        draw_paper(canvas, self.rect)
        self._paint_picture(canvas, self._rooms[0])

    def _paint_picture(self, canvas: Canvas, picture: FRect) -> None:
        paint_game_picture(canvas, self.game, picture)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if self.diagram:
            _draw_game_picture(canvas, self.diagram.view, self._rooms[0])
        look = (self.label, self.medal, self.learnt, focused)
        canvas.patch(("card", self.game), self.rect, look, lambda: self._draw_words(canvas, focused))

    def _draw_words(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_focus_ring(canvas, self.rect)
        picture, name, facts = self._rooms
        canvas.paragraph(self.label, name, self._name_size, theme.WINE if focused else theme.INK)
        widths = [_ICON + 6 + text_width(text, theme.SMALL) for _icon, text in self._facts]
        for (icon, text), place in zip(self._facts, layout.columns(facts, *widths, gap=GAP), strict=True):
            canvas.sprite(f"icons/{icon}", (place.left + _ICON / 2, place.centery), _ICON, tint=theme.WINE)
            canvas.text(text, place.midright, theme.SMALL, theme.WINE, align="right")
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
