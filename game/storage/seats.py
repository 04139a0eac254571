"""Who sat where, as a record says it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from game.core.people import COLOURS, EVEN_MATCH, MOST_SEATS, STRENGTHS, Computer, Person, Player, told_apart
from game.engines.options import Table
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.files import within
from game.storage.tidying import plain
from game.words import _
from game.words.names import visible_name

NAME_LIMIT = 40
HIGHEST_NUMBER = 999


@dataclass(frozen=True)
class Seat:
    level: int = 0
    """0 is a person, and 1 to 5 the computer."""
    name: str = ""
    portrait: str = ""
    number: int = 0
    """As in "Player 2", or the computer's among several. 0 if it is not given."""
    stand_in: int = 0
    """The level of the computer that took over when this person left."""
    since: int = 0
    stepped_out: bool = False
    """Whether they left without resigning."""
    shared_since: int | None = None
    """The turn on which a computer first moved in this person's seat."""
    colour: str = ""
    """A person's, unless it is the one that goes with their number."""
    even: float = 0
    """A computer's strength, if it was an even match."""
    person: str = ""
    """The person's id in the ledger. Only the data folder's own records have it."""

    @property
    def kind(self) -> str:
        return f"cpu{self.level}" if self.level else "human"


def read_seat(text: str) -> Seat:
    """
    >>> read_seat(" CPU3").level, read_seat("human").level
    (3, 0)
    """
    if text.strip().lower() == "even":
        return seat_of(EVEN_MATCH)
    if not (found := re.fullmatch("human|cpu([1-5])", text.strip().lower())):
        raise StorageError(_("There is no seat {seat}. Use human, or cpu1 to cpu5.").format(seat=tables.quoted(text)))
    return Seat(int(found[1] or 0))


def clean_name(text: str) -> str:
    """One short line, safe to draw."""
    return visible_name(text.strip()[:NAME_LIMIT])


def seat_of(player: Player) -> Seat:
    if isinstance(player, Person):
        colour = "" if player.colour == Person(player.number).colour else player.colour
        return Seat(0, player.name, player.face, player.number, colour=colour, person=player.id)
    if player.stands_in_for:
        seat = seat_of(player.stands_in_for)
        return replace(seat, stand_in=player.level, since=player.since, stepped_out=not player.resigned)
    return Seat(player.level, player.name, player.portrait, player.number, even=player.even)


def players_of(seats: Sequence[Seat], known: Mapping[int, Person] | None = None) -> list[Player]:
    """`known` has the people for some seats. The rest are strangers, who are numbered in order if need be."""
    known = known or {}
    taken = {seat.number for seat in seats if not seat.level} | {person.number for person in known.values()}
    free_numbers = (number for number in count(1) if number not in taken)
    players: list[Player] = []
    for index, seat in enumerate(seats):
        if seat.level:
            players.append(Computer(seat.level, seat.number, seat.name, seat.portrait, even=seat.even))
            continue
        person = known.get(index) or Person(seat.number or next(free_numbers), seat.name, seat.portrait, seat.colour)
        stand_in = Computer(seat.stand_in, stands_in_for=person, since=seat.since, resigned=not seat.stepped_out)
        players.append(stand_in if seat.stand_in else person)
    return told_apart(players)


def read_seats(table: Table, size: int, turns: int = 0) -> tuple[Seat, ...]:
    def one_each(key: str, given: Sequence[object]) -> None:
        if len(given) not in (0, size):
            message = _("The game has {count} seats, and {key} lists {given}.")
            raise StorageError(message.format(count=size, key=key, given=len(given)))

    seats = [read_seat(text) for text in tables.words_at(table, "seats")] or [Seat()] * size
    one_each("seats", seats)
    columns: dict[str, tuple[str, Sequence[object]]] = {
        "names": ("name", [clean_name(name) for name in tables.texts_at(table, "names")]),
        "portraits": ("portrait", [clean_name(name) for name in tables.texts_at(table, "portraits")]),
        "ids": ("number", tables.numbers_at(table, "ids", 0, HIGHEST_NUMBER)),
        "colours": ("colour", [_read_colour(text) for text in tables.texts_at(table, "colours")]),
        "people": ("person", [plain(text) for text in tables.texts_at(table, "people")]),
    }
    for key, (field, values) in columns.items():
        one_each(key, values)
        for index, value in enumerate(values):
            seats[index] = replace(seats[index], **{field: value})  # type: ignore[arg-type]
    one_each("even", tables.list_at(table, "even"))
    for index, even in enumerate(tables.list_at(table, "even")):
        seats[index] = replace(seats[index], even=_read_strength(even, seats[index].level))
    _check_all_differ(seats)
    for key, read in (("stand-ins", _read_stand_in), ("shared", _read_shared)):
        for entry in tables.list_at(table, key):
            with within(key):
                read(tables.tidy(tables.table_at({key: entry}, key)), seats, turns)
    return tuple(seats)


def _check_all_differ(seats: Sequence[Seat]) -> None:
    numbers = [seat.number for seat in seats if seat.number and not seat.level]
    if len(set(numbers)) < len(numbers) or any(seat.level and seat.number > MOST_SEATS for seat in seats):
        raise tables.wrong_value("ids", [seat.number for seat in seats], _("a different number for each player"))
    people = [seat.person for seat in seats if seat.person]
    if len(set(people)) < len(people):
        raise tables.wrong_value("people", people, _("a different number for each player"))


def _read_colour(text: str) -> str:
    if (colour := plain(text)) not in ("", *COLOURS):
        raise tables.wrong_value("colours", colour, ", ".join(COLOURS))
    return colour


def _read_strength(value: object, level: int) -> float:
    text = plain(value) if isinstance(value, str) else tables.quoted(value)
    allowed = [0, *(strength for strength in STRENGTHS if int(strength) == level)]
    if not re.fullmatch(r"[0-9](\.[0-9]+)?", text) or float(text) not in allowed:
        raise tables.wrong_value("even", value, _("0, or a strength such as 2.4 for cpu2"))
    return float(text)


def _persons_seat(entry: Table, seats: Sequence[Seat]) -> int:
    number = tables.number_at(entry, "seat", 1, len(seats)) or 0
    if seats[number - 1].level:
        raise tables.wrong_value("seat", number, _("a person's seat"))
    return number - 1


def _read_stand_in(entry: Table, seats: list[Seat], turns: int) -> None:
    tables.check_keys(entry, ("seat", "level", "after", "stepped-out"), needed=("seat", "level", "after"))
    index = _persons_seat(entry, seats)
    seats[index] = replace(
        seats[index],
        stand_in=tables.number_at(entry, "level", 1, 5) or 0,
        since=tables.number_at(entry, "after", 0, turns) or 0,
        stepped_out=tables.flag_at(entry, "stepped-out"),
    )


def _read_shared(entry: Table, seats: list[Seat], turns: int) -> None:
    tables.check_keys(entry, ("seat", "after"), needed=("seat", "after"))
    index = _persons_seat(entry, seats)
    seats[index] = replace(seats[index], shared_since=tables.number_at(entry, "after", 0, turns))


def seat_keys(seats: Sequence[Seat]) -> Table:
    """None for a key that has nothing to say."""

    def column(field: str) -> list[object] | None:
        values = [getattr(seat, field) for seat in seats]
        return values if any(values) else None

    implied = [seat_of(player).number for player in players_of([replace(seat, number=0) for seat in seats])]
    stand_ins = []
    shared = []
    for number, seat in enumerate(seats, 1):
        if seat.stand_in:
            why = {"stepped-out": True} if seat.stepped_out else {}
            stand_ins.append({"seat": number, "level": seat.stand_in, "after": seat.since, **why})
        if seat.shared_since is not None:
            shared.append({"seat": number, "after": seat.shared_since})
    return {
        "seats": [seat.kind for seat in seats],
        "names": column("name"),
        "portraits": column("portrait"),
        "ids": column("number") if column("number") != implied else None,
        "people": column("person"),
        "colours": column("colour"),
        "even": column("even"),
        "stand-ins": stand_ins or None,
        "shared": shared or None,
    }
