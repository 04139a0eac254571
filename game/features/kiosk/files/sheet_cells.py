"""Dates and counts as spreadsheets spell them. Every cell comes here in `plain` text."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from enum import Enum, auto

_SPREADSHEETS_DAY_ZERO = date(1899, 12, 30)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_FIRST_YEAR = 2000


class _Order(Enum):
    DAY_FIRST = auto()
    MONTH_FIRST = auto()
    EVIDENT = auto()
    """The spelling itself says which number is the month."""


def _date(year: int, month: int, day: int) -> date | None:
    try:
        found = date(year + _FIRST_YEAR if year < 100 else year, month, day)
    except ValueError:
        return None
    return found if found.year >= _FIRST_YEAR else None


def _readings(cell: str) -> dict[_Order, date | None]:
    """The day that the cell means in each order that its spelling allows, or None where there is no such day."""
    if serial := re.fullmatch(r"([0-9]{5})(?:[.,][0-9]+)?", cell):
        day = _SPREADSHEETS_DAY_ZERO + timedelta(int(serial[1]))
        return {_Order.EVIDENT: day if day.year >= _FIRST_YEAR else None}
    if compact := re.fullmatch("([0-9]{4})([0-9]{2})([0-9]{2})", cell):
        return {_Order.EVIDENT: _date(*map(int, compact.groups()))}
    numbers = [int(digits) for digits in re.findall("[0-9]{1,4}", cell)]
    named_month = next((number for number, name in enumerate(_MONTHS, 1) if name in cell), None)
    match numbers:
        case [year, day_of_month, *_] if named_month and year >= _FIRST_YEAR:
            return {_Order.EVIDENT: _date(year, named_month, day_of_month)}
        case [day_of_month, year, *_] if named_month:
            return {_Order.EVIDENT: _date(year, named_month, day_of_month)}
        case [year, month, day_of_month, *_] if year >= _FIRST_YEAR:
            return {_Order.EVIDENT: _date(year, month, day_of_month)}
        case [first, second, year, *_]:
            return {_Order.DAY_FIRST: _date(year, second, first), _Order.MONTH_FIRST: _date(year, first, second)}
    return {}


def possible_days(column: Iterable[str]) -> dict[str, set[date]]:
    """For each cell of a column, the days that it may mean: none, one, or two.

    A cell such as 11/23/2026 settles the order of day and month for the others, unless another contradicts it.

    >>> possible_days(["12/5/2026", "11/23/2026"])["12/5/2026"]
    {datetime.date(2026, 12, 5)}
    """
    readings = {cell: {order: day for order, day in _readings(cell).items() if day} for cell in set(column)}
    shown = {order for days in readings.values() if len(days) == 1 for order in days} - {_Order.EVIDENT}
    settled = shown.pop() if len(shown) == 1 else None
    return {cell: {days[settled]} if settled in days else set(days.values()) for cell, days in readings.items()}


def whole_number(cell: str) -> int | None:
    """With or without separators for thousands and noughts for decimals, or with an exponent."""
    if re.fullmatch(r"[0-9](?:[.,][0-9]+)?e\+?0?[0-8]", cell):
        return round(float(cell.replace(",", ".")))
    whole = re.fullmatch(r"([0-9]{1,9}(?:[,. '][0-9]{3})?)(?:[.,]00?)?", cell)
    return int(re.sub("[^0-9]", "", whole[1])) if whole else None
