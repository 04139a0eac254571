"""What a page of the rule book holds."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Diagram:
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
    """Its words are marked with `later`."""

    title: str
    diagram: Diagram
    rules: str
    """What the game's author lays down."""
    rulings: str = ""
    """What the author leaves open, as we have settled it."""
