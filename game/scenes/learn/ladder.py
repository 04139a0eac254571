"""The arcade ladder: ten Kairai on a flight of steps, and the challenge of the next one."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.boards import markers
from game.boards.puppets import Pose, draw_puppet
from game.scenes.base import Command, MenuScene, Rows
from game.scenes.learn.bout import BoutScene
from game.scenes.learn.lesson import open_lesson
from game.scenes.play.message import RIGHT
from game.scenes.rules.book import RuleBookScene
from game.shell import theme
from game.shell.canvas import Canvas
from game.shell.intents import Action
from game.storage.games import load_game
from game.storage.ladder import RUNGS, rungs_climbed
from game.storage.levels import lessons
from game.widgets.controls import Button
from game.widgets.panels import draw_heading, draw_paper, row
from game.words import _
from game.words.characters import CHARACTERS, character_name
from game.words.games import game_name, level_name

_CARD = FRect(theme.SAFE.left + 40, 166, 1040, 410)
_STEP_WIDTH, _STEP_RISE, _FLOOR = 164, 28, 968


@dataclass(eq=False)
class _Step(Button):
    """A rung's pedestal, which is `primary` while its challenge shows. The scene stands the rival on it."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            canvas.box(_pedestal_of(self).inflate(6, 6), border=theme.WHITE, radius=16, thickness=5)


def _pedestal_of(step: _Step) -> FRect:
    return FRect(step.rect.left, step.rect.top + 130, step.rect.width, step.rect.height - 130)


class LadderScene(MenuScene):
    def enter(self) -> None:
        self._climbed = rungs_climbed(self.app.store.progress)
        self._shown = self._climbed
        """The rung on the card. One past the top is the champion's card."""
        self.menu.focus = None
        super().enter()

    def _show(self, index: int) -> None:
        self._shown = index
        self.rebuild()

    def build(self) -> Rows:
        self._steps = []
        for index, rung in enumerate(RUNGS):
            height = 130 + 112 + _STEP_RISE * index
            left = theme.STAGE.centerx + _STEP_WIDTH * (index - len(RUNGS) / 2)
            rect = FRect(left, _FLOOR - height, _STEP_WIDTH, height)
            action = partial(self._show, index)
            self._steps.append(_Step(rect, character_name(rung.rival), action, enabled=index <= self._climbed))
        commands = self._commands()
        rects = row((_CARD.centerx, _CARD.bottom - 66), 316, 76, 16, len(commands))
        buttons = [command.button(rect) for command, rect in zip(commands, rects, strict=True)]
        return [[self.back_button()], buttons, self._steps[: self._climbed + 1]]

    def _commands(self) -> list[Command]:
        if self._shown == len(RUNGS):
            return [Command(_("Climb again"), "rotate", self._start_again, lit=True)]
        app, game_id = self.app, RUNGS[self._shown].game
        challenge = partial(self._challenge, self._shown)
        course = lessons(game_id, app.store.home)
        return [
            Command(_("Challenge"), "play", challenge, lit=True),
            Command(_("Lesson"), "cap", lambda: open_lesson(app, course, challenge), enabled=bool(course)),
            Command(_("Rules"), "book", lambda: app.push(RuleBookScene(app, load_game(game_id))), Action.RULES),
        ]

    def _challenge(self, index: int) -> None:
        self.app.push(BoutScene(self.app, index))

    def _start_again(self) -> None:
        self.app.store.progress.ladder_rung = 0
        self.app.store.save_progress()
        self.enter()

    def draw_content(self, canvas: Canvas) -> None:
        draw_heading(canvas, _("Arcade ladder"))
        if best := min(self.app.store.progress.ladder_best, len(RUNGS)):
            text = _("Best: {best} of {total}").format(best=best, total=len(RUNGS))
            canvas.text(text, (1700, 104), theme.BODY, theme.PAPER, align="right", width=360, outline=theme.NIGHT)
        for index, step in enumerate(self._steps):
            self._draw_step(canvas, index, _pedestal_of(step))
        self._draw_card(canvas)

    def _draw_step(self, canvas: Canvas, index: int, pedestal: FRect) -> None:
        beaten, waiting = index < self._climbed, index > self._climbed
        fill, shade = ("#564FA0", theme.INDIGO) if waiting else ("#B83255", theme.WINE)
        if index == self._shown:
            fill, shade = theme.BRASS_LIGHT, theme.BRASS
            canvas.glow((pedestal.centerx, pedestal.top - 60), (280, 280), theme.BRASS_LIGHT, 0.6)
        canvas.box(pedestal, fill, shade=shade, border=theme.INK, radius=14)
        ink = theme.INK if index == self._shown else theme.WHITE
        canvas.text(str(index + 1), (pedestal.centerx, pedestal.top + 34), 36, ink)
        name = FRect(pedestal.left + 8, pedestal.top + 60, pedestal.width - 16, pedestal.height - 64)
        canvas.paragraph(game_name(RUNGS[index].game), name, theme.SMALL, ink, from_top=True)
        feet, clock = (pedestal.centerx, pedestal.top + 4), 0 if waiting else self.clock
        draw_puppet(canvas, RUNGS[index].rival, feet, 160, clock, Pose("happy" if beaten else ""))
        if beaten or waiting:
            icon, colour = ("check", RIGHT) if beaten else ("lock", theme.NIGHT)
            markers.draw_badge(canvas, f"icons/{icon}", Vector2(pedestal.left + 30, pedestal.top + 34), 18, colour)

    def _draw_card(self, canvas: Canvas) -> None:
        draw_paper(canvas, _CARD)
        middle = Vector2(_CARD.left + 166, _CARD.top + 156)
        canvas.disc(middle, 130, theme.DUSK, theme.BRASS)
        if self._shown == len(RUNGS):
            canvas.sprite("stage/crown", middle, 180)
            name, game = _("You are the champion!"), _("All ten Kairai are beaten.")
            line = _("Choose any of them for a rematch, or start again from the bottom.")
        else:
            rung = RUNGS[self._shown]
            draw_puppet(canvas, rung.rival, middle + Vector2(-4, 100), 250, self.clock)
            name = character_name(rung.rival)
            game = _("{game} · {level}").format(game=game_name(rung.game), level=level_name(rung.level))
            line = _("“{line}”").format(line=_(CHARACTERS[rung.rival].challenge))
        words = FRect(_CARD.left + 330, _CARD.top + 160, _CARD.width - 380, 130)
        canvas.text(name, (words.left, _CARD.top + 62), 50, align="left", width=words.width)
        canvas.text(game, (words.left, _CARD.top + 120), 30, theme.WINE, align="left", width=words.width)
        canvas.paragraph(line, words, theme.BODY, align="left", from_top=True)
