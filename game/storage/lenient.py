"""Reads a dataclass, such as the settings, from text in which a mistake costs only its own key."""

from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar, get_args, get_origin, get_type_hints

from game.engines.options import Table
from game.storage import tables
from game.storage.errors import LineError, StorageError
from game.storage.files import read_text
from game.storage.folder import check_whole
from game.storage.syntax import placed, statement_start
from game.storage.tidying import is_statement, lines_of, plain
from game.words import _, later

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

D = TypeVar("D", bound="DataclassInstance")

MOST_BAD_LINES = 10
_WANTED = {
    bool: later("true or false"),
    int: later("a whole number"),
    str: later("text in quotes"),
    list: later("a list in brackets"),
    dict: later("a table"),
}


class LenientReading(Generic[D]):
    """Raises StorageError if the text is from a newer version, or too far gone."""

    def __init__(self, text: str, kind: type[D], newest: int) -> None:
        self._text = text
        self._newest = newest
        self.mistakes: list[str] = []
        self.value: D = self._read_fields(self._read_lines(), kind)

    def cause(self) -> str:
        """The first mistake, found afresh so that it is in the language now in use."""
        first, *others = LenientReading(self._text, type(self.value), self._newest).mistakes
        more = [_("Other mistakes: {count}.").format(count=len(others))] if others else []
        return " ".join([first, *more, _("The rest still counts.")])

    def _read_lines(self) -> Table:
        lines = lines_of(self._text)
        try:
            check_whole(self._text)
        except StorageError as error:
            self.mistakes.append(str(error))
            lines[-1] = ""  # What is left of a 10 may be a 1.
        while len(self.mistakes) <= MOST_BAD_LINES:
            try:
                table = tables.parse("\n".join(lines), self._newest)
            except LineError as error:
                self.mistakes.append(str(error))
                _blank_statement(lines, error.line)
            else:
                if table or not self.mistakes:
                    return table
                break
        raise StorageError(self.mistakes[0])

    def _read_fields(self, table: Table, kind: type[D]) -> D:
        hints = get_type_hints(kind)
        good = {}
        known = {field.name.replace("_", "-"): field for field in fields(kind)}
        for key, typed in table.items():
            try:
                if key not in known:
                    raise _unknown(key, list(known))
                name = known[key].name
                allowed = known[key].metadata.get("values")
                good[name] = _one_of(name, typed, allowed) if allowed else self._as(hints[name], name, typed)
            except StorageError as error:
                self._note(error)
        return kind(**good)

    def _as(self, hint: Any, key: str, typed: object) -> object:
        kind = get_origin(hint) or hint
        parts = get_args(hint)
        if kind is list and isinstance(typed, list):
            return [self._as(parts[0], key, item) for item in typed]
        if kind is dict and isinstance(typed, dict):
            entries = {}
            for name, entry in typed.items():
                try:
                    entries[name] = self._as(parts[1], name, entry)
                except StorageError as error:
                    self._note(error)
            return entries
        value = tables.as_flag(typed) if kind is bool else tables.as_number(typed) if kind is int else typed
        if type(value) is int and abs(value) >= 2**63:
            value = None
        if type(value) is kind:
            return value
        raise tables.wrong_value(key, typed, _(_WANTED.get(kind, _WANTED[str])))

    def _note(self, error: StorageError) -> None:
        # Only the first is shown, and finding a line means going through the whole text.
        self.mistakes.append(str(error if self.mistakes else placed(error, self._text)))


def _blank_statement(lines: list[str], line: int) -> None:
    """Blanks a bad line and what belongs with it: the rest of its list, or the keys under a table's heading."""
    start = statement_start(lines, line)
    in_list = "[" in plain(lines[start])[1:] and "]" not in plain("".join(lines[start:line]))
    start = start if in_list else line
    heading = plain(lines[start]).startswith("[")
    lines[start] = ""
    for number in range(start + 1, len(lines) if in_list or heading else 0):
        if is_statement(lines[number]) and (not heading or plain(lines[number]).startswith("[")):
            return
        lines[number] = ""


def _one_of(key: str, typed: object, allowed: tuple[object, ...]) -> object:
    for value in (typed, tables.as_number(typed), plain(typed) if isinstance(typed, str) else None):
        if type(value) is type(allowed[0]) and value in allowed:
            return value
    raise tables.wrong_value(key, typed, ", ".join(str(value) or '""' for value in allowed))


def _unknown(key: str, known: list[str]) -> StorageError:
    from difflib import get_close_matches  # Loading it would slow every start.

    message = _("There is no key {key}.").format(key=tables.quoted(key))
    for near in get_close_matches(key[:40], known, n=1):
        message += " " + _("Did you mean {key}?").format(key=near.replace("-", "_"))
    return StorageError(message, key)


def peek(path: Path, kind: type[D]) -> D:
    """Read without a trace: not even a damaged file is moved or mended."""
    try:
        return LenientReading(read_text(path, patient=True), kind, tables.FORMAT).value
    except StorageError:
        return kind()
