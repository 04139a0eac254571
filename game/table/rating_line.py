"""What a result says about ratings."""

from game.core.people import Person
from game.core.rating import Rating
from game.table.modes.contest import Contest
from game.words import _


def signed(points: int) -> str:
    """
    >>> signed(12), signed(-3), signed(0)
    ('+12', '−3', '±0')
    """
    return f"{points:+}".replace("-", "−") if points else "±0"


def rating_words(rating: Rating) -> str:
    """One that rests on few games is given roughly."""
    if rating.is_provisional:
        return _("about {points}").format(points=f"{round(rating.points, -1):.0f}")
    return f"{rating.points:.0f}"


def rating_lines(mode: Contest) -> list[str]:
    """One line, if the game was practice or changed the rating of the only person in it."""
    if mode.stakes.practice:
        return [_("Practice: this game does not count.")]
    changes = mode.rating_changes()
    if len(changes) == 1 == sum(isinstance(player, Person) for player in mode.referee.entrants):
        [(_person, points, rating)] = changes
        return [_("Rating {rating} ({change})").format(rating=rating_words(rating), change=signed(points))]
    return []
