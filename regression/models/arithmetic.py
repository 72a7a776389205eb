"""The arithmetic inside a formula, on whole columns.

Sums, products and whole powers are exact. Rounding x¹⁰ to a float would by itself cost
half the digits of a hard polynomial fit.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from operator import mul, truediv

from ..units import Column, in_whole_units
from .syntax import Node

FUNCTIONS: dict[str, Callable[[float], float]] = {
    "log": math.log,
    "sqrt": math.sqrt,
    "exp": math.exp,
}
MOST_POWER = 30
MOST_DIGITS = 10_000  # in an exact product


def evaluate(node: Node, columns: Mapping[str, Column], rows: Sequence[int]) -> Column:
    """The value of a tree in each row. `rows` are their positions in the data, for errors."""
    if node.kind == "name":
        return columns[node.text]
    if node.kind == "number":
        if math.isinf(float(node.text)):
            raise ValueError(f"{node} is too large for a float")
        number = in_whole_units([float(node.text)])
        return number._replace(whole=list(number.whole) * len(rows))
    value = evaluate(node.parts[0], columns, rows)
    if node.kind == "call" and node.text in FUNCTIONS:
        return in_floats(FUNCTIONS[node.text], [value], node, rows)
    if node.kind == "sign" and node.text == "-":
        return negative(value)
    for symbol, part in zip(node.text, node.parts[1:], strict=False):
        other = evaluate(part, columns, rows)
        constant = None if any(part.names()) else other.whole[0] * other.unit
        if symbol in "+-":
            value = plus(value, other if symbol == "+" else negative(other))
        elif symbol == "*":
            value = times(value, other)
        elif symbol == "/" and constant:
            value = times(value, Column([1] * len(rows), 1 / constant, other.rounding))
        elif symbol == "^" and constant is not None and abs(constant) > MOST_POWER:
            raise ValueError(f"{node}: a power may be at most {MOST_POWER}")
        elif symbol == "^" and constant in range(MOST_POWER + 1):
            value = power(value, int(constant or 0))
        else:
            value = in_floats(truediv if symbol == "/" else math.pow, [value, other], node, rows)
    return value


def negative(a: Column) -> Column:
    return a._replace(unit=-a.unit)


def plus(a: Column, b: Column) -> Column:
    ratio = a.unit / b.unit
    i, k = ratio.numerator, ratio.denominator  # a's unit and b's, in a unit that they share
    refuse_long(math.log10(abs(i * k)))
    whole = [i * x + k * y for x, y in zip(a.whole, b.whole, strict=True)]
    # The parts' rounding stays as large when the parts cancel, so its share grows.
    rounded = [Fraction(c.rounding) * abs(n) * largest(c) for c, n in ((a, i), (b, k))]
    share = min(sum(rounded) / max(1, *map(abs, whole)), Fraction(1, 1000))
    return Column(whole, b.unit / k, float(share))


def times(a: Column, b: Column) -> Column:
    refuse_long(digits(a) + digits(b))
    return Column(list(map(mul, a.whole, b.whole)), a.unit * b.unit, max(a.rounding, b.rounding))


def power(a: Column, k: int) -> Column:
    refuse_long(k * digits(a))
    return Column([x**k for x in a.whole], a.unit**k, a.rounding)


def largest(a: Column) -> int:
    return max(map(abs, a.whole))


def digits(a: Column) -> float:
    return math.log10(max(largest(a), abs(a.unit.numerator), a.unit.denominator))


def refuse_long(length: float) -> None:
    if length > MOST_DIGITS:
        raise ValueError(f"the formula's powers make numbers of over {MOST_DIGITS} digits")


def in_floats(
    function: Callable[..., float], arguments: Sequence[Column], node: Node, rows: Sequence[int]
) -> Column:
    """For the operations that have no exact answer."""
    results: list[float] = []
    inputs = [argument.floats() for argument in arguments]
    try:
        for result in map(function, *inputs):
            if math.isinf(result):
                raise OverflowError
            results.append(result)
    except (ArithmeticError, ValueError) as error:
        i = len(results)
        fault = "is too large for a float" if type(error) is OverflowError else "does not exist"
        part = node.parts[-1 if function is truediv else 0]
        value = inputs[-1 if function is truediv else 0][i]
        raise ValueError(
            f"{node} {fault} in row {rows[i] + 1}, where {part} is {value:g}"
        ) from None
    return in_whole_units(results)
