"""Who is playing this evening: names, portraits, pads and the running score, kept from game to game."""

from dataclasses import dataclass

from game.people import PORTRAITS, Nameplate
from game.shell.intents import Device
from game.storage.records import Seat
from game.storage.settings import Settings
from game.words import _

MOST_SEATS = 4


@dataclass(eq=False)
class Member:
    number: int
    level: int = 0
    """0 for a person, else the computer's level."""
    name: str = ""
    portrait: str = ""
    pad: Device | None = None
    """The pad that has taken this seat. Without one, anything may play it."""
    wins: int = 0
    _stand_ins_wins: int = 0

    def set_level(self, level: int) -> None:
        """A person and the computer keep separate scores in one seat, so stepping out for a while loses nothing."""
        if self.is_person != (level == 0):
            self.wins, self._stand_ins_wins = self._stand_ins_wins, self.wins
        self.level = level
        if level:
            self.pad = None

    def forget_wins(self) -> None:
        self.wins = self._stand_ins_wins = 0

    @property
    def is_person(self) -> bool:
        return self.level == 0

    @property
    def title(self) -> str:
        if self.name:
            return self.name
        return (_("Player {number}") if self.is_person else _("Computer {number}")).format(number=self.number)

    @property
    def face(self) -> str:
        return self.portrait if self.portrait in PORTRAITS else PORTRAITS[self.number - 1]

    @property
    def has_lost_pad(self) -> bool:
        return self.pad is not None and not self.pad.connected

    def may_use(self, device: Device) -> bool:
        """The mouse and the keyboard are everybody's."""
        return self.is_person and (not device.is_pad or self.pad in (None, device))

    @property
    def plate(self) -> Nameplate:
        return Nameplate(self.title, self.title, self.face, self.level, wins=self.wins)

    def seat(self) -> Seat:
        return Seat(self.level, self.name, self.face)


def members_from(seats: tuple[Seat, ...]) -> list[Member]:
    return [Member(number, seat.level, seat.name, seat.portrait) for number, seat in enumerate(seats, 1)]


class Party:
    def __init__(self, settings: Settings) -> None:
        self.members = [Member(number) for number in range(1, MOST_SEATS + 1)]
        for member, name, portrait in zip(self.members, settings.names, settings.portraits, strict=False):
            member.name, member.portrait = name, portrait
        self.games_played = 0

    def holder_of(self, pad: Device) -> Member | None:
        return next((member for member in self.members if member.pad is pad), None)

    def give_pad(self, pad: Device | None, member: Member) -> None:
        if pad and (former := self.holder_of(pad)):
            former.pad = None
        member.pad = pad

    def reset_score(self) -> None:
        self.games_played = 0
        for member in self.members:
            member.forget_wins()

    def remember(self, settings: Settings) -> None:
        settings.names = [member.name for member in self.members]
        settings.portraits = [member.portrait for member in self.members]
