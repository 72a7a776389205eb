"""Gauss-Jordan elimination in floats and Decimals, which round.

Usually rounding costs only the last digit or two. But it can also hide a singular matrix:
the rows (.1 .2 .3), (.4 .5 .6), (.7 .8 .9) are dependent, yet floats leave a last pivot
near 1e-16 where paper leaves 0. And it can wipe out a small unknown beside a huge one.

So we do what a careful student does. We solve Ax = b, and check by multiplying back: is Ax
really b? If not, we run the same elimination again with more digits. Checking all n columns
of an inverse would triple the work, so we solve for one extra b, of random numbers, and check
that *trial* in their place.

Why can one trial speak for them all? It goes through the same row operations as the columns of
I, so its x is b₀·(column 0 of the inverse) + b₁·(column 1) + ... Row operations that spoil any
column therefore spoil x too, and with random weights the errors are most unlikely to cancel.
If A is singular, Ax = b has no solution for a random b, so the trial shows that as well.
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
    """Inside `with decimal_digits(n):`, Decimals round to n digits, whatever the caller had set.

    They round to the nearest, and their exponents may be as large or small as Python allows, so
    that nothing overflows. A *trap* is a fault that raises an error, and so cannot pass unnoticed:
    here 0/0 or √-1, and x/0.
    """
    traps = [decimal.InvalidOperation, decimal.DivisionByZero]
    return localcontext(Context(digits, "ROUND_HALF_EVEN", MIN_EMIN, MAX_EMAX, traps=traps))


def checked_gauss_jordan(A: Rows, B: Rows, record: bool) -> Reduced:
    """Reduce [A | trial | B] to [I | the trial's x | the answer], and check it.

    If it starts again, I stands in the trial's place. Either way, the answer is the last columns.
    """
    kind = type(A[0][0])
    digits = FLOAT_DIGITS if kind is float else decimal.getcontext().prec
    random = Random(1805)  # any fixed seed makes every run alike
    # Someone may call `inverse` under Decimal settings of their own, which can make it an error to
    # turn a float into a Decimal. Text is always allowed, so we go through `str`.
    trial_and_B = [[kind(str(random.uniform(-1, 1))), *row] for row in B]
    reduced = gauss_jordan(A, trial_and_B, record)
    if len(reduced.pivots) == len(A) and multiplies_back(A, trial_and_B, reduced, digits):
        return reduced
    reduced = with_more_digits(A, B, max(digits, FLOAT_DIGITS), record)
    if kind is Decimal:  # +x rounds a Decimal to the caller's number of digits
        return reduced._replace(rows=[[+x for x in row] for row in reduced.rows])
    return reduced


def multiplies_back(A: Rows, B: Rows, reduced: Reduced, digits: int) -> bool:
    """Does Ax give b again, for each column b of B? Column 0 is the trial."""
    for k, b in enumerate(zip(*B, strict=True)):
        if k > 0 and b.count(0) == len(b) - 1:
            continue  # Only one entry is not 0, as in a column of I. The trial stands in for it.
        # The reduced rows are [I | an x for each b], so this b's x stands k columns after the I.
        x = [row[len(A[0]) + k] for row in reduced.rows]
        for row, target in zip(A, b, strict=True):
            # For an inverse, the terms are just row[j]·x[j]. A wide matrix also has columns with no
            # pivot, so we loop over the numbers j of those that have one.
            terms = [row[j] * x[i] for i, j in enumerate(reduced.pivots)]
            miss, sizes = abs(sum(terms) - target), list(map(abs, terms))
            # Test 1: is the sum right? Each rounding spoils a last digit, and they add up, so we
            # choose to allow a miss in the terms' last 3 digits. For floats, that is 1e-13 times
            # Σ|terms|. If every term is 0, so is that allowance, and an exact hit must still pass.
            # We test `miss == 0` apart, because `<=` would also pass infinity <= infinity.
            close = miss == 0 or miss * 10**digits < 1000 * sum(sizes)
            # Test 2, for the trial only. A nearly singular A has a tiny pivot, and dividing by it
            # makes x and the terms huge. Test 1 would pass, as its allowance grows with the terms.
            # But the target is under 1, so huge terms must cancel, and that loses digits: 1000.4 -
            # 1000.1 = 0.3 keeps one of five. We allow a fifth to be lost: 3 of 16, or 15 of 76.
            if not close or (k == 0 and max(sizes) > 10 ** (digits // 5)):
                return False
    return True


def with_more_digits(A: Rows, B: Rows, digits: int, record: bool) -> Reduced:
    """Reduce [A | I | B] in long Decimals. The entries of A are trusted to `digits` digits."""
    with decimal_digits(digits) as working:
        A = [list(map(Decimal, row)) for row in A]
        identity = [[i == j for j in range(len(A))] for i in range(len(A))]
        B = [list(map(Decimal, [*unit, *b])) for unit, b in zip(identity, B, strict=True)]
        # Take enough digits that the largest entry cannot round away the smallest, and 40 spare.
        # Each pivot may also double the entries, which costs 0.3 of a digit.
        exponents = [x.adjusted() for row in [*A, *B] for x in row if x != 0]
        working.prec += max(exponents) - min(exponents) + 40 + len(A) // 3
        return gauss_jordan(A, B, record, partial(above_noise, A, Decimal(10) ** (2 - digits)))


def above_noise(
    A: Rows, error: Decimal, rows: Rows, pivots: Pivots, column: int, candidates: list[int]
) -> Iterator[int]:
    """The candidates for the pivot, without those that rounding alone could have made.

    Size cannot tell: in the diagonal matrix (1e-20, 1e20), the tiny pivot is real. What tells
    is how much cancelled. Each candidate is a sum of terms vᵢ·Aᵢⱼ·uⱼ, where

        v is the mixture of A's rows that made its row, as the columns of I have recorded;
        u is this column less the mixture of the pivot columns that best imitates it.

    If each Aᵢⱼ has a relative `error`, the sum may be off by that error times
    Σ|terms|. A new unit for a row or a column scales both alike, so the verdict stays.
    """
    u = {column: 1} | {j: -rows[i][column] for i, j in enumerate(pivots)}
    terms = [[row[j] * weight for j, weight in u.items()] for row in A]
    sums, sizes = [sum(row) for row in terms], [sum(map(abs, row)) for row in terms]
    for i in candidates:
        candidate, v = rows[i][column], rows[i][len(A[0]) :][: len(A)]
        noise_in_entries = error * sum(map(mul, map(abs, v), sizes))
        # Our own rounding shows as a difference between two ways to the same number.
        noise_in_working = abs(sum(map(mul, v, sums)) - candidate)
        if abs(candidate) > noise_in_entries + 10**FLOAT_DIGITS * noise_in_working:
            yield i
