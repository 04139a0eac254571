"""The board with its seats' panels and the message area: all that shows a match, whoever is playing it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.boards.catalog import view_of
from game.boards.feedback import Feedback, ReadersFeedback
from game.core.people import Nameplate
from game.match import Match
from game.shell.canvas import Canvas
from game.shell.layout import Stage
from game.table.places import Wants, places_for
from game.table.seat_panel import SeatPanel, Standing


def _whole(seconds: float | None) -> int | None:
    return None if seconds is None else math.ceil(seconds)


class Tabletop:
    def __init__(
        self,
        match: Match[Any],
        plates: Sequence[Nameplate],
        feedback: Feedback,
        stage: Stage,
        wants: Wants,
        colours_by_piece: bool = False,
    ) -> None:
        self.match = match
        self._colours_by_piece = colours_by_piece
        self._is_for_reading = isinstance(feedback, ReadersFeedback)
        self.resting = False
        """Play is held up, so no seat is shown as on turn."""
        self.game_clocks: Sequence[float | None] = ()
        """Each seat's seconds for the rest of the game, if it is timed."""
        self.placings: list[int] = []
        """Each seat's, once a game of three or four is won."""
        self.moods: dict[int, str] = {}
        """Of the seats whose players are cheering or groaning."""
        self.shows_panels = True
        self.view = view_of(match, stage.safe, feedback)
        self._panels = [SeatPanel(self.view, seat) for seat in range(match.game.seats)]
        self.set_plates(plates)
        # Panels go by colour, so that each person keeps their place when the seats turn.
        self._order = sorted(range(len(plates)), key=self.view.hues.__getitem__)
        near = next((seat for seat in self._order if plates[seat].colour is not None), None)
        self.view.frame.flipped = near is not None and self.view.starts_at_top(near)
        self._far_seat = next(filter(self.view.starts_at_top, (0, 1)), 0 if near == 1 else 1)
        """Of two, on a board that is not flipped."""
        self.wants = wants
        self.lay_out(stage)

    def set_plates(self, plates: Sequence[Nameplate]) -> None:
        is_by_piece = self._colours_by_piece and not self.view.dyes_its_pieces
        self.view.colour_for(() if is_by_piece else plates)
        self.plates = [plate.dressed(self.view.dressed, seat) for seat, plate in enumerate(plates)]

    def lay_out(self, stage: Stage) -> None:
        """Whatever is picked stays picked."""
        self._stage = stage
        view = self.view
        far = 1 - self._far_seat if view.frame.flipped else self._far_seat
        order = [far, 1 - far] if self.match.game.seats == 2 else self._order
        self.places = places_for(stage, view.art, view.tray_shape, order, self.wants)
        view.frame.place(self.places.board)
        trays = {seat: place.tray for seat, place in sorted(self.places.seats.items())}
        view.trays = {seat: tray for seat, tray in trays.items() if tray.slots or not view.tray_shape.slots}
        view.chip_area = self.places.message

    def make_room(self, **wants: Any) -> None:
        """For what `Wants` names. The board stays where it is."""
        if (changed := replace(self.wants, **wants)) != self.wants:
            self.wants = changed
            self.lay_out(self._stage)

    def flip(self) -> None:
        """Two seats' panels follow their ends of the board."""
        self.view.frame.flipped = not self.view.frame.flipped
        self.lay_out(self._stage)

    def draw(self, canvas: Canvas, seconds_left: float | None = None) -> None:
        """Call `view.draw_front` after whatever else goes on the stage."""
        self.view.players = [plate.title for plate in self.plates]
        self.view.draw_stage(canvas)
        # A panel lights up as the last move lands, or as soon as its seat begins to choose.
        waiting = self.resting or (self.view.busy and not self.view.picked)
        for seat, place in sorted(self.places.seats.items()) if self.shows_panels else ():
            on_turn = seat == self.match.seat and self.match.outcome is None and not waiting
            seconds = _whole(seconds_left if on_turn else None)
            clock = self.game_clocks[seat] if self.game_clocks else None
            standing = Standing(on_turn, seconds, game_seconds=_whole(clock), mood=self.moods.get(seat, ""))
            if self._is_for_reading:
                standing = Standing(highlighted=on_turn)
            self._panels[seat].draw(canvas, place, self.plates[seat], standing)
        for seat, placing in enumerate(self.placings) if self.shows_panels else ():
            self._panels[seat].draw_placing(canvas, placing)
        self.view.draw(canvas)
