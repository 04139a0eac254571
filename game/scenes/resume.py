"""Where the title's Continue leads: into the cup or the saved game, whichever was begun last; else up the ladder.

Their scenes are imported only when opened, so that the title appears sooner.
"""

from game.shell.app import App
from game.storage.ladder import saved_bout
from game.words import _
from game.words.games import game_and_turn


def _leads_to_the_cup(app: App) -> bool:
    cup, saved = app.store.cup.record, app.store.saved_game()
    return cup is not None and (saved is None or saved.id <= cup.last_game)


def what_to_continue(app: App) -> str:
    """Empty if there is nothing."""
    if (record := app.store.cup.record) and _leads_to_the_cup(app):
        from game.modes.cup import Cup

        cup = Cup.of(record, app.store.household)
        number = min(cup.current + 1, len(cup.rounds))
        return _("Cup: game {number} of {count}").format(number=number, count=len(cup.rounds))
    saved = app.store.saved_game() or saved_bout(app.store)
    return game_and_turn(saved.match.game.id, saved.match.turns) if saved else ""


def resume(app: App) -> None:
    if _leads_to_the_cup(app):
        from game.scenes.party.cup_table import resume_cup

        resume_cup(app)
    elif not app.store.saved_game() and (bout := saved_bout(app.store)):
        from game.scenes.learn.bout import BoutScene
        from game.scenes.learn.ladder import LadderScene

        app.push(LadderScene(app))
        app.push(BoutScene(app, bout.rung - 1))
    else:
        from game.scenes.play.free_play import continue_saved_game

        continue_saved_game(app)
