"""The text form that all positions share: rows of cells from the top rank down, then `key=value` fields.

Case and spaces do not matter and a line break serves as `/`, so a position can be one line or a drawing.
"""

import re

from game.engines.grid import Grid
from game.engines.reasons import Phrase, RulesError, shortened

EMPTY = "."


class Diagram:
    """A position's text, split into one cell for each square and its fields."""

    def __init__(self, text: str, grid: Grid, cell_pattern: str, keys: tuple[str, ...]) -> None:
        text = re.sub(r" ?([=,]) ?", r"\1", re.sub(r"[^\S\n]+", " ", text.lower()))
        self.fields: dict[str, str] = {}
        rows: list[str] = []
        for line in re.split(r"[/\n]", text):
            for word in line.split():
                if "=" in word:
                    self._add_field(word, keys)
            if row := "".join(word for word in line.split() if "=" not in word):
                rows.append(row)
        if len(rows) != grid.ranks:
            raise RulesError(
                "the position has {found} ranks, and the board has {ranks}", found=len(rows), ranks=grid.ranks
            )
        self.cells: list[str] = []
        for rank, row in enumerate(reversed(rows), 1):
            cells = re.findall(rf"\.|{cell_pattern}", row)
            if "".join(cells) != row:
                raise RulesError(
                    "rank {rank} of the position, {row!r}, holds something that is not a piece",
                    rank=rank,
                    row=shortened(row),
                )
            if len(cells) != grid.files:
                raise RulesError(
                    "rank {rank} of the position has {found} squares, not {files}",
                    rank=rank,
                    found=len(cells),
                    files=grid.files,
                )
            self.cells += cells

    def _add_field(self, word: str, keys: tuple[str, ...]) -> None:
        key, _, value = word.partition("=")
        if key not in keys:
            raise RulesError(
                "the position has no field {key!r}: it has {allowed}", key=shortened(key), allowed=", ".join(keys)
            )
        if key in self.fields:
            raise RulesError("the position gives {key} twice", key=key)
        self.fields[key] = value

    def field(self, key: str, pattern: str, default: str, allowed: Phrase) -> str:
        if key in self.fields and not re.fullmatch(pattern, self.fields[key]):
            raise RulesError(
                "the position's {key} cannot be {value!r}: use {allowed}",
                key=key,
                value=shortened(self.fields[key]),
                allowed=allowed,
            )
        return self.fields.get(key, default)

    def seat(self, seats: int) -> int:
        return int(self.field("turn", f"[1-{seats}]", "1", Phrase("a seat from 1 to {seats}", seats=seats))) - 1


def write_diagram(grid: Grid, cells: list[str], seat: int, fields: dict[str, str]) -> str:
    """One line. Fields with no value are left out."""
    rows = ["".join(cells[rank * grid.files : (rank + 1) * grid.files]) for rank in reversed(range(grid.ranks))]
    return " ".join(["/".join(rows), f"turn={seat + 1}", *(f"{key}={value}" for key, value in fields.items() if value)])
