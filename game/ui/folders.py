"""Showing the player where a file is."""

import os
import subprocess
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.shell.app import App
from game.storage.writer import WRITER
from game.ui.menus import Command, Dialog
from game.words import _


def _start_the_file_manager(folder: Path) -> None:
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            # A download sets its own libraries before the system's, which the file manager must not load.
            environment = dict(os.environ)
            if getattr(sys, "frozen", False):
                environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
            subprocess.Popen([opener, folder], env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def show_folder(folder: Path) -> None:
    """In the system's file manager, if there is one."""
    WRITER.submit(partial(_start_the_file_manager, folder))


def offer_its_folder(app: App, words: str, file: Path) -> None:
    show = partial(show_folder, file.parent)
    app.push(
        Dialog(app, words, [Command(_("Open its folder"), "folder", show), Command(_("Close"), "cross", lambda: None)])
    )
