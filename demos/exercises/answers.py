"""Compare an answer with the expected one. Tuples are as good as lists, and any numbers will do."""

from collections.abc import Iterator
from decimal import Decimal
from math import isfinite
from numbers import Real
from typing import Any

TOLERANCE = 1e-9  # as a share of the largest expected entry; floats round by about 1e-16


def shape(value: Any) -> tuple[int, ...] | None:
    """() for a number, (n,) for a vector, (m, n) for a matrix, and None for anything else."""
    if is_number(value):
        return ()
    if not isinstance(value, list | tuple):
        return None
    if all(map(is_number, value)):
        return (len(value),)
    if all(isinstance(row, list | tuple) and all(map(is_number, row)) for row in value):
        lengths = {len(row) for row in value}
        if len(lengths) == 1:
            return (len(value), lengths.pop())
    return None


def is_number(value: Any) -> bool:
    return isinstance(value, Real | Decimal) and not isinstance(value, bool)


def entries(value: Any) -> list[float]:
    """All the numbers in a number, a vector or a matrix, as one flat list of floats."""
    if isinstance(value, list | tuple):
        return [entry for item in value for entry in entries(item)]
    try:
        return [float(value)]
    except OverflowError:  # a whole number of over 308 digits
        return [float("inf")]


def agree(value: Any, expected: Any, tolerance: float = TOLERANCE) -> bool:
    """Do they have the same shape, and the same numbers but for rounding?"""
    largest = max(map(abs, entries(expected)))
    return within(tolerance * (largest or 1), value, expected)


def within(allowed: float, value: Any, expected: Any) -> bool:
    if is_number(expected):
        return is_number(value) and abs(entries(value)[0] - expected) <= allowed  # false for nan
    if not isinstance(value, list | tuple) or len(value) != len(expected):
        return False
    return all(within(allowed, got, wanted) for got, wanted in zip(value, expected, strict=True))


def in_words(size: tuple[int, ...]) -> str:
    if len(size) == 0:
        return "one number"
    if len(size) == 1:
        return f"a flat list of length {size[0]}"
    return f"a {size[0]}×{size[1]} matrix (a list of rows)"


def what_differs(value: Any, expected: Any) -> str:
    """What can be said about a wrong answer without knowing the function, or else ""."""
    size, wanted = shape(value), shape(expected)
    assert wanted is not None, "a case expects a number, a vector or a matrix"
    if value is None:
        return "Your function returned None. Does every path through it end in `return`?"
    if size is None and isinstance(value, list | tuple) and all(map(shape, value)):
        return f"The answer should be {in_words(wanted)}. A matrix needs rows of equal length."
    if isinstance(value, Iterator):
        return "zip, map and generators do not give lists. Put list(...) around your answer."
    if size is None:
        return f"The answer should be {in_words(wanted)}, with only numbers in it."
    if len(wanted) == 1 and size == (*wanted, 1):
        return "You returned a column, such as [[1], [2]]. Return a flat list, such as [1, 2]."
    if size != wanted and size == wanted[::-1]:
        return f"Your sizes are swapped: it should have {wanted[0]} rows of {wanted[1]} entries."
    if size != wanted:
        return f"The answer should be {in_words(wanted)}, but yours is {in_words(size)}."
    if not all(map(isfinite, entries(value))):
        return "Your answer holds nan (not a number) or inf (infinity). Find where it first shows."
    return ""
