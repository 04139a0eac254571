"""What a waiting pad can do: point at a square, cheer or groan, and predict who wins a match that it sits out."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pygame import FRect, Vector2

from game.boards.control import nearest_that_way
from game.boards.picker import on
from game.core.people import COLOURS, Person, nameplates
from game.shell import theme
from game.shell.app import App
from game.shell.audio import voice_of
from game.shell.bindings import bindings_of
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device, Intent
from game.table.seat_panel import draw_portrait
from game.ui.menus import Command
from game.words import _
from game.words.names import listed

if TYPE_CHECKING:
    from game.table.game_host import GameHost

CHEER, GROAN, PREDICT = Action.NEXT, Action.PREVIOUS, Action.EXTRA
PREDICTING_ROUNDS = 3
"""A prediction can be made or changed until each seat has moved so often."""
BREATH_SECONDS = 3.0
"""From one person's cheer to their next."""
POINTING_SECONDS = 2.5
_MOOD_SECONDS = 1.2
_POINTER_SIZE = 0.26
"""In squares. It stands in a corner, and leaves the piece in view."""
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


@dataclass
class Onlooker:
    backs: Person | int | None = None
    """A person, who may swap seats, or else a computer's seat."""
    square: int | None = None
    since_pointing: float = POINTING_SECONDS
    voiced: str = ""
    since_voicing: float = BREATH_SECONDS

    @property
    def mood(self) -> str:
        return self.voiced if self.since_voicing < _MOOD_SECONDS else ""

    def voice(self, app: App, person: Person, cheers: bool) -> None:
        if self.since_voicing >= BREATH_SECONDS:
            self.since_voicing = 0
            self.voiced = "happy" if cheers else "sad"
            app.audio.play(voice_of(person.face, "cheer" if cheers else "groan"), 0.8)

    def update(self, seconds: float) -> None:
        self.since_pointing += seconds
        self.since_voicing += seconds


class Onlookers:
    def __init__(self, host: "GameHost[Any]") -> None:
        self._host = host
        self.app = host.app
        self._each: dict[Person, Onlooker] = {}
        self.clock = 0.0
        self.places: dict[Person, FRect] = {}
        """Where the faces of those who sit out were last drawn, for the mouse and the finger."""

    def of(self, person: Person) -> Onlooker:
        return self._each.setdefault(person, Onlooker())

    @property
    def sitting_out(self) -> list[Person]:
        return [person for person in self.app.party.at_hand if person not in self._host.mode.referee.entrants]

    @property
    def are_welcome(self) -> bool:
        return self.app.settings.cheering and self._host.match.outcome is None

    @property
    def may_predict(self) -> bool:
        match = self._host.match
        return self.are_welcome and match.turns < PREDICTING_ROUNDS * match.game.seats

    def backed_seat(self, person: Person) -> int | None:
        backs = self.of(person).backs
        entrants: list[object] = self._host.mode.referee.entrants
        return entrants.index(backs) if isinstance(backs, Person) else backs

    def backed_hue(self, person: Person) -> int | None:
        seat = self.backed_seat(person)
        return None if seat is None or not self.are_welcome else self._host.view.hues[seat]

    def who_called_it(self) -> str:
        result = self._host.mode.result
        right = [person.title for person in self._each if result and self.backed_seat(person) in result.winning_seats]
        return _("{players} called it!").format(players=listed(right)) if right else ""

    def pause_commands(self) -> list[Command]:
        if len(self._host.table.hands.company) < 2 or not (self.app.party.pad_holders or self.sitting_out):
            return []
        return [Command(_("No cheering") if self.app.settings.cheering else _("Allow cheering"), "heart", self._switch)]

    def _switch(self) -> None:
        self.app.settings.cheering = not self.app.settings.cheering
        self.app.store.save_settings()

    # Input

    def _waits_with(self, pad: Device) -> Person | None:
        """Its holder, unless the pad can be used for the move that is due."""
        hands = self._host.table.hands
        holder = self.app.party.holder_of(pad)
        is_among_others = holder in hands.company and len(hands.company) > 1
        return holder if is_among_others and not hands.is_on_turn(pad) else None

    def intercept(self, intent: Intent) -> bool:
        if not self.are_welcome:
            return False
        if intent.action is Action.PRESS:
            return self._press(intent.at)
        person = self._waits_with(intent.device)
        if person is None:
            return False
        sits_out = person in self.sitting_out
        if intent.action is Action.CONTROL:
            # These buttons must not also ask for a computer's seat.
            bindings = bindings_of(intent.device, self.app.settings)
            return any(intent.text in bindings[action] for action in (CHEER, GROAN, PREDICT))
        if intent.action in (CHEER, GROAN):
            self.of(person).voice(self.app, person, cheers=intent.action is CHEER)
        elif intent.action is PREDICT and sits_out:
            self._predict(person)
        elif intent.action is Action.MOVE and sits_out:
            self._point(person, intent.way)  # A seat has a cursor of its own.
        else:
            return False
        return True

    def _press(self, at: Vector2) -> bool:
        person = next((person for person, place in self.places.items() if place.collidepoint(at)), None)
        if person and self.may_predict:
            self._predict(person)
        elif person:
            self.of(person).voice(self.app, person, cheers=True)
        return person is not None

    def _predict(self, person: Person) -> None:
        if self.may_predict:
            entrants = self._host.mode.referee.entrants
            before = self.backed_seat(person)
            seat = 0 if before is None else (before + 1) % len(entrants)
            self.of(person).backs = entrants[seat] if isinstance(entrants[seat], Person) else seat

    def _point(self, person: Person, way: tuple[int, int]) -> None:
        view = self._host.view
        onlooker = self.of(person)
        squares = {on(square): view.frame.centre(square) for square in range(view.rules.grid.size)}
        if onlooker.square is None:
            onlooker.square = len(squares) // 2
        if found := nearest_that_way(squares[on(onlooker.square)], way, squares):
            onlooker.square = found.number
        onlooker.since_pointing = 0

    # Time and drawing

    def update(self, seconds: float) -> None:
        self.clock += seconds
        for onlooker in self._each.values():
            onlooker.update(seconds)
        seating = self._host.mode.referee.seating
        moods = {seat: self._each[player].mood for seat, player in enumerate(seating) if player in self._each}
        self._host.table.tabletop.moods = moods

    def draw_pointers(self, canvas: Canvas) -> None:
        frame = self._host.view.frame
        for person, onlooker in self._each.items() if self.are_welcome else ():
            if onlooker.square is not None and onlooker.since_pointing < POINTING_SECONDS:
                hue = COLOURS.index(person.colour)
                square = frame.square_rect(onlooker.square)
                size = _POINTER_SIZE * frame.cell
                canvas.box(square.inflate(-4, -4), border=theme.SEAT_GLOWS[hue], radius=10, thickness=4)
                corner = square.center + Vector2(_CORNERS[hue]) * (frame.cell - size) / 2
                draw_portrait(canvas, nameplates([person])[0], corner, size)
