"""Columns by name from a dict, a DataFrame or the like, checked before they are used.

`Data` knows only the columns' names, which is enough to read a formula. A `Sample` then holds
the values of the columns that the formula uses. Any other column may hold anything.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from copy import copy
from types import NoneType
from typing import Any

from linalg_lite import InputError

from ..precision.columns import Column, whole_column
from ..tables.cells import Unread
from ..text import folded, suggestion
from . import dates
from .dates import Order
from .exact import as_printed
from .lookalikes import refuse_text, require_categories
from .names import in_backticks, label
from .values import Level, plain_values, shown_values


class Data:
    """The caller's table, with its names indexed so that `PRICE` finds `price`."""

    def __init__(self, source: Any) -> None:
        keys = column_keys(source)
        self.source = source
        self.names = {str(key): key for key in keys}
        self.spellings = defaultdict(list)
        for name in map(str, keys):
            self.spellings[folded(name)].append(name)

    def find(self, name: str, hint: str = "") -> str:
        """The column's name as the data spells it."""
        alike = self.spellings[folded(name)]
        matches = [other for other in alike if other == name] or alike
        if not matches:
            raise InputError(f"there is no column {name!r}. {self._advice(name)}{hint}")
        if len(matches) > 1:
            raise InputError(f"{name!r} is ambiguous or repeated: the data has {matches}")
        return matches[0]

    def _advice(self, name: str) -> str:
        advice = suggestion(name, self.names)
        for other in self.names:
            if in_backticks(other) != other:
                advice = advice.replace(repr(other), in_backticks(other))
        if line := self._line_below_header(name):
            advice += (
                f" {name!r} stands in line {line}, below the header. If the text up to line "
                f"{line - 1} is a title, put '# ' before it."
            )
        elif re.fullmatch(r"[Vv]\d+", name) and "V1" not in self.names:
            advice += " The first row was taken for the header. If it is data, add one above it."
        return advice

    def _line_below_header(self, name: str) -> int | None:
        """The line of a file's first few rows that has this name, and text among its numbers."""
        if not isinstance(self.source, dict):
            return None
        tops = [column[:5] for column in self.source.values() if isinstance(column, list)]
        for row in zip(*tops, strict=False):
            texts = [x for x in row if isinstance(x, str)]
            if folded(name) in map(folded, texts):
                return next((x.line for x in texts if isinstance(x, Unread)), None)
        return None

    def column(self, name: str) -> Any:
        return self.source[self.names[self.find(name)]]


def column_keys(source: Any) -> list[Any]:
    if hasattr(source, "keys"):  # a dict, or a pandas DataFrame
        return list(source.keys())
    if hasattr(source, "collect"):
        raise InputError("the data is a lazy table, with no values yet: call its .collect() first")
    if hasattr(source, "column_names"):  # a pyarrow Table
        return list(source.column_names)
    if hasattr(source, "columns"):  # a polars DataFrame
        return list(source.columns)
    if getattr(getattr(source, "dtype", None), "names", None):  # a numpy record array
        return list(source.dtype.names)
    kind = type(source).__name__
    raise InputError(f"the data must give columns by name, as a dict does, not be a {kind}")


class Sample:
    """Some columns of the data, and the rows of them that are in use.

    table   The whole of each column, as finite numbers, Days, text or None.
    types   For each column, the types among those values.
    orders  For each column, the orders of day and month that fit it: none unless it is dates.
    rows    The positions of the rows in use. At first, those are all that lack no value.

    New rows for a prediction are given the `orders` of the fit. A fit is given {}, to try both.
    `operands` are the columns that go into exact arithmetic, and so are taken as they print.

    >>> sample = Sample(Data({"x": [1, None, 3], "unused": [None] * 3}), ["x"], {})
    >>> sample.rows, sample.values("x")
    ([0, 2], [1, 3])
    """

    def __init__(
        self,
        data: Data,
        names: list[str],
        orders: dict[str, list[Order]],
        operands: Container[str] = (),
    ) -> None:
        self._given = {name: data.column(name) for name in names}
        require_one_index(self._given.values())
        self.table: dict[str, Sequence[Any]] = {}
        self.types = {}
        self.orders = {}
        self._operands = operands
        for name, column in self._given.items():
            values, types = plain_values(name, column)
            found: list[Order] = []
            if tried := orders.get(name, dates.EITHER_ORDER if str in types else []):
                values, found = dates.read_dates(values, tried)
                types = set(map(type, values))
            if orders.get(name) and not found:
                refuse_as_dates(name, values, tried)
            self.table[name] = values
            self.types[name] = types
            self.orders[name] = found

        # y ~ 1 needs no column to predict, so then any column tells how many rows there are.
        columns = self.table.values() or [data.column(name) for name in data.names]
        self.length = max(map(len, columns), default=0)
        self.keep(self._complete_rows())

    def _complete_rows(self) -> list[int]:
        gaps: set[int] = set()
        for name, column in self.table.items():
            if len(column) < self.length:
                raise InputError(f"column {name!r} has only {len(column)} of {self.length} rows")
            if NoneType in self.types[name]:
                gaps.update(i for i, x in enumerate(column) if x is None)
        return [i for i in range(self.length) if i not in gaps]

    def keep(self, rows: list[int]) -> None:
        """Use only these rows from now on."""
        self.rows = rows
        self._numbers: dict[str, Column] = {}

    def values(self, name: str) -> Sequence[Any]:
        """The column in the rows that are in use."""
        column = self.table[name]
        if len(self.rows) == self.length:
            return column
        return [column[i] for i in self.rows]

    def numbers(self, name: str) -> Column:
        """The same, for arithmetic. Text is refused even in a row that is not in use."""
        if self.has_text(name):
            refuse_text(name, self.table[name])
        if name not in self._numbers:  # x + I(x^2) asks for x twice
            # The two differ by less than a float can show, and `whole_column` is much faster.
            read = as_printed if name in self._operands else whole_column
            self._numbers[name] = read(self.values(name))
        return self._numbers[name]

    def shown(self, names: list[str]) -> "Sample":
        """These columns as they print, for a comparison or for the names of levels."""
        sample = copy(self)
        sample.table = {name: shown_values(self._given[name], self.table[name]) for name in names}
        sample.keep(self.rows)
        return sample

    def has_text(self, name: str) -> bool:
        return any(issubclass(kind, str) for kind in self.types[name])

    def is_category(self, name: str) -> bool:
        """Does the column hold text? Refuses text that would become categories by accident."""
        if self.has_text(name) and Level not in self.types[name]:
            require_categories(name, self.table[name])
        return self.has_text(name)


def refuse_as_dates(name: str, values: Sequence[Any], orders: list[Order]) -> None:
    """A number will not do for a date: Excel's 45413 is not 45413 days since 1970."""
    i = dates.first_unclear(values, orders)
    problem = f"row {i + 1} is {label(values[i])[:60]!r}"
    raise InputError(f"column {name!r} was fitted as dates, but {problem}. {dates.ADVICE}")


def require_one_index(columns: Iterable[Any]) -> None:
    """pandas would pair the rows by their index, and we pair them by their position."""
    indexes = [column.index for column in columns if hasattr(column, "iloc")]
    if not all(index.equals(indexes[0]) for index in indexes):
        raise InputError("the pandas Series differ in their index: join them in a DataFrame")
