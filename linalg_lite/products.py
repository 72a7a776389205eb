"""Tuned arithmetic: the same sums of products, with less work for the interpreter.

Python spends far longer fetching an instruction than multiplying two numbers, so every
idea here is a way to get more multiplications out of each instruction.

1. `sum(map(mul, a, b))` runs its loop in C, about twice as fast as indexing.
2. XᵀX is symmetric, so only the lower triangle needs computing.
3. A whole number can be as long as we like, so it can hold several side by side. To
   multiply 2, 5 and 3 each by 7, pack them as 002 005 003 and multiply once:

       7 × 002 005 003 = 014 035 021

   Sums of such products stay in their slots too, if the slots are wide enough for the
   largest total. So one dot product with a packed vector gives a whole row of XᵀX.
"""

from collections.abc import Iterator, Sequence
from itertools import repeat
from operator import add, lshift, mul

from .entries import Number, Rows

PACK_FROM = 12  # with fewer vectors than this, packing costs more than it saves


def dot(a: Sequence[Number], b: Sequence[Number]) -> Number:
    """a₀b₀ + a₁b₁ + ..., for vectors whose lengths the caller has checked."""
    return sum(map(mul, a, b))


def times_own_transpose(rows: Rows, kind: type) -> Rows:
    """AAᵀ: every row of A dotted with every row.

    >>> times_own_transpose([[1, 2], [3, 4]], int)
    [[5, 11], [11, 25]]
    """
    if kind is int and len(rows) >= PACK_FROM:
        lower = list(packed_triangle(rows))
    else:
        lower = [[dot(a, b) for b in rows[: i + 1]] for i, a in enumerate(rows)]
    return [row + [below[i] for below in lower[i + 1 :]] for i, row in enumerate(lower)]


def packed_triangle(rows: Rows) -> Iterator[list[int]]:
    """Each row of whole numbers dotted with itself and all before it, in one dot product."""
    # By Cauchy-Schwarz |a·b| ≤ |a||b|, which bounds every slot. One more bit holds the sign.
    squares = [dot(row, row) for row in rows]
    widths = [((square * max(squares)).bit_length() + 1) // 2 + 1 for square in squares]
    packed = [0] * len(rows[0])
    for i, row in enumerate(rows):
        packed = list(map(add, map(lshift, packed, repeat(widths[i])), row))
        yield unpack(dot(row, packed), widths[: i + 1])


def unpack(packed: int, widths: Sequence[int]) -> list[int]:
    """The signed numbers that sit in slots of these widths, in bits.

    >>> unpack((14 << 16) + (-35 << 8) + 21, [8, 8, 8])
    [14, -35, 21]
    """
    numbers = []
    for width in reversed(widths):
        half = 1 << (width - 1)
        packed, shifted = (packed + half) >> width, (packed + half) & (2 * half - 1)
        numbers.append(shifted - half)
    return numbers[::-1]
