"""The seats in set-up: who sits where, and pads joining and leaving."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.scenes.play.seat_panel import draw_portrait
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Device
from game.shell.party import Member
from game.storage.errors import StorageError
from game.storage.records import read_seat
from game.widgets.controls import Stepper
from game.widgets.panels import draw_seat_badge
from game.words import _
from game.words.games import level_name

USUAL_LEVEL = 2


def _level_of(kind: str) -> int:
    try:
        return read_seat(kind).level
    except StorageError:
        return USUAL_LEVEL


class Seating:
    def __init__(self, app: App, game_id: str) -> None:
        self._app = app
        self._party = app.party
        self._game_id = game_id
        self._first = 0
        remembered = app.settings.seats.get(game_id, ["human"])
        # Once an evening is under way, its players keep their seats from game to game.
        for number, member in enumerate([] if self._party.games_played else self._party.members):
            member.level = _level_of(remembered[number]) if number < len(remembered) else USUAL_LEVEL
        for member in self._party.members:
            member.level = 0 if member.pad else member.level
        self.drop_lost_pads()

    def rotate(self, seats: int) -> None:
        """Among people, the first move goes round from game to game."""
        people = sum(member.is_person for member in self._party.members[:seats])
        self._first = self._party.games_played if people > 1 else 0

    def members(self, seats: int) -> list[Member]:
        return [self._party.members[(self._first + seat) % seats] for seat in range(seats)]

    def leave(self, member: Member) -> None:
        self._app.notices.append(_("{player} has left, and the computer takes the seat.").format(player=member.title))
        member.set_level(USUAL_LEVEL)

    def join(self, pad: Device, seats: int) -> Member | None:
        """Gives a pad a seat: a person's that has no pad if there is one, and otherwise a computer's."""
        free = [member for member in self._party.members[:seats] if member.pad is None]
        member = min(free, key=lambda member: not member.is_person, default=None)
        if member:
            member.set_level(0)
            member.pad = pad
            self._app.audio.play("join")
            self._app.devices.rumble(pad, 0.5, 0.15)
        return member

    def drop_lost_pads(self) -> None:
        for member in self._party.members:
            if member.has_lost_pad:
                member.pad = None
                if any(other.pad for other in self._party.members):
                    self.leave(member)

    def remember(self) -> None:
        self._app.settings.seats[self._game_id] = [member.seat().kind for member in self._party.members]


@dataclass(eq=False)
class SeatCard(Stepper[int]):
    """Left and right change who plays. Confirming, or a click on the portrait or name, edits them."""

    member: Member | None = None
    seat: int = 0
    edit: Callable[[], object] = lambda: None

    @property
    def value_rect(self) -> FRect:
        return FRect(self.rect.left + 124, self.rect.bottom - 74, self.rect.width - 136, 72)

    def activate(self, at: Vector2 | None) -> None:
        if at is not None and self.value_rect.collidepoint(at):
            super().activate(at)
        else:
            self.edit()

    def draw_label(self, canvas: Canvas) -> None:
        if self.member is None:
            return
        draw_portrait(canvas, self.member.plate, (self.rect.left + 64, self.rect.centery), 100)
        draw_seat_badge(canvas, self.seat, (self.rect.left + 100, self.rect.bottom - 30), 38)
        title = f"{self.label} ★{self.member.wins}" if self.member.wins else self.label
        canvas.text(title, (self.rect.left + 132, self.rect.top + 34), 30, align="left", width=self.rect.width - 210)
        icon = "pad" if self.member.pad else "person" if self.member.is_person else "computer"
        canvas.sprite(f"icons/{icon}", (self.rect.right - 44, self.rect.top + 34), 40, tint=theme.FADED_INK)


def seat_kinds() -> list[tuple[int, str]]:
    return [(0, _("Person")), *((level, level_name(level)) for level in range(1, 6))]
