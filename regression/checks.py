"""Checks on what callers hand to the mathematics. Each error states a fact about the data."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from linalg_lite import InputError, Matrix, ShapeError
from linalg_lite.entries import Number, Rows, as_number, as_rectangle, as_tuple
from linalg_lite.matrix import size

SHAPE_RULES = [  # two matrices, each with the axis that must match: 0 for rows, 1 for columns
    ("X", 0, "y", 0, "y needs a row for each row of X"),
    ("X", 1, "theta", 0, "theta needs a row for each column of X"),
    ("y", 1, "theta", 1, "theta needs a column for each column of y"),
]


def as_features(given: Iterable[Any]) -> Rows:
    """One or more lists of numbers, all of the same length."""
    features = as_rectangle(given, "feature")
    if any(isinstance(x, Iterable) and not isinstance(x, str) for x in [f[0] for f in features]):
        raise ShapeError("a feature is a flat list. For rows, write design_matrix(*zip(*rows))")
    return features


def as_matrices(keep_decimals: bool = False, **given: Any) -> list[Matrix]:
    """The arguments as matrices whose shapes fit. A flat list of numbers becomes a column.

    Decimals become floats, unless the caller can use all their digits and says `keep_decimals`.
    """
    found = {}
    for name, A in given.items():
        if not isinstance(A, Matrix):
            items = as_tuple(A, name)
            # A first item that can be looped over is a row, unless it is text.
            has_rows = items and isinstance(items[0], Iterable) and not isinstance(items[0], str)
            try:
                A = Matrix(items) if has_rows else Matrix.from_columns([items])
            except InputError as error:
                raise type(error)(f"in {name}, {error}") from None
        found[name] = A.astype(float) if A.kind is Decimal and not keep_decimals else A
    for a, i, b, j, rule in SHAPE_RULES:
        if a in found and b in found and found[a].shape[i] != found[b].shape[j]:
            raise ShapeError(f"{a} is {size(found[a])} and {b} is {size(found[b])}, but {rule}")
    return list(found.values())


def require_solvable(m: int, p: int, exact: bool = False, hint: str = "") -> None:
    if m < p:
        counts = f"there are fewer rows ({m}) than coefficients ({p})"
        raise ShapeError(f"{counts}, so many fits are equally good: add rows or drop columns{hint}")
    if exact and p > 40:
        raise InputError(f"X has {p} columns, and fractions are too slow beyond 40: use floats")


def as_positive(x: Any, name: str) -> Number:
    if (number := as_number(x, name)) <= 0:
        raise InputError(f"{name} must be positive, not {x}")
    return number
