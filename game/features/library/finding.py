"""The two ways to one game among thousands: a filter, and a jump by date."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.core.people import Person
from game.core.result import Finish
from game.engines.catalog import GAMES
from game.shell import layout, theme
from game.shell.app import App
from game.shell.layout import BIG_CONTROL, CONTROL, TIGHT, TOUCH
from game.shell.text import shortened
from game.storage.ledger.library_index import UNFINISHED, Filter
from game.ui.menus import Command, buttons_in
from game.ui.panel import PanelScene
from game.ui.widgets.captioned import CaptionedButton
from game.ui.widgets.controls import Stepper, Widget
from game.words import _, ngettext
from game.words.games import game_name

_FILTER_WIDTH = 900
_LONGEST_NAME = 280
_RANGE_WIDTH = 300
_MOST_RANGES = 10
ReadDates = Callable[[list[int], Callable[[dict[int, str]], object]], object]
"""Fetches the date of each of these pages' first game."""


def _result_names() -> dict[str, str]:
    return {Finish.WON: _("Won"), Finish.LOST: _("Lost"), Finish.DRAWN: _("Drawn"), UNFINISHED: _("Unfinished")}


def filter_words(chosen: Filter) -> str:
    game = chosen.game and game_name(chosen.game)
    result = chosen.finish and _result_names()[chosen.finish]
    return " · ".join(filter(None, (game, chosen.person.title if chosen.person else "", result)))


class FilterScene(PanelScene):
    def __init__(self, app: App, chosen: Filter, change: Callable[[Filter], int]) -> None:
        """`change` answers with the number of games."""
        super().__init__(app)
        self._chosen = chosen
        self._change = change
        self._count = change(chosen)

    def title(self) -> str:
        return ngettext("{count} game", "{count} games", self._count).format(count=self._count)

    def _set(self, key: str, value: Any) -> None:
        self._choose(replace(self._chosen, **{key: value}))

    def _choose(self, chosen: Filter) -> None:
        self._chosen, self._count = chosen, self._change(chosen)
        self.rebuild()

    def build(self) -> list[Widget]:
        room = self.make_room(_FILTER_WIDTH, layout.stack_height(4, CONTROL))
        game, person, result, foot = layout.rows(room, *[CONTROL] * 4)
        chosen = self._chosen
        everyone = self.app.store.household.everyone
        games = [("", _("All")), *((each, game_name(each)) for each in GAMES)]
        people: list[tuple[Person | None, str]] = [(None, _("All"))]
        people += [(each, shortened(each.title, theme.MEDIUM, _LONGEST_NAME)) for each in everyone]
        results = [("", _("All")), *_result_names().items()]
        clear = Command(_("Show all"), "cross", lambda: self._choose(Filter()), enabled=bool(chosen))
        return [
            Stepper(game, _("Game"), games, chosen.game, partial(self._set, "game")),
            Stepper(person, _("Player"), people, chosen.person, partial(self._set, "person")),
            Stepper(result, _("Result"), results, chosen.finish, partial(self._set, "finish")),
            *buttons_in([clear, Command(_("Done"), "check", self.back)], foot),
        ]


def ranges_of(pages: range) -> list[range]:
    """Ten at most, of a round size.

    >>> ranges_of(range(250))
    [range(0, 100), range(100, 200), range(200, 250)]
    """
    size = 1
    while size * _MOST_RANGES < len(pages):
        size *= _MOST_RANGES
    return [pages[first : first + size] for first in range(0, len(pages), size)]


class JumpScene(PanelScene):
    """Each choice narrows the pages tenfold, so three reach any of a thousand."""

    def __init__(self, app: App, pages: int, read_dates: ReadDates, go_to: Callable[[int], object]) -> None:
        super().__init__(app)
        self._read_dates = read_dates
        self._go_to = go_to
        self._chosen = [range(pages)]
        self._dates: dict[int, str] = {}

    def title(self) -> str:
        return _("Go back to when?")

    def _choose(self, pages: range) -> None:
        if len(pages) == 1:
            super().back()
            self._go_to(pages[0])
        else:
            self._chosen.append(pages)
            self.menu.focus = None
            self.rebuild()

    def _show_dates(self, dates: dict[int, str]) -> None:
        self._dates |= dates
        if self._chosen:
            self.rebuild()

    def back(self) -> None:
        self._chosen.pop()
        if self._chosen:
            self.rebuild()
        else:
            super().back()

    def build(self) -> list[Widget]:
        ranges = ranges_of(self._chosen[-1])
        across = self.app.stage.pick(4, 3, 2)
        across, down = min(across, len(ranges)), -(-len(ranges) // across)
        height = layout.stack_height(down, BIG_CONTROL, TIGHT + 4) + TOUCH + layout.GAP
        room = self.make_room(layout.stack_height(across, _RANGE_WIDTH, TIGHT + 4), height)
        foot, room = layout.cut_bottom(room, TOUCH)
        buttons: list[Widget] = []
        for pages, cell in zip(ranges, layout.grid(room, len(ranges), across, TIGHT + 4), strict=True):
            text = _("Pages {first}–{last}") if len(pages) > 1 else _("Page {first}")
            label = text.format(first=pages[0] + 1, last=pages[-1] + 1)
            choose = partial(self._choose, pages)
            buttons.append(CaptionedButton(cell, label, choose, size=theme.MEDIUM, help=self._dates.get(pages[0], "")))
        if unread := [pages[0] for pages in ranges if pages[0] not in self._dates]:
            self._dates |= dict.fromkeys(unread, "")
            self._read_dates(unread, self._show_dates)
        return [*buttons, *buttons_in([self.back_command()], foot, _RANGE_WIDTH)]
