"""The curtain call: who won, how, the evening's score, and what to do next."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from game.boards.puppets import Pose, draw_puppet
from game.effects import easing
from game.effects.debris import Debris
from game.engines.reasons import Outcome
from game.people import Nameplate
from game.scenes.base import Command, MenuScene, Rows
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.widgets.panels import centred, draw_paper, row
from game.words import _
from game.words.reasons import ending_text

_PANEL = FRect(330, 400, 1260, 560)
_DEAF_SECONDS = 0.5


def headline(outcome: Outcome, plates: Sequence[Nameplate]) -> str:
    names = [plates[seat].title for seat in outcome.winners]
    if not names:
        return _("A draw")
    if len(names) == 1:
        return _("{player} wins!").format(player=names[0])
    return _("{players} share the win!").format(players=_(" and ").join(names))


def result_sound(outcome: Outcome, plates: Sequence[Nameplate]) -> str:
    if not outcome.winners:
        return "draw"
    people_lost = any(plate.is_person for plate in plates) and not any(
        plates[seat].is_person for seat in outcome.winners
    )
    return "defeat" if people_lost else "victory"


class ResultScene(MenuScene):
    overlay = True

    def __init__(
        self,
        app: App,
        outcome: Outcome,
        plates: Sequence[Nameplate],
        commands: Callable[[], list[Command]],
    ) -> None:
        """The first two commands get the top row."""
        super().__init__(app)
        self._outcome = outcome
        self._plates = plates
        self._commands = commands
        self._confetti = Debris()
        self._bursts = 0

    def build(self) -> Rows:
        commands = self._commands()
        lines = [(commands[:2], 500, _PANEL.bottom - 184), (commands[2:], 372, _PANEL.bottom - 80)]
        return [
            [
                command.button(rect)
                for command, rect in zip(line, row((_PANEL.centerx, y), width, 80, 24, len(line)), strict=True)
            ]
            for line, width, y in lines
        ]

    def handle(self, intent: Intent) -> None:
        # A player who is still pressing from the last move must not skip into a rematch.
        if intent.action is not Action.CONFIRM or self.clock >= self.app.delay(_DEAF_SECONDS):
            super().handle(intent)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._confetti.update(seconds)
        if self.app.lively and self._outcome.winners and self._bursts < 4 and self.clock > 0.45 * self._bursts:
            self._bursts += 1
            at = Vector2(_PANEL.centerx + (-330, 330)[self._bursts % 2], _PANEL.top)
            self._confetti.burst(at, ("star", "spark", "gear"), 12, 46, 1300, life=1.5)

    def draw_content(self, canvas: Canvas) -> None:
        winners = self._outcome.winners
        canvas.glow((_PANEL.centerx, _PANEL.top - 120), (1100, 620), theme.BRASS_LIGHT, 0.55 if winners else 0.2)
        self._confetti.draw(canvas)
        draw_paper(canvas, _PANEL)
        others = [seat for seat in range(len(self._plates)) if seat not in winners]
        order = [*others[: len(others) // 2], *winners, *others[len(others) // 2 :]]
        widths = [330 if seat in winners else 220 for seat in order]
        x = _PANEL.centerx - sum(widths) / 2
        for seat, width in zip(order, widths, strict=True):
            self._draw_player(canvas, seat, Vector2(x + width / 2, _PANEL.top + 8), width)
            x += width
        ribbon = centred((_PANEL.centerx, _PANEL.top + 92), _PANEL.width - 120, 108)
        canvas.box(ribbon, "#B83255", shade=theme.WINE, border=theme.INK, radius=54)
        canvas.text(
            headline(self._outcome, self._plates), ribbon.center, theme.HEADING, theme.WHITE, width=ribbon.width - 80
        )
        canvas.text(ending_text(self._outcome.ending), (_PANEL.centerx, _PANEL.top + 200), 36, width=_PANEL.width - 80)
        score = "   ·   ".join(f"{plate.title} ★{plate.wins}" for plate in self._plates)
        line = score if any(plate.wins for plate in self._plates) else ""
        canvas.text(line, (_PANEL.centerx, _PANEL.top + 266), theme.BODY, theme.FADED_INK, width=_PANEL.width - 80)

    def _draw_player(self, canvas: Canvas, seat: int, feet: Vector2, size: float) -> None:
        won, now = seat in self._outcome.winners, self.clock + canvas.ahead
        if won and self.app.lively:
            feet.y -= 34 * abs(math.sin(4 * now + seat))
        mood = "happy" if won else "sad" if self._outcome.winners else ""
        draw_puppet(canvas, self._plates[seat].face, feet, size, self.clock, Pose(mood, effort=3 if won else 0.3))
        if won:
            drop = 1 - easing.overshoot(easing.portion(now, 0, 0.5)) if self.app.lively else 0
            canvas.sprite("stage/rosette", feet + Vector2(-0.38 * size, -0.16 * size - 200 * drop), 0.36 * size)
