"""Windows gives a program that is started by a double click, or by pythonw, nowhere to print."""

import ctypes
import io
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, suppress
from datetime import datetime

from game.storage.paths import data_folder

LOG_NAME = "errors.log"
_LONGEST_ALERT = 1200
_ERROR_ICON = 0x10


def alert(text: str) -> None:
    # The system's own box, since the trouble may be that SDL cannot open a window.
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, "Kairai Arcade", _ERROR_ICON)


def _report(errors: str) -> None:
    log = data_folder() / LOG_NAME
    shown = errors[-_LONGEST_ALERT:]
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{errors}\n\n")
        shown += f"\n\n{log}"
    alert(shown)


def run_reporting(run: Callable[[], int]) -> int:
    """What a failing run says on standard error is logged, and shown in a box."""
    with redirect_stderr(io.StringIO()) as errors:
        try:
            status = run()
        except SystemExit as stop:
            status = int(bool(stop.code)) if not isinstance(stop.code, int) else stop.code
        except Exception:
            traceback.print_exc()
            status = 1
    if status and (said := errors.getvalue().strip()):
        _report(said)
    return status
