"""A short computer game that teaches: it steers towards rules not yet shown, and tells each as it comes up."""

from collections import deque
from collections.abc import Iterator
from itertools import chain

from game.core.marks import advised
from game.core.people import PORTRAITS, Computer
from game.engines.base import State
from game.engines.events import Did, Event
from game.shell.services import Services
from game.storage.presets import fair_match
from game.table.modes.mode import Completed, Mode, new_game
from game.table.modes.movers import Mover, Script
from game.words import _
from game.words.games import words_of
from game.words.games.parts import Caption

Shown = deque[tuple[int, list[int]]]
"""Recent demos: a hash of each one's game and start, and its moves."""

_LEVELS = (3, 1)
"""An uneven match comes to its end sooner."""
_GOAL_SECONDS = 3.5
_ARROW_SECONDS = 2.2
_READING_SECONDS = 2.3
_BOW_SECONDS = 4.5
_MOVES_CONSIDERED = 60
_SET_UPS_CONSIDERED = 12
_TEACHING_TURNS = 14


class _Presenter(Mover):
    """Plays once the last caption has been read, and first points out a move that has a caption of its own."""

    def __init__(self, demo: "Demo", finder: Mover) -> None:
        self._demo = demo
        self._finder = finder
        self._announced = False

    def poll(self, seconds: float) -> int | None:
        move = self._finder.poll(seconds)
        if move is None or self._demo.reading > (_READING_SECONDS if self._announced else 0):
            return None
        if not self._announced:
            self._announced = True
            if self._demo.announce(move):
                return None
        return move

    def cancel(self) -> None:
        self._finder.cancel()


class Demo(Mode):
    def __init__(self, services: Services, game_id: str, seconds: float, shown: Shown) -> None:
        match = fair_match(game_id, services.random)
        levels = services.random.sample(_LEVELS, 2)
        faces = [
            services.random.choice([name for name in PORTRAITS if name.startswith(clan)]) for clan in ("nano", "tsuno")
        ]
        computers = [Computer(level, portrait=face) for level, face in zip(levels, faces, strict=True)]
        super().__init__(services, new_game(match, computers))
        self._primer = words_of(game_id).primer
        self.untold = list(self._primer.captions)
        self.caption = _(self._primer.goal)
        self.reading = _GOAL_SECONDS
        """How much longer the caption must stay."""
        self._seconds_left = seconds
        start = hash((game_id, match.game.write_position(match.state)))
        self._alike = [moves for other, moves in shown if other == start]
        """The earlier demos that this one has not yet parted from."""
        shown.append((start, match.moves))

    # Choosing moves

    def _find_mover(self) -> Mover:
        played = self.match.moves
        self._alike = [moves for moves in self._alike if moves[: len(played)] == played and len(moves) > len(played)]
        trodden = {moves[len(played)] for moves in self._alike}
        fresh = [move for move in self.match.legal if move not in trodden] or self.match.legal
        moves = self.services.random.sample(fresh, min(len(fresh), _MOVES_CONSIDERED))
        choices = (self._most_telling(moves), self._setting_up(moves), moves if trodden else ())
        move = next(chain(*choices), None)
        return _Presenter(self, super()._find_mover() if move is None else Script(move, pause=0))

    def _is_nudge(self, event: Event) -> bool:
        """A slide of one square looks like a step, and would teach the wrong thing."""
        grid = self.match.game.grid
        return event.did is Did.SLID and grid.ray(event.origin, grid.way(event.origin, event.target))[0] == event.target

    def _caption_for(self, state: State, move: int) -> Caption | None:
        events = [event for event in self.match.game.events(state, move) if not self._is_nudge(event)]
        return next((caption for caption in self.untold if caption.fits(events)), None)

    def _most_telling(self, moves: list[int]) -> Iterator[int]:
        """Moves that show an untold rule and do not end the game. The opening shows the plainest rules."""
        game = self.match.game
        state = self.match.state
        captions = {move: caption for move in moves if self.untold and (caption := self._caption_for(state, move))}
        ranked = sorted(captions, key=lambda move: self.untold.index(captions[move]), reverse=self.match.turns == 0)
        return (move for move in ranked if not game.outcome(game.play(state, move)))

    def _setting_up(self, moves: list[int]) -> Iterator[int]:
        """Early on, moves after which an untold rule is likely to come up on the mover's next turn."""
        game = self.match.game
        chance = self.services.random
        for move in moves[:_SET_UPS_CONSIDERED] if self.untold and self.match.turns < _TEACHING_TURNS else ():
            after = game.play(self.match.state, move)
            if replies := game.moves(after):
                later = game.play(after, chance.choice(replies))
                if any(self._caption_for(later, next_move) for next_move in game.moves(later)[:_MOVES_CONSIDERED]):
                    yield move

    # Captions

    def announce(self, move: int) -> bool:
        """Whether the move has a caption, which now shows beside its arrow."""
        caption = self._caption_for(self.match.state, move)
        if caption is None:
            self.caption = _(self._primer.goal)
            return False
        self.untold.remove(caption)
        self.caption = _(caption.text)
        self.reading = _ARROW_SECONDS + _READING_SECONDS
        self.marks = advised(move)
        return True

    def settled(self) -> None:
        if self.match.outcome:
            self._seconds_left = self.reading = _BOW_SECONDS

    def update(self, seconds: float) -> None:
        self.reading -= seconds
        self._seconds_left -= seconds

    def pass_time(self, seconds: float) -> None:
        if self._seconds_left <= 0 and self.reading <= seconds:
            self._tell(Completed())
        else:
            super().pass_time(seconds)
