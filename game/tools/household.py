"""The commands for what a household has stored: `stats`, `import`, `backup` and `restore`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.core.people import Person
from game.core.result import Finish
from game.engines.catalog import GAMES
from game.shell.arguments import expanded
from game.shell.language import players_language
from game.storage import transfer
from game.storage.archive import read_backup
from game.storage.errors import StorageError
from game.storage.ladder import RUNGS
from game.storage.levels import own_puzzles
from game.storage.paths import data_folder
from game.storage.records import load_record
from game.storage.store import Store
from game.words import set_language


def _show_upgrade(done: int, total: int) -> None:
    if sys.stderr and sys.stderr.isatty() and (done % 50 == 0 or done + 1 == total):
        print(f"\rUpgrading: {done + 1} of {total} games", end="\n" if done + 1 == total else "", file=sys.stderr)


@contextmanager
def _opened(args: Namespace) -> Iterator[Store]:
    """Notices go to standard error, in the player's language."""
    language = players_language(args.lang)
    set_language(language)
    store = Store(data_folder(), _show_upgrade)
    try:
        store.wait()
        yield store
    finally:
        store.close()
        set_language(language)
        for notice in store.take_notices():
            print(f"kairai-arcade: {notice.text}", file=sys.stderr)


def _wait_for(store: Store, ask: Callable[[transfer.Answer[None]], None]) -> None:
    answers: list[StorageError | None] = []
    ask(answers.append)
    store.wait()
    if answers[0]:
        raise answers[0]


def totals_of(store: Store, person: Person) -> dict[str, Any]:
    progress, scores = store.progress_of(person), store.results.scores(person)
    known_puzzles = {
        *store.puzzle_log_of(person).marks,
        *(each.id for game in GAMES for each in own_puzzles(game, store.home)),
    }
    puzzles = {level for level in progress.finished if level.startswith("puzzles/") or level in known_puzzles}
    games = {}
    for game in GAMES:
        tally, rating, medal = scores.in_game(game), store.results.rating(person, game), progress.beaten.get(game, 0)
        if tally.total() or medal:
            counts = {finish.value: tally[finish] for finish in Finish}
            games[game] = {**counts, "rating": rating and round(rating.points), "medal": medal}
    return {
        "name": person.title,
        "lessons": len(progress.finished - puzzles),
        "puzzles": len(puzzles),
        "ladder": min(progress.ladder_best, len(RUNGS)),
        "cups": store.cups.won_by(person),
        "games": games,
    }


def _as_text(totals: dict[str, Any]) -> str:
    lines = ["{name}: lessons {lessons}, puzzles {puzzles}, ladder {ladder}, cups {cups}".format_map(totals)]
    for game, row in totals["games"].items():
        parts = [f"{row[finish]} {finish}" for finish in Finish]
        parts += [f"{key} {row[key]}" for key in ("rating", "medal") if row[key]]
        lines.append(f"  {game}: {', '.join(parts)}")
    return "\n".join(lines)


def stats(args: Namespace) -> None:
    with _opened(args) as store:
        if store.ledger.file and not store.ledger.file.was_read:
            raise StorageError(store.take_notices()[0].text)
        set_language("en")
        people = [totals_of(store, person) for person in store.household.everyone]
    print(
        json.dumps({"people": people}, ensure_ascii=False, indent=2) if args.json else "\n".join(map(_as_text, people))
    )


def import_records(args: Namespace) -> int:
    status = 0
    with _opened(args) as store:
        store.library.look()
        store.wait()
        for path in (path for given in args.files for path in expanded(given)):
            try:
                name, is_new = store.library.add(load_record(path))
            except StorageError as error:
                print(error, file=sys.stderr)
                status = 1
                continue
            store.wait()
            if store.library.shelf and not store.library.shelf.is_written(name):
                return 1  # The notice says why.
            print(f"{path}: {'added' if is_new else 'in the library already'}")
    return status


def backup(args: Namespace) -> None:
    with _opened(args) as store:
        _wait_for(store, lambda then: transfer.back_up(store, args.file, then))
    print(f"{args.file}: written")


def restore(args: Namespace) -> None:
    set_language(players_language(args.lang))
    found = read_backup(args.file)
    with _opened(args) as store:
        _wait_for(store, lambda then: transfer.restore(store, found, then))
    print(f"{args.file}: restored (people {found.people}, games {found.games})")


def add_commands(add: Callable[[str, str, Callable[[Namespace], int | None]], ArgumentParser]) -> None:
    command = add("stats", "Prints everyone's totals.", stats)
    command.add_argument("--json", action="store_true", help="print JSON")
    command.set_defaults(must_print=True)
    command = add("import", "Adds records to the library, as other people's games.", import_records)
    command.add_argument("files", metavar="FILE", nargs="+", type=Path, help="a record")
    command = add("backup", "Writes everything that you have stored to one file.", backup)
    command.add_argument("file", metavar="FILE.zip", type=Path)
    command = add("restore", "Adds a backup to what is here, and removes nothing.", restore)
    command.add_argument("file", metavar="FILE.zip", type=Path)
