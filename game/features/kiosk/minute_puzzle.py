"""A puzzle for a visitor who will not sit down. When the minute is up, it shows the answer."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from random import Random

from game.features.kiosk.files.figures import Count, Ledger
from game.features.kiosk.language import language_switch
from game.features.puzzles.host import PuzzleScene
from game.features.puzzles.tasks import Task
from game.shell.app import App
from game.shell.intents import Device
from game.storage.ledger.puzzle_log import Mark
from game.storage.puzzles import Puzzle, shipped_puzzles
from game.table.message import Message
from game.table.modes.puzzle_reasons import why_it_works
from game.table.speech import Speech, SpeechScene
from game.ui.menus import Command
from game.words import _
from game.words.games import game_name, words_of

SECONDS = 60
_EASIEST = 12
_TOO_MUCH_TO_LEARN = ("void", "avoid", "zbg")


def easy_puzzles(games: Sequence[str]) -> list[Puzzle]:
    """Wins that the goal alone explains, if a game on show has such."""
    games = [game for game in games if game not in _TOO_MUCH_TO_LEARN] or games
    wins = ([puzzle for puzzle in shipped_puzzles(game) if puzzle.win_in] for game in games)
    return [puzzle for each in wins for puzzle in sorted(each, key=lambda puzzle: puzzle.rating or 0)[:_EASIEST]]


def easy_puzzle(games: Sequence[str], done: Collection[str], chance: Random) -> Puzzle:
    """Of the shortest that the visitor has not done."""
    puzzles = [puzzle for puzzle in easy_puzzles(games) if puzzle.id not in done] or easy_puzzles(games)
    shortest = min(puzzle.win_in for puzzle in puzzles)
    return chance.choice([puzzle for puzzle in puzzles if puzzle.win_in == shortest])


class MinutePuzzleScene(PuzzleScene):
    def __init__(self, app: App, puzzle: Puzzle, ledger: Ledger, afterwards: Callable[[], list[Command]]) -> None:
        self._ledger = ledger
        self._afterwards = afterwards
        self._tried: Count | None = None
        self._solved = False
        self._seconds_left = float(SECONDS)
        super().__init__(app, Task(puzzle))

    def words(self) -> str:
        if self.mode.begun or self.mode.hints:
            return super().words()
        moves = self.mode.puzzle.win_in
        goal = _("Can you win with one move?") if moves == 1 else _("Can you win with {count} moves?")
        return f"{_(words_of(self.match.game.id).primer.goal)}\n{goal.format(count=moves)}"

    def message(self) -> Message:
        plain, name, seconds = super().message(), game_name(self.match.game.id), math.ceil(self._seconds_left)
        heading = f"{name} · {_('{seconds} s').format(seconds=seconds)}" if seconds > 0 else name
        return replace(plain, narration=plain.narration and replace(plain.narration, heading=heading, progress=None))

    def update(self, seconds: float) -> None:
        if self.mode.takes_moves:
            self._seconds_left -= seconds
            if self._seconds_left <= 0 and self.mode.annotations.suggested is None:
                self.mode.ask_for_hint()
        super().update(seconds)

    def catch_up(self) -> None:
        """Like a game, it counts from the first move."""
        super().catch_up()
        if self.mode.begun and not self._tried:
            self._tried = self._ledger.count("puzzles", self.match.game.id)
        if self._tried and self.mode.solved and self.mode.marking.mark is not Mark.SHOWN and not self._solved:
            self._solved = True
            self._ledger.count("solved", self._tried.of, self._tried.day)

    def left_tools(self, device: Device) -> list[Command]:
        return [*super().left_tools(device)[:2], language_switch(self.app)]

    def right_tools(self, device: Device) -> list[Command]:
        _restart, hint, _skip = super().right_tools(device)
        return [hint, self.onward() or self._other_games()]

    def _other_games(self) -> Command:
        return Command(_("Choose a game"), "grid", self.leave_game)

    def pause_commands(self) -> list[Command]:
        return [language_switch(self.app), *([self._other_games()] if self.onward() else [])]

    def completed(self) -> None:
        why = why_it_works(self.mode.puzzle, self.match, self.voice)
        speech = Speech(self.mode.headline(), why, confetti=self._solved)
        self.app.push(SpeechScene(self.app, speech, self._afterwards(), self.table))
