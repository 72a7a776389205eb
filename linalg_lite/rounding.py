"""Gauss-Jordan elimination in numbers that round.

Usually rounding costs only the last digit or two. But it can also hide a singular matrix:
the rows (.1 .2 .3), (.4 .5 .6), (.7 .8 .9) are dependent, yet floats leave a last pivot
near 1e-16 where paper leaves 0. And it can wipe out a small unknown beside a huge one.

So we do what a careful student does. We solve Ax = b, and check by multiplying back: is Ax
really b? If not, we run the same elimination again with more digits (noise.py).
docs/rounding.md has the reasons behind each test.
"""

from decimal import getcontext
from fractions import Fraction
from math import prod, sin
from operator import mul
from typing import Any

from .elimination import Reduced, gauss_jordan, largest, swap
from .errors import InputError
from .kinds import Number, Rows, as_kind, finite, rounded
from .noise import FLOAT_DIGITS, with_more_digits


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
    B_and_trial = [[*row, b] for row, b in zip(B, trial, strict=True)]
    reduced = gauss_jordan(A, B_and_trial, largest, record)
    if not multiplies_back(A, B_and_trial, reduced, digits):
        reduced = with_more_digits(A, B, digits, record)

    def as_given(rows: Rows) -> Rows:
        """Without our extra columns and digits."""
        width = len(A[0]) + len(B[0])
        return [rounded(row[:width], kind) for row in rows]

    steps = [(operation, as_given(rows)) for operation, rows in reduced.steps]
    return reduced._replace(rows=as_given(reduced.rows), steps=steps)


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


def multiply_out(pivots: list[Number], kind: type) -> Number:
    """The product of the pivots. It is worked in Fractions, so it cannot overflow halfway."""
    product = as_kind(prod(map(Fraction, pivots)), kind)
    if product == 0:
        raise InputError("the determinant is not 0, but it is too small for a float")
    return product
