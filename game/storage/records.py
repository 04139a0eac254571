"""A game as TOML that a person can read, type and paste."""

import textwrap
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from pathlib import Path
from typing import Any

import tomli_w

from game.engines.catalog import AnyGame
from game.engines.options import Table
from game.match import Match
from game.move_tree import Variation
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.files import read_text, within
from game.storage.folder import unique_stamp
from game.storage.games import has_custom_roster
from game.storage.matches import LEVEL_KEYS, RECORD_KEYS, game_from, match_from, play_moves
from game.storage.seats import Seat, read_seats, seat_keys
from game.storage.terms import read_terms, terms_keys
from game.storage.variations import read_variations, variation_entries
from game.terms import Terms
from game.words import _

_MOST_RUNGS = 99


@dataclass
class Record:
    match: Match[Any]
    seats: tuple[Seat, ...] = ()
    """One for each seat. People fill any that are not given."""
    date: datetime | None = None
    seed: int | None = None
    practice: bool = False
    """It earns no medal: it was taken over from another record, or the computer was weakened."""
    id: str = field(default_factory=unique_stamp, compare=False)
    """Names the game's files in the data folder."""
    variations: tuple[Variation, ...] = ()
    terms: Terms = field(default_factory=Terms)
    swapped: bool = False
    """Whether the second player took over the first move. `seats` is how they sat afterwards."""
    seconds_left: tuple[float, ...] = ()
    rated: bool = False
    """It is known to have been played from its start with no undo and no hint."""
    rung: int = 0
    """Of the ladder, from 1; 0 for any other game."""

    def __post_init__(self) -> None:
        self.seats = (*self.seats, *[Seat()] * (self.match.game.seats - len(self.seats)))

    def snapshot(self) -> "Record":
        """A copy that further play leaves as it is."""
        match = copy(self.match)
        vars(match).update({name: copy(value) for name, value in vars(match).items() if isinstance(value, list)})
        return replace(self, match=match)


def load_record(path: Path) -> Record:
    with within(path):
        return read_record(read_text(path))


def read_record(text: str) -> Record:
    """Raises StorageError, whatever is wrong."""
    return tables.read(text, record_from)


def record_from(table: Table, build: Callable[[Table], AnyGame] = game_from) -> Record:
    tables.check_keys(table, LEVEL_KEYS if "goal" in table else RECORD_KEYS, needed=["game"])
    match = match_from(table, build(table))
    played = match.turns
    with within("redo"):
        play_moves(match, tables.words_at(table, "redo"))
    while match.turns > played:
        match.undo()
    _read_ending(table, match)
    seats, seed = read_seats(table, match.game.seats, match.turns), tables.number_at(table, "seed")
    practice = tables.flag_at(table, "practice")
    record = Record(match, seats, _read_date(table), seed, practice, variations=read_variations(table, match))
    record.terms, record.swapped, record.seconds_left = read_terms(table, match)
    record.rated, record.rung = tables.flag_at(table, "rated"), tables.number_at(table, "rung", 1, _MOST_RUNGS) or 0
    return record


def _read_ending(table: Table, match: Match[Any]) -> None:
    resigned = tables.number_at(table, "resigned", 1, match.game.seats)
    agreed_draw = tables.flag_at(table, "agreed-draw")
    if sum([resigned is not None, agreed_draw, match.outcome is not None]) > 1:
        raise StorageError(_("The game ends twice. Remove resigned or agreed-draw."))
    if resigned is not None:
        match.resign(resigned - 1, tables.flag_at(table, "out-of-time"))
    elif agreed_draw:
        match.agree_draw()


def _read_date(table: Table) -> datetime | None:
    value = table.get("date")
    if isinstance(value, str):
        with suppress(ValueError):
            value = datetime.fromisoformat(tables.plain(value).upper())
    if value is None or isinstance(value, datetime):
        return value
    if isinstance(value, date):
        return datetime.combine(value, time())
    raise tables.wrong_value("date", value, _("a date such as 2025-12-31"))


def write_record(record: Record, ids: bool = False) -> str:
    """In the lowest format that holds it. `ids` is for the data folder.

    Without it, ids are left out where the order implies them, and so is what means something only in this household.
    """
    match, game, seats = record.match, record.match.game, seat_keys(record.seats, ids)
    start, stand_ins = game.write_position(match.states[0]), seats.pop("stand-ins")
    terms = terms_keys(record.terms, record.swapped, record.seconds_left)
    counting = {key: value for key, value in (("rated", record.rated), ("rung", record.rung)) if value and ids}
    newer = (seats["ids"], seats["colours"], seats["even"], stand_ins, record.variations, terms, counting)
    table = {
        "format": tables.NEWEST_FORMAT if any(newer) or match.out_of_time else tables.FORMAT,
        "game": game.id,
        "date": record.date,
        "seed": record.seed,
        "practice": record.practice or None,
        **counting,
        **seats,
        "start": start if start != game.write_position(game.start()) else None,
        "moves": _write_moves(game, match.moves),
        "redo": _write_moves(game, match.undone[::-1]) or None,
        "resigned": None if match.resigned is None else match.resigned + 1,
        "out-of-time": match.out_of_time or None,
        "agreed-draw": match.agreed_draw or None,
        **terms,
        "stand-ins": stand_ins,
        "variations": variation_entries(record.variations, match) or None,
        "options": game.options,
        "roster": game.recipe.roster if has_custom_roster(game) else None,
    }
    return tomli_w.dumps({key: value for key, value in table.items() if value is not None}, multiline_strings=True)


def _write_moves(game: AnyGame, moves: list[int]) -> str:
    return textwrap.fill(" ".join(game.write_move(move) for move in moves), 80, break_on_hyphens=False)
