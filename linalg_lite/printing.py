"""Numbers, matrices and row operations, as text and as LaTeX."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from .entries import Number, Rows

MOST_SHOWN = 16  # a matrix with more rows or columns shows only 4 at each end


class Step(NamedTuple):
    """A row operation in words, and the augmented Matrix after it."""

    operation: str
    matrix: Any

    def __repr__(self) -> str:
        return self.operation + "\n" + as_text(self.matrix.rows, augmented=True)


def show(x: Number) -> str:
    """Exact numbers as on paper, and the others to ten digits."""
    if isinstance(x, int | Fraction):
        return show_whole(x.numerator) + (f"/{show_whole(x.denominator)}" if x % 1 else "")
    if isinstance(x, Decimal) and x and abs(x.adjusted()) > 300:  # beyond what a float holds
        return f"{x:.9e}"
    return f"{float(x) + 0.0:.10g}"  # adding 0.0 turns -0.0 into 0.0


def show_whole(n: int) -> str:
    text = str(Decimal(n))  # as str(n) refuses an int of over 4,300 digits
    count = len(text.lstrip("-"))
    return text if count <= 100 else f"{text[:8]}...({count} digits)...{text[-8:]}"


def show_latex(x: Number) -> str:
    if isinstance(x, Fraction) and x % 1:
        sign = "-" if x < 0 else ""
        return rf"{sign}\frac{{{show(abs(x.numerator))}}}{{{show(x.denominator)}}}"
    digits, _, exponent = show(x).partition("e")
    return rf"{digits} \times 10^{{{int(exponent)}}}" if exponent else digits


def describe(operation: str, row: int, other: int, number: Number) -> str:
    """A row operation as books write it, where the first row is R1."""
    if number < 0 and " - " in operation:
        operation, number = operation.replace(" - ", " + "), -number
    text = f"({show(number)})" if number < 0 or "/" in show(number) else show(number)
    return operation.format(row=f"R{row + 1}", other=f"R{other + 1}", number=text)


def ends(items: Sequence[Number], gap: object) -> Sequence[Number]:
    return items if len(items) <= MOST_SHOWN else [*items[:4], gap, *items[-4:]]


def abridged(rows: Rows, write: Callable[[Number], str], gap: str) -> list[list[str]]:
    """The entries as text, with `gap` in place of the middle of a large matrix."""
    kept = [ends(row, None) for row in ends(rows, [None] * len(rows[0]))]
    return [[gap if x is None else write(x) for x in row] for row in kept]


def as_text(rows: Rows, augmented: bool = False) -> str:
    """The rows with their columns aligned. An augmented matrix gets a bar down the middle."""
    cells = abridged(rows, show, "...")
    if augmented:
        cells = [[*row[: len(row) // 2], "|", *row[len(row) // 2 :]] for row in cells]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    text = "\n".join("[" + "  ".join(map(str.rjust, row, widths)) + "]" for row in cells)
    m, n = len(rows), len(rows[0])
    return text + (f"\n({m}×{n})" if max(m, n) > MOST_SHOWN else "")


def as_latex(rows: Rows) -> str:
    body = r" \\ ".join(" & ".join(row) for row in abridged(rows, show_latex, r"\cdots"))
    return rf"$\begin{{bmatrix}} {body} \end{{bmatrix}}$"
