"""TOML as people type it: keys in any letter case, and every mistake named."""

import re
from collections.abc import Callable, Collection
from typing import TypeVar

from game.engines.options import Table
from game.engines.reasons import shortened
from game.storage.errors import NewerFormatError, StorageError
from game.storage.files import check_size
from game.storage.syntax import load_toml, placed
from game.storage.tidying import FLAGS, plain
from game.words import _

T = TypeVar("T")

FORMAT = 3
"""Of the records and settings that are written. It rises whenever their keys do."""


def read(text: str, reader: Callable[[Table], T], newest: int = FORMAT) -> T:
    """What `reader` makes of the text. A mistake at a key is given its line."""
    table = parse(text, newest)
    try:
        return reader(table)
    except StorageError as error:
        raise placed(error, text) from None


def parse(text: str, newest: int = FORMAT) -> Table:
    """The top table, with its keys tidied and its `format` checked and taken out."""
    check_size(len(text))
    check_size(len(text.encode("utf-8", "replace")))
    try:
        table = tidy(load_toml(text))
        version = number_at(table, "format", least=1) or 1
    except StorageError as error:
        raise placed(error, text, last=True) from None
    if version > newest:
        message = _("It has format {found}, from a newer version of the game. This version reads format {known}.")
        raise NewerFormatError(message.format(found=version, known=newest))
    table.pop("format", None)
    return table


def as_number(value: object) -> object:
    """A whole number that was typed in quotes or as 3.0, or else the value as it is."""
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return int(value)
    return int(plain(value)) if isinstance(value, str) and re.fullmatch(r"[+-]?\d{1,39}", plain(value)) else value


def as_flag(value: object) -> object:
    """True or false, if it was typed in quotes or as on or off, or else the value as it is."""
    return FLAGS.get(plain(value), value) if isinstance(value, str) else value


def tidy(table: Table) -> Table:
    """The same table with its keys in lower case, and hyphens for underscores."""
    tidied: Table = {}
    for typed, value in table.items():
        key = plain(typed).replace("_", "-")
        if key in tidied:
            raise StorageError(_("The key {key} is given twice.").format(key=quoted(key)), key)
        tidied[key] = value
    return tidied


def quoted(value: object) -> str:
    """Short enough for a message."""
    try:
        return repr(shortened(value)) if isinstance(value, str) else shortened(str(value))
    except (ValueError, RecursionError):  # Python will not print thousands of digits or brackets
        return "…"


def check_keys(table: Table, allowed: Collection[str], needed: Collection[str] = ()) -> None:
    for key in table:
        if key not in allowed:
            message = _("There is no key {key}. The keys are: {allowed}.")
            raise StorageError(message.format(key=quoted(key), allowed=", ".join(allowed)), key)
    if "game" in needed and "game" not in table:
        message = _('It does not say which game this is. Add a line such as game = "kairai" at the top.')
        raise StorageError(message, "moves")
    for key in needed:
        if key not in table:
            raise StorageError(_("The key {key} is missing.").format(key=quoted(key)))


def wrong_value(key: str, value: object, wanted: str) -> StorageError:
    message = _("{key} cannot be {value}. Use {wanted}.")
    return StorageError(message.format(key=key, value=quoted(value), wanted=wanted), key)


def text_at(table: Table, key: str) -> str:
    value = table.get(key, "")
    if not isinstance(value, str):
        raise wrong_value(key, value, _("text in quotes"))
    return value


def texts_at(table: Table, key: str) -> list[str]:
    value = table.get(key, [])
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise wrong_value(key, value, _("a list of texts in quotes"))
    return value


def words_at(table: Table, key: str) -> list[str]:
    """Moves, squares or seats, parted by spaces, commas, semicolons, slashes or line ends, in one text or in a list."""
    texts = texts_at(table, key) if isinstance(table.get(key), list) else [text_at(table, key)]
    return re.findall(r"[^\s,;/]+", plain(" ".join(texts)))


def list_at(table: Table, key: str) -> list[object]:
    value = table.get(key, [])
    if not isinstance(value, list):
        raise wrong_value(key, value, _("a list in square brackets"))
    return value


def numbers_at(table: Table, key: str, least: int, most: int) -> list[int]:
    return [number_at({key: item}, key, least, most) or 0 for item in list_at(table, key)]


def table_at(table: Table, key: str) -> Table:
    value = table.get(key, {})
    if not isinstance(value, dict):
        raise wrong_value(key, value, _("a table"))
    return value


def flag_at(table: Table, key: str) -> bool:
    value = as_flag(table.get(key, False))
    if not isinstance(value, bool):
        raise wrong_value(key, value, "true, false")
    return value


def number_at(table: Table, key: str, least: int = -(2**128), most: int = 2**128) -> int | None:
    value = table.get(key)
    if value is None:
        return None
    number = as_number(value)
    if type(number) is not int or not least <= number <= most:
        bounded = _("a whole number from {least} to {most}").format(least=least, most=most)
        raise wrong_value(key, value, bounded if most < 2**128 else _("a whole number"))
    return number
