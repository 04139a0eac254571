"""Editing the Void games. A seat's hand is whatever of its stock is not on the board."""

from dataclasses import replace
from functools import partial

from game.engines.diagram import EMPTY
from game.engines.events import Layout, Piece
from game.engines.grid import DIRECTIONS, OFF_BOARD, bits_of
from game.engines.placing import PlacingGame
from game.engines.reasons import RulesError
from game.engines.tiles import FACING_PATTERN, FACINGS, KINDS, LETTERS, TileGame, TileState
from game.engines.void import Void
from game.features.workshop.editor.kits.base import Detail, Draft, EditError, Kit, yes_or_no
from game.words import _


def _piece(cell: str) -> Piece:
    return Piece(int(cell[0]) - 1, KINDS[LETTERS.index(cell[1])], DIRECTIONS.index(cell[2:]))


def _pose(piece: Piece) -> int:
    return KINDS.index(piece.kind) * 8 + piece.facing


def _cell(piece: Piece) -> str:
    return f"{piece.seat + 1}{LETTERS[KINDS.index(piece.kind)]}{DIRECTIONS[piece.facing]}"


def _key(seat: int) -> str:
    return f"reserved{seat + 1}"


class TileKit(Kit[TileGame]):
    turns_pieces = True
    faces = True

    def __init__(self, game: TileGame) -> None:
        super().__init__(game)
        self.reserves = isinstance(game, Void)
        self.cell_pattern = f"[1-{game.seats}][{LETTERS}]{FACING_PATTERN}"
        reservations = [_key(seat) for seat in range(game.seats) if self.reserves]
        self.keys = (*reservations, "out") if isinstance(game, PlacingGame) else ()

    def layout(self, draft: Draft) -> Layout:
        return {square: (_piece(cell),) for square, cell in enumerate(draft.cells) if cell != EMPTY}

    def _reserved_by(self, draft: Draft, seat: int) -> set[int]:
        return set(map(self.game.grid.square, draft.listed(_key(seat)))) - {OFF_BOARD}

    def _is_out(self, draft: Draft, seat: int) -> bool:
        return str(seat + 1) in draft.listed("out")

    def state_to_show(self, draft: Draft) -> TileState:
        seats = range(self.game.seats)
        tiles = bytearray(self.game.grid.size)
        for square, (piece,) in self.layout(draft).items():
            tiles[square] = piece.seat + 1 << 5 | _pose(piece)
        marks = [bits_of([*self._reserved_by(draft, seat)]) for seat in seats]
        out = bits_of([seat for seat in seats if self._is_out(draft, seat)])
        try:
            return self.game.arranged(draft.seat, bytes(tiles), marks, out)
        except RulesError:  # There are more tiles than the stock.
            return self.game.start()

    def _what_is_missing(self, draft: Draft) -> str:
        placed = sorted({piece.seat for (piece,) in self.layout(draft).values() if self.reserves})
        for seat in placed:
            if not self._reserved_by(draft, seat) and not self._is_out(draft, seat):
                words = _(
                    "{player} has no reserved square. Turn a tile to a free one, or reserve one that it points at."
                )
                return words.format(player=self.player(seat))
        return ""

    def pieces(self, seat: int) -> list[Piece]:
        return [Piece(seat, kind, 0) for kind, count in zip(KINDS, self.game.stock, strict=True) if count]

    def _reserving(self, draft: Draft, seat: int, squares: set[int]) -> Draft:
        return draft.with_field(_key(seat), ",".join(map(self.game.grid.name, sorted(squares))))

    def _tidied(self, draft: Draft) -> Draft:
        """Without reservations that are covered, or that no tile of their seat points at."""
        layout = self.layout(draft)
        for seat in range(self.game.seats) if self.reserves else ():
            own = [(square, piece) for square, (piece,) in layout.items() if piece.seat == seat]
            aimed_at = {target for square, piece in own for target in self.game.targets(square, _pose(piece))}
            draft = self._reserving(draft, seat, self._reserved_by(draft, seat) & aimed_at - layout.keys())
        return draft

    def _free_targets(self, draft: Draft, square: int, piece: Piece) -> set[int]:
        others = [self._reserved_by(draft, seat) for seat in range(self.game.seats) if seat != piece.seat]
        return set(self.game.targets(square, _pose(piece))).difference(self.layout(draft), *others)

    def _with_tile(self, draft: Draft, square: int, piece: Piece) -> Draft:
        """As in play, it reserves its free targets, if it has any."""
        draft = self._tidied(draft.with_cell(square, _cell(piece)))
        free = self._free_targets(draft, square, piece)
        if self.reserves and free and not self._is_out(draft, piece.seat):
            return self._reserving(draft, piece.seat, free)
        return draft

    def placed(self, draft: Draft, square: int, piece: Piece) -> Draft:
        """On a tile of its own kind, it turns that. A new one faces the first way in which it points at something."""
        stem = _cell(piece)[:2]
        if draft.cells[square].startswith(stem):
            return self.turned(draft, square)
        kind = KINDS.index(piece.kind)
        if sum(cell.startswith(stem) for cell in draft.cells) >= (most := self.game.stock[kind]):
            raise EditError(_("All {count} of those are on the board. Remove one first.").format(count=most))
        poses = [replace(piece, facing=facing) for facing in FACINGS[kind]]
        return self._with_tile(draft, square, max(poses, key=lambda pose: len(self._free_targets(draft, square, pose))))

    def removed(self, draft: Draft, square: int) -> Draft:
        """If it made its seat's reservation, another of that seat's tiles takes that over."""
        gone = self.layout(draft).get(square, ())
        draft = self._tidied(super().removed(draft, square))
        for at, (piece,) in self.layout(draft).items():
            if gone and piece.seat == gone[0].seat and not self._reserved_by(draft, piece.seat):
                draft = self._with_tile(draft, at, piece)
        return draft

    def moved(self, draft: Draft, origin: int, target: int) -> Draft:
        return self._with_tile(super().moved(draft, origin, target), target, _piece(draft.cells[origin]))

    def turned(self, draft: Draft, square: int, step: int = 1) -> Draft:
        if draft.cells[square] == EMPTY:
            return draft
        piece = _piece(draft.cells[square])
        eighths = 8 // len(FACINGS[KINDS.index(piece.kind)])
        return self._with_tile(draft, square, replace(piece, facing=(piece.facing // eighths + step) * eighths % 8))

    def reserved(self, draft: Draft, square: int, seat: int) -> Draft:
        """Or released, if it was. Of those that the seat had, it keeps one that the same tile points at."""
        had = self._reserved_by(draft, seat)
        if square in had:
            return self._reserving(draft, seat, had - {square})
        own = [(at, piece) for at, (piece,) in self.layout(draft).items() if piece.seat == seat]
        pointing = [free for at, piece in own if square in (free := self._free_targets(draft, at, piece))]
        if not pointing:
            words = _("{player} can reserve only a free square that one of their tiles points at.")
            raise EditError(words.format(player=self.player(seat)))
        return self._reserving(draft, seat, {square} | max((free & had for free in pointing), key=len))

    def refitted(self, draft: Draft, former: TileGame) -> Draft:
        """Each tile keeps its square's name. Those off the new board, or of seats that have gone, are left out."""
        seats = self.game.seats
        names = map(self.game.grid.name, range(self.game.grid.size))
        cells = [EMPTY if (at := former.grid.square(name)) == OFF_BOARD else draft.cells[at] for name in names]
        kept = tuple(cell if cell == EMPTY or int(cell[0]) <= seats else EMPTY for cell in cells)
        out = ",".join(seat for seat in draft.listed("out") if seat in map(str, range(1, seats + 1)))
        return self._tidied(Draft(kept, draft.seat % seats, draft.fields | {"out": out}))

    def _with_out(self, draft: Draft, seat: int, yes: str) -> Draft:
        draft = draft.with_listed("out", str(seat + 1), yes == "yes")
        return self._reserving(draft, seat, set()) if yes == "yes" else draft

    def details(self, draft: Draft) -> list[Detail]:
        outs = [
            self._detail(
                self._of_seat(seat, _("Out")),
                yes_or_no(),
                "yes" if self._is_out(draft, seat) else "no",
                partial(self._with_out, draft, seat),
            )
            for seat in range(self.game.seats)
            if "out" in self.keys
        ]
        return [*super().details(draft), *outs]
