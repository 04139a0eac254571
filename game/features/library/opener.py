"""Opens a record or level that is dropped on the window or pasted, or a pasted position, whatever is on screen."""

from functools import partial
from pathlib import Path

from game.shell.app import App
from game.shell.clipboard import ClipboardError, pasted_text
from game.shell.intents import Action, Intent
from game.shell.scene import Watcher
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.files import read_text
from game.storage.levels import Lesson, Level, is_level, read_level
from game.storage.positions import looks_like_a_position, matches_from_position
from game.storage.records import Record, read_record
from game.ui import routes
from game.ui.menus import Command, Dialog
from game.words import _
from game.words.games import game_name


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
            _show_position(app, text)
        else:
            _open_text(app, text, Path("pasted"))
    except StorageError as error:
        _refuse(app, _("The pasted text is not a game that can be opened. {reason}").format(reason=error))


def _show_position(app: App, text: str) -> None:
    """By the rules of the board on screen, if it fits them. Where it fits several games, the player says which."""
    views = (scene.view for scene in reversed(app.scenes) if hasattr(scene, "view"))
    records = [Record(match) for match in matches_from_position(text, next((view.rules for view in views), None))]
    if len(records) == 1:
        _show(app, records[0])
    else:
        answers = [Command(game_name(each.match.game.id), "grid", partial(_show, app, each)) for each in records]
        app.push(Dialog(app, _("Which game is this position from?"), answers))


def _open_file(app: App, path: Path) -> None:
    try:
        _open_text(app, read_text(path), path)
    except StorageError as error:
        _refuse(app, _("{file} cannot be opened as a game. {reason}").format(file=path.name, reason=error))


def _open_text(app: App, text: str, path: Path) -> None:
    if is_level(tables.parse(text)):
        _play(app, read_level(text, Path("opened", path.name)))
    else:
        _show(app, read_record(text).for_others())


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


def _show(app: App, record: Record) -> None:
    routes.review(app, record, dropped=True)
