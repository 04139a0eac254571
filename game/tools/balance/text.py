"""The report as tables to read, with a row for each set-up."""

from collections.abc import Callable, Sequence

from game.ai.tactics.base import FOREVER
from game.tools.balance.plan import describe
from game.tools.balance.report import Report

Row = dict[str, str]
NOTHING = "-"


def title(report: Report) -> str:
    """The game and the options that all its set-ups share."""
    first, *others = report["setups"]
    shared = {
        key: value
        for key, value in first["options"].items()
        if key not in first["swept"] and all(other["options"][key] == value for other in others)
    }
    start = " ".join((report["settings"]["start"] or "").split())
    after = " ".join(report["settings"]["after"])
    parts = [f"{report['game']} {describe(shared)}".strip(), start and f"from {start}", after and f"after {after}"]
    return ", ".join(filter(None, parts))


def _table(heading: str, rows: Sequence[Row]) -> str:
    columns = list(max(rows, key=len) | {column: "" for row in rows for column in row})
    lines = [columns, *([row.get(column, NOTHING) for column in columns] for row in rows)]
    widths = [max(map(len, cells)) for cells in zip(*lines, strict=True)]
    return "\n".join([heading, *("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)])


def _share(entry: Report) -> str:
    if entry["share"] is None:
        return NOTHING
    low, high = entry["interval"]
    return f"{entry['share']:.0%} ({100 * low:.0f}-{100 * high:.0f})"


def _results(played: Report) -> Row:
    turns = played["turns"]
    return {
        "games": str(played["games"]),
        "distinct": str(played["distinct_games"]),
        **{f"seat {seat}": _share(entry) for seat, entry in enumerate(played["seats"], 1)},
        "draws": str(played["draws"]),
        "cut off": str(played["cut_off"]),
        **({"swaps": str(played["swaps"])} if played["swaps"] else {}),
        "turns": f"{turns['median']:.0f} ({turns['min']}-{turns['max']})",
        "choices": f"{played['choices_per_turn']:.0f}",
    }


def _duels(duels: Report) -> Row:
    counts = {"draws": str(duels["draws"]), "cut off": str(duels["cut_off"])}
    return {"games": str(duels["games"]), "stronger wins": _share(duels), **counts}


def _endings(played: Report) -> Row:
    return {ending.replace("_", " "): str(count) for ending, count in played["endings"].items()}


def _turns(count: int) -> str:
    return f"{count} turn" + ("" if count == 1 else "s")


def _verdict(proof: Report) -> Row:
    if proof["result"] == "unknown" and proof["no_win_within"] == FOREVER:
        return {"with best play": "no seat can force a win"}
    if proof["result"] == "unknown":
        cleared = f"; no forced win within {_turns(proof['no_win_within'])}" if proof["no_win_within"] else ""
        return {"with best play": f"unknown{cleared}"}
    source = " (recalled)" if proof.get("recalled") else ""
    if proof["result"] == "draw":
        return {"with best play": f"a draw{source}"}
    length = f" in {_turns(proof['turns'])}" if proof["turns"] else ""
    return {"with best play": f"seat {proof['winner']} wins{length}{source}"}


def _action_rows(setups: Sequence[Report]) -> list[Row]:
    """A column for each set-up, since a game may have a dozen actions."""
    columns = {
        ",".join(setup["swept"].values()) or "uses": played["actions"]
        for setup in setups
        if (played := setup["sampled"]["self_play"])
    }

    def cell(uses: Report | None) -> str:
        return f"{uses['per_game']:.2f} ({uses['share_of_games']:.0%})" if uses else "0"

    names = sorted({name for actions in columns.values() for name in actions})
    return [{"action": name} | {label: cell(actions.get(name)) for label, actions in columns.items()} for name in names]


def write_text(report: Report, brief: bool) -> str:
    settings = report["settings"]
    setups = report["setups"]

    def rows(parts: Sequence[Report | None], cells: Callable[[Report], Row]) -> list[Row]:
        return [setup["swept"] | cells(part) for setup, part in zip(setups, parts, strict=True) if part]

    played = [setup["sampled"]["self_play"] for setup in setups]
    duels = [setup["sampled"]["duels"] for setup in setups]
    levels = "level {stronger} against level {weaker}".format(**next(filter(None, duels))) if any(duels) else ""
    opening = f", {settings['random_turns']} random turns first" if settings["random_turns"] else ""
    opening += ", with the swap rule (seat 1 is whoever opened)" if settings["swap"] else ""
    tables = {
        f"Sampled: level {settings['level']} in every seat, seed {settings['seed']}{opening}. "
        "Wins with 95% intervals; median turns with their range.": rows(played, _results),
        "Sampled: how the games ended.": [] if brief else rows(played, _endings),
        "Sampled: uses in a game, and the share of games with any.": [] if brief else _action_rows(setups),
        f"Sampled: {levels}, taking each seat in turn.": rows(duels, _duels),
        f"Proved, by an exact search of up to {settings['proof_nodes']:,} positions.": rows(
            [setup["proved"] for setup in setups], _verdict
        ),
    }
    heading = title(report) + ("\nInterrupted: this is only what had finished." if report["interrupted"] else "")
    return "\n\n".join([heading, *(_table(caption, body) for caption, body in tables.items() if any(body))])
