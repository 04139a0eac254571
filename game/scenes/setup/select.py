"""Choosing a game from illustrated cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.boards.catalog import draw_picture, sample_match, view_of
from game.boards.sets import SKY, paint_set
from game.engines.catalog import GAMES
from game.scenes.base import MenuScene, Rows
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.storage.games import load_game
from game.storage.levels import level_ids
from game.widgets.controls import Button
from game.widgets.panels import draw_paper, row
from game.words import _
from game.words.games import game_name, game_summary

_WIDTH, _HEIGHT, _PICTURE = 408, 384, 192
_MEDALS = ("#C98A5B", "#C98A5B", "#C9CEDB", "#F2C14E", "#F2C14E")
"""For the highest level beaten: bronze, silver from level 3, gold from level 4."""


@dataclass(eq=False)
class _Card(Button):
    game: str = ""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            canvas.box(self.rect.inflate(20, 20), border=theme.BRASS_LIGHT, radius=38, thickness=10)
            canvas.box(self.rect.inflate(28, 28), border=theme.WHITE, radius=42, thickness=4)
        top = self.rect.top + _PICTURE + 14
        canvas.text(
            self.label, (self.rect.centerx, top + 30), 38, theme.WINE if focused else theme.INK, width=_WIDTH - 36
        )
        words = FRect(self.rect.left + 18, top + 58, _WIDTH - 36, 108)
        canvas.paragraph(game_summary(self.game), words, theme.SMALL, theme.FADED_INK, from_top=True)


class SelectScene(MenuScene):
    def __init__(self, app: App, choose: Callable[[str], object], games: Sequence[str] = tuple(GAMES)) -> None:
        super().__init__(app)
        self._choose = choose
        self._games = tuple(games)

    def build(self) -> Rows:
        upper = len(self._games) if len(self._games) <= 4 else (len(self._games) + 1) // 2
        lines = [line for line in (self._games[:upper], self._games[upper:]) if line]
        rows = []
        for number, line in enumerate(lines):
            rects = row(
                (theme.STAGE.centerx, 572 + 412 * (number - (len(lines) - 1) / 2)), _WIDTH, _HEIGHT, 28, len(line)
            )
            rows.append(
                [
                    _Card(rect, game_name(game), partial(self._choose, game), game=game)
                    for game, rect in zip(line, rects, strict=True)
                ]
            )
        self._cards = [card for line in rows for card in line]
        finished = set(self.app.store.progress.finished)
        levels = {game: level_ids("lessons", game) + level_ids("puzzles", game) for game in self._games}
        self._learnt = {game: (len(finished.intersection(ids)), len(ids)) for game, ids in levels.items()}
        return [*rows, self.corner_buttons()]

    def corner_buttons(self) -> list[Button]:
        return [self.back_button()]

    def heading(self) -> str:
        return _("Choose a game")

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.layer(("cards", self._games), self._paint_cards)

    def _paint_cards(self, canvas: Canvas) -> None:
        paint_set(canvas, SKY, props=False)
        for card in self._cards:
            draw_paper(canvas, card.rect)
            picture = FRect(card.rect.left + 12, card.rect.top + 12, _WIDTH - 24, _PICTURE)
            view = view_of(
                sample_match(load_game(card.game), 6), FRect(picture.left + 10, picture.top + 8, 180, _PICTURE - 16)
            )
            view.last_events = []
            canvas.box(picture, view.stage_set.wall[0], shade=view.stage_set.light, border=theme.INK, thickness=3)
            draw_picture(canvas, view)
            view.draw_emblem(canvas, FRect(picture.left + 172, picture.top, picture.width - 180, picture.height))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for card in self._cards:
            if level := self.app.store.progress.beaten.get(card.game, 0):
                at = Vector2(card.rect.right - 26, card.rect.top + 22)
                canvas.sprite("icons/medal", at, 76, tint=theme.INK)
                canvas.sprite("icons/medal", at, 66, tint=_MEDALS[max(1, min(level, len(_MEDALS))) - 1])
            done, total = self._learnt[card.game]
            if done:
                tag = FRect(card.rect.left - 6, card.rect.top - 8, 150, 42)
                canvas.box(tag, theme.WINE, border=theme.BRASS_LIGHT, thickness=3)
                canvas.sprite("icons/cap", (tag.left + 26, tag.centery), 28)
                canvas.text(f"{done}/{total}", (tag.centerx + 18, tag.centery), theme.SMALL, theme.WHITE, width=92)
