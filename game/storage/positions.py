"""A position pasted by itself, which does not say what game it is from."""

import re
from collections.abc import Iterator
from contextlib import suppress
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


def _diagram(text: str) -> str:
    return plain(unwrapped(text)).strip("\"'“”")


def looks_like_a_position(text: str) -> bool:
    """Five ranks or more, with an empty square somewhere, and nothing that a record would have."""
    diagram = _diagram(text) if len(text) <= _LONGEST else ""
    ranks = [rank for rank in re.split("[/\n]", diagram) if re.match(r"\s*[.\d(\[]", rank)]
    return len(ranks) >= 5 and "." in diagram and not re.search(r"\b(game|moves) *=", diagram)


def _variants(game: str) -> Iterator[AnyGame]:
    """The usual rules, and then each with one option changed, such as the number of players."""
    usual = load_game(game)
    yield usual
    for option in GAMES[game].options:
        for value in option.values:
            if value != usual.options.get(option.key):
                with suppress(RulesError):
                    yield load_game(game, {option.key: value})


def matches_from_position(text: str, likely: AnyGame | None = None) -> list[Match[Any]]:
    """Under the `likely` rules if it fits them, or else one for each game that it fits. Raises StorageError."""
    diagram = _diagram(text)
    cause = ""
    if likely:
        try:
            return [Match(likely, likely.read_position(diagram))]
        except RulesError as error:
            cause = _("For this game, {cause}.").format(cause=mistake_text(error))
    matches = []
    for game in GAMES:
        for rules in _variants(game):
            with suppress(RulesError):
                matches.append(Match(rules, rules.read_position(diagram)))
                break
    if not matches:
        mistake = _("It looks like a position, but fits none of the games.")
        raise StorageError(f"{mistake} {cause}".strip())
    return matches
