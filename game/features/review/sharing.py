"""Getting a record out of the game: as a file, or as text on the clipboard."""

from pathlib import Path
from typing import Any

import pygame

from game.match import Match
from game.shell.app import App
from game.storage.records import Record, write_record
from game.ui.menus import Command, Dialog
from game.words import _


def offer_to_share(app: App, record: Record, position: Match[Any]) -> None:
    diagram = position.game.write_position(position.state)
    answers = [
        Command(_("Export a file"), "folder", lambda: _export(app, record)),
        Command(
            _("Copy as text"),
            "copy",
            lambda: _copy(app, write_record(record.for_others()), _("The game has been copied as text.")),
        ),
        Command(
            _("Copy this position"), "grid", lambda: _copy(app, diagram, _("The position has been copied as text."))
        ),
        Command(_("Cancel"), "cross", lambda: None),
    ]
    app.push(Dialog(app, _("How would you like to share this game?"), answers))


def _export(app: App, record: Record) -> None:
    def tell(path: Path | None) -> None:
        app.notices.append(_("Exported to {path}").format(path=path) if path else _("The game could not be exported."))

    app.store.export(record, tell)


def _copy(app: App, text: str, done: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        app.notices.append(_("The clipboard cannot be used."))
    else:
        app.notices.append(done)
