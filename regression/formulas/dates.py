"""Dates as numbers: days since 1970-01-01, as R counts them. A time is a fraction of a day."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from fractions import Fraction
from typing import Any

START = datetime(1970, 1, 1)
SECONDS_IN_A_DAY = 86_400
YEAR_FIRST, DAY_FIRST, MONTH_FIRST = "year month day", "day month year", "month day year"
EITHER_ORDER = (DAY_FIRST, MONTH_FIRST)
ADVICE = "Write ISO dates, such as 2024-03-28"
DATE = (
    r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})"  # 2024-03-28, 28/03/2024 or 3/28/2024
    r"(?:[ T](\d\d?):(\d\d)(?::(\d\d)(\.\d+)?)?"  # perhaps a time, such as 14:30 or 14:30:05.25
    r" ?(?:Z|UTC|([-+])(\d\d):?(\d\d)?)?)?"  # perhaps its time zone, such as +01:00
)


class Day(Fraction):
    """A number of days that prints as its date."""

    def __str__(self) -> str:
        microseconds = int(self * SECONDS_IN_A_DAY * 10**6)
        moment = START + timedelta(microseconds=microseconds)
        return str(moment).removesuffix(" 00:00:00")


def as_day(text: str, order: str) -> Day:
    """Raises a ValueError if the text is not a date in that order, or with its year first.

    >>> [float(as_day("3/1/1970 12:00", order)) for order in EITHER_ORDER]
    [2.5, 59.5]
    """
    match = re.fullmatch(DATE, text)
    if not match:
        raise ValueError(text)
    a, b, c, hour, minute, second, decimals, sign, zone_hours, zone_minutes = match.groups("0")
    if len(a) == 4:
        year, month, day = a, b, c
    elif len(c) == 4 and order == DAY_FIRST:
        day, month, year = a, b, c
    elif len(c) == 4 and order == MONTH_FIRST:
        month, day, year = a, b, c
    else:
        raise ValueError(text)

    moment = datetime(int(year), int(month), int(day), int(hour), int(minute), int(second))
    moment -= timedelta(hours=int(sign + zone_hours), minutes=int(sign + zone_minutes))
    seconds = int((moment - START).total_seconds())
    if decimals == "0":
        return Day(seconds, SECONDS_IN_A_DAY)
    return Day(seconds + Fraction(decimals), SECONDS_IN_A_DAY)


def as_days(values: Iterable[Any], order: str) -> dict[Any, Day] | None:
    """The Day for each value, or None unless all of them are dates in that order."""
    try:
        return {x: x if isinstance(x, Day) else as_day(str(x), order) for x in values}
    except (ValueError, OverflowError):
        return None


def read_dates(values: Sequence[Any], orders: Sequence[str]) -> tuple[Sequence[Any], list[str]]:
    """The column as Days, and the orders that fit it. Unless it is plainly dates, it stays."""
    distinct = set(values) - {None}
    days = as_days(distinct, YEAR_FIRST)
    if days is not None:  # ISO dates are the same in every order
        return [days.get(x) for x in values], list(orders)

    fitting = []
    for order in orders:
        reading = as_days(distinct, order)
        if reading and days and reading != days:  # as with 01/02/2024
            return values, []
        if reading:
            days = reading
            fitting.append(order)
    if not days:
        return values, []
    return [days.get(x) for x in values], fitting


def first_unclear(values: Sequence[Any], orders: Sequence[str]) -> int:
    """The position of the value to blame, in a column that `read_dates` could not read."""
    present = [i for i, x in enumerate(values) if x is not None]
    for i in present:
        if not any(as_days([values[i]], order) for order in orders):
            return i
    return present[0]  # each is a date, but they do not settle the order
