"""Reading a file's text within a size limit, and writing one whole or not at all."""

import codecs
import errno
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from game.engines.reasons import RulesError
from game.storage.drafts import clear_stale_drafts, draft_for
from game.storage.errors import StorageError, UnreadableFileError
from game.storage.patience import patiently
from game.words import _, later
from game.words.reasons import mistake_text

MAX_BYTES = 1_000_000
HAS_DEVICE_NAMES = sys.platform == "win32"
DEVICE_NAME = re.compile(r"(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\..*)?", re.IGNORECASE)
_CAUSES = {
    errno.ENOENT: later("no such file or folder"),
    errno.EACCES: later("it is in use, or permission is denied"),
    errno.EISDIR: later("it is a folder"),
    errno.ENOTDIR: later("part of its path is not a folder"),
    errno.ENOSPC: later("the disk is full"),
    errno.EROFS: later("the disk is read-only"),
}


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


def _check_name(path: Path) -> None:
    """On Windows, `con.toml` is the keyboard and `nul.toml` swallows what is written."""
    if HAS_DEVICE_NAMES and DEVICE_NAME.fullmatch(path.name):
        raise UnreadableFileError(_("Windows keeps this name for a device. Choose another name."))


def read_bytes(path: Path, patient: bool = False, limit: int = MAX_BYTES) -> bytes:
    """At most one byte over the limit. `patient` waits for a file that another program holds."""

    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(limit + 1)

    _check_name(path)
    try:
        return patiently(read, "read", path) if patient else read()
    except (OSError, ValueError) as error:
        raise UnreadableFileError(_("The file cannot be opened ({cause}).").format(cause=_cause(error))) from error


def decoded(data: bytes) -> str:
    check_size(len(data))
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise StorageError(_("The file is not UTF-8 text. Save it as UTF-8.")) from error


def read_text(path: Path, patient: bool = False) -> str:
    return decoded(read_bytes(path, patient))


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode("utf-8", "replace"))


def write_bytes(path: Path, data: bytes, swept: bool = False) -> None:
    """After a crash or a power cut the file is either the old one or the new one. It waits for a file that is held.

    A folder that was `swept` of drafts at the start is not searched for them again, since it may be large.
    """
    _check_name(path)
    path = Path(os.path.realpath(path))
    draft = draft_for(path)
    if not swept:
        clear_stale_drafts(path.parent, re.escape(path.name))
    try:
        with patiently(lambda: draft.open("wb"), "create", path.parent) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path), "replace", path)
    except OSError as error:
        with suppress(OSError):
            patiently(draft.unlink, "remove", draft)
        raise StorageError(_("The file cannot be written ({cause}).").format(cause=_cause(error))) from error
    _sync_folder(path.parent)


def check_replaceable(path: Path, is_ours: Callable[[bytes], bool], refusal: str, limit: int = MAX_BYTES) -> None:
    """For a path that the user has named: it must be unused, an empty file, or our own earlier output."""
    _check_name(path)
    if not os.path.exists(path):  # noqa: PTH110  Path.exists raises for a name that is too long
        return
    if not path.is_file():
        raise StorageError(_("Only an ordinary file can be written. Choose another name."))
    data = read_bytes(path, patient=True, limit=limit)
    if (len(data) > limit or data.removeprefix(codecs.BOM_UTF8).strip()) and not is_ours(data):
        raise StorageError(refusal)


def free_path(wanted: Path) -> Path:
    """That, or the first of NAME-2, NAME-3… that nothing has."""
    paths = (wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def check_writable(path: Path) -> None:
    """Tries the nearest folder that exists, and leaves nothing in it."""
    _check_name(path)
    path = Path(os.path.realpath(path))
    folder = next((folder for folder in path.parents if os.path.lexists(folder)), path.parent)
    draft = draft_for(folder / path.name)
    try:
        draft.touch()
        patiently(draft.unlink, "remove", draft)
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, "read-only")
    except OSError as error:
        raise StorageError(_("The file cannot be written ({cause}).").format(cause=_cause(error))) from error


def _sync_folder(folder: Path) -> None:
    # This makes the rename last. Windows cannot open a folder.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.errno in _CAUSES:
        return _(_CAUSES[error.errno])
    return getattr(error, "strerror", None) or str(error)


def toml_names(folder: Path) -> set[str] | None:
    """Quick for a folder of any size. None if it is there but cannot be read."""
    try:
        names = os.listdir(folder)  # noqa: PTH208  A Path for each of many thousands is slow
    except (FileNotFoundError, NotADirectoryError):
        return set()
    except OSError:
        return None
    # A name that is not Unicode can be neither indexed nor shown.
    return {name for name in names if name.lower().endswith(".toml") and name[0] != "." and _is_unicode(name)}


def _is_unicode(name: str) -> bool:
    return name.isascii() or name == name.encode("utf-8", "replace").decode()


def toml_files(folder: Path, pattern: str = "*") -> list[Path]:
    """In order of name, without hidden files; none if the folder cannot be read."""
    try:
        paths = [path for path in folder.glob(pattern) if path.suffix.lower() == ".toml" and path.is_file()]
    except OSError:
        return []
    return sorted((path for path in paths if not path.name.startswith(".")), key=lambda path: str(path).lower())
