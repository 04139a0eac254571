"""Entering a ZBG move: a piece, pilot card or hand; a target; and the action, wherever something stands there."""

from game.boards.picker import CHIP, DONE, HELD, SQUARE, Chip, Path, Pick, Picking, on
from game.boards.zbg.machines import machine_sprite
from game.engines.events import Piece
from game.engines.reasons import Refusal
from game.engines.zbg import position
from game.engines.zbg.position import HEAD_NAMES, KIND_NAMES, ZbgState, make_move, split_move
from game.engines.zbg.rules import Zbg
from game.words import _, later
from game.words.events import piece_name
from game.words.zbg import roster_name

SHOOT, MELEE, SUPPRESS, JOIN, CRUSH = (
    Pick(CHIP, name=name) for name in ("shoot", "melee", "suppress", "join", "crush")
)
_LABELS = {
    SHOOT: later("Shoot"),
    MELEE: later("Melee"),
    SUPPRESS: later("Suppress"),
    JOIN: later("Join"),
    CRUSH: later("Suppress-destroy"),
}
_ACTIONS = {SHOOT: position.SHOOT, MELEE: position.MELEE, SUPPRESS: position.STEP}


class ZbgPicking(Picking[ZbgState]):
    def __init__(self, game: Zbg) -> None:
        self._game = game

    def paths(self, state: ZbgState, legal: list[int]) -> dict[Path, int]:
        parts = {move: split_move(move) for move in legal}
        first_shots = {
            (origin, target) for action, origin, target, _ in parts.values() if action == position.DOUBLE_SHOT
        }
        # Shots come first, so that they head the menu on a target.
        ordered = sorted(legal, key=lambda move: -parts[move][0] if parts[move][0] <= position.SHOOT else 1)
        return {path: move for move in ordered for path in self._paths_of(state, move, first_shots)}

    def _paths_of(self, state: ZbgState, move: int, first_shots: set[tuple[int, int]]) -> list[Path]:
        action, origin, target, extra = split_move(move)
        aimed = (on(origin), on(target))
        if action == position.STEP:
            there = state.cells[target]
            return [(*aimed, JOIN if position.seat_of(there) == state.seat else SUPPRESS) if there else aimed]
        if action == position.MELEE:
            return [(on(origin), CRUSH) if origin == target else (*aimed, MELEE)]
        if action == position.SHOOT:
            return [(*aimed, SHOOT, DONE) if (origin, target) in first_shots else (*aimed, SHOOT)]
        if action == position.DOUBLE_SHOT:
            return [(*aimed, SHOOT, on(extra))]
        if action == position.DROP:
            return [(Pick(HELD, state.seat, "wolf"), on(target))]
        if action == position.CHANGE_HEAD:
            return [(on(origin), Pick(CHIP, extra, "head"))]
        card = Pick(HELD, state.seat, KIND_NAMES[extra])
        if action == position.BOOST:
            return [(on(origin), Pick(CHIP, extra, "boost")), (card, on(origin))]
        return [(on(origin), Pick(CHIP, extra, "revive"), on(target)), (card, on(origin), on(target))]

    def barred(self, state: ZbgState, picked: Path, options: list[Pick]) -> list[Pick]:
        return [SHOOT] if (MELEE in options or SUPPRESS in options) and SHOOT not in options else []

    def costly(self, chip: Pick) -> bool:
        return chip.name in ("boost", "revive")

    def refusal(self, state: ZbgState, picked: Path, pick: Pick) -> Refusal | None:
        first = (picked or (pick,))[0]
        if first.sort == HELD and first.number != state.seat:
            return Refusal.NOT_YOURS
        if picked and pick.sort == HELD:
            return self.refusal(state, (), pick)
        move = self._attempt(state, picked, pick)
        return None if move in self._game.moves(state) else self._game.refusal(state, move)

    def _attempt(self, state: ZbgState, picked: Path, pick: Pick) -> int:
        first = (picked or (pick,))[0]
        square = pick.number if pick.sort == SQUARE else 0
        if first.name == "wolf":
            return make_move(position.DROP, 0, square)
        layout = self._game.layout(state)
        if first.sort == HELD:
            kind = KIND_NAMES.index(first.name)
            cores = self._game.core_squares(state.seat)
            free = next((core for core in cores if layout.get(core) == (Piece(state.seat, "core"),)), cores[0])
            return self._sacrifice(state, (*picked, pick)[1].number if picked else free, kind, square)
        if layout.get(first.number) == (Piece(state.seat, "core"),) and len(picked) != 1:
            return self._sacrifice(state, first.number, picked[1].number if picked else position.LAST_MAJOR, square)
        if pick in _ACTIONS:
            return make_move(_ACTIONS[pick], first.number, picked[1].number)
        if SHOOT in picked:
            return make_move(position.DOUBLE_SHOT, first.number, picked[1].number, square)
        return make_move(position.STEP, first.number, square)

    def _sacrifice(self, state: ZbgState, core: int, kind: int, target: int) -> int:
        if self._game.pilots(state, state.seat)[kind - 1].square < 0:
            return make_move(position.REVIVE, core, target, kind)
        return make_move(position.BOOST, core, core, kind)

    def prompt(self, state: ZbgState, picked: Path) -> str:
        if not picked:
            return _("Choose a piece, a pilot card or a wolf in hand.")
        if SHOOT in picked:
            return _("Signal Fire: choose a second target, or stop at one.")
        if picked[0].name == "wolf":
            return _("Choose an empty home square for the wolf.")
        from_core = picked[0].sort == SQUARE and self._game.layout(state)[picked[0].number][-1].kind == "core"
        if len(picked) == 2:
            reviving = from_core or picked[0].sort == HELD
            return _("Choose an empty home square to revive it on.") if reviving else _("Choose an action.")
        if picked[0].sort == HELD:
            return _("Choose a core to give up. It costs a life.")
        return (
            _("Giving up this core costs a life. Choose what for.") if from_core else _("Choose a target in its range.")
        )

    def chip(self, state: ZbgState, pick: Pick, barred: bool) -> Chip:
        if barred:
            return Chip("zbg/actions/standoff", _("No shot: standoff"))
        if pick in _LABELS:
            return Chip(f"zbg/actions/{pick.name}", _(_LABELS[pick]))
        if pick == DONE:
            return Chip("icons/check", _("One shot only"))
        if pick.name == "head":
            if pick.number == 0:
                return Chip("icons/cross", _("No CAS piece"))
            head = HEAD_NAMES[pick.number]
            return Chip(machine_sprite(self._game, Piece(state.seat, head)), piece_name(head), is_picture=True)
        sprite = machine_sprite(self._game, Piece(state.seat, KIND_NAMES[pick.number]))
        label = _("Boost {machine}") if pick.name == "boost" else _("Revive {machine}")
        name = roster_name(self._game.squads[state.seat].majors[pick.number - 1].name)
        return Chip(sprite, label.format(machine=name), is_picture=True)

    def stops(self, state: ZbgState, options: list[Pick]) -> list[Pick]:
        """Any piece may be looked at, for its range."""
        return [*map(on, self._game.layout(state)), *(pick for pick in options if pick.sort == HELD)]
