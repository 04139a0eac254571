"""What can be done with a set-up, as commands that several of the workshop's screens offer."""

from collections.abc import Callable
from functools import partial

from game.features.workshop.editor.kits import kit_for
from game.features.workshop.naming import ask_for_a_name
from game.features.workshop.show.scene import ShareScene, copy_position
from game.shell.app import App
from game.shell.intents import Action, Intent
from game.storage.records import Record
from game.storage.set_ups import SetUp
from game.ui import routes
from game.ui.menus import Command
from game.words import _
from game.words.games import game_name


def if_possible(app: App, set_up: SetUp, action: Callable[[], object], running: bool = True) -> Callable[[], None]:
    """Or else it says why not. Most uses need a game that is still `running`."""

    def act() -> None:
        problem = kit_for(set_up.game).problem(set_up)
        if not problem and running and set_up.match().outcome:
            problem = _("The game is already over in this position.")
        if problem:
            app.notices.append(problem)
            app.audio.play("refusal")
        else:
            action()

    return act


def play(app: App, set_up: SetUp) -> Command:
    return Command(_("Play"), "play", if_possible(app, set_up, partial(routes.set_up_with, app, set_up)))


def analyse(app: App, set_up: SetUp) -> Command:
    return Command(_("Analyse"), "chart", lambda: routes.review(app, Record(set_up.match()), coached=True))


def copy(app: App, set_up: SetUp) -> Command:
    return Command(_("Copy this position"), "copy", lambda: copy_position(app, set_up.match()))


def paste(app: App) -> None:
    """As the key does."""
    app.dispatch(Intent(Action.PASTE, app.devices.last))


def picture(app: App, set_up: SetUp) -> Command:
    def share() -> None:
        record = Record(set_up.match())
        app.push(ShareScene(app, record, record, 0, None))

    return Command(_("Share"), "picture", if_possible(app, set_up, share, running=False))


def make_a_puzzle(app: App, set_up: SetUp) -> Command:
    return Command(_("Save as a puzzle"), "puzzle", partial(routes.puzzle_maker, app, set_up))


def try_fairness(app: App, set_up: SetUp) -> Command:
    return Command(_("Is it fair?"), "scales", if_possible(app, set_up, partial(routes.fairness, app, set_up)))


def save(app: App, set_up: SetUp) -> Command:
    drawer = app.store.creations.set_ups

    def keep(name: str) -> None:
        words = _("Saved as “{name}”. Choose it under Opening when you set up {game}, alone or at a party.")
        app.notices.append(words.format(name=drawer.add(name, set_up.text()), game=game_name(set_up.game.id)))

    def ask() -> None:
        ask_for_a_name(app, _("Name this set-up"), drawer.free_name(_("My set-up")), keep)

    return Command(_("Save the set-up"), "star", if_possible(app, set_up, ask))
