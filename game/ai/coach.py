"""Goes through a game with a thinker: who stood better at each turn, and which moves changed that."""

from collections.abc import Generator, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from game.ai.analysis import Assessment, assess, proved, tactics_of
from game.ai.assessed import read_assessed, write_assessed
from game.ai.reasons.lines import after
from game.ai.thinker import Thinker, Ticket
from game.engines.options import Table
from game.match import Match
from game.storage.solved import recall
from game.words.why import Reason

T = TypeVar("T")


class _Wanted(NamedTuple):
    position: Match[Any]
    settled: bool = False
    """Whether it is to have the long search."""


Asking = Generator[_Wanted, Assessment, T]
"""Work that yields each position it needs assessed, and is sent the assessment."""

# The share of the chances that a move gives away.
MISTAKE, BLUNDER = 0.15, 0.3
IN_THE_GAME = 0.7
"""Of an even share."""
QUICK_LOSS = 3
"""The most turns, of all seats, that a quick loss can take."""


@dataclass(frozen=True)
class Verdict:
    """How one position stands. It is an estimate unless it has a `winner` or is `drawn`."""

    shares: tuple[float, ...]
    best: int | None = None
    winner: int | None = None
    """The seat that is proved to win."""
    win_in: int = 0
    """The winner's own moves against the longest defence; 0 if it needs none, or they could not be counted."""
    drawn: bool = False


@dataclass(frozen=True)
class TurningPoint:
    """A move, made after `turn` turns, and how the game would have stood after a better one."""

    turn: int
    seat: int
    played: int
    better: int
    share_if_better: float
    share_as_played: float
    is_blunder: bool
    hastened: bool = False
    """The game was lost already, or as good as lost, and this move made the loss quick."""
    is_proved: bool = False
    """The move is proved to change the result of best play."""


class Coach:
    """Works back from the end of the game, where the answer usually is: first with quick estimates, and then, in a game
    for two, again with proofs, as far back as it can find them.

    It asks one question at a time, so that nobody else who needs the thinker waits for long. Spare cores meanwhile
    assess the turns that it will come to.
    """

    def __init__(
        self, match: Match[Any], thinker: Thinker, stored: Iterable[Mapping[str, Any]] = (), first_turn: int = 0
    ) -> None:
        """`stored` is what an earlier coach's `stored()` gave. No move before `first_turn` is judged."""
        self._first_turn = first_turn
        self.is_proving = False
        """Every move has been judged once, and the long searches have begun."""
        self.revision = 0
        """It rises with each verdict, new or changed."""
        self._match = match.copy()
        self._winners = match.outcome.winners if match.outcome else ()  # The copy forgets a resignation.
        self._thinker = thinker
        self._alternates = tactics_of(match.until(0)).alternates
        self.verdicts: dict[int, Verdict] = {}
        """By the number of turns played."""
        self.turning_points: dict[int, TurningPoint] = {}
        self.reasons: dict[int, Reason] = {}
        """Each arrives soon after its turning point. They are not stored, so that none can go stale."""
        self._assessed = read_assessed(self._match, stored)
        self._work = self._go_through()
        self._question = next(self._work, None)
        self._assessing: Ticket[Assessment] | None = None
        self._ahead: dict[tuple[int, ...], Ticket[Assessment]] = {}
        """What spare cores have been asked, by the moves that lead to it."""
        self._next_ahead = match.turns
        self._explaining: tuple[int, Ticket[Reason]] | None = None

    @property
    def finished(self) -> bool:
        return self._question is None and len(self.reasons) == len(self.turning_points)

    @property
    def progress(self) -> float:
        """The share of the moves that have been judged."""
        turns = self._match.turns
        return (turns - min(self.verdicts, default=turns)) / turns if turns else float(len(self.verdicts))

    def has_judged(self, turn: int) -> bool:
        """Whether it is known if the move made after so many turns is a turning point and, if so, why."""
        return turn in self.verdicts and (turn in self.reasons or turn not in self.turning_points)

    def stored(self) -> list[Table]:
        """The work so far, as text, numbers and lists of numbers."""
        return write_assessed(self._match, self._assessed)

    def update(self) -> None:
        """Call it every frame. It never waits."""
        if self._assessing and self._assessing.done:
            try:
                self._question = self._work.send(self._assessing.result)
            except StopIteration:
                self._question = None
            self._assessing = None
        if self._explaining and self._explaining[1].done:
            self.reasons[self._explaining[0]] = self._explaining[1].result
            self._explaining = None
        if not self._assessing and not self._explaining:
            self._ask_next()
        self._ask_ahead()

    def _ask_next(self) -> None:
        if point := next((point for turn, point in self.turning_points.items() if turn not in self.reasons), None):
            position = self._match.until(point.turn)
            self._explaining = point.turn, self._thinker.why_bad(position, point.played, point.better, point.is_proved)
        elif self._question and self._question.settled:
            self._assessing = self._thinker.settle(self._question.position)
        elif self._question:
            position = self._question.position
            self._assessing = self._ahead.pop(tuple(position.moves), None) or self._thinker.assess(position)

    def _ask_ahead(self) -> None:
        while self._question and self._next_ahead >= self._first_turn:
            position = self._match.until(self._next_ahead)
            line = tuple(position.moves)
            is_asked = line in self._assessed or line in self._ahead or position.moves == self._question.position.moves
            if not position.outcome and not is_asked:
                if not (ticket := self._thinker.assess_on_spare_core(position)):
                    return
                self._ahead[line] = ticket
            self._next_ahead -= 1

    def pause(self) -> None:
        """Frees the thinker until the next `update`."""
        if self._assessing:
            self._assessing.cancel()
        if self._explaining:
            self._explaining[1].cancel()
        for ticket in self._ahead.values():
            ticket.cancel()
        self._ahead = {line: ticket for line, ticket in self._ahead.items() if ticket.done}
        self._assessing = self._explaining = None
        self._next_ahead = self._match.turns

    def next_turning_point(self, turn: int) -> int | None:
        """After the last comes the first."""
        return min(self.turning_points, key=lambda point: (point <= turn, point), default=None)

    def deciding_point(self) -> TurningPoint | None:
        """The last mistake by a seat that went on to lose, from a position that was still worth playing for."""
        winners = self._winners
        points = [point for point in self.turning_points.values() if not point.hastened and point.seat not in winners]
        least = IN_THE_GAME / self._match.game.seats
        return max(points, key=lambda each: (each.share_if_better >= least, each.turn)) if winners and points else None

    def proved_from(self) -> int | None:
        """So many turns had been played when the winner's proof began that held to the end of the game."""
        winner = self.verdicts[self._match.turns].winner if self._match.turns in self.verdicts else None
        turn = self._match.turns
        while turn - 1 in self.verdicts and self.verdicts[turn - 1].winner == winner:
            turn -= 1
        return turn if (winner,) == self._winners and turn < self._match.turns else None

    def _go_through(self) -> Asking[None]:
        positions = [self._match.until(turn) for turn in reversed(range(self._first_turn, self._match.turns + 1))]
        for position in positions:
            yield from self._judge(position)
        if self._match.game.seats != 2:
            return
        self.is_proving = True
        for position in positions:
            yield from self._prove(position)
            yield from self._judge(position)

    def _prove(self, position: Match[Any]) -> Asking[None]:
        """As far as it can be. Every later position has been tried already."""
        found = yield from self._assess(position)
        if not found.is_proved and (book := recall(position)):
            found = self._note(position, proved(position, book.move, book.winner, book.turns))
        if position.outcome:
            return
        played = self._match.until(position.turns + 1) if position.turns < self._match.turns else None
        then = (yield from self._assess(played)) if played else None
        if played and then and not found.is_proved and then.proved_winner == position.seat:
            self._note(position, proved(position, played.moves[-1], position.seat))
        elif not self._match.game.can_stall:
            if not found.is_proved and (then is None or then.is_proved):  # Otherwise this one is harder still.
                yield from self._settle(position)
        elif played and then and found.proved_winner == position.seat and not then.is_proved:
            # A win seems to have been missed, but it may only have been made longer.
            yield from self._settle(played)
            yield from self._judge(played)

    def _settle(self, position: Match[Any]) -> Asking[None]:
        found = yield _Wanted(position, settled=True)
        if found.is_proved:
            self._note(position, found)

    def _note(self, position: Match[Any], proof: Assessment) -> Assessment:
        self._assessed[tuple(position.moves)] = proof
        return proof

    def _judge(self, position: Match[Any]) -> Asking[None]:
        """The position, and the move that was made from it."""
        turn = position.turns
        found = yield from self._assess(position)
        win_in = yield from self._count_winning_moves(position, found)
        point = (yield from self._judge_move(position, found)) if turn < self._match.turns else None
        former = self.turning_points.pop(turn, None)
        if point:
            self.turning_points[turn] = point
        if not (point and former and (point.better, point.is_proved) == (former.better, former.is_proved)):
            self.reasons.pop(turn, None)
        self.verdicts[turn] = Verdict(found.shares, found.move, found.proved_winner, win_in, found.proved_draw)
        self.revision += 1

    def _assess(self, position: Match[Any]) -> Asking[Assessment]:
        if position.outcome:
            return assess(position)  # There is nothing to think about.
        line = tuple(position.moves)
        if line not in self._assessed:
            self._assessed[line] = yield _Wanted(position)
        return self._assessed[line]

    def _count_winning_moves(self, position: Match[Any], proof: Assessment) -> Asking[int]:
        winner = proof.proved_winner
        if winner is None or not proof.turns:
            return 0
        if self._alternates:
            return (proof.turns + (position.seat == winner)) // 2
        # Seats may be skipped or go out, so the proof is played through.
        count, turns_left = 0, proof.turns + 1
        while not position.outcome:
            step = yield from self._assess(position)
            if step.proved_winner != winner or step.move is None or not step.turns or step.turns >= turns_left:
                return 0
            count, turns_left = count + (position.seat == winner), step.turns
            position = after(position, step.move)
        return count if position.outcome.winners == (winner,) else 0

    def _judge_move(self, position: Match[Any], before: Assessment) -> Asking[TurningPoint | None]:
        turn, seat, played = position.turns, position.seat, self._match.moves[position.turns]
        then = yield from self._assess(self._match.until(turn + 1))
        share = then.shares[seat]
        loses_quickly = then.proved_winner not in (None, seat) and then.turns is not None and then.turns <= QUICK_LOSS
        if before.move is None or before.move == played:
            return None
        if self.is_proving and before.is_proved != then.is_proved:
            if not self._match.game.can_stall:
                return None  # A proof beside a guess says nothing about the move between them.
            if before.proved_winner == seat:
                return TurningPoint(turn, seat, played, before.move, 1.0, share, is_blunder=1 - share >= BLUNDER)
        if before.shares[seat] - share < MISTAKE and not loses_quickly:
            return None
        # Estimates swing with whose turn it is, and a loss may only now have come into sight.
        # So the better move has to look better from one turn on as well.
        instead = yield from self._assess(after(position, before.move))
        kept = before.shares[seat] if before.is_proved else instead.shares[seat]
        if min(kept, before.shares[seat]) - share >= MISTAKE:
            is_blunder = kept - share >= BLUNDER or then.is_proved
            is_proved = before.is_proved and then.is_proved
            return TurningPoint(turn, seat, played, before.move, kept, share, is_blunder, is_proved=is_proved)
        # A loss whose length is not known is longer than any that the search could count.
        if loses_quickly and (instead.turns is None or instead.turns >= (then.turns or 0) + 2):
            return TurningPoint(turn, seat, played, before.move, kept, share, is_blunder=False, hastened=True)
        return None
