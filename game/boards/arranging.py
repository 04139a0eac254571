"""Options that are set by moving pieces on the opening board instead of being typed."""

from abc import ABC, abstractmethod

from game.engines.catalog import build_game
from game.engines.kairai import Kairai
from game.engines.options import Recipe
from game.engines.reasons import RulesError
from game.engines.swipe import Swipe
from game.engines.zbg.rules import Zbg
from game.words import _


class Arrangement(ABC):
    @abstractmethod
    def movable(self, seat: int) -> list[int]:
        """The squares of the pieces that a seat may rearrange."""

    @abstractmethod
    def moves(self, origin: int) -> dict[int, dict[str, str]]:
        """Each square that a piece may go to, with the options that change."""

    @abstractmethod
    def advice(self) -> str: ...


class SwipeLayout(Arrangement):
    def __init__(self, game: Swipe) -> None:
        self._game = game
        self._squares = [game.grid.square(name) for name in game.options["layout"].split(",")]

    def movable(self, seat: int) -> list[int]:
        return self._squares if seat == 0 else []

    def moves(self, origin: int) -> dict[int, dict[str, str]]:
        moves = {}
        for target in set(range(self._game.grid.size)) - {origin}:
            swapped = [{origin: target, target: origin}.get(square, square) for square in self._squares]
            change = {"layout": ",".join(map(self._game.grid.name, swapped))}
            try:
                build_game(Recipe(self._game.id, self._game.options | change))
            except RulesError:
                continue
            moves[target] = change
        return moves

    def advice(self) -> str:
        return _("Move the lower side's pieces. The other side copies them, and the centre stays empty.")


class _Rows(Arrangement):
    """Each seat's option is a row of letters, one for each of its fixed squares."""

    def __init__(self, options: dict[str, str], rows: list[tuple[str, list[int]]]) -> None:
        self._options = options
        self._rows = rows

    def movable(self, seat: int) -> list[int]:
        return self._rows[seat][1]

    def moves(self, origin: int) -> dict[int, dict[str, str]]:
        key, squares = next(row for row in self._rows if origin in row[1])
        letters = dict(zip(squares, self._options[key], strict=True))
        return {
            target: {key: "".join((letters | {origin: letters[target], target: letters[origin]}).values())}
            for target in squares
            if target != origin
        }


class KairaiRows(_Rows):
    def __init__(self, game: Kairai) -> None:
        super().__init__(game.options, [("row1", [0, 1, 2, 3, 4]), ("row2", [24, 23, 22, 21, 20])])

    def advice(self) -> str:
        return _("Swap two characters within a home row. The two rows may differ.")


class ZbgRows(_Rows):
    def __init__(self, game: Zbg) -> None:
        super().__init__(
            game.options, [(f"{army}-row", game.major_squares(seat)) for seat, army in enumerate(game.armies)]
        )

    def advice(self) -> str:
        return _("Swap two majors of one army. Wolves and cores stay where they are.")
