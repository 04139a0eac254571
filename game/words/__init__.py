"""Every word that a player reads goes through gettext here, in a language that can change at any time."""

import gettext
from functools import cache
from pathlib import Path

LANGUAGES = {"en": "English", "ja": "日本語"}
LOCALE_FOLDER = Path(__file__).parent / "locale"
DOMAIN = "kairai-arcade"

_language = "en"
_catalogue = gettext.NullTranslations()


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    """The shared translations, and those that a game brings in a file of its own."""
    found = gettext.NullTranslations()
    for file in sorted((LOCALE_FOLDER / code / "LC_MESSAGES").glob("*.mo")):
        found.add_fallback(gettext.translation(file.stem, LOCALE_FOLDER, [code]))
    return found


def set_language(code: str) -> None:
    global _language, _catalogue
    _language = code
    _catalogue = catalogue(code)


def language() -> str:
    return _language


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def run_on(*sentences: str) -> str:
    """Japanese has no space between them. Empty ones are left out."""
    return ("" if _language == "ja" else " ").join(filter(None, sentences))


def later(message: str) -> str:
    """Marks a constant for translation; pass it to `_` when it is shown."""
    return message
