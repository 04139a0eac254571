"""One game in play, for any engine: its history, undo and redo, stalling, and endings that players choose."""

from collections.abc import Iterable
from typing import Generic

from game.engines.base import STALL_TURNS, Game, S
from game.engines.events import Event
from game.engines.reasons import Ending, IllegalMoveError, Outcome, Refusal


class Match(Generic[S]):
    """`states[n]` is the position after n turns, so there is one more state than there are moves."""

    def __init__(self, game: Game[S], start: S | None = None, turn_limit: int = 0) -> None:
        self.game = game
        self.turn_limit = turn_limit
        """After so many turns it is judged as a stalled game is, sooner than the rules say. 0 for no such limit."""
        self.states = [game.start() if start is None else start]
        self.keys = [game.key(self.states[0])]
        self.moves: list[int] = []
        self.undone: list[int] = []
        """Moves that redo would play, the next one last."""
        self.resigned: int | None = None
        self.out_of_time = False
        """Whether it was the clock that made that seat resign."""
        self.agreed_draw = False
        self._judge()

    @property
    def state(self) -> S:
        return self.states[-1]

    @property
    def seat(self) -> int:
        return self.state.seat

    @property
    def turns(self) -> int:
        return len(self.moves)

    @property
    def turns_left(self) -> int:
        """Until a game that can stall does."""
        return (self.turn_limit or STALL_TURNS) - self.turns

    @property
    def occurrences(self) -> int:
        """How often the present position has stood, this time included."""
        return self.keys.count(self.keys[-1])

    def _judge(self) -> None:
        self.outcome: Outcome | None = self.game.outcome(self.state, self.occurrences, self.turns)
        if self.outcome is None and 0 < self.turn_limit <= self.turns:
            self.outcome = self.game.stall_verdict(self.state, False)
        if self.outcome is None and self.resigned is not None:
            others = tuple(seat for seat in range(self.game.seats) if seat != self.resigned)
            self.outcome = Outcome(others, Ending.OUT_OF_TIME if self.out_of_time else Ending.RESIGNED)
        elif self.outcome is None and self.agreed_draw:
            self.outcome = Outcome((), Ending.AGREED)
        self.legal: list[int] = [] if self.outcome else self.game.moves(self.state)

    def refusal(self, move: int) -> Refusal | None:
        if move in self.legal:
            return None
        return Refusal.GAME_OVER if self.outcome else self.game.refusal(self.state, move)

    def play(self, move: int) -> None:
        """Raises IllegalMoveError and changes nothing, unless the move is legal."""
        if refusal := self.refusal(move):
            raise IllegalMoveError(self.game.write_move(move), refusal)
        self.undone = self.undone[:-1] if self.undone[-1:] == [move] else []
        self.states.append(self.game.play(self.state, move))
        self.keys.append(self.game.key(self.state))
        self.moves.append(move)
        self._judge()

    def play_texts(self, texts: Iterable[str]) -> None:
        for text in texts:
            self.play(self.game.read_move(text))

    def move_texts(self) -> list[str]:
        return [self.game.write_move(move) for move in self.moves]

    def last_events(self) -> list[Event]:
        return self.game.events(self.states[-2], self.moves[-1]) if self.moves else []

    def resign(self, seat: int, out_of_time: bool = False) -> None:
        if self.outcome is None:
            self.resigned = seat
            self.out_of_time = out_of_time
            self._judge()

    def agree_draw(self) -> None:
        if self.outcome is None:
            self.agreed_draw = True
            self._judge()

    @property
    def can_undo(self) -> bool:
        return bool(self.moves) or self.resigned is not None or self.agreed_draw

    def undo(self) -> None:
        """Takes back a resignation or an agreed draw if there is one, and otherwise the last move."""
        if self.resigned is not None or self.agreed_draw:
            self.resigned = None
            self.out_of_time = False
            self.agreed_draw = False
        elif self.moves:
            self.undone.append(self.moves.pop())
            self.states.pop()
            self.keys.pop()
        self._judge()

    @property
    def can_redo(self) -> bool:
        return bool(self.undone) and self.outcome is None

    def redo(self) -> None:
        if self.can_redo:
            self.play(self.undone[-1])

    def copy(self) -> "Match[S]":
        """A new match with the same moves, and no redo, resignation or agreed draw."""
        return self.until(self.turns)

    def until(self, turns: int) -> "Match[S]":
        """A new match that has played only this one's first turns."""
        match = Match(self.game, self.states[0], self.turn_limit)
        match.states = self.states[: turns + 1]
        match.keys = self.keys[: turns + 1]
        match.moves = self.moves[:turns]
        match._judge()
        return match
