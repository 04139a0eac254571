"""What a result says about ratings."""

from game.table.modes.contest import Contest
from game.words import _


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def rating_lines(mode: Contest) -> list[str]:
    """One line, or none if the game counted and was not rated."""
    if mode.stakes.practice:
        return [_("Practice: this game does not count.")]
    changes = mode.rating_changes()
    if len(changes) == 1:
        [(_person, points, rating)] = changes
        return [_("Rating {rating} ({change})").format(rating=rating, change=signed(points))]
    each = " · ".join(
        f"{person.title} {signed(points)}".replace(" ", "\N{NO-BREAK SPACE}") for person, points, _rating in changes
    )
    return [_("Ratings: {changes}").format(changes=each)] if changes else []
