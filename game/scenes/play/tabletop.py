"""The board with its seats' panels and the plaque beneath: all that shows a match, whoever is playing it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pygame import FRect

from game.boards.catalog import view_of
from game.boards.feedback import Feedback
from game.engines.events import Did, Piece
from game.match import Match
from game.people import Nameplate
from game.scenes.play.seat_panel import Standing, draw_seat_panel, panel_rects, tray_rect
from game.shell import theme
from game.shell.canvas import Canvas
from game.widgets.panels import draw_plaque

_SIDE_EFFECTS = (Did.PUSHED, Did.DESTROYED, Did.LOST_HEAD)
PLAQUE_WIDTH = 880
PLAQUE_SHOULDERS, PLAQUE_NECK = 120, 680
"""Above that height a plaque must narrow to that width, to fit between the seats' panels."""


class Tabletop:
    def __init__(
        self, match: Match[Any], plates: Sequence[Nameplate], feedback: Feedback, plaque_height: float = 84
    ) -> None:
        self.match = match
        self._last_movers: dict[int, tuple[object, int, Piece]] = {}
        self.resting = False
        """Play is held up, so no seat is shown as on turn."""
        self.plaque = FRect(0, 0, PLAQUE_WIDTH, plaque_height)
        self.plaque.midbottom = theme.SAFE.midbottom
        area = FRect(self.plaque.left, theme.SAFE.top, PLAQUE_WIDTH, self.plaque.top - theme.SAFE.top - 10)
        self.view = view_of(match, area, feedback)
        self._panels = panel_rects(self.view, PLAQUE_NECK if plaque_height > PLAQUE_SHOULDERS else 0)
        self.view.trays = {seat: tray_rect(panel) for seat, panel in enumerate(self._panels)}
        self.set_plates(plates)
        people = [seat for seat, plate in enumerate(plates) if plate.is_person]
        self.view.frame.flipped = len(people) == 1 and self.view.starts_at_top(people[0])

    def set_plates(self, plates: Sequence[Nameplate]) -> None:
        self.plates = [replace(plate, face=self.view.dressed(plate.face, seat)) for seat, plate in enumerate(plates)]

    def _last_move(self, seat: int) -> str:
        """Its spelling where coordinates are shown, and otherwise the piece that acted."""
        match = self.match
        turn = next((turn for turn in reversed(range(match.turns)) if match.states[turn].seat == seat), None)
        if turn is None or self.view.feedback.coordinates:
            return "" if turn is None else match.game.write_move(match.moves[turn])
        state, move = match.states[turn], match.moves[turn]
        if seat not in self._last_movers or self._last_movers[seat][:2] != (state, move):
            acts = [event for event in match.game.events(state, move) if event.did not in _SIDE_EFFECTS]
            self._last_movers[seat] = (state, move, acts[0].piece)
        return self.view.name_of(self._last_movers[seat][2])

    def draw(self, canvas: Canvas, seconds_left: float | None = None) -> None:
        """Call `view.draw_front` after whatever else goes on the stage."""
        self.view.players = [plate.title for plate in self.plates]
        self.view.draw_stage(canvas)
        scored = any(plate.wins for plate in self.plates)
        # A panel lights up as the last move lands, or as soon as its seat begins to choose.
        waiting = self.resting or (self.view.busy and not self.view.picked)
        for seat, (panel, plate) in enumerate(zip(self._panels, self.plates, strict=True)):
            on_turn = seat == self.match.seat and self.match.outcome is None and not waiting
            standing = Standing(on_turn, self._last_move(seat), seconds_left, scored)
            draw_seat_panel(canvas, self.view, seat, panel, plate, standing)
        self.view.draw(canvas)

    def draw_message(self, canvas: Canvas, text: str, alarming: bool = False, area: FRect | None = None) -> None:
        draw_plaque(canvas, self.plaque, *((theme.BRASS_LIGHT, "#A52A44") if alarming else ()))
        canvas.paragraph(text, (area or self.plaque).inflate(-44, -10), 30, theme.WHITE if alarming else theme.PAPER)
