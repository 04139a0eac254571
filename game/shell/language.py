"""The language for a message that is printed before any window opens."""

import locale
import os

from game.storage.paths import data_folder
from game.storage.settings_file import owners_settings
from game.words import LANGUAGES


def players_language(flag: str | None) -> str:
    return flag or owners_settings(data_folder()).language or _system_language()


def _system_language() -> str:
    # Windows sets no variable, and has names such as Japanese_Japan.
    name = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.setlocale(locale.LC_CTYPE)
    return next((code for code in LANGUAGES if name.lower().startswith(code)), "en")
