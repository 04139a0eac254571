"""The position that a board shows, its last move played out in time, and the words for both. Nothing here draws."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic

from pygame.math import clamp

from game.boards.feedback import Feedback
from game.boards.playback import Beat, Playback
from game.engines.base import Game, S
from game.engines.events import Did, Event, Piece
from game.match import Match
from game.words import _
from game.words.events import piece_name, tell

_PROCLAMATION_SECONDS = 2.2
_REPLAY_SECONDS = 2
_SLOWNESS = (1.5, 4)


class AnimatedPosition(ABC, Generic[S]):
    def __init__(self, game: Game[S], feedback: Feedback) -> None:
        self.rules = game
        self.feedback = feedback
        self.players = [_("Player {number}").format(number=seat + 1) for seat in range(game.seats)]
        self.clock = 0.0
        self._previewed: dict[int, list[Event]] = {}

    def show(self, match: Match[S]) -> None:
        """Jumps to the match's present position."""
        self.state = match.state
        self.layout = self.rules.layout(match.state)
        self.last_events = match.last_events()
        self.repeated = match.occurrences > 1 and match.outcome is None
        self.playback: Playback | None = None
        self._slowness = 1.0
        self._proclaimed = ""
        self._proclaimed_for = 0.0
        self._previewed.clear()

    def perform(self, match: Match[S]) -> None:
        """Shows the match's last move being played."""
        self.show(match)
        playback = Playback(self.rules.layout(match.states[-2]), self.last_events)
        self._proclaimed = next(filter(None, map(self._announcement, self.last_events)), "")
        if self.feedback.pace:
            self.playback = playback
        else:
            self._land(playback.beats[0])

    def replay(self, match: Match[S]) -> None:
        """Performs the last move again, slowly."""
        self.perform(match)
        if self.playback:
            self._slowness = clamp(_REPLAY_SECONDS / self.playback.length, *_SLOWNESS)
            self._proclaimed = _("Once more, slowly")

    @property
    def pace(self) -> float:
        return self.feedback.pace / self._slowness

    @property
    def busy(self) -> bool:
        return self.playback is not None

    def update(self, seconds: float) -> None:
        self.clock += seconds
        self._proclaimed_for += seconds
        if self.playback:
            has_reached = self.playback.advance(seconds * (self.pace or 1000))
            for beat in self.playback.beats:
                for share, cue in self._cues(beat).items():
                    if has_reached(beat, share):
                        cue(beat)
            if self.playback.finished:
                self.playback = None

    def _cues(self, beat: Beat) -> dict[float, Callable[[Beat], None]]:
        """What happens at which share of it."""
        return {0: self._begin, 1: self._land}

    def _begin(self, beat: Beat) -> None:
        """The sound and physics of an event starting."""

    @abstractmethod
    def _land(self, beat: Beat) -> None:
        """The sound and physics of an event ending."""

    # Words

    def name_of(self, piece: Piece) -> str:
        return piece_name(piece.kind)

    def events_of(self, move: int) -> list[Event]:
        if move not in self._previewed:
            self._previewed[move] = self.rules.events(self.state, move)
        return self._previewed[move]

    def tell(self, events: Sequence[Event]) -> str:
        return tell(events, self.name_of, self.players)

    def foretell(self, move: int) -> str:
        """What a move would do, if that is more than meets the eye."""
        events = self.events_of(move)
        return self.tell(events) if len(events) > 1 or events[0].did not in (Did.SLID, Did.MOVED, Did.PLACED) else ""

    @property
    def proclamation(self) -> str:
        """Of a special move, as it is played."""
        return self._proclaimed if self._proclaimed_for < _PROCLAMATION_SECONDS else ""

    @property
    def notice(self) -> str:
        """That the position has been seen before."""
        return self._repetition_notice() if self.repeated else ""

    def _announcement(self, event: Event) -> str:
        """A few words to proclaim when this happens."""
        return ""

    def _repetition_notice(self) -> str:
        return _("Same position again: a third time ends the game")
