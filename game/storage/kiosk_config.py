"""What the operator of a kiosk has chosen, in a TOML file or by flags, and what the kiosk borrows from its owner."""

import os
import re
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from game.engines.catalog import GAMES
from game.engines.options import Table
from game.storage.errors import StorageError
from game.storage.files import read_text, within
from game.storage.games import game_named
from game.storage.salvage import peek
from game.storage.settings import Settings
from game.storage.tables import FORMAT, check_keys, number_at, plain, read, text_at, texts_at, wrong_value
from game.words import LANGUAGES, _

BANNER_WIDTH = 64
RANGES = {
    "idle-seconds": (5, 3600),
    "countdown-seconds": (3, 60),
    "demo-seconds": (20, 600),
    "visit-minutes": (0, 240),
    "level": (1, 5),
    "volume": (0, 100),
}


@dataclass(frozen=True)
class KioskConfig:
    games: tuple[str, ...] = tuple(GAMES)
    idle_seconds: int = 60
    countdown_seconds: int = 10
    demo_seconds: int = 60
    visit_minutes: int = 0
    """0 for no cap."""
    level: int = 1
    volume: int = 100
    """Per cent of the usual loudness."""
    language: str = ""
    """Empty for the owner's."""
    banner: str = ""
    pin: str = ""
    tally: Path | None = None
    """None for the usual place."""


def _games(table: Table) -> tuple[str, ...]:
    typed = texts_at(table, "games") if isinstance(table["games"], list) else [text_at(table, "games")]
    names = [name for name in re.split("[,;\n]", plain(",".join(typed))) if name.strip()]
    games = tuple(dict.fromkeys(game for name in names for game in _games_named(name)))
    if not games:
        raise wrong_value("games", table["games"], ", ".join(GAMES))
    return games


def _games_named(text: str) -> list[str]:
    """Spaces part the words of one title, or else several games."""
    try:
        return [game_named(text, "games")]
    except StorageError:
        return [game_named(word, "games") for word in text.split()]


def _language(table: Table) -> str:
    code = plain(text_at(table, "language"))
    if code and code not in LANGUAGES:
        raise wrong_value("language", code, ", ".join(LANGUAGES))
    return code


def _banner(table: Table) -> str:
    letters = (letter for letter in text_at(table, "banner") if unicodedata.category(letter) != "Cf")
    line = " ".join("".join(letter if letter.isprintable() else " " for letter in letters).split())
    line = unicodedata.normalize("NFC", line)
    if sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in line) > BANNER_WIDTH:
        wanted = _("at most {letters} letters, or half as many in Japanese").format(letters=BANNER_WIDTH)
        raise wrong_value("banner", line + "…", wanted)
    return line


def _pin(table: Table) -> str:
    digits = plain(str(table["pin"]))
    if not re.fullmatch("([0-9]{4,8})?", digits):
        raise wrong_value("pin", table["pin"], _("4 to 8 digits in quotes"))
    return digits


def _tally(table: Table, folder: Path) -> Path:
    name = text_at(table, "tally").strip()
    # Insisting on the suffix keeps a slip from pointing the tally at some other file.
    if not name.lower().endswith(".csv") or not name.isprintable():
        raise wrong_value("tally", name, _("the name of a .csv file"))
    return (folder / os.path.expanduser(name)).absolute()  # noqa: PTH111  Path.expanduser raises for an unknown user


_READERS = {"games": _games, "language": _language, "banner": _banner, "pin": _pin}
KEYS = (*_READERS, *RANGES, "tally")


def amended(config: KioskConfig, table: Table, folder: Path) -> KioskConfig:
    """The config with the table's keys changed. A relative path is taken from `folder`."""
    check_keys(table, KEYS)
    changes: dict[str, Any] = {key: read(table) for key, read in _READERS.items() if key in table}
    changes |= {key.replace("-", "_"): number_at(table, key, *RANGES[key]) for key in RANGES if key in table}
    if "tally" in table:
        changes["tally"] = _tally(table, folder)
    return replace(config, **changes)


def load_config(path: Path) -> KioskConfig:
    with within(path):
        return read(read_text(path, patient=True), lambda table: amended(KioskConfig(), table, path.parent), FORMAT)


def owners_settings(home: Path) -> Settings:
    """Read without a trace: not even a damaged file is moved or mended."""
    return peek(home / "settings.toml", Settings)
