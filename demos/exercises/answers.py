"""Compare an answer with the expected one. Tuples are as good as lists, and any numbers will do."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from typing import Any

TOLERANCE = 1e-9  # as a share of the largest expected entry; floats round by about 1e-16
FACTORS = [Fraction(top, bottom) for top in range(-6, 7) for bottom in (1, 2, 3) if top]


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
    return within(tolerance * largest(expected), value, expected)


def largest(value: Any) -> float:
    """The size of the largest entry, or 1 if all are 0."""
    return max(map(abs, entries(value))) or 1


def wrong_entries(value: Any, expected: Any) -> dict[int, tuple[float, float]]:
    """Each wrong entry and the right one, by their position in `entries`, if the shapes agree."""
    if shape(value) is None or shape(value) != shape(expected):
        return {}
    pairs = zip(entries(value), entries(expected), strict=True)
    allowed = TOLERANCE * largest(expected)
    return {k: pair for k, pair in enumerate(pairs) if not within(allowed, *pair)}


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
    if isinstance(value, Iterator):
        return "zip, map and generators do not give lists. Put list(...) around your answer."
    if size is None:
        return f"The answer should be {in_words(wanted)}."
    if size != wanted:
        return f"The answer should be {in_words(wanted)}, but yours is {in_words(size)}."

    # A wrong sign or a wrong divisor multiplies every entry by the same simple fraction.
    for factor in FACTORS:
        if agree(entries(value), [factor * entry for entry in entries(expected)]):
            return f"Your answer is the right one multiplied by {factor}."
    return ""
