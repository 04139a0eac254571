"""A position pasted by itself, which does not say what game it is from."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations
from typing import Any

from game.engines.catalog import GAMES, AnyGame
from game.engines.reasons import RulesError
from game.match import Match
from game.storage.games import load_game
from game.storage.tidying import plain, unwrapped

_LONGEST = 1000


def bare_position(text: str) -> str:
    """Without the message that it came in."""
    return plain(unwrapped(text)).strip("\"'“”")


def _ranks(diagram: str) -> list[str]:
    return [rank for rank in re.split("[/\n]", diagram) if re.match(r"\s*[.\d(\[]", rank)]


def looks_like_a_position(text: str) -> bool:
    """Four ranks or more, with an empty square somewhere, and nothing that a record or a roster would have."""
    diagram = bare_position(text) if len(text) <= _LONGEST else ""
    return len(_ranks(diagram)) >= 4 and "." in diagram and not re.search(r"\b(game|moves|range) *=", diagram)


def _size_of(game: str, diagram: str) -> dict[str, str]:
    return {"size": str(len(_ranks(diagram)))} if any(option.key == "size" for option in GAMES[game].options) else {}


def rules_that_may_spell(game: str, diagram: str) -> Iterator[AnyGame]:
    """On a board of its size, for each number of players. If none can spell the position, no other options will."""
    counts = [{"players": each} for option in GAMES[game].options if option.key == "players" for each in option.values]
    for players in counts or [{}]:
        with suppress(RulesError):
            yield load_game(game, _size_of(game, diagram) | players)


def _variants(game: str, diagram: str) -> Iterator[AnyGame]:
    """The usual rules for a board of its size, and then those with one option changed, or two."""
    fixed = _size_of(game, diagram)
    options = [option for option in GAMES[game].options if option.key not in fixed]
    changes = [(option.key, value) for option in options for value in option.values if value != option.default]
    for count in range(3):
        for some in combinations(changes, count):
            if len(dict(some)) == count:
                with suppress(RulesError):
                    yield load_game(game, fixed | dict(some))


def match_from_position(game: str, diagram: str) -> Match[Any] | None:
    """Under the rules nearest to the usual ones that allow it, if any do."""
    for rules in _variants(game, diagram):
        with suppress(RulesError):
            return Match(rules, rules.read_position(diagram))
    return None
