"""What a result says about ratings."""

from game.core.people import Person
from game.table.modes.contest import Contest
from game.words import _


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def rating_lines(mode: Contest) -> list[str]:
    """One line, if the game was practice or changed the rating of the only person in it."""
    if mode.stakes.practice:
        return [_("Practice: this game does not count.")]
    changes = mode.rating_changes()
    if len(changes) == 1 == sum(isinstance(player, Person) for player in mode.referee.entrants):
        [(_person, points, rating)] = changes
        return [_("Rating {rating} ({change})").format(rating=rating, change=signed(points))]
    return []
