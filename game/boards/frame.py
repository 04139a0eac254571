"""Where a board and its squares are on the stage."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from game.engines.grid import STEPS, Grid
from game.shell import theme
from game.shell.canvas import Canvas


@dataclass(frozen=True)
class BoardArt:
    """A board's sprite, and the measures of its drawing."""

    sprite: str
    width: float
    height: float
    margin: float
    span: float
    """Of the squares, along their longer side."""

    @property
    def aspect(self) -> float:
        return self.width / self.height


class BoardFrame:
    def __init__(self, grid: Grid, art: BoardArt, area: FRect) -> None:
        self.grid = grid
        self.art = art
        self.flipped = False
        self.place(area)

    def place(self, area: FRect) -> None:
        """Fits the board in the middle of the area."""
        zoom = min(area.width / self.art.width, area.height / self.art.height)
        self.rect = FRect(0, 0, self.art.width * zoom, self.art.height * zoom)
        self.rect.center = area.center
        self._margin = self.art.margin * zoom
        self.cell = (self.rect.width - 2 * self._margin) / self.grid.files
        corner = Vector2(self.rect.topleft) + Vector2(self._margin)
        self.field = FRect(corner, (self.cell * self.grid.files, self.cell * self.grid.ranks))
        self._centres = [
            (self.field.left + (file + 0.5) * self.cell, self.field.bottom - (rank + 0.5) * self.cell)
            for rank in range(self.grid.ranks)
            for file in range(self.grid.files)
        ]

    def centre(self, square: int) -> Vector2:
        return Vector2(self._centres[-1 - square if self.flipped else square])

    def square_rect(self, square: int, share: float = 1) -> FRect:
        side = self.cell * share
        return FRect(self.centre(square) - Vector2(side / 2), (side, side))

    def square_at(self, point: Vector2) -> int | None:
        return next((square for square in range(self.grid.size) if self.square_rect(square).collidepoint(point)), None)

    def heading(self, way: int) -> Vector2:
        """A compass direction as it points on the screen."""
        east, north = STEPS[way]
        return Vector2(east, -north).normalize() * (-1 if self.flipped else 1)

    def draw(self, canvas: Canvas) -> None:
        canvas.shadow(self.rect.move(self.cell * 0.06, self.cell * 0.1), self.rect.width / 24, alpha=0.8)
        canvas.sprite(self.art.sprite, self.rect.center, self.rect.width)

    def shade(self, canvas: Canvas, square: int, colour: str, alpha: float) -> None:
        canvas.box(self.square_rect(square, 0.94), colour, radius=self.cell * 0.1, alpha=alpha)

    def outline(self, canvas: Canvas, square: int, colour: str) -> None:
        """Edged in ink, so that it shows whatever its colour looks like against the square's."""
        thickness = round(self.cell * 0.035) + 1
        rect = self.square_rect(square, 0.94)
        canvas.box(rect.inflate(4, 4), border=theme.INK, radius=self.cell * 0.1, thickness=thickness + 4)
        canvas.box(rect, border=colour, radius=self.cell * 0.1, thickness=thickness)

    def draw_coordinates(self, canvas: Canvas) -> None:
        """Not on a board so small that they would not fit its rim."""
        size = theme.SMALL
        if self._margin < 0.75 * size:
            return
        seen = canvas.stage.safe.inflate(-size / 2, -size + 4)  # The rim may lie where a television crops.
        for file in range(self.grid.files):
            at = (self.centre(file).x, min(seen.bottom, self.field.bottom + self._margin / 2))
            canvas.text(self.grid.name(file)[0], at, size, theme.PAPER, outline=theme.INK)
        for rank in range(self.grid.ranks):
            at = (max(seen.left, self.field.left - self._margin / 2), self.centre(rank * self.grid.files).y)
            canvas.text(str(rank + 1), at, size, theme.PAPER, outline=theme.INK)
