"""Arithmetic on whole columns that does not round.

Rounding x¹⁰ to a float would by itself cost half the digits of a hard polynomial fit.
"""

import math
from fractions import Fraction
from operator import mul

from linalg_lite import InputError

from ..precision.columns import Column

MOST_ROUNDING = Fraction(1, 1000)  # the largest share of a column that we put down to rounding


def negative(a: Column) -> Column:
    return a._replace(unit=-a.unit)


def plus(a: Column, b: Column) -> Column:
    i, k = (a.unit / b.unit).as_integer_ratio()  # a's unit and b's, in a unit that they share
    refuse_long(math.log10(abs(i * k)))
    whole = [i * x + k * y for x, y in zip(a.whole, b.whole, strict=True)]
    total = Column(whole, b.unit / k)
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


def with_error(a: Column, more: Fraction) -> Column:
    """The column, with a note that rounding may have moved its numbers by this much more."""
    share = more / (largest(a) or 1)
    return a._replace(rounding=a.rounding + float(min(share, MOST_ROUNDING)))


def digits(a: Column) -> float:
    longest = max(max(a.whole), -min(a.whole), abs(a.unit.numerator), a.unit.denominator)
    return math.log10(longest)


def refuse_long(digits: float) -> None:
    if digits > 10_000:
        raise InputError("the formula's powers make numbers of over 10000 digits")
