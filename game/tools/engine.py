"""Plays through the Universal Game Interface, on standard input and output."""

import os
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any

from game import __version__
from game.ai.analysis import assess_budget, best_lines
from game.ai.budget import Budget, Meter
from game.ai.levels import LEVELS, MoveSearch, budget_of
from game.ai.line import Line
from game.ai.memory import SearchMemory
from game.engines.catalog import AnyGame
from game.engines.reasons import RulesError, shortened
from game.match import Match
from game.shell.arguments import add_game_arguments, game_from
from game.tools.closed_output import is_closed_output
from game.tools.go_limits import ProtocolError, read_go, read_number
from game.tools.inbox import GRACE_SECONDS, MAX_LINE_BYTES, TOO_LONG, Inbox

MAX_SEED = 2**63 - 1
POSITIONS_BETWEEN_LOOKS = 200
MOST_LINES = 20
IDLE_SECONDS = 0.005


def say(line: str) -> None:
    # Unbuffered, so that a runner that has gone away leaves nothing to be flushed at exit.
    unsent = f"{line}\n".encode()
    while unsent:
        unsent = unsent[os.write(sys.stdout.fileno(), unsent) :]


def _info(game: AnyGame, meter: Meter, line: Line, rank: int = 0) -> str:
    seconds = meter.seconds()
    score = f"cp {line.score}"
    if turns := line.turns_to_end:
        score = f"mate {turns if line.score > 0 else -turns}"
    return (
        f"info depth {max(1, meter.depth)} nodes {meter.nodes} time {round(1000 * seconds)} "
        f"nps {round(int(meter.nodes) / max(seconds, 1e-6))} {f'multipv {rank} ' if rank else ''}"
        f"score {score} pv {' '.join(map(game.write_move, line.moves))}"
    )


def perft(match: Match[Any], turns: int, must_end: Callable[[], bool]) -> int:
    game = match.game
    keys = match.keys.copy()
    visited = 0

    def sequences(state: Any, left: int) -> int:
        nonlocal visited
        visited += 1
        if visited % POSITIONS_BETWEEN_LOOKS == 0 and must_end():
            raise ProtocolError(f"perft {turns} was ended by stop, quit or the end of input before it had its answer")
        if not left:
            return 1
        moves = [] if game.has_stalled(keys.count(keys[-1]), len(keys) - 1) else game.moves(state)
        if left == 1:
            return len(moves)
        count = 0
        for move in moves:
            after = game.play(state, move)
            keys.append(game.key(after))
            count += sequences(after, left - 1)
            keys.pop()
        return count

    return sequences(match.state, turns)


class Engine:
    def __init__(self, game: AnyGame, inbox: Inbox) -> None:
        self.game = game
        self.inbox = inbox
        self.match = Match(game)
        self.level = max(LEVELS)
        self.seed = 0
        self.memory = SearchMemory()
        self.commands: dict[str, Callable[[list[str]], None]] = {
            "ugi": self._identify,
            "isready": lambda _: say("readyok"),
            "setoption": self._set_option,
            "uginewgame": self._new_game,
            "position": self._set_position,
            "moves": self._play_on,
            "go": self._go,
            "stop": lambda _: None,
            "query": lambda words: say(f"response {self._response(words)}".rstrip()),
        }

    def obey(self, words: list[str]) -> None:
        try:
            if words[0] == TOO_LONG:
                raise ProtocolError(f"a line may have at most {MAX_LINE_BYTES} bytes")
            if words[0] not in self.commands:
                raise ProtocolError(f"unknown command {shortened(words[0])!r}: use {', '.join(self.commands)} or quit")
            self.commands[words[0]](words[1:])
        except (ProtocolError, RulesError) as error:
            say(f"info string error: {error}")

    def _identify(self, _: list[str]) -> None:
        say(f"id name Kairai Arcade {__version__}")
        say("id author the Kairai Arcade developers")
        say(f"option name level type spin default {max(LEVELS)} min {min(LEVELS)} max {max(LEVELS)}")
        say(f"option name seed type spin default 0 min 0 max {2**31 - 1}")
        say("ugiok")

    def _set_option(self, words: list[str]) -> None:
        match words:
            case ["name", "level", "value", value]:
                self.level = read_number("level", value, min(LEVELS), max(LEVELS))
            case ["name", "seed", "value", value]:
                self.seed = read_number("seed", value, -MAX_SEED, MAX_SEED)
            case ["name", name, *_] if name not in ("level", "seed"):
                raise ProtocolError(f"unknown option {shortened(name)!r}: use level or seed")
            case _:
                raise ProtocolError("write setoption name level value N, or setoption name seed value N")

    def _new_game(self, _: list[str]) -> None:
        self.match = Match(self.game)
        self.memory = SearchMemory()

    def _set_position(self, words: list[str]) -> None:
        split = words.index("moves") if "moves" in words else len(words)
        match words[:split]:
            case ["startpos"]:
                start = self.game.start()
            case ["fen", *position] if position:
                start = self.game.read_position(" ".join(position))
            case _:
                raise ProtocolError("write position startpos or position fen POSITION, then moves and the moves")
        moves = [self.game.read_move(text) for text in words[split + 1 :]]
        # Runners resend the whole game every turn, and replaying it all would eat into the move's time.
        same_start = self.game.write_position(start) == self.game.write_position(self.match.states[0])
        goes_on = same_start and moves[: self.match.turns] == self.match.moves
        match = self.match.copy() if goes_on else Match(self.game, start)
        for move in moves[match.turns :]:
            match.play(move)
        self.match = match

    def _play_on(self, words: list[str]) -> None:
        """Not in the specification, but it is how the cutergames runner tells of each move."""
        match = self.match.copy()
        match.play_texts(words)
        self.match = match

    def _go(self, words: list[str]) -> None:
        budget = read_go(words, self.match.seat, budget_of(self.level, self.match))
        infinite = words == ["infinite"]
        watch = self.inbox.watch(may_finish=not infinite and (budget.seconds or 0) <= GRACE_SECONDS)

        def must_end() -> bool:
            while self.inbox.take_isready():
                say("readyok")
            return watch()

        move = "none" if self.match.outcome else self._search(budget, must_end)
        while infinite and not must_end():
            time.sleep(IDLE_SECONDS)
        say(f"bestmove {move}")

    def _search(self, budget: Budget, must_end: Callable[[], bool]) -> str:
        told_depth = 0

        def interrupted() -> bool:
            nonlocal told_depth
            if meter.depth > told_depth:
                told_depth = meter.depth
                say(_info(self.game, meter, search.line()))
            return must_end()

        meter = Meter(budget, interrupted)
        search = MoveSearch(self.match, self.level, self.seed, meter, self.memory)
        move = search.choose()
        say(_info(self.game, meter, search.line(move)))
        return self.game.write_move(move)

    def _best(self, count: int) -> str:
        meter = Meter(assess_budget(self.match), self.inbox.watch(may_finish=True))
        lines = best_lines(self.match, count, meter)
        for rank, line in enumerate(lines, 1):
            say(_info(self.game, meter, line, rank))
        return " ".join(self.game.write_move(line.moves[0]) for line in lines)

    def _response(self, words: list[str]) -> str:
        outcome = self.match.outcome
        match words:
            case ["p1turn"]:
                return str(self.match.seat == 0).lower()
            case ["gameover"]:
                return str(outcome is not None).lower()
            case ["result" | "winners"] if outcome is None:
                return "none"
            case ["result"] if outcome:
                return f"p{outcome.winners[0] + 1}win" if len(outcome.winners) == 1 else "draw"
            case ["winners"] if outcome:
                return " ".join(str(seat + 1) for seat in outcome.winners) or "draw"
            case ["moves"]:
                return " ".join(self.game.write_move(move) for move in self.match.legal)
            case ["fen"]:
                return self.game.write_position(self.match.state)
            case ["turn"]:
                return str(self.match.seat + 1)
            case ["perft", turns]:
                return str(perft(self.match, read_number("perft", turns, 0, 300), self.inbox.watch(may_finish=True)))
            case ["best", count]:
                return self._best(read_number("best", count, 1, MOST_LINES))
        known = "p1turn, gameover, result, moves, fen, turn, winners, best N or perft N"
        raise ProtocolError(f"unknown query {shortened(' '.join(words))!r}: use {known}")


def add_arguments(parser: ArgumentParser) -> None:
    add_game_arguments(parser)


def run(args: Namespace) -> int:
    game = game_from(args)
    inbox = Inbox(sys.stdin.fileno())
    engine = Engine(game, inbox)
    try:
        while words := inbox.next_command():
            engine.obey(words)
    except OSError as error:
        if not is_closed_output(error):  # A runner may leave without saying `quit`.
            raise
    return 0
