"""A sheet of paper, measured in millimetres, with what every page has."""

from dataclasses import dataclass

from pygame import FRect

from game.boards.view import AnyView
from game.features.workshop.offscreen import blank_canvas
from game.shell import layout, theme
from game.shell.canvas import Canvas, text_height
from game.words import _

MARGIN = 12
"""Home printers leave up to 6.4 mm unprinted, and cut marks stand in the rest."""
HEADING = 22
"""The room for a page's title and its instructions."""
_FOOT = 6
_POINT = 25.4 / 72
_CUT_MARK = (1.0, 4.0)
"""From how far outside the corner, to how far."""
_RULER = 50
_WASH = 0.84
GREY = "#8A8494"


@dataclass(frozen=True)
class Paper:
    width: float
    height: float
    dots_per_inch: float

    @property
    def room(self) -> tuple[float, float]:
        """For what is cut out."""
        return self.width - 2 * MARGIN, self.height - 2 * MARGIN - HEADING - _FOOT

    def canvas(self) -> Canvas:
        canvas = blank_canvas(
            (round(self.width * self.dots_per_inch / 25.4), round(self.height * self.dots_per_inch / 25.4))
        )
        canvas.surface.fill(theme.WHITE)
        return canvas

    def mm(self, length: float) -> float:
        """In the canvas's units."""
        return length * layout.SHORTER_SIDE / self.width

    def points(self, size: float) -> float:
        return self.mm(size * _POINT)


class Page:
    def __init__(self, paper: Paper, title: str, instructions: str = "") -> None:
        self.paper = paper
        self.canvas = paper.canvas()
        self.mm = paper.mm
        inside = layout.inset(FRect(0, 0, self.mm(paper.width), self.mm(paper.height)), self.mm(MARGIN))
        self._foot, rest = layout.cut_bottom(inside, self.mm(_FOOT), 0)
        head, self.body = layout.cut_top(rest, self.mm(HEADING if instructions else 9), 0)
        line, words = layout.cut_top(head, self.mm(7), 0)
        self.canvas.text(title, line.midleft, paper.points(14), theme.WINE, align="left", width=line.width, own=True)
        size = paper.points(8)
        words.height = text_height(instructions, size, words.width, 1.2)
        self.canvas.paragraph(instructions, words, size, align="left", leading=1.2)

    def finish(self, number: int, to_scale: bool) -> None:
        """A page that must be printed at its true size has a ruler to check that by."""
        size = self.paper.points(7)
        y = self._foot.bottom
        self.canvas.text(f"Kairai Arcade · {number}", (self._foot.right, y), size, theme.FADED_INK, align="right")
        if to_scale:
            left = self._foot.left
            self.line((left, y), (left + self.mm(_RULER), y))
            for tick in range(0, _RULER + 1, 10):
                self.line((left + self.mm(tick), y - self.mm(1.2)), (left + self.mm(tick), y))
            words = _("Print at 100%, so that this line is 50 mm long.")
            self.canvas.text(words, (left + self.mm(_RULER + 2), y), size, theme.FADED_INK, align="left")

    def line(
        self, start: tuple[float, float], end: tuple[float, float], colour: str = theme.INK, mm: float = 0.2
    ) -> None:
        self.canvas.line(start, end, colour, self.mm(mm))

    def cut_out(self, cells: list[FRect]) -> None:
        """A hairline round each, and marks outside the block of them to lay a ruler against."""
        block = cells[0].unionall(cells)
        near, far = map(self.mm, _CUT_MARK)
        for cell in cells:
            for start, end in ((cell.topleft, cell.topright), (cell.bottomleft, cell.bottomright)):
                self.line(start, end, GREY, 0.1)
            for start, end in ((cell.topleft, cell.bottomleft), (cell.topright, cell.bottomright)):
                self.line(start, end, GREY, 0.1)
        for x in {round(x, 1) for cell in cells for x in (cell.left, cell.right)}:
            self.line((x, block.top - far), (x, block.top - near))
            self.line((x, block.bottom + near), (x, block.bottom + far))
        for y in {round(y, 1) for cell in cells for y in (cell.top, cell.bottom)}:
            self.line((block.left - far, y), (block.left - near, y))
            self.line((block.right + near, y), (block.right + far, y))


def wash(canvas: Canvas, rect: FRect, strength: float = _WASH) -> None:
    """Pales what has been drawn there, to spare the ink."""
    canvas.box(rect, theme.WHITE, radius=0, alpha=strength)


def draw_pale_board(canvas: Canvas, view: AnyView, strength: float = _WASH) -> None:
    """The squares of the board that is played on, without its frame."""
    field = view.frame.field
    canvas.surface.set_clip(FRect(canvas.to_pixels(field.topleft), canvas.to_pixels(field.size)))
    view.draw_board(canvas)
    wash(canvas, field.inflate(8, 8), strength)
    canvas.surface.set_clip(None)


def draw_lines(canvas: Canvas, view: AnyView, thickness: float) -> None:
    frame = view.frame
    field = frame.field
    for file in range(frame.grid.files + 1):
        x = field.left + file * frame.cell
        canvas.line((x, field.top), (x, field.bottom), theme.FADED_INK, thickness)
    for rank in range(frame.grid.ranks + 1):
        y = field.top + rank * frame.cell
        canvas.line((field.left, y), (field.right, y), theme.FADED_INK, thickness)


def place_squares(view: AnyView, area: FRect) -> None:
    """Fits the board's squares, instead of its frame, in the middle of the area."""
    frame = view.frame
    frame.place(area)
    zoom = min(area.width / frame.field.width, area.height / frame.field.height)
    frame.place(layout.centred(area.center, frame.rect.width * zoom, frame.rect.height * zoom))
    frame.place(frame.rect.move(area.centerx - frame.field.centerx, area.centery - frame.field.centery))
