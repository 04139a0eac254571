"""Choosing a game from illustrated cards, on as many pages as they need."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.boards.catalog import BOARDS
from game.boards.game_card import LARGEST_CARD, LEAST_CARD, GameCard
from game.engines.catalog import GAMES
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.layout import TIGHT
from game.storage.levels import level_ids
from game.ui.menus import MenuScene
from game.ui.sets import THEATRE, draw_set, prepare_set
from game.ui.widgets.controls import Widget
from game.words import _
from game.words.games import game_name, game_summary

_GAP = 20


class SelectScene(MenuScene):
    def __init__(self, app: App, choose: Callable[[str], object], games: Sequence[str] = tuple(GAMES)) -> None:
        super().__init__(app)
        self._choose = choose
        self._games = tuple(games)

    def heading(self) -> str:
        return _("Choose a game")

    def focus_on(self, game_id: str | None) -> None:
        if game_id in self._games:
            self.pager.in_view = self._games.index(game_id)
            self.rebuild()
            self.menu.focus = next(card for card in self._cards if card.game == game_id)

    def lay_out(self) -> None:
        focus = self.menu.focus
        super().lay_out()
        self.focus_on(focus.game if isinstance(focus, GameCard) else None)

    def build(self) -> list[Widget]:
        area = self.frame.body
        height = max(text_height(self._summary_of(game), theme.MEDIUM, area.width) for game in self._games)
        self._summary, area = layout.cut_bottom(area, height, TIGHT + 4)
        places, arrows = self.pager.grid_of(self._games, area, LEAST_CARD, LARGEST_CARD, _GAP)
        self._cards = [self._card(game, rect) for game, rect in places]
        self._chosen: Widget | None = None
        return [*self._cards, *arrows, *self.header_buttons()]

    def update(self, seconds: float) -> None:
        """The card in focus shows its win once, and then lets the picture rest."""
        super().update(seconds)
        focus = self.menu.focus
        if focus is not self._chosen and isinstance(focus, GameCard) and focus.game in BOARDS and self.app.lively:
            focus.bring_to_life(self.app)
        self._chosen = focus
        for card in self._cards:
            if card.diagram:
                card.diagram.update(seconds)
                if card is not focus or card.diagram.has_played_through:
                    card.diagram = None

    def has_time_for(self, game: str) -> bool:
        return True

    def _summary_of(self, game: str) -> str:
        return game_summary(game)

    def _card(self, game: str, rect: FRect) -> GameCard:
        progress = self.app.store.progress
        levels = level_ids("lessons", game) + level_ids("puzzles", game)
        return GameCard(
            rect,
            game_name(game),
            partial(self._choose, game),
            help=game_summary(game),
            game=game,
            tells_its_length=self.has_time_for(game),
            medal=progress.beaten.get(game, 0),
            learnt=(len(progress.finished.intersection(levels)), len(levels)),
        )

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.layer(tuple((card.game, *card.rect) for card in self._cards), self._paint_cards)
        if isinstance(self.menu.focus, GameCard) and self.menu.focus.game in BOARDS:
            prepare_set(canvas, BOARDS[self.menu.focus.game].view.stage_set)

    def _paint_cards(self, canvas: Canvas) -> None:
        draw_set(canvas, THEATRE)
        for card in self._cards:
            card.paint(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        if self.menu.focus:
            canvas.paragraph(self.menu.focus.help, self._summary, theme.MEDIUM, theme.PAPER, outline=theme.NIGHT)
