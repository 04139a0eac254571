"""The board and the seats in review, where any position can be shown and either side's move entered."""

from collections.abc import Sequence
from typing import Any

from game.ai.reasons.endings import why_ended
from game.boards.catalog import BOARDS, view_of
from game.boards.feedback import ReadersFeedback
from game.core.marks import Annotations
from game.core.people import Nameplate
from game.engines.reasons import Refusal
from game.features.review.desk import desk_for_a_move, review_places
from game.match import Match
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Intent
from game.table.seat_panel import SeatPanel, Standing
from game.words.reasons import refusal_text
from game.words.voice import Voice

_REFUSAL_SECONDS = 4


class ReviewTable:
    def __init__(self, app: App, position: Match[Any], plates: Sequence[Nameplate]) -> None:
        self._app = app
        self.position = position
        self.view = view = view_of(position, app.stage.safe, ReadersFeedback(app))
        self.plates = [plate.dressed(view.dressed, seat) for seat, plate in enumerate(plates)]
        view.players = [plate.title for plate in plates]
        people = [seat for seat, plate in enumerate(plates) if plate.is_person]
        self.reader = people[0] if len(people) == 1 else None
        """The seat that sentences call "you"."""
        view.frame.flipped = self.reader is not None and view.starts_at_top(self.reader)
        self._panels = [SeatPanel(view, seat) for seat in range(len(plates))]
        self.lay_out(choosing=False)
        self.control = BOARDS[position.game.id].control(view)
        self._offered: bool | None = None
        self._refusal, self._refusal_left = "", 0.0

    @property
    def voice(self) -> Voice:
        return Voice(self.position.game, self.view.players, self.reader, self.view.frame.flipped)

    def lay_out(self, choosing: bool) -> None:
        """While a move is being chosen, the mover's holdings are sure of a place."""
        view, mover = self.view, self.position.seat if choosing and self.view.tray_shape.slots else None
        self.places = review_places(self._app.stage, view.art, view.tray_shape, list(range(len(self.plates))), mover)
        view.frame.place(self.places.board)
        view.trays = {seat: place.tray for seat, place in self.places.seats.items() if place.tray.slots}
        view.chip_area = desk_for_a_move(self.places)[1]

    def flip(self) -> None:
        self.view.frame.flipped = not self.view.frame.flipped

    def show(self, position: Match[Any], takes_moves: bool = True) -> None:
        """A position that is one move on from the last is animated."""
        if position is not self.position or self._offered is None:
            onward = bool(position.moves) and position.moves[:-1] == self.position.moves
            (self.view.perform if onward else self.view.show)(position)
            self.position, self._offered, self._refusal = position, None, ""
            if position.outcome:
                self.view.annotations = Annotations(evidence=why_ended(position, self.reader).squares)
            self.view.viewer = position.seat if self.reader is None else self.reader
        if position.outcome and not self.view.busy:
            self.view.winners = position.outcome.winners
        if takes_moves != self._offered:
            self._offered = takes_moves
            # A game that was resigned or agreed drawn can be played on.
            self.control.offer(position.copy().legal if takes_moves else [])

    @property
    def takes_moves(self) -> bool:
        return bool(self.control.picker.options)

    def show_cursors(self, shown: bool) -> None:
        for seat in range(len(self.plates)):
            (self.control.show_cursor if shown and seat == self.position.seat else self.control.hide_cursor)(seat)

    def take(self, intent: Intent) -> int | None:
        """The move that the intent completes, if any."""
        picked, answer = self.view.picked, self.control.handle(intent)
        if isinstance(answer, Refusal):
            self._refusal, self._refusal_left = refusal_text(answer, self.position.game.id), _REFUSAL_SECONDS
            self._app.audio.play("refusal")
            return None
        if self.view.picked != picked:
            self._refusal = ""
        return answer

    @property
    def refusal(self) -> str:
        """Why the last attempt, or the choice that is pointed at, is not allowed."""
        pointed = self.control.pointed_refusal()
        if pointed:
            return refusal_text(pointed, self.position.game.id)
        return self._refusal if self._refusal_left > 0 else ""

    @property
    def guidance(self) -> str:
        view = self.view
        prompt = view.picking.prompt(view.state, view.picked) if self.takes_moves else ""
        return prompt if view.marks.preview is None else view.foretell(view.marks.preview) or prompt

    def update(self, seconds: float) -> None:
        self.view.update(seconds)
        self._refusal_left -= seconds

    def draw(self, canvas: Canvas) -> None:
        """Call `view.draw_front` after whatever else goes on the stage."""
        self.view.draw_stage(canvas)
        for seat, place in self.places.seats.items():
            on_turn = seat == self.position.seat and not self.position.outcome
            self._panels[seat].draw(canvas, place, self.plates[seat], Standing(highlighted=on_turn))
        self.view.draw(canvas)
