"""ZBG's reasons: what is taken, and what stands in whose range."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

from game.ai.reasons.base import Fact, Reasoner, Weight
from game.engines.events import Did, Event, Piece
from game.engines.zbg.position import STEP, ZbgState, split_move
from game.engines.zbg.roster import MAJORS
from game.engines.zbg.rules import Zbg
from game.match import Match
from game.words.why import Reason

WOLF, MAJOR, LIFE = 1, 2, 3
_MAJORS = tuple(MAJORS)
_STARTING_RANKS = 2
_WEIGHTS = {WOLF: Weight.POSITIONAL, MAJOR: Weight.TACTICAL, LIFE: Weight.DECISIVE}


def _worth(piece: Piece) -> int:
    return WOLF if piece.kind == "wolf" else LIFE if piece.kind in ("a", "core") and not piece.captured else MAJOR


@dataclass(frozen=True)
class Taking:
    """One piece destroyed or captured."""

    attacker: Piece
    origin: int
    victim: Piece
    square: int

    def as_reason(self, kind: str, seat: int) -> Reason:
        return Reason(kind, seat, pieces=(self.attacker, self.victim), squares=(self.square, self.origin))

    def as_fact(self, kind: str, seat: int, parries: bool = False) -> Fact:
        """The dearer the victim, the less there is to explain."""
        return Fact(self.as_reason(kind, seat), _WEIGHTS[_worth(self.victim)], parries=parries)


class ZbgReasoner(Reasoner[ZbgState]):
    def __init__(self, game: Zbg) -> None:
        super().__init__(game)
        self._zbg = game
        self._near_rallies: dict[tuple[Hashable, int], bool] = {}

    def _takings(self, before: ZbgState, move: int) -> list[Taking]:
        events, takings = self.game.events(before, move), []
        for event in events:
            if event.did in (Did.DESTROYED, Did.CRUSHED, Did.CAPTURED):
                layout, origin = self.game.layout(before), events[0].origin
                victim = layout[event.target][0] if event.did is Did.CAPTURED else event.piece
                if victim.seat != before.seat:
                    takings.append(Taking(layout[origin][-1], origin, victim, event.target))
        return takings

    def _best_taking(self, before: ZbgState, move: int) -> Taking | None:
        return max(reversed(self._takings(before, move)), key=lambda taking: _worth(taking.victim), default=None)

    def _within_reach(self, state: ZbgState, seat: int) -> list[Taking]:
        """The pieces on top that the seat has in range."""
        layout = self.game.layout(state)
        return [
            Taking(stack[-1], origin, layout[target][-1], target)
            for origin, stack in layout.items()
            if stack[-1].seat == seat
            for target in self._zbg.range_of(state, origin)
            if target in layout and layout[target][-1].seat != seat
        ]

    def finish(self, before: ZbgState, move: int, loser: int) -> Reason | None:
        taking = self._best_taking(before, move)
        lives = self._zbg.lives(self.game.play(before, move), loser)
        return replace(taking.as_reason("last-life", loser), counts=(lives,)) if taking and lives < 2 else None

    def blunder(self, before: ZbgState, move: int, win: int) -> Reason | None:
        exposure = self._exposure(before, move, win)
        if exposure is None or _worth(exposure.pieces[1]) != LIFE:
            return None
        return replace(exposure, kind=f"{exposure.kind}-fatally")

    def _exposure(self, before: ZbgState, move: int, reply: int) -> Reason | None:
        """That the reply takes a piece which stands in its range."""
        then = self.game.play(before, move)
        taking = self._best_taking(then, reply)
        if taking is None or taking.square not in self._zbg.range_of(then, taking.origin):
            return None
        return taking.as_reason("leaves-in-range" if self._stayed(taking, before) else "puts-in-range", before.seat)

    def _stayed(self, taking: Taking, before: ZbgState) -> bool:
        """Whether the victim was there already, if perhaps with another head."""
        stack = self.game.layout(before).get(taking.square, ())
        return any(replace(piece, head=taking.victim.head) == taking.victim for piece in stack)

    def _can_shoot(self, state: ZbgState, aim: Taking) -> bool:
        """Otherwise the two are in a standoff, and it can attack only by going there."""
        return aim.origin not in self._zbg.range_of(state, aim.square)

    def _can_rally(self, state: ZbgState, seat: int) -> bool:
        """With one move, were it that seat's turn."""
        turned, own = state.copy(seat), state.tops(seat)
        joins = [] if self._zbg.is_rallied(state, seat) else self.game.moves(turned)
        onto_friends = (move for move in joins if own >> split_move(move)[2] & 1)
        return any(self._zbg.is_rallied(self.game.play(turned, move), seat) for move in onto_friends)

    def _can_rally_in_two(self, state: ZbgState, seat: int) -> bool:
        """With two moves running, the first of them a plain step."""
        turned = state.copy(seat)
        steps = [] if self._zbg.is_rallied(state, seat) else self.game.moves(turned)
        empty = (move for move in steps if split_move(move)[0] == STEP and not state.cells[split_move(move)[2]])
        return any(self._can_rally(self.game.play(turned, move), seat) for move in empty)

    def _is_near_a_rally(self, state: ZbgState, seat: int) -> bool:
        if (key := (self.game.key(state), seat)) not in self._near_rallies:
            is_at_hand = self._zbg.is_rallied(state, seat) or self._can_rally(state, seat)
            self._near_rallies[key] = is_at_hand or self._can_rally_in_two(state, seat)
        return self._near_rallies[key]

    def faults(self, before: ZbgState, move: int) -> Iterator[Fact]:
        then, seat = self.game.play(before, move), before.seat
        if self._zbg.lives(then, seat) < self._zbg.lives(before, seat):
            yield Fact(
                Reason("spends-life", seat, squares=(self.game.events(before, move)[0].target,)), Weight.DECISIVE
            )
        gained = self._best_taking(before, move)
        had = self.game.layout(before)
        for danger in self._within_reach(then, then.seat):
            # A piece that is paid for is not what went wrong.
            if gained is None or _worth(gained.victim) < _worth(danger.victim):
                if self._stayed(danger, before):
                    yield danger.as_fact("leaves-in-range", seat)
                else:
                    yield danger.as_fact("puts-under-fire" if self._can_shoot(then, danger) else "puts-in-range", seat)
        event = self.game.events(before, move)[0]
        if event.did is Did.JOINED and (covered := had[event.target][-1]).kind in _MAJORS:
            yield Fact(Reason("buries", seat, pieces=(event.piece, covered), squares=(event.target,)), Weight.SUBTLE)
        was_rallied = self._zbg.is_rallied(before, seat)
        if was_rallied and not self._zbg.is_rallied(then, seat):
            yield Fact(Reason("ends-rally", seat), Weight.TACTICAL)
        if self._can_rally(then, then.seat) and not self._can_rally(before, then.seat):
            yield Fact(Reason("allows-rally", seat, then.seat), Weight.POSITIONAL)
        if not was_rallied and self._is_near_a_rally(before, seat) and not self._is_near_a_rally(then, seat):
            yield Fact(Reason("forgoes-rally", seat), Weight.SUBTLE)

    def is_borne_out(self, merit: Reason, won: Match[ZbgState]) -> bool:
        """A forced win has a nearer cause than an advance."""
        return merit.kind != "advances"

    def is_punished(self, fault: Reason, line: Match[ZbgState], turn: int) -> bool:
        """A piece that is in range must be attacked there. One that is buried is the worse for it anyway."""
        reply = self.game.events(line.states[turn + 1], line.moves[turn + 1]) if line.turns > turn + 1 else []
        is_in_range = bool(fault.pieces) and fault.kind != "buries"
        return not is_in_range or any(event.target == fault.squares[0] for event in reply)

    def merits(self, before: ZbgState, move: int) -> Iterator[Fact]:
        then, seat = self.game.play(before, move), before.seat
        if taking := self._best_taking(before, move):
            yield taking.as_fact("takes-life" if _worth(taking.victim) == LIFE else "takes", seat, parries=True)
        for event in self.game.events(before, move):
            if event.did is Did.RALLIED:
                yield Fact(Reason("rallies", seat, squares=(event.target,)), Weight.TACTICAL)
            elif event.did is Did.SUPPRESSED:
                pinned = self.game.layout(before)[event.target][-1]
                yield Taking(event.piece, event.origin, pinned, event.target).as_fact("suppresses", seat, parries=True)
            elif event.did is Did.LEVELLED and then.lives(seat) < before.lives(seat):
                boosted = Reason("boosts", seat, pieces=(event.piece,), squares=(event.target,))
                yield Fact(boosted, Weight.POSITIONAL)
            elif event.did is Did.REVIVED:
                yield Fact(Reason("revives", seat, pieces=(event.piece,), squares=(event.target,)), Weight.POSITIONAL)
        yield from self._rescues(before, then)
        if self._can_rally(then, seat) and not self._can_rally(before, seat):
            yield Fact(Reason("prepares-rally", seat), Weight.POSITIONAL)
        elif self._is_near_a_rally(then, seat) and not self._is_near_a_rally(before, seat):
            yield Fact(Reason("nears-rally", seat), Weight.SUBTLE)
        rival = then.seat
        if self._can_rally(before, rival) and not self._can_rally(then, rival):
            yield Fact(Reason("stops-rally", seat, rival), Weight.POSITIONAL)
        yield from self._of_the_step(before, then, move)
        had = {aim.square for aim in self._within_reach(before, seat)}
        for aim in self._within_reach(then, seat):
            if aim.square not in had:
                kind = "outranges" if self._can_shoot(then, aim) else "aims-at"
                reason = aim.as_reason("aims-at-life" if _worth(aim.victim) == LIFE else kind, seat)
                yield Fact(reason, Weight.SUBTLE if _worth(aim.victim) == WOLF else Weight.POSITIONAL)

    def _of_the_step(self, before: ZbgState, then: ZbgState, move: int) -> Iterator[Fact]:
        event, seat = self.game.events(before, move)[0], before.seat
        if event.did is Did.JOINED and _worth(covered := self.game.layout(before)[event.target][-1]) > WOLF:
            yield Fact(Reason("shields", seat, pieces=(event.piece, covered), squares=(event.target,)), Weight.SUBTLE)
        stack, left = (self.game.layout(state).get(event.origin, ()) for state in (before, then))
        if len(stack) == 2 and left == stack[:1] and left[0].seat == seat and left[0].kind in _MAJORS:
            yield Fact(Reason("uncovers", seat, pieces=left, squares=(event.origin,)), Weight.POSITIONAL)
        if event.did in (Did.MOVED, Did.JOINED):
            yield from self._advance(event, split_move(move)[2])
        if event.did in (Did.MOVED, Did.JOINED) and _worth(event.piece) > WOLF:
            target = split_move(move)[2]
            was, now = len(self._zbg.range_of(before, event.origin)), len(self._zbg.range_of(then, target))
            if now > was:
                reason = Reason("brings-out", seat, pieces=(event.piece,), counts=(now,), squares=(target,))
                yield Fact(reason, Weight.SUBTLE, now)

    def _advance(self, step: Event, target: int) -> Iterator[Fact]:
        """Ranks are counted from the army's own edge."""
        grid, seat = self.game.grid, step.piece.seat
        ranks = [square // grid.files for square in (step.origin, target)]
        was, now = (rank + 1 if self._zbg.armies[seat] == "white" else grid.ranks - rank for rank in ranks)
        if now > max(was, _STARTING_RANKS):
            reason = Reason("advances", seat, pieces=(step.piece,), counts=(now,), squares=(target,))
            yield Fact(reason, Weight.SUBTLE, now)

    def _rescues(self, before: ZbgState, then: ZbgState) -> Iterator[Fact]:
        still = [danger.victim for danger in self._within_reach(then, then.seat)]
        standing = [piece for stack in self.game.layout(then).values() for piece in stack]
        for danger in self._within_reach(before, then.seat):
            piece = danger.victim
            is_clear = _worth(piece) > WOLF and piece not in still and piece in standing
            if is_clear and self._kept_lives(before, then) and not self._falls_under_its_cover(piece, then):
                yield danger.as_fact("rescues", before.seat, parries=True)

    def _falls_under_its_cover(self, piece: Piece, state: ZbgState) -> bool:
        """A double shot can take both pieces of a stack."""
        if not any(piece in stack[:-1] for stack in self.game.layout(state).values()):
            return False
        takings = (taking for reply in self.game.moves(state) for taking in self._takings(state, reply))
        return any(taking.victim == piece for taking in takings)

    def _kept_lives(self, before: ZbgState, then: ZbgState) -> bool:
        return self._zbg.lives(then, before.seat) >= self._zbg.lives(before, before.seat)


make_reasoner = ZbgReasoner
