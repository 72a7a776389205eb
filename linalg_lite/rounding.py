"""Gauss-Jordan elimination in floats and Decimals, which round.

Usually rounding costs only the last digit or two. But it can also hide a singular matrix:
the rows (.1 .2 .3), (.4 .5 .6), (.7 .8 .9) are dependent, yet floats leave a last pivot
near 1e-16 where paper leaves 0. And it can wipe out a small unknown beside a huge one.

So we do what a careful student does. We eliminate, and check the answer by multiplying
back. If the check fails, we run the same elimination again with more digits.
"""

import decimal
from collections.abc import Iterator
from contextlib import AbstractContextManager
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, localcontext
from functools import partial
from operator import mul
from random import Random

from .elimination import Pivots, Reduced, gauss_jordan
from .entries import Rows

FLOAT_DIGITS = 16


def decimal_digits(digits: int) -> AbstractContextManager[Context]:
    """Inside `with decimal_digits(n):`, Decimals round to n digits, whatever the caller had set."""
    traps = [decimal.InvalidOperation, decimal.DivisionByZero]
    return localcontext(Context(digits, "ROUND_HALF_EVEN", MIN_EMIN, MAX_EMAX, traps=traps))


def checked_gauss_jordan(A: Rows, B: Rows, record: bool) -> Reduced:
    """Reduce [A | B]. The result has extra columns to the right of B's, which served the check."""
    kind = type(A[0][0])
    digits = FLOAT_DIGITS if kind is float else decimal.getcontext().prec
    # One more right side, of random numbers, tests A itself. The seed makes every run alike.
    random = Random(1805)
    B_and_trial = [[*row, kind(str(random.uniform(-1, 1)))] for row in B]
    reduced = gauss_jordan(A, B_and_trial, record)
    if len(reduced.pivots) == len(A) and multiplies_back(A, B_and_trial, reduced, digits):
        return reduced
    reduced = with_more_digits(A, B, max(digits, FLOAT_DIGITS), record)
    if kind is Decimal:  # +x rounds a Decimal to the caller's number of digits
        return reduced._replace(rows=[[+x for x in row] for row in reduced.rows])
    return reduced


def multiplies_back(A: Rows, B: Rows, reduced: Reduced, digits: int) -> bool:
    """Does Ax give b again, for each column b of B and the x that was found for it?"""
    for k, b in enumerate(zip(*B, strict=True), start=-len(B[0])):  # the trial is k = -1
        if b.count(0) == len(b) - 1 and k != -1:
            continue  # A column of I has no small entry to lose, so the trial speaks for it.
        x = {j: reduced.rows[i][k] for i, j in enumerate(reduced.pivots)}
        for row, target in zip(A, b, strict=True):
            terms = [row[j] * x[j] for j in x]
            miss, sizes = abs(sum(terms) - target), list(map(abs, terms))
            # The miss may reach the last 3 digits of the terms. An overflow gives NaN, and fails.
            close = miss * 10 ** (digits - 3) - sum(sizes) <= 0
            # A nearly singular A reaches the trial, whose entries are under 1, only with huge
            # terms that cancel. Terms of 10³ mean that 3 digits were lost in this way.
            if not close or (k == -1 and max(sizes) > 10 ** (digits // 5)):
                return False
    return True


def with_more_digits(A: Rows, B: Rows, digits: int, record: bool) -> Reduced:
    """Reduce [A | B | I] in long Decimals. The entries of A are trusted to `digits` digits."""
    with decimal_digits(digits) as working:
        A = [list(map(Decimal, row)) for row in A]
        identity = [[i == j for j in range(len(A))] for i in range(len(A))]
        B = [list(map(Decimal, [*b, *unit])) for b, unit in zip(B, identity, strict=True)]
        # Take enough digits that the largest entry cannot round away the smallest, and 40 spare.
        # Each pivot may also double the entries, which costs 0.3 of a digit.
        exponents = [x.adjusted() for row in [*A, *B] for x in row if x != 0]
        working.prec += max(exponents) - min(exponents) + 40 + len(A) // 3
        return gauss_jordan(A, B, record, partial(above_noise, A, Decimal(10) ** (2 - digits)))


def above_noise(
    A: Rows, share: Decimal, rows: Rows, pivots: Pivots, column: int, candidates: list[int]
) -> Iterator[int]:
    """The candidates for the pivot, without those that rounding alone could have made.

    Size cannot tell: in the diagonal matrix (1e-20, 1e20), the tiny pivot is real. What tells
    is how much cancelled. Each candidate is a sum of terms vᵢ·Aᵢⱼ·uⱼ, where

        v is the mixture of A's rows that made its row, as the columns of I have recorded;
        u is this column less the mixture of the pivot columns that best imitates it.

    If each Aᵢⱼ may be off by `share` of its size, the sum may be off by that share of
    Σ|terms|. A new unit for a row or a column scales both alike, so the verdict stays.
    """
    u = {column: 1} | {j: -rows[i][column] for i, j in enumerate(pivots)}
    terms = [[row[j] * weight for j, weight in u.items()] for row in A]
    sums, sizes = [sum(row) for row in terms], [sum(map(abs, row)) for row in terms]
    for i in candidates:
        candidate, v = rows[i][column], rows[i][-len(A) :]
        noise_in_entries = share * sum(map(mul, map(abs, v), sizes))
        # Our own rounding shows as a difference between two ways to the same number.
        noise_in_working = abs(sum(map(mul, v, sums)) - candidate)
        if abs(candidate) > noise_in_entries + 10**FLOAT_DIGITS * noise_in_working:
            yield i
