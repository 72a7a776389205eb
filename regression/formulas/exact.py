"""Arithmetic on whole columns that does not round.

Each number is the decimal that it prints as, so 0.3 - 0.1 is 0.2, whatever the other rows hold.
Rounding x¹⁰ to a float would by itself cost half the digits of a hard polynomial fit.
"""

import math
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from operator import add, mul

from linalg_lite import InputError
from linalg_lite.kinds import Number

from ..precision.columns import Column, whole_column
from ..precision.digits import SHORT

MOST_ROUNDING = Fraction(1, 1000)  # the largest share of a column that we put down to rounding


def as_printed(values: Sequence[Number]) -> Column:
    """Like `whole_column`, but one long float does not turn the others into their binary values.

    >>> as_printed([0.1, 1 / 3])[:2]
    ([100000000000000000, 333333333333333300], Fraction(1, 1000000000000000000))
    """
    column = whole_column(values)
    if not column.rounding:  # every number is short, and so was taken as it prints
        return column
    if set(map(type, values)) == {float}:  # a shortcut for speed: a float prints 17 digits at most
        places = 17 - math.floor(math.log10(min(map(abs, filter(None, values)))))
        whole = [int(SHORT.scaleb(Decimal(repr(x)), places)) for x in values]
        return Column(whole, Fraction(10) ** -places, column.rounding)
    printed = [Decimal(repr(x)) if type(x) is float else x for x in values]
    return whole_column(printed)._replace(rounding=column.rounding)


def negative(a: Column) -> Column:
    return a._replace(unit=-a.unit)


def in_one_unit(a: Column, b: Column) -> tuple[list[int], list[int], Fraction]:
    """The whole numbers of a and of b, in a unit that they share, and that unit."""
    i, k = (a.unit / b.unit).as_integer_ratio()
    refuse_long(math.log10(abs(i * k)))
    return [i * x for x in a.whole], [k * y for y in b.whole], b.unit / k


def plus(a: Column, b: Column) -> Column:
    xs, ys, unit = in_one_unit(a, b)
    total = Column(list(map(add, xs, ys)), unit)
    # The parts' rounding error stays as large when the parts cancel, so its share grows.
    return with_error(total, error(a) + error(b))


def times(a: Column, b: Column) -> Column:
    refuse_long(digits(a) + digits(b))
    whole = list(map(mul, a.whole, b.whole))
    return Column(whole, a.unit * b.unit, max(a.rounding, b.rounding))


def power(a: Column, k: int) -> Column:
    refuse_long(k * digits(a))
    return Column([x**k for x in a.whole], a.unit**k, a.rounding)


def largest(a: Column) -> Fraction:
    return max(map(abs, a.whole)) * abs(a.unit)


def error(a: Column) -> Fraction:
    """How far rounding may have moved any of the column's numbers."""
    return Fraction(a.rounding) * largest(a)


def with_error(a: Column, size: Fraction) -> Column:
    """The column, with a note that rounding may have moved its numbers by this much."""
    share = min(size / (largest(a) or 1), MOST_ROUNDING)
    return a._replace(rounding=max(a.rounding, float(share)))


def digits(a: Column) -> float:
    longest = max(max(a.whole), -min(a.whole), abs(a.unit.numerator), a.unit.denominator)
    return math.log10(longest)


def refuse_long(digits: float) -> None:
    if digits > 10_000:
        raise InputError("the formula's powers make numbers of over 10000 digits")
