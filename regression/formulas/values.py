"""A column from Python or from a library as plain values: numbers, text and None."""

import re
from array import array
from collections.abc import Sequence
from datetime import date
from functools import cache
from math import isfinite
from types import NoneType
from typing import Any

from linalg_lite import InputError
from linalg_lite.entries import as_number, as_tuple

from ..tables.cells import Unread
from .dates import Day
from .names import label


class Level(str):
    """A value of a categorical column, which is a category whatever it looks like."""

    rank = 0  # its place in the column's declared order, if there is one


def plain_values(name: str, column: Any) -> tuple[Sequence[Any], set[type]]:
    """The column's values, and the types among them."""
    dtype = getattr(column, "dtype", None)
    kind = getattr(dtype, "kind", "")
    if kind == "m":
        raise InputError(f"column {name!r} holds durations: turn them into numbers")
    if kind == "M":  # numpy's tolist() would turn its dates into ints, so we take them one by one
        column = iter(column)
    if hasattr(column, "to_pylist"):  # pyarrow's
        column = column.to_pylist()
    values: Sequence[Any] = as_tuple(column, f"column {name!r}")

    # A shortcut for speed: one NaN or infinity would spoil the sum, so one test covers them all.
    types = set(map(type, values))
    is_categorical = hasattr(dtype, "categories")
    if types <= {float, NoneType} and not is_categorical and isfinite(sum(filter(None, values))):
        return values, types

    if is_categorical:
        values = as_levels(values, dtype)
    else:
        values = [plain_value(x, name, i) for i, x in enumerate(values)]
    return values, set(map(type, values))


def as_levels(values: Sequence[Any], dtype: Any) -> list[Level | None]:
    """A pandas Categorical and a polars Enum declare an order. A polars Categorical does not."""
    if type(dtype).__name__ == "Categorical":  # polars', whose categories all its columns share
        return [None if x is None else Level(x) for x in values]
    levels = {}
    shown = shown_values(dtype.categories, list(dtype.categories))
    for rank, x in enumerate(dtype.categories):
        levels[x] = Level(label(shown[rank]))
        levels[x].rank = rank
    return list(map(levels.get, values))


def shown_values(column: Any, values: Sequence[Any]) -> Sequence[Any]:
    """The column's plain values as they print, which for a float32 is not as they are stored."""
    # Where numpy, pandas, polars and pyarrow say what a column holds. pyarrow's float has 32 bits.
    declared = getattr(column, "dtype", getattr(column, "type", None))
    if declared is None:
        declared = set(map(type, column))
    if re.search(r"(?i)float32|f4|^float\b", str(declared)):
        return list(map(cache(shortened), values))
    return values


def shortened(x: Any) -> Any:
    """The shortest decimal that a float32 stores as x.

    >>> shortened(0.30000001192092896)
    0.3
    """
    if isinstance(x, float):
        for digits in range(6, 10):
            short = float(f"{x:.{digits}g}")
            if array("f", [short])[0] == x:
                return short
    return x


def plain_value(x: Any, name: str, i: int) -> Any:
    """A finite number, text, or None for a missing value. A date becomes its ISO text."""
    if type(x) in (int, Day, Unread):
        return x
    if isinstance(x, str):
        return str(x) or None
    if type(x).__name__ == "datetime64":
        x = x.astype("datetime64[us]")  # any finer, and it would become an int below
    if getattr(x, "ndim", None) == 0:  # one of numpy's own values. A masked one becomes None.
        x = x.tolist()
    if type(x) is float and isfinite(x):
        return x
    if x is None or str(x) in ("nan", "NaN", "<NA>", "NaT"):  # a gap, as numpy and pandas write it
        return None
    if isinstance(x, date):
        return str(x)
    return as_number(x, f"row {i + 1} of column {name!r}")
