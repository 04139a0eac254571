"""What lessons and puzzles share: one learner, a plaque of words, and pauses that the learner ends."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.match import Match
from game.scenes.base import Command
from game.scenes.play.scene import Mode
from game.scenes.play.tabletop import PLAQUE_NECK, PLAQUE_SHOULDERS
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.party import Member
from game.shell.text import text_width
from game.widgets.controls import draw_face
from game.widgets.panels import centred, draw_plaque
from game.widgets.prompts import draw_prompts
from game.words.characters import character_name

_STRIP = 64
_DOT_PITCH = 34
RIGHT, _WRONG = "#12805F", "#A52A44"


def seat_player(app: App, match: Match[Any], seat: int, level: int, rival: str = "") -> list[Member]:
    """The first player of the party takes that seat, and computers take the others."""
    first, name = app.party.members[0], character_name(rival) if rival else ""
    members = [Member(number, level, name, rival) for number in range(2, match.game.seats + 1)]
    members.insert(seat, Member(1, 0, first.name, first.face))
    return members


def mark_finished(app: App, level_id: str) -> None:
    if level_id not in app.store.progress.finished:
        app.store.progress.finished.append(level_id)
        app.store.save_progress()


class Exercise(Mode):
    plaque_height = PLAQUE_SHOULDERS + _STRIP

    def __init__(self, app: App, match: Match[Any], learner: int, level: int) -> None:
        super().__init__(app, match, seat_player(app, match, learner, level))
        self.learner = learner
        self.words = ""
        self.verdict: bool | None = None
        """Whether the words praise a move or fault it. None while they only instruct."""
        self.onward: Command | None = None
        """What ends the pause, while play is paused."""
        self._soon: Callable[[], object] | None = None
        self._soon_in = 0.0

    def progress(self) -> tuple[int, int]:
        """How many dots are done, and how many there are."""
        raise NotImplementedError

    def tell(self, words: str, verdict: bool | None = None) -> None:
        self.words, self.verdict = words, verdict

    def wait_for(self, label: str, icon: str, action: Callable[[], object]) -> None:
        self.onward = Command(label, icon, action, Action.CONFIRM, lit=True)
        self.scene.table.resting = True

    def soon(self, seconds: float, action: Callable[[], object]) -> None:
        self._soon, self._soon_in = action, self.app.delay(seconds)
        self.scene.table.resting = True

    def carry_on(self) -> None:
        """Ends any pause."""
        self.onward = self._soon = None
        self.scene.table.resting = False

    def update(self, seconds: float) -> None:
        self._soon_in -= seconds
        if self._soon and self._soon_in <= 0:
            action, self._soon = self._soon, None
            action()

    def intercept(self, intent: Intent) -> bool:
        """In a pause, the board and the plaque are one big button."""
        table = self.scene.table
        pressed = intent.action is Action.PRESS and table.plaque.union(table.view.frame.rect).collidepoint(intent.at)
        if not (pressed or intent.action is Action.CONFIRM) or self.scene.player.is_person:
            return False
        if self.onward:
            self.app.audio.play("confirm")
            self.onward.action()
        return True

    def left_tools(self) -> list[Command]:
        """No flip, since the words speak of up and down."""
        menu, rules, switch = super().left_tools()
        return [menu, rules, switch] if self.scene.view.toggle else [menu, rules]

    def draw_plaque(self, canvas: Canvas) -> None:
        plaque = self.scene.table.plaque
        paper = FRect(plaque.left, plaque.bottom - PLAQUE_SHOULDERS, plaque.width, PLAQUE_SHOULDERS)
        guidance, alarming = self.scene.guidance()
        words, verdict = (guidance, False) if alarming else (self.words, self.verdict)
        hint = self.scene.view.picking.prompt(self.match.state, self.scene.view.picked) if alarming else guidance
        width = max(PLAQUE_NECK, self.scene.view.frame.rect.width + 24)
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
        done, count = self.progress()
        pitch = min(_DOT_PITCH, 700 / count)
        tab = centred((paper.centerx, paper.top + 4), pitch * count + 16, 26)
        canvas.box(tab, theme.DUSK, border=theme.BRASS, radius=13, thickness=3)
        for dot in range(count):
            colour = theme.GREEN if dot < done else theme.WHITE if dot == done else "#5A548F"
            canvas.disc((tab.left + 8 + pitch * (dot + 0.5), tab.centery), 8 if dot <= done else 6, colour)

    def _draw_strip(self, canvas: Canvas, strip: FRect, guidance: str) -> None:
        """How to work the board, or how to go on. Its foot is tucked behind the paper."""
        devices, scene = self.app.devices, self.scene
        tab, middle = FRect(strip.topleft, (strip.width, strip.height + 30)), (strip.centerx, strip.top + 24)
        guidance = guidance.partition("\n")[0]
        if self.onward and devices.last.is_pointer:
            draw_face(canvas, centred(tab.center, 340, tab.height), focused=False, primary=True)
            canvas.text(f"{self.onward.label} →", middle, 30, width=300)
        elif not devices.last.is_pointer and (self.onward or scene.player.is_person):
            draw_plaque(canvas, tab)
            prompts = [(Action.CONFIRM, self.onward.label)] if self.onward else scene.control.prompts()
            draw_prompts(canvas, devices, prompts, middle)
        elif scene.player.is_person and text_width(guidance, theme.SMALL) < strip.width - 30:
            draw_plaque(canvas, tab)
            canvas.text(guidance, middle, theme.SMALL, theme.PAPER)
