"""Tuned arithmetic: the same sums of products, with less work for the interpreter.

Python spends far longer on an instruction than on the multiplication inside it, so each
idea here gets more multiplications out of one instruction. None changes any answer.

1. `sum(map(mul, a, b))` runs its loop in C, about twice as fast as indexing.

The others are for whole numbers, which is what the normal equation multiplies.

2. XᵀX is symmetric, so only its lower triangle needs computing.

3. The law of cosines gives a dot product from three lengths:

       a·b = (|a|² + |b|² - |a - b|²) / 2

   `math.dist` measures a length several times faster than (1), as it makes no Python
   object for each term. It works in floats, but errs only in the last bit. So a squared
   length that is a whole number under 2⁴⁹ is off by less than ½, and rounding restores it.

4. Longer numbers can be packed side by side. To multiply 2, 5 and 3 each by 7:

       7 × 002 005 003 = 014 035 021

   Sums of such products stay in their slots too, if the slots are wide enough for the
   largest total. So one dot product with a packed vector gives a whole row of the answer.
"""

from collections.abc import Iterator, Sequence
from math import dist, hypot, inf
from operator import add, mul

from .entries import Number, Rows

BLOCK = 2048  # terms summed at a time, which keeps lengths short and the work in the cache
SHORT = 2**23.5  # two vectors shorter than this have a squared distance under 2⁴⁹
PACK_FROM = 8  # with fewer long vectors than this, packing costs more than it saves


def dot(a: Sequence[Number], b: Sequence[Number]) -> Number:
    """a₀b₀ + a₁b₁ + ..., for vectors whose lengths the caller has checked."""
    return sum(map(mul, a, b))


def whole_products(rows: Rows, columns: Rows) -> Rows:
    """Every row dotted with every column, all of whole numbers.

    >>> whole_products([[1, 2], [3, 4]], [[5, 6], [7, 8]])
    [[17, 23], [39, 53]]
    """
    symmetric = rows is columns
    totals = [[0] * len(columns) for _ in rows]
    for start in range(0, len(rows[0]), BLOCK):
        left = [tuple(row[start : start + BLOCK]) for row in rows]
        right = left if symmetric else [tuple(c[start : start + BLOCK]) for c in columns]
        for total, part in zip(totals, block_products(left, right), strict=True):
            total[: len(part)] = map(add, total, part)
    if symmetric:
        for i, row in enumerate(totals):
            row[i + 1 :] = [below[i] for below in totals[i + 1 :]]
    return totals


def block_products(rows: Rows, columns: Rows) -> Iterator[list[int]]:
    """A row of products at a time; only up to the diagonal if the rows are the columns."""
    symmetric = rows is columns
    row_lengths = list(map(length, rows))
    lengths = row_lengths if symmetric else list(map(length, columns))
    long_rows = sum(size >= SHORT for size in row_lengths)
    if long_rows >= PACK_FROM and len(columns) >= PACK_FROM:
        yield from packed_products(rows, columns)
        return
    for i, (a, size_a) in enumerate(zip(rows, row_lengths, strict=True)):
        yield [
            (round(size_a**2) + round(size_b**2) - round(dist(a, b) ** 2)) // 2
            if size_a < SHORT and size_b < SHORT
            else dot(a, b)
            for b, size_b in zip(columns[: i + 1] if symmetric else columns, lengths, strict=False)
        ]


def length(vector: Sequence[float]) -> float:
    try:
        return hypot(*vector)
    except OverflowError:
        return inf


def packed_products(rows: Rows, columns: Rows) -> Iterator[list[int]]:
    # |a·b| ≤ |a||b| (Cauchy-Schwarz) bounds each slot, and one more bit holds the sign.
    longest = max(map(length_in_bits, rows))
    widths = [longest + length_in_bits(column) + 1 for column in columns]
    packed = [0] * len(columns[0])
    for j, (column, width) in enumerate(zip(columns, widths, strict=True)):
        packed = [(slots << width) + x for slots, x in zip(packed, column, strict=True)]
        if rows is columns:  # what is packed so far is this row, up to the diagonal
            yield unpack(dot(column, packed), widths[: j + 1])
    if rows is not columns:
        yield from (unpack(dot(row, packed), widths) for row in rows)


def length_in_bits(vector: Sequence[int]) -> int:
    bound = length(vector) * 1.01
    return int(sum(map(abs, vector)) if bound == inf else bound).bit_length()


def unpack(packed: int, widths: Sequence[int]) -> list[int]:
    """The signed numbers that sit in slots of these widths, in bits.

    >>> unpack((14 << 16) + (-35 << 8) + 21, [8, 8, 8])
    [14, -35, 21]
    """
    numbers = []
    for width in reversed(widths):
        half = 1 << (width - 1)
        packed += half  # which makes the last slot positive, so that it borrows nothing
        numbers.append((packed & (2 * half - 1)) - half)
        packed >>= width
    return numbers[::-1]
