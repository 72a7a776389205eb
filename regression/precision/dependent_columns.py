"""The error for dependent columns, which names the relation between them."""

from collections.abc import Sequence
from decimal import Decimal

from linalg_lite import Matrix, SingularMatrixError

from .digits import dependence
from .units import Column, rescaled

NUDGE = Decimal("1e-62")  # too small to hide a dependence, and large enough to survive rounding


class DependentColumnsError(SingularMatrixError):
    """Some column of X is a combination of the others, so the best θ is not unique."""


def dependent_columns(XtX: Matrix, columns: Sequence[Column]) -> DependentColumnsError:
    """For an XᵀX that is singular, or would be but for the rounding in X."""
    XtX = XtX.astype(Decimal)
    lengths = [XtX[j, j].sqrt() for j in range(len(columns))]
    if 0 in lengths:
        name = columns[lengths.index(0)].name
        return DependentColumnsError(f"the columns are dependent: {name} is all zeros. Remove it")
    # Scale the columns to length 1, and nudge the diagonal so that there is an inverse.
    # Its column j then holds the weights that bring the columns of X closest to cancelling.
    scales = [1 / length for length in lengths]
    balanced = rescaled(XtX, scales, scales)
    inverse = (balanced + NUDGE * Matrix.identity(len(columns))).inverse()
    scores = dependence(balanced, inverse, columns)
    j = scores.index(max(scores))
    noise = 1000 * abs(inverse[j, j]).sqrt()  # a weight below this plays no real part
    weights = {
        column.name: weight * scale / column.unit.numerator * column.unit.denominator
        for column, weight, scale in zip(columns, inverse.columns[j], scales, strict=True)
        if abs(weight) > noise
    }
    last, own = weights.popitem()
    relation = written({name: -weight / own for name, weight in weights.items()})
    return DependentColumnsError(
        f"the columns are dependent, at least up to rounding: {last} = {relation}. "
        "Many fits are equally good, so remove one of these columns"
    )


def written(weights: dict[str, Decimal]) -> str:
    """A combination as on paper.

    >>> written({"a": Decimal(1), "b": Decimal("-2.5")})
    'a - 2.5*b'
    """
    text = ""
    for name, weight in weights.items():
        size = f"{abs(float(weight)):.6g}"
        text += (" - " if weight < 0 else " + ") + (name if size == "1" else f"{size}*{name}")
    return "-" + text[3:] if text.startswith(" - ") else text[3:]
