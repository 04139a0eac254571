"""The puzzle run for passers-by. Each picks a Kairai, and the day's best scores stand under those."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.core.people import PORTRAITS
from game.features.kiosk.files.figures import KioskCounter
from game.features.kiosk.language import language_switch
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Device
from game.shell.layout import GAP, TIGHT
from game.shell.text import text_width
from game.table.modes.run import run_puzzles, run_rules
from game.table.run_host import RunHost
from game.ui.menus import Command, MenuScene
from game.ui.puppets import Pose, draw_standing_puppet
from game.ui.widgets.controls import Button, Widget, draw_face
from game.ui.widgets.panels import draw_plaque
from game.words import _
from game.words.characters import character_name
from game.words.games import game_name, words_of

_TOO_MUCH_TO_LEARN = ("void", "avoid", "zbg")
_WIDEST = 1500
_RUNS_SHARE = 0.55
"""Of the strip, while the visit's own time is shown there too."""


def run_game(games: Sequence[str]) -> str | None:
    """The first on show whose goal alone explains its puzzles, if there is one. All day, so that scores compare."""
    with_puzzles = [game for game in games if run_puzzles(game)]
    return min(with_puzzles, key=lambda game: game in _TOO_MUCH_TO_LEARN, default=None)


def draw_score(canvas: Canvas, score: int, rect: FRect, size: float) -> None:
    canvas.box(rect, theme.WINE, border=theme.BRASS_LIGHT, radius=rect.height / 2, thickness=3)
    piece, count = layout.columns(rect, size, text_width(str(score), size), gap=4)
    canvas.sprite("icons/puzzle", piece.center, size)
    canvas.text(str(score), count.center, size, theme.WHITE)


@dataclass(eq=False, kw_only=True)
class _KairaiButton(Button):
    best: int

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused)
        draw_standing_puppet(canvas, self.icon, layout.fit(layout.inset(self.rect, TIGHT)), Pose("happy" * focused))
        if self.best:
            foot = layout.cut_bottom(layout.inset(self.rect, 8), 40)[0]
            draw_score(canvas, self.best, layout.cut_right(foot, 84)[0], theme.SMALL)


class PickAKairai(MenuScene):
    def __init__(self, app: App, game_id: str, counter: KioskCounter, picked: Callable[[str], object]) -> None:
        super().__init__(app)
        self._game_id = game_id
        self._bests = counter.best_runs(game_id)
        self._picked = picked

    def heading(self) -> str:
        return _("Pick your Kairai")

    def corner_commands(self) -> list[Command]:
        return [language_switch(self.app)]

    def build(self) -> list[Widget]:
        body = layout.at_most(self.frame.body, _WIDEST)
        goal = _("{option}: {value}").format(
            option=game_name(self._game_id), value=_(words_of(self._game_id).primer.goal)
        )
        self._words = f"{goal}\n{run_rules()}"
        self._plaque, rest = layout.cut_top(body, text_height(self._words, theme.MEDIUM, body.width - 2 * GAP) + GAP)
        cells = layout.grid(rest, len(PORTRAITS), self.app.stage.pick(5, 4, 3), most=(300, 300))
        buttons = [
            _KairaiButton(cell, character_name(face), partial(self._picked, face), face, best=self._bests.get(face, 0))
            for face, cell in zip(PORTRAITS, cells, strict=True)
        ]
        return [*buttons, *self.header_buttons()]

    def draw_content(self, canvas: Canvas) -> None:
        draw_plaque(canvas, self._plaque)
        canvas.paragraph(self._words, layout.inset(self._plaque, GAP, 0), theme.MEDIUM, theme.PAPER)


class VisitorsRun(RunHost):
    def __init__(self, app: App, game_id: str, counter: KioskCounter, afterwards: Callable[[], list[Command]]) -> None:
        self._counter = counter
        self._afterwards = afterwards
        self._tried = -1
        """The number of the last puzzle in which a move was made."""
        self._is_entered = False
        self.shares_the_strip = False
        super().__init__(app, game_id)

    def best_so_far(self) -> int:
        return max(self._counter.best_runs(self.game_id).values(), default=0)

    def best_words(self, best: int, is_new: bool) -> str:
        return _("That is today's best!") if is_new else _("Today's best is {count}.").format(count=best)

    def scored(self) -> None:
        self._counter.count("solved", self.game_id)

    def afterwards(self) -> list[Command]:
        return self._afterwards()

    def introduction(self) -> str:
        return _(words_of(self.game_id).primer.goal)

    def room_in(self, strip: FRect) -> FRect:
        return layout.cut_left(strip, _RUNS_SHARE * strip.width)[0] if self.shares_the_strip else strip

    def caught_up(self) -> None:
        """Like a game, a puzzle counts from its first move."""
        if self.run.played and self._tried < self.run.number:
            self._tried = self.run.number
            self._counter.count("puzzles", self.game_id)
        super().caught_up()

    def _enter_the_score(self) -> None:
        if self.run.score and not self._is_entered:
            self._is_entered = True
            self._counter.count_run(self.game_id, self.app.store.household.playing.face, self.run.score)

    def completed(self) -> None:
        self._enter_the_score()
        super().completed()

    def left(self) -> None:
        """A run that is cut short keeps what it has."""
        self._enter_the_score()

    def left_tools(self, device: Device) -> list[Command]:
        return [self.table.menu_tool(), language_switch(self.app)]

    def right_tools(self, device: Device) -> list[Command]:
        return [*super().right_tools(device), Command(_("Choose a game"), "grid", self.close)]

    def pause_commands(self) -> list[Command]:
        return [language_switch(self.app)]
