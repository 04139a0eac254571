"""How many days running the daily puzzle has been done, from the moments at which it was, in the order they were noted.

Travel can skip a date or repeat one, and a clock can be wrong for days and then be put right.
"""

from collections.abc import Sequence
from datetime import date, datetime

UNSET_CLOCK = date(2020, 1, 1)
"""A clock that shows an earlier day has lost the time."""
LONGEST_WRONG_SPELL = 60
"""In days done."""


def _follows(earlier: datetime, later: datetime) -> bool:
    """Whether no day was missed, by the calendar of either place. Only a wrong clock goes back."""
    gaps = (
        later.date() - earlier.date(),
        later.astimezone(earlier.tzinfo).date() - earlier.date(),
        later.date() - earlier.astimezone(later.tzinfo).date(),
    )
    return min(gaps).days <= 1 or earlier.date() < UNSET_CLOCK


def streaks(moments: Sequence[datetime]) -> list[int]:
    """The streak after each. Each has a date of its own, and knows its time zone."""
    days = [moment.toordinal() for moment in moments]
    lengths = list[int]()
    for now, day in enumerate(days):
        length = lengths[-1] + 1 if now and _follows(moments[now - 1], moments[now]) else 1
        if now and day != days[now - 1] + 1:
            # A puzzle that was done early, by a wrong clock, cannot be done again on its own day.
            if all(skipped in days[:now] for skipped in range(days[now - 1] + 1, day)):
                length = lengths[-1] + 1
            # If one was done for every day since an earlier date, none was missed, whatever the clock said meanwhile.
            for then in range(max(0, now - LONGEST_WRONG_SPELL), now):
                if 0 < day - days[then] <= now - then:
                    length = max(length, lengths[then] + now - then)
        lengths.append(length)
    return lengths


def streak_at(moments: Sequence[datetime], now: datetime) -> int:
    """It stands until the day is over."""
    if moments and moments[-1].date() == now.date():
        return streaks(moments)[-1]
    return streaks([*moments, now])[-1] - 1
