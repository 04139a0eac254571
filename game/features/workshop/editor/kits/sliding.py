"""Editing Swipe and Kairai."""

from collections import Counter
from dataclasses import replace
from functools import partial

from game.engines.diagram import EMPTY
from game.engines.events import Layout, Piece
from game.engines.kairai import Kairai
from game.engines.sliding import SlidingGame, SlidingState
from game.features.workshop.editor.kits.base import Detail, Draft, EditError, Kit, counting, yes_or_no
from game.words import _
from game.words.events import piece_name
from game.words.names import listed


class SlidingKit(Kit[SlidingGame]):
    def __init__(self, game: SlidingGame) -> None:
        super().__init__(game)
        self._kinds = {kind[0]: kind for kind in game.kinds}
        self.cell_pattern = f"[12][{''.join(self._kinds)}]"
        self.keys = ("uses", "held") if isinstance(game, Kairai) else ()

    def state_to_show(self, draft: Draft) -> SlidingState:
        opening = self._parsed(self.game.write_position(self.game.start()))
        return self.game.read_position(self.write(replace(draft.with_field("held", ""), cells=opening.cells)))

    def layout(self, draft: Draft) -> Layout:
        cells = enumerate(draft.cells)
        return {square: (Piece(int(cell[0]) - 1, self._kinds[cell[1]]),) for square, cell in cells if cell != EMPTY}

    def _what_is_missing(self, draft: Draft) -> str:
        for seat in range(self.game.seats):
            present = Counter(piece.kind for (piece,) in self.layout(draft).values() if piece.seat == seat)
            if missing := Counter(self.game.kinds) - present:
                names = [piece_name(kind) + (f" ×{count}" if count > 1 else "") for kind, count in missing.items()]
                return _("{player} still needs: {pieces}.").format(player=self.player(seat), pieces=listed(names))
        return ""

    def pieces(self, seat: int) -> list[Piece]:
        return [Piece(seat, kind) for kind in self._kinds.values()]

    def placed(self, draft: Draft, square: int, piece: Piece) -> Draft:
        """A piece that there is only one of comes from wherever it was."""
        cell = f"{piece.seat + 1}{piece.kind[0]}"
        most = self.game.kinds.count(piece.kind)
        if draft.cells[square] == cell or draft.cells.count(cell) < most:
            return draft.with_cell(square, cell)
        if most > 1:
            raise EditError(_("All {count} of those are on the board. Remove one first.").format(count=most))
        return self.moved(draft, draft.cells.index(cell), square)

    def refitted(self, draft: Draft, former: SlidingGame) -> Draft:
        if not isinstance(self.game, Kairai):
            return draft
        most = str(self.game.charges)
        return draft.with_field("uses", "".join(min(letter, most) for letter in draft.fields["uses"]))

    def details(self, draft: Draft) -> list[Detail]:
        details = super().details(draft)
        if not isinstance(self.game, Kairai):
            return details
        for seat in range(self.game.seats):
            uses = self.game.uses(self.state_to_show(draft), seat)
            for number, (kind, (left, full)) in enumerate(uses.items()):
                changed = partial(draft.with_letter, "uses", (len(uses) + 1) * seat + number)
                detail = self._detail(self._of_seat(seat, piece_name(kind)), counting(0, full), str(left), changed)
                details.append(replace(detail, help=_("How many uses of its special are left.")))
        is_held = "yes" if draft.fields.get("held") == "yes" else "no"
        held = self._detail(_("Spy is tied"), yes_or_no(), is_held, lambda yes: draft.with_field("held", yes))
        return [*details, replace(held, help=_("Whether the other side has just moved the spy of the side to move."))]
