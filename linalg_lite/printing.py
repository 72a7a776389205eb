"""Numbers, matrices and row operations, as text and as LaTeX."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction

from .entries import Number, Rows

MOST_SHOWN = 16  # a matrix with more rows or columns shows only the ends
END = 4


def show(x: Number) -> str:
    """Exact numbers as on paper, and the others to ten digits."""
    if isinstance(x, int | Fraction):
        return str(x)
    if isinstance(x, Decimal) and x and abs(x.adjusted()) > 300:
        return f"{x:.9e}"
    return f"{float(x) + 0.0:.10g}"


def show_latex(x: Number) -> str:
    text = show(x)
    if "/" in text:
        return ("-" if x < 0 else "") + rf"\frac{{{abs(x.numerator)}}}{{{x.denominator}}}"
    digits, _, exponent = text.partition("e")
    return rf"{digits} \times 10^{{{int(exponent)}}}" if exponent else digits


def describe(operation: str, row: int, number: Number, other: int) -> str:
    """A row operation as books write it, where the first row is R1."""
    if number < 0 and " - " in operation:
        operation, number = operation.replace(" - ", " + "), -number
    text = f"({show(number)})" if number < 0 or "/" in show(number) else show(number)
    return operation.format(row=f"R{row + 1}", other=f"R{other + 1}", number=text)


def abridged(rows: Rows, write: Callable[[Number], str], gap: str) -> list[list[str]]:
    def kept(line: Sequence[object]) -> Sequence[int | None]:
        n = len(line)
        return range(n) if n <= MOST_SHOWN else [*range(END), None, *range(n - END, n)]

    return [
        [gap if i is None or j is None else write(rows[i][j]) for j in kept(rows[0])]
        for i in kept(rows)
    ]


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
