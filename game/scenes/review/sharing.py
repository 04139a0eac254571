"""Getting a record out of the game: as a file, or as text on the clipboard."""

import pygame

from game.scenes.base import Command, Dialog
from game.shell.app import App
from game.storage.records import Record, write_record
from game.words import _


def offer_to_share(app: App, record: Record) -> None:
    answers = [
        Command(_("Export a file"), "folder", lambda: _export(app, record)),
        Command(_("Copy as text"), "copy", lambda: _copy(app, record)),
        Command(_("Cancel"), "cross", lambda: None),
    ]
    app.push(Dialog(app, _("How would you like to share this game?"), answers))


def _export(app: App, record: Record) -> None:
    path = app.store.export(record)
    app.notices.append(_("Exported to {path}").format(path=path) if path else _("The game could not be exported."))


def _copy(app: App, record: Record) -> None:
    try:
        pygame.scrap.put_text(write_record(record))
    except pygame.error:
        app.notices.append(_("The clipboard cannot be used."))
    else:
        app.notices.append(_("The game has been copied as text."))
