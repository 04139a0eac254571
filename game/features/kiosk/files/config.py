"""What the exhibitor of a kiosk has chosen, in a TOML file or by flags, and what the kiosk borrows from its owner."""

import os
import re
import string
import unicodedata
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote_to_bytes

from game.engines.catalog import GAMES
from game.engines.options import Table
from game.storage.errors import StorageError
from game.storage.files import read_text, within
from game.storage.games import game_named
from game.storage.tables import check_keys, flag_at, number_at, read, text_at, texts_at, wrong_value
from game.storage.tidying import plain
from game.words import LANGUAGES, _

BANNER_WIDTH = 64
NAME_WIDTH = 40
LONGEST_LINK = 300
"""In bytes of UTF-8. A longer one makes a QR code too fine to be read from a screen."""
RANGES = {
    "idle-seconds": (5, 3600),
    "countdown-seconds": (3, 60),
    "demo-seconds": (20, 600),
    "visit-minutes": (0, 240),
    "grace-seconds": (0, 600),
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
    grace_seconds: int = 60
    """Beyond the cap, for the game in play."""
    link: str = ""
    """Shown as a QR code on a visit's last screen, and in attract mode."""
    name: str = ""
    """The exhibitor's."""
    picture: Path | None = None
    show_picture: bool = True
    show_code: bool = True

    def table(self) -> Table:
        """By the keys of the file."""
        table = {key.replace("_", "-"): value for key, value in asdict(self).items()}
        return table | {"games": list(self.games), "tally": str(self.tally), "picture": str(self.picture or "")}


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


def columns_of(text: str) -> int:
    """That it takes in a terminal, where a Japanese letter takes two."""
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def _line(key: str, width: int, table: Table) -> str:
    letters = (letter for letter in text_at(table, key) if unicodedata.category(letter) != "Cf")
    line = " ".join("".join(letter if letter.isprintable() else " " for letter in letters).split())
    line = unicodedata.normalize("NFC", line)
    if columns_of(line) > width:
        wanted = _("at most {letters} letters, or half as many in Japanese").format(letters=width)
        raise wrong_value(key, line + "…", wanted)
    return line


def encoded_link(link: str) -> str:
    """In ASCII, which every scanner reads alike."""
    return quote(link, safe=string.punctuation)


def _link(table: Table) -> str:
    link = text_at(table, "link").strip()
    is_address = re.fullmatch(r"https?://[^\s/]\S*", link, re.IGNORECASE) and link.isprintable()
    if link and not is_address:
        raise wrong_value("link", link, _("an address that begins with https:// or http://, and has no spaces"))
    # A browser copies Japanese letters as %E3%81%82 and the like. That is the same link, and the same code.
    if len(unquote_to_bytes(link)) > LONGEST_LINK:
        wanted = _("at most {letters} letters, where a Japanese letter counts as three")
        raise wrong_value("link", link, wanted.format(letters=LONGEST_LINK))
    return link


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
    return _path(name, folder)


def _picture(table: Table, folder: Path) -> Path | None:
    name = text_at(table, "picture").strip()
    if not name.isprintable():
        raise wrong_value("picture", name, _("the name of a PNG, JPEG or SVG file"))
    return _path(name, folder) if name else None


def _path(name: str, folder: Path) -> Path:
    return (folder / os.path.expanduser(name)).absolute()  # noqa: PTH111  Path.expanduser raises for an unknown user


_READERS: dict[str, Callable[[Table], object]] = {
    "games": _games,
    "language": _language,
    "name": partial(_line, "name", NAME_WIDTH),
    "banner": partial(_line, "banner", BANNER_WIDTH),
    "link": _link,
    "pin": _pin,
}
_SWITCHES = ("show-picture", "show-code")
KEYS = (*_READERS, *RANGES, *_SWITCHES, "tally", "picture")


def amended(config: KioskConfig, table: Table, folder: Path) -> KioskConfig:
    """The config with the table's keys changed. A relative path is taken from `folder`."""
    check_keys(table, KEYS)
    changes: dict[str, Any] = {key: read(table) for key, read in _READERS.items() if key in table}
    changes |= {key.replace("-", "_"): number_at(table, key, *RANGES[key]) for key in RANGES if key in table}
    changes |= {key.replace("-", "_"): flag_at(table, key) for key in _SWITCHES if key in table}
    if "picture" in table:
        changes["picture"] = _picture(table, folder)
    if "tally" in table:
        changes["tally"] = _tally(table, folder)
    return replace(config, **changes)


def load_config(path: Path) -> KioskConfig:
    return config_and_keys(path)[0]


def config_and_keys(path: Path) -> tuple[KioskConfig, set[str]]:
    """With the keys that the file gives."""

    def understand(table: Table) -> tuple[KioskConfig, set[str]]:
        return amended(KioskConfig(), table, path.parent), set(table)

    with within(path):
        return read(read_text(path, patient=True), understand, newest=1)
