"""ZBG's reasons: what is taken, and what stands in whose range."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.ai.reasons.base import Choice, Reasoner
from game.engines.events import Did, Piece
from game.engines.zbg.position import ZbgState
from game.engines.zbg.rules import Zbg
from game.words.why import Reason

WOLF, MAJOR, LIFE = 1, 2, 3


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


class ZbgReasoner(Reasoner[ZbgState]):
    def __init__(self, game: Zbg) -> None:
        super().__init__(game)
        self._zbg = game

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

    def _within_reach(self, state: ZbgState, seat: int) -> dict[int, Taking]:
        """By square, the pieces on top that the seat has in range."""
        layout = self.game.layout(state)
        return {
            target: Taking(stack[-1], origin, layout[target][-1], target)
            for origin, stack in layout.items()
            if stack[-1].seat == seat
            for target in self._zbg.range_of(state, origin)
            if target in layout and layout[target][-1].seat != seat
        }

    def finish(self, before: ZbgState, move: int, loser: int) -> Reason | None:
        taking = self._best_taking(before, move)
        if taking is None or self._zbg.lives(self.game.play(before, move), loser) >= 2:
            return None
        return taking.as_reason("last-life", loser)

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
        stayed = taking.victim in self.game.layout(before).get(taking.square, ())
        return taking.as_reason("leaves-in-range" if stayed else "puts-in-range", before.seat)

    def faults(self, choice: Choice[ZbgState]) -> Iterator[Reason]:
        before, seat = choice.before, choice.before.seat
        then, instead = self.game.play(before, choice.played), self.game.play(before, choice.better)
        if self._zbg.lives(then, seat) < min(self._zbg.lives(before, seat), self._zbg.lives(instead, seat)):
            yield Reason("spends-life", seat, squares=(self.game.events(before, choice.played)[0].target,))
        if choice.reply is None or (exposure := self._exposure(before, choice.played, choice.reply)) is None:
            return
        gained, lost = self._best_taking(before, choice.played), exposure.pieces[1]
        # A piece that is lost after either move, or that is paid for, is not what went wrong.
        paid_for = gained is not None and _worth(gained.victim) >= _worth(lost)
        anyway = self._within_reach(instead, then.seat).get(exposure.squares[0])
        if not paid_for and not (anyway and anyway.victim == lost):
            yield exposure

    def merits(self, before: ZbgState, move: int) -> Iterator[Reason]:
        then, seat = self.game.play(before, move), before.seat
        events, taking = self.game.events(before, move), self._best_taking(before, move)
        if taking:
            yield taking.as_reason(
                {WOLF: "takes-wolf", MAJOR: "takes-major", LIFE: "takes-life"}[_worth(taking.victim)], seat
            )
        for event in events:
            if event.did is Did.RALLIED:
                yield Reason("rallies", seat, squares=(event.target,))
            elif event.did is Did.SUPPRESSED:
                pinned = self.game.layout(before)[event.target][-1]
                yield Taking(event.piece, event.origin, pinned, event.target).as_reason("suppresses", seat)
            elif event.did is Did.REVIVED:
                yield Reason("revives", seat, pieces=(event.piece,), squares=(event.target,))
        yield from self._rescues(before, then)
        had = self._within_reach(before, seat)
        aims = [aim for square, aim in self._within_reach(then, seat).items() if square not in had]
        if aim := max(aims, key=lambda aim: _worth(aim.victim), default=None):
            yield aim.as_reason("aims-at-life" if _worth(aim.victim) == LIFE else "aims-at", seat)

    def _rescues(self, before: ZbgState, then: ZbgState) -> Iterator[Reason]:
        still = [danger.victim for danger in self._within_reach(then, then.seat).values()]
        standing = [piece for stack in self.game.layout(then).values() for piece in stack]
        for danger in self._within_reach(before, then.seat).values():
            piece = danger.victim
            if _worth(piece) > WOLF and piece not in still and piece in standing and self._kept_lives(before, then):
                yield danger.as_reason("rescues", before.seat)

    def _kept_lives(self, before: ZbgState, then: ZbgState) -> bool:
        return self._zbg.lives(then, before.seat) >= self._zbg.lives(before, before.seat)


make_reasoner = ZbgReasoner
