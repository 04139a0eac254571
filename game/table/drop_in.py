"""Stepping out of a game, coming back to it, and taking over a computer's seat."""

from collections.abc import Callable
from functools import partial

from game.boards.hues import hues_of
from game.core.people import COLOURS, MOST_SEATS, Computer, Person, nameplates
from game.shell.app import App
from game.shell.bindings import is_joining
from game.shell.intents import Action, Device, Intent
from game.table.hands import Hands
from game.table.modes.free_play import FreePlay
from game.table.vote import by_vote
from game.ui.menus import Command, Dialog
from game.words import _

ABSENT_SECONDS = 20


class DropIn:
    def __init__(self, app: App, mode: FreePlay, hands: Hands, catch_up: Callable[[], None]) -> None:
        self._app = app
        self._mode = mode
        self._hands = hands
        self._catch_up = catch_up

    def _computers(self) -> dict[int, Computer]:
        """Those whose seats can be taken."""
        referee = self._mode.referee
        seats = {seat: each for seat, each in enumerate(referee.seating) if isinstance(each, Computer)}
        return {seat: each for seat, each in seats.items() if not each.resigned}

    def _minded(self, device: Device) -> dict[int, Person]:
        """The seats that a computer minds for somebody who may use this device."""
        people = {seat: each.stands_in_for for seat, each in self._computers().items() if each.stands_in_for}
        return {seat: person for seat, person in people.items() if self._app.party.may_use(person, device)}

    def _newcomer(self, device: Device) -> Person | None:
        """Who would take over a computer's seat with this device."""
        party = self._app.party
        entrants = self._mode.referee.entrants
        person = party.person_for(device, party.waiting(entrants))
        if person is None and len(party.present) < MOST_SEATS:
            person = self._app.store.household.first_besides([*entrants, *party.present, *party.pad_holders])
        return person if person and self._mode.admits(person) else None

    def _takeovers(self, device: Device) -> list[Command]:
        person = self._newcomer(device)
        return [
            Command(computer.short_title, "computer", partial(self._take, seat, person, device))
            for seat, computer in self._computers().items()
            if person and not computer.stands_in_for
        ]

    def step_out(self, person: Person) -> None:
        """With a pad of their own they are away until they press it, since nobody else can say that they are back."""
        party = self._app.party
        if party.gathered and party.pad_of(person):
            party.step_out(person)
        self._mode.step_out(person)
        self._catch_up()

    def _step_out_by_pad(self) -> None:
        """Whoever pressed, which need not be the one who paused."""
        if (holder := self._app.party.holder_of(self._app.devices.last)) in self._mode.referee.people:
            self.step_out(holder)

    def mind_empty_seats(self) -> None:
        """As a game begins, or is taken up. In a party, whoever is back has their seat again."""
        party = self._app.party
        for person in self._mode.referee.people:
            if person in party.away:
                self._mode.step_out(person)
        for seat, computer in self._computers().items():
            if computer.stands_in_for in party.at_hand and computer.stands_in_for:
                self._mode.take_seat(seat, computer.stands_in_for)
        self._catch_up()

    def _take(self, seat: int, person: Person, device: Device) -> None:
        party = self._app.party
        referee = self._mode.referee
        if person not in (*party.present, *referee.entrants):
            # In the seat's colour, so that no piece on the board changes its own.
            person.colour = COLOURS[hues_of(referee.match.game, nameplates(referee.seating))[seat]]
            party.line_up([*(party.present or referee.people), person])
        own_pad = None if party.needs_pad(person) else party.pad_of(person)
        party.join(person, device if device.is_pad and not party.holder_of(device) else own_pad)
        self._mode.take_seat(seat, person)
        self._app.audio.play("join")
        self._app.devices.rumble(device, 0.5, 0.15)
        self._catch_up()

    def _ask(self, question: str, answers: list[Command]) -> None:
        self._app.push(Dialog(self._app, question, [*answers, Command(_("Back"), "back", lambda: None)]))

    def intercept(self, intent: Intent) -> bool:
        """A button on a pad that has no seat takes its own back, or asks for a computer's."""
        pad = intent.device
        party = self._app.party
        referee = self._mode.referee
        holder = party.holder_of(pad)
        if not pad.is_pad or holder in referee.people or self._mode.match.outcome:
            return False
        minded = {seat: person for seat, person in self._minded(pad).items() if holder in (None, person)}
        if not (holder or minded) and (padless := self._hands.person_of(pad)):
            if intent.action is Action.CONFIRM:
                party.join(padless, pad)
                self._mode.greet(padless)
            return False
        # With nobody playing, the pads only watch.
        offers = self._takeovers(pad) if referee.people else []
        if not (is_joining(intent, self._app.settings) and (minded or offers)):
            return False
        self._app.devices.swallow()
        if minded:
            self._take(*next(iter(minded.items())), pad)
        else:
            self._app.floor.take(self._hands.company, partial(self._ask, _("Whose seat will you take over?"), offers))
        return True

    def _for_the_absent(self, device: Device) -> list[Command]:
        """Once the person on turn has left their own pad alone for a while, the others may vote to play on."""
        person = self._mode.on_turn
        is_quiet = self._hands.quiet_seconds >= ABSENT_SECONDS
        if not (is_quiet and isinstance(person, Person) and not self._app.party.may_use(person, device)):
            return []
        others = [each for each in self._hands.company if each is not person]
        text = _("{player} asks to let the computer mind the seat of {absent}.").replace("{absent}", person.title)
        label = _("{player} is away").format(player=person.title)
        return [by_vote(self._app, others, text, Command(label, "computer", partial(self.step_out, person)))]

    def pause_commands(self, device: Device) -> list[Command]:
        return [*self._for_the_absent(device), *self._coming_and_going(device)]

    def _coming_and_going(self, device: Device) -> list[Command]:
        """A pad of one's own steps out at once. Those who share a device say who is coming or going."""
        referee = self._mode.referee
        party = self._app.party
        people = [player for player in referee.entrants if isinstance(player, Person)]
        if self._mode.match.outcome or (len(people) < 2 and not party.gathered):
            return []
        holder = party.holder_of(device)
        if holder in referee.people and all(map(party.pad_of, people)):
            return [Command(_("Step out"), "person", self._step_out_by_pad, Action.EXTRA)]
        answers = [
            *(
                Command(
                    _("{player} is back").format(player=person.title), "", partial(self._take, seat, person, device)
                )
                for seat, person in self._minded(device).items()
            ),
            *(
                Command(_("{player} steps out").format(player=person.title), "", partial(self.step_out, person))
                for person in self._hands.people_of(device)
                if person in referee.people
            ),
        ]
        if takeovers := self._takeovers(device):
            answers.append(
                Command(_("Join in"), "", partial(self._ask, _("Whose seat will you take over?"), takeovers))
            )
        ask = partial(self._ask, _("The computer minds the seat of anyone who steps out."), answers)
        return [Command(_("Step out or in"), "person", ask, Action.EXTRA)] if answers else []
