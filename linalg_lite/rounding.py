"""Gauss-Jordan elimination in numbers that round.

Usually rounding costs only the last digit or two. But it can also hide a singular matrix:
the rows (.1 .2 .3), (.4 .5 .6), (.7 .8 .9) are dependent, yet floats leave a last pivot
near 1e-16 where paper leaves 0. And it can wipe out a small unknown beside a huge one.

So we do what a careful student does. We solve Ax = b, and check by multiplying back: is Ax
really b? If not, we run the same elimination again with more digits. docs/rounding.md has the
reasons behind each test.
"""

from collections.abc import Sequence
from decimal import Decimal, getcontext
from fractions import Fraction
from itertools import chain
from math import prod, sin
from operator import mul
from typing import Any

from .elimination import Reduced, gauss_jordan, largest, swap
from .errors import InputError
from .kinds import Number, Rows, as_kind, convert, decimal_digits, finite

FLOAT_DIGITS = 16


def checked_gauss_jordan(A: Rows, B: Rows, kind: type, record: bool = False) -> Reduced:
    """Reduce [A | B] in floats or Decimals, to an answer that rounding has not spoilt."""
    A = finite(rounded(row, kind) for row in A)
    m, n = len(A), len(A[0])
    if m <= n or record:
        return with_a_check(A, B, kind, record)

    # A tall matrix has no B, and most of its rows would end as zeros. So we reduce only a few.
    few = spanning_rows(A, kind)
    reduced = with_a_check(few, B[: len(few)], kind)
    zeros = [[kind(0)] * n] * (m - len(few))
    return reduced._replace(rows=[*reduced.rows, *zeros])


def with_a_check(A: Rows, B: Rows, kind: type, record: bool = False) -> Reduced:
    """Reduce [A | B], and if that fails the check, reduce it again with more digits."""
    digits = FLOAT_DIGITS if kind is float else getcontext().prec
    trial = trial_column(A, kind)
    B_and_trial = finite(convert([*row, b], kind) for row, b in zip(B, trial, strict=True))
    reduced = gauss_jordan(A, B_and_trial, largest, record)
    if not multiplies_back(A, B_and_trial, reduced, digits):
        reduced = with_more_digits(A, B, digits, record)

    def as_given(rows: Rows) -> Rows:
        """Without our extra columns and digits."""
        width = len(A[0]) + len(B[0])
        return [rounded(row[:width], kind) for row in rows]

    steps = [(operation, as_given(rows)) for operation, rows in reduced.steps]
    return reduced._replace(rows=as_given(reduced.rows), steps=steps)


def rounded(row: Sequence[Number], kind: type) -> list[Number]:
    """The row in this kind. Adding 0 rounds a Decimal to the present digits, and makes -0.0 0.0."""
    return [x + 0 for x in convert(row, kind)]


def spanning_rows(A: Rows, kind: type) -> Rows:
    """At most 2n rows of which every row of a tall m×n matrix is a combination."""
    m, n = len(A), len(A[0])
    transpose = list(zip(*A, strict=True))
    independent = with_a_check(transpose, [()] * n, kind).pivot_columns
    if len(independent) == n:
        return [[kind(i == j) for j in range(n)] for i in range(n)]  # the rows of I make any row

    # Those rows may be nearly parallel, so we add the ones that partial pivoting chooses.
    order: list[Any] = list(range(m))

    def largest_noted(rows: Rows, top: int, column: int) -> int | None:
        chosen = largest(rows, top, column)
        if chosen is not None:
            swap(order, top, chosen)
        return chosen

    gauss_jordan(A, [()] * m, largest_noted)
    return [A[i] for i in sorted({*independent, *order[:n]})]


def trial_column(A: Rows, kind: type) -> list[Number]:
    """A right side b with no pattern, each entry about as large as its row of A.

    Checking all n columns of an inverse would triple the work, so this one is checked for them.
    """
    trial = []
    for i, row in enumerate(A, start=1):
        scatter = kind(str(sin(i * i)))  # through text, as Decimals can be set to refuse floats
        trial.append(scatter * max(map(abs, row)))
    return trial


def multiplies_back(A: Rows, B: Rows, reduced: Reduced, digits: int) -> bool:
    """Does Ax give b again, for each column b of B? The last column is the trial."""
    if len(reduced.pivots) < len(A):
        return False
    A_used = [[row[j] for j in reduced.pivot_columns] for row in A]  # all of A, if it is square
    last_three_digits = 10 ** max(digits - 3, 0)
    a_fifth_of_the_digits = 10 ** (digits // 5)

    for k, b in enumerate(zip(*B, strict=True)):
        is_trial = k == len(B[0]) - 1
        if not is_trial and b.count(0) == len(b) - 1:  # the trial stands in for the columns of I
            continue
        x = [row[len(A[0]) + k] for row in reduced.rows]
        for i, row in enumerate(A_used):
            terms = list(map(mul, row, x))
            size = sum(map(abs, terms))
            miss = abs(sum(terms) - b[i])
            is_close = miss == 0 or miss * last_three_digits < size
            if not is_close:
                return False
            # Huge terms that cancel are the sign of a nearly singular A.
            if is_trial and max(map(abs, terms)) / max(map(abs, A[i])) > a_fifth_of_the_digits:
                return False
    return True


def with_more_digits(A: Rows, B: Rows, digits: int, record: bool) -> Reduced:
    """Reduce [A | B | I] in long Decimals. The entries of A were worked out to `digits` digits."""
    n = len(A)
    with decimal_digits(digits) as context:
        A = [list(map(Decimal, row)) for row in A]
        B = [list(convert(row, Decimal)) for row in B]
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


def multiply_out(pivots: list[Number], kind: type) -> Number:
    """The product of the pivots. It is worked in Fractions, so it cannot overflow halfway."""
    product = as_kind(prod(map(Fraction, pivots)), kind)
    if product == 0:
        raise InputError("the determinant is not 0, but it is too small for a float")
    return product
