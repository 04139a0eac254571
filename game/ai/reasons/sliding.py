"""The reasons of Swipe and Kairai. A *backstop* is the piece that stops a leader on the centre."""

from collections.abc import Iterator
from dataclasses import replace

from game.ai.reasons.base import Fact, Reasoner, Weight, WhatIf
from game.engines.events import Did, Piece
from game.engines.grid import OFF_BOARD, STRAIGHT_WAYS
from game.engines.kairai import HELD
from game.engines.sliding import BOARD, CENTRE, TEAM, SlidingState, is_won, piece_on, place_of, slide_move
from game.match import Match
from game.words.why import Reason

AROUND_CENTRE = {BOARD.ray(CENTRE, way)[0] for way in range(8)}
CORNERS = (0, 4, 20, 24)


def _leader_square(state: SlidingState, seat: int) -> int:
    return place_of(state.places, seat * TEAM)


def _backstop_square(leader: int) -> int:
    return BOARD.ray(CENTRE, BOARD.way(leader, CENTRE))[0]


class SlidingReasoner(Reasoner[SlidingState]):
    turns_of_a_plan = 5

    def _piece(self, state: SlidingState, square: int) -> Piece:
        return self.game.layout(state)[square][0]

    def _slides(self, state: SlidingState, seat: int) -> list[int]:
        """Those that it would have on its turn."""
        held_spy = state.specials & HELD if seat == state.seat else 0
        return self.game.moves(SlidingState(seat, state.places, state.occupied, held_spy))

    def _leader_slides(self, state: SlidingState, seat: int) -> list[int]:
        leader = _leader_square(state, seat)
        return [move for move in self._slides(state, seat) if move >> 5 == leader]

    def _can_win(self, state: SlidingState, seat: int) -> bool:
        return slide_move(_leader_square(state, seat), CENTRE) in self._leader_slides(state, seat)

    def _about_backstop(self, kind: str, seat: int, state: SlidingState, winner: int) -> Reason:
        leader = _leader_square(state, winner)
        backstop = _backstop_square(leader)
        return Reason(
            kind, seat, pieces=(self._piece(state, leader), self._piece(state, backstop)), squares=(backstop, CENTRE)
        )

    def _about(self, kind: str, seat: int, state: SlidingState, square: int) -> Reason:
        return Reason(kind, seat, pieces=(self._piece(state, square),), squares=(square,))

    def finish(self, before: SlidingState, move: int, loser: int) -> Reason | None:
        if not is_won(self.game.play(before, move)):
            return None
        return self._about_backstop("stops-on-centre", loser, before, before.seat)

    def blunder(self, before: SlidingState, move: int, win: int) -> Reason | None:
        then, seat = self.game.play(before, move), before.seat
        if not is_won(self.game.play(then, win)) or self._can_win(before, then.seat):
            return None
        leader = _leader_square(then, then.seat)
        if leader != _leader_square(before, then.seat):
            return None
        had_backstop = before.occupied >> _backstop_square(leader) & 1
        return self._about_backstop("opens-way" if had_backstop else "leaves-backstop", seat, then, then.seat)

    def _fact(self, kind: str, seat: int, state: SlidingState, square: int, parries: bool = False) -> Fact:
        return Fact(self._about(kind, seat, state, square), Weight.POSITIONAL, parries=parries)

    def faults(self, before: SlidingState, move: int) -> Iterator[Fact]:
        then, seat = self.game.play(before, move), before.seat
        was, now = _leader_square(before, seat), _leader_square(then, seat)
        theirs_was, theirs = _leader_square(before, then.seat), _leader_square(then, then.seat)
        if self._is_barred(before, theirs_was) and not self._is_barred(then, theirs) and theirs == theirs_was:
            yield self._fact("unbars-way", seat, then, theirs)
        if self._is_poised(was) and not self._is_poised(now):
            yield self._fact("leader-retreats", seat, then, now)
        if self._is_in_line(was) and not self._is_in_line(now):
            yield self._fact("leader-out-of-line", seat, then, now)
        if not self._leader_slides(then, seat) and self._leader_slides(before, seat):
            yield self._fact("leader-stuck", seat, then, now)
        if self._is_barred(then, now) and not self._is_barred(before, was):
            yield self._fact("bars-own-way", seat, then, now)
        for square in self._backstops(then, seat) - self._backstops(before, seat):
            yield self._fact("lends-backstop", seat, then, square)
        for square in self._backstops(before, seat) - self._backstops(then, seat):
            yield self._fact("gives-up-backstop", seat, before, square)

    def merits(self, before: SlidingState, move: int) -> Iterator[Fact]:
        then, seat = self.game.play(before, move), before.seat
        if is_won(then):
            return
        was, now = _leader_square(before, seat), _leader_square(then, seat)
        theirs_was, theirs = _leader_square(before, then.seat), _leader_square(then, then.seat)
        if self._is_barred(then, theirs) and not self._is_barred(before, theirs_was):
            yield self._fact("bars-way", seat, then, theirs, parries=True)
        if self._has_backstop(before, theirs_was) and theirs == theirs_was and not self._has_backstop(then, theirs):
            yield self._fact("removes-backstop", seat, then, theirs, parries=True)
        if theirs != theirs_was:
            yield self._fact("drives-off", seat, then, theirs, parries=True)
        if self._is_poised(now) and not self._is_poised(was):
            yield self._fact("nears-centre", seat, then, now)
        elif now != was and self._is_in_line(now):
            yield self._fact("lines-up", seat, then, now)
        for square in self._backstops(then, seat) - self._backstops(before, seat):
            yield self._fact("posts-backstop", seat, then, square)
        if now == was and self._is_barred(before, was) and not self._is_barred(then, now):
            yield self._fact("clears-way", seat, then, now)
        if (ways := len(self._leader_slides(then, then.seat))) < len(self._leader_slides(before, then.seat)):
            yield Fact(replace(self._about("hems-in", seat, then, theirs), counts=(ways,)), Weight.SUBTLE, -ways)
        if (ways := len(self._slides(then, then.seat))) < len(self._slides(before, then.seat)):
            yield Fact(Reason("boxes-in", seat, then.seat, counts=(ways,)), Weight.SUBTLE, -ways)

    def is_borne_out(self, merit: Reason, won: Match[SlidingState]) -> bool:
        if not is_won(won.state):
            return True
        if merit.kind == "boxes-in":
            return False  # A forced win has a nearer cause.
        leader = _leader_square(won.states[-2], merit.seat)
        if merit.kind == "posts-backstop":
            return merit.squares == (_backstop_square(leader),)
        return merit.kind not in ("nears-centre", "lines-up", "clears-way") or merit.squares == (leader,)

    def is_punished(self, fault: Reason, line: Match[SlidingState], turn: int) -> bool:
        if fault.kind != "lends-backstop" or not is_won(line.state):
            return True
        return fault.squares == (_backstop_square(_leader_square(line.states[-2], line.states[-2].seat)),)

    def without_its_part(self, won: Match[SlidingState], turn: int) -> Iterator[WhatIf[SlidingState]]:
        """A piece cannot be lifted off the board, so it is put away in a corner."""
        then = won.states[turn + 1]
        for event in self.game.events(won.states[turn], won.moves[turn]):
            corners = [corner for corner in CORNERS if not then.occupied >> corner & 1 and corner != event.origin]
            if corners and is_won(won.state) and (part := self._part_played(won, turn, event.target)):
                places = then.places ^ (event.target ^ corners[0]) << 5 * piece_on(then.places, event.target)
                occupied = then.occupied ^ (1 << event.target | 1 << corners[0])
                yield WhatIf(part, SlidingState(then.seat, places, occupied, then.specials))

    def _part_played(self, won: Match[SlidingState], turn: int, square: int) -> Reason | None:
        """By the piece that came to that square on that turn."""
        seat, then, last = won.states[turn].seat, won.states[turn + 1], won.states[-2]
        index, piece = piece_on(then.places, square), self._piece(then, square)
        for later in range(turn + 2, won.turns, 2):
            if place_of(won.states[later].places, index) != square:
                break
            slide = self.game.events(won.states[later], won.moves[later])[0]
            way = BOARD.way(slide.origin, slide.target)
            if slide.did is Did.SLID and square in BOARD.ray(slide.target, way)[:1]:
                return Reason("stopper", seat, pieces=(piece, slide.piece), squares=(square,))
        leader, end = _leader_square(last, seat), place_of(last.places, index)
        if end in (leader, _backstop_square(leader)):
            kind = "leader-sets-out" if end == leader else "backstop-sets-out"
            return Reason(kind, seat, pieces=(piece,), squares=(end,))
        return None

    def _backstops(self, state: SlidingState, seat: int) -> set[int]:
        """Where the seat's other pieces stand beside the centre, so that a leader could stop against them."""
        squares = {place_of(state.places, seat * TEAM + piece) for piece in range(1, TEAM)}
        return set(filter(self._is_poised, squares))

    def _has_backstop(self, state: SlidingState, leader: int) -> bool:
        return self._is_in_line(leader) and state.occupied >> _backstop_square(leader) & 1 == 1

    def _is_poised(self, square: int) -> bool:
        return square in AROUND_CENTRE and self._is_in_line(square)

    def _is_in_line(self, square: int) -> bool:
        """With the centre, along a way that leaders can slide."""
        way = BOARD.way(CENTRE, square)
        goes_straight = "off" in (self.game.options.get("diagonals"), self.game.options.get("lord-diagonals"))
        return way != OFF_BOARD and (way in STRAIGHT_WAYS or not goes_straight)

    def _is_barred(self, state: SlidingState, leader: int) -> bool:
        """Whether a piece stands between a leader and the centre, on a line along which the leader can slide."""
        if not self._is_in_line(leader) or leader in AROUND_CENTRE:
            return False
        return state.occupied >> BOARD.ray(leader, BOARD.way(leader, CENTRE))[0] & 1 == 1
