"""The text form that all positions share: rows of cells from the top rank down, then `key=value` fields.

Case and spaces do not matter and a line break serves as `/`, so a position can be one line or a drawing.
"""

import re

from game.engines.grid import Grid
from game.engines.reasons import RulesError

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
            raise RulesError(f"the position has {len(rows)} ranks, and the board has {grid.ranks}")
        self.cells: list[str] = []
        for rank, row in enumerate(reversed(rows), 1):
            cells = re.findall(rf"\.|{cell_pattern}", row)
            if "".join(cells) != row:
                raise RulesError(f"rank {rank} of the position, {row[:60]!r}, holds something that is not a piece")
            if len(cells) != grid.files:
                raise RulesError(f"rank {rank} of the position has {len(cells)} squares, not {grid.files}")
            self.cells += cells

    def _add_field(self, word: str, keys: tuple[str, ...]) -> None:
        key, _, value = word.partition("=")
        if key not in keys:
            raise RulesError(f"the position has no field {key[:40]!r}: it has {', '.join(keys)}")
        if key in self.fields:
            raise RulesError(f"the position gives {key} twice")
        self.fields[key] = value

    def field(self, key: str, pattern: str, default: str, allowed: str) -> str:
        if key in self.fields and not re.fullmatch(pattern, self.fields[key]):
            raise RulesError(f"the position's {key} cannot be {self.fields[key][:40]!r}: use {allowed}")
        return self.fields.get(key, default)

    def seat(self, seats: int) -> int:
        return int(self.field("turn", f"[1-{seats}]", "1", f"a seat from 1 to {seats}")) - 1


def write_diagram(grid: Grid, cells: list[str], seat: int, fields: dict[str, str]) -> str:
    """One line. Fields with no value are left out."""
    rows = ["".join(cells[rank * grid.files : (rank + 1) * grid.files]) for rank in reversed(range(grid.ranks))]
    return " ".join(["/".join(rows), f"turn={seat + 1}", *(f"{key}={value}" for key, value in fields.items() if value)])
