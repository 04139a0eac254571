"""ZBG on the hangar floor: stacks, ranges, danger, and each action's own motion."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property, partial

from pygame import FRect, Vector2

from game.boards.chips import chips_by
from game.boards.feedback import Feedback
from game.boards.frame import BoardArt
from game.boards.hues import Hues
from game.boards.picker import DONE, HELD, SQUARE, Pick, on
from game.boards.playback import Beat
from game.boards.profile import Profile
from game.boards.trays import Tray
from game.boards.view import BoardView
from game.boards.zbg import blows
from game.boards.zbg.blows import Stance
from game.boards.zbg.machines import is_major, machine_sprite, squad_of
from game.boards.zbg.picking import MELEE, SHOOT, SUPPRESS, ZbgPicking
from game.boards.zbg.tray import ARMY_SHAPE, ArmyTray, minor_profile
from game.core.people import Nameplate
from game.engines.events import ARRIVALS, NOWHERE, REMOVALS, TRAVELS, Did, Event, Piece
from game.engines.zbg.position import ZbgState
from game.engines.zbg.roster import MAJORS
from game.engines.zbg.rules import Zbg
from game.match import Match
from game.shell import theme
from game.shell.canvas import Canvas
from game.shell.layout import centred
from game.ui import markers, sets
from game.ui.effects import easing
from game.words import _, later
from game.words.zbg import army_name, roster_name

_OPENING_SOUNDS = {
    **dict.fromkeys(TRAVELS, "hop"),
    Did.SHOT: "aim",
    Did.LUNGED: "windup",
    Did.CAPTURED: "capture",
    Did.LEVELLED: "levelup",
    Did.RALLIED: "rally",
    Did.CHANGED_HEAD: "windup",
}
_PREVIEW_BADGES = {
    Did.CAPTURED: ("zbg/actions/chain", theme.WINE),
    Did.LEVELLED: ("zbg/actions/boost", "#1B9A73"),
    Did.LOST_HEAD: ("icons/cross", theme.RED),
}
_CROUCH = 0.3
_STRUCK = (Did.DESTROYED, Did.LOST_HEAD)
_MACHINE = 1.02
_HEAD = 0.62
"""Widths, in squares."""
_ON_TOP = Vector2(0.14, -0.24)
_BENEATH = Vector2(-0.17, 0.15)
_HEARTS = {1: [Vector2(-0.36, 0.36)], 2: [Vector2(-0.36, 0.36), _ON_TOP + Vector2(0.24, -0.14)]}
"""Where each piece of a stack of so many wears its heart."""


class _Situation:
    """What the view asks of one position, each worked out once."""

    def __init__(self, game: Zbg, state: ZbgState, hues: Hues) -> None:
        self._game = game
        self._state = state
        self.armies = [ArmyTray(game, state, seat, hues) for seat in range(2)]
        self._in_range: dict[int, list[tuple[int, bool]]] = {}

    @cached_property
    def covered(self) -> list[set[int]]:
        return [self._game.covered_by(self._state, seat) for seat in range(2)]

    @cached_property
    def endangered(self) -> set[int]:
        return self._game.lives_in_danger(self._state, 0) | self._game.lives_in_danger(self._state, 1)

    def in_range_after(self, move: int) -> list[tuple[int, bool]]:
        """The squares of the pieces that could then be hit, each with whether it is the mover's own."""
        if move not in self._in_range:
            game, seat, then = self._game, self._state.seat, self._game.play(self._state, move)
            covered = [game.covered_by(then, army) for army in range(2)]
            owners = {square: stack[-1].seat for square, stack in game.layout(then).items()} if game.moves(then) else {}
            self._in_range[move] = [(at, owner == seat) for at, owner in owners.items() if at in covered[1 - owner]]
        return self._in_range[move]


class ZbgView(BoardView[ZbgState]):
    stage_set = sets.HANGAR
    art = BoardArt("stage/hangar", 560, 780, 30, 700)
    tray_shape = ARMY_SHAPE
    plain_lines = "#000000"
    toggle = ("eye", later("Danger"))

    def __init__(self, game: Zbg, area: FRect, feedback: Feedback) -> None:
        self._game = game
        super().__init__(game, ZbgPicking(game), area, feedback)

    def show(self, match: Match[ZbgState]) -> None:
        super().show(match)
        self._now = _Situation(self._game, self.state, self.hues)

    def colour_for(self, plates: Sequence[Nameplate]) -> None:
        super().colour_for(plates)
        self._now = _Situation(self._game, self.state, self.hues)

    def name_of(self, piece: Piece) -> str:
        if is_major(piece):
            return roster_name(squad_of(self._game, piece).majors[MAJORS.index(piece.kind)].name)
        return super().name_of(piece)

    def foretell(self, move: int) -> str:
        """Between the halves of a double shot, it is the second that the player is weighing."""
        events = self.events_of(move)
        shots = [number for number, event in enumerate(events) if event.did is Did.SHOT]
        if SHOOT not in self.picked or self.choosing.pointed == DONE:
            return super().foretell(move)
        return _("Second shot: {outcome}").format(outcome=self.tell(events[shots[1] + 1 :])) if shots[1:] else ""

    def about_seat(self, seat: int) -> list[str]:
        rally = [_("Front-line join!")] if self._now.armies[seat].rallied else []
        warning = [_("No life to spare")] if self._game.lives(self.state, seat) == 2 else []
        return [army_name(self._game.armies[seat]), *warning, *rally]

    def _announcement(self, event: Event) -> str:
        return self.tell([event]) if event.did in (Did.RALLIED, Did.CAPTURED) else ""

    def _repetition_notice(self) -> str:
        return _("Black declares sennichite: once more and Black wins")

    def _forward(self, seat: int) -> int:
        """1 for the army that advances up the screen, -1 for the other."""
        return 1 if (self._game.armies[seat] == "white") != self.frame.flipped else -1

    # Sound and physics

    def _cues(self, beat: Beat) -> dict[float, Callable[[Beat], None]]:
        did = beat.event.did
        if did in (Did.SHOT, Did.LUNGED):
            return {0: self._begin, blows.STRIKE: self._strike, 1: self._recover}
        return {blows.HIT: self._hit, blows.BREAK: self._break} if did in _STRUCK else super()._cues(beat)

    def _begin(self, beat: Beat) -> None:
        if beat.event.did in _OPENING_SOUNDS:
            self.feedback.sound(_OPENING_SOUNDS[beat.event.did])
        if beat.event.did is Did.LEVELLED:
            self.burst(self.frame.centre(beat.event.target), ("star",), 5, 0.24, 700)

    def _strike(self, beat: Beat) -> None:
        self.feedback.sound("shot" if beat.event.did is Did.SHOT else "shove")

    def _recover(self, beat: Beat) -> None:
        self.feedback.sound("place", 0.5)

    def _hit(self, beat: Beat) -> None:
        self.feedback.sound("hit")
        self.quake(beat.event.target, 0.9)

    def _break(self, beat: Beat) -> None:
        event = beat.event
        at = self.frame.centre(event.target)
        self.feedback.sound("break")
        self.burst(at, ("gear", "spark", "spring", "bolt"), 7, 0.22, 800)
        if not self.feedback.calm:
            head = beat.was.head if beat.was and event.did is Did.LOST_HEAD else ""
            sprite = machine_sprite(self._game, Piece(event.piece.seat, head) if head else event.piece)
            self.debris.shatter(sprite, at, self.frame.cell * (_HEAD if head else _MACHINE), self._way(event) / 2)

    def _land(self, beat: Beat) -> None:
        did = beat.event.did
        if did in REMOVALS or did is Did.LOST_HEAD:
            self._hit(beat)
            self._break(beat)
        elif did in (Did.JOINED, Did.SUPPRESSED):
            self.feedback.sound("thud")
            self.quake(beat.event.target, 0.6)
        elif did in TRAVELS | ARRIVALS or not self.busy:
            self.feedback.sound("place")

    def _way(self, event: Event) -> Vector2:
        """From its origin to its target, in squares."""
        if event.origin == NOWHERE:
            return Vector2()
        return (self.frame.centre(event.target) - self.frame.centre(event.origin)) / self.frame.cell

    def plain_colour(self, square: int) -> str:
        """Light, for Black's sake. The centre line still shows."""
        return ("#FFFFFF", "#D6D6D6")[square // self.rules.grid.files == self.rules.grid.ranks // 2]

    # The floor

    def _inspected(self) -> int | None:
        """The piece whose range shows: the one pointed at, on the board or by its card."""
        pointed = self.choosing.pointed
        if self.picked or pointed is None:
            return None
        if pointed.sort == HELD and pointed.name in tuple(MAJORS):
            pointed = on(self._now.armies[pointed.number].pilots[MAJORS.index(pointed.name)].square)
        return pointed.number if pointed.sort == SQUARE and pointed.number in self.layout else None

    def _draw_floor(self, canvas: Canvas) -> None:
        cell = self.frame.cell
        for square in self._now.covered[1 - self.viewer] if self.toggled and not self.winners else ():
            self.frame.shade(canvas, square, theme.RED, 0.42)
            canvas.sprite("zbg/actions/shoot", self.frame.centre(square), cell * 0.4, tint="#7A1410", alpha=0.55)
        if (inspected := self._inspected()) is not None:
            colour = self._glow_of(self.layout[inspected][-1].seat)
            for target in self._game.range_of(self.state, inspected):
                self.frame.shade(canvas, target, colour, 0.5)
                self.frame.outline(canvas, target, colour)
            self.frame.outline(canvas, inspected, theme.WHITE)

    # Pieces

    def _draw_machine(
        self,
        canvas: Canvas,
        piece: Piece,
        centre: Vector2,
        zoom: float = 1,
        *,
        turn: float = 1,
        alpha: float = 1,
        stance: Stance | None = None,
    ) -> None:
        """`turn` narrows it, for the flip of a capture."""
        cell = self.frame.cell
        stance = stance or Stance(self._facing(piece))
        centre = centre + stance.offset * cell
        stretch = (stance.facing * zoom * turn * (1 + stance.squash), zoom * (1 - stance.squash))
        draw = partial(canvas.sprite, angle=stance.angle, stretch=stretch, alpha=alpha)
        draw(machine_sprite(self._game, piece), centre, cell * _MACHINE)
        if piece.head:
            head = machine_sprite(self._game, Piece(piece.seat, piece.head))
            draw(head, centre + Vector2(0.2 * stance.facing, -0.2).rotate(stance.angle) * cell, cell * _HEAD)
        if piece.captured and alpha == 1:
            markers.draw_badge(
                canvas, "zbg/actions/chain", centre + Vector2(-0.33, -0.3) * cell * zoom, cell * 0.14, theme.WINE
            )

    def _facing(self, piece: Piece) -> int:
        return 1 if piece.kind == "core" else self._forward(piece.seat)

    def _draw_stand(self, canvas: Canvas, seat: int, centre: Vector2, zoom: float = 1, alpha: float = 1) -> None:
        """Its colour tells the armies apart, and lifts a dark machine off the floor."""
        cell = self.frame.cell * zoom
        colours = self.hues[seat]
        stand = centred(centre + Vector2(0, 0.33 * cell), 0.9 * cell, 0.24 * cell)
        top, bottom = theme.SEAT_GLOWS[colours], theme.SEAT_COLOURS[colours]
        canvas.box(stand, top, shade=bottom, border=theme.INK, thickness=2, alpha=alpha)

    def _draw_base(self, canvas: Canvas, seat: int, centre: Vector2, alpha: float = 1) -> None:
        cell = self.frame.cell
        canvas.glow(centre + Vector2(0.02, 0.36) * cell, (1.05 * cell, 0.34 * cell), "#05060C", 0.7 * alpha)
        self._draw_stand(canvas, seat, centre, alpha=alpha)
        if self._now.armies[seat].rallied:
            canvas.glow(
                centre,
                Vector2(1.25 * cell),
                self._glow_of(seat),
                (0.45 + 0.25 * easing.pulse(canvas.clockwork, 2)) * alpha,
            )

    def draw_piece(self, canvas: Canvas, piece: Piece, centre: Vector2, alpha: float = 1) -> None:
        self._draw_base(canvas, piece.seat, centre, alpha)
        self._draw_machine(canvas, piece, centre, alpha=alpha)

    def _draw_stack(self, canvas: Canvas, square: int, stack: tuple[Piece, ...]) -> None:
        cell = self.frame.cell
        centre = self.frame.centre(square)
        top = stack[-1]
        self._draw_base(canvas, stack[0].seat, centre)
        is_picked = self.picked[:1] == (on(square),)
        lift = Vector2(0, -0.07 * cell if is_picked else 0) + self.tremor(square)
        stance = self._stance_at(square, self._facing(top), canvas.ahead)
        if top.seat in self.winners and not self.feedback.calm:
            lift.y -= 0.12 * cell * abs(math.sin(5 * canvas.clockwork + square))
        if len(stack) == 2:
            self._draw_machine(canvas, stack[0], centre + _BENEATH * cell, 0.66)
            self._draw_stand(canvas, top.seat, centre + _ON_TOP * cell + lift, 0.72)
            self._draw_machine(canvas, top, centre + _ON_TOP * cell + lift, 0.72, stance=stance)
            sign, colour = ("join", "#1B9A73") if stack[0].seat == top.seat else ("suppress", theme.RED)
            markers.draw_badge(canvas, f"zbg/actions/{sign}", centre + Vector2(0.34, 0.33) * cell, cell * 0.14, colour)
        else:
            self._draw_machine(canvas, top, centre + lift, stance=stance)
        if is_major(top) and not top.captured:
            level = self._now.armies[top.seat].pilots[MAJORS.index(top.kind)].level
            markers.draw_pips(canvas, centre + Vector2(0, 0.43 * cell), level, level, cell * 0.065, theme.WHITE)
        for piece, place in zip(stack, _HEARTS[len(stack)], strict=True):
            if piece.kind == "a" and not piece.captured:
                markers.draw_badge(canvas, "icons/heart", centre + place * cell, cell * 0.11, theme.RED)

    def _stance_at(self, square: int, facing: int, ahead: float) -> Stance:
        """Of a piece that stays on its square, though it may be shooting or stamping."""
        for beat, progress in self.playback.acting(ahead * self.pace) if self.playback else ():
            event = beat.event
            if event.did is Did.SHOT and event.origin == square:
                return blows.shooter(self._way(event), facing, progress)
            if event.did is Did.CRUSHED and event.target == square:
                return Stance(facing, Vector2(0, -0.6 * easing.arch(easing.accelerate(progress))))
        return Stance(facing)

    def _draw_victim(self, canvas: Canvas, beat: Beat, progress: float) -> None:
        event = beat.event
        at = self.frame.centre(event.target)
        piece = beat.was or event.piece
        if progress < blows.BREAK:
            stance = blows.victim(self._way(event), self._facing(piece), progress, self.feedback.calm)
            self._draw_base(canvas, piece.seat, at)
            self._draw_machine(canvas, piece, at, stance=stance)
        elif event.did is Did.LOST_HEAD:
            self.draw_piece(canvas, event.piece, at)
        elif self.feedback.calm:
            self._draw_machine(canvas, piece, at, alpha=1 - easing.portion(progress, blows.BREAK, 1))
        if blows.HIT <= progress < blows.BREAK:
            contact = at - self._way(event).normalize() * 0.28 * self.frame.cell
            self._flare(canvas, contact, theme.WHITE, 0.5 + easing.portion(progress, blows.HIT, blows.BREAK) / 2)
            canvas.sprite("debris/spark", contact, 0.7 * self.frame.cell)

    def _draw_beat(self, canvas: Canvas, beat: Beat, progress: float) -> None:
        event = beat.event
        cell = self.frame.cell
        end = self.frame.centre(event.target)
        if event.did is Did.LUNGED:
            stance = blows.lunger(self._way(event), self._facing(event.piece), progress)
            start = self.frame.centre(event.origin)
            self._draw_base(canvas, event.piece.seat, start + stance.offset * cell)
            self._draw_machine(canvas, event.piece, start, stance=stance)
        elif event.did in _STRUCK:
            self._draw_victim(canvas, beat, progress)
        elif event.did in TRAVELS:
            crouch = 0.14 * easing.arch(easing.portion(progress, 0, _CROUCH))
            flight = easing.portion(progress, _CROUCH / 2, 1)
            ground = self.frame.centre(event.origin).lerp(end, easing.smooth(flight))
            height = {Did.SUPPRESSED: 0.9, Did.JOINED: 0.55}.get(event.did, 0.3) * easing.arch(flight)
            self._draw_base(canvas, event.piece.seat, ground)
            stance = Stance(self._facing(event.piece), Vector2(0, -height), squash=crouch)
            self._draw_machine(canvas, event.piece, ground, stance=stance)
        elif event.did is Did.PLACED:
            self._draw_machine(
                canvas, event.piece, end - Vector2(0, cell * (1 - easing.accelerate(progress))), alpha=progress
            )
        elif event.did is Did.REVIVED:
            self._flare(canvas, end, theme.GREEN, progress)
            self._draw_machine(canvas, event.piece, end, max(0.1, easing.overshoot(progress)))
        elif event.did is Did.SACRIFICED:
            self._flare(canvas, end, theme.SKY, progress)
            self._draw_machine(canvas, event.piece, end, 1 - 0.5 * progress)
        elif event.did is Did.CRUSHED:
            self._draw_machine(canvas, event.piece, end + _BENEATH * cell, 0.66)
        elif event.did is Did.SHOT:
            self._draw_tracer(canvas, self.frame.centre(event.origin), end, progress)
        elif event.did is Did.LEVELLED:
            self._flare(canvas, end, theme.BRASS_LIGHT, progress)
        elif event.did is Did.RALLIED:
            for square, stack in self.layout.items():
                if stack[-1].seat == event.piece.seat:
                    self._flare(canvas, self.frame.centre(square), self._glow_of(event.piece.seat), progress)
        else:
            shown = beat.was if beat.was and progress < 0.5 else event.piece
            centre = end - Vector2(0, 0.3 * cell * easing.arch(progress))
            self._draw_machine(canvas, shown, centre, turn=max(0.1, abs(math.cos(math.pi * progress))))

    def _flare(self, canvas: Canvas, at: Vector2, colour: str, progress: float) -> None:
        if not self.feedback.calm:
            canvas.glow(at, Vector2(1.8 * self.frame.cell), colour, 0.85 * easing.arch(progress))

    def _draw_tracer(self, canvas: Canvas, start: Vector2, end: Vector2, progress: float) -> None:
        if not blows.STRIKE <= progress < blows.HIT:
            return
        flight = easing.portion(progress, blows.STRIKE, blows.HIT)
        muzzle = start.move_towards(end, 0.4 * self.frame.cell)
        head = muzzle.lerp(end, 0.2 + 0.8 * flight)
        tail = muzzle.lerp(end, 0.6 * flight**2)
        self._flare(canvas, muzzle, theme.BRASS_LIGHT, 0.5 + flight / 2)
        canvas.line(tail, head, "#FF9A3C", self.frame.cell * 0.1)
        canvas.line(tail, head, theme.WHITE, self.frame.cell * 0.04)
        canvas.glow(head, Vector2(0.5 * self.frame.cell), "#FFE9A8")

    # Choices

    def chips_by_the_piece(self) -> dict[Pick, FRect]:
        """The attacks on a target, always in one order. Until a target is chosen, every square must stay in reach."""
        offered = self.choosing.picker.options + self.choosing.barred
        attacks = [pick for pick in (SHOOT, MELEE, SUPPRESS) if pick in offered]
        if not attacks:
            return {}
        origin, target = (self.frame.square_rect(pick.number) for pick in self.picked)
        return dict(zip(attacks, chips_by(target, origin, self.frame.rect, len(attacks)), strict=True))

    def _draw_choices(self, canvas: Canvas) -> None:
        super()._draw_choices(canvas)
        cell = self.frame.cell
        picker = self.choosing.picker
        for square in () if self.winners or self.busy else self._now.endangered:
            radius = cell * (0.15 + 0.03 * round(easing.pulse(canvas.clockwork, 0.9)))
            markers.draw_badge(
                canvas,
                "icons/warning",
                self.frame.centre(square) + Vector2(0.32, -0.32) * cell,
                radius,
                "#FFD84D",
                theme.INK,
            )
        for pick in picker.options if self.picked else ():
            actions = picker.options_after((*self.picked, pick))
            if pick.sort == SQUARE and (
                SHOOT in self.picked or MELEE in actions or SUPPRESS in actions or SHOOT in actions
            ):
                sign = "shoot" if SHOOT in actions or SHOOT in self.picked else "melee"
                self.frame.outline(canvas, pick.number, theme.RED)
                markers.draw_badge(
                    canvas,
                    f"zbg/actions/{sign}",
                    self.frame.centre(pick.number) - Vector2(0, 0.34 * cell),
                    cell * 0.17,
                    theme.RED,
                )

    def _draw_preview(self, canvas: Canvas, move: int, colour: str) -> None:
        super()._draw_preview(canvas, move, colour)
        cell = self.frame.cell
        events = self.events_of(move)
        for event in events:
            at = self.frame.centre(event.target)
            if event.did is Did.SHOT:
                start = self.frame.centre(event.origin)
                markers.draw_dotted(canvas, start.lerp(at, 0.2), start.lerp(at, 0.85), colour, cell * 0.05)
            elif event.did in REMOVALS:
                if event.did is Did.CRUSHED:
                    at += _BENEATH * cell
                markers.draw_badge(canvas, "icons/cross", at, cell * 0.26, theme.RED)
            elif event.did is Did.CHANGED_HEAD:
                for target in self._game.range_of(self._game.play(self.state, move), event.target):
                    self.frame.shade(canvas, target, colour, 0.4)
                    self.frame.outline(canvas, target, colour)
            elif event.did in _PREVIEW_BADGES:
                sprite, fill = _PREVIEW_BADGES[event.did]
                corner = Vector2(-0.28, -0.28) if event.did is Did.LEVELLED else Vector2()
                markers.draw_badge(canvas, sprite, at + corner * cell, cell * 0.21, fill)
        for square, is_own in self._now.in_range_after(move) if move == self.choosing.preview else ():
            sprite, fill = ("icons/warning", theme.RED) if is_own else ("zbg/actions/shoot", "#1B9A73")
            markers.draw_badge(
                canvas, sprite, self.frame.centre(square) + Vector2(0.33, 0.02) * cell, cell * 0.14, fill
            )

    def draw_emblem(self, canvas: Canvas, rect: FRect) -> None:
        for seat, x, y, size in ((1, 0.7, 0.4, 0.75), (0, 0.22, 0.58, 0.9)):
            centre = (rect.left + rect.width * x, rect.top + rect.height * y)
            canvas.sprite(
                machine_sprite(self._game, Piece(seat, "a")),
                centre,
                min(rect.height, 0.85 * rect.width) * size,
                stretch=(1 - 2 * seat, 1),
            )

    # Beside the board

    def held_rects(self) -> dict[Pick, FRect]:
        return {
            pick: rect
            for seat, tray in self.trays.items()
            for pick, rect in self._now.armies[seat].held_rects(tray).items()
        }

    def _profile_of(self, pick: Pick) -> Profile:
        if pick.sort == HELD:
            return self._now.armies[pick.number].profile(pick.name, self._forward(pick.number))
        piece = self.layout[pick.number][-1]
        if is_major(piece):
            owner = piece.seat ^ piece.captured
            return self._now.armies[owner].profile(piece.kind, self._forward(owner))
        here = self.frame.centre(pick.number)
        cell = self.frame.cell
        steps = ((self.frame.centre(square) - here) / cell for square in self._game.range_of(self.state, pick.number))
        reach = [(round(step.x), -round(step.y)) for step in steps]
        return minor_profile(self._game, piece, self._glow_of(piece.seat), reach)

    def _lit_in_tray(self, seat: int) -> list[Pick]:
        army = self._now.armies[seat]
        lit = list(self.picked[:1])
        square = self.picked[0].number if self.picked and self.picked[0].sort == SQUARE else self._inspected()
        lit += [Pick(HELD, seat, pilot.kind) for pilot in army.pilots if pilot.square == square]
        if self.choosing.pointed and self.choosing.pointed in self.choosing.picker.options:
            lit.append(self.choosing.pointed)
        return [pick for pick in lit if pick.sort == HELD and pick.number == seat]

    def tray_key(self, seat: int) -> object:
        return self._now.armies[seat].key, self._forward(seat), self._lit_in_tray(seat)

    def draw_tray(self, canvas: Canvas, seat: int, tray: Tray) -> None:
        self._now.armies[seat].draw(canvas, tray, self._forward(seat), self._lit_in_tray(seat))
