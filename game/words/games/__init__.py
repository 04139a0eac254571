"""The games and their options by name. Each game's words are the `WORDS` of the module here that is named for it."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from game.engines.catalog import GAMES, AnyGame, module_for
from game.words import LANGUAGES, _, catalogue, later

if TYPE_CHECKING:
    from game.words.games.parts import GameWords

V = TypeVar("V")
_SEEN_AT_THE_TABLE = ("players", "size", "stock", "symmetry", "charges", "white", "black", "first")

_VALUES = {"on": later("On"), "off": later("Off")}
_LEVELS = (later("Gentle"), later("Easy"), later("Steady"), later("Strong"), later("Master"))


@cache
def words_of(game: str) -> "GameWords":
    """Loaded when first asked for, so that the title does not wait for every rule book."""
    words: GameWords = module_for(game, __name__).WORDS
    return words


def from_any_game(table: Callable[["GameWords"], dict[Any, V]], key: str) -> V:
    for game in GAMES:
        if key in (entries := table(words_of(game))):
            return entries[key]
    raise KeyError(f"no game has words for {key!r}")


def game_name(game: str) -> str:
    return _(words_of(game).name)


def game_titles(game: str) -> list[str]:
    """Its name in every language."""
    return [catalogue(code).gettext(words_of(game).name) for code in LANGUAGES]


def game_and_turn(game: str, turns_played: int) -> str:
    return _("{game}, turn {turn}").format(game=game_name(game), turn=turns_played + 1)


def game_summary(game: str) -> str:
    return _(words_of(game).summary)


def option_name(key: str) -> str:
    return _(from_any_game(lambda words: words.options, key)[0])


def option_help(key: str) -> str:
    return _(from_any_game(lambda words: words.options, key)[1])


def value_name(value: str) -> str:
    if value.replace(",", "").isdecimal():
        return value.replace(",", "·")
    return _(_VALUES.get(value) or from_any_game(lambda words: words.values, value))


def value_in(game: AnyGame, value: str) -> str:
    """The same, except that a squad which its roster has renamed has that name."""
    return words_of(game.id).own_value(game, value) or value_name(value)


def option_text(game: AnyGame, key: str) -> str:
    return _("{option}: {value}").format(option=option_name(key), value=value_in(game, game.options[key]))


def game_and_options(game: AnyGame) -> str:
    """With each option that is not as usual, unless the position itself shows it."""
    unusual = [
        option_text(game, option.key)
        for option in GAMES[game.id].options
        if option.values and option.key not in _SEEN_AT_THE_TABLE and game.options[option.key] != option.default
    ]
    return " · ".join([game_name(game.id), *unusual])


def level_name(level: int) -> str:
    return _("Level {level}: {name}").format(level=level, name=_(_LEVELS[level - 1]))
