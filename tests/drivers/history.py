"""Made-up pasts: games, medals and rungs for a household of any size, and ways to read them back."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache, partial
from pathlib import Path
from random import Random

from game.core.result import Stakes, result_of
from game.engines.catalog import GAMES
from game.match import Match
from game.storage.games import load_game
from game.storage.ledger.library_index import Filter
from game.storage.ledger.progress import award_medal
from game.storage.records import Record, write_record
from game.storage.saves import FREE_PLAY
from game.storage.seats import Seat, seat_of
from game.storage.shelf import shelf_name
from game.storage.store import Store
from game.table.modes.free_play import continued

FIRST_DAY = datetime(2026, 1, 1, 19)
ANN, BEN = Seat(name="Ann", number=1), Seat(name="Ben", number=2)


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
    return replace(record, date=date, id=f"{date:%Y%m%d-%H%M%S}-000000-{number % 0x10000:04x}")


def decided(number: int, seats: tuple[Seat, ...], loser: int | None, game: str = "swipe", **stakes: object) -> Record:
    """A short rated game which that seat resigned, or which was agreed drawn."""
    match = Match(load_game(game, {"players": str(len(seats))} if len(seats) > 2 else {}))
    for _seat in seats:
        match.play(match.legal[0])
    if loser is None:
        match.agree_draw()
    else:
        match.resign(loser)
    return dated(Record(match, seats, stakes=Stakes(**{"rated": True, **stakes})), number)


def made_up(number: int, turns: int = 40) -> Record:
    """Ann's or Ben's, at any game, against any level or each other."""
    chance = Random(number)
    match = random_match(chance.choice(list(GAMES)), chance.randrange(4), turns).copy()
    match.resign(int(chance.random() < 0.6))
    rivals = (Seat(1), Seat(2), Seat(2), Seat(3), Seat(2, even=2.4))
    seats = chance.choice([(ANN, BEN), *((person, chance.choice(rivals)) for person in (ANN, ANN, BEN))])
    return dated(Record(match, seats, stakes=Stakes(rated=chance.random() < 0.8)), number)


def copy_in(home: Path, record: Record) -> Path:
    """As somebody would with a file manager."""
    path = home / "library" / shelf_name(record)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(write_record(record), "utf-8")
    return path


def person(store, number):
    """Whoever has that number, or would be given it."""
    return next(each for each in store.household.first_few(number + 1) if each.number == number)


def seated_here(store: Store, record: Record) -> Record:
    """Its numbered people become members of the household, under their names if they have none yet."""
    seats = list(record.seats)
    for index, seat in enumerate(seats):
        if seat.number and not seat.level:
            member = person(store, seat.number)
            member.name = member.name or seat.name
            store.household.keep(member)
            seats[index] = replace(seat, person=seat_of(member).person)
    return replace(record, seats=tuple(seats))


def played_here(store, *records):
    for record in records:
        record = seated_here(store, record)
        if record.match.outcome:
            referee = record.referee(store.household.players_of(record.seats))
            store.saves.finish(record, result_of(referee, record.stakes, record.date and record.date.date()))
        else:
            store.saves.keep(record)
    store.wait()
    return store


def answer(store, ask):
    """What the store passes to `then`."""
    answers = []
    ask(answers.append)
    store.wait()
    [only] = answers
    return only


def library_names(store, chosen=None):
    """Newest first, once the folder has been looked through."""
    store.wait()
    store.library.look()
    store.wait()
    return store.library.names(chosen or Filter())


def shelved(store):
    names = library_names(store)
    return [record for record in answer(store, partial(store.library.read, names)).values() if record] if names else []


def taken(store, slot=FREE_PLAY):
    return answer(store, partial(store.saves.take, slot))


def continue_game(services):
    record = taken(services.store)
    return record and continued(services, record)


def offer_no_lessons(store, games=GAMES):
    for game in games:
        store.progress.note_offered(game)


def give_medals(store, medals):
    store.household.keep()
    for game, level in medals.items():
        store.ledger.change(partial(award_medal, person_id=store.household.playing.id, game=game, level=level))


def put_on_rung(store, rung):
    store.household.keep()
    store.ledger.execute("INSERT OR REPLACE INTO ladders VALUES (?, 0, ?, ?)", store.household.playing.id, rung, rung)
