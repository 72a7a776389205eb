"""Write out matrix arithmetic as on paper, for lesson 1 and for the marker."""

from collections.abc import Iterable
from itertools import zip_longest

from _course import added

from linalg_lite.kinds import Number, Rows
from linalg_lite.printing import as_text, show


def beside(*blocks: str) -> str:
    """Blocks of text side by side, each as wide as its longest line."""
    columns = [block.split("\n") for block in blocks]
    widths = [max(map(len, column)) for column in columns]
    rows = zip_longest(*columns, fillvalue="")
    return "\n".join("".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def times(a: Number, b: Number) -> str:
    return f"{show(a)}·({show(b)})" if b < 0 else f"{show(a)}·{show(b)}"


def sum_of_products(row: Iterable[Number], column: Iterable[Number]) -> str:
    """Such as 1·4 - 2·5 + 3·(-6)."""
    return added(*map(times, row, column))


def row_operations(operations: list[str], rows: Rows) -> str:
    """Some operations, and to their right the rows of [A | B] after them."""
    left = "\n".join(f"{operation:20}  " for operation in operations)
    return beside(left, as_text(rows, augmented=True))
