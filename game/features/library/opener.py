"""Opens a record, level, roster or position that is dropped on the window or pasted, whatever is on screen."""

from functools import partial
from pathlib import Path

from game.shell.app import App
from game.shell.clipboard import ClipboardError, pasted_text
from game.shell.intents import Action, Intent
from game.shell.scene import Watcher
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.files import read_text
from game.storage.games import is_roster
from game.storage.levels import Lesson, Level, is_level, read_level
from game.storage.positions import looks_like_a_position
from game.storage.records import read_record
from game.ui import routes
from game.words import _

_PASTED = Path("pasted")


class RecordOpener(Watcher):
    def __init__(self, app: App) -> None:
        self._app = app

    def intercept(self, intent: Intent) -> bool:
        if self._app.devices.typing or intent.action not in (Action.DROP_FILE, Action.PASTE):
            return False
        if intent.action is Action.PASTE:
            open_pasted(self._app)
        elif intent.text.lower().endswith(".zip"):
            routes.restore(self._app, Path(intent.text))
        else:
            _open_file(self._app, Path(intent.text))
        return True


def open_pasted(app: App) -> None:
    try:
        text = pasted_text()
    except ClipboardError as error:
        _refuse(app, str(error))
        return
    if not text.strip():
        _refuse(app, _("There is no text to paste. Copy a game's record first."))
        return
    try:
        if looks_like_a_position(text):
            routes.pasted_position(app, text)
        else:
            _open_text(app, text, _PASTED)
    except StorageError as error:
        _refuse(app, _("The pasted text is not a game that can be opened. {reason}").format(reason=error))


def _open_file(app: App, path: Path) -> None:
    try:
        _open_text(app, read_text(path), path)
    except StorageError as error:
        _refuse(app, _("{file} cannot be opened as a game. {reason}").format(file=path.name, reason=error))


def _open_text(app: App, text: str, path: Path) -> None:
    table = tables.parse(text)
    if is_roster(table):
        routes.pasted_roster(app, text, "" if path is _PASTED else path.stem)
    elif is_level(table):
        _play(app, read_level(text, Path("opened", path.name)))
    elif not routes.pasted_set_up(app, record := read_record(text).for_others()):
        routes.review(app, record, dropped=True)


def _play(app: App, level: Level) -> None:
    """It takes the place of a level on screen, so that a writer can drop one version after another."""
    from game.table.exercise_host import ExerciseHost  # Loading the table would slow every start.
    from game.table.scene import table_in_view

    if (table := table_in_view(app)) and isinstance(table.host, ExerciseHost):
        app.close(table)
    if isinstance(level, Lesson):
        routes.lessons(app, [level], partial(routes.set_up, app, level.game))
    else:
        routes.puzzle(app, [level], 0)


def _refuse(app: App, message: str) -> None:
    app.notices.append(message)
    app.audio.play("refusal")
