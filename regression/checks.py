"""Checks on what callers hand to the mathematics. Each error states a fact about the data."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from linalg_lite import Matrix, ShapeError
from linalg_lite.entries import Number, as_number, as_tuple


def features(given: Iterable[Any]) -> list[tuple[Any, ...]]:
    """One or more columns of the same length."""
    columns = [as_tuple(column, f"feature {j}") for j, column in enumerate(given, 1)]
    if not columns:
        raise ShapeError("a design matrix needs at least one feature")
    lengths = list(map(len, columns))
    if len(set(lengths)) > 1:
        raise ShapeError(f"the features differ in length: {', '.join(map(str, lengths))}")
    return columns


def as_matrix(value: Any, name: str) -> Matrix:
    """A Matrix as it is, a sequence of rows as a matrix, or one of numbers as a column."""
    if isinstance(value, Matrix):
        return value
    items = as_tuple(value, name)
    nested = bool(items) and isinstance(items[0], Iterable) and not isinstance(items[0], str)
    try:
        return Matrix(items) if nested else Matrix.column(items)
    except ValueError as error:
        raise type(error)(f"in {name}, {error}") from None


def matrices(**given: Any) -> dict[str, Matrix]:
    """X, and whichever of y and theta are given, as matrices whose shapes agree."""
    found = {name: as_matrix(value, name) for name, value in given.items()}
    for a, i, b, j, rule in (
        ("X", 0, "y", 0, "y needs a row for each row of X"),
        ("X", 1, "theta", 0, "theta needs a row for each column of X"),
        ("y", 1, "theta", 1, "theta needs a column for each column of y"),
    ):
        if a in found and b in found and found[a].shape[i] != found[b].shape[j]:
            message = f"pair {a}, which is {{}}, with {b}, which is {{}}: {rule}"
            raise ShapeError.cannot(message, found[a].shape, found[b].shape)
    return found


def enough_rows(m: int, p: int) -> None:
    if m < p:
        raise ShapeError(
            f"there are fewer rows ({m}) than coefficients ({p}), so many fits are equally "
            "good: add rows or remove columns"
        )


def positive(x: Number, name: str) -> Fraction:
    if as_number(x, name) <= 0:
        raise ValueError(f"{name} must be positive, not {x}")
    return Fraction(as_number(x, name))
