"""What Void adds to the controls: a tile held ready, and aiming it with the pointer, the wheel or the stick."""

from pygame import Vector2

from game.boards.control import Answer, BoardControl
from game.boards.picker import HELD, POSE, Pick
from game.boards.tiles.view import TileView
from game.core.marks import advice_in
from game.engines.reasons import Refusal
from game.engines.tiles import FACINGS, KINDS
from game.shell.intents import Action, Intent, Style
from game.words import _

_DEAD_CENTRE = 0.35
"""Within this much of a square from the tile's middle, the pointer gives no direction."""


class TileControl(BoardControl):
    def __init__(self, view: TileView) -> None:
        self._view = view
        self._picking = view.tile_picking
        self._aimed_by_pointer: Pick | None = None
        self._from_tray = False
        self._has_chosen_a_kind = False
        super().__init__(view)

    def offer(self, legal: list[int]) -> None:
        super().offer(legal)
        self._has_chosen_a_kind = False
        self._from_tray = False
        if self._held not in self._kinds_at_hand():
            self._hold(next(iter(self._kinds_at_hand()), self._held))

    @property
    def _held(self) -> int:
        return self._picking.held[self._mover]

    @property
    def _aiming(self) -> bool:
        return self._picking.is_aiming(self._view.state, self.picker.picked)

    def _kinds_at_hand(self) -> list[int]:
        """The kinds that could be put down now."""
        if self._aiming:
            return sorted({pick.number >> 3 for pick in self.picker.options})
        return [kind for kind, count in enumerate(self._view.game.hand(self._view.state, self._mover)) if count]

    def _kind(self) -> int:
        return self._held if self._held in self._kinds_at_hand() else self._kinds_at_hand()[0]

    def _choices(self) -> list[Pick]:
        options = self.picker.options
        return [pick for pick in options if pick.number >> 3 == self._kind()] if self._aiming else options

    def _heading(self, pick: Pick) -> Vector2:
        return self._view.frame.heading(pick.number & 7) if pick.sort == POSE else super()._heading(pick)

    def _likely_choice(self) -> Pick:
        if not self._aiming:
            return super()._likely_choice()
        inwards = self._view.frame.field.center - self._view.frame.centre(self.picker.picked[-1].number)
        return self._closest(self._choices(), inwards if inwards.length() > 1 else Vector2(0, -1))

    def _place(self, pick: Pick) -> Vector2:
        return Vector2(self._view.frame.field.center) if pick.sort == POSE else super()._place(pick)

    def _closest(self, poses: list[Pick], heading: Vector2) -> Pick:
        return max(poses, key=lambda pose: self._heading(pose).dot(heading))

    def _hold(self, kind: int) -> None:
        self._picking.held[self._mover] = kind
        if self._aiming and self._pointed:
            self._point_at(self._closest(self._choices(), self._heading(self._pointed)))

    def _advised_pose(self) -> Pick | None:
        """The tile that a hint or a guide shows on the square that has been picked."""
        move = advice_in(self._view.marks)
        if move is None or not self._aiming:
            return None
        [(*squares, pose)] = self._picking.paths(self._view.state, [move])
        return pose if tuple(squares) == self.picker.picked and pose in self.picker.options else None

    def _after_pick(self) -> None:
        self._aimed_by_pointer = None
        advised = self._advised_pose()
        if advised and not (self._has_chosen_a_kind and advised.number >> 3 != self._held):
            self._picking.held[self._mover] = advised.number >> 3
            self._point_at(advised)
        elif self._aiming:
            self._point_at(self._likely_choice())
        else:
            super()._after_pick()

    def _choose(self, pick: Pick | None) -> Answer:
        square = self.picker.picked[-1:]
        answer = super()._choose(pick)
        if isinstance(answer, int):
            self._point_at(square[0])
        return answer

    def pointed_refusal(self) -> Refusal | None:
        if self._aiming and self._pointed and self._pointed not in self.picker.options:
            return self._picking.refusal(self._view.state, self.picker.picked, self._pointed)
        return None

    def mouse_tip(self) -> str:
        return _("The wheel turns it too, and a right click takes it back.") if self._aiming else ""

    def _shoulder_label(self) -> str:
        moving = self._picking.is_moving(self._view.state, self.picker.picked)
        return super()._shoulder_label() if moving else _("Change tile")

    def _shoulder(self, step: int, cursor: Pick) -> None:
        if self._picking.is_moving(self._view.state, self.picker.picked):
            super()._shoulder(step, cursor)
        elif kinds := self._kinds_at_hand():
            self._has_chosen_a_kind = True
            self._hold(kinds[(kinds.index(self._kind()) + step) % len(kinds)])
            self._view.feedback.sound("rotate")

    def _pointer(self, intent: Intent) -> Answer:
        pick = self._view.pick_at(intent.at)
        if intent.action is Action.WHEEL:
            self._wheel(intent.way[1])
        elif intent.action is Action.PRESS and pick and pick.sort == HELD:
            return self._take_from_tray(pick)
        elif self._from_tray:
            self._carried = intent.at
            if intent.action is Action.RELEASE:
                self._from_tray = False
                self._carried = None
                return self._choose(pick) if pick and pick.sort != HELD and not self._aiming else None
        elif self._aiming:
            return self._aim_with_pointer(intent)
        else:
            return super()._pointer(intent)
        return None

    def _take_from_tray(self, pick: Pick) -> Answer:
        kind = KINDS.index(pick.name)
        if pick.number != self._mover:
            return Refusal.NOT_YOURS
        if not self._view.game.hand(self._view.state, self._mover)[kind]:
            return Refusal.NONE_IN_HAND
        if self._picking.is_moving(self._view.state, self.picker.picked):
            self.picker.picked = ()
        if kind not in self._kinds_at_hand():
            return self._picking.refusal(self._view.state, self.picker.picked, Pick(POSE, kind * 8))
        self._hold(kind)
        self._has_chosen_a_kind = True
        self._from_tray = True
        self._view.feedback.sound("pick")
        return None

    def _wheel(self, step: int) -> None:
        if self._aiming and self._pointed:
            facing = self._pointed.number
            poses = self._choices()
            self._point_at(min(poses, key=lambda pose: ((pose.number - facing) * step - 1) % 8))
            self._view.feedback.sound("rotate")
        elif self.cursor and not self.picker.picked:
            self._shoulder(step, self.cursor)

    def _aim_with_pointer(self, intent: Intent) -> Answer:
        frame = self._view.frame
        kind = self._kind()
        before = self._pointed
        offset = intent.at - frame.centre(self.picker.picked[-1].number)
        away = offset.length() > _DEAD_CENTRE * frame.cell
        if before and before == self._advised_pose():  # A tap anywhere on its square means the tile that is shown.
            away = not frame.square_rect(self.picker.picked[-1].number).collidepoint(intent.at)
        touch = intent.device.style is Style.TOUCH
        if away and not (touch and intent.action is Action.POINT and self._pressed is None):
            pose = self._closest([Pick(POSE, kind * 8 + facing) for facing in FACINGS[kind]], offset)
            # A trembling hand must not undo what the wheel has just chosen.
            if pose != self._aimed_by_pointer:
                self._aimed_by_pointer = pose
                self._point_at(pose)
                self._view.feedback.sound("rotate", 0.5)
        if intent.action is Action.PRESS:
            if not frame.rect.inflate(60, 60).collidepoint(intent.at):
                return self._choose(None)
            return None if touch and self._pointed != before else self._choose(self._pointed)
        if intent.action is Action.RELEASE:
            pressed = self._pressed
            self._pressed = None
            if pressed and offset.length() > 0.7 * frame.cell:
                return self._choose(self._pointed)
        return None
