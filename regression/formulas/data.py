"""Columns by name from a dict, a DataFrame or the like, checked before they are used.

`Data` knows only the columns' names, which is enough to read a formula. A `Sample` then holds
the values of the columns that the formula uses. Any other column may hold anything.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from math import isfinite
from typing import Any
from unicodedata import normalize

from linalg_lite import InputError
from linalg_lite.entries import as_number, as_tuple

from ..tables.cells import Unread
from ..tables.numerals import readings
from ..text import folded, suggestion
from .dates import EITHER_ORDER, LIKE_A_DATE, Day, read_dates

WITH_UNIT = re.compile(
    r"(?!\d[A-JLN-Z]$)"  # not 3G, though 3K and 3M are amounts
    r"(?:[^\w<>≤≥]*|[A-Z]{1,3}\$ ?|S/\W*|(?:USD|EUR|GBP|MXN|ARS|CLP|COP|PEN) ?)"  # a currency
    r"\d[\d.,\s]*(?![\d.,\s])(?:e[-+]?\d+)?"  # the number
    r"(?![ºª]|st|nd|rd|th|er|[QT]\d)(\D*\d?)"  # its unit, such as kg or m2; not 1st or 2024Q1
)


class Level(str):
    """A value of a pandas Categorical, which is a category whatever it looks like."""

    rank: int


class Data:
    """The caller's table, with its names indexed so that `PRICE` finds `price`."""

    def __init__(self, source: Any) -> None:
        fields = getattr(getattr(source, "dtype", None), "names", None)  # of a numpy record array
        keys = source.keys() if hasattr(source, "keys") else getattr(source, "columns", fields)
        if keys is None:
            kind = type(source).__name__
            raise InputError(f"the data must give columns by name, as a dict does, not be a {kind}")
        self.source, self.names = source, {str(key): key for key in keys}
        self.spellings = defaultdict(list)
        for name in map(str, keys):
            self.spellings[folded(name)].append(name)

    def find(self, name: str) -> str:
        """The column's name as the data spells it."""
        alike = self.spellings[folded(name)]
        matches = [other for other in alike if other == name] or alike
        if not matches:
            advice = suggestion(name, self.names)
            if re.fullmatch(r"[Vv]\d+", name) or any(map(readings, self.names)):
                advice += " A file with a text column needs a header: its first row was used."
            raise InputError(f"there is no column {name!r}. {advice}")
        if len(matches) > 1:
            raise InputError(f"{name!r} is ambiguous or repeated: the data has {matches}")
        return matches[0]


class Sample:
    """Some columns of the data, and the rows of them that are in use.

    table   The whole of each column, as finite numbers, Days, text or None.
    rows    The positions of the rows in use. At first, those are all that lack no value.
    orders  For each column, the orders of day and month that fit it: none unless it is dates.

    New rows for a prediction are given the `orders` of the fit. A fit is given {}, to try both.

    >>> sample = Sample(Data({"x": [1, None, 3], "unused": [None] * 3}), ["x"], {})
    >>> sample.rows, sample.values("x")
    ([0, 2], [1, 3])
    """

    def __init__(self, data: Data, names: list[str], orders: dict[str, list[str]]) -> None:
        given = {name: data.source[data.names[data.find(name)]] for name in names}
        indexes = [column.index for column in given.values() if hasattr(column, "iloc")]
        if not all(index.equals(indexes[0]) for index in indexes):
            raise InputError("the pandas Series differ in their index: join them in a DataFrame")

        self.table, self.orders = {}, {}
        for name, column in given.items():
            allowed = orders.get(name, EITHER_ORDER)
            self.table[name], self.orders[name] = read_dates(cleaned(name, column), allowed)

        # y ~ 1 needs no column to predict, so then any column tells how many rows there are.
        columns = self.table.values() or [data.source[key] for key in data.names.values()]
        self.length = max(map(len, columns), default=0)
        gaps = set()
        for name, column in self.table.items():
            if len(column) < self.length:
                raise InputError(f"column {name!r} has only {len(column)} of {self.length} rows")
            if None in column:
                gaps |= {i for i, x in enumerate(column) if x is None}
        self.rows = [i for i in range(self.length) if i not in gaps]

    def values(self, name: str) -> Sequence[Any]:
        """The column in the rows that are in use."""
        column = self.table[name]
        return column if len(self.rows) == self.length else [column[i] for i in self.rows]

    def numbers(self, name: str) -> Sequence[Any]:
        """The same, for arithmetic. Text is refused even in a row that is not in use."""
        require_numbers(name, self.table[name])
        return self.values(name)


def cleaned(name: str, column: Any) -> Sequence[Any]:
    """A column from Python, numpy or pandas as plain Python values."""
    dtype = getattr(column, "dtype", None)
    if (kind := getattr(dtype, "kind", "")) == "m":
        raise InputError(f"column {name!r} holds durations: turn them into numbers")
    # numpy's tolist() would turn its dates into plain ints, so we take those one by one.
    values = as_tuple(iter(column) if kind == "M" else column, f"column {name!r}")
    if hasattr(dtype, "categories"):
        levels = {x: Level(label(x)) for x in column.dtype.categories}
        for rank, level in enumerate(levels.values()):
            level.rank = rank
        return list(map(levels.get, values))
    if set(map(type, values)) == {float} and isfinite(sum(values)):  # so none is NaN or infinite
        return values
    return [cell(name, i, x) for i, x in enumerate(values)]


def cell(name: str, i: int, x: Any) -> Any:
    """A finite number, text, or None for a missing value. A date becomes its ISO text."""
    if type(x) is int or (type(x) is float and isfinite(x)):
        return x
    if isinstance(x, str):
        return (x if isinstance(x, Unread) else str(x)) or None
    if type(x).__name__ == "datetime64":  # numpy's
        x = x.astype("datetime64[us]").item()
    if x is None or str(x) in ("nan", "NaN", "<NA>", "NaT"):  # a gap, as numpy and pandas write it
        return None
    return str(x) if isinstance(x, date) else as_number(x, f"row {i + 1} of column {name!r}")


def require_numbers(name: str, values: Sequence[Any]) -> None:
    """Refuse a column that holds any text, and say where the first of it is."""
    if any(issubclass(kind, str) for kind in set(map(type, values))):
        refuse_unread_dates(name, values)
        i, x = next((i, x) for i, x in enumerate(values) if isinstance(x, str))
        if isinstance(x, Unread):
            raise InputError(f"column {name!r}, line {x.line}: {x[:60]!r} {x.reason}")
        raise InputError(f"column {name!r} must hold numbers, but row {i + 1} is {x[:60]!r}")


def refuse_unread_dates(name: str, values: Sequence[Any]) -> None:
    """Refuse text that mostly looks like dates, but that `read_dates` could not read."""
    texts = [x for x in dict.fromkeys(values) if isinstance(x, str)]
    if 2 * sum(bool(LIKE_A_DATE.match(x[:40])) for x in texts) > len(texts):
        odd = next((x for x in texts if not read_dates([x], EITHER_ORDER)[1]), texts[0])
        raise InputError(
            f"column {name!r} holds dates, but {odd[:60]!r} is not clear. Write ISO dates, such "
            f"as 2024-03-28. If these really are categories, write factor({name})"
        )


def is_category(name: str, values: Sequence[Any]) -> bool:
    """Does the column hold text? Refuses text that would become categories only by accident."""
    types = set(map(type, values))
    if Level in types or not types & {str, Unread}:
        return Level in types
    counts = Counter(x for x in values if x is not None)
    texts = [x for x in counts if isinstance(x, str)]
    if Unread in types or 2 * sum(counts[x] for x in texts) <= counts.total():
        require_numbers(name, values)  # numbers, with some stray text among them
    refuse_unread_dates(name, values)
    override = f"If these really are categories, write factor({name})"

    # Amounts, such as 12 kg or $5: numbers with no unit, or with the column's commonest unit.
    units = {x: match[1] for x in texts if (match := WITH_UNIT.fullmatch(x[:40]))}
    usual = ["", *(unit for unit, _ in Counter(filter(None, units.values())).most_common(1))]
    amounts = {x for x, unit in units.items() if unit in usual}
    with_decimals = sum(bool(re.fullmatch(r"[-<>]?\d+[.,]\d+", x)) for x in texts)
    if 2 * len(amounts) > len(counts) or with_decimals > 1:
        odd = next((x for x in texts if x not in amounts), texts[0])
        place = f"row {values.index(odd) + 1} is the text {odd[:60]!r}"
        raise InputError(f"column {name!r} looks like numbers, but {place}. {override}")

    # Two spellings of one level, such as north and North.
    spellings: dict[str, str] = {}
    for x in map(label, texts):
        if (first := spellings.setdefault(folded(x).strip(" ."), x)) != x:
            raise InputError(f"column {name!r} has both {first!r} and {x!r}. {override}")
    return True


def label(x: Any) -> str:
    """A value as the name of a category."""
    if isinstance(x, Day) or not hasattr(x, "as_integer_ratio"):  # not a plain number
        return normalize("NFC", str(x))
    return str(int(x)) if x == int(x) else f"{float(x):.15g}"
