"""Between a cup's matches: somebody arrives, goes away or comes back."""

from collections.abc import Callable
from functools import partial

from game.core.cup import Cup
from game.core.people import COLOURS, PORTRAITS, Computer, Person, nameplates
from game.shell.app import App
from game.shell.intents import Device
from game.table.vote import by_vote
from game.ui.menus import Command, Dialog
from game.words import _

_MOST_OFFERED = 4


class Company:
    def __init__(self, app: App, cup: Cup, changed: Callable[[], object] = lambda: None) -> None:
        self._app = app
        self._cup = cup
        self._changed = changed

    def _ask(self, question: str, answers: list[Command]) -> None:
        self._app.push(Dialog(self._app, question, [*answers, Command(_("Back"), "back", lambda: None)]))

    # Arriving

    @property
    def _is_under_way(self) -> bool:
        return self._app.store.saves.game(self._cup.id) is not None

    @property
    def _first_round(self) -> int | None:
        return self._cup.first_round_for_a_newcomer(self._is_under_way)

    def _computers_place(self) -> int | None:
        """The lowest in the table."""
        cup = self._cup
        places = [place for place, player in enumerate(cup.entrants) if isinstance(player, Computer)]
        return min(places, key=cup.totals().__getitem__, default=None)

    @property
    def has_room(self) -> bool:
        return self._first_round is not None or self._computers_place() is not None

    def ask_who_has_come(self, device: Device) -> None:
        """Those who are here tonight come first, then the household, and then a guest."""
        party = self._app.party
        household = self._app.store.household
        holder = party.holder_of(device)
        known = [*([holder] if holder else []), *party.present, *household.known]
        people = [person for person in dict.fromkeys(known) if person not in self._cup.entrants][:_MOST_OFFERED]
        guest = household.newcomer([*self._cup.entrants, *known])
        answers = [Command(person.title, "person", partial(self._admit, person, device)) for person in people]
        answers.append(Command(_("Somebody new"), "star", partial(self._admit, guest, device)))
        if (first_round := self._first_round) is not None:
            question = _("Who is joining? They play from game {number}, level with whoever is last.")
            self._ask(question.format(number=first_round + 1), answers)
        else:
            computer = nameplates(self._cup.entrants)[self._computers_place() or 0].name
            self._ask(
                _("Who is joining? They take the place and the points of {computer}.").format(computer=computer),
                answers,
            )

    def _admit(self, person: Person, device: Device) -> None:
        cup = self._cup
        party = self._app.party
        self._dress(person)
        if (first_round := self._first_round) is not None:
            cup.admit(person, first_round)
        elif (place := self._computers_place()) is not None:
            cup.hand_over(place, person)
        self._app.store.cups.keep(cup)
        party.gather([*cup.people, *party.waiting(cup.people)])
        is_free = device.is_pad and party.holder_of(device) not in cup.people
        party.join(person, device if is_free else party.pad_of(person))
        self._app.audio.play("join")
        self._changed()

    def _dress(self, person: Person) -> None:
        """In a colour, and unless they have chosen one a face, that nobody in the cup has."""
        colours = [other.colour for other in self._cup.people]
        faces = [plate.face for plate in nameplates(self._cup.entrants)]
        person.colour = next(colour for colour in (person.colour, *COLOURS) if colour not in colours)
        if person.face in faces and not person.portrait:
            person.portrait = next(face for face in PORTRAITS if face not in faces)

    # Going and coming back

    def ask_what_has_changed(self) -> None:
        device = self._app.devices.last
        answers = [self._toggle(person, device) for person in self._cup.people]
        if self.has_room:
            answers.append(Command(_("Somebody joins"), "star", partial(self.ask_who_has_come, device)))
        self._ask(_("The computer minds the seat of anyone who steps out."), answers)

    def _toggle(self, person: Person, device: Device) -> Command:
        party = self._app.party

        def come_back() -> None:
            party.join(person, None if party.needs_pad(person) else party.pad_of(person))
            self._changed()

        def go() -> None:
            party.step_out(person)
            self._changed()

        if person in party.away:
            return Command(_("{player} is back").format(player=person.title), "person", come_back)
        command = Command(_("{player} is away").format(player=person.title), "computer", go)
        if party.holder_of(device) is person:
            return command
        text = _("{player} asks to let the computer mind the seat of {absent}.").replace("{absent}", person.title)
        return by_vote(self._app, [other for other in party.at_hand if other is not person], text, command)
