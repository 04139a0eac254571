"""The top of the ladder: each rival takes a bow beside the move that beat it, and the champion is crowned."""

import math
from typing import Any

from pygame import FRect, Vector2

from game.boards.catalog import draw_picture, view_of
from game.boards.feedback import QuietFeedback
from game.boards.view import AnyView
from game.features.ladder.entrance import ENTRANCE_SECONDS, draw_rival
from game.features.ladder.wins import fetch_wins
from game.match import Match
from game.shell import layout, theme
from game.shell.app import App
from game.shell.audio import voice_of
from game.shell.canvas import Canvas, text_height
from game.shell.layout import CONTROL, GAP, TIGHT, Share
from game.storage.ladder import RUNGS
from game.ui import routes
from game.ui.effects import easing
from game.ui.effects.debris import Debris
from game.ui.menus import Command, MenuScene, buttons_in
from game.ui.puppets import Pose, draw_puppet
from game.ui.sets import draw_set
from game.ui.widgets.controls import Widget
from game.ui.widgets.panels import draw_paper, draw_ribbon, ribbon_height
from game.words import _
from game.words.characters import CHARACTERS, character_name

_WIDEST = 1500
_WIDEST_PAPER = 1200
_BOW_SECONDS = 4.0
_TALLEST_RIVAL = 420
_CROWN_SECONDS = 1.2
_BURSTS = 8
_BURST_SECONDS = 0.4


class FinaleScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._champion = app.store.household.playing
        self._confetti = Debris()
        self._bursts = 0
        self._bows = 0
        """That have been taken."""
        self._since = 0.0
        """When the present one began, or the crowning."""
        self._wins: dict[int, Match[Any]] = {}
        self._board: AnyView | None = None
        self._has_moved = False
        fetch_wins(app.store, self._take_wins)

    def _take_wins(self, wins: dict[int, Match[Any]]) -> None:
        self._wins = wins
        if self in self.app.scenes:
            self.rebuild()

    @property
    def _crowned(self) -> bool:
        return self._bows == len(RUNGS)

    def _lines(self, bows: int) -> tuple[str, str]:
        if bows == len(RUNGS):
            headline = _("{player} is the champion!").format(player=self._champion.title)
            return headline, _("Both clans agree on something at last: the crown is yours. Thank you for playing!")
        rival = RUNGS[bows].rival
        return character_name(rival), _("“{line}”").format(line=_(CHARACTERS[rival].beaten))

    def _commands(self) -> list[Command]:
        if not self._crowned:
            return [Command(_("Skip"), "last", lambda: self._go_to(len(RUNGS)), lit=True)]
        credit = Command(_("Credits"), "heart", lambda: routes.credits(self.app))
        return [Command(_("To the ladder"), "ladder", self.back, lit=True), credit]

    def build(self) -> list[Widget]:
        room = layout.at_most(self.frame.above_footer, _WIDEST)
        width = min(room.width, _WIDEST_PAPER) - 2 * GAP
        lines = [*map(self._lines, range(len(RUNGS) + 1))]
        ribbon = max(ribbon_height(headline, theme.LARGE, width) for headline, _words in lines)
        words = max(text_height(words, theme.MEDIUM, width) for _headline, words in lines)
        paper, self._floor = layout.cut_bottom(room, ribbon + words + CONTROL + 2 * TIGHT + 2 * GAP, 0)
        self._paper = layout.at_most(paper, _WIDEST_PAPER)
        self._ribbon, self._words, foot = layout.rows(layout.inset(self._paper, GAP), ribbon, words, CONTROL, gap=TIGHT)
        self._set_the_stage()
        return [*buttons_in(self._commands(), foot)]

    def _set_the_stage(self) -> None:
        """For one bow: the rival, and the board as it stood before the move that beat it."""
        floor = layout.inset(layout.at_most(self._floor, _WIDEST_PAPER), 0, GAP)
        self._board, self._has_moved = None, False
        if win := self._wins.get(self._bows):
            split = layout.columns if floor.width > floor.height else layout.rows
            floor, board = split(floor, Share(2), Share(3))
            self._board = view_of(win.until(win.turns - 1), board, QuietFeedback(self.app))
        self._spot = layout.fit(layout.at_most(floor, height=_TALLEST_RIVAL))

    def _go_to(self, bows: int) -> None:
        self._bows, self._since = bows, self.clock
        if self._crowned:
            self.app.audio.end_tune("victory")
        else:
            self.app.audio.play(voice_of(RUNGS[bows].rival, "cheer"))
        self.rebuild()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._confetti.update(seconds)
        age = self.clock - self._since
        if not self._crowned:
            self._play_the_win(age, seconds)
            if age >= _BOW_SECONDS:
                self._go_to(self._bows + 1)
        elif self.app.lively and self._bursts < min(_BURSTS, (age - _CROWN_SECONDS) / _BURST_SECONDS):
            self._bursts += 1
            at = Vector2(self._floor.center) + Vector2(0.3 * self._floor.width * (self._bursts % 3 - 1), 0)
            self._confetti.burst(at, ("star", "spark", "gear"), 12, 46, 1100, life=1.4)

    def _play_the_win(self, age: float, seconds: float) -> None:
        if self._board:
            self.app.activity.stir()
            self._board.update(seconds)
            win = self._wins[self._bows]
            if age >= ENTRANCE_SECONDS and not self._has_moved:
                self._has_moved = True
                self._board.perform(win)
            elif self._has_moved and win.outcome and not self._board.busy:
                self._board.celebrate(win.outcome.winners)

    def _progress(self, seconds: float, canvas: Canvas) -> float:
        return easing.portion(self.clock + canvas.ahead - self._since, 0, seconds) if self.app.lively else 1

    def _places(self) -> tuple[list[FRect], FRect]:
        """A square for each rival, on risers, and one in front for the champion."""
        floor = self._floor
        across = len(RUNGS) // 2 + 1
        side = min(floor.width / across, floor.height / 3)
        back, middle = layout.rows(floor, Share(), side, side, 0.6 * side, gap=0)[1:3]
        upper, lower = (layout.columns(row, *[side] * across, gap=0) for row in (back, middle))
        wing = across // 2 - 1
        front = layout.cut_bottom(floor, 1.6 * side, 0)[0]
        return [*upper, *lower[:wing], *lower[-wing:]], layout.fit(front)

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        if self._crowned:
            self._draw_the_crowning(canvas)
        else:
            entered = self._progress(ENTRANCE_SECONDS, canvas)
            mood = "surprised" if self._has_moved else "happy"
            draw_rival(canvas, RUNGS[self._bows].rival, self._spot, entered, mood, self.clock)
            if self._board:
                draw_picture(canvas, self._board)
        headline, words = self._lines(self._bows)
        draw_paper(canvas, self._paper)
        draw_ribbon(canvas, self._ribbon, headline, theme.LARGE)
        canvas.paragraph(words, self._words, theme.MEDIUM)

    def _draw_the_crowning(self, canvas: Canvas) -> None:
        squares, front = self._places()
        for rung, square in zip(RUNGS, squares, strict=True):
            feet = Vector2(square.midbottom)
            riser = layout.centred(feet + Vector2(0, 4), square.width, 20)
            canvas.box(riser, theme.BRASS_DARK, border=theme.INK, radius=8)
            if self.app.lively:
                feet.y -= 0.06 * square.height * abs(math.sin(4 * canvas.clockwork + square.left))
            draw_puppet(canvas, rung.rival, feet, square.width, self.clock, Pose("happy"))
        canvas.glow(front.center, Vector2(front.size) * 1.7, theme.BRASS_LIGHT, 0.7)
        pose = Pose("happy", effort=3)
        draw_puppet(canvas, self._champion.face, front.move(0, 6).midbottom, front.width, self.clock, pose)
        fall = (1 - easing.overshoot(self._progress(_CROWN_SECONDS, canvas))) * self._floor.height
        canvas.sprite("stage/crown", (front.centerx, front.top + 0.14 * front.height - fall), 0.5 * front.width)
        self._confetti.draw(canvas)
