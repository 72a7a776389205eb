"""What a matrix may hold: the checks on its input, and conversions between number types."""

import numbers
import reprlib
from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from itertools import chain
from math import isfinite
from typing import Any, TypeAlias

from .errors import ShapeError

Number: TypeAlias = Any  # an int, Fraction, Decimal or float; they share no usable base type
Rows: TypeAlias = Sequence[Sequence[Number]]

KINDS = (int, Fraction, Decimal, float)  # mix two, and the answer is of the later kind
TOO_LARGE = "the answer is too large for a float, which ends near 1.8e308"


def widest(types: Iterable[type]) -> type:
    """The kind of number that arithmetic on these types gives."""
    return max(types, key=KINDS.index)


def convert(x: Number, kind: type) -> Number:
    """x as another kind of number. A float is never infinite, and never -0.0."""
    if kind is float:
        with suppress(OverflowError):
            if isfinite(rounded := float(x)):
                return rounded + 0.0
        raise ValueError(TOO_LARGE)
    if kind is Decimal and type(x) is Fraction:
        return Decimal(x.numerator) / x.denominator
    return kind(x)


def converted(row: Sequence[Number], kind: type) -> tuple[Number, ...]:
    """`convert` for a whole row, at the speed of `map` where that gives the same."""
    with suppress(OverflowError, TypeError):
        quick = tuple(map(kind, row))
        if kind is not float:
            return quick
        if isfinite(sum(quick)):
            return tuple([x + 0.0 for x in quick])
    return tuple(convert(x, kind) for x in row)


def as_tuple(values: Any, what: str) -> tuple[Any, ...]:
    """The items of a list, numpy array or other ordered collection."""
    if hasattr(values, "tolist"):
        values = values.tolist()
    if isinstance(values, str | bytes | Mapping | Set) or not isinstance(values, Iterable):
        raise ShapeError(f"{what} must be a sequence, not {reprlib.repr(values)}")
    return tuple(values)


def as_number(x: Any, place: str) -> Number:
    """x as one of the four kinds; `place` says where it stood, for the error."""
    if hasattr(x, "tolist"):  # a numpy scalar
        x = x.tolist()
    if isinstance(x, numbers.Integral):
        return int(x)
    if isinstance(x, numbers.Rational):
        return Fraction(x)
    if not isinstance(x, numbers.Real | Decimal):
        raise ValueError(f"{place} is {reprlib.repr(x)}, which is not a number")
    if not (x.is_finite() if isinstance(x, Decimal) else isfinite(x)):
        raise ValueError(f"{place} is {x}, which is not a finite number")
    return Decimal(x) if isinstance(x, Decimal) else float(x)


def plain_types(rows: Rows) -> frozenset[type] | None:
    """The types in `rows` if a glance shows that all are finite numbers, or else None."""
    types = frozenset(map(type, chain.from_iterable(rows)))
    if types <= {int, Fraction}:
        return types
    if types <= {int, float}:
        with suppress(OverflowError):
            if isfinite(sum(map(sum, rows))):  # one NaN or infinity spoils the whole sum
                return types
    return None


def checked(given: Any, line: str = "row") -> tuple[Rows, frozenset[type]]:
    """Equally long rows (or columns) of finite numbers, and the types among them."""
    rows = as_tuple(given, "a matrix")
    if set(map(type, rows)) <= {list, tuple}:
        rows = tuple(map(tuple, rows))
    else:
        rows = tuple(as_tuple(row, f"{line} {i}") for i, row in enumerate(rows))
    if not any(rows):
        raise ShapeError("the matrix is empty: it needs at least one row and one column")
    if len(set(map(len, rows))) > 1:
        i = next(i for i, row in enumerate(rows) if len(row) != len(rows[0]))
        raise ShapeError(
            f"the {line}s are ragged: {line} 0 has length {len(rows[0])}, "
            f"but {line} {i} has length {len(rows[i])}"
        )
    if types := plain_types(rows):
        return rows, types
    place = "row {0}, column {1}" if line == "row" else "row {1}, column {0}"
    rows = tuple(
        tuple(as_number(x, place.format(i, j)) for j, x in enumerate(row))
        for i, row in enumerate(rows)
    )
    return rows, frozenset(map(type, chain.from_iterable(rows)))
