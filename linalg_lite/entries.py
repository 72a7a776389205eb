"""The checks on what callers give to a Matrix: a rectangle of finite numbers."""

import numbers
import reprlib
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from fractions import Fraction
from math import isfinite
from typing import Any, NamedTuple

from .errors import InputError, ShapeError
from .kinds import Number, Rows, are_finite, as_tuples, convert, flat, widest


class Results(NamedTuple):
    """Rows that we worked out ourselves. They are of one kind, and need no second look."""

    rows: Rows


def checked(given: Any) -> tuple[Rows, set[type]]:
    """The rows of a matrix as tuples, which cannot be changed, and the types among its entries."""
    if type(given) is Results:
        return given.rows, {type(given.rows[0][0])}
    if hasattr(given, "tolist"):  # a numpy array, or another Matrix
        given = given.tolist()
    rows = as_tuples(as_rectangle(given, "row"))
    entries = flat(rows)
    types = set(map(type, entries))
    if types <= {int, Fraction}:
        return rows, types
    if types <= {int, float} and are_finite(entries):
        return rows, types
    if types == {Decimal} and all(map(Decimal.is_finite, entries)):
        return rows, types

    # Anything else needs a look at each entry.
    rows = [
        [as_number(x, f"row {i}, column {j}") for j, x in enumerate(row)]
        for i, row in enumerate(rows)
    ]
    return as_tuples(rows), {type(x) for row in rows for x in row}


def ready_to_divide(given: Rows) -> list[list[Number]]:
    """The rows as new lists, all in one kind of number. Ints alone become Fractions."""
    rows, types = checked(given)
    kind = widest({Fraction, *types})
    if types == {kind}:
        return list(map(list, rows))
    return [list(convert(row, kind)) for row in rows]


def as_rectangle(given: Any, word: str) -> Rows:
    """Sequences of equal length. `word` names them in an error, such as "row" or "column"."""
    lines = as_tuple(given, "a matrix")
    if not set(map(type, lines)) <= {list, tuple}:  # lists and tuples need no closer look
        lines = tuple(as_tuple(line, f"{word} {i}") for i, line in enumerate(lines))
    if not any(lines):
        raise ShapeError(f"the matrix is empty: it needs at least one {word}, with a number in it")
    n = len(lines[0])
    for i, line in enumerate(lines):
        if len(line) != n:
            raise ShapeError(f"{word} 0 has length {n}, but {word} {i} has length {len(line)}")
    return lines


def as_tuple(values: Any, what: str) -> tuple[Any, ...]:
    """The items of an ordered collection. The items of a table are its rows."""
    if type(values) in (list, tuple):
        return tuple(values)
    if hasattr(values, "itertuples"):  # a pandas DataFrame, whose own loop gives column names
        values = values.itertuples(index=False, name=None)
    elif hasattr(values, "iter_rows"):  # a polars DataFrame, whose own loop gives columns
        values = values.iter_rows()
    elif hasattr(values, "ndim") and hasattr(values, "tolist"):  # a numpy array or a Series
        values = values.tolist()
    if isinstance(values, str | bytes | Mapping | Set) or not isinstance(values, Iterable):
        raise ShapeError(f"{what} must be a sequence, not {reprlib.repr(values)}")
    return tuple(values)


def as_number(x: Any, place: str) -> Number:
    """x as a finite number of one of the four kinds. `place` names it in an error."""
    if getattr(x, "ndim", None) == 0:  # one of numpy's own numbers. A masked one becomes None.
        x = x.tolist()
    if isinstance(x, numbers.Integral):
        return int(x)
    if isinstance(x, numbers.Rational):
        return Fraction(x)
    if isinstance(x, numbers.Real) and isfinite(x):
        return float(x)
    if isinstance(x, Decimal) and x.is_finite():
        return Decimal(x)
    if isinstance(x, numbers.Real | Decimal):
        raise InputError(f"{place} is {x}, which is not a finite number")
    raise InputError(f"{place} is {reprlib.repr(x)}, which is not a number")
