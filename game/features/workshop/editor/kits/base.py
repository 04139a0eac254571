"""A position as it is being edited, which may be impossible, and what every family's kit does with one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from game.engines.catalog import AnyGame
from game.engines.diagram import EMPTY, Diagram, write_diagram
from game.engines.events import Layout, Piece
from game.engines.reasons import RulesError
from game.storage.set_ups import SetUp
from game.words import _
from game.words.reasons import mistake_text

G = TypeVar("G", bound=AnyGame)


class EditError(Exception):
    """An edit that cannot be made. Its message is for the player."""


@dataclass(frozen=True)
class Draft:
    """Its cells and fields are spelled as in a position's text."""

    cells: tuple[str, ...]
    seat: int = 0
    fields: dict[str, str] = field(default_factory=dict)

    def with_cell(self, square: int, cell: str) -> "Draft":
        return replace(self, cells=(*self.cells[:square], cell, *self.cells[square + 1 :]))

    def with_field(self, key: str, value: str) -> "Draft":
        return replace(self, fields=self.fields | {key: value})

    def with_letter(self, key: str, index: int, letter: str) -> "Draft":
        return self.with_field(key, self.fields[key][:index] + letter + self.fields[key][index + 1 :])

    def listed(self, key: str) -> list[str]:
        return [part for part in self.fields.get(key, "").split(",") if part]

    def with_listed(self, key: str, item: str, present: bool) -> "Draft":
        others = [part for part in self.listed(key) if part != item]
        return self.with_field(key, ",".join(sorted([*others, item]) if present else others))


@dataclass(frozen=True)
class Detail:
    """Something that is set by stepping through its values."""

    label: str
    choices: Sequence[tuple[str, str]]
    value: str
    changed: Callable[[str], SetUp]
    help: str = ""


def counting(least: int, most: int) -> list[tuple[str, str]]:
    return [(str(number), str(number)) for number in range(least, most + 1)]


def yes_or_no() -> list[tuple[str, str]]:
    return [("no", _("No")), ("yes", _("Yes"))]


class Kit(Generic[G]):
    """As it stands, it is for a game of a family with no kit: its opening can be shown, and nothing edited."""

    cell_pattern = ""
    keys: tuple[str, ...] = ()
    turns_pieces = False
    faces = False
    """Whether turning a piece changes its facing, and not its side."""
    reserves = False

    def __init__(self, game: G) -> None:
        self.game = game

    @property
    def edits(self) -> bool:
        return bool(self.cell_pattern)

    def player(self, seat: int) -> str:
        return _("Player {number}").format(number=seat + 1)

    # Text

    def read(self, position: str) -> Draft:
        """Raises RulesError only if it cannot even be shown."""
        if not self.edits:
            return Draft(())
        usual = self._parsed(self.game.write_position(self.game.start()))
        draft = self._parsed(position) if position else usual
        draft = replace(draft, fields=usual.fields | draft.fields)
        self.state_to_show(draft)
        return draft

    def _parsed(self, text: str) -> Draft:
        diagram = Diagram(text, self.game.grid, self.cell_pattern, ("turn", *self.keys))
        fields = {key: value for key, value in diagram.fields.items() if key != "turn"}
        return Draft(tuple(diagram.cells), diagram.seat(self.game.seats), fields)

    def write(self, draft: Draft) -> str:
        fields = {key: draft.fields.get(key, "") for key in self.keys}
        return write_diagram(self.game.grid, list(draft.cells), draft.seat, fields)

    def set_up(self, draft: Draft) -> SetUp:
        return SetUp(self.game, "" if self.write(draft) == self.write(self.read("")) else self.write(draft))

    # Judging and showing

    def problem(self, set_up: SetUp) -> str:
        """Why no game could be at this position; empty if one could."""
        try:
            set_up.match()
        except RulesError as error:
            advice = self._what_is_missing(self.read(set_up.position))
            return advice or _("This cannot be: {cause}.").format(cause=mistake_text(error))
        return ""

    def _what_is_missing(self, draft: Draft) -> str:
        """For the faults that every position has while it is being built, what to do next."""
        return ""

    def state_to_show(self, draft: Draft) -> Any:
        """For the hands and marks of a draft that is impossible. It is never played from."""
        return self.game.start()

    def layout(self, draft: Draft) -> Layout:
        return self.game.layout(self.state_to_show(draft))

    # Editing. Each may raise EditError.

    def pieces(self, seat: int) -> list[Piece]:
        """Those that can be placed."""
        return []

    def empty(self) -> Draft:
        return replace(self.read(""), cells=(EMPTY,) * self.game.grid.size)

    def placed(self, draft: Draft, square: int, piece: Piece) -> Draft:
        return draft

    def removed(self, draft: Draft, square: int) -> Draft:
        return draft.with_cell(square, EMPTY)

    def moved(self, draft: Draft, origin: int, target: int) -> Draft:
        """It changes places with whatever is there."""
        return draft.with_cell(origin, draft.cells[target]).with_cell(target, draft.cells[origin])

    def turned(self, draft: Draft, square: int, step: int = 1) -> Draft:
        return draft

    def reserved(self, draft: Draft, square: int, seat: int) -> Draft:
        return draft

    def refitted(self, draft: Draft, former: G) -> Draft:
        """What can be kept of a draft that was made under other options."""
        return draft

    def details(self, draft: Draft) -> list[Detail]:
        """All of a position that is not on its board."""
        seats = [(str(seat), self.player(seat)) for seat in range(self.game.seats)]
        return [self._detail(_("To move"), seats, str(draft.seat), lambda seat: replace(draft, seat=int(seat)))]

    def _detail(
        self, label: str, choices: Sequence[tuple[str, str]], value: str, changed: Callable[[str], Draft]
    ) -> Detail:
        return Detail(label, choices, value, lambda chosen: self.set_up(changed(chosen)))

    def _of_seat(self, seat: int, thing: str) -> str:
        return _("{player}: {thing}").format(player=self.player(seat), thing=thing)
