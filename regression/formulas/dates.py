"""Dates as numbers: days since 1970-01-01, as R counts them. A time is a fraction of a day."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from fractions import Fraction
from typing import Any

from linalg_lite import InputError

START = datetime(1970, 1, 1)
SECONDS_IN_A_DAY = 86_400
YEAR_FIRST, DAY_FIRST, MONTH_FIRST = (1, 2, 3), (3, 2, 1), (3, 1, 2)  # places of year, month, day
EITHER_ORDER = [DAY_FIRST, MONTH_FIRST]
ADVICE = "Write ISO dates, such as 2024-03-28"
DATE = (
    r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})"  # 2024-03-28, 28/03/2024 or 3/28/2024
    r"(?:[ T](\d\d?):(\d\d)(?::(\d\d)(\.\d+)?)?"  # perhaps a time, such as 14:30 or 14:30:05.25
    r" ?(Z|UTC|([-+])(\d\d):?(\d\d)?)?)?"  # perhaps its time zone, such as +01:00
)

Order = tuple[int, int, int]


class Day(Fraction):
    """A number of days that prints as its date."""

    zone = ""

    def __str__(self) -> str:
        moment = START + timedelta(microseconds=int(self * SECONDS_IN_A_DAY * 10**6))
        return f"{moment}{self.zone}".removesuffix(" 00:00:00")


class Unzoned(Day):
    """It was written with no time zone."""


class Zoned(Day):
    """It was written with a time zone, and is counted in UTC."""

    zone = " UTC"


def refuse_mixed_zones(place: str, types: set[type]) -> None:
    """A time with no zone could be in any, so it is neither before nor after one with a zone."""
    if {Zoned, Unzoned} <= types:
        raise InputError(
            f"in {place}, times with a zone meet times without one. "
            "Give each its time and zone, as in '2024-03-28 00:00+01:00', or give none a zone"
        )


def as_day(text: str, order: Order) -> Day:
    """Raises a ValueError if the text is not a date in that order, or with its year first.

    >>> [float(as_day("3/1/1970 12:00", order)) for order in EITHER_ORDER]
    [2.5, 59.5]
    """
    match = re.fullmatch(DATE, text)
    if not match:
        raise ValueError(text)
    year, month, day = match.group(*(YEAR_FIRST if len(match[1]) == 4 else order))
    if len(year) != 4:
        raise ValueError(text)
    hour, minute, second, decimals, zone, sign, hours, minutes = match.groups("0")[3:]
    moment = datetime(int(year), int(month), int(day), int(hour), int(minute), int(second))
    moment -= timedelta(hours=int(sign + hours), minutes=int(sign + minutes))
    seconds = int((moment - START).total_seconds())
    kind = Unzoned if zone == "0" else Zoned
    if decimals == "0":
        return kind(seconds, SECONDS_IN_A_DAY)
    return kind(seconds + Fraction(decimals), SECONDS_IN_A_DAY)


def as_days(values: Iterable[Any], order: Order) -> dict[Any, Day] | None:
    """The Day for each value, or None unless all of them are dates in that order."""
    try:
        return {x: x if isinstance(x, Day) else as_day(str(x), order) for x in values}
    except (ValueError, OverflowError):
        return None


def read_dates(values: Sequence[Any], orders: list[Order]) -> tuple[Sequence[Any], list[Order]]:
    """The column as Days, and the orders that fit it. Unless it is plainly dates, it stays."""
    distinct = set(values) - {None}
    days = as_days(distinct, YEAR_FIRST)  # ISO dates are the same in every order
    if days is None:
        readings = {order: found for order in orders if (found := as_days(distinct, order))}
        orders = list(readings)
        if not orders or readings[orders[0]] != readings[orders[-1]]:  # as with 01/02/2024
            return values, []
        days = readings[orders[0]]
    return list(map(days.get, values)), orders


def first_unclear(values: Sequence[Any], orders: list[Order]) -> int:
    """The position of the value to blame, in a column that `read_dates` could not read."""
    present = [i for i, x in enumerate(values) if x is not None]
    for i in present:
        if not any(as_days([values[i]], order) for order in orders):
            return i
    return present[0]  # each is a date, but they do not settle the order
