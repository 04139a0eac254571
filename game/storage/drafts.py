"""The hidden file that is written and then renamed into place, and clearing up those of writers that were killed."""

import os
import re
import sys
import time
from contextlib import suppress
from pathlib import Path

LONGEST_WRITE_SECONDS = 60
NUMBER_REUSED_SECONDS = 24 * 3600


def draft_for(path: Path) -> Path:
    return path.parent / f".{path.name}.{os.getpid()}.tmp"


def clear_stale_drafts(folder: Path, names: str) -> None:
    """`names` is a regular expression for the files that we write there. Nothing else is touched."""
    pattern = re.compile(rf"\.(?:{names})\.([0-9]{{1,9}})\.tmp")
    with suppress(OSError):
        for draft in folder.glob(".*.tmp"):
            with suppress(OSError):
                if (found := pattern.fullmatch(draft.name)) and _is_stale(draft, int(found[1])):
                    draft.unlink()


def _is_stale(draft: Path, writer: int) -> bool:
    age = time.time() - draft.stat().st_mtime
    if sys.platform == "win32":  # There, os.kill would end the process that it asks about.
        return age > LONGEST_WRITE_SECONDS
    try:
        os.kill(writer, 0)
    except ProcessLookupError:
        return True
    except PermissionError:
        pass
    return age > NUMBER_REUSED_SECONDS
