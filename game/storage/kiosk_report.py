"""A kiosk's tally and figures, added up by day and by game. None stands for what was not counted on that day."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from statistics import median
from typing import NamedTuple

from game.engines.catalog import GAMES
from game.storage.figures import Count, Counts, Kind, Ledger, read_figures
from game.storage.tally import Plays, read_tally


class GameFigures(NamedTuple):
    begun: int
    finished: int | None = None
    abandoned: int | None = None
    won: int | None = None
    """By a visitor, against the computer."""
    puzzles: int | None = None
    solved: int | None = None


@dataclass(frozen=True)
class Summary:
    day: date | None
    """None for all days together."""
    visits: int | None
    median_seconds: float | None
    hours: dict[int, int]
    """The visits that began in each hour that had any."""
    games: dict[str, GameFigures]
    total: GameFigures

    @property
    def busiest_hours(self) -> list[int]:
        return [hour for hour, visits in self.hours.items() if visits == max(self.hours.values())]

    @property
    def median_text(self) -> str:
        """In minutes and seconds."""
        return cell(None) if self.median_seconds is None else "{}:{:02}".format(*divmod(round(self.median_seconds), 60))


def cell(figure: int | None) -> str:
    return "-" if figure is None else str(figure)


@dataclass(frozen=True)
class Report:
    plays: Plays
    counts: Counts
    problems: list[str]
    in_play: Count | None = None

    @property
    def days(self) -> list[date]:
        return sorted({day for day, _game in self.plays} | {count.day for count in self.counts})

    def summary(self, day: date | None = None) -> Summary:
        """Of that day, or of all."""
        totals: Counter[tuple[Kind, str]] = Counter()
        for count, times in self.counts.items():
            totals[count.kind, count.of] += times if day in (None, count.day) else 0
        totals = +totals
        # The tally also has the days before there were figures, and the figures outlast a tally that was set aside.
        begun: Counter[str] = Counter()
        counted = Counter({(each.day, each.of): times for each, times in self.counts.items() if each.kind == "begun"})
        for (when, game), plays in (self.plays | counted).items():
            begun[game] += plays if day in (None, when) else 0
        detailed = bool(totals) or not begun.total()
        playing = self.in_play.of if self.in_play and day in (None, self.in_play.day) else ""

        def figures(*games: str) -> GameFigures:
            def of(kind: Kind) -> int:
                return sum(totals[kind, game] for game in games)

            plays, abandoned = sum(begun[game] for game in games), of("begun") - of("finished") - (playing in games)
            if not detailed:
                return GameFigures(plays)
            return GameFigures(plays, of("finished"), max(0, abandoned), of("won"), of("puzzles"), of("solved"))

        def by_number(wanted: Kind) -> Counter[int]:
            return Counter({int(of): times for (kind, of), times in totals.items() if kind == wanted})

        hours, lengths = by_number("visits"), by_number("visit-seconds")
        return Summary(
            day,
            hours.total() if detailed else None,
            median(lengths.elements()) if lengths else None,
            dict(sorted(hours.items())),
            {game: figures(game) for game in GAMES if any(figures(game))},
            figures(*GAMES),
        )


def read_report(tally: Path) -> Report:
    (plays, problems), (counts, more_problems) = read_tally(tally), read_figures(tally)
    return Report(plays, counts, problems + more_problems)


def live_report(ledger: Ledger) -> Report:
    """With what a running kiosk has yet to write."""
    stored = read_report(ledger.path) if ledger.path else Report(Counter(), Counter(), [])
    return Report(stored.plays, stored.counts | ledger.counts(), stored.problems, ledger.in_play)
