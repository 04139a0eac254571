"""The three squads: their machines' names and ranges, checked from a roster file's table."""

from dataclasses import dataclass

from game.engines.options import Table
from game.engines.reasons import Phrase, RulesError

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
    squads = _section(table, Phrase("the roster"), SQUADS, ("format",))
    return {squad: _read_squad(squad, squads[squad]) for squad in SQUADS}


def _section(value: object, where: Phrase, needed: tuple[str, ...], optional: tuple[str, ...] = ()) -> Table:
    if not isinstance(value, dict):
        raise RulesError("{where} must be a table with {allowed}", where=where, allowed=", ".join(needed))
    section = {key.strip().lower(): entry for key, entry in value.items()}
    if len(section) != len(value):
        raise RulesError("{where} gives a key twice, in different letter case", where=where)
    for key in section:
        if key not in needed + optional:
            raise RulesError(
                "{where} has an unknown key {key!r}: it may have {allowed}",
                where=where,
                key=key,
                allowed=", ".join(needed + optional),
            )
    for key in needed:
        if key not in section:
            raise RulesError("{where} lacks {key!r}", where=where, key=key)
    return section


def _name(section: Table, key: str, where: Phrase) -> str:
    value = section.get(key, "")
    if not isinstance(value, str) or len(name := " ".join(value.split())) > NAME_LIMIT or "\0" in value:
        raise RulesError(
            "{where}: {key} must be text in quotes, of at most {limit} characters",
            where=where,
            key=key,
            limit=NAME_LIMIT,
        )
    return name


def _read_squad(squad: str, value: object) -> Squad:
    where = Phrase("squad {squad}", squad=squad)
    section = _section(value, where, ("name", "skill", *MAJORS), ("heads",))
    skill = str(section["skill"]).strip().lower()
    if skill not in SKILLS:
        raise RulesError(
            "{where}: skill cannot be {skill!r}: use {allowed}", where=where, skill=skill, allowed=", ".join(SKILLS)
        )
    heads: tuple[Reach, ...] = ()
    if skill == CAS:
        ranges = _section(section.get("heads"), Phrase("{where}, heads", where=where), HEADS)
        heads = tuple(
            _read_reach(ranges[head], Phrase("{where}, head {head}", where=where, head=head)) for head in HEADS
        )
    elif "heads" in section:
        raise RulesError("{where} has heads, which need skill = {skill!r}", where=where, skill=CAS)
    majors = tuple(
        _read_major(section[letter], Phrase("{where}, major {major}", where=where, major=letter)) for letter in MAJORS
    )
    return Squad(squad, _name(section, "name", where), skill, majors, heads)


def _read_major(value: object, where: Phrase) -> Major:
    section = _section(value, where, ("name", "range"), ("pilot",))
    name, pilot = _name(section, "name", where), _name(section, "pilot", where)
    return Major(name, pilot, _read_reach(section["range"], where))


def _read_reach(rows: object, where: Phrase) -> Reach:
    if not isinstance(rows, list):
        raise RulesError("{where}: the range must be a list of 5 rows", where=where)
    if len(rows) != 5:
        raise RulesError("{where}: the range must be a list of 5 rows, not {found}", where=where, found=len(rows))
    reach: Reach = {}
    for number, typed in enumerate(rows, 1):
        row = "".join(typed.split()) if isinstance(typed, str) else ""
        if len(row) != 5:
            raise RulesError(
                "{where}, row {row}: {typed!r} must be 5 characters in quotes", where=where, row=number, typed=typed
            )
        for column, mark in enumerate(row):
            offset = (column - 2, 3 - number)
            if (mark == "@") != (offset == (0, 0)):
                raise RulesError(
                    "{where}, row {row}: '@' belongs in the middle of row 3, and only there", where=where, row=number
                )
            if mark not in "@.123":
                raise RulesError(
                    "{where}, row {row}: {mark!r} is not allowed: use '.', 1, 2 or 3",
                    where=where,
                    row=number,
                    mark=mark,
                )
            if mark in "123":
                reach[offset] = int(mark)
    return reach
