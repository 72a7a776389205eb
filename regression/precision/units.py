"""Change a column's unit so that every number in it is whole.

6.575 rooms is 6575 thousandths of a room. Python's whole numbers never round, so sums and
products of such columns are exact.

A column of short decimals is taken as it was typed: 0.1 means one tenth, and not the
nearest float, so 0.1, 0.2, 0.3 lie exactly on a line. A column of longer floats is taken
as it is stored: each float is a whole number times a power of two.

Where does short end? We also note whether a column may have been rounded before it reached us.

    The column                            Taken as   Perhaps rounded?
    decimals of up to 13 digits           typed      no
    decimals of 14 or 15 digits           typed      yes
    longer floats                         stored     yes

Those digits are counted with one decimal point for the whole column. Numbers too different in
size to share a point, such as 1e-30 and 1e30, are taken as typed if each has up to 12 digits.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from math import floor, frexp, lcm
from typing import NamedTuple

from linalg_lite import InputError
from linalg_lite.entries import Number, convert
from linalg_lite.matrix import Matrix, matrix_of

TYPED_DIGITS = 12  # for numbers that cannot share a decimal point
FLOAT_ROUNDING = 1e-14  # the relative error that a computed float may have


class Column(NamedTuple):
    """The numbers `whole[i] * unit`. `rounding` is the relative error that they may have.

    `name` is for reports, and for the error that says which columns are dependent.
    """

    whole: Sequence[int]
    unit: Fraction = Fraction(1)
    rounding: float = 0.0
    name: str = ""


def in_whole_units(A: Matrix, exact: bool = False) -> tuple[Matrix, list[Column]]:
    """A as a matrix of whole numbers, and its columns, each of which knows its unit.

    Fractions whose common denominator is enormous are cut short, unless `exact` forbids that.
    """
    columns = [whole_column(c, exact)._replace(name=f"column {j}") for j, c in enumerate(A.columns)]
    return matrix_of(zip(*(column.whole for column in columns), strict=True)), columns


def in_original_units(theta: Matrix, X: Sequence[Column], y: Sequence[Column]) -> Matrix:
    """A coefficient is measured in y's unit per x's unit, such as dollars per room.

    Boston's slope is 0.091 tenths per thousandth of a room, or 0.091 · 1000 / 10 = 9.1 per room.
    """
    return rescaled(theta, [1 / column.unit for column in X], [column.unit for column in y])


def rescaled(A: Matrix, down: Iterable[Number], across: Iterable[Number]) -> Matrix:
    """A with row i multiplied by down[i], and column j by across[j]."""
    # The factors must be of A's kind. `across` is a list because every row reads it again.
    down, across = convert(down, A.kind), list(convert(across, A.kind))
    rows = zip(down, A.rows, strict=True)
    return matrix_of([d * x * a for x, a in zip(row, across, strict=True)] for d, row in rows)


def whole_column(values: Sequence[Number], exact: bool = False) -> Column:
    """Finite numbers of any kind as a Column.

    >>> whole_column([6.575, 7, 0.1])[:2]
    ([6575, 7000, 100], Fraction(1, 1000))
    """
    types = set(map(type, values))
    if types == {int}:
        return Column(list(values))
    if types == {float} and values.count(1.0) == len(values):  # ones given as floats need no search
        return Column([1] * len(values))
    if types <= {int, float} and (column := short_decimals(values)):
        return column
    typed = all(float(f"{x:.{TYPED_DIGITS}g}") == x for x in values if type(x) is float)
    if typed:  # but too different in size to share one decimal point, as 1e-30 and 1e30 are
        values = [Decimal(repr(x)) if type(x) is float else x for x in values]
    elif types == {float}:
        # A float has 53 binary digits. The power of two that makes the smallest whole does for all.
        with suppress(OverflowError):
            scale = 2.0 ** (53 - frexp(min(map(abs, filter(None, values))))[1])
            return Column([floor(x * scale) for x in values], 1 / Fraction(scale), FLOAT_ROUNDING)
    return over_one_denominator(values, exact)._replace(rounding=0.0 if typed else FLOAT_ROUNDING)


def short_decimals(values: Sequence[float]) -> Column | None:
    """Move the decimal point 0, 1, 2... places, until every value is whole. Or else give None.

    The float 6.575 is not exactly 6575/1000, but it is the nearest float to it. So dividing
    6575 by 1000 gives the very same float, and that is how we know that 3 places are enough.
    The limits below come from the 53 binary digits of a float, which are about 16 decimal ones.
    """
    largest = max(map(abs, values))
    for places in range(23):  # 10²² is the last power of ten that a float holds exactly
        scale, whole = 10.0**places, []
        # Give up where floats get too coarse. They tell apart all decimals of up to 15 digits.
        # Whole numbers can go a little further, to 2⁵², above which x + 0.5 is no longer exact.
        if largest * scale >= (1e15 if places > 0 else 2**52):
            break
        for x in values:
            n = floor(x * scale + 0.5)  # the nearest whole number, found faster than by round()
            if n / scale != x:
                break
            whole.append(n)
        else:  # Python runs this if the loop above did not break: every value came out whole.
            # The column is the same either way, but we note whether it may have been rounded, for
            # `dependence` in digits.py. Whole numbers were not, nor short decimals like Boston's.
            # Decimals of 14 or 15 digits were probably computed. The cut is a matter of judgement.
            is_long = places > 0 and largest * scale >= 1e13
            return Column(whole, Fraction(1, 10**places), FLOAT_ROUNDING if is_long else 0.0)
    return None


def over_one_denominator(values: Sequence[Number], exact: bool) -> Column:
    """The slow way, which works for any numbers: write them as fractions with one denominator."""
    ratios = [x.as_integer_ratio() for x in values]
    denominators = {bottom for _, bottom in ratios}
    common, limit = 1, max(denominators) * 2**256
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
        raise InputError("a value is too large for a float, which ends near 1.8e308") from None


def decimals(a: Column) -> list[Decimal]:
    (unit,) = convert([a.unit], Decimal)
    return [n * unit for n in a.whole]
