"""The report's sampled results as a chart. Only this module needs matplotlib."""

import io
import textwrap
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from game.tools.balance.chart_file import CHART_MARK, write_chart
from game.tools.balance.plan import describe
from game.tools.balance.report import Report
from game.tools.balance.text import title

# Okabe and Ito's colours, which the colour-blind can tell apart.
SEAT_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7")
SEAT_MARKERS = "osD^"
GREY = "#777777"
INCHES_PER_SEAT = 0.09
MOST_INCHES = 200


def _draw_row(axes: Axes, row: int, played: Report) -> None:
    seats = len(played["seats"])
    finished = played["games"] - played["cut_off"]
    if row % 2:
        axes.axhspan(row - 0.5, row + 0.5, color="#f2f2f2", zorder=0)
    if not finished:
        return
    draws = played["draws"] / finished
    axes.vlines((1 - draws) / seats, row - 0.5, row + 0.5, color=GREY, linestyles=":", label="even")
    if draws:
        axes.plot(draws, row, "x", color=GREY, clip_on=False, label="draws")
    for seat, entry in enumerate(played["seats"]):
        height = row + 0.8 * ((seat + 0.5) / seats - 0.5)
        colour = SEAT_COLOURS[seat]
        axes.hlines(height, *entry["interval"], color=colour)
        marker = SEAT_MARKERS[seat]
        label = f"seat {seat + 1}"
        axes.plot(entry["share"], height, marker, color=colour, markersize=4, clip_on=False, label=label)


def draw_chart(report: Report) -> Figure:
    """A row for each set-up, with each seat's share of wins and its interval."""
    setups = [setup for setup in report["setups"] if setup["sampled"]["self_play"]]
    most_seats = max(setup["seats"] for setup in report["setups"])
    inches = min(1.6 + INCHES_PER_SEAT * most_seats * len(setups), MOST_INCHES)
    figure = Figure(figsize=(7.5, inches), dpi=90, layout="constrained")
    axes = figure.subplots()
    labels = []
    for row, setup in enumerate(setups):
        played = setup["sampled"]["self_play"]
        cut_off = f", {played['cut_off']} cut off" if played["cut_off"] else ""
        labels.append(f"{describe(setup['swept'])} ({played['games']} games{cut_off})".strip())
        _draw_row(axes, row, played)
    settings = report["settings"]
    axes.set_yticks(range(len(labels)), labels, fontsize=8, parse_math=False)
    axes.set(xlim=(0, 1), ylim=(max(len(labels), 1) - 0.5, -0.5))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.set_xlabel(f"Sampled wins at level {settings['level']}, seed {settings['seed']}, with 95% intervals", size=9)
    heading = title(report) + (" (interrupted)" if report["interrupted"] else "")
    figure.suptitle(textwrap.fill(heading, 90), fontsize=10, parse_math=False)
    handles = {label: handle for handle, label in zip(*axes.get_legend_handles_labels(), strict=True)}
    names = sorted(handles, key=lambda name: (not name.startswith("seat"), name))
    figure.legend([handles[name] for name in names], names, loc="outside lower center", ncols=6, frameon=False)
    return figure


def save_chart(report: Report, path: Path) -> None:
    picture = io.BytesIO()
    draw_chart(report).savefig(picture, format=path.suffix[1:].lower(), metadata={"Creator": CHART_MARK})
    write_chart(path, picture.getvalue())
