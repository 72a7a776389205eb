"""What a matrix may hold: the four kinds of number, and the checks on what callers give."""

import numbers
import reprlib
from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from itertools import chain
from math import isfinite
from typing import Any, TypeAlias

from .errors import InputError, ShapeError

Number: TypeAlias = Any  # an int, Fraction, Decimal or float; they share no usable base type
Rows: TypeAlias = Sequence[Sequence[Number]]


def widest(types: Iterable[type]) -> type:
    """Mix two of int, Fraction, Decimal and float, and the answer is of the later kind."""
    # `index` gives each type its position in this tuple, so the one furthest to the right wins.
    return max(types, key=(int, Fraction, Decimal, float).index)


def convert(row: Iterable[Number], kind: type) -> Iterable[Number]:
    """The numbers as another kind. Python itself cannot turn a Fraction into a Decimal."""
    if kind is not Decimal:
        return map(kind, row)
    return (Decimal(x.numerator) / x.denominator if type(x) is Fraction else kind(x) for x in row)


def as_tuple(values: Any, what: str) -> tuple[Any, ...]:
    """The items of an ordered collection. The items of a table are its rows."""
    if hasattr(values, "itertuples"):  # a pandas DataFrame, whose own loop gives column names
        values = values.itertuples(index=False, name=None)
    elif hasattr(values, "iter_rows"):  # a polars DataFrame, whose own loop gives columns
        values = values.iter_rows()
    elif hasattr(values, "ndim") and hasattr(values, "tolist"):  # a numpy array or a Series
        values = values.tolist()
    if isinstance(values, str | bytes | Mapping | Set) or not isinstance(values, Iterable):
        raise ShapeError(f"{what} must be a sequence, not {reprlib.repr(values)}")
    return tuple(values)


def as_rectangle(given: Any, word: str) -> Rows:
    """Tuples of equal length. `word` names them in an error, such as "row" or "column"."""
    lines = as_tuple(given, "a matrix")
    if not set(map(type, lines)) <= {list, tuple}:  # lists and tuples need no closer look
        lines = tuple(as_tuple(line, f"{word} {i}") for i, line in enumerate(lines))
    for i, n in enumerate(map(len, lines)):
        if n != len(lines[0]):
            raise ShapeError(f"{word} 0 has length {len(lines[0])}, but {word} {i} has length {n}")
    if not any(lines):
        raise ShapeError(f"the matrix is empty: it needs at least one {word}, with a number in it")
    return tuple(map(tuple, lines))


def as_number(x: Any, place: str) -> Number:
    """x as a finite number of one of the four kinds. `place` names it in an error."""
    if getattr(x, "ndim", None) == 0:  # one of numpy's own numbers
        x = x.item()
    if isinstance(x, numbers.Rational):
        return int(x) if isinstance(x, numbers.Integral) else Fraction(x)
    if not isinstance(x, numbers.Real | Decimal):
        raise InputError(f"{place} is {reprlib.repr(x)}, which is not a number")
    if not (x.is_finite() if isinstance(x, Decimal) else isfinite(x)):
        raise InputError(f"{place} is {x}, which is not a finite number")
    return Decimal(x) if isinstance(x, Decimal) else float(x)


def as_numbers(rows: Rows) -> tuple[Rows, set[type]]:
    """The rows with every entry checked by `as_number`, and the types among them."""
    entries = list(chain.from_iterable(rows))
    types = set(map(type, entries))
    with suppress(OverflowError):  # an int too large for a float; then we take the slow way below
        # One NaN or infinity would make the sum NaN or infinite, so one test covers every entry.
        if types <= {int, Fraction} or (types <= {int, float} and isfinite(sum(entries))):
            return rows, types
    rows = tuple(
        tuple(as_number(x, f"row {i}, column {j}") for j, x in enumerate(row))
        for i, row in enumerate(rows)
    )
    return rows, set(map(type, chain.from_iterable(rows)))
