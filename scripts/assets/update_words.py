"""Brings each translation's .po file up to date with the source, and compiles it. Says what is left to translate."""

import io
import sys
from pathlib import Path

from babel.messages import extract, mofile, pofile
from babel.messages.catalog import Catalog

from game import words

PACKAGE = Path(words.__file__).parent.parent
TRANSLATED = [code for code in words.LANGUAGES if code != "en"]


def catalogue_path(language: str) -> Path:
    return words.LOCALE_FOLDER / language / "LC_MESSAGES" / f"{words.DOMAIN}.po"


def source_messages() -> Catalog:
    messages = Catalog()
    for file in sorted(PACKAGE.rglob("*.py")):
        # The engines' errors reach the screen. Those of the commands stay in English.
        marks = ["RulesError", "Phrase"] if file.is_relative_to(PACKAGE / "engines") else ["_", "later"]
        keywords = {**dict.fromkeys(marks), "ngettext": (1, 2)}
        for _line, message, _comments, _context in extract.extract_from_file("python", file, keywords):
            messages.add(message, locations=[(file.relative_to(PACKAGE.parent).as_posix(), 0)])
    return messages


def read_catalogue(language: str) -> Catalog:
    with catalogue_path(language).open("rb") as file:
        return pofile.read_po(file)


def compiled(catalogue: Catalog) -> bytes:
    output = io.BytesIO()
    mofile.write_mo(output, catalogue)
    return output.getvalue()


def main() -> int:
    missing = 0
    for language in TRANSLATED:
        catalogue, path = read_catalogue(language), catalogue_path(language)
        catalogue.update(source_messages(), no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            pofile.write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
        path.with_suffix(".mo").write_bytes(compiled(read_catalogue(language)))
        for message in catalogue:
            if message.id and not all(message.string if message.pluralizable and message.string else [message.string]):
                missing += 1
                print(f"{language}: {message.id}")
    print(f"{missing} left to translate")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main())
