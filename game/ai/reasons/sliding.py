"""The reasons of Swipe and Kairai. A *wall* is the piece that stops a leader on the centre."""

from collections.abc import Iterator

from game.ai.reasons.base import Choice, Reasoner
from game.engines.events import Piece
from game.engines.grid import OFF_BOARD, STRAIGHT_WAYS
from game.engines.sliding import BOARD, CENTRE, TEAM, SlidingState, is_won, place_of, slide_move
from game.words.why import Reason

AROUND_CENTRE = {BOARD.ray(CENTRE, way)[0] for way in range(8)}


def _leader_square(state: SlidingState, seat: int) -> int:
    return place_of(state.places, seat * TEAM)


def _wall_square(leader: int) -> int:
    return BOARD.ray(CENTRE, BOARD.way(leader, CENTRE))[0]


class SlidingReasoner(Reasoner[SlidingState]):
    def _piece(self, state: SlidingState, square: int) -> Piece:
        return self.game.layout(state)[square][0]

    def _leader_slides(self, state: SlidingState, seat: int) -> list[int]:
        """Those that it would have on its turn."""
        turned, leader = SlidingState(seat, state.places, state.occupied, 0), _leader_square(state, seat)
        return [move for move in self.game.moves(turned) if move >> 5 == leader]

    def _can_win(self, state: SlidingState, seat: int) -> bool:
        return slide_move(_leader_square(state, seat), CENTRE) in self._leader_slides(state, seat)

    def _about_wall(self, kind: str, seat: int, state: SlidingState, winner: int) -> Reason:
        leader = _leader_square(state, winner)
        wall = _wall_square(leader)
        return Reason(kind, seat, pieces=(self._piece(state, leader), self._piece(state, wall)), squares=(wall, CENTRE))

    def _about(self, kind: str, seat: int, state: SlidingState, square: int) -> Reason:
        return Reason(kind, seat, pieces=(self._piece(state, square),), squares=(square,))

    def finish(self, before: SlidingState, move: int, loser: int) -> Reason | None:
        if not is_won(self.game.play(before, move)):
            return None
        return self._about_wall("stops-on-centre", loser, before, before.seat)

    def blunder(self, before: SlidingState, move: int, win: int) -> Reason | None:
        then, seat = self.game.play(before, move), before.seat
        if not is_won(self.game.play(then, win)) or self._can_win(before, then.seat):
            return None
        leader = _leader_square(then, then.seat)
        if leader != _leader_square(before, then.seat):
            return None
        was_walled = before.occupied >> _wall_square(leader) & 1
        return self._about_wall("opens-way" if was_walled else "leaves-wall", seat, then, then.seat)

    def faults(self, choice: Choice[SlidingState]) -> Iterator[Reason]:
        before, seat = choice.before, choice.before.seat
        then, instead = self.game.play(before, choice.played), self.game.play(before, choice.better)
        was, now, otherwise = (_leader_square(state, seat) for state in (before, then, instead))
        if was in AROUND_CENTRE and otherwise in AROUND_CENTRE and now not in AROUND_CENTRE:
            yield self._about("leader-retreats", seat, then, now)
        if now != was and BOARD.way(now, CENTRE) == OFF_BOARD and BOARD.way(otherwise, CENTRE) != OFF_BOARD:
            yield self._about("leader-out-of-line", seat, then, now)
        if not self._leader_slides(then, seat) and self._leader_slides(instead, seat):
            yield self._about("leader-stuck", seat, then, now)

    def merits(self, before: SlidingState, move: int) -> Iterator[Reason]:
        then, seat = self.game.play(before, move), before.seat
        if is_won(then):
            return
        was, now = _leader_square(before, seat), _leader_square(then, seat)
        theirs_was, theirs = _leader_square(before, then.seat), _leader_square(then, then.seat)
        if self._can_win(then, seat) and not self._can_win(before, seat):
            yield self._about_wall("sets-up-wall", seat, then, seat)
        if now in AROUND_CENTRE and was not in AROUND_CENTRE:
            yield self._about("nears-centre", seat, then, now)
        if theirs_was in AROUND_CENTRE and theirs not in AROUND_CENTRE:
            yield self._about("drives-off", seat, then, theirs)
        if self._is_barred(then, theirs) and not self._is_barred(before, theirs_was):
            yield self._about("bars-way", seat, then, theirs)
        for event in self.game.events(before, move):
            arrives = event.target in AROUND_CENTRE and event.origin not in AROUND_CENTRE
            if arrives and event.piece.seat == seat and event.target != now and self._may_be_wall(event.target):
                yield self._about("posts-wall", seat, then, event.target)
        if now == was and self._is_barred(before, was) and not self._is_barred(then, now):
            yield self._about("clears-way", seat, then, now)
        if len(self._leader_slides(then, then.seat)) < min(len(self._leader_slides(before, then.seat)), 3):
            yield self._about("hems-in", seat, then, theirs)

    def _may_be_wall(self, square: int) -> bool:
        """A corner of the centre stops only a leader that slides diagonally."""
        goes_straight = "off" in (self.game.options.get("diagonals"), self.game.options.get("lord-diagonals"))
        return not goes_straight or BOARD.way(CENTRE, square) in STRAIGHT_WAYS

    def _is_barred(self, state: SlidingState, leader: int) -> bool:
        """Whether a piece stands between a leader and the centre, on a line along which the leader can slide."""
        way = BOARD.way(leader, CENTRE)
        if way == OFF_BOARD or leader in AROUND_CENTRE:
            return False
        between, owner = BOARD.ray(leader, way)[0], self._piece(state, leader).seat
        cleared = SlidingState(owner, state.places, 1 << leader | 1 << _wall_square(leader), 0)
        return state.occupied >> between & 1 == 1 and self._can_win(cleared, owner)
