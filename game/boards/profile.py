"""What is told about the piece that a player points at or has picked."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import FRect

from game.shell.canvas import Canvas


@dataclass(frozen=True)
class Profile:
    name: str
    rule: str
    looks: object
    """Whatever the pictures depend on, so that they are drawn again only when it changes."""
    pictures: tuple[Callable[[Canvas, FRect], None], ...] = field(compare=False)
    """Each fills a square."""
