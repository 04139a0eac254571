"""An ordinary game: the ways into one, and the rematch or the next challenger after it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.people import Person
from game.core.result import Stakes
from game.engines.reasons import Outcome
from game.features.play.rematch import Rematches
from game.shell.app import App
from game.shell.intents import Action
from game.storage.presets import Preset
from game.storage.records import Record
from game.storage.saves import FREE_PLAY
from game.table.game_host import GameHost
from game.table.modes.free_play import FreePlay, continued
from game.table.scene import Table
from game.ui.menus import Command, Dialog, if_still_here
from game.words import _

Then = Callable[[], object]


class PlayHost(GameHost[FreePlay]):
    def __init__(
        self, app: App, mode: FreePlay, teach: Then | None = None, next_game: Then | None = None, once: bool = False
    ) -> None:
        """`teach` leaves the game for one of its lessons, and `next_game` for a party's choice of another.

        With `once`, the program quits when the game ends.
        """
        super().__init__(app, mode)
        self._teach = teach
        self._next_game = next_game
        self._once = once
        self._rematches = Rematches(mode)
        self.goes_on_unseen = once and not mode.referee.people

    @property
    def waiting(self) -> list[Person]:
        """The party's queue, without anyone who is away."""
        party = self.app.party
        return party.waiting([*self.mode.referee.entrants, *party.away]) if self._next_game else []

    def leads_to_lessons(self) -> bool:
        return self.mode.lone_person is not None

    def show_result(self, outcome: Outcome) -> None:
        if self._once:
            self.app.quit()
        else:
            super().show_result(outcome)

    def onward_commands(self) -> list[Command]:
        offer = self._offer()
        next_game = self._next_game
        return [
            *([offer] if offer else []),
            Command(_("Rematch"), "rotate", self.rematch, Action.EXTRA if next_game else None, lit=not offer),
            *([Command(_("Next game"), "grid", next_game, Action.HINT)] if next_game else []),
        ]

    def way_out(self) -> list[Command]:
        return [] if self._next_game else [Command(_("Leave"), "back", self.close)]

    def _offer(self) -> Command | None:
        if self.waiting and self.match.game.seats == 2:
            return Command(_("Winner stays on"), "person", self._winner_stays_on, lit=True)
        level = self._rematches.level_to_offer()
        if level:
            return Command(_("Try level {level}").format(level=level), "play", partial(self.rematch, level), lit=True)
        return Command(_("Take a lesson"), "cap", self._teach, lit=True) if level == 0 and self._teach else None

    def _go_on_with(self, mode: FreePlay) -> None:
        self.app.replace(self.table, table_for(self.app, mode, self._teach, self._next_game))

    def _winner_stays_on(self) -> None:
        party = self.app.party
        leaving = self._rematches.giving_way
        mode = self._rematches.challenged_by(self.waiting[0])
        queue = party.waiting([*mode.referee.people, leaving])
        party.line_up([*mode.referee.people, *queue, *([leaving] if isinstance(leaving, Person) else [])])
        self._go_on_with(mode)

    def rematch(self, level: int | None = None) -> None:
        def begin(start: Preset | None = None) -> None:
            self._go_on_with(self._rematches.rematch(level, start))

        if fair := self._rematches.fair_start_to_offer():
            question = _("From this start, one side can always force a win. Would you like a fairer start instead?")
            answers = [
                Command(fair.title, "check", partial(begin, fair), lit=True),
                Command(_("The same start"), "rotate", begin),
            ]
            self.app.push(Dialog(self.app, question, answers))
        else:
            begin()


def table_for(app: App, mode: FreePlay, teach: Then | None = None, next_game: Then | None = None) -> Table:
    return Table(app, PlayHost(app, mode, teach, next_game))


def continue_saved_game(app: App) -> None:
    def play(record: Record | None) -> None:
        if record:
            app.push(table_for(app, continued(app.services, record)))
        else:
            app.notices.append(_("That game is being played in another window, or has ended there."))

    app.store.saves.take(FREE_PLAY, if_still_here(app, play))


def take_over(app: App, record: Record, in_place_of_a_game: bool) -> None:
    """As a new game, and as practice. A game that waits beneath has been saved, so it can make way."""
    tables = [scene for scene in app.scenes if isinstance(scene, Table) and not scene.host.is_for_reading]
    if in_place_of_a_game and tables and isinstance(tables[-1].host, GameHost):
        app.close(tables[-1])
    app.push(table_for(app, continued(app.services, replace(record, stakes=Stakes(practice=True)))))
