"""The title's two tickets to what is next for the person who is playing: today's puzzle and the next rung."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.layout import TIGHT
from game.storage.ladder import RUNGS, rungs_climbed, saved_bout
from game.ui import routes
from game.ui.puppets import draw_standing_puppet
from game.ui.widgets.controls import LABEL_LEADING, Button
from game.ui.widgets.panels import draw_plaque
from game.words import _, ngettext

_PICTURE = 64


@dataclass(eq=False, kw_only=True)
class _TicketButton(Button):
    """Its `help` is written under its label. A `rival` takes the place of the icon."""

    rival: str = ""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            canvas.shadow(self.rect.inflate(14, 14), 16, theme.BRASS_LIGHT, 0.85)
            canvas.box(self.rect.inflate(10, 10), border=theme.WHITE, radius=28, thickness=5)
        draw_plaque(canvas, self.rect, theme.BRASS_LIGHT if focused else theme.BRASS, theme.INDIGO)
        picture, words = layout.cut_left(layout.inset(self.rect, TIGHT, 0), _PICTURE, TIGHT)
        if self.rival:
            draw_standing_puppet(canvas, self.rival, layout.inset(layout.fit(picture), -6))
        else:
            canvas.sprite(f"icons/{self.icon}", picture.center, 0.7 * _PICTURE, tint=theme.BRASS_LIGHT)
        label, caption = layout.rows(words, theme.MEDIUM * LABEL_LEADING + 2, theme.SMALL * LABEL_LEADING, gap=0)
        canvas.text(self.label, label.midleft, theme.MEDIUM, theme.BRASS_LIGHT, align="left", width=words.width)
        canvas.text(self.help, caption.midleft, theme.SMALL, theme.PAPER, align="left", width=words.width)


def daily_ticket(app: App, rect: FRect) -> Button:
    """Its icon is a tick once it is done."""
    log = app.store.puzzle_log
    now = app.store.now()
    days = log.streak(now)
    icon = "check" if log.did_daily(now) else "puzzle"
    streak = ngettext("{count} day in a row", "{count} days in a row", days).format(count=days)
    return _TicketButton(
        rect, _("Today's puzzle"), partial(routes.daily_puzzle, app), icon, help=streak if days else _("New every day")
    )


def ladder_ticket(app: App, rect: FRect) -> Button:
    open_ladder = partial(routes.ladder, app)
    saved = saved_bout(app.store)
    rung = saved.stakes.rung if saved else rungs_climbed(app.store.progress) + 1
    if rung > len(RUNGS):
        return _TicketButton(rect, _("Arcade ladder"), open_ladder, "star", help=_("Champion"))
    text = _("Rung {rung}, turn {turn}") if saved else _("Rung {rung} of {total}")
    where = text.format(rung=rung, turn=saved and saved.match.turns + 1, total=len(RUNGS))
    return _TicketButton(rect, _("Arcade ladder"), open_ladder, help=where, rival=RUNGS[rung - 1].rival)
