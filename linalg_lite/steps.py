"""Row operations as books write them, where the first row is R1."""

from typing import Any, NamedTuple

from .errors import InputError
from .kinds import Number, Rows
from .printing import as_text, show

MOST_ROWS = 30  # n rows take about n² steps, and each step keeps a copy of them all


class Step(NamedTuple):
    """A row operation in words, and the Matrix after it."""

    operation: str
    matrix: Any

    def __repr__(self) -> str:
        return self.operation + "\n" + as_text(self.matrix.rows)


class AugmentedStep(Step):
    """A step on the way from [A | I], printed with its bar."""

    def __repr__(self) -> str:
        return self.operation + "\n" + as_text(self.matrix.rows, augmented=True)


def require_few_steps(rows: Rows) -> None:
    m, n = len(rows), len(rows[0])
    if m > MOST_ROWS or n > 2 * MOST_ROWS:
        limit = f"up to {MOST_ROWS} rows and {2 * MOST_ROWS} columns"
        raise InputError(f"steps are kept for {limit}, and this matrix is {m}×{n}")


class Log:
    """Writes down each operation on `rows`, with a copy of them, if `record` is true."""

    def __init__(self, rows: Rows, record: bool) -> None:
        self.rows = rows
        self.record = record
        self.steps: list[tuple[str, Rows]] = []

    def swapped(self, i: int, k: int) -> None:
        if self.record:
            self._write(f"swap R{i + 1} and R{k + 1}")

    def divided(self, i: int, divisor: Number) -> None:
        if self.record and divisor != 1:
            self._write(f"R{i + 1} ← R{i + 1} / {bracketed(divisor)}")

    def subtracted(self, i: int, factor: Number, k: int) -> None:
        if self.record:
            sign = "-" if factor > 0 else "+"
            self._write(f"R{i + 1} ← R{i + 1} {sign} {bracketed(abs(factor))}·R{k + 1}")

    def _write(self, operation: str) -> None:
        copy = [list(row) for row in self.rows]
        self.steps.append((operation, copy))


def bracketed(x: Number) -> str:
    """A negative number or a fraction needs brackets after / or before ·."""
    text = show(x)
    if x < 0 or "/" in text:
        return f"({text})"
    return text
