"""Reading a file's text within a size limit, and writing one whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.engines.reasons import RulesError
from game.storage.errors import StorageError, UnreadableFileError
from game.words import _
from game.words.reasons import mistake_text

MAX_BYTES = 1_000_000


@contextmanager
def within(place: object) -> Iterator[None]:
    """Puts a place, such as a file's path, before the message of any mistake found inside the block."""
    try:
        yield
    except StorageError as error:
        raise type(error)(f"{place}: {error}") from error
    except RulesError as error:
        raise StorageError(f"{place}: {mistake_text(error)}") from error


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise StorageError(_("It is over 1 MB, which is too big to be one of this game's files."))


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise UnreadableFileError(_("The file cannot be opened ({cause}).").format(cause=_cause(error))) from error
    check_size(len(data))
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise StorageError(_("The file is not UTF-8 text. Save it as UTF-8.")) from error


def write_text(path: Path, text: str) -> None:
    """After a crash or a power cut the file holds either its old text or the new one."""
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        with draft.open("wb") as file:
            file.write(text.encode("utf-8", "replace"))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise StorageError(_("The file cannot be written ({cause}).").format(cause=_cause(error))) from error
    _sync_folder(path.parent)


def remove_drafts(path: Path) -> None:
    """Clears up after writers that were killed. The caller must be the file's only writer."""
    with suppress(OSError):
        for draft in path.parent.glob(f".{path.name}.*.tmp"):
            draft.unlink()


def _sync_folder(folder: Path) -> None:
    # This makes the rename last. Windows cannot open a folder.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def toml_files(folder: Path, pattern: str = "*") -> list[Path]:
    """In order of name, without hidden files; none if the folder cannot be read."""
    try:
        paths = [path for path in folder.glob(pattern) if path.suffix.lower() == ".toml" and path.is_file()]
    except OSError:
        return []
    return sorted((path for path in paths if not path.name.startswith(".")), key=lambda path: str(path).lower())
