"""Dates as numbers: days since 1970-01-01, as R counts them. A time is a fraction of a day."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from fractions import Fraction
from typing import Any

START = datetime(1970, 1, 1)
EITHER_ORDER = ("day month year", "month day year")
DATE = re.compile(
    r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})"  # 2024-03-28, 28/03/2024 or 3/28/2024
    r"(?:[ T](\d\d?):(\d\d)(?::(\d\d)(\.\d+)?)?"  # perhaps a time, such as 14:30 or 14:30:05.25
    r" ?(?:Z|UTC|([-+])(\d\d):?(\d\d)?)?)?"  # perhaps its time zone, such as +01:00
)
# What we cannot read, but must not take for a category: 28/03/24, 28-Mar-24, March 28, 2024
MONTH = r"(jan|ene|feb|mar|apr|abr|may|jun|jul|aug|ago|sep|oct|nov|dec|dic)[a-z]*\.?"
LIKE_A_DATE = re.compile(
    rf"(?i)((\d+[-/. ](\d\d?|{MONTH})[-/. ]|{MONTH} \d\d?,? )\d\d+"
    r"|\d{4}[-/.]\d\d?[-/.]\d)($|[ T,])"  # after a year in front, the day may have one digit
)


class Day(Fraction):
    """A number of days that prints as its date."""

    def __str__(self) -> str:
        moment = START + timedelta(microseconds=int(self * 86_400_000_000))
        return str(moment).removesuffix(" 00:00:00")


def as_day(text: str, order: str) -> Day:
    """Raises a ValueError if the text is not a date in that order.

    >>> [float(as_day("3/1/1970 12:00", order)) for order in EITHER_ORDER]
    [2.5, 59.5]
    """
    if not (match := DATE.fullmatch(text)) or 4 not in (len(match[1]), len(match[3])):
        raise ValueError(text)
    if len(match[1]) == 4:  # the year comes first, as in ISO dates, so there is no doubt
        order = "year month day"
    *numbers, part, sign, zone_hours, zone_minutes = match.groups("0")
    names = f"{order} hour minute second".split()
    fields: dict[str, Any] = dict(zip(names, map(int, numbers), strict=True))
    zone = timedelta(hours=int(sign + zone_hours), minutes=int(sign + zone_minutes))
    since = datetime(**fields) - zone - START
    return Day(since // timedelta(seconds=1) + Fraction(part), 86_400)


def read_dates(values: Sequence[Any], orders: Sequence[str]) -> tuple[Sequence[Any], list[str]]:
    """The column as Days, and the orders that fit it. Unless it is plainly dates, it stays."""
    if set(map(type, values)) - {type(None)} != {str}:
        return values, []
    texts, found = set(values) - {None}, {}
    for order in orders:
        with suppress(ValueError, OverflowError):
            found[order] = {text: as_day(text, order) for text in texts}
    days = list(found.values())
    if not days or days[0] != days[-1]:  # no order fits, or the two give different days
        return values, []
    return list(map(days[0].get, values)), list(found)
