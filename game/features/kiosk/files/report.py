"""A kiosk's tally and figures, added up by day and by game. None stands for what was not counted on that day."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from game.engines.catalog import GAMES
from game.features.kiosk.files.figures import Count, Counts, Kind, KioskCounter, read_figures
from game.features.kiosk.files.tally import Plays, read_tally
from game.storage.writer import WRITER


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


@dataclass
class _Period:
    """What was counted on one day, or on all."""

    begun: Counter[str] = field(default_factory=Counter)
    """By game. A day from before there were figures has nothing else."""
    counts: defaultdict[Kind, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    game_in_play: str | None = None

    def summary(self, day: date | None) -> Summary:
        has_figures = any(counts.total() for counts in self.counts.values()) or not self.begun.total()
        by_game = {game: self._figures([game], has_figures) for game in GAMES}
        hours = self._by_number("visits")
        lengths = self._by_number("visit-seconds")
        return Summary(
            day,
            hours.total() if has_figures else None,
            median(lengths.elements()) if lengths else None,
            dict(sorted(hours.items())),
            {game: figures for game, figures in by_game.items() if any(figures)},
            self._figures(GAMES, has_figures),
        )

    def _by_number(self, kind: Kind) -> Counter[int]:
        return Counter({int(number): times for number, times in self.counts[kind].items() if times})

    def _figures(self, games: Collection[str], has_figures: bool) -> GameFigures:
        def total(kind: Kind) -> int:
            return sum(self.counts[kind][game] for game in games)

        begun = sum(self.begun[game] for game in games)
        if not has_figures:
            return GameFigures(begun)
        abandoned = total("begun") - total("finished")
        if self.game_in_play in games:
            abandoned -= 1
        return GameFigures(begun, total("finished"), max(0, abandoned), total("won"), total("puzzles"), total("solved"))


class Report:
    """It is added up as it is made, in one pass over the counts."""

    def __init__(self, plays: Plays, counts: Counts, problems: list[str], in_play: Count | None = None) -> None:
        self.problems = problems
        periods: defaultdict[date | None, _Period] = defaultdict(_Period)
        for count, times in counts.items():
            for key in (count.day, None):
                periods[key].counts[count.kind][count.of] += times
        # The tally also has the days before there were figures, and the figures outlast a tally that was set aside.
        begun = Counter({(count.day, count.of): times for count, times in counts.items() if count.kind == "begun"})
        for (day, game), times in (plays | begun).items():
            for key in (day, None):
                periods[key].begun[game] += times
        if in_play:
            for key in (in_play.day, None):
                periods[key].game_in_play = in_play.of
        self.days = sorted({day for day, _game in plays} | {count.day for count in counts})
        self._summaries = {day: period.summary(day) for day, period in periods.items()}

    def summary(self, day: date | None = None) -> Summary:
        """Of that day, or of all."""
        return self._summaries.get(day) or _Period().summary(day)


def read_report(tally: Path) -> Report:
    plays, tally_problems = read_tally(tally)
    counts, figures_problems = read_figures(tally)
    return Report(plays, counts, tally_problems + figures_problems)


class LiveReport:
    """A running kiosk's, with what it has yet to write. Today is known at once; earlier days follow from the disk."""

    def __init__(self, counter: KioskCounter) -> None:
        today = counter.now().date()
        counts = counter.counts()
        in_play = counter.in_play
        todays_plays = Counter({(today, game): plays for game, plays in counter.tally.today().items()})
        self.so_far = Report(todays_plays, counts, [], in_play)
        """Replaced by the whole report once that has been read."""

        def add_the_files(tally: Path) -> None:
            plays, tally_problems = read_tally(tally)
            stored, figures_problems = read_figures(tally)
            self.so_far = Report(plays, stored | counts, tally_problems + figures_problems, in_play)

        if counter.path:
            WRITER.submit(partial(add_the_files, counter.path))
