"""Backing up, restoring, and showing the data folder, from the window."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.shell.app import App
from game.storage import transfer
from game.storage.archive import Backup
from game.storage.errors import StorageError
from game.storage.files import free_path
from game.ui.folders import offer_its_folder, show_folder
from game.ui.menus import ask, if_still_here
from game.words import _


def _refuse(app: App, error: StorageError) -> None:
    app.notices.append(str(error))
    app.audio.play("refusal")


def open_data_folder(app: App) -> None:
    if folder := app.store.folder:
        show_folder(folder.home)
        app.notices.append(_("The data folder is {path}").format(path=folder.home))


def back_up_now(app: App) -> None:
    """Into `backups/`, under a name that no other file has."""
    folder = app.store.folder
    if folder is None:
        return

    def find_a_place() -> Path:
        place = folder.home / "backups"
        with suppress(OSError):
            place.mkdir(parents=True, exist_ok=True)
        return free_path(place / f"kairai-arcade-{datetime.now():%Y-%m-%d}.zip")

    def write(path: Path) -> None:
        def tell(failure: StorageError | None) -> None:
            if failure:
                _refuse(app, failure)
            elif app.scenes:
                told = _("Backed up to {file}. Copy it somewhere safe, such as a USB stick.").format(file=path.name)
                offer_its_folder(app, told, path)

        transfer.back_up(app.store, path, tell)

    folder.ask(find_a_place, if_still_here(app, write))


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
