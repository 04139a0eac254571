"""The exhibitor's figures: a page for each day, today's first, and one for all days."""

import math
from datetime import date

from pygame import FRect

from game.features.kiosk.exhibit import Exhibit
from game.features.kiosk.figure_names import FIGURE_NAMES, hour_span
from game.features.kiosk.files.report import GameFigures, LiveReport, cell
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.layout import GAP, TIGHT, TOUCH, Share
from game.shell.text import LEADING, text_width
from game.ui.menus import MenuScene
from game.ui.widgets.controls import LABEL_LEADING, Widget
from game.ui.widgets.panels import draw_paper
from game.words import _
from game.words.games import game_name

_WIDEST = 1720
_HIGHEST_ROW = 84
_FEWEST_HOURS = 8
_USUAL_OPENING = 10
_COLUMNS = 4
"""The table has the games' own figures. Puzzles are among the facts."""
_LINE = theme.SMALL * LEADING


def hours_shown(hours: dict[int, int]) -> range:
    """From the first visit to the last, and wide enough to look like a day.

    >>> hours_shown({9: 1, 20: 4}), hours_shown({22: 1})
    (range(9, 21), range(16, 24))
    """
    first = min(*hours or [_USUAL_OPENING], 24 - _FEWEST_HOURS)
    return range(first, max(first + _FEWEST_HOURS, max(hours, default=0) + 1))


class ReportScene(MenuScene):
    def __init__(self, app: App, exhibit: Exhibit, live: LiveReport) -> None:
        super().__init__(app)
        self._live = live
        self._on_show = exhibit.config.games
        self._today = exhibit.counter.now().date()
        self._take_the_report()

    def _take_the_report(self) -> None:
        self._report = self._live.so_far
        others = [day for day in reversed(self._report.days) if day != self._today]
        self._pages: list[date | None] = [self._today, *others, None] if others else [self._today]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._report is not self._live.so_far:
            self._take_the_report()
            self.rebuild()
            self.app.activity.stir()

    @property
    def _day(self) -> date | None:
        return self.pager.page_of(self._pages, 1)[0]

    def heading(self) -> str:
        return _("Today") if self._day == self._today else str(self._day or _("All days"))

    def build(self) -> list[Widget]:
        self._summary = summary = self._report.summary(self._day)
        none = GameFigures(0) if summary.visits is None else GameFigures(0, 0, 0, 0, 0, 0)
        self._games = dict.fromkeys(self._on_show, none) | summary.games
        foot, body = layout.cut_bottom(layout.at_most(self.frame.body, _WIDEST), TOUCH, TIGHT + 4)
        body = body if self.pager.count > 1 else body.union(foot)
        stage = self.app.stage
        lines = len(self._games) + 2
        self._size = theme.BODY if body.width >= stage.pick(1600, 1600, 900) else theme.SMALL
        facts = len(self._facts()) * (self._size * LEADING + 4) + GAP
        if stage.wide:
            self._table, side = layout.columns(body, Share(3), Share(2))
            self._plaque, self._chart = layout.cut_top(side, facts, TIGHT + 4)
        elif stage.tall:
            table = min(lines * _HIGHEST_ROW, 0.52 * body.height)
            self._plaque, self._chart, self._table = layout.rows(body, facts, Share(), table, gap=TIGHT + 4)
        else:
            self._table, top = layout.cut_bottom(body, lines * (_LINE + 8) + GAP, TIGHT + 4)
            self._plaque, self._chart = layout.columns(top, Share(4), Share(5), gap=TIGHT + 4)
        return [*self.header_buttons(), *self.pager.arrows(foot)]

    def _facts(self) -> list[tuple[str, str]]:
        summary = self._summary
        total = self._summary.total
        return [
            (_("Visits"), cell(summary.visits)),
            (_("Median visit"), summary.median_text),
            (_("Busiest hour"), next(map(hour_span, summary.busiest_hours), cell(None))),
            (_("Puzzles solved"), cell(None) if total.puzzles is None else f"{total.solved} / {total.puzzles}"),
        ]

    def draw_content(self, canvas: Canvas) -> None:
        for paper in (self._plaque, self._chart, self._table):
            draw_paper(canvas, paper)
        facts = self._facts()
        inside = layout.inset(self._plaque, GAP, TIGHT)
        for (name, value), line in zip(facts, layout.rows(inside, *[Share()] * len(facts), gap=0), strict=True):
            canvas.text(name, line.midleft, self._size, align="left")
            canvas.text(value, line.midright, self._size, theme.WINE, align="right")
        self._draw_chart(canvas, layout.inset(self._chart, GAP, TIGHT))
        self._draw_table(canvas, layout.inset(self._table, GAP, TIGHT))

    def _draw_chart(self, canvas: Canvas, area: FRect) -> None:
        if self._summary.visits is None:
            canvas.paragraph(_("Only games begun were counted."), area, self._size, theme.FADED_INK)
            return
        hours = self._summary.hours
        span = hours_shown(self._summary.hours)
        title, _headroom, plot, axis = layout.rows(area, self._size * LEADING, _LINE, Share(), _LINE, gap=2)
        canvas.text(_("Visits by the hour"), title.midleft, self._size, theme.FADED_INK, align="left")
        slots = layout.columns(plot, *[Share()] * len(span), gap=0)
        most = max(hours.values(), default=1)
        every = math.ceil((text_width("24", theme.SMALL) + TIGHT) / slots[0].width)
        numbered = text_width(str(most), theme.SMALL) + 4 <= slots[0].width
        for place, (hour, slot) in enumerate(zip(span, slots, strict=True)):
            if visits := hours.get(hour, 0):
                height = max(8, slot.height * visits / most)
                bar = layout.cut_bottom(layout.inset(slot, slot.width / 8, 0), height, 0)[0]
                top, bottom = (theme.BRASS_LIGHT, theme.BRASS) if visits == most else (theme.SKY, theme.SEAT_COLOURS[1])
                canvas.box(bar, top, shade=bottom, border=theme.INK, radius=4, thickness=2)
                if numbered or hour == self._summary.busiest_hours[0]:
                    canvas.text(str(visits), (bar.centerx, bar.top - _LINE / 2), theme.SMALL, theme.WINE)
            if place % every == 0:
                canvas.text(str(hour), (slot.centerx, axis.centery), theme.SMALL)
        canvas.line(plot.bottomleft, plot.bottomright, theme.INK, 3)

    def _draw_table(self, canvas: Canvas, area: FRect) -> None:
        rows = [
            ("", *map(_, FIGURE_NAMES[:_COLUMNS])),
            *((game_name(game), *map(cell, figures[:_COLUMNS])) for game, figures in self._games.items()),
            (_("Total"), *map(cell, self._summary.total[:_COLUMNS])),
        ]
        names, *columns = zip(*rows, strict=True)
        widths = [max(text_width(text, self._size) for text in column) for column in columns]
        spare = area.width - sum(widths) - max(text_width(name, self._size) for name in names) - 2 * TIGHT
        widths = [width + max(TIGHT, spare / _COLUMNS) for width in widths]
        lines = layout.rows(area, *[min(_HIGHEST_ROW, area.height / len(rows))] * len(rows), gap=0)
        for number, ((name, *figures), line) in enumerate(zip(rows, lines, strict=True)):
            ink = theme.FADED_INK if line is lines[0] else theme.WINE if line is lines[-1] else theme.INK
            if number % 2 and line is not lines[-1]:
                canvas.box(line.inflate(TIGHT, 0), theme.WHITE, radius=12, alpha=0.6)
            first, *places = layout.columns(layout.inset(line, TIGHT / 2, 0), Share(), *widths, gap=0)
            canvas.paragraph(name, first, self._size, ink, align="left", leading=LABEL_LEADING)
            for figure, place in zip(figures, places, strict=True):
                canvas.text(figure, place.midright, self._size, ink, align="right")
        canvas.line(lines[-1].topleft, lines[-1].topright, theme.BRASS, 3)
