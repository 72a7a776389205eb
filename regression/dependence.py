"""Dependent columns: noticing them, and naming them.

Exact arithmetic would happily fit a, b and total = a + b computed in floats. The rounding
in the total makes it independent, and the coefficients would be fitted to that rounding.

With G = XᵀX, the share of column j that the others cannot explain is 1/√(Gⱼⱼ·(G⁻¹)ⱼⱼ),
whatever the units. A column is dependent when that share is no more than its own rounding.
"""

from collections.abc import Sequence
from decimal import Decimal

from linalg_lite import Matrix, SingularMatrixError

from .units import Column

FINEST = 1e-28  # the least share that the working precision resolves, even in exact columns
NUDGE = Decimal("1e-62")  # well below FINEST², and well above the working precision


class DependentColumnsError(SingularMatrixError):
    """Some column of X is a combination of the others, so the best θ is not unique."""


def excess(gram: Matrix, inverse: Matrix, columns: Sequence[Column]) -> list[Decimal]:
    """(rounding / share)² for each column: from 1 up, the column is dependent."""
    return [
        abs(gram[j, j] * inverse[j, j]) * Decimal(max(column.rounding, FINEST)) ** 2
        for j, column in enumerate(columns)
    ]


def within_rounding(gram: Matrix, inverse: Matrix, columns: Sequence[Column]) -> bool:
    return max(excess(gram, inverse, columns)) >= 1


def error(gram: Matrix, columns: Sequence[Column], names: Sequence[str]) -> ValueError:
    """The error for an XᵀX that is singular, with the relation that makes it so."""
    lengths = [row[j].sqrt() for j, row in enumerate(gram.rows)]
    if 0 in lengths:
        return DependentColumnsError(
            f"the columns are dependent: {names[lengths.index(0)]} is all zeros, so its "
            "coefficient could be anything. Remove it"
        )
    # Scale the columns to length 1, and nudge the diagonal so that there is an inverse.
    # Its column j then holds the weights that bring the columns of X closest to cancelling.
    cosines = Matrix(
        [x / (a * b) for x, b in zip(row, lengths, strict=True)]
        for row, a in zip(gram.rows, lengths, strict=True)
    )
    inverse = (cosines + NUDGE * Matrix.identity(len(names))).inverse()
    scores = excess(cosines, inverse, columns)
    j = scores.index(max(scores))
    noise = 1000 * abs(inverse[j, j]).sqrt()
    involved = {k: w / lengths[k] for k, w in enumerate(inverse.columns[j]) if abs(w) > noise}
    last, scale = involved.popitem()
    terms = [(-weight / scale, names[k]) for k, weight in involved.items()]
    return DependentColumnsError(
        f"the columns are dependent, at least up to rounding: {names[last]} = {written(terms)}. "
        "Many fits are equally good, so remove one of these columns"
    )


def written(terms: Sequence[tuple[Decimal, str]]) -> str:
    """A combination as on paper.

    >>> written([(Decimal(1), "a"), (Decimal("-2.5"), "b")])
    'a - 2.5*b'
    """
    parts = []
    for weight, name in terms:
        size = f"{abs(float(weight)):.6g}"
        parts += ["-" if weight < 0 else "+", name if size == "1" else f"{size}*{name}"]
    return parts[0].strip("+") + " ".join(parts[1:])
