"""A game as TOML that a person can read, type and paste."""

import hashlib
import textwrap
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from pathlib import Path
from typing import Any

import tomli_w

from game.core.clocks import Reading
from game.core.cup import PLAY_OFF
from game.core.ids import unique_stamp
from game.core.move_tree import Annotation, Variation
from game.core.people import MOST_SEATS, Player
from game.core.referee import Referee
from game.core.result import CupTie, Stakes
from game.core.terms import Terms
from game.engines.catalog import AnyGame
from game.engines.options import Table
from game.match import Match
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.files import read_text, within
from game.storage.games import has_custom_roster
from game.storage.matches import LEVEL_KEYS, RECORD_KEYS, game_from, match_from, play_moves
from game.storage.notes import note_entries, read_notes
from game.storage.seats import Seat, read_seats, seat_keys, seat_of
from game.storage.terms import read_clock, read_terms, terms_keys
from game.storage.tidying import plain
from game.storage.variations import read_variations, variation_entries
from game.words import _

_MOST_RUNGS = 99
_CUP_KEYS = ("id", "round", "entrants")


@dataclass
class Record:
    match: Match[Any]
    seats: tuple[Seat, ...] = ()
    """One for each seat. People fill any that are not given."""
    date: datetime | None = None
    seed: int | None = None
    stakes: Stakes = field(default_factory=Stakes)
    id: str = field(default_factory=unique_stamp, compare=False)
    """Names the game's files in the data folder."""
    variations: tuple[Variation, ...] = ()
    terms: Terms = field(default_factory=Terms)
    swapped: bool = False
    """Whether the second player took over the first move. `seats` is how they sat afterwards."""
    seconds_left: Reading = ()
    clock_readings: tuple[Reading, ...] = ()
    """As each turn began, for undo."""
    notes: tuple[Annotation, ...] = ()

    def __post_init__(self) -> None:
        self.seats = (*self.seats, *[Seat()] * (self.match.game.seats - len(self.seats)))

    def snapshot(self) -> "Record":
        """A copy that further play leaves as it is."""
        match = copy(self.match)
        vars(match).update({name: copy(value) for name, value in vars(match).items() if isinstance(value, list)})
        return replace(self, match=match)

    @classmethod
    def of(cls, referee: Referee, stakes: Stakes, began: datetime | None, seed: int | None) -> "Record":
        seats = tuple(
            replace(seat_of(player), shared_since=referee.shared_since.get(seat))
            for seat, player in enumerate(referee.seating)
        )
        record = cls(referee.match, seats, began, seed, stakes, referee.id, terms=referee.terms)
        record.swapped = referee.swapped
        record.seconds_left = tuple(referee.clocks.left)
        if referee.clocks.left and not referee.match.outcome:
            record.clock_readings = tuple(referee.clocks.readings)
        return record

    def referee(self, seating: Sequence[Player]) -> Referee:
        """The game as it stands, with these players in its seats."""
        referee = Referee(self.id, self.match, seating, self.terms)
        referee.swapped = self.swapped
        for index, seat in enumerate(self.seats):
            if seat.shared_since is not None:
                referee.shared_since[index] = seat.shared_since
        if self.seconds_left:
            movers = [state.seat for state in self.match.states[:-1]]
            referee.clocks.take_up(self.seconds_left, self.clock_readings, movers)
        return referee

    def for_others(self) -> "Record":
        """Without what means something only in the household where it was played. It counts for nobody."""
        seats = tuple(replace(seat, person="") for seat in self.seats)
        return replace(self, seats=seats, stakes=Stakes(practice=self.stakes.practice))

    def fingerprint(self) -> str:
        """The same for every copy of a game. People may be renamed, so names count only where there is no date."""
        match = self.match
        players = [(seat.kind, "" if self.date else seat.name) for seat in self.seats]
        rules = (
            match.game.id,
            sorted(match.game.options.items()),
            has_custom_roster(match.game) and _roster(match.game),
        )
        play = (match.game.write_position(match.states[0]), match.move_texts(), match.resigned, match.agreed_draw)
        return hashlib.sha256(repr((rules, play, players, str(self.date))).encode()).hexdigest()[:24]


def _roster(game: AnyGame) -> str:
    return tomli_w.dumps(game.recipe.roster or {})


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
    seats = read_seats(table, match.game.seats, match.turns)
    record = Record(match, seats, _read_date(table), tables.number_at(table, "seed"), _read_stakes(table, len(seats)))
    record.variations = read_variations(table, match)
    record.notes = read_notes(table, match)
    record.terms, record.swapped = read_terms(table, match)
    record.seconds_left, record.clock_readings = read_clock(table, len(seats))
    return record


def _read_stakes(table: Table, seats: int) -> Stakes:
    rung = tables.number_at(table, "rung", 1, _MOST_RUNGS) or 0
    return Stakes(tables.flag_at(table, "practice"), tables.flag_at(table, "rated"), rung, _read_cup(table, seats))


def _read_cup(table: Table, seats: int) -> CupTie | None:
    if "cup" not in table:
        return None
    with within("cup"):
        cup = tables.tidy(tables.table_at(table, "cup"))
        tables.check_keys(cup, _CUP_KEYS, needed=_CUP_KEYS)
        entrants = tables.numbers_at(cup, "entrants", 1, MOST_SEATS)
        if len(entrants) != seats or len(set(entrants)) != seats:
            raise tables.wrong_value("entrants", entrants, _("a different number for each player"))
        number = tables.number_at(cup, "round", 1, PLAY_OFF + 1) or 0
        return CupTie(plain(tables.text_at(cup, "id")), number - 1, tuple(each - 1 for each in entrants))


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
            value = datetime.fromisoformat(plain(value).upper())
    if value is None or isinstance(value, datetime):
        return value
    if isinstance(value, date):
        return datetime.combine(value, time())
    raise tables.wrong_value("date", value, _("a date such as 2025-12-31"))


def write_record(record: Record) -> str:
    match = record.match
    game = record.match.game
    stakes = record.stakes
    start = game.write_position(match.states[0])
    table = {
        "format": tables.FORMAT,
        "game": game.id,
        "date": record.date,
        "seed": record.seed,
        "practice": stakes.practice or None,
        "rated": stakes.rated or None,
        "rung": stakes.rung or None,
        **seat_keys(record.seats),
        "start": start if start != game.write_position(game.start()) else None,
        "turn-limit": match.turn_limit or None,
        "moves": _write_moves(game, match.moves),
        "redo": _write_moves(game, match.undone[::-1]) or None,
        "resigned": None if match.resigned is None else match.resigned + 1,
        "out-of-time": match.out_of_time or None,
        "agreed-draw": match.agreed_draw or None,
        **terms_keys(record.terms, record.swapped, record.seconds_left, record.clock_readings),
        "cup": stakes.cup and _cup_keys(stakes.cup),
        "variations": variation_entries(record.variations, match) or None,
        "notes": note_entries(record.notes, match) or None,
        **rules_keys(game),
    }
    return tomli_w.dumps({key: value for key, value in table.items() if value is not None}, multiline_strings=True)


def rules_keys(game: AnyGame) -> Table:
    """All that a file needs, besides the game's id, to be played by the same rules."""
    return {"options": game.options} | ({"roster": game.recipe.roster} if has_custom_roster(game) else {})


def _cup_keys(tie: CupTie) -> Table:
    return {"id": tie.cup, "round": tie.round + 1, "entrants": [place + 1 for place in tie.entrants]}


def _write_moves(game: AnyGame, moves: list[int]) -> str:
    return textwrap.fill(" ".join(game.write_move(move) for move in moves), 80, break_on_hyphens=False)
