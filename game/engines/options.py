"""Rule options: what each game accepts, and the one place that checks what was typed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.engines.reasons import RulesError

Table = dict[str, Any]


@dataclass(frozen=True)
class Option:
    key: str
    default: str
    values: tuple[str, ...] = ()
    """Every allowed value; empty where the engine checks the value itself."""
    has_more: bool = False
    """Whether `values` are only the plain ones, and the engine checks any other."""

    def may_be(self, value: str) -> bool:
        return self.has_more or not self.values or value in self.values


@dataclass(frozen=True)
class Recipe:
    """Plain data from which any process can build the same game."""

    game: str
    options: dict[str, str] = field(default_factory=dict)
    roster: Table | None = None


def numbers(first: int, last: int) -> tuple[str, ...]:
    return tuple(str(number) for number in range(first, last + 1))


def settle_options(game: str, known: Sequence[Option], given: Mapping[str, str]) -> dict[str, str]:
    """Every option's value in its one spelling, defaults filled in."""
    by_key = {option.key: option for option in known}
    chosen: dict[str, str] = {}
    for typed_key, typed_value in given.items():
        key, value = typed_key.strip().lower(), re.sub(r"\s*,\s*", ",", typed_value.strip().lower())
        if key not in by_key:
            raise RulesError(
                "{game} has no option {key!r}: it has {allowed}", game=game, key=key, allowed=", ".join(by_key)
            )
        if chosen.get(key, value) != value:
            raise RulesError(
                "option {key} is given twice, as {first!r} and {value!r}", key=key, first=chosen[key], value=value
            )
        if not by_key[key].may_be(value):
            raise RulesError(
                "option {key} cannot be {value!r}: use {allowed}",
                key=key,
                value=value,
                allowed=", ".join(by_key[key].values),
            )
        chosen[key] = value
    return {option.key: chosen.get(option.key, option.default) for option in known}


def check_order(key: str, value: str, letters: str) -> str:
    if sorted(value) != sorted(letters):
        raise RulesError(
            "option {key} cannot be {value!r}: use the letters {letters}, once each, in any order",
            key=key,
            value=value,
            letters=letters,
        )
    return value
