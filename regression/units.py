"""Change a column's unit so that every number in it is whole.

6.575 rooms is 6575 thousandths of a room. Python's whole numbers never round, so sums and
products of such columns are exact.

A column of short decimals is taken as it was typed: 0.1 means one tenth, and not the
nearest float, so 0.1, 0.2, 0.3 lie exactly on a line. A column of longer floats is taken
as it is stored, each a whole number times a power of two.
"""

from collections.abc import Iterable, Sequence, Set
from decimal import Decimal
from fractions import Fraction
from itertools import islice, repeat
from math import floor, frexp, inf, lcm, log2
from operator import mul
from typing import NamedTuple

from linalg_lite.entries import TOO_LARGE, Number, convert
from linalg_lite.products import length

FLOAT_ROUNDING = 1e-14  # what a few operations may have done to a computed float
SHORT = 12  # a float with more digits than this was probably computed, not typed
KEPT_BITS = 256  # of fractions that have no common denominator of a sensible size


class Column(NamedTuple):
    """The numbers `whole[i] * unit`, which were rounded by up to `rounding` of their size."""

    whole: Sequence[int]
    unit: Fraction = Fraction(1)
    rounding: float = 0.0

    def decimals(self) -> Iterable[Decimal]:
        return map(mul, self.whole, repeat(convert(self.unit, Decimal)))

    def floats(self) -> list[float]:
        """Each number rounded once."""
        tops, bottom = map(mul, self.whole, repeat(self.unit.numerator)), self.unit.denominator
        try:
            return [top / bottom + 0.0 for top in tops]
        except OverflowError:
            raise ValueError(TOO_LARGE) from None


def in_whole_units(
    values: Sequence[Number], types: Set[type] = frozenset(), exact: bool = False
) -> Column:
    """Finite numbers of any kind as a Column.

    `types` saves a look, if the caller knows them. `exact` forbids rounding awkward fractions.

    >>> in_whole_units([6.575, 7, 0.1])
    Column(whole=[6575, 7000, 100], unit=Fraction(1, 1000), rounding=0.0)
    """
    if len(values) > 1 and values[0] == values[-1] and values.count(values[0]) == len(values):
        one = in_whole_units(values[:1], exact=exact)
        return one._replace(whole=list(one.whole) * len(values))
    if types != {float}:
        types = set(map(type, values))
    if types == {int}:
        return Column(list(values))  # a copy, as the caller may change theirs
    if types <= {int, float}:
        size = length(values)  # far quicker to find than the largest value, and no smaller
        fits_floats = types == {float} or size < 2**53
        if fits_floats and (column := as_decimals(values, size) or as_binary(values, size)):
            return column
    return as_fractions(values, exact)


def as_decimals(values: Sequence[float], size: float) -> Column | None:
    """Numbers that all fit in 15 digits, with the point in the same place."""
    sample = values[:8]
    for places in range(23):  # 10²² is the last power of ten that a float holds exactly
        scale, limit = 10.0**places, 1e15 if places else 2**52
        if max(map(abs, sample)) * scale >= limit or size * scale == inf:
            break
        if all(round(x * scale) / scale == x for x in sample):
            whole = [n for x in values if (n := floor(x * scale + 0.5)) / scale == x]
            if len(whole) < len(values):  # try again, with some of those that need more places
                misfits = (x for x in values if floor(x * scale + 0.5) / scale != x)
                sample = list(islice(misfits, 8))
                continue
            largest = max(map(abs, whole)) if size * scale >= 10 ** (SHORT + 1) else 0
            if largest >= limit:
                break
            long = places and largest >= 10 ** (SHORT + 1)
            return Column(whole, Fraction(1, 10**places), FLOAT_ROUNDING if long else 0.0)
    return None


def as_binary(values: Sequence[float], size: float) -> Column | None:
    """Long floats, times the power of two that makes the last bit of the smallest whole."""
    if all(map(is_short, values)):
        return None
    shift = 53 - frexp(min(map(abs, filter(None, values))))[1]
    if max(shift, shift + log2(size)) > 1000:  # the scaled floats would overflow
        return None
    scale = 2.0**shift
    return Column([floor(x * scale) for x in values], Fraction(2) ** -shift, FLOAT_ROUNDING)


def as_fractions(values: Sequence[Number], exact: bool) -> Column:
    """Any numbers at all, more slowly, over their common denominator."""
    typed = all(is_short(x) for x in values if type(x) is float)
    if typed:
        values = [Decimal(repr(x)) if type(x) is float else x for x in values]
    ratios = [x.as_integer_ratio() for x in values]
    denominators = {bottom for _, bottom in ratios}
    common, limit = 1, max(denominators) << KEPT_BITS
    for denominator in denominators:
        common = lcm(common, denominator)
        if common > limit and not exact:
            common = 1 << limit.bit_length()
            break
    whole = [top * common // bottom for top, bottom in ratios]
    return Column(whole, Fraction(1, common), 0.0 if typed else FLOAT_ROUNDING)


def is_short(x: float) -> bool:
    return float(f"{x:.{SHORT}g}") == x
