"""The game and the moves that a record or a level describes."""

import re
from contextlib import suppress
from typing import Any

from game.engines.base import STALL_TURNS
from game.engines.catalog import GAMES, AnyGame
from game.engines.options import Table
from game.engines.reasons import IllegalMoveError, RulesError, UnreadableMoveError
from game.match import Match
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.files import within
from game.storage.games import game_named, game_with_roster, not_set_up, plain_roster
from game.storage.tidying import plain
from game.words import _
from game.words.reasons import refusal_text

_PLAY_KEYS = ("game", "options", "roster", "start", "moves", "redo", "resigned", "agreed-draw", "turn-limit")
_SEAT_KEYS = ("seats", "names", "portraits", "ids", "people", "colours", "even", "stand-ins", "shared")
_TERMS_KEYS = ("swap", "clock", "out-of-time")
_STAKES_KEYS = ("practice", "rated", "rung", "cup")
RECORD_KEYS = (*_PLAY_KEYS, *_SEAT_KEYS, "date", "seed", *_STAKES_KEYS, "variations", "notes", *_TERMS_KEYS)
LEVEL_KEYS = (*RECORD_KEYS, "goal", "title", "step", "grade")
_MOVE_NUMBER = re.compile(r"^\(?\d{1,3}(?:手目)?[.):]*")


def _option_text(value: object) -> str:
    return plain(value) if isinstance(value, str) else tables.quoted(tables.as_number(value))


def game_from(table: Table) -> AnyGame:
    game_id = game_named(tables.text_at(table, "game"), "game")
    known = {option.key: option for option in GAMES[game_id].options}
    options = {}
    for key, value in tables.tidy(tables.table_at(table, "options")).items():
        if key == "roster":
            raise StorageError(_("A record holds its roster in full, under [roster], and cannot name a file."), key)
        if key in LEVEL_KEYS:
            raise StorageError(_("The key {key} belongs above [options].").format(key=tables.quoted(key)), key)
        if key in known and "on" in known[key].values and isinstance(flag := tables.as_flag(value), bool):
            value = "on" if flag else "off"
        options[key] = ",".join(map(_option_text, value[:9])) if isinstance(value, list) else _option_text(value)
    roster = plain_roster(tables.table_at(table, "roster")) if "roster" in table else None
    try:
        return game_with_roster(game_id, options, roster)
    except RulesError as error:
        wrong = (
            key for key, value in options.items() if key not in known or value not in (known[key].values or [value])
        )
        raise not_set_up(error, next(wrong, "")) from error


def match_from(table: Table, game: AnyGame) -> Match[Any]:
    """The match that `start` and `moves` describe."""
    start = plain(tables.text_at(table, "start"))
    turn_limit = tables.number_at(table, "turn-limit", 1, STALL_TURNS) or 0
    if turn_limit and not game.can_stall:
        raise tables.wrong_value("turn-limit", turn_limit, _("it only in a game that can go round in circles"))
    with within("start"):
        match = Match(game, game.read_position(start) if start else None, turn_limit)
    play_moves(match, tables.words_at(table, "moves"))
    return match


def _read_move(game: AnyGame, text: str) -> int | None:
    """A move may have its number before it and a hyphen between its squares. A number alone gives None."""
    bare = _MOVE_NUMBER.sub("", text).rstrip(".")
    for spelling in dict.fromkeys((text, bare, re.sub(r"(?<=\d)[-→](?=[a-z])", "", bare))):
        with suppress(UnreadableMoveError):
            return game.read_move(spelling)
    return game.read_move(text) if bare else None


def play_moves(match: Match[Any], texts: list[str]) -> None:
    for text in texts:
        try:
            if (move := _read_move(match.game, text)) is not None:
                match.play(move)
        except UnreadableMoveError as error:
            message = _("Turn {turn}: {move} is not a move. Moves look like {examples}.")
            details = {"turn": match.turns + 1, "move": tables.quoted(text), "examples": error.examples}
            raise StorageError(message.format(**details)) from error
        except IllegalMoveError as error:
            message = _("Turn {turn}: the move {move} is illegal. {reason}")
            reason = refusal_text(error.refusal, match.game.id)
            details = {"turn": match.turns + 1, "move": tables.quoted(text), "reason": reason}
            raise StorageError(message.format(**details)) from error
