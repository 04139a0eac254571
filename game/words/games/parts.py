"""What is said about one game. All of it is marked with `later`, and translated when it is shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.engines.events import Did, Event, Piece
from game.engines.reasons import Ending, Refusal


@dataclass(frozen=True)
class RuleFigure:
    """A position, and the moves that are performed from it over and over. Both are spelled as in a record."""

    position: str = ""
    """Empty for the opening."""
    moves: str = ""
    marks: str = ""
    """Squares to highlight."""
    reach_of: str = ""
    """The square of a piece whose range shows."""
    options: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Page:
    """Of the rule book."""

    title: str
    diagram: RuleFigure
    rules: str = ""
    """What the game's author lays down."""
    rulings: str = ""
    """What the author leaves open, as we have settled it."""
    notes: str = ""
    """The author's advice, and facts from the game's world."""
    inventions: str = ""
    """What we have added to that world."""


@dataclass(frozen=True)
class Caption:
    """A rule, to be told as a move shows it. Captions with one cue are told on successive moves."""

    cue: Did
    text: str
    kind: str = ""
    """The piece that it must happen to, if that matters."""

    def fits(self, events: Sequence[Event]) -> bool:
        return any(event.did is self.cue and self.kind in ("", event.piece.kind) for event in events)


@dataclass(frozen=True)
class Primer:
    """The game for a passer-by: its goal, two rules for a card, and captions for a demo."""

    goal: str
    rules: tuple[str, ...]
    captions: tuple[Caption, ...]
    """Where a move fits several, the first is told."""


@dataclass(frozen=True)
class Credit:
    heading: str
    text: str


@dataclass(frozen=True)
class Idea:
    """Something that a player of the game should know by name."""

    name: str
    lesson: str
    """The game and the file of the lesson that teaches it, as in `swipe/05-walls`."""
    kinds: tuple[str, ...]
    """Of the reasons that are about it."""


@dataclass(frozen=True)
class GameWords:
    """A piece, option, value or reason that several games have needs its words in only one of them."""

    name: str
    summary: str
    minutes: int
    """The author's figure, or else the median game of docs/balance.md at half a minute a turn, to the nearest five."""
    credits: tuple[Credit, ...]
    """Its own author first."""
    primer: Primer
    pages: tuple[Page, ...]
    """The first shows a win."""
    pieces: dict[str, str] = field(default_factory=dict)
    options: dict[str, tuple[str, str]] = field(default_factory=dict)
    """For each option that set-up steps through: its name and its help."""
    values: dict[str, str] = field(default_factory=dict)
    """Of options, other than numbers, on and off."""
    reasons: dict[Refusal | Ending, str] = field(default_factory=dict)
    """For the refusals and endings that are the game's own, or that it words in its own way."""
    notice: str = ""
    """What must be said wherever the game is credited."""
    coaching: dict[str, str] = field(default_factory=dict)
    """For each kind of reason that its reasoner gives; `words.coaching` says how to write one. Never borrowed."""
    results: dict[str, str] = field(default_factory=dict)
    """For the kinds that finish a game, in the past tense. Never borrowed."""
    ideas: tuple[Idea, ...] = ()
    proper_name: Callable[[Any, Piece], str] = field(default=lambda game, piece: "")
    """Given the engine, the name of a piece that has one of its own."""
    own_value: Callable[[Any, str], str] = field(default=lambda game, value: "")
    """Given the engine, the name that the player has given to an option's value."""
