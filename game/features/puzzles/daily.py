"""The way to today's puzzle."""

from game.features.puzzles.tasks import todays
from game.shell.app import App
from game.ui.menus import Command
from game.words import _


def open_daily(app: App) -> None:
    from game.features.puzzles.host import open_task  # Loading it would slow every start.

    open_task(app, todays(app.store, app.random))


def daily_command(app: App) -> Command:
    """Its icon is a tick once it is done."""
    done = app.store.puzzle_log.did_daily(app.store.now())
    return Command(_("Today's puzzle"), "check" if done else "puzzle", lambda: open_daily(app))
