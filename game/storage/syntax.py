"""Text into a table, or else the line that stops it and the cause, in the player's language."""

import re
import tomllib
from contextlib import suppress

from game.engines.options import Table
from game.engines.reasons import shortened
from game.storage.errors import LineError, StorageError
from game.storage.nesting import DEEPEST, line_nested_too_deeply
from game.storage.tidying import is_statement, lines_of, plain, tidied
from game.words import _, later

LONGEST_TIDIED = 50_000
_UNCLOSED = later("A bracket is not closed, or a comma is missing.")
_UNTERMINATED = later("A quotation mark is missing.")
_NO_KEY = later('A line should look like key = "value". Put # before a line that is only a note.')
_CAUSES = {
    "Cannot|Duplicate": later("This is given twice. Keep only one."),
    "Unclosed|Expected ']": _UNCLOSED,
    r"Unterminated|Expected \"'|character '\\n'": _UNTERMINATED,
    "scaped|hex": later("A backslash in quotes must be doubled."),
    "character '": later("It holds an invisible character that is not allowed."),
    "date": later("There is no such date."),
    "Invalid value": later("The value is not a number, true, false or text in quotation marks."),
    "Expected newline": later("Something follows the value. Give each key a line, and put text in quotation marks."),
}
"""By what tomllib says, which is always English."""


def load_toml(text: str) -> Table:
    deep_line = line_nested_too_deeply(text)
    if deep_line is None:
        with suppress(ValueError):
            return tomllib.loads(text)
    if len(text) <= LONGEST_TIDIED:
        return _load_tidied(text)
    if deep_line is not None:
        raise _too_deep(text, deep_line)
    raise StorageError(_("It is not TOML, and is too long to be tidied. Leave out the text around it."))


def _load_tidied(text: str) -> Table:
    tidy = tidied(text)
    if (deep_line := line_nested_too_deeply(tidy)) is not None:
        raise _too_deep(text, deep_line)
    try:
        return tomllib.loads(tidy)
    except tomllib.TOMLDecodeError as error:
        line, cause = _blame(tidy.split("\n"), str(error))
        raise LineError(second_game(text) or at_line(text, line, _(cause)), line) from error
    except ValueError as error:
        raise StorageError(_("A number is too long.")) from error


def _too_deep(text: str, line: int) -> LineError:
    cause = _("Keys and brackets may be nested at most {levels} deep.").format(levels=DEEPEST)
    return LineError(at_line(text, line, cause), line)


def _blame(lines: list[str], complaint: str) -> tuple[int, str]:
    cause = next((cause for pattern, cause in _CAUSES.items() if re.search(pattern, complaint)), _NO_KEY)
    place = re.search(r"\(at line (\d+), column (\d+)\)$", complaint)
    line = int(place[1]) - 1 if place else max(number for number, text in enumerate(lines) if text.strip())
    before = lines[line][: int(place[2]) - 1] if place else lines[line]
    # What is left open is noticed only at the next key, or at the end.
    ran_on = cause != _NO_KEY and not before.strip(" \t[") and is_statement(lines[line])
    if ran_on:
        return statement_start(lines, line - 1), _UNCLOSED
    if not place and cause in (_UNCLOSED, _UNTERMINATED):
        return statement_start(lines, line), cause
    if cause == _NO_KEY and re.match(r"(\W*\d+\W*)?([a-z]@?\d\W?[a-z]\d|[a-z]@[a-z]\d)", plain(lines[line])):
        if any(plain(text).startswith("game") for text in lines):
            return line, later('Moves belong in quotation marks, as in moves = "c1c4 b5a4".')
        return line, later('These moves do not say their game. Write game = "kairai", say, and then moves = "…".')
    if lines[line].count('"') % 2 or re.search("[“”]", lines[line]):
        return line, _UNTERMINATED if "Invalid value" in complaint or "Expected newline" in complaint else cause
    return line, cause


def statement_start(lines: list[str], line: int) -> int:
    return next((number for number in range(line, -1, -1) if is_statement(lines[number])), line)


def at_line(text: str, line: int, cause: str) -> str:
    typed = "".join(letter if letter.isprintable() else " " for letter in lines_of(text)[line].strip()[:200]).strip()
    shown = shortened(typed)
    return _("line {number} ({line}): {cause}").format(number=line + 1, line=shown, cause=cause)


def _lines_with(text: str, key: str) -> list[int]:
    pattern = re.compile(rf"""[\["' ]*(?:[\w-]+\.)*{re.escape(plain(key).replace("_", "-"))}["' ]*[=.\]]""")
    lines = (plain(line).replace("_", "-") for line in tidied(text).split("\n"))
    return [number for number, line in enumerate(lines) if pattern.match(line)]


def second_game(text: str) -> str:
    """The message for a text that holds two records, whichever mistake that has led to."""
    lines = _lines_with(text, "game")
    return at_line(text, lines[1], _("A second game begins here. Keep only one game.")) if lines[1:] else ""


def placed(error: StorageError, text: str, last: bool = False) -> StorageError:
    """The same mistake with the first or last line that has its key, if there is one."""
    lines = _lines_with(text, error.key) if error.key and len(text) <= LONGEST_TIDIED else []
    if not lines:
        return error
    line = lines[-1 if last else 0]
    return LineError(second_game(text) or at_line(text, line, str(error)), line)
