"""The top of the ladder: the ten rivals come on one by one to take a bow, and the champion is crowned."""

import math

from pygame import FRect, Vector2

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
_BOW_SECONDS = 3.0
_ENTRANCE_SECONDS = 0.6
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
        return [*buttons_in(self._commands(), foot)]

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
            if age >= _BOW_SECONDS:
                self._go_to(self._bows + 1)
        elif self.app.lively and self._bursts < min(_BURSTS, (age - _CROWN_SECONDS) / _BURST_SECONDS):
            self._bursts += 1
            at = Vector2(self._floor.center) + Vector2(0.3 * self._floor.width * (self._bursts % 3 - 1), 0)
            self._confetti.burst(at, ("star", "spark", "gear"), 12, 46, 1100, life=1.4)

    def _progress(self, seconds: float, canvas: Canvas) -> float:
        return easing.portion(self.clock + canvas.ahead - self._since, 0, seconds) if self.app.lively else 1

    def _places(self) -> tuple[list[FRect], FRect]:
        """A square for each rival, on risers, and one in front for the champion."""
        floor = self._floor
        half = len(RUNGS) // 2
        side = min(floor.width / half, floor.height / 3.2)
        front = min(1.6 * side, floor.height - 1.6 * side)
        rows = layout.rows(floor, Share(), side, side, front, gap=-0.2 * side)[1:]
        squares = [square for row in rows[:2] for square in layout.columns(row, *[side] * half, gap=0)]
        return squares, layout.fit(rows[2])

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        squares, front = self._places()
        for number, (rung, square) in enumerate(zip(RUNGS[: self._bows + 1], squares, strict=False)):
            self._draw_rival(canvas, rung.rival, square, number == self._bows)
        canvas.glow(front.center, Vector2(front.size) * 1.7, theme.BRASS_LIGHT, 0.7 if self._crowned else 0.3)
        pose = Pose("happy", effort=3) if self._crowned else Pose()
        draw_puppet(canvas, self._champion.face, front.move(0, 6).midbottom, front.width, self.clock, pose)
        if self._crowned:
            fall = (1 - easing.overshoot(self._progress(_CROWN_SECONDS, canvas))) * self._floor.height
            canvas.sprite("stage/crown", (front.centerx, front.top + 0.14 * front.height - fall), 0.5 * front.width)
        self._confetti.draw(canvas)
        headline, words = self._lines(self._bows)
        draw_paper(canvas, self._paper)
        draw_ribbon(canvas, self._ribbon, headline, theme.LARGE)
        canvas.paragraph(words, self._words, theme.MEDIUM)

    def _draw_rival(self, canvas: Canvas, rival: str, square: FRect, bowing: bool) -> None:
        feet = Vector2(square.midbottom)
        lean = 0.0
        canvas.box(layout.centred(feet + Vector2(0, 4), square.width, 20), theme.BRASS_DARK, border=theme.INK, radius=8)
        if bowing:
            canvas.glow(square.center, Vector2(square.size) * 1.6, theme.BRASS_LIGHT, 0.8)
            feet.y -= (1 - easing.overshoot(self._progress(_ENTRANCE_SECONDS, canvas))) * square.height
            lean = 14 * math.sin(math.pi * self._progress(_BOW_SECONDS, canvas)) ** 4
        elif self._crowned and self.app.lively:
            feet.y -= 0.06 * square.height * abs(math.sin(4 * canvas.clockwork + square.left))
        draw_puppet(canvas, rival, feet, square.width, self.clock, Pose("happy" if self._crowned else "", lean=lean))
