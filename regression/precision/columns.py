"""A column of numbers, held exactly: whole numbers and their unit.

6.575 rooms is 6575 thousandths of a room. Python's whole numbers never round, so sums and
products of such columns are exact.

A column of short decimals is taken as it was typed: 0.1 means one tenth, and not the nearest
float, so 0.1, 0.2, 0.3 lie exactly on a line. A column of longer floats was probably computed.
It is taken as it is stored, and we note that it may have been rounded.
"""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from math import floor, frexp, lcm, prod
from typing import NamedTuple

from linalg_lite.errors import TooLargeError
from linalg_lite.kinds import Number, as_decimal

TYPED_DIGITS = 12  # for numbers that cannot share a decimal point
FLOAT_ROUNDING = 1e-14  # the relative error that a computed float may have


class Column(NamedTuple):
    """The numbers `whole[i] * unit`."""

    whole: Sequence[int]
    unit: Fraction = Fraction(1)
    rounding: float = 0.0  # the relative error that the numbers may have
    name: str = ""  # for reports and errors


def whole_column(values: Sequence[Number], exact: bool = False) -> Column:
    """Finite numbers of any kind as a Column.

    Fractions whose common denominator is enormous are cut short, unless `exact` forbids that.

    >>> whole_column([6.575, 7, 0.1])[:2]
    ([6575, 7000, 100], Fraction(1, 1000))
    """
    types = set(map(type, values))
    if types == {int}:
        return Column(list(values))
    if types == {float} and values.count(1.0) == len(values):  # ones need no search
        return Column([1] * len(values))
    if types <= {int, float} and (column := short_decimals(values)):
        return column
    if all(is_typed(x) for x in values if type(x) is float):  # such as 1e-30 beside 1e30
        typed = [Decimal(repr(x)) if type(x) is float else x for x in values]
        return over_one_denominator(typed, exact)
    if types == {float} and (column := stored_floats(values)):
        return column
    return over_one_denominator(values, exact)._replace(rounding=FLOAT_ROUNDING)


def is_typed(x: float) -> bool:
    return float(f"{x:.{TYPED_DIGITS}g}") == x


def short_decimals(values: Sequence[float]) -> Column | None:
    """Move the decimal point 0, 1, 2... places, until every value is whole. Or else give None."""
    largest = max(map(abs, values))
    for places in range(23):  # 10²² is the last power of ten that a float holds exactly
        scale = 10.0**places
        # Floats tell apart all decimals of up to 15 digits, and whole numbers go a little further.
        limit = 1e15 if places > 0 else 2**52
        if largest * scale >= limit:
            return None
        if whole := times_scale(values, scale):
            was_computed = places > 0 and largest * scale >= 1e13  # it has 14 or 15 digits
            return Column(whole, Fraction(1, 10**places), FLOAT_ROUNDING if was_computed else 0.0)
    return None


def times_scale(values: Sequence[float], scale: float) -> list[int] | None:
    """The values times the scale, if all come out whole.

    The float 6.575 is not exactly 6575/1000, but dividing 6575 by 1000 gives that very float.
    """
    whole = []
    for x in values:
        n = floor(x * scale + 0.5)  # the nearest whole number, found faster than by round()
        if n / scale != x:
            return None
        whole.append(n)
    return whole


def stored_floats(values: Sequence[float]) -> Column | None:
    """A float has 53 binary digits. The power of two that makes the smallest whole does for all."""
    smallest = min(map(abs, filter(None, values)))
    _, exponent = frexp(smallest)
    try:
        scale = 2.0 ** (53 - exponent)
        whole = [floor(x * scale) for x in values]
    except OverflowError:
        return None
    return Column(whole, 1 / Fraction(scale), FLOAT_ROUNDING)


def over_one_denominator(values: Sequence[Number], exact: bool) -> Column:
    """The slow way, which works for any numbers: write them as fractions with one denominator."""
    ratios = [x.as_integer_ratio() for x in values]
    denominators = {bottom for _, bottom in ratios}
    limit = max(denominators) * 2**256
    common = 1
    for denominator in denominators:
        common = lcm(common, denominator)
        if common > limit and not exact:
            common = limit  # 1/2, 1/3, ... 1/10000 would need 4,000 digits each. Keep 77.
            break
    return Column([top * common // bottom for top, bottom in ratios], Fraction(1, common))


def floats(a: Column) -> list[float]:
    """The column's numbers, each rounded once."""
    top, bottom = a.unit.as_integer_ratio()
    try:
        return [n * top / bottom for n in a.whole]
    except OverflowError:
        raise TooLargeError from None


def decimals(a: Column) -> list[Decimal]:
    unit = as_decimal(a.unit)
    return [n * unit for n in a.whole]


def sum_of_products(*columns: Column) -> Decimal:
    """Such as Σy², from y and y, or Σwy², from w, y and y."""
    total = sum(map(prod, rows_of(columns)))
    unit = prod(column.unit for column in columns)
    return as_decimal(total * unit)


def rows_of(columns: Sequence[Column]) -> Iterator[tuple[int, ...]]:
    return zip(*[column.whole for column in columns], strict=True)
