"""Refuse columns that are combinations of each other, and name the relation between them.

Exact arithmetic would gladly fit a, b and total = a + b computed in floats. The rounding in the
total makes it independent, and the coefficients would be fitted to that rounding. So a column
counts as dependent when its own part (see inflation.py) is no longer than its rounding.
"""

from collections.abc import Sequence
from fractions import Fraction

from linalg_lite import Matrix, SingularMatrixError
from linalg_lite.kinds import Rows, as_decimal, decimal_digits
from linalg_lite.printing import show

from .columns import Column
from .inflation import column_lengths, scaled_inverse

FINEST = 1e-28  # stands in for the rounding of typed data, and is far finer than any measurement
NEARLY = 1e-3  # with an own part under this, a column is nearly a combination of the others


class DependentColumnsError(SingularMatrixError):
    """Some column of X is a combination of the others, so the best θ is not unique."""


def exact_dependence(XtX: Matrix, columns: Sequence[Column]) -> DependentColumnsError:
    """In the rref, the first column with no pivot holds its mixture of the columns before it."""
    R = XtX.rref()
    j = next(j for j in range(len(R)) if R[j, j] == 0)
    mixture = {i: R[i, j] * columns[j].unit / columns[i].unit for i in range(j) if R[i, j] != 0}
    return relation(j, mixture, columns)


def refuse_dependent_columns(XtX: Matrix, inverse: Rows, columns: Sequence[Column]) -> None:
    """`inverse` is that of XᵀX with its columns scaled to length 1."""
    if max(dependences(inverse, columns)) < 1:
        return

    # Take the fewest columns from the left that are dependent, so that there is just one relation.
    too_few, enough = 0, len(columns)
    while enough - too_few > 1:
        count = (too_few + enough) // 2
        smaller = scaled_inverse(XtX[:count, :count])
        if max(dependences(smaller, columns)) < 1:
            too_few = count
        else:
            enough, inverse = count, smaller

    scores = dependences(inverse, columns)
    weights = cancelling_weights(XtX, inverse, scores.index(max(scores)), columns)
    last, last_weight = weights.popitem()
    mixture = {i: -weight / last_weight for i, weight in weights.items()}
    raise relation(last, mixture, columns)


def relation(j: int, mixture: dict[int, Fraction], X: Sequence[Column]) -> DependentColumnsError:
    """The error which says that column j is this mixture of the others."""
    names = [column.name or f"column {i}" for i, column in enumerate(X)]
    start = f"the columns are dependent, at least up to rounding: {names[j]}"
    if not mixture:
        return DependentColumnsError(f"{start} is all zeros. Remove it")
    terms = written({names[i]: weight for i, weight in mixture.items()})
    advice = "Many fits are equally good, so remove one of these columns"
    return DependentColumnsError(f"{start} = {terms}. {advice}")


def own_part(inverse: Rows, j: int) -> tuple[float, list[float]]:
    """The length of column j's own part, and each column's term in the mixture that makes it."""
    inflation = inverse[j][j]
    return inflation**-0.5, [entry / inflation for entry in inverse[j]]


def dependences(inverse: Rows, columns: Sequence[Column]) -> list[float]:
    """Each column's rounding, divided by the length of its own part. From 1 up, it is dependent."""
    scores = []
    for j in range(len(inverse)):
        own, terms = own_part(inverse, j)
        rounding = columns[j].rounding
        if own < NEARLY:  # c = b - a carries the rounding of a and b, which may be far longer
            rounding *= max(map(abs, terms))
        scores.append(max(rounding, FINEST) / own)
    return scores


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
