"""Swipe on the astronomer's board."""

import math
from dataclasses import replace

from pygame import FRect, Vector2

from game.ai.budget import Budget, Meter
from game.ai.guides.catalog import guide_for
from game.boards.feedback import Feedback
from game.boards.frame import BoardArt
from game.boards.picker import Pick, on
from game.boards.playback import Beat
from game.boards.profile import Profile
from game.boards.sliding.picking import SlidingPicking
from game.boards.view import BoardView
from game.engines.events import Did, Event, Piece
from game.engines.sliding import CENTRE, SlidingGame, SlidingState
from game.shell import layout
from game.shell.audio import voice_of
from game.shell.canvas import Canvas
from game.ui import markers, sets
from game.ui.effects import easing
from game.ui.effects.springs import Springs
from game.ui.puppets import AT_REST, CLANS, Pose, draw_puppet, draw_standing_puppet
from game.words import _

_WIND_UP = 0.3
"""The share of a slide spent drawing back."""
_REACTION_SECONDS = 0.5
_IDLE_RATE = 20


def puppet_name(piece: Piece) -> str:
    return f"{CLANS[piece.seat]}-{'lord' if piece.kind == 'leader' else piece.kind}"


class SwipeView(BoardView[SlidingState]):
    stage_set = sets.OBSERVATORY
    art = BoardArt("stage/astronomer", 580, 604, 40, 500)
    emblem = ("tsuno-soldier", "nano-lord")

    def __init__(self, game: SlidingGame, area: FRect, feedback: Feedback) -> None:
        self._springs = Springs()
        self._reach: tuple[SlidingState | None, int, list[int]] = (None, 0, [])
        self._reactions: dict[int, tuple[float, Vector2, bool]] = {}
        """For a square: when its piece was jolted, which way, and whether by another."""
        super().__init__(game, SlidingPicking(game), area, feedback)

    def dressed(self, portrait: str, seat: int) -> str:
        """In the seat's own clan, so that nobody wears the face of a rival's piece."""
        return f"{CLANS[seat]}-{portrait.partition('-')[2]}"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._springs.update(seconds)

    # Sound and physics

    def _begin(self, beat: Beat) -> None:
        squares = self.rules.grid.distance(beat.event.origin, beat.event.target)
        self.feedback.sound(f"slide-{squares}", 0.6 if beat.event.did is Did.FOLLOWED else 1)
        if beat.event.did is Did.SLID:
            self.feedback.sound("windup", 0.7)

    def sound_of_picking(self) -> str:
        """A Kairai that is picked up speaks."""
        if len(self.picked) != 1 or not self._is_piece(self.picked[0]):
            return super().sound_of_picking()
        return voice_of(puppet_name(self.layout[self.picked[0].number][0]).replace("soldier", "infantry"), "hello")

    def plain_colour(self, square: int) -> str:
        return "#FFE600" if square == CENTRE else super().plain_colour(square)

    def _land(self, beat: Beat) -> None:
        event = beat.event
        travel = self.frame.centre(event.target) - self.frame.centre(event.origin)
        force = min(1, travel.length() / (4 * self.frame.cell))
        self.feedback.sound("clack", 0.35 + 0.65 * force)
        self.feedback.impact(force * 0.6)
        self._jolt(event.target, travel.normalize(), force, struck=event.did is Did.PUSHED)
        way = self.rules.grid.way(event.origin, event.target)
        beyond = self.rules.grid.ray(event.target, way)[:1] if way >= 0 else []
        if beyond and beyond[0] in beat.layout:
            self._jolt(beyond[0], travel.normalize(), force, struck=True)
        contact = self.frame.centre(event.target) + travel.normalize() * self.frame.cell * 0.4
        self.burst(contact, ("spark", "gear", "star"), round(2 + 5 * force), 0.17)

    def _jolt(self, square: int, way: Vector2, force: float, struck: bool) -> None:
        if not self.feedback.calm:
            self._reactions[square] = (self.clock, way, struck)
            self._springs.jolt(square, math.copysign(0.5 + force / 2, way.x or way.y))

    # Pieces

    def _draw_floor(self, canvas: Canvas) -> None:
        size = Vector2(self.frame.cell * 1.5)
        canvas.glow(self.frame.centre(CENTRE), size, "#FFE9A8", 0.2 + 0.2 * easing.pulse(canvas.clockwork, 3))

    def reach_of(self, square: int) -> list[int]:
        """Where the piece there could slide to, if it were its turn."""
        if self._reach[:2] != (self.state, square):
            tactics = guide_for(self.rules, self.state, Meter(Budget())).tactics
            theirs = tactics.with_turn(self.state, self.layout[square][-1].seat)
            slides = [self.rules.events(theirs, move)[0] for move in self.rules.moves(theirs)] if theirs else []
            ends = {event.target for event in slides if event.did is Did.SLID and event.origin == square}
            self._reach = (self.state, square, sorted(ends))
        return self._reach[2]

    def _draw_choices(self, canvas: Canvas) -> None:
        """A piece that is only pointed at shows its slides if it is not the mover's."""
        super()._draw_choices(canvas)
        pointed = self.choosing.pointed
        if self.picked or self.busy or self.winners or not (pointed and self._is_piece(pointed)):
            return
        seat = self.layout[pointed.number][-1].seat
        start = self.frame.centre(pointed.number)
        cell = self.frame.cell
        for end in map(self.frame.centre, self.reach_of(pointed.number) if seat != self.state.seat else ()):
            way = (end - start).normalize() * cell
            markers.draw_arrow(canvas, start + way * 0.42, end + way * 0.1, self._glow_of(seat), cell * 0.08, 0.9)

    def _draw_figure(
        self, canvas: Canvas, piece: Piece, centre: Vector2, pose: Pose, height: float = 0, clock: float | None = None
    ) -> None:
        """`height` lifts it off its shadow, in squares."""
        cell = self.frame.cell
        clock = self.clock if clock is None else clock
        feet = centre + Vector2(0, 0.33 * cell)
        canvas.glow(
            feet + Vector2(0.03 * cell, 0), (0.95 * cell, 0.36 * cell), "#1A0E08", pose.alpha * 0.65 / (1 + height)
        )
        feet.y -= height * cell
        draw_puppet(canvas, puppet_name(piece), feet, 1.04 * cell, clock and clock + piece.seat, pose)

    def _draw_idler(self, canvas: Canvas, square: int, piece: Piece) -> None:
        """Idling is slow enough for a third of the frame rate, so the squares take turns to move."""
        offset = square % 3 / 3
        moment = self.clock and (math.floor(canvas.clockwork * _IDLE_RATE + offset) - offset) / _IDLE_RATE

        def paint() -> None:
            self._draw_figure(canvas, piece, self.frame.centre(square), Pose(moment=moment), clock=moment)

        canvas.patch(("idler", square), self.frame.square_rect(square), (piece, moment, canvas.wound), paint)

    def draw_piece(self, canvas: Canvas, piece: Piece, centre: Vector2, alpha: float = 1) -> None:
        self._draw_figure(canvas, piece, centre, Pose(mood="" if alpha < 1 else "surprised", alpha=alpha))

    def draw_icon(self, canvas: Canvas, piece: Piece, centre: Vector2) -> None:
        self._draw_figure(canvas, piece, centre, AT_REST)

    def _draw_stack(self, canvas: Canvas, square: int, stack: tuple[Piece, ...]) -> None:
        centre = self.frame.centre(square)
        pose = AT_REST
        height = 0.0
        now = self.clock + canvas.ahead
        when, way, struck = self._reactions.get(square, (-9, Vector2(), False))
        if self.winners:
            pose = Pose("happy" if stack[0].seat in self.winners else "sad", effort=3)
            height = (
                0 if self.feedback.calm or pose.mood == "sad" else 0.16 * abs(math.sin(5 * canvas.clockwork + square))
            )
        elif on(square) in self.picked:
            pose = Pose("happy" if stack[0].seat == self.state.seat else "surprised", effort=4)
            height = 0.06
        elif now - when < _REACTION_SECONDS:
            shake = easing.wobble(now - when)
            squash = 0.16 * shake * (abs(way.y) - abs(way.x))
            centre += way * self.frame.cell * 0.06 * shake
            pose = Pose("surprised") if struck else Pose(stretch=(1 + squash, 1 - squash))
        elif stack[0].seat == self.threatened:
            pose = Pose("worried", effort=2)
        if sway := round(self._springs.angle(square)):
            pose = replace(pose, sway=sway)
        if pose is AT_REST:
            self._draw_idler(canvas, square, stack[0])
        else:
            self._draw_figure(canvas, stack[0], centre, pose, height)
        self._draw_insignia(canvas, square, stack[0])

    def _draw_insignia(self, canvas: Canvas, square: int, piece: Piece) -> None:
        if piece.kind in ("leader", "lord"):
            self._draw_badge(canvas, square, "lord")

    def _draw_badge(self, canvas: Canvas, square: int, role: str) -> None:
        at = self.frame.centre(square) + Vector2(-0.33, 0.33) * self.frame.cell
        canvas.sprite(f"kairai/badges/{role}", at, self.frame.cell * 0.26)

    def _between(self, event: Event, share: float) -> Vector2:
        start, end = self.frame.centre(event.origin), self.frame.centre(event.target)
        return start + (end - start) * share

    def _way(self, event: Event) -> Vector2:
        return (self.frame.centre(event.target) - self.frame.centre(event.origin)).normalize()

    def _draw_beat(self, canvas: Canvas, beat: Beat, progress: float) -> None:
        event = beat.event
        way = self._way(beat.event)
        winding = easing.portion(progress, 0, _WIND_UP)
        run = easing.portion(progress, _WIND_UP, 1)
        centre = self._between(event, easing.accelerate(run)) - way * self.frame.cell * 0.12 * winding * (1 - run)
        crouch = 0.12 * winding if run == 0 else 0
        pose = Pose(stretch=(1 + crouch, 1 - crouch), lean=way.x * (12 if run else -9), sway=-way.x * 18, effort=8)
        self._draw_figure(canvas, event.piece, centre, pose)

    def draw_emblem(self, canvas: Canvas, rect: FRect) -> None:
        for name, x, size in zip(self.emblem, (0.74, 0.3), (0.72, 0.95), strict=True):
            side = min(rect.height, 0.9 * rect.width)
            draw_puppet(canvas, name, (rect.left + rect.width * x, rect.centery + 0.42 * side), side * size)

    # Beside the board

    def _rule_of(self, kind: str) -> str:
        if kind == "leader":
            return _("Stop this leader on the glowing centre to win.")
        return _("Any piece may cross the centre, but only a leader may stop there.")

    def _profile_of(self, pick: Pick) -> Profile:
        piece = self.layout[pick.number][0]

        def paint(canvas: Canvas, rect: FRect) -> None:
            draw_standing_puppet(canvas, puppet_name(piece), rect)

        return Profile(self.name_of(piece), self._rule_of(piece.kind), piece, (paint,))

    def draw_summary(self, canvas: Canvas, seat: int, area: FRect) -> None:
        """Nothing is held in Swipe, so the leader stands in."""
        draw_standing_puppet(canvas, f"{CLANS[seat]}-lord", layout.fit(layout.at_most(area, 280)))
