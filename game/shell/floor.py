"""Whose turn it is to hold everybody up. Among several pads, each may do so only now and then."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from game.core.people import Person
from game.shell.devices import FROM_NO_HAND
from game.shell.intents import Device, Intent
from game.shell.scene import Scene
from game.words import _

if TYPE_CHECKING:
    from game.shell.app import App

INTERRUPTIONS = 3
SECONDS_TO_REGAIN_ONE = 60
SILENT_SECONDS = 10
"""A pad that leaves its menu alone for so long no longer has it to itself."""


class Floor:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._used: defaultdict[Device, float] = defaultdict(float)
        """Each pad's recent interruptions, which wear off during play."""
        self._told: set[Device] = set()
        self._holder: Device | None = None
        self._interrupted: Scene | None = None
        self._silent = 0.0

    def take(self, company: Sequence[Person], interrupt: Callable[[], object]) -> None:
        """For whoever has just pressed. It is refused if they hold up others' pads too often."""
        party = self._app.party
        pad = self._app.devices.last
        holds_others_up = pad.is_pad and any(not party.may_use(person, pad) for person in company)
        if holds_others_up and self._used[pad] > INTERRUPTIONS - 1:
            self._refuse(pad)
            return
        if holds_others_up:
            self._used[pad] += 1
            self._told.discard(pad)
            self._holder = pad
            self._interrupted = self._app.scene
            self._silent = 0
        interrupt()

    def _refuse(self, pad: Device) -> None:
        """It is said once, or the saying would be the next interruption."""
        if pad not in self._told and (holder := self._app.party.holder_of(pad)):
            self._told.add(pad)
            text = _("{player} has stopped the game a lot, and must wait up to a minute to do it again.")
            self._app.notices.append(text.format(player=holder.title))

    def forgive(self, person: Person) -> None:
        """What the others agreed to was no nuisance."""
        if pad := self._app.party.pad_of(person):
            self._used[pad] = max(0, self._used[pad] - 1)

    def _is_held(self) -> bool:
        if self._interrupted not in self._app.scenes[:-1]:
            self._holder = self._interrupted = None
        return self._holder is not None

    def hears(self, intent: Intent) -> bool:
        """What a pad has opened is its own to steer, and any pad's that has interrupted less."""
        pad = intent.device
        if not (self._is_held() and self._holder and pad.is_pad) or intent.action in FROM_NO_HAND:
            return True
        if pad is self._holder:
            self._silent = 0
            return True
        has_lapsed = self._silent >= SILENT_SECONDS or not self._holder.connected
        return self._app.scene.hears_everybody or has_lapsed or self._used[pad] < self._used[self._holder]

    def update(self, seconds: float) -> None:
        if self._is_held():
            self._silent += seconds
        else:
            for pad, used in self._used.items():
                self._used[pad] = max(0, used - seconds / SECONDS_TO_REGAIN_ONE)
