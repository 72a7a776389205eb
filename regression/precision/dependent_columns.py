"""Refuse columns that are combinations of each other, and name the relation between them.

Exact arithmetic would gladly fit a, b and total = a + b computed in floats. The rounding in the
total makes it independent, and the coefficients would be fitted to that rounding. So a column
counts as dependent when its own part (see inflation.py) is no longer than its rounding.
"""

from collections.abc import Sequence
from fractions import Fraction

from linalg_lite import Matrix, SingularMatrixError
from linalg_lite.kinds import Rows, as_decimal
from linalg_lite.printing import show
from linalg_lite.rounding import decimal_digits

from .columns import Column
from .inflation import column_lengths
from .units import Units

FINEST = 1e-28  # stands in for the rounding of typed data, and is far finer than any measurement
NEARLY = 1e-3  # with an own part under this, a column is nearly a combination of the others


class DependentColumnsError(SingularMatrixError):
    """Some column of X is a combination of the others, so the best θ is not unique."""


def refuse_dependent_columns(XtX: Matrix, inverse: Rows, units: Units) -> None:
    """`inverse` is that of XᵀX with its columns scaled to length 1."""
    scores = [dependence(inverse, j, column) for j, column in enumerate(units.X)]
    if max(scores) < 1:
        return
    if units.kind is Fraction and XtX.rank() == len(XtX):  # exact data has no rounding at all
        return

    j = scores.index(max(scores))
    names = [column.name or f"column {i}" for i, column in enumerate(units.X)]
    if XtX[j, j] == 0:
        fault = f"{names[j]} is all zeros"
        raise DependentColumnsError(f"the columns are dependent: {fault}. Remove it")

    weights = cancelling_weights(XtX, inverse, j, units.X)
    last, last_weight = weights.popitem()
    others = {names[i]: -weight / last_weight for i, weight in weights.items()}
    raise DependentColumnsError(
        f"the columns are dependent, at least up to rounding: {names[last]} = {written(others)}. "
        "Many fits are equally good, so remove one of these columns"
    )


def own_part(inverse: Rows, j: int) -> tuple[float, list[float]]:
    """The length of column j's own part, and each column's term in the mixture that makes it."""
    inflation = inverse[j][j]
    return inflation**-0.5, [entry / inflation for entry in inverse[j]]


def dependence(inverse: Rows, j: int, column: Column) -> float:
    """Column j's rounding, divided by the length of its own part. From 1 up, it is dependent."""
    own, terms = own_part(inverse, j)
    rounding = column.rounding
    if own < NEARLY:  # c = b - a carries the rounding of a and b, which may be far longer than c
        rounding *= max(map(abs, terms))
    return max(rounding, FINEST) / own


def cancelling_weights(
    XtX: Matrix, inverse: Rows, j: int, columns: Sequence[Column]
) -> dict[int, Fraction]:
    """The columns that cancel column j, and j itself, with their weights in the data's units."""
    own, terms = own_part(inverse, j)
    largest = max(map(abs, terms))
    noise = min(1000 * own * largest, 0.01)  # a term below this only fits the rounding
    lengths = column_lengths(XtX)
    weights = {}
    for i, term in enumerate(terms):
        if abs(term) > noise:
            weights[i] = Fraction(term) / (lengths[i] * columns[i].unit)
    return weights


def written(weights: dict[str, Fraction]) -> str:
    """A combination as on paper.

    >>> written({"a": Fraction(1), "b": Fraction(-5, 2)})
    'a - 2.5*b'
    """
    text = ""
    for name, weight in weights.items():
        if text:
            text += " - " if weight < 0 else " + "
        elif weight < 0:
            text = "-"
        with decimal_digits(6):
            size = show(as_decimal(abs(weight)))
        text += name if size == "1" else f"{size}*{name}"
    return text
