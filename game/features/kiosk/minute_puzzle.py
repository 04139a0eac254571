"""A puzzle for a visitor who will not sit down. When the minute is up, it shows the answer."""

import math
from collections.abc import Callable, Collection, Sequence
from random import Random

from game.core.marks import advice_in
from game.features.kiosk.files.figures import Count, KioskCounter
from game.features.kiosk.language import language_switch
from game.shell.app import App
from game.shell.intents import Device
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.puzzles import Puzzle, shipped_puzzles
from game.table.modes.puzzle_judge import Marking
from game.table.puzzle_host import PuzzleHost
from game.table.speech import Speech, SpeechScene
from game.ui.menus import Command
from game.words import _
from game.words.games import words_of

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


class MinutePuzzleHost(PuzzleHost):
    def __init__(
        self, app: App, puzzle: Puzzle, counter: KioskCounter, afterwards: Callable[[], list[Command]]
    ) -> None:
        self._counter = counter
        self._afterwards = afterwards
        self._tried: Count | None = None
        self._solved = False
        """Without being shown how."""
        self._seconds_left = float(SECONDS)
        super().__init__(app, puzzle, "", Marking())

    def words(self) -> str:
        if self.mode.played or self.judge.hints:
            return super().words()
        moves = self.puzzle.win_in
        goal = _("Can you win with one move?") if moves == 1 else _("Can you win with {count} moves?")
        return f"{_(words_of(self.match.game.id).primer.goal)}\n{goal.format(count=moves)}"

    def heading(self) -> str:
        name = super().heading()
        seconds = math.ceil(self._seconds_left)
        return f"{name} · {_('{seconds} s').format(seconds=seconds)}" if seconds > 0 else name

    def progress(self) -> None:
        return None

    @property
    def is_timing(self) -> bool:
        """The visitor has been promised this time to think in."""
        return self.mode.takes_moves and self._seconds_left > 0

    def update(self, seconds: float) -> None:
        if self.mode.takes_moves:
            self._seconds_left -= seconds
            if self._seconds_left <= 0 and advice_in(self.mode.marks) is None:
                self.mode.ask_for_hint()

    def caught_up(self) -> None:
        """Like a game, it counts from the first move."""
        if self.mode.played and not self._tried:
            self._tried = self._counter.count("puzzles", self.match.game.id)
        if self._tried and self.mode.solved and not self._solved:
            self.app.store.progress.finish(self.puzzle.id)
            if self.judge.marking.mark is not PuzzleMark.SHOWN:
                self._solved = True
                self._counter.count("solved", self._tried.of, self._tried.day)

    def left_tools(self, device: Device) -> list[Command]:
        return [self.table.menu_tool(), self.table.rules_tool(), language_switch(self.app)]

    def right_tools(self, device: Device) -> list[Command]:
        return [self.hint_tool(), self.onward() or self._other_games()]

    def _other_games(self) -> Command:
        return Command(_("Choose a game"), "grid", self.close)

    def pause_commands(self) -> list[Command]:
        return [language_switch(self.app), *([self._other_games()] if self.onward() else [])]

    def completed(self) -> None:
        speech = Speech(self.judge.marking.headline, self.why_it_works(), confetti=self._solved)
        self.app.push(SpeechScene(self.app, speech, self._afterwards(), self.table.tabletop))
