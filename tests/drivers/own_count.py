"""The visitors' own count of their day, kept from what is on the screen. It never looks at the kiosk's counter."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime
from statistics import median

from game.core.people import Person
from game.features.kiosk.app import KioskApp
from game.features.kiosk.run import VisitorsRun
from game.features.kiosk.visit import VisitHost
from game.shell.app import STEP
from tests.drivers.driver import name_of, shown_by

_FIGURES = ("begun", "finished", "abandoned", "won", "puzzles", "solved")


class OwnCount:
    def __init__(self, kiosk: KioskApp, now: Callable[[], datetime]) -> None:
        self._kiosk, self._now = kiosk, now
        self.games = defaultdict(Counter)
        self.hours = defaultdict(Counter)
        self.lengths = defaultdict(list)
        self._visit_day, self._steps, self._last_screen = None, 0, ""
        self._table = None

    def _today(self) -> str:
        return self._now().date().isoformat()

    def look(self) -> None:
        """After every step."""
        self._follow_the_visit(name_of(self._kiosk.scene))
        table = shown_by(self._kiosk.scenes[2]) if len(self._kiosk.scenes) > 2 else None
        if table is not self._table:
            self._get_up()
            self._table, self._turns, self._day, self._over = table, 0, None, False
            self._noted = set()
        if isinstance(table, VisitHost) and not self._over:
            self._follow_the_game(table.match, table.mode.referee.seating)
        if isinstance(table, VisitorsRun):
            self._follow_the_run(table.mode)

    def _follow_the_visit(self, screen: str) -> None:
        if self._kiosk.reel.running or screen == "Farewell":
            if self._visit_day:
                config = self._kiosk.config
                gone_for = config.idle_seconds + config.countdown_seconds if self._last_screen == "Countdown" else 0
                self.lengths[self._visit_day].append(self._steps * STEP - gone_for)
            self._visit_day, self._steps = None, 0
        else:
            self._steps += 1
            if screen in ("HowToScene", "PickAKairai") and not self._visit_day:
                self._visit_day = self._today()
                self.hours[self._visit_day][str(self._now().hour)] += 1
        self._last_screen = screen

    def _note(self, figure: str) -> None:
        self.games[self._day][self._table.match.game.id, figure] += 1

    def _follow_the_game(self, match, seating) -> None:
        movers = [seating[state.seat] for state in match.states[self._turns : match.turns]]
        self._turns = match.turns
        if not self._day and any(isinstance(mover, Person) for mover in movers):
            self._day = self._today()
            self._note("begun")
        if self._day and match.outcome:
            self._over = True
            self._note("finished")
            people = tuple(seat for seat, player in enumerate(seating) if isinstance(player, Person))
            if len(people) == 1 and tuple(match.outcome.winners) == people:
                self._note("won")

    def _follow_the_run(self, run) -> None:
        self._day = self._today()
        for figure, has_happened in (("puzzles", run.played), ("solved", run.solved)):
            if has_happened and (figure, run.number) not in self._noted:
                self._noted.add((figure, run.number))
                self._note(figure)

    def _get_up(self) -> None:
        if isinstance(self._table, VisitHost) and self._day and not self._over:
            self._note("abandoned")

    def differences(self, report: dict) -> Iterator[str]:
        """From `kiosk --report --json`. The kiosk keeps lengths in whole seconds, so a median may be one out."""
        days = {day["date"]: day for day in report["days"]}
        if days.keys() != (ours := self.hours.keys() | self.games.keys()):
            yield f"the report has the days {sorted(days)}, not {sorted(ours)}"
            return
        for name, day in [*days.items(), ("all days", report["total"])]:
            dates = [name] if name in days else list(days)
            games = sum((self.games[date] for date in dates), Counter())
            hours = sum((self.hours[date] for date in dates), Counter())
            counted = {
                "visits": hours.total(),
                "visits_by_hour": dict(hours),
                "games": {game: {figure: games[game, figure] for figure in _FIGURES} for game, _figure in games},
                **{figure: sum(games[each] for each in games if each[1] == figure) for figure in _FIGURES},
            }
            yield from (f"{name}: {key} is {day[key]}, not {own}" for key, own in counted.items() if day[key] != own)
            lengths = [length for date in dates for length in self.lengths[date]]
            if lengths and abs(day["median_visit_seconds"] - median(lengths)) > 1:
                yield f"{name}: the median visit is {day['median_visit_seconds']}, not {median(lengths)}"
