"""Editing ZBG. There are always eight wolves, so one that is placed comes from a hand, and goes back to one."""

import re
from dataclasses import replace
from functools import partial

from game.engines.diagram import EMPTY
from game.engines.events import Layout, Piece
from game.engines.zbg import notation
from game.engines.zbg.position import MAX_COUNT, ZbgState
from game.engines.zbg.roster import HEADS, MAJORS
from game.engines.zbg.rules import Zbg
from game.features.workshop.editor.kits.base import Detail, Draft, EditError, Kit, counting, yes_or_no
from game.words import _
from game.words.events import piece_name
from game.words.zbg import army_name, roster_name

_WOLVES = 8
_LETTERS = {"wolf": "w", "core": "o"}
_WORN = re.compile(r"\+\w+")


def _stack(cell: str) -> list[str]:
    """Top first."""
    return [] if cell == EMPTY else cell.split("^")


def _with_stack(draft: Draft, square: int, stack: list[str]) -> Draft:
    return draft.with_cell(square, "^".join(stack) or EMPTY)


def _major_of(text: str) -> tuple[int, str]:
    """The seat of its squad, and its letter."""
    return (int(text[0]) - 1) ^ text.endswith("*"), text[1]


def _other_side(text: str) -> str:
    return str(3 - int(text[0])) + text[1:]


class ZbgKit(Kit[Zbg]):
    cell_pattern = notation.CELL
    keys = notation.FIELDS[1:]
    turns_pieces = True

    def player(self, seat: int) -> str:
        return army_name(self.game.armies[seat])

    def _without_strange_heads(self, draft: Draft) -> Draft:
        for seat, squad in enumerate(self.game.squads):
            if not squad.heads:
                cells = tuple(re.sub(rf"({seat + 1}a)\+\w+", r"\1", cell) for cell in draft.cells)
                draft = replace(draft.with_field(f"lost{seat + 1}", ""), cells=cells)
        return draft

    def _playable_pieces(self, draft: Draft) -> Draft:
        """A board asks the engine for ranges and dangers, which it cannot work out for pieces that cannot be."""
        majors = set()
        for square, cell in enumerate(draft.cells):
            kept: list[str] = []
            for text in reversed(_stack(_WORN.sub("", cell) if "^" in cell else cell)):
                is_stray_core = text[1] == "o" and (kept or square not in self.game.core_squares(int(text[0]) - 1))
                if not is_stray_core and (text[1] not in MAJORS or _major_of(text) not in majors):
                    kept.insert(0, text)
                    majors.add(_major_of(text))
            draft = _with_stack(draft, square, kept)
        return self._without_strange_heads(draft)

    def state_to_show(self, draft: Draft) -> ZbgState:
        return notation.read_unchecked(self.write(self._playable_pieces(draft)))

    def layout(self, draft: Draft) -> Layout:
        return self.game.layout(notation.read_unchecked(self.write(draft)))

    def _what_is_missing(self, draft: Draft) -> str:
        if self.game.lives(self.state_to_show(draft), 1 - draft.seat) >= 2:
            return ""
        words = _("{player} needs two lives or more. Its lives are its cores and its heart-marked major.")
        return words.format(player=self.player(1 - draft.seat))

    def pieces(self, seat: int) -> list[Piece]:
        return [Piece(seat, kind) for kind in (*MAJORS, *_LETTERS)]

    def empty(self) -> Draft:
        return super().empty().with_field("wolves", "4,4")

    def _balanced(self, draft: Draft, seat: int) -> Draft:
        """With that seat's hand, as far as it can, making up the eight wolves."""
        spare = _WOLVES - sum(cell.count("w") for cell in draft.cells)
        if spare < 0:
            raise EditError(_("All {count} of those are on the board. Remove one first.").format(count=_WOLVES))
        hands = list(map(int, draft.listed("wolves")))
        hands[1 - seat] = min(hands[1 - seat], spare)
        hands[seat] = spare - hands[1 - seat]
        return draft.with_field("wolves", ",".join(map(str, hands)))

    def _find(self, draft: Draft, seat: int, letter: str) -> tuple[int, str] | None:
        """Where a squad's major is, and how it is written."""
        pieces = ((square, text) for square, cell in enumerate(draft.cells) for text in _stack(cell))
        return next((found for found in pieces if _major_of(found[1]) == (seat, letter)), None)

    def _put(self, draft: Draft, square: int, text: str) -> Draft:
        """On top, except that a core goes beneath."""
        stack = _stack(draft.cells[square])
        if len(stack) == 2:
            raise EditError(_("A square holds two pieces at most."))
        return _with_stack(draft, square, [*stack, text] if text[1] == "o" else [text, *stack])

    def placed(self, draft: Draft, square: int, piece: Piece) -> Draft:
        """A major comes from wherever it was."""
        text = f"{piece.seat + 1}{_LETTERS.get(piece.kind, piece.kind)}"
        if piece.kind in tuple(MAJORS) and (found := self._find(draft, piece.seat, piece.kind)):
            at, text = found
            draft = _with_stack(draft, at, [each for each in _stack(draft.cells[at]) if each != text])
        if piece.kind == "core" and square not in self.game.core_squares(piece.seat):
            first, second = map(self.game.grid.name, self.game.core_squares(piece.seat))
            words = _("Cores never move, so this one belongs on {first} or {second}.")
            raise EditError(words.format(first=first, second=second))
        if piece.kind == "core" and text in _stack(draft.cells[square]):
            return draft
        return self._balanced(self._put(draft, square, text), piece.seat)

    def removed(self, draft: Draft, square: int) -> Draft:
        stack = _stack(draft.cells[square])
        if not stack:
            return draft
        draft = _with_stack(draft, square, stack[1:])
        is_one_too_many = sum(cell.count("w") for cell in draft.cells) > _WOLVES
        return draft if is_one_too_many else self._balanced(draft, int(stack[0][0]) - 1)

    def moved(self, draft: Draft, origin: int, target: int) -> Draft:
        top, *rest = _stack(draft.cells[origin])
        return self._put(_with_stack(draft, origin, rest), target, top)

    def turned(self, draft: Draft, square: int, step: int = 1) -> Draft:
        """The top Zoid changes sides, as in a capture."""
        stack = _stack(draft.cells[square])
        if not stack or stack[0][1] == "o":
            return draft
        text = _other_side(_WORN.sub("", stack[0]))
        if text[1] in MAJORS:
            text = text.removesuffix("*") if text.endswith("*") else f"{text}*"
        return _with_stack(draft, square, [text, *stack[1:]])

    def refitted(self, draft: Draft, former: Zbg) -> Draft:
        """White stays White when the other army comes to move first, though seats count from the first mover."""
        if former.armies != self.game.armies:
            cells = tuple("^".join(map(_other_side, _stack(cell))) or EMPTY for cell in draft.cells)
            fields = {key: ",".join(draft.listed(key)[::-1]) for key in ("counts", "wolves")}
            fields |= {"lost1": draft.fields.get("lost2", ""), "lost2": draft.fields.get("lost1", "")}
            draft = Draft(cells, 1 - draft.seat, fields)
        return self._without_strange_heads(draft)

    def _with_hand(self, draft: Draft, seat: int, count: str) -> Draft:
        return self._balanced(draft.with_letter("wolves", 2 * seat, count), 1 - seat)

    def _wearing(self, draft: Draft, square: int, seat: int, head: str) -> Draft:
        skilled = f"{seat + 1}a"
        return draft.with_cell(square, _WORN.sub("", draft.cells[square]).replace(skilled, skilled + head))

    def _losing(self, draft: Draft, seat: int, head: str, yes: str) -> Draft:
        return draft.with_listed(f"lost{seat + 1}", head, yes == "yes")

    def _head_details(self, draft: Draft, seat: int) -> list[Detail]:
        details = []
        if (found := self._find(draft, seat, MAJORS[0])) and not found[1].endswith("*"):
            heads = [("", _("None")), *((f"+{head}", piece_name(head)) for head in HEADS)]
            wearing = partial(self._wearing, draft, found[0], seat)
            details.append(self._detail(self._of_seat(seat, _("CAS")), heads, found[1][2:], wearing))
        for head in HEADS:
            label = self._of_seat(seat, _("{head} lost").format(head=piece_name(head)))
            is_lost = "yes" if head in draft.listed(f"lost{seat + 1}") else "no"
            details.append(self._detail(label, yes_or_no(), is_lost, partial(self._losing, draft, seat, head)))
        return details

    def details(self, draft: Draft) -> list[Detail]:
        details = super().details(draft)
        spare = _WOLVES - sum(cell.count("w") for cell in draft.cells)
        for seat, squad in enumerate(self.game.squads):
            if spare > 0:
                label = self._of_seat(seat, _("Wolves in hand"))
                hand = partial(self._with_hand, draft, seat)
                details.append(self._detail(label, counting(0, spare), draft.listed("wolves")[seat], hand))
            for number, major in enumerate(squad.majors):
                index = (len(MAJORS) + 1) * seat + number
                count = partial(draft.with_letter, "counts", index)
                label = self._of_seat(seat, roster_name(major.name))
                detail = self._detail(label, counting(1, MAX_COUNT), draft.fields["counts"][index], count)
                details.append(replace(detail, help=_("Its pilot's count: 1, and one more for each piece destroyed.")))
            details += self._head_details(draft, seat) if squad.heads else []
        return details
