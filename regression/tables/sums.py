"""Are a row's numbers the sums or the means of other rows, and could that be an accident?"""

from decimal import Decimal
from math import gcd
from typing import Any

FINE_STEPS = 500  # a mean is precise if its last digit divides the column's range this finely


class Column:
    """A column's values, with the sum and the count of the numbers among them."""

    def __init__(self, values: list[Any]) -> None:
        numbers = floats(values)
        self.values = values
        self.total = sum(numbers)
        self.count = len(numbers)

    def sum_and_count(self, rows: slice) -> tuple[float, int]:
        if rows.stop - rows.start < len(self.values) / 2:
            parts = floats(self.values[rows])
            return sum(parts), len(parts)
        # For most of a long column, it is quicker to subtract the rest.
        rest = floats(self.values[: rows.start] + self.values[rows.stop :])
        return self.total - sum(rest), self.count - len(rest)


class Comparison:
    """The number in row i of a column, beside the sum and the mean of some other rows."""

    def __init__(self, column: Column, i: int, rows: slice, slack: float) -> None:
        self.column = column
        self.rows = rows
        self.cell: float = column.values[i]
        self.places = decimal_places(self.cell)
        # What its last digit is worth. Digits after the ninth may be only rounding error.
        self.unit = max(10.0**-self.places, 1e-9 * abs(self.cell))

        self.total, count = column.sum_and_count(rows)
        self.error = abs(self.cell - self.total)
        rounding = self.unit if self.places else self.unit / 2  # decimals may have been cut off
        self.is_sum = self.error <= max(rounding, slack * abs(self.cell))
        self.is_mean = count >= 3 and abs(self.cell - self.total / count) <= rounding

    def parts(self) -> list[float]:
        return floats(self.column.values[self.rows])

    def odds_against_sum(self, fewest: int) -> float:
        """Roughly, one ordinary number in how many would equal the sum as this one does?"""
        sizes = [abs(x) for x in self.parts() if x != 0]
        size = min(abs(self.cell), abs(self.total))
        if len(sizes) < fewest or size <= max(sizes):  # too few parts, or parts that cancel out
            return 1
        step = self.unit * gcd(*(round(x / self.unit) for x in sizes))  # 5, for 5, 10 and 25
        choices = size / max(step, self.unit, 2 * self.error)
        return choices * (size / max(sizes)) ** 3  # an observation seldom towers over the rest

    def has_extra_decimals(self) -> bool:
        """As 73.33 has among whole numbers. An experiment may put 2.5 between just 2 and 3."""
        if self.places == 0:
            return False
        levels = set(self.parts())
        return len(levels) > 2 and all(round(x, self.places - 1) == x for x in levels)

    def is_precise(self) -> bool:
        parts = self.parts()
        return max(parts) - min(parts) >= FINE_STEPS * self.unit


def floats(values: list[Any]) -> list[float]:
    return [x for x in values if type(x) is float]


def decimal_places(x: float) -> int:
    """How many decimals the number needs, up to 300.

    >>> decimal_places(73.25), decimal_places(200.0)
    (2, 0)
    """
    if x.is_integer():
        return 0
    return min(-int(Decimal(repr(x)).as_tuple().exponent), 300)
