"""The exhibitor's menu, which lies behind the long hold and the PIN."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from pygame import FRect

from game import words
from game.core.people import LEVELS
from game.engines.catalog import GAMES
from game.features.kiosk.exhibit import Exhibit
from game.features.kiosk.files.report import LiveReport, cell
from game.features.kiosk.report import ReportScene
from game.features.kiosk.stand_menu import StandMenu
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.layout import BIG_CONTROL, CONTROL, GAP, TIGHT
from game.table.headline_card import buttons_at
from game.ui.menus import Command, MenuScene
from game.ui.widgets.controls import Stepper, Widget
from game.ui.widgets.panels import draw_plaque
from game.words import _
from game.words.games import game_name

_WIDEST_ROW = 820
_VOLUMES = range(0, 101, 10)
_CAPS = (0, 1, 2, 3, 5, 8, 10, 15, 20, 30, 60)


class GamesScene(MenuScene):
    helps = True

    def __init__(self, app: App, exhibit: Exhibit) -> None:
        super().__init__(app)
        self._exhibit = exhibit
        self._order = list(dict.fromkeys([*exhibit.config.games, *GAMES]))

    def heading(self) -> str:
        return _("Games on show")

    def _switch(self, game: str, shown: bool) -> None:
        before = self._exhibit.config.games
        if games := [each for each in self._order if (shown if each == game else each in before)]:
            self._exhibit.change("games", games)
        else:
            self.app.audio.play("refusal")
        self.rebuild()

    def build(self) -> list[Widget]:
        shown = self._exhibit.config.games
        switch = [(False, _("Off")), (True, _("On"))]
        across = self.app.stage.pick(2, 1, 1)
        help = _("At least one game stays on show.") if len(shown) == 1 else ""
        cells = layout.columns_first(self.frame.body, len(self._order), across, TIGHT + 4, (_WIDEST_ROW, BIG_CONTROL))
        steppers = [
            Stepper(rect, game_name(game), switch, game in shown, partial(self._switch, game), help=help)
            for game, rect in zip(self._order, cells, strict=True)
        ]
        return [*steppers, *self.header_buttons()]


class ExhibitorMenu(MenuScene):
    helps = True

    def __init__(self, app: App, exhibit: Exhibit, resume: Callable[[], None], close: Callable[[], None]) -> None:
        super().__init__(app)
        self._exhibit = exhibit
        self._resume = resume
        self._close = close
        self._report = LiveReport(exhibit.counter)
        self._today = self._report.so_far.summary(exhibit.counter.now().date())

    def heading(self) -> str:
        return _("Exhibitor's menu")

    def back(self) -> None:
        self._resume()

    def _stepper(self, key: str, label: str, values: Iterable[int], name: Callable[[int], str], help: str) -> Widget:
        """A value from the exhibitor's file keeps its place among the usual ones."""
        value = self._exhibit.config.table()[key]
        choices = [(each, name(each)) for each in sorted({*values, value})]
        return Stepper(FRect(), label, choices, value, partial(self._exhibit.change, key), wraps=False, help=help)

    def _steppers(self) -> list[Widget]:
        def minutes(cap: int) -> str:
            return _("{cap} min").format(cap=cap) if cap else _("No cap")

        about_level = _("The level that is offered first. Visitors can still choose easy, normal or hard.")
        about_cap = _("For when there is a queue. A game in play gets {seconds} s more.")
        about_cap = about_cap.format(seconds=self._exhibit.config.grace_seconds)
        language: Stepper[Any] = Stepper(
            FRect(),
            "Language / 言語",
            list(words.LANGUAGES.items()),
            self._exhibit.language,
            partial(self._exhibit.change, "language"),
            help=_("Of attract mode, and that each visit begins in."),
        )
        return [
            self._stepper("volume", _("Volume"), _VOLUMES, "{}%".format, _("Changes apply at once, and are kept.")),
            self._stepper("level", _("Computer's level"), LEVELS, str, about_level),
            self._stepper("visit-minutes", _("Time for a visit"), _CAPS, minutes, about_cap),
            language,
        ]

    def _commands(self) -> list[Command]:
        app = self.app
        exhibit = self._exhibit
        return [
            Command(_("Games on show"), "grid", lambda: app.push(GamesScene(app, exhibit))),
            Command(_("Your stand"), "flag", lambda: app.push(StandMenu(app, exhibit))),
            Command(_("Figures"), "chart", lambda: app.push(ReportScene(app, exhibit, self._report))),
            Command(_("Close the kiosk"), "power", self._close),
        ]

    def _news(self) -> tuple[str, bool]:
        """Today in a line, or else what cannot be saved; and whether it is that."""
        if self._exhibit.counter.trouble:
            return _("The counts cannot be saved. Close the tally in any spreadsheet, and check its disk."), True
        if self._exhibit.choices.trouble:
            return _("These settings cannot be saved, so they last only until the kiosk closes."), True
        line = _("Today. Visits: {visits}. Games begun: {begun}. Visitors' wins: {won}.")
        total = self._today.total
        return line.format(visits=cell(self._today.visits), begun=total.begun, won=cell(total.won)), False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._news() != self._shown_news:
            self.rebuild()

    def build(self) -> list[Widget]:
        steppers = self._steppers()
        commands = self._commands()
        across = self.app.stage.pick(2, 1, 1)
        body = layout.at_most(self.frame.body, layout.stack_height(across, _WIDEST_ROW))
        self._shown_news = self._news()
        height = BIG_CONTROL if body.height > 880 or across > 1 else CONTROL
        self._plaque, dials, foot = layout.rows(
            body,
            text_height(self._shown_news[0], theme.MEDIUM, body.width - 2 * GAP) + GAP,
            layout.stack_height(len(steppers) // across, height, GAP - 4),
            layout.stack_height(2 // across, height, GAP - 4),
        )
        for stepper, rect in zip(steppers, layout.columns_first(dials, len(steppers), across, GAP - 4), strict=True):
            stepper.rect = rect
        return [
            *steppers,
            *buttons_at(commands, layout.grid(foot, len(commands), 2 * across, GAP - 4)),
            *self.header_buttons(),
        ]

    def draw_content(self, canvas: Canvas) -> None:
        text, alarming = self._shown_news
        draw_plaque(canvas, self._plaque, theme.BRASS, theme.WINE if alarming else theme.DUSK)
        canvas.paragraph(text, layout.inset(self._plaque, GAP, 0), theme.MEDIUM, theme.PAPER)
