"""Numbers and matrices, as text and as LaTeX."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import chain

from .kinds import Number, Rows, as_decimal, decimal_digits

MOST_SHOWN = 16  # a matrix with more rows or columns shows only 4 at each end
LONGEST_READABLE = 9  # characters in a fraction, as in 1234/5677


def show(x: Number) -> str:
    """Exact numbers as on paper, and the others to ten digits."""
    if isinstance(x, int | Fraction):
        if x.denominator == 1:
            return show_whole(x.numerator)
        return f"{show_whole(x.numerator)}/{show_whole(x.denominator)}"
    if isinstance(x, Decimal) and x and abs(x.adjusted()) > 300:  # beyond what a float holds
        return f"{x:.9e}"
    return f"{float(x) + 0.0:.10g}"  # adding 0.0 turns -0.0 into 0.0


def show_whole(n: int) -> str:
    text = str(Decimal(n))  # as str(n) refuses an int of over 4,300 digits
    count = len(text.lstrip("-"))
    return text if count <= 100 else f"{text[:8]}...({count} digits)...{text[-8:]}"


def show_latex(x: Number) -> str:
    if isinstance(x, Fraction) and x.denominator != 1:
        sign = "-" if x < 0 else ""
        return rf"{sign}\frac{{{show(abs(x.numerator))}}}{{{show(x.denominator)}}}"
    digits, _, exponent = show(x).partition("e")
    return rf"{digits} \times 10^{{{int(exponent)}}}" if exponent else digits


def in_decimals(x: Number) -> Decimal:
    with decimal_digits(10):
        return as_decimal(x)


def ends(items: Sequence[Number], gap: object) -> Sequence[Number]:
    if len(items) <= MOST_SHOWN:
        return items
    return [*items[:4], gap, *items[-4:]]


def abridged(rows: Rows, write: Callable[[Number], str], gap: str) -> list[list[str]]:
    """The entries as text, with `gap` in place of the middle of a large matrix."""
    row_of_gaps = [gap] * len(rows[0])
    kept = [ends(row, gap) for row in ends(rows, row_of_gaps)]
    return [[gap if x == gap else write(x) for x in row] for row in kept]


def as_text(rows: Rows, augmented: bool = False, write: Callable[[Number], str] = show) -> str:
    """The rows with their columns aligned. An augmented matrix gets a bar down the middle."""
    cells = abridged(rows, write, "...")
    if augmented:
        for row in cells:
            row.insert(len(row) // 2, "|")
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ["[" + "  ".join(map(str.rjust, row, widths)) + "]" for row in cells]
    m, n = len(rows), len(rows[0])
    if max(m, n) > MOST_SHOWN:
        lines.append(f"({m}×{n})")
    return "\n".join(lines)


def has_long_fraction(rows: Rows) -> bool:
    cells = chain(*abridged(rows, show, ""))
    return any("/" in cell and len(cell) > LONGEST_READABLE for cell in cells)


def with_decimals(rows: Rows) -> str:
    """The rows as text and, if a fraction is too long to read, again in decimals."""
    if not has_long_fraction(rows):
        return as_text(rows)
    between = " ≈ " if len(rows) == 1 else "\nIn decimals:\n"
    return as_text(rows) + between + as_text(rows, write=lambda x: show(in_decimals(x)))


def as_latex(rows: Rows) -> str:
    """The same for Jupyter."""
    latex = latex_matrix(rows, show_latex)
    if has_long_fraction(rows):
        latex += r" \approx " + latex_matrix(rows, lambda x: show_latex(in_decimals(x)))
    return f"${latex}$"


def latex_matrix(rows: Rows, write: Callable[[Number], str]) -> str:
    body = r" \\ ".join(" & ".join(row) for row in abridged(rows, write, r"\cdots"))
    return rf"\begin{{bmatrix}} {body} \end{{bmatrix}}"
