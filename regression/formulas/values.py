"""A column from Python, numpy, pandas or polars as plain values: numbers, text and None."""

from collections.abc import Sequence
from datetime import date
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
    for rank, x in enumerate(dtype.categories):
        levels[x] = Level(label(x))
        levels[x].rank = rank
    return [levels.get(x) for x in values]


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
