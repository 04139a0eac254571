"""The report's sampled results as a chart. Only this module needs matplotlib."""

import textwrap
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from game.tools.balance.plan import describe
from game.tools.balance.report import Report
from game.tools.balance.text import title

# Okabe and Ito's colours, which the colour-blind can tell apart.
SEAT_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7")
DRAW_COLOUR = "#cccccc"
INCHES_PER_ROW = 0.28


def draw_chart(report: Report) -> Figure:
    """A bar for each set-up, split among the seats and draws. Each seat's whisker is the interval of its width."""
    setups = [setup for setup in report["setups"] if setup["sampled"]["self_play"]]
    figure = Figure(figsize=(7.5, 1.5 + INCHES_PER_ROW * len(setups)), dpi=90, layout="constrained")
    axes, labels, legend = figure.subplots(), [], {}
    for row, setup in enumerate(setups):
        played, left = setup["sampled"]["self_play"], 0.0
        cut_off = f", {played['cut_off']} cut off" if played["cut_off"] else ""
        labels.append(f"{describe(setup['swept'])} ({played['games']} games{cut_off})".strip())
        for seat, entry in enumerate(played["seats"]):
            if entry["share"] is not None:
                legend[f"seat {seat + 1}"] = axes.barh(row, entry["share"], left=left, color=SEAT_COLOURS[seat])
                height = row + 0.6 * ((seat + 0.5) / setup["seats"] - 0.5)
                low, high = entry["interval"]
                axes.plot([left + low, min(1.0, left + high)], [height, height], color="black", linewidth=1)
                left += entry["share"]
        if played["draws"]:
            legend["draw"] = axes.barh(row, 1 - left, left=left, color=DRAW_COLOUR)
    settings = report["settings"]
    axes.set_yticks(range(len(labels)), labels, fontsize=8, parse_math=False)
    axes.set(xlim=(0, 1), ylim=(max(len(labels), 1) - 0.5, -0.5))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.set_xlabel(f"Sampled wins at level {settings['level']}, seed {settings['seed']}, with 95% intervals", size=9)
    heading = title(report) + (" (interrupted)" if report["interrupted"] else "")
    figure.suptitle(textwrap.fill(heading, 90), fontsize=10, parse_math=False)
    names = sorted(legend, key=lambda name: (name == "draw", name))
    figure.legend([legend[name][0] for name in names], names, loc="outside lower center", ncols=5, frameon=False)
    return figure


def save_chart(report: Report, path: Path) -> None:
    draw_chart(report).savefig(path)
