"""Today's plays of each game on show that has any, the favourite first."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.features.kiosk.interludes.base import EMBLEM_ASPECT, Interlude, Slot, emblem_view
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import GAP, MARGIN, TIGHT, Share
from game.shell.text import LEADING, text_width
from game.ui.widgets.panels import draw_paper
from game.words import ngettext
from game.words.games import game_name

_WIDEST = 1400
_LOWEST_ROW = 56
_BAR = 40


class _ScoreRow(NamedTuple):
    game: str
    emblem: FRect
    name: FRect
    track: FRect
    plays: FRect


class Scoreboard(Interlude):
    def __init__(self, slot: Slot, games: Sequence[str], plays: Counter[str]) -> None:
        super().__init__(slot)
        self._plays = {game: plays[game] for game in sorted(games, key=lambda game: -plays[game])}
        self._most = max(self._plays.values())
        self._views = {game: emblem_view(game) for game in games}

    def heading(self) -> str:
        total = sum(self._plays.values())
        return ngettext("{count} game played today", "{count} games played today", total).format(count=total)

    def arrange(self, body: FRect) -> None:
        """The least played drop off a board that has no room for them."""
        inside = layout.inset(layout.at_most(body, _WIDEST), MARGIN, GAP)
        games = list(self._plays)[: layout.how_many(inside.height, _LOWEST_ROW, 0)]
        pitch = min(self.app.stage.pick(110, 110, 180), inside.height // len(games))
        lines = layout.rows(inside, *[pitch] * len(games), gap=0)
        self._paper = layout.inset(lines[0].union(lines[-1]), -MARGIN, -GAP)
        self._rows = [self._row(game, line) for game, line in zip(games, lines, strict=True)]

    def _row(self, game: str, line: FRect) -> _ScoreRow:
        emblem, rest = layout.cut_left(line, EMBLEM_ASPECT * min(line.height, line.width / 6))
        emblem = layout.fit(emblem, EMBLEM_ASPECT)
        count, rest = layout.cut_right(rest, text_width(str(self._most), theme.LARGE) + TIGHT, TIGHT)
        if self.app.stage.tall:
            name, track = layout.rows(rest, theme.BODY * LEADING, _BAR, gap=TIGHT / 2)
            count.centery = track.centery
        else:
            longest = max(text_width(game_name(each), theme.BODY) for each in self._plays)
            name, track = layout.columns(rest, longest, Share())
        return _ScoreRow(game, emblem, name, layout.at_most(track, height=_BAR), count)

    def draw_act(self, canvas: Canvas) -> None:
        draw_paper(canvas, self._paper)
        for place, row in enumerate(self._rows):
            plays = self._plays[row.game]
            self._views[row.game].draw_emblem(canvas, row.emblem)
            canvas.text(game_name(row.game), row.name.midleft, align="left")
            canvas.box(row.track, "#D8C59C")
            share = plays / self._most * self.arrival(canvas, 0.3 + 0.1 * place)
            bar = layout.cut_left(row.track, (_BAR + (row.track.width - _BAR) * share) // 4 * 4)[0]
            leads = plays == self._most
            top, bottom = (theme.BRASS_LIGHT, theme.BRASS) if leads else (theme.SKY, theme.SEAT_COLOURS[1])
            canvas.box(bar, top, shade=bottom, border=theme.INK)
            canvas.text(str(plays), row.plays.midright, theme.LARGE, theme.WINE, align="right")
