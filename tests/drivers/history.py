"""Made-up games for a library of any size."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from random import Random

from game.engines.catalog import GAMES
from game.match import Match
from game.storage.games import load_game
from game.storage.records import Record, write_record
from game.storage.saves import shelf_name
from game.storage.seats import Seat

FIRST_DAY = datetime(2026, 1, 1, 19)
ANN, BEN = Seat(name="Ann", id=1), Seat(name="Ben", id=2)


@cache
def random_match(game: str, seed: int, turns: int = 40) -> Match:
    """Random moves to the end, or for so many turns."""
    match, chance = Match(load_game(game)), Random(seed)
    while not match.outcome and match.turns < turns:
        match.play(chance.choice(match.legal))
    return match


def dated(record: Record, number: int) -> Record:
    """As the game of that number, where three are played a day."""
    date = FIRST_DAY + timedelta(hours=8 * number)
    return replace(record, date=date, id=f"{date:%Y%m%d-%H%M%S}-000000-{number:04x}")


def decided(number: int, seats: tuple[Seat, ...], loser: int | None, game: str = "swipe", **marks: object) -> Record:
    """A short rated game which that seat resigned, or which was agreed drawn."""
    match = Match(load_game(game, {"players": str(len(seats))} if len(seats) > 2 else {}))
    for _seat in seats:
        match.play(match.legal[0])
    match.agree_draw() if loser is None else match.resign(loser)
    return dated(Record(match, seats, **{"rated": True, **marks}), number)


def made_up(number: int, turns: int = 40) -> Record:
    """Ann's or Ben's, at any game, against any level or each other."""
    chance = Random(number)
    match = random_match(chance.choice(list(GAMES)), chance.randrange(4), turns).copy()
    match.resign(int(chance.random() < 0.6))
    rivals = (Seat(1), Seat(2), Seat(2), Seat(3), Seat(2, even=2.4))
    seats = chance.choice([(ANN, BEN), *((person, chance.choice(rivals)) for person in (ANN, ANN, BEN))])
    return dated(Record(match, seats, rated=chance.random() < 0.8), number)


def shelve(home: Path, record: Record) -> Path:
    path = home / "library" / shelf_name(record)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(write_record(record, ids=True), "utf-8")
    return path
