"""An export goes only where there is no file, an empty one, or an earlier export of its kind."""

from pathlib import Path

from game.storage.files import check_replaceable, check_writable, within, write_bytes
from game.words import _

MARK = "Made in the Kairai Arcade workshop"
"""In each export's metadata."""
_LARGEST_BYTES = 200_000_000
_SIGNS = {
    ".png": (b"\x89PNG", MARK.encode()),
    ".gif": (b"GIF8", MARK.encode()),
    ".pdf": (b"%PDF", MARK.encode("utf-16-be")),
}


def check_export_path(path: Path) -> None:
    beginning, mark = _SIGNS[path.suffix.lower()]
    refusal = _("This game did not make this file, so it will not be replaced. Choose another name.")
    with within(path):
        check_replaceable(path, lambda data: data.startswith(beginning) and mark in data, refusal, _LARGEST_BYTES)
        check_writable(path)


def write_export(path: Path, data: bytes) -> None:
    check_export_path(path)
    with within(path):
        write_bytes(path, data)
