"""Print: the set's pages in small, the choice of paper, and the PDF."""

from functools import partial

import pygame
from pygame import FRect, Surface

from game.features.workshop import work
from game.features.workshop.export_commands import PAPERS
from game.features.workshop.exporting import ExportScene
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action
from game.shell.layout import BIG_CONTROL, TIGHT
from game.storage.set_ups import SetUp
from game.ui.menus import Command, MenuScene
from game.ui.sets import draw_set
from game.ui.widgets.controls import Stepper, Widget
from game.words import _, language
from game.words.games import game_name

_FEWEST_PLACES = 3


def _page_places(area: FRect, count: int, aspect: float) -> list[FRect]:
    """In the rows that make them largest."""
    grids = (
        [layout.fit(cell, aspect) for cell in layout.grid(area, count, across, TIGHT)] for across in range(1, count + 1)
    )
    return max(grids, key=lambda places: places[0].width)


class PrintScene(MenuScene):
    helps = True

    def __init__(self, app: App, set_up: SetUp) -> None:
        super().__init__(app)
        self._set_up = set_up
        self._paper = "a4"
        self._look()

    def _look(self) -> None:
        self.pages: list[Surface] = []
        self._job = self.app.thinker.start_job(partial(work.previews, *self._order))

    @property
    def _order(self) -> tuple[str, tuple[float, float], str]:
        return self._set_up.text(), PAPERS[self._paper], language()

    def _set_paper(self, paper: str) -> None:
        self._paper = paper
        self._job.cancel()
        self._look()

    def _make(self) -> None:
        job = partial(work.pdf, *self._order)
        self.app.push(ExportScene(self.app, _("Drawing..."), job, self._set_up.game.id, ".pdf"))

    def leave(self) -> None:
        self._job.cancel()

    def heading(self) -> str:
        return _("Print {game}").format(game=game_name(self._set_up.game.id))

    def build(self) -> list[Widget]:
        across = self.app.stage.pick(2, 2, 1)
        foot, self._shelf = layout.cut_bottom(self.frame.body, layout.stack_height(2 // across, BIG_CONTROL - 8))
        paper, make = layout.grid(foot, 2, across, most=(520, BIG_CONTROL))
        advice = _("A PDF of the board, the pieces and the rules. Print it at 100%, cut it out, and play.")
        button = Command(_("Make the PDF"), "printer", self._make, Action.MENU, lit=True).button(make)
        button.help = advice
        papers = [("a4", "A4"), ("letter", _("Letter"))]
        return [
            Stepper(paper, _("Paper"), papers, self._paper, self._set_paper, help=advice),
            button,
            *self.header_buttons(),
        ]

    def update(self, seconds: float) -> None:
        for pixels, size in self._job.poll():
            self.pages.append(pygame.image.frombytes(pixels, size, "RGB"))
            self.app.activity.stir()

    def update_behind(self, seconds: float) -> None:
        self.update(seconds)

    def _paint(self, canvas: Canvas) -> None:
        draw_set(canvas)
        width, height = PAPERS[self._paper]
        count = max(len(self.pages), _FEWEST_PLACES if self._job.running else 1)
        for page, place in zip(self.pages, _page_places(self._shelf, count, width / height), strict=False):
            canvas.shadow(place.move(4, 8), 14)
            small = pygame.transform.smoothscale(page, canvas.to_pixels(place.size))
            canvas.surface.blit(small, canvas.to_pixels(place.topleft))

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.layer(("pages", *map(id, self.pages), self._paper, self._job.running, self), self._paint)

    def draw_content(self, canvas: Canvas) -> None:
        if not self.pages and self._job.running:
            canvas.paragraph(_("Drawing..."), self._shelf, theme.LARGE, theme.PAPER, outline=theme.NIGHT)
