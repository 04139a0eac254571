"""Brings each translation's .po files up to date with the source, and compiles them. Says what is left to translate.

Name a game to give it a .po file of its own, for the words that only its modules use.
"""

import io
import sys
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from babel.messages import extract, mofile, pofile
from babel.messages.catalog import Catalog

from game import words
from game.engines.catalog import GAMES, find_game, module_name

PACKAGE = Path(words.__file__).parent.parent
TRANSLATED = [code for code in words.LANGUAGES if code != "en"]


def catalogue_path(language: str, domain: str = words.DOMAIN) -> Path:
    return words.LOCALE_FOLDER / language / "LC_MESSAGES" / f"{domain}.po"


def domains() -> list[str]:
    """The shared catalogue, and the games that have their own."""
    return [words.DOMAIN, *(game for game in GAMES if catalogue_path(TRANSLATED[0], game).exists())]


def source_messages() -> Catalog:
    """For the shared catalogue."""
    return _extracted(words.DOMAIN)


def messages_by_domain() -> dict[str, Catalog]:
    shared = source_messages()
    own = {game: _extracted(game) for game in domains()[1:]}
    for messages in own.values():
        for message in list(messages)[1:]:
            if message.id in shared:
                messages.delete(message.id)
    return {words.DOMAIN: shared, **own}


def _extracted(domain: str) -> Catalog:
    """A module belongs to a game if it, or its folder, is named for that game."""
    messages, games = Catalog(), {module_name(game): game for game in domains()[1:]}
    for file in sorted(PACKAGE.rglob("*.py")):
        if games.get(file.stem, games.get(file.parent.name, words.DOMAIN)) != domain:
            continue
        # The engines' errors reach the screen. Those of the commands stay in English.
        marks = ["RulesError", "Phrase"] if file.is_relative_to(PACKAGE / "engines") else ["_", "later"]
        keywords = {**dict.fromkeys(marks), "ngettext": (1, 2)}
        for _line, message, _comments, _context in extract.extract_from_file("python", file, keywords):
            messages.add(message, locations=[(file.relative_to(PACKAGE.parent).as_posix(), 0)])
    return messages


def read_catalogue(language: str, domain: str = words.DOMAIN) -> Catalog:
    with catalogue_path(language, domain).open("rb") as file:
        return pofile.read_po(file)


def _write_catalogue(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def compiled(catalogue: Catalog) -> bytes:
    output = io.BytesIO()
    mofile.write_mo(output, catalogue)
    return output.getvalue()


def main(new_games: Sequence[str] = ()) -> int:
    for language, game in product(TRANSLATED, map(find_game, new_games)):
        if not catalogue_path(language, game).exists():
            empty = read_catalogue(language)
            empty.update(Catalog(), update_creation_date=False)
            _write_catalogue(catalogue_path(language, game), empty)
    missing = 0
    for language, (domain, messages) in product(TRANSLATED, messages_by_domain().items()):
        catalogue, path = read_catalogue(language, domain), catalogue_path(language, domain)
        catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        _write_catalogue(path, catalogue)
        path.with_suffix(".mo").write_bytes(compiled(read_catalogue(language, domain)))
        for message in catalogue:
            if message.id and not all(message.string if message.pluralizable and message.string else [message.string]):
                missing += 1
                print(f"{language}: {message.id}")
    print(f"{missing} left to translate")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
