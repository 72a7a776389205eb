"""Elimination in numbers that round: telling a small pivot from a zero one.

The rows (.1 .2 .3), (.4 .5 .6), (.7 .8 .9) are dependent, yet floats leave a last pivot
near 1e-16 where paper leaves 0. In the diagonal matrix (1e-20, 1e20) a far smaller pivot
is perfectly real. So size cannot decide. What can is where the pivot came from: it is
noise if rounding the entries of A could have made all of it. Changing the units of a row
or a column scales the pivot and that rounding alike, so the verdict stays the same.

Most matrices are plainly far from singular, and pay nothing for this.
"""

import decimal
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from math import isfinite
from operator import mul

from .elimination import Elimination
from .entries import Number, Rows, convert
from .products import dot

FLOAT_DIGITS = 16
SPARE_DIGITS = 40


def context(digits: int) -> decimal.Context:
    """Decimal arithmetic to this many digits, with no setting taken from the caller's."""
    return decimal.Context(
        prec=digits,
        rounding=decimal.ROUND_HALF_EVEN,
        Emin=decimal.MIN_EMIN,
        Emax=decimal.MAX_EMAX,
        capitals=0,
        clamp=0,
        flags=[],
        traps=[decimal.InvalidOperation, decimal.DivisionByZero, decimal.Overflow],
    )


def eliminate(A: Rows, B: Rows, record: bool) -> Elimination:
    """Reduce [A | B], of floats or of Decimals. B's columns are the last of the result."""
    n, kind = len(A), type(A[0][0])
    digits = FLOAT_DIGITS if kind is float else decimal.getcontext().prec
    # Both tests below read the columns of I, which record what was done to the rows.
    zero, one = (kind(0),), (kind(1),)
    identity = [zero * i + one + zero * (n - 1 - i) for i in range(n)]
    if list(B) != identity:
        B = [(*unit, *row) for unit, row in zip(identity, B, strict=True)]

    with suppress(decimal.Overflow):
        reduced = Elimination(A, B, record)
        if reduced.rank == n and is_trustworthy(reduced, A, digits):
            return reduced

    with decimal.localcontext(context(decimal.MAX_PREC)):
        A, B = ([list(map(Decimal, row)) for row in rows] for rows in (A, B))
    # With digits enough to span A's entries, no choice of pivot can drown any of them.
    sizes = [x.adjusted() for row in A for x in row if x] or [0]
    digits = max(digits, FLOAT_DIGITS)
    with decimal.localcontext(context(digits + SPARE_DIGITS + max(sizes) - min(sizes))):
        reduced = WaryElimination(A, B, record, rounding=Decimal(10) ** (2 - digits))
    if kind is Decimal:
        reduced.rows = [[+x for x in row] for row in reduced.rows]  # to the caller's precision
    return reduced


def is_trustworthy(reduced: Elimination, A: Rows, digits: int) -> bool:
    """Did rounding cost a fifth of the digits at most? It costs about log₁₀(|A|·|A⁻¹|).

    A column's unit changes no choice of pivot, and divides that row of A⁻¹ as it multiplies
    the column. So each column is measured against its own row.
    """
    if type(A[0][0]) is float and not isfinite(sum(map(sum, reduced.rows))):
        return False
    m, n = len(A), len(A[0])
    columns = list(zip(*A, strict=True))
    sizes = [max(map(abs, columns[j])) for j in reduced.pivots]
    inverse_sizes = [max(map(abs, row[n : n + m])) for row in reduced.rows]
    no_underflow = max(sizes) * max(inverse_sizes) < 10**100
    return bool(no_underflow and max(map(mul, sizes, inverse_sizes)) < 10 ** (digits // 5))


class WaryElimination(Elimination):
    """The same elimination, passing over any pivot that is only noise."""

    def __init__(self, A: Rows, B: Rows, record: bool, rounding: Decimal) -> None:
        self.A, self.rounding = A, rounding
        super().__init__(A, B, record)

    def find_pivot(self, top: int, column: int) -> int | None:
        # A candidate is what remains of this column when multiples u of the earlier columns
        # are taken away, in a combination v of the rows: vᵀAu, a sum of terms vᵢ·Aᵢⱼ·uⱼ.
        if top == len(self.rows):
            return None
        used = [column, *self.pivots]
        u = [1, *(-row[column] for row in self.rows[:top])]
        terms = [list(map(mul, map(row.__getitem__, used), u)) for row in self.A]
        sums, sizes = list(map(sum, terms)), [sum(map(abs, row)) for row in terms]

        def is_real(i: int) -> bool:
            pivot, v = self.rows[i][column], self.rows[i][len(self.A[0]) :][: len(self.A)]
            from_entries = self.rounding * dot(list(map(abs, v)), sizes)
            # The elimination's own noise shows as two ways to the same number disagreeing.
            agrees = abs(dot(v, sums) - pivot) < abs(pivot).scaleb(-SPARE_DIGITS // 2)
            return bool(agrees and abs(pivot) > from_entries)

        candidates = [i for i in range(top, len(self.rows)) if self.rows[i][column]]
        candidates.sort(key=lambda i: -abs(self.rows[i][column]))
        return next(filter(is_real, candidates), None)


def without_underflow(determinant: Fraction | int, kind: type) -> Number:
    """The determinant in the matrix's kind of number, where 0 must mean singular."""
    rounded = convert(determinant, kind)
    if determinant and not rounded:
        raise ValueError("the determinant is not 0, but it is too small for a float")
    return rounded
