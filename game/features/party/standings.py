"""A cup's table. After a match the points count up, and then the rows change places."""

from pygame import FRect, Vector2
from pygame.math import lerp

from game.boards.hues import own_hues
from game.core.cup import POINTS, Cup
from game.core.people import Nameplate, nameplates
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.layout import TIGHT, Share
from game.table.seat_panel import draw_placing, draw_portrait
from game.ui.effects import easing
from game.ui.widgets.panels import draw_plaque, draw_seat_badge
from game.words import _

_HEAD = 44
_TALLEST_ROW = 150
_PADDING = 14
_COUNTING = (0.5, 1.3)
_SLIDING = (1.4, 2.0)
"""When each begins and ends, in seconds."""


class Standings:
    def __init__(self, app: App, cup: Cup) -> None:
        self._app = app
        self._cup = cup
        self.rect = FRect()
        self._before = self._now = (cup.totals(), cup.standings())
        self._clock = _SLIDING[1]

    @property
    def best_height(self) -> float:
        return _HEAD + 2 * _PADDING + layout.stack_height(len(self._cup.entrants), _TALLEST_ROW, TIGHT) + TIGHT

    @property
    def is_fresh(self) -> bool:
        """A press that was meant for the result must not skip the table."""
        return self._clock < _COUNTING[0]

    def catch_up(self) -> None:
        if (now := (self._cup.totals(), self._cup.standings())) != self._now:
            self._before = self._now if len(now[0]) == len(self._now[0]) else now
            self._now = now
            self._clock = 0 if self._app.lively else _SLIDING[1]

    def _totals(self) -> list[int]:
        progress = easing.portion(self._clock, *_COUNTING)
        return [round(lerp(before, now, progress)) for before, now in zip(self._before[0], self._now[0], strict=True)]

    def update(self, seconds: float) -> None:
        totals = self._totals()
        self._clock += seconds * self._app.pace
        if self._totals() != totals:
            self._app.audio.play("tick")

    def _cells(self, row: FRect) -> list[FRect]:
        """For the placing, the portrait, the name, each round and the total."""
        rounds = len(self._cup.rounds)
        roomy = row.width >= 900
        cell = min(72, (row.width - (560 if roomy else 420)) / rounds)
        widths = (64 if roomy else 46, 104 if roomy else 72, Share(), *[cell] * rounds, 110 if roomy else 84)
        return layout.columns(layout.inset(row, 8, 0), *widths, gap=0)

    def draw(self, canvas: Canvas) -> None:
        cup = self._cup
        count = len(self._cup.entrants)
        paper = layout.at_most(self.rect, height=self.best_height)
        draw_plaque(canvas, paper, theme.BRASS)
        head, body = layout.cut_top(layout.inset(paper, _PADDING), _HEAD, 8)
        *rounds, total = self._cells(head)[3:]
        for index, cell in enumerate(rounds):
            if now := index == cup.current:
                canvas.disc(cell.center, 19, theme.BRASS_LIGHT)
            canvas.text(str(index + 1), cell.center, theme.SMALL, theme.INK if now else theme.MIST)
        canvas.sprite("stage/trophy", total.center, _HEAD + 6)
        rows = layout.rows(body, *[Share()] * count, gap=TIGHT)
        slide = easing.smooth(easing.portion(self._clock, *_SLIDING))
        before, after = (sorted(range(count), key=places.__getitem__) for _totals, places in (self._before, self._now))
        plates = nameplates(cup.entrants)
        hues = own_hues(plates)
        for place in reversed(after):
            row = rows[0].move_to(top=lerp(rows[before.index(place)].top, rows[after.index(place)].top, slide))
            self._draw_row(canvas, row, place, plates[place], hues[place])

    def _draw_row(self, canvas: Canvas, row: FRect, place: int, plate: Nameplate, hue: int) -> None:
        cup = self._cup
        totals = self._totals()
        placing = (self._now if self._clock >= _SLIDING[0] else self._before)[1][place]
        leads = placing == 1 and any(totals)
        canvas.box(row, theme.PAPER, shade=theme.PAPER_SHADE, border=theme.SEAT_GLOWS[hue], radius=22, thickness=5)
        medal, portrait, name, *rounds, total = self._cells(row)
        if any(totals):
            draw_placing(canvas, placing, medal.center, min(26, medal.width / 2 - 2))
        side = min(portrait.width - 6, row.height - TIGHT)
        draw_portrait(canvas, plate, portrait.center, side, mood="happy" if leads else "")
        draw_seat_badge(canvas, hue, portrait.center + Vector2(0.36 * side), 0.36 * side)
        self._draw_name(canvas, layout.inset(name, 8, 0), place, plate)
        for index, cell in enumerate(rounds):
            points = cup.points_in(index)[place]
            if points == POINTS[2][0]:
                canvas.disc(cell.center, min(24, cell.width / 2 - 1), theme.BRASS_LIGHT, theme.BRASS)
            if points:
                canvas.text(str(points), cell.center, theme.MEDIUM)
            else:
                canvas.disc(cell.center, 4, "#C9B58E")
        canvas.box(total := layout.at_most(total, total.width - 8, 68), theme.INDIGO, shade=theme.DUSK, radius=16)
        canvas.text(str(totals[place]), total.center, theme.LARGE, theme.BRASS_LIGHT)

    def _draw_name(self, canvas: Canvas, room: FRect, place: int, plate: Nameplate) -> None:
        is_away = self._cup.entrants[place] in self._app.party.away
        first_round = self._cup.arrivals.get(place, 0)
        note = "" if plate.is_person else _("Level {level}").format(level=plate.level)
        if is_away:
            note = _("Away")
        elif first_round > self._cup.current:
            note = _("From game {number}").format(number=first_round + 1)
        name, beneath = layout.rows(room, theme.BODY + 4, theme.SMALL if note else 0, gap=0)
        size = theme.BODY if room.width >= 240 else theme.SMALL
        canvas.text(plate.name, name.midleft, size, align="left", width=room.width, own=True)
        canvas.text(note, beneath.move(0, -3).midleft, theme.SMALL, theme.FADED_INK, align="left")
