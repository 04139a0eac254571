"""Who sat where, as a record says it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from game.engines.options import Table
from game.people import COLOURS, EVEN_MATCH, MOST_SEATS, STRENGTHS, Computer, Person, Player, told_apart
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.files import within
from game.words import _
from game.words.names import visible_name

NAME_LIMIT = 40
MOST_IDS = 999


@dataclass(frozen=True)
class Seat:
    level: int = 0
    """0 is a person, and 1 to 5 the computer."""
    name: str = ""
    portrait: str = ""
    id: int = 0
    """The person's, or the computer's among several. 0 if it is not given."""
    stand_in: int = 0
    """The level of the computer that took over when this person resigned."""
    since: int = 0
    colour: str = ""
    """A person's, unless it is the one that goes with their id."""
    even: float = 0
    """A computer's strength, if it was an even match."""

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
        colour = "" if player.colour == Person(player.id).colour else player.colour
        return Seat(0, player.name, player.face, player.id, colour=colour)
    if player.stands_in_for:
        return replace(seat_of(player.stands_in_for), stand_in=player.level, since=player.since)
    return Seat(player.level, player.name, player.portrait, player.id, even=player.even)


def players_of(seats: Sequence[Seat], known: Mapping[int, Person] | None = None) -> list[Player]:
    """`known` has the people for some seats. The rest are visitors, who are numbered in order unless they have ids."""
    known, players = known or {}, list[Player]()
    taken = {seat.id for seat in seats if not seat.level} | {person.id for person in known.values()}
    free_ids = (number for number in count(1) if number not in taken)
    for number, seat in enumerate(seats):
        if seat.level:
            players.append(Computer(seat.level, seat.id, seat.name, seat.portrait, even=seat.even))
            continue
        person = known.get(number) or Person(seat.id or next(free_ids), seat.name, seat.portrait, seat.colour)
        players.append(Computer(seat.stand_in, stands_in_for=person, since=seat.since) if seat.stand_in else person)
    return told_apart(players)


def read_seats(table: Table, size: int, turns: int = 0) -> tuple[Seat, ...]:
    kinds = [read_seat(text) for text in tables.words_at(table, "seats")] or [Seat()] * size
    levels = [kind.level for kind in kinds]
    names, portraits = (list(map(clean_name, tables.texts_at(table, key))) for key in ("names", "portraits"))
    ids = [tables.number_at({"ids": item}, "ids", 0, MOST_IDS) or 0 for item in _list_at(table, "ids")]
    colours = [tables.plain(colour) for colour in tables.texts_at(table, "colours")]
    evens = _list_at(table, "even") or [kind.even for kind in kinds]
    counts = {"seats": len(levels), "names": len(names), "portraits": len(portraits), "ids": len(ids)}
    for key, given in (counts | {"colours": len(colours), "even": len(evens)}).items():
        if given not in (0, size):
            message = _("The game has {count} seats, and {key} lists {given}.")
            raise StorageError(message.format(count=size, key=key, given=given))
    seats = list(map(Seat, levels, names or [""] * size, portraits or [""] * size, ids or [0] * size))
    for number, colour in enumerate(colours):
        if colour not in ("", *COLOURS):
            raise tables.wrong_value("colours", colour, ", ".join(COLOURS))
        seats[number] = replace(seats[number], colour=colour)
    for number, even in enumerate(evens):
        seats[number] = replace(seats[number], even=_read_strength(even, seats[number].level))
    people = [seat.id for seat in seats if seat.id and not seat.level]
    if len(set(people)) < len(people) or any(seat.level and seat.id > MOST_SEATS for seat in seats):
        raise tables.wrong_value("ids", ids, _("a different number for each player"))
    for entry in _list_at(table, "stand-ins"):
        with within("stand-ins"):
            _read_stand_in(tables.tidy(tables.table_at({"stand-ins": entry}, "stand-ins")), seats, turns)
    return tuple(seats)


def _list_at(table: Table, key: str) -> list[object]:
    value = table.get(key, [])
    if not isinstance(value, list):
        raise tables.wrong_value(key, value, _("a list in square brackets"))
    return value


def _read_strength(value: object, level: int) -> float:
    text = tables.plain(value) if isinstance(value, str) else tables.quoted(value)
    allowed = [0, *(strength for strength in STRENGTHS if int(strength) == level)]
    if not re.fullmatch(r"[0-9](\.[0-9]+)?", text) or float(text) not in allowed:
        raise tables.wrong_value("even", value, _("0, or a strength such as 2.4 for cpu2"))
    return float(text)


def _read_stand_in(entry: Table, seats: list[Seat], turns: int) -> None:
    keys = {"seat": (1, len(seats)), "level": (1, 5), "after": (0, turns)}
    tables.check_keys(entry, keys, needed=keys)
    number, level, after = (tables.number_at(entry, key, *limits) or 0 for key, limits in keys.items())
    if seats[number - 1].level:
        raise tables.wrong_value("seat", number, _("a person's seat"))
    seats[number - 1] = replace(seats[number - 1], stand_in=level, since=after)


def seat_keys(seats: Sequence[Seat], with_ids: bool) -> Table:
    """None for a key that has nothing to say."""
    names, portraits, ids = ([getattr(seat, field) for seat in seats] for field in ("name", "portrait", "id"))
    implied = [seat_of(player).id for player in players_of([replace(seat, id=0) for seat in seats])]
    stand_ins = [
        {"seat": number, "level": seat.stand_in, "after": seat.since}
        for number, seat in enumerate(seats, 1)
        if seat.stand_in
    ]
    return {
        "seats": [seat.kind for seat in seats],
        "names": names if any(names) else None,
        "portraits": portraits if any(portraits) else None,
        "ids": ids if any(ids) and (with_ids or ids != implied) else None,
        "colours": [seat.colour for seat in seats] if any(seat.colour for seat in seats) else None,
        "even": [seat.even for seat in seats] if with_ids and any(seat.even for seat in seats) else None,
        "stand-ins": stand_ins or None,
    }
