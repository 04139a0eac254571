"""The kiosk's report as text, and as JSON."""

import json
from collections.abc import Sequence
from typing import Any

from game.features.kiosk.figure_names import FIGURE_NAMES, hour_span
from game.features.kiosk.files.config import columns_of
from game.features.kiosk.files.report import Report, Summary, cell
from game.words import _
from game.words.games import game_name

_LONGEST_BAR = 30


def _table(rows: Sequence[Sequence[str]]) -> list[str]:
    """Names to the left and figures to the right, in a terminal's columns."""
    widths = [max(map(columns_of, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, text: str) -> str:
        space = " " * (widths[column] - columns_of(text))
        return space + text if column else text + space

    return ["  " + "  ".join(padded(*each) for each in enumerate(row)) for row in rows]


def _text(summary: Summary) -> str:
    lines = [str(summary.day or _("All days"))]
    if summary.visits is None:
        lines.append("  " + _("Only games begun were counted."))
    else:
        lines += _table([(_("Visits"), cell(summary.visits)), (_("Median visit"), summary.median_text)])
    games = [(game_name(game), *map(cell, figures)) for game, figures in summary.games.items()]
    lines += ["", *_table([("", *map(_, FIGURE_NAMES)), *games, (_("Total"), *map(cell, summary.total))])]
    if hours := summary.hours:
        span = range(min(hours), max(hours) + 1)
        most = max(hours.values())
        rows = _table([(hour_span(hour), str(hours.get(hour, 0))) for hour in span])
        bars = ("#" * -(-_LONGEST_BAR * hours.get(hour, 0) // most) for hour in span)
        lines += ["", "  " + _("Visits by the hour")]
        lines += [f"{row} {bar}".rstrip() for row, bar in zip(rows, bars, strict=True)]
    return "\n".join(lines)


def as_text(report: Report) -> str:
    days = report.days
    if not days:
        return _("Nothing has been counted yet.")
    return "\n\n".join(_text(report.summary(day)) for day in [*days, *([None] if len(days) > 1 else [])])


def _fields(summary: Summary) -> dict[str, Any]:
    return {
        "visits": summary.visits,
        "median_visit_seconds": summary.median_seconds,
        "visits_by_hour": summary.hours,
        "busiest_hours": summary.busiest_hours,
        **summary.total._asdict(),
        "games": {game: figures._asdict() for game, figures in summary.games.items()},
    }


def as_json(report: Report) -> str:
    days = [{"date": str(day), **_fields(report.summary(day))} for day in report.days]
    return json.dumps({"days": days, "total": _fields(report.summary())}, indent=2)
