"""The ways into one game's puzzles, for its course page."""

from collections.abc import Callable
from functools import partial

from game.features.puzzles.browser import PuzzlesScene, ThemesScene
from game.features.puzzles.host import open_task
from game.features.puzzles.tasks import PuzzleTask, by_rating, daily_game, from_own_games, todays
from game.shell.app import App
from game.shell.scene import Scene
from game.storage.levels import own_puzzles
from game.storage.puzzles import shipped_puzzles
from game.table.modes.run import run_puzzles
from game.table.rating_line import rating_words
from game.table.run_host import RunHost
from game.table.scene import Table
from game.ui.shelves import Shelf, ShelfItem, tally
from game.words import _


def puzzle_shelf(app: App, game_id: str) -> Shelf:
    def task(label: str, icon: str, found: PuzzleTask | None) -> list[ShelfItem]:
        return [ShelfItem(label, partial(open_task, app, found), found.puzzle, found.title, icon=icon)] if found else []

    def listing(label: str, icon: str, scene: Callable[[], Scene]) -> ShelfItem:
        return ShelfItem(label, lambda: app.push(scene()), None, label, icon=icon)

    store = app.store
    now = app.store.now()
    shipped = shipped_puzzles(game_id)
    entries = task(_("Next puzzle"), "puzzle", by_rating(store, game_id, app.random))
    if shipped:
        entries.append(listing(_("All puzzles"), "grid", partial(ThemesScene, app, game_id)))
    if daily_game(now.date()) == game_id and not store.puzzle_log.did_daily(now):
        entries += task(_("Today's puzzle"), "clock", todays(store, app.random))
    if run_puzzles(game_id):
        best = store.puzzle_log.best_run(game_id)
        label = _("Puzzle run: best {count}").format(count=best) if best else _("Puzzle run")
        entries.append(ShelfItem(label, lambda: app.push(Table(app, RunHost(app, game_id))), None, label, icon="star"))
    entries += task(_("From your games"), "rotate", from_own_games(store, game_id))
    if own := own_puzzles(game_id, store.home):
        heading = _("Your own puzzles")
        entries.append(listing(heading, "pencil", partial(PuzzlesScene, app, game_id, heading, own)))
    rating = store.puzzle_log.rating(game_id)
    count = (
        _("Rating {rating}").format(rating=rating_words(rating)) if rating else tally(store.progress.finished, shipped)
    )
    return Shelf("puzzle", _("Puzzles"), count, entries)
