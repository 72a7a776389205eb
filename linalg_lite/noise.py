"""The second elimination, in long Decimals, which can tell a real pivot from rounding noise."""

from decimal import Decimal
from itertools import chain
from operator import mul
from typing import Any

from .elimination import Reduced, gauss_jordan
from .kinds import Rows, decimal_digits, rounded

FLOAT_DIGITS = 16


def with_more_digits(A: Rows, B: Rows, digits: int, record: bool) -> Reduced:
    """Reduce [A | B | I] in long Decimals. The entries of A were worked out to `digits` digits."""
    n = len(A)
    with decimal_digits(digits) as context:
        A = [list(map(Decimal, row)) for row in A]
        B = [list(map(Decimal, row)) for row in B]
        for i in range(n):
            B[i] += [Decimal(1 if i == j else 0) for j in range(n)]

        exponents = [x.adjusted() for x in chain(*A, *B) if x != 0]
        context.prec = max(digits, FLOAT_DIGITS)
        context.prec += max(exponents) - min(exponents)  # so no entry can round away another
        context.prec += n // 3  # each pivot may double the entries, which costs 0.3 of a digit
        context.prec += 40  # to spare
        A = [rounded(row, Decimal) for row in A]  # so that x - x·1 is exactly 0
        return gauss_jordan(A, B, NoiseFilter(A, digits).largest_real_pivot, record)


def relative_error(A: Rows, digits: int) -> Decimal:
    """How far rounding may have moved each entry: by its last two digits, or one if it has few."""
    if all(len(x.as_tuple().digits) < digits for x in chain(*A)):  # too short to have been rounded
        digits = max(digits, FLOAT_DIGITS)
    in_doubt = 2 if digits >= 10 else 1
    return Decimal(10) ** (in_doubt - digits)


class NoiseFilter:
    """A third way to choose a pivot, for an elimination whose last columns began as I."""

    def __init__(self, A: Rows, digits: int) -> None:
        self.A = A
        self.error = relative_error(A, digits)
        self.pivot_columns: list[int] = []

    def largest_real_pivot(self, rows: Any, top: int, column: int) -> int | None:
        """Partial pivoting, but passing over each entry that rounding alone could have made.

        Size cannot tell: in the diagonal matrix (1e-20, 1e20), the tiny pivot is real. What
        tells is how much cancelled. Each candidate is vᵀAu, where v is the mixture of A's rows
        that made its row, and u is this column less a mixture of the pivot columns.
        """
        u = {column: 1}
        for i, j in enumerate(self.pivot_columns):
            u[j] = -rows[i][column]
        terms = [[row[j] * weight for j, weight in u.items()] for row in self.A]
        Au = [sum(row) for row in terms]
        sizes = [sum(map(abs, row)) for row in terms]

        candidates = [i for i in range(top, len(rows)) if rows[i][column] != 0]
        candidates.sort(key=lambda i: abs(rows[i][column]), reverse=True)
        for i in candidates:
            candidate = rows[i][column]
            v = rows[i][-len(rows) :]
            noise_in_entries = self.error * sum(map(mul, map(abs, v), sizes))
            # Our own rounding shows as a difference between two ways to the same number.
            noise_in_working = abs(sum(map(mul, v, Au)) - candidate)
            if abs(candidate) > noise_in_entries + 10**FLOAT_DIGITS * noise_in_working:
                self.pivot_columns.append(column)
                return i

        for i in candidates:  # all are noise, and on paper they are 0
            rows[i][column] = Decimal(0)
        return None
