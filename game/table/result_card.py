"""Beside the final position: the players in order, one line of why, and what to do next."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.core.people import Nameplate, Person
from game.engines.reasons import Outcome
from game.shell import layout
from game.shell.app import App
from game.shell.intents import Action, Device, Intent
from game.table.headline_card import Actor, HeadlineCard
from game.table.modes.contest import Contest
from game.table.rating_line import rating_lines, signed
from game.table.tabletop import Tabletop
from game.ui.menus import Command
from game.words import _
from game.words.names import listed

if TYPE_CHECKING:
    from game.table.scene import Table

_DEAF_SECONDS = 0.5
_ANSWERS = (Action.CONFIRM, Action.BACK, Action.MENU, Action.UNDO, Action.HINT, Action.EXTRA)


def headline(outcome: Outcome, plates: Sequence[Nameplate]) -> str:
    # A computer that minds somebody's seat wears their colour, and its level is of no interest.
    names = [plates[seat].title if plates[seat].colour is None else plates[seat].name for seat in outcome.winners]
    if not names:
        return _("A draw")
    if len(names) == 1:
        return _("{player} wins!").format(player=names[0])
    return _("{players} share the win!").format(players=listed(names))


def placing_name(placing: int) -> str:
    return (_("1st"), _("2nd"), _("3rd"), _("4th"))[placing - 1]


def result_sound(outcome: Outcome, plates: Sequence[Nameplate]) -> str:
    if not outcome.winners:
        return "draw"
    people_lost = any(plate.is_person for plate in plates) and not any(
        plates[seat].is_person for seat in outcome.winners
    )
    return "defeat" if people_lost else "victory"


def _line_up(tabletop: Tabletop, mode: Contest, winners: Sequence[int]) -> list[Actor]:
    """From the first to the last, each with the evening's wins and, among several people, the change in rating."""
    changes = {change.person: change.points for change in mode.rating_changes() if not rating_lines(mode)}
    placings = mode.result.placings if mode.result else []
    actors = []
    for seat, (plate, player) in enumerate(zip(tabletop.plates, mode.referee.entrants, strict=True)):
        change = changes.get(player) if isinstance(player, Person) else None
        actors.append(
            Actor(
                plate.face,
                "happy" if seat in winners else "sad" if winners else "",
                starring=seat in winners or not winners,
                rosette=seat in winners and not tabletop.placings,
                placing=placings[seat] if tabletop.placings else 0,
                name=player.title if isinstance(player, Person) else plate.name,
                note=signed(change) if change else "",
                wins=plate.wins,
                hue=tabletop.view.hues[seat],
            )
        )
    return [actors[seat] for seat in sorted(range(len(actors)), key=placings.__getitem__)]


class ResultCard(HeadlineCard):
    def __init__(
        self,
        app: App,
        table: "Table",
        mode: Contest,
        outcome: Outcome,
        commands: Callable[[], list[Command]],
        aside: Callable[[], str],
    ) -> None:
        tabletop = self._tabletop = table.tabletop
        super().__init__(app, tabletop, _line_up(tabletop, mode, outcome.winners), confetti=bool(outcome.winners))
        self._mode = mode
        self._outcome = outcome
        self._why = table.why_it_ended
        self._commands = commands
        self._aside = aside
        self._last_presses: dict[Device, float] = {}

    def room(self) -> FRect:
        """The line-up says what the seats' panels do, so it has their room too if it needs it."""
        area = super().room()
        places = self._tabletop.places
        board = layout.inset(places.board, layout.TIGHT)
        wider = area.unionall(
            [seat.panel for seat in places.seats.values() if not area.union(seat.panel).colliderect(board)]
        )
        needs_it = len(places.seats) > 2 or self.suits_the_cast_better(wider, than=area)
        self._tabletop.shows_panels = not needs_it or wider == area
        return wider if needs_it else area

    def leave(self) -> None:
        self._tabletop.shows_panels = True

    def headline(self) -> str:
        return headline(self._outcome, self._tabletop.plates)

    def words(self) -> str:
        return "\n".join([self._why(), *rating_lines(self._mode)])

    def gist(self) -> str:
        return self._why()

    def aside(self) -> str:
        return self._aside()

    def commands(self) -> list[Command]:
        return self._commands()

    def handle(self, intent: Intent) -> None:
        if not self._is_still_pressing(intent):
            super().handle(intent)

    def _is_still_pressing(self, intent: Intent) -> bool:
        """A press left over from the last move must not skip into a rematch, nor a mashed pad rush everyone on."""
        pad = intent.device
        if pad.is_pad and len(self._mode.referee.people) > 1 and intent.action in _ANSWERS:
            since, self._last_presses[pad] = self._last_presses.get(pad, 0), self.clock
            return self.clock - since < self.app.delay(_DEAF_SECONDS)
        return intent.action is Action.CONFIRM and self.clock < self.app.delay(_DEAF_SECONDS)
