"""Where the title's Continue leads: into the cup or the saved game, whichever was played last; else up the ladder."""

from game.core.cup import Cup
from game.shell.app import App
from game.storage.ladder import saved_bout
from game.storage.ledger.under_way import recency
from game.ui import routes
from game.words import _
from game.words.games import game_and_turn


def _cup_to_continue(app: App) -> Cup | None:
    cup = app.store.cups.current
    saved = app.store.saves.game()
    ledger = app.store.ledger
    return None if cup and saved and recency(ledger, saved.id) > recency(ledger, cup.id) else cup


def what_to_continue(app: App) -> str:
    """Empty if there is nothing."""
    if cup := _cup_to_continue(app):
        if cup.tied:
            return _("Cup: play-off")
        number = min(cup.current + 1, len(cup.rounds))
        return _("Cup: game {number} of {count}").format(number=number, count=len(cup.rounds))
    saved = app.store.saves.game() or saved_bout(app.store)
    return game_and_turn(saved.match.game.id, saved.match.turns) if saved else ""


def resume(app: App) -> None:
    if cup := _cup_to_continue(app):
        routes.cup(app, cup)
    elif not app.store.saves.game() and (bout := saved_bout(app.store)):
        routes.ladder(app)
        routes.ladder_bout(app, bout.stakes.rung - 1)
    else:
        routes.saved_game(app)
