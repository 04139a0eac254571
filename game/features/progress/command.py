"""`stats`: everyone's totals, as their pages show them."""

import json
from argparse import Namespace
from typing import Any

from game.core.people import Person
from game.core.result import Finish
from game.engines.catalog import GAMES
from game.shell.opened_store import opened_store
from game.storage.errors import StorageError
from game.storage.ladder import RUNGS
from game.storage.levels import own_puzzles
from game.storage.store import Store
from game.words import set_language


def totals_of(store: Store, person: Person) -> dict[str, Any]:
    progress = store.progress_of(person)
    scores = store.results.scores(person)
    known_puzzles = {
        *store.puzzle_log_of(person).marks,
        *(each.id for game in GAMES for each in own_puzzles(game, store.home)),
    }
    puzzles = {level for level in progress.finished if level.startswith("puzzles/") or level in known_puzzles}
    games = {}
    for game in GAMES:
        tally = scores.in_game(game)
        rating = store.results.rating(person, game)
        medal = progress.beaten.get(game, 0)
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
    with opened_store(args) as store:
        if store.ledger.file and not store.ledger.file.was_read:
            raise StorageError(store.take_notices()[0].text)
        set_language("en")
        people = [totals_of(store, person) for person in store.household.everyone]
    print(
        json.dumps({"people": people}, ensure_ascii=False, indent=2) if args.json else "\n".join(map(_as_text, people))
    )
