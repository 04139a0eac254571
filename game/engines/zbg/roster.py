"""The three squads: their machines' names and ranges, checked from a roster file's table."""

from dataclasses import dataclass

from game.engines.options import Table
from game.engines.reasons import RulesError

SQUADS = ("kingdom", "four-kings", "empire")
MAJORS = "abcd"
HEADS = ("saucer", "gatling")
DOUBLE_SHOT, DOUBLE_MOVE, CAS = SKILLS = ("double-shot", "double-move", "cas")
NAME_LIMIT = 40

Reach = dict[tuple[int, int], int]
"""For each offset (right, forward), the level at which it joins the range."""


@dataclass(frozen=True)
class Major:
    name: str
    pilot: str
    reach: Reach


@dataclass(frozen=True)
class Squad:
    id: str
    name: str
    skill: str
    majors: tuple[Major, ...]
    heads: tuple[Reach, ...]


def read_roster(table: Table) -> dict[str, Squad]:
    squads = _section(table, "the roster", SQUADS, ("format",))
    return {squad: _read_squad(squad, squads[squad]) for squad in SQUADS}


def _section(value: object, where: str, needed: tuple[str, ...], optional: tuple[str, ...] = ()) -> Table:
    if not isinstance(value, dict):
        raise RulesError(f"{where} must be a table with {', '.join(needed)}")
    section = {key.strip().lower(): entry for key, entry in value.items()}
    if len(section) != len(value):
        raise RulesError(f"{where} gives a key twice, in different letter case")
    for key in section:
        if key not in needed + optional:
            raise RulesError(f"{where} has an unknown key {key!r}: it may have {', '.join(needed + optional)}")
    for key in needed:
        if key not in section:
            raise RulesError(f"{where} lacks {key!r}")
    return section


def _name(value: object, where: str) -> str:
    if not isinstance(value, str) or len(name := " ".join(value.split())) > NAME_LIMIT or "\0" in value:
        raise RulesError(f"{where} must be text in quotes, of at most {NAME_LIMIT} characters")
    return name


def _read_squad(squad: str, value: object) -> Squad:
    where = f"squad {squad}"
    section = _section(value, where, ("name", "skill", *MAJORS), ("heads",))
    skill = str(section["skill"]).strip().lower()
    if skill not in SKILLS:
        raise RulesError(f"{where}: skill cannot be {skill!r}: use {', '.join(SKILLS)}")
    heads: tuple[Reach, ...] = ()
    if skill == CAS:
        ranges = _section(section.get("heads"), f"{where}, heads", HEADS)
        heads = tuple(_read_reach(ranges[head], f"{where}, head {head}") for head in HEADS)
    elif "heads" in section:
        raise RulesError(f"{where} has heads, which need skill = {CAS!r}")
    majors = tuple(_read_major(section[letter], f"{where}, major {letter}") for letter in MAJORS)
    return Squad(squad, _name(section["name"], f"{where}: name"), skill, majors, heads)


def _read_major(value: object, where: str) -> Major:
    section = _section(value, where, ("name", "range"), ("pilot",))
    name, pilot = _name(section["name"], f"{where}: name"), _name(section.get("pilot", ""), f"{where}: pilot")
    return Major(name, pilot, _read_reach(section["range"], where))


def _read_reach(rows: object, where: str) -> Reach:
    if not isinstance(rows, list) or len(rows) != 5:
        found = f", not {len(rows)}" if isinstance(rows, list) else ""
        raise RulesError(f"{where}: the range must be a list of 5 rows{found}")
    reach: Reach = {}
    for number, typed in enumerate(rows, 1):
        row = "".join(typed.split()) if isinstance(typed, str) else ""
        if len(row) != 5:
            raise RulesError(f"{where}, row {number}: {typed!r} must be 5 characters in quotes")
        for column, mark in enumerate(row):
            offset = (column - 2, 3 - number)
            if (mark == "@") != (offset == (0, 0)):
                raise RulesError(f"{where}, row {number}: '@' belongs in the middle of row 3, and only there")
            if mark not in "@.123":
                raise RulesError(f"{where}, row {number}: {mark!r} is not allowed: use '.', 1, 2 or 3")
            if mark in "123":
                reach[offset] = int(mark)
    return reach
