"""The four kinds of number that a matrix may hold, and how one becomes another."""

import decimal
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, localcontext
from fractions import Fraction
from math import isfinite
from typing import Any, TypeAlias

from .errors import InputError, TooLargeError

Number: TypeAlias = Any  # an int, Fraction, Decimal or float; they share no usable base type
Rows: TypeAlias = Sequence[Sequence[Number]]

KINDS = (int, Fraction, Decimal, float)


def widest(types: Iterable[type]) -> type:
    """Mix two of the KINDS, and the answer is of the later one."""
    return max(types, key=KINDS.index)


def convert(row: Iterable[Number], kind: type) -> Iterable[Number]:
    """The numbers as another kind."""
    if kind not in KINDS:
        raise InputError(f"the kind of number must be int, Fraction, Decimal or float, not {kind}")
    if kind is Decimal:
        return map(as_decimal, row)
    return map(kind, row)


def rounded(row: Iterable[Number], kind: type) -> list[Number]:
    """The same, with each Decimal rounded to the present digits. Adding 0 does that."""
    return [x + 0 for x in convert(row, kind)]


def as_decimal(x: Number) -> Decimal:
    if type(x) is Fraction:  # Python itself cannot turn a Fraction into a Decimal
        return Decimal(x.numerator) / x.denominator
    return Decimal(x)


def as_kind(x: Number, kind: type) -> Number:
    """One number as another kind."""
    if type(x) is kind:
        return x
    rows = finite([convert([x], kind)])
    return rows[0][0]


def as_tuples(rows: Iterable[Iterable[Number]]) -> Rows:
    return tuple(map(tuple, rows))


def flat(rows: Rows) -> list[Number]:
    """All of the entries, in one list."""
    entries: list[Number] = []
    for row in rows:
        entries += row
    return entries


def are_finite(entries: list[float]) -> bool:
    """Could all be floats, with no NaN or infinity? A finite sum shows that quickly."""
    try:
        return isfinite(sum(entries)) or all(map(isfinite, entries))
    except OverflowError:  # an int too large for a float
        return False


def finite(entries: Iterable[Iterable[Number]]) -> Rows:
    """Work out these rows of one kind, and refuse them if floats overflow on the way."""
    try:
        rows = as_tuples(entries)
    except OverflowError:
        raise TooLargeError from None
    if type(rows[0][0]) is float and not are_finite(flat(rows)):
        raise TooLargeError
    return rows


def decimal_digits(digits: int) -> AbstractContextManager[Context]:
    """Inside `with decimal_digits(n):`, Decimals round to n digits, whatever the caller had set.

    Their exponents may be as large or small as Python allows, so that nothing overflows.
    """
    errors = [decimal.InvalidOperation, decimal.DivisionByZero]  # 0/0 or √-1, and x/0
    return localcontext(Context(digits, "ROUND_HALF_EVEN", MIN_EMIN, MAX_EMAX, traps=errors))
