"""Checks on what callers hand to the mathematics. Each error states a fact about the data."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from linalg_lite import InputError, Matrix, ShapeError
from linalg_lite.entries import as_number, as_rectangle, as_tuple
from linalg_lite.kinds import Number, Rows
from linalg_lite.matrix import size

Vector = Iterable[Number]  # a Matrix, or a plain list

SHAPE_RULES = [  # two matrices, each with the axis that must match: 0 for rows, 1 for columns
    ("X", 0, "y", 0, "y needs a row for each row of X"),
    ("X", 1, "theta", 0, "theta needs a row for each column of X"),
    ("y", 1, "theta", 1, "theta needs a column for each column of y"),
]


def as_features(given: Iterable[Any]) -> Rows:
    """One or more lists of numbers, all of the same length."""
    features = as_rectangle(given, "feature")
    if any(is_row(feature[0]) for feature in features):
        raise ShapeError("a feature is a flat list. For rows, write design_matrix(*zip(*rows))")
    return features


def as_matrices(**given: Any) -> list[Matrix]:
    """X, y or theta as matrices whose shapes fit, with floats in place of Decimals."""
    return [decimals_as_floats(A) for A in in_matching_shapes(given)]


def as_data(X: Any, y: Any) -> tuple[Matrix, Matrix]:
    """X and y as matrices with all their digits, and with enough rows to be fitted."""
    X, y = in_matching_shapes({"X": X, "y": y})
    require_solvable(*X.shape)
    return X, y


def as_start(X: Any, y: Any, start: Any) -> list[Matrix]:
    """X, y and a descent's first θ, in floats. With no start, θ is all zeros."""
    X, y = as_matrices(X=X, y=y)
    if start is None:
        start = [[0] * y.shape[1]] * X.shape[1]
    return [A.astype(float) for A in as_matrices(X=X, y=y, theta=start)]


def in_matching_shapes(given: dict[str, Any]) -> list[Matrix]:
    found = {name: as_matrix(A, name) for name, A in given.items()}
    for a, i, b, j, rule in SHAPE_RULES:
        if a in found and b in found and found[a].shape[i] != found[b].shape[j]:
            raise ShapeError(f"{a} is {size(found[a])} and {b} is {size(found[b])}, but {rule}")
    return list(found.values())


def as_matrix(given: Any, name: str) -> Matrix:
    """A flat list of numbers becomes a column."""
    if isinstance(given, Matrix):
        return given
    items = as_tuple(given, name)
    try:
        if items and is_row(items[0]):
            return Matrix(items)
        return Matrix.column(items)
    except InputError as error:
        raise type(error)(f"in {name}, {error}") from None


def is_row(item: Any) -> bool:
    return isinstance(item, Iterable) and not isinstance(item, str)


def decimals_as_floats(A: Matrix) -> Matrix:
    """Decimals are for our own working. Callers get floats, or else exact numbers."""
    return A.astype(float) if A.kind is Decimal else A


def require_solvable(m: int, p: int, hint: str = "") -> None:
    if m < p:
        counts = f"there are fewer rows ({m}) than coefficients ({p})"
        raise ShapeError(f"{counts}, so many fits are equally good: add rows or drop columns{hint}")


def as_positive(x: Any, name: str) -> Number:
    number = as_number(x, name)
    if number <= 0:
        raise InputError(f"{name} must be positive, not {x}")
    return number


def as_count(x: Any, name: str) -> int:
    number = as_number(x, name)
    if number < 0 or number != int(number):
        raise InputError(f"{name} must be a whole number, 0 or more, not {x}")
    return int(number)
