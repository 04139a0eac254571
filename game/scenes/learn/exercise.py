"""What the scenes of lessons and puzzles share: a plaque of words, and pauses that the learner ends."""

from typing import TypeVar

from pygame import FRect

from game.modes.exercise import Exercise, Pause
from game.scenes.base import Command
from game.scenes.play.scene import PlayScene
from game.scenes.play.tabletop import PLAQUE_NECK, PLAQUE_SHOULDERS
from game.shell import theme
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device, Intent
from game.shell.text import text_width
from game.widgets.controls import draw_face
from game.widgets.panels import centred, draw_plaque
from game.widgets.prompts import draw_prompts
from game.words import _, later

E = TypeVar("E", bound=Exercise)
_STRIP = 64
_DOT_PITCH = 34
RIGHT, _WRONG = "#12805F", "#A52A44"
_ONWARD = {Pause.NEXT: (later("Next"), "right"), Pause.RETRY: (later("Retry"), "rotate")}


class ExerciseScene(PlayScene[E]):
    plaque_height = PLAQUE_SHOULDERS + _STRIP

    def words(self) -> str:
        return self.mode.words

    def onward(self) -> Command | None:
        """What ends the pause, while play is paused."""
        if self.mode.pause is None:
            return None
        label, icon = _ONWARD[self.mode.pause]
        return Command(_(label), icon, self.mode.go_on, Action.CONFIRM, lit=True)

    def catch_up(self) -> None:
        super().catch_up()
        self.table.resting = self.mode.pause is not None

    def intercept(self, intent: Intent) -> bool:
        """In a pause, the board and the plaque are one big button."""
        table = self.table
        pressed = intent.action is Action.PRESS and table.plaque.union(table.view.frame.rect).collidepoint(intent.at)
        if not (pressed or intent.action is Action.CONFIRM) or self.mode.takes_moves:
            return False
        if self.mode.pause:
            self.app.audio.play("confirm")
            self.mode.go_on()
        return True

    def left_tools(self, device: Device) -> list[Command]:
        """No flip, since the words speak of up and down."""
        menu, rules, switch = super().left_tools(device)
        return [menu, rules, switch] if self.view.toggle else [menu, rules]

    def draw_plaque(self, canvas: Canvas) -> None:
        plaque = self.table.plaque
        paper = FRect(plaque.left, plaque.bottom - PLAQUE_SHOULDERS, plaque.width, PLAQUE_SHOULDERS)
        guidance, alarming = self.guidance()
        words, verdict = (guidance, False) if alarming else (self.words(), self.mode.verdict)
        hint = self.view.picking.prompt(self.match.state, self.view.picked) if alarming else guidance
        width = max(PLAQUE_NECK, self.view.frame.rect.width + 24)
        self._draw_strip(canvas, centred((paper.centerx, paper.top - _STRIP / 2), width, _STRIP), hint)
        border = theme.BRASS if verdict is None else RIGHT if verdict else _WRONG
        canvas.box(paper, theme.PAPER, shade=theme.PAPER_SHADE, border=border, radius=24, thickness=5)
        canvas.paragraph(words, paper.inflate(-88, -16).move(0, 3), theme.BODY)
        if verdict is not None:
            corner = (paper.left + 4, paper.centery)
            canvas.disc(corner, 26, border, theme.PAPER)
            canvas.sprite("icons/check" if verdict else "icons/cross", corner, 30)
        self._draw_dots(canvas, paper)

    def _draw_dots(self, canvas: Canvas, paper: FRect) -> None:
        done, count = self.mode.progress()
        pitch = min(_DOT_PITCH, 700 / count)
        tab = centred((paper.centerx, paper.top + 4), pitch * count + 16, 26)
        canvas.box(tab, theme.DUSK, border=theme.BRASS, radius=13, thickness=3)
        for dot in range(count):
            colour = theme.GREEN if dot < done else theme.WHITE if dot == done else "#5A548F"
            canvas.disc((tab.left + 8 + pitch * (dot + 0.5), tab.centery), 8 if dot <= done else 6, colour)

    def _draw_strip(self, canvas: Canvas, strip: FRect, guidance: str) -> None:
        """How to work the board, or how to go on. Its foot is tucked behind the paper."""
        devices, onward = self.app.devices, self.onward()
        tab, middle = FRect(strip.topleft, (strip.width, strip.height + 30)), (strip.centerx, strip.top + 24)
        guidance = guidance.partition("\n")[0]
        if onward and devices.last.is_pointer:
            draw_face(canvas, centred(tab.center, 340, tab.height), focused=False, primary=True)
            canvas.text(f"{onward.label} →", middle, 30, width=300)
        elif not devices.last.is_pointer and (onward or self.mode.takes_moves):
            draw_plaque(canvas, tab)
            prompts = [(Action.CONFIRM, onward.label)] if onward else self.control.prompts()
            draw_prompts(canvas, devices, prompts, middle)
        elif self.mode.takes_moves and text_width(guidance, theme.SMALL) < strip.width - 30:
            draw_plaque(canvas, tab)
            canvas.text(guidance, middle, theme.SMALL, theme.PAPER)
