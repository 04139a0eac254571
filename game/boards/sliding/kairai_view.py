"""What Kairai adds to Swipe's board: badges, uses, and each special's own act."""

import math

from pygame import FRect, Vector2

from game.boards.feedback import Feedback
from game.boards.picker import SQUARE
from game.boards.playback import Beat
from game.boards.sliding.view import SwipeView
from game.boards.trays import Tray, TrayShape, tray_in
from game.engines.events import Did, Event, Piece
from game.engines.kairai import Kairai
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.text import text_width
from game.ui import markers
from game.ui.effects import easing
from game.ui.puppets import CLANS, Pose, draw_standing_puppet
from game.ui.widgets.panels import draw_slot
from game.words import _, later
from game.words.characters import ROLES
from game.words.events import piece_name

_SOUNDS = {Did.PARACHUTED: "propeller", Did.SHOVED: "shove", Did.PUPPETED: "strings"}
_ANNOUNCEMENTS = {
    Did.PARACHUTED: later("Paratrooper drop!"),
    Did.SHOVED: later("Infantry push!"),
    Did.PUPPETED: later("The spy pulls the strings!"),
}
_SPECIAL_ROLES = {Did.PARACHUTED: "paratrooper", Did.SHOVED: "infantry", Did.PUPPETED: "spy"}
_LARGEST_FIGURE = 120


class KairaiView(SwipeView):
    emblem = ("nano-paratrooper", "tsuno-lord")
    tray_shape = TrayShape(3, (80, 64), best_height=116)

    def __init__(self, game: Kairai, area: FRect, feedback: Feedback) -> None:
        self._game = game
        super().__init__(game, area, feedback)

    @property
    def card_colours(self) -> tuple[str, str]:
        return "#2A1140", "#B25CB8"

    def _announcement(self, event: Event) -> str:
        return _(_ANNOUNCEMENTS[event.did]) if event.did in _ANNOUNCEMENTS else ""

    def _begin(self, beat: Beat) -> None:
        if beat.event.did in _SOUNDS:
            self.feedback.sound(_SOUNDS[beat.event.did])
        elif beat.event.did is not Did.PUSHED:
            super()._begin(beat)

    def _land(self, beat: Beat) -> None:
        if beat.event.did is Did.PARACHUTED:
            self.feedback.sound("place")
            self._jolt(beat.event.target, Vector2(0, 1), 0.3, struck=False)
        elif beat.event.did is not Did.SHOVED:
            super()._land(beat)

    def _draw_insignia(self, canvas: Canvas, square: int, piece: Piece) -> None:
        cell = self.frame.cell
        centre = self.frame.centre(square)
        if square == self._game.held_square(self.state):
            self._draw_strings(canvas, centre)

        def paint() -> None:
            self._draw_badge(canvas, square, piece.kind)
            left, full = self._game.uses(self.state, piece.seat).get(piece.kind, (0, 0))
            markers.draw_pips(canvas, centre + Vector2(0.3, 0.41) * cell, left, full, cell * 0.05, theme.GREEN)

        canvas.patch(("insignia", square), self.frame.square_rect(square), (piece, self.state), paint)

    def _draw_strings(self, canvas: Canvas, centre: Vector2) -> None:
        cell = self.frame.cell
        bar = centre - Vector2(0, 0.52 * cell)
        tilt = Vector2(0.28 * cell, 0).rotate(9 * math.sin(3 * canvas.clockwork))
        for side in (-1, 0, 1):
            canvas.line(
                bar + tilt * side, centre + Vector2(0.22 * side, 0.12 * abs(side) - 0.05) * cell, theme.WHITE, 2.5
            )
        for colour, thickness in ((theme.INK, 0.075), (theme.BRASS, 0.045)):
            canvas.line(bar - tilt * 1.1, bar + tilt * 1.1, colour, thickness * cell)
            canvas.line(bar - tilt.rotate(60) * 0.5, bar + tilt.rotate(60) * 0.5, colour, thickness * cell)

    def _draw_choices(self, canvas: Canvas) -> None:
        """A special's square carries the badge of the character that would spend a use."""
        super()._draw_choices(canvas)
        picker = self.choosing.picker
        cell = self.frame.cell
        for pick in picker.options if self.picked else ():
            move = picker.completes(pick)
            dids = [] if move is None else [event.did for event in self.events_of(move)]
            role = next((_SPECIAL_ROLES[did] for did in dids if did in _SPECIAL_ROLES), "")
            if pick.sort == SQUARE and move is None:
                role = "spy" if pick.number in self.layout else "paratrooper"
            if role and pick.sort == SQUARE:
                lift = Vector2(0.3, -0.3) * cell if pick.number in self.layout else Vector2()
                canvas.sprite(f"kairai/badges/{role}", self.frame.centre(pick.number) + lift, cell * 0.38)

    def _draw_beat(self, canvas: Canvas, beat: Beat, progress: float) -> None:
        event = beat.event
        way = self._way(beat.event)
        if event.did is Did.FOLLOWED:
            scurry = math.sin(28 * progress)
            pose = Pose("happy", lean=9 * scurry, effort=8)
            self._draw_figure(canvas, event.piece, self._between(event, progress), pose, 0.06 * abs(scurry))
        elif event.did is Did.PARACHUTED:
            height = 0.9 * (
                easing.settle(easing.portion(progress, 0, 0.3)) - easing.smooth(easing.portion(progress, 0.55, 1))
            )
            centre = self._between(event, easing.smooth(easing.portion(progress, 0.15, 0.75)))
            self._draw_figure(
                canvas, event.piece, centre, Pose("happy", lean=12 * math.sin(9 * progress), effort=3), height
            )
        elif event.did is Did.PUSHED:
            centre = self._between(event, easing.smooth(easing.portion(progress, 0.45, 1)))
            self._draw_figure(canvas, event.piece, centre, Pose("surprised", lean=way.x * 15 if progress > 0.35 else 0))
        elif event.did is Did.SHOVED:
            leaning_in = 0.3 * easing.settle(easing.portion(progress, 0, 0.4))
            centre = self._between(event, leaning_in + 0.7 * easing.smooth(easing.portion(progress, 0.45, 1)))
            self._draw_figure(canvas, event.piece, centre, Pose(stretch=(1.08, 0.92), lean=way.x * 18, effort=8))
        elif event.did is Did.PUPPETED:
            height = 0.2 * min(easing.portion(progress, 0, 0.2), 1 - easing.portion(progress, 0.85, 1))
            centre = self._between(event, easing.smooth(easing.portion(progress, 0.2, 0.9)))
            self._draw_figure(canvas, event.piece, centre, Pose("surprised", lean=12 * math.sin(20 * progress)), height)
            self._draw_strings(canvas, centre - Vector2(0, height * self.frame.cell))
        else:
            super()._draw_beat(canvas, beat, progress)

    # Beside the board

    def _rule_of(self, kind: str) -> str:
        return _(ROLES[kind])

    def tray_key(self, seat: int) -> object:
        return self._game.uses(self.state, seat)

    def draw_tray(self, canvas: Canvas, seat: int, tray: Tray) -> None:
        """The characters with a special, and their uses. They are named where there is room."""
        uses = self._game.uses(self.state, seat)
        first = tray.slots[0]
        named = first.height >= 100 and all(text_width(piece_name(k), theme.SMALL) < first.width - 8 for k in uses)
        for (kind, (left, full)), slot in zip(uses.items(), tray.slots, strict=True):
            draw_slot(canvas, slot)
            name, rest = layout.cut_bottom(layout.inset(slot, 2), 30 if named else 0, 0)
            wide = rest.width >= rest.height
            side = min(min(rest.size), max(rest.size) - 26, _LARGEST_FIGURE)
            figure, pips = (layout.columns if wide else layout.rows)(rest, side, 26, gap=0)
            figure = layout.fit(figure)
            draw_standing_puppet(canvas, f"{CLANS[seat]}-{kind}", figure, Pose(alpha=1 if left else 0.45))
            canvas.sprite(f"kairai/badges/{kind}", figure.bottomleft + Vector2(0.18, -0.2) * side, 0.32 * side)
            markers.draw_pips(canvas, Vector2(pips.center), left, full, 11, theme.GREEN, upright=wide)
            if named:
                canvas.text(piece_name(kind), name.center, theme.SMALL)

    def draw_summary(self, canvas: Canvas, seat: int, area: FRect) -> None:
        self.draw_tray(canvas, seat, tray_in(area, self.tray_shape))
