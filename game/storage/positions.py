"""A position pasted by itself, which does not say what game it is from."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations
from typing import Any

from game.engines.catalog import GAMES, AnyGame
from game.engines.reasons import RulesError
from game.match import Match
from game.storage.errors import StorageError
from game.storage.games import load_game
from game.storage.tidying import plain, unwrapped
from game.words import _
from game.words.reasons import mistake_text

_LONGEST = 1000


def bare_position(text: str) -> str:
    """Without the message that it came in."""
    return plain(unwrapped(text)).strip("\"'“”")


def _ranks(diagram: str) -> list[str]:
    return [rank for rank in re.split("[/\n]", diagram) if re.match(r"\s*[.\d(\[]", rank)]


def looks_like_a_position(text: str) -> bool:
    """Four ranks or more, with an empty square somewhere, and nothing that a record would have."""
    diagram = bare_position(text) if len(text) <= _LONGEST else ""
    return len(_ranks(diagram)) >= 4 and "." in diagram and not re.search(r"\b(game|moves) *=", diagram)


def _variants(game: str, diagram: str) -> Iterator[AnyGame]:
    """The usual rules, and then others, with the fewest changes first. A board's size is read from the position."""
    known = {option.key: option for option in GAMES[game].options}
    fixed = {"size": str(len(_ranks(diagram)))} if "size" in known else {}
    changes = [
        (key, value)
        for key, option in known.items()
        for value in option.values
        if value != option.default and key not in fixed
    ]
    for count in range(3):
        for some in combinations(changes, count):
            if len(dict(some)) == count:
                with suppress(RulesError):
                    yield load_game(game, fixed | dict(some))


def matches_from_position(text: str, likely: AnyGame | None = None) -> list[Match[Any]]:
    """Under the `likely` rules if it fits them, or else one for each game that it fits. Raises StorageError."""
    diagram = bare_position(text)
    cause = ""
    if likely:
        try:
            return [Match(likely, likely.read_position(diagram))]
        except RulesError as error:
            cause = _("For this game, {cause}.").format(cause=mistake_text(error))
    matches = []
    for game in GAMES:
        for rules in _variants(game, diagram):
            with suppress(RulesError):
                matches.append(Match(rules, rules.read_position(diagram)))
                break
    if not matches:
        mistake = _("It looks like a position, but fits none of the games.")
        raise StorageError(f"{mistake} {cause}".strip())
    return matches
