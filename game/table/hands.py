"""Whom each device speaks for in one game."""

from game.core.people import Person, Player
from game.shell.app import App
from game.shell.intents import Action, Device, Intent
from game.table.modes.mode import Mode


class Hands:
    def __init__(self, app: App, mode: Mode, shared: bool) -> None:
        """With `shared`, any pad will do, whoever holds it."""
        self._shared = shared
        self._app = app
        self._mode = mode
        self._movers_device: Device | None = None
        self.quiet_seconds = 0.0
        """For how long the person on turn has touched nothing."""

    @property
    def company(self) -> list[Person]:
        """Whom an interruption holds up."""
        return [] if self._shared else list(dict.fromkeys([*self._mode.referee.people, *self._app.party.at_hand]))

    def people_of(self, device: Device) -> list[Person]:
        """From the seat on turn round, with anyone who has resigned."""
        entrants = self._mode.referee.entrants
        seat = self._mode.match.seat
        people = (player for player in entrants[seat:] + entrants[:seat] if isinstance(player, Person))
        return [person for person in people if self._may_use(person, device)]

    def _may_use(self, player: Player | None, device: Device) -> bool:
        return isinstance(player, Person) and (self._shared or self._app.party.may_use(player, device))

    def pad_of(self, player: Player | None) -> Device | None:
        return None if self._shared else self._app.party.pad_of(player)

    def person_of(self, device: Device) -> Person | None:
        """Somebody who has a seat: the one on turn if it can be."""
        return next((person for person in self.people_of(device) if person in self._mode.referee.people), None)

    def is_on_turn(self, device: Device) -> bool:
        return self._may_use(self._mode.on_turn, device)

    def has_a_say(self, device: Device) -> bool:
        """A pad with no seat has none, unless only computers are playing."""
        return bool(self.people_of(device)) or not self._mode.referee.people

    @property
    def without_pad(self) -> Person | None:
        """Somebody whose pad has been disconnected."""
        pads = {person: self.pad_of(person) for person in self._mode.referee.people}
        return next((person for person, pad in pads.items() if pad and not pad.connected), None)

    def turn_began(self) -> None:
        self._movers_device = self.pad_of(self._mode.on_turn)
        self.quiet_seconds = 0

    def note(self, intent: Intent) -> None:
        """A mouse that only passes over the board does not take the turn from a pad."""
        if self.is_on_turn(intent.device) and intent.action not in (Action.POINT, Action.RELEASE):
            self._movers_device = intent.device
            self.quiet_seconds = 0

    def only_looks(self, intent: Intent) -> bool:
        return intent.action is Action.POINT and self.prompted.is_pad

    @property
    def prompted(self) -> Device:
        """Whose buttons to show: those of the person on turn, whoever else is pressing theirs."""
        last = self._app.devices.last
        if self.pad_of(self._mode.on_turn) is None:
            return last
        return self._movers_device if self._movers_device and self._movers_device.connected else last

    def rumble(self, strength: float) -> None:
        devices = self._app.devices
        for pad in {self.pad_of(person) or devices.last for person in self._mode.referee.people}:
            devices.rumble(pad, strength, 0.1)
