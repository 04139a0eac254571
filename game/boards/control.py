"""Turns intents from any device into picks, and picks into a move."""

from collections.abc import Sequence

from pygame import Vector2

from game.boards.marks import Choosing
from game.boards.picker import CHIP, HELD, SQUARE, Pick, Picker, on
from game.boards.view import AnyView
from game.core.marks import Sign, squares_of
from game.engines.events import Did
from game.engines.reasons import Refusal
from game.shell.intents import Action, Intent, Style
from game.words import _

Answer = int | Refusal | None
"""A whole move, the reason against an attempt, or nothing yet."""
_DRAG_STARTS = 14
_AIM_TOLERANCE = 50
_FLICK_TOLERANCE = 30
_SHORTEST_FLICK = 0.3
"""In squares. Anything shorter is an unsteady click, or a piece put back."""


def nearest_that_way(origin: Vector2, way: tuple[int, int], places: dict[Pick, Vector2]) -> Pick | None:
    def cost(pick: Pick) -> float:
        offset = places[pick] - origin
        return offset.dot(way) + 2.5 * abs(offset.cross(way))

    return min((pick for pick, place in places.items() if (place - origin).dot(way) > 1), key=cost, default=None)


def _degrees_between(first: Vector2, second: Vector2) -> int:
    return round(abs((first.angle_to(second) + 180) % 360 - 180))


class BoardControl:
    def __init__(self, view: AnyView) -> None:
        self.view = view
        self._cursors: dict[int, Pick] = {}
        self._with_buttons: set[int] = set()
        """The seats whose cursor shows, because they last used keys or a pad."""
        self.offer([])

    def offer(self, legal: list[int]) -> None:
        """Starts on the view's position, where the player may choose among these moves."""
        self._legal = legal
        self.picker = Picker(self.view.picking.paths(self.view.state, legal), self.view.picking.costly)
        self._pressed: tuple[Pick, Vector2, bool] | None = None
        self._carried: Vector2 | None = None
        self._last_aim = (0, 0)
        self._way_back: dict[int, dict[tuple[Pick, tuple[int, int]], Pick]] = {}
        self._pointed: Pick | None = None
        if legal:
            self._cursors[self._mover] = self._useful_start()
            self._pointed = self._cursors[self._mover] if self._mover in self._with_buttons else None
        self._publish()

    def show_cursor(self, seat: int) -> None:
        self._with_buttons.add(seat)
        self._publish()

    def hide_cursor(self, seat: int) -> None:
        """For a seat that its person has left."""
        self._with_buttons.discard(seat)
        self._publish()

    @property
    def _mover(self) -> int:
        return int(self.view.state.seat)

    @property
    def cursor(self) -> Pick | None:
        return self._cursors.get(self._mover)

    def _place(self, pick: Pick) -> Vector2:
        return Vector2(self.view.rect_of(pick).center)

    def _useful_start(self) -> Pick:
        """A marked square, or else the piece nearest to where this seat last played, or to the middle of the board."""
        options = self._own(self.picker.options)
        marked = [pick for pick in map(on, squares_of(self.view.marks, Sign.LOOK)) if pick in options]
        last = self._cursors.get(self._mover)
        near = self._place(last) if last else Vector2(self.view.frame.field.center)
        return min(marked or options, key=lambda pick: self._place(pick).distance_to(near))

    def _own(self, options: list[Pick]) -> list[Pick]:
        layout = self.view.layout
        theirs = {on(square) for square, stack in layout.items() if stack[-1].seat != self._mover}
        return [pick for pick in options if pick not in theirs] or options

    def _choices(self) -> list[Pick]:
        return self.picker.options + self.view.picking.barred(self.view.state, self.picker.picked, self.picker.options)

    def _publish(self) -> None:
        barred = self._choices()[len(self.picker.options) :]
        cursors = {seat: pick for seat, pick in self._cursors.items() if seat in self._with_buttons}
        flick = self._flick(self._pressed[1], self._carried) if self._pressed and self._carried else None
        preview = self.picker.preview(self._pointed) if flick is None else flick
        self.view.choosing = Choosing(self.picker, barred, self._pointed, preview, cursors, self._carried)

    def _point_at(self, pick: Pick | None) -> None:
        self._pointed = pick
        if pick:
            self._cursors[self._mover] = pick

    def pointed_refusal(self) -> Refusal | None:
        """Why the barred choice under the cursor is barred."""
        if self._pointed in self.view.choosing.barred and self._pointed:
            return self.view.picking.refusal(self.view.state, self.picker.picked, self._pointed)
        return None

    def prompts(self) -> list[tuple[Action, str]]:
        """The buttons that do something now."""
        back = [(Action.BACK, _("Back"))] if self.picker.picked else []
        return [(Action.CONFIRM, _("Choose")), *back, (Action.PREVIOUS, ""), (Action.NEXT, self._shoulder_label())]

    def mouse_tip(self) -> str:
        """What the mouse can do now that nobody would guess."""
        return ""

    def _shoulder_label(self) -> str:
        return _("Next choice")

    def look(self, intent: Intent, seat: int) -> None:
        """A waiting seat moves its own cursor about. It points at pieces only while no person is choosing a move."""
        pointed = self._pointed
        if intent.action is Action.POINT or (intent.action is Action.PRESS and intent.device.style is Style.TOUCH):
            pointed = self.view.pick_at(intent.at)
        elif intent.action is Action.MOVE:
            squares = [on(square) for square in range(self.view.rules.grid.size)]
            cursor = self._cursors.get(seat, squares[len(squares) // 2])
            pointed = self._cursors[seat] = self._stepped(seat, cursor, intent.way, squares)
            self._with_buttons.add(seat)
        if not self._legal:
            self._pointed = pointed
        self._publish()

    def handle(self, intent: Intent) -> Answer:
        """An intent from the seat on turn."""
        if not self.picker.options:
            return None
        if intent.device.is_pointer:
            self._with_buttons.discard(self._mover)
            answer = self._pointer(intent)
        else:
            answer = self._buttons(intent)
        self._publish()
        return answer

    def back(self) -> bool:
        """Takes back the last pick, if there is one."""
        if not self.picker.picked:
            return False
        self._point_at(self.picker.back())
        self._pressed = self._carried = None
        self.view.feedback.sound("back")
        self._publish()
        return True

    def _choose(self, pick: Pick | None) -> Answer:
        picker = self.picker
        if pick is None:
            picker.picked = ()
            return None
        if pick in picker.options:
            move = picker.pick(pick)
            if move is not None:
                return move
        elif not picker.change_mind(pick):
            if pick in picker.picked:
                picker.picked = picker.picked[: picker.picked.index(pick)]
                return None
            return self.view.picking.refusal(self.view.state, picker.picked, pick)
        self._last_aim = (0, 0)
        self._publish()
        self.view.feedback.sound(self.view.sound_of_picking())
        self._after_pick()
        return None

    def _after_pick(self) -> None:
        """With buttons the cursor goes on to a choice, unless one more press would then give something up."""
        only_chips = len(self.picker.picked) == 1 and all(pick.sort == CHIP for pick in self.picker.options)
        if self._mover in self._with_buttons and not only_chips:
            self._point_at(self._likely_choice())

    def _likely_choice(self) -> Pick:
        """A plain slide rather than a special, an enemy rather than an empty square, and the nearest to the middle."""
        options = self.picker.options
        view = self.view
        moves = {pick: self.picker.completes(pick) for pick in options}
        slides = [pick for pick, move in moves.items() if move is not None and view.events_of(move)[0].did is Did.SLID]
        enemies = [pick for pick in options if pick not in self._own(options)]
        empty = [pick for pick in options if pick.sort != CHIP and pick.number not in view.layout]
        middle = Vector2(view.frame.field.center)
        return min(slides or enemies or empty or options[:1], key=lambda pick: self._place(pick).distance_to(middle))

    # The mouse and the touch screen

    def _pointer(self, intent: Intent) -> Answer:
        if intent.action is Action.POINT:
            self._hover(intent)
        elif intent.action is Action.PRESS:
            return self._press(intent)
        elif intent.action is Action.RELEASE:
            return self._release(intent)
        return None

    def _hover(self, intent: Intent) -> None:
        if self._pressed and self._pressed[1].distance_to(intent.at) > _DRAG_STARTS:
            self._carried = intent.at
        # A finger also sends a motion as it lands, which must not count as the tap that previews.
        if intent.device.style is Style.MOUSE or self._carried:
            self._point_at(self.view.pick_at(intent.at))

    def _press(self, intent: Intent) -> Answer:
        pick = self.view.pick_at(intent.at)
        was_pointed = self._pointed
        self._point_at(pick)
        if (
            intent.device.style is Style.TOUCH
            and pick
            and pick != was_pointed
            and self.picker.completes(pick) is not None
        ):
            return None
        # A piece already in hand is put down on release, since this press may be the start of a drag.
        again = self.picker.picked == (pick,)
        answer = None if again else self._choose(pick)
        if pick and self.picker.picked == (pick,):
            self._pressed = (pick, intent.at, again)
        return answer

    def _release(self, intent: Intent) -> Answer:
        pressed = self._pressed
        carried = self._carried
        self._pressed = self._carried = None
        if pressed is None:
            return None
        pick = self.view.pick_at(intent.at)
        if (flick := self._flick(pressed[1], intent.at)) is not None:
            self.picker.picked = ()
            return flick
        if pick == pressed[0]:
            return self._choose(pick) if pressed[2] and not carried else None
        if pick is None or pick in self.picker.options:
            return self._choose(pick)
        return self.view.picking.refusal(self.view.state, self.picker.picked, pick)

    def _flick(self, start: Vector2, end: Vector2) -> int | None:
        """The slide that a drag points along. One that ends on a choice, or off the board, means that instead."""
        frame = self.view.frame
        picked = self.picker.picked
        if (
            len(picked) != 1
            or picked[0].sort != SQUARE
            or start.distance_to(end) < _SHORTEST_FLICK * frame.cell
            or not frame.rect.collidepoint(end)
            or self.view.pick_at(end) in self.picker.options
        ):
            return None
        slides = self.view.picking.slides(self.view.state, picked[0].number, self._legal)
        misses = {move: _degrees_between(self._heading(on(square)), end - start) for square, move in slides.items()}
        return min((move for move in misses if misses[move] <= _FLICK_TOLERANCE), key=misses.__getitem__, default=None)

    # Keys and pads

    def _buttons(self, intent: Intent) -> Answer:
        if intent.action not in (Action.MOVE, Action.AIM, Action.PREVIOUS, Action.NEXT, Action.CONFIRM):
            return None
        self._with_buttons.add(self._mover)
        picked = self.picker.picked
        picking = self.view.picking
        stops = self._choices() if picked else picking.stops(self.view.state, self.picker.options)
        if self.cursor not in stops:
            self._point_at(self._likely_choice() if picked else self._useful_start())
            if intent.action is Action.CONFIRM or all(pick.sort == CHIP for pick in stops):
                return None
        cursor = self._cursors[self._mover]
        self._point_at(cursor)
        if intent.action is Action.CONFIRM:
            return self._choose(cursor)
        aiming = picking.aims(picked) and all(pick.sort != CHIP for pick in stops)
        if intent.action is Action.AIM and aiming:
            self._aim(intent.way, cursor)
        elif intent.action is Action.MOVE and not aiming:
            self._point_at(self._stepped(self._mover, cursor, intent.way, stops))
        elif intent.action in (Action.PREVIOUS, Action.NEXT):
            self._shoulder(1 if intent.action is Action.NEXT else -1, cursor)
        if self.cursor != cursor:
            self.view.feedback.sound("focus")
        return None

    def _stepped(self, seat: int, cursor: Pick, way: tuple[int, int], stops: Sequence[Pick]) -> Pick:
        """The opposite push always goes back, though another stop may lie nearer that way."""
        came_from = self._way_back.get(seat, {}).get((cursor, way))
        places = {stop: self._place(stop) for stop in stops}
        stop = came_from if came_from in places else nearest_that_way(self._place(cursor), way, places)
        if stop is None:
            return cursor
        self._way_back[seat] = {(stop, (-way[0], -way[1])): cursor}
        return stop

    def _shoulder(self, step: int, cursor: Pick) -> None:
        """Steps through the choices in reading order, so that each can be reached wherever it lies."""
        ring = sorted(
            self._choices(), key=lambda pick: (pick.sort in (CHIP, HELD), self._place(pick).y, self._place(pick).x)
        )
        self._point_at(ring[(ring.index(cursor) + step) % len(ring)] if cursor in ring else ring[0])

    def _heading(self, pick: Pick) -> Vector2:
        return self._place(pick) - self._place(self.picker.picked[-1])

    def _aim(self, way: tuple[int, int], cursor: Pick) -> None:
        """Takes what lies that way. The same push again takes what lies nearly that way, so four keys reach all."""

        def miss(pick: Pick) -> int:
            return _degrees_between(self._heading(pick), Vector2(way))

        near = sorted((pick for pick in self._choices() if miss(pick) <= _AIM_TOLERANCE), key=miss)
        if near:
            again = way == self._last_aim and cursor in near
            self._point_at(near[(near.index(cursor) + 1) % len(near)] if again else near[0])
        self._last_aim = way
