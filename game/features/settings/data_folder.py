"""Backing up, restoring, and showing the data folder, from the window."""

import os
import subprocess
import sys
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path

from game.shell.app import App
from game.storage import transfer
from game.storage.archive import Backup
from game.storage.errors import StorageError
from game.ui.menus import Command, Dialog, ask, if_still_here
from game.words import _


def _refuse(app: App, error: StorageError) -> None:
    app.notices.append(str(error))
    app.audio.play("refusal")


def show_folder(folder: Path) -> None:
    """In the system's file manager, if there is one."""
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


def open_data_folder(app: App) -> None:
    if folder := app.store.folder:
        folder.submit(lambda: show_folder(folder.home))
        app.notices.append(_("The data folder is {path}").format(path=folder.home))


def back_up_now(app: App) -> None:
    """Into `backups/`, under a name that no other file has."""
    folder = app.store.folder
    if folder is None:
        return

    def free_path() -> Path:
        place = folder.home / "backups"
        name = f"kairai-arcade-{datetime.now():%Y-%m-%d}"
        with suppress(OSError):
            place.mkdir(parents=True, exist_ok=True)
        paths = (place / (f"{name}-{number}.zip" if number > 1 else f"{name}.zip") for number in count(1))
        return next(path for path in paths if not os.path.lexists(path))

    def write(path: Path) -> None:
        def tell(failure: StorageError | None) -> None:
            if failure:
                _refuse(app, failure)
            elif app.scenes:
                told = _("Backed up to {file}. Copy it somewhere safe, such as a USB stick.").format(file=path.name)
                show = partial(folder.submit, partial(show_folder, path.parent))
                answers = [Command(_("Open its folder"), "folder", show), Command(_("Close"), "cross", lambda: None)]
                app.push(Dialog(app, told, answers))

        transfer.back_up(app.store, path, tell)

    folder.ask(free_path, if_still_here(app, write))


def offer_to_restore(app: App, path: Path) -> None:
    def tell(failure: StorageError | None) -> None:
        if failure:
            _refuse(app, failure)
        else:
            app.notices.append(_("The backup has been restored."))

    def offer(backup: Backup | StorageError) -> None:
        if isinstance(backup, StorageError):
            _refuse(app, backup)
            return
        question = _(
            "Restore this backup?\nPeople: {people}. Games: {games}.\nIt adds to what is here, and removes nothing."
        )
        question = question.format(people=backup.people, games=backup.games)
        ask(app, question, _("Restore"), lambda: transfer.restore(app.store, backup, tell))

    transfer.open_backup(app.store, path, if_still_here(app, offer))
