"""Those who wait while others play."""

from collections.abc import Sequence

from game.people import Person
from game.words import _


def waiting_words(people: Sequence[Person]) -> str:
    return _("Next up: {players}").format(players=_(", ").join(person.title for person in people))
