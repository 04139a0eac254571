"""Choosing among the library's games."""

from dataclasses import dataclass
from functools import cache

from game.people import Person
from game.storage.entries import Entry, Result
from game.storage.household import Household


def _result_for_people(entry: Entry) -> Result:
    """It is a win if any person won, and a loss if only computers did."""
    if not entry.winners:
        return "drawn" if entry.places else "unfinished"
    won = any(not entry.seats[seat].level and entry.result_of(seat) == "won" for seat in entry.winners)
    return "won" if won else "lost"


@dataclass(frozen=True)
class Filter:
    game: str = ""
    person: Person | None = None
    result: Result | None = None

    def __bool__(self) -> bool:
        return self != Filter()

    def names_among(self, entries: dict[str, Entry], household: Household) -> list[str]:
        """Newest first."""
        ids_in = cache(household.ids_in)

        def admits(entry: Entry) -> bool:
            if self.person is None:
                return self.result in (None, _result_for_people(entry))
            ids = ids_in(entry.seats)
            return self.person.id in ids and self.result in (None, entry.result_of(ids.index(self.person.id)))

        return [name for name, entry in reversed(entries.items()) if self.game in ("", entry.game) and admits(entry)]
