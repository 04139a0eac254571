"""The offer of a first lesson, on the first visit to a game."""

from game.features.lessons.host import open_lesson
from game.shell.app import App
from game.storage.levels import lessons
from game.table.speech import Speech, SpeechScene
from game.ui.menus import Command
from game.words import _
from game.words.games import game_name


def open_first_lesson(app: App, game_id: str) -> None:
    """The first that is not yet done, or else the very first. Call it over the game's set-up."""
    course = lessons(game_id, app.store.home)
    if course := [lesson for lesson in course if lesson.id not in app.store.progress.finished] or course:
        open_lesson(app, course, play=lambda: None)


def open_one_lesson(app: App, name: str) -> None:
    """For a link from the coach, such as `swipe/05-walls`. It returns to where the link was."""
    course = lessons(name.partition("/")[0], None)
    open_lesson(app, [lesson for lesson in course if lesson.id == f"lessons/{name}"], play=None)


def offer_lesson(app: App, game_id: str) -> None:
    """Call it over the game's set-up, which is where the lesson returns."""
    if game_id in app.store.progress.offered or not lessons(game_id, app.store.home):
        return
    app.store.progress.note_offered(game_id)
    speech = Speech(
        _("New to {game}?").format(game=game_name(game_id)),
        _("I can show you how to play in a few moves.\nThe lessons are always under Learn, too."),
        mood="",
    )
    answers = [
        Command(_("Teach me"), "cap", lambda: open_first_lesson(app, game_id)),
        Command(_("Skip"), "right", lambda: None),
    ]
    app.push(SpeechScene(app, speech, answers))
