"""The arithmetic inside a formula, such as log(x) or I(x^2), done on whole columns.

Sums, products and whole powers are exact. Rounding x¹⁰ to a float would by itself cost
half the digits of a hard polynomial fit.
"""

import math
from collections.abc import Callable
from fractions import Fraction
from operator import mul, truediv

from linalg_lite import InputError

from ..precision.columns import Column, floats, whole_column
from ..text import suggestion
from .data import Sample
from .parser import Node
from .terms import MOST_POWER

FUNCTIONS = {"log": math.log, "log2": math.log2, "log10": math.log10}
FUNCTIONS |= {"sqrt": math.sqrt, "exp": math.exp, "abs": math.fabs}
ONLY_TERMS = ("factor", "as.factor", "poly")  # each makes several columns: see coding.py
KNOWN = ("I", *FUNCTIONS, *ONLY_TERMS)
Operation = Callable[..., float]


def evaluate(node: Node, sample: Sample) -> Column:
    """The node's value in each row that is in use."""
    if node.kind == "column":
        return whole_column(sample.numbers(node.label))
    if node.kind == "number" and math.isfinite(float(node.label)):
        return whole_column([float(node.label)] * len(sample.rows))
    if node.kind == "call" and node.symbols not in KNOWN:
        advice = suggestion(node.symbols, KNOWN)
        raise InputError(f"there is no function {node.symbols!r}. {advice}")
    if node.kind in ("number", "dot", "cross") or node.options or node.symbols in ONLY_TERMS:
        raise InputError(f"{node.label} cannot be worked out as a number here")

    value = evaluate(node.parts[0], sample)
    if node.symbols in FUNCTIONS:
        return in_floats(FUNCTIONS[node.symbols], [value], node, sample)
    if node.kind == "sign" and node.symbols == "-":
        return value._replace(unit=-value.unit)
    # Apply a chain's operators from left to right. Brackets and I() have one part, and so none.
    for symbol, part in zip(node.symbols, node.parts[1:], strict=False):
        other = evaluate(part, sample)
        constant = None if part.names() else other.whole[0] * other.unit
        if symbol in "+-":
            value = plus(value, other if symbol == "+" else other._replace(unit=-other.unit))
        elif symbol == "*":
            value = times(value, other)
        elif symbol == "/" and constant:
            value = times(value, Column([1] * len(sample.rows), 1 / constant, other.rounding))
        elif symbol == "^" and constant is not None and abs(constant) > MOST_POWER:
            raise InputError(f"{node.label}: a power may be at most {MOST_POWER}")
        elif symbol == "^" and constant in range(MOST_POWER + 1):
            value = power(value, int(constant or 0))
        else:
            value = in_floats(truediv if symbol == "/" else math.pow, [value, other], node, sample)
    return value


def plus(a: Column, b: Column) -> Column:
    i, k = (a.unit / b.unit).as_integer_ratio()  # a's unit and b's, in a unit that they share
    refuse_long(math.log10(abs(i * k)))
    whole = [i * x + k * y for x, y in zip(a.whole, b.whole, strict=True)]
    # The parts' rounding error stays as large when the parts cancel, so its share grows.
    error = sum(Fraction(c.rounding) * abs(n) * max(map(abs, c.whole)) for c, n in ((a, i), (b, k)))
    return Column(whole, b.unit / k, float(min(error / max(1, *map(abs, whole)), 0.001)))


def times(a: Column, b: Column) -> Column:
    refuse_long(digits(a) + digits(b))
    return Column(list(map(mul, a.whole, b.whole)), a.unit * b.unit, max(a.rounding, b.rounding))


def power(a: Column, k: int) -> Column:
    refuse_long(k * digits(a))
    return Column([x**k for x in a.whole], a.unit**k, a.rounding)


def digits(a: Column) -> float:
    return math.log10(max(max(a.whole), -min(a.whole), abs(a.unit.numerator), a.unit.denominator))


def refuse_long(digits: float) -> None:
    if digits > 10_000:
        raise InputError("the formula's powers make numbers of over 10000 digits")


def in_floats(function: Operation, arguments: list[Column], node: Node, sample: Sample) -> Column:
    """For the operations that have no exact answer, such as a logarithm."""
    results = []
    for i, *inputs in zip(sample.rows, *map(floats, arguments), strict=True):
        try:
            results.append(function(*inputs))
            if math.isinf(results[-1]):  # dividing overflows to infinity, and raises nothing
                raise OverflowError
        except (ArithmeticError, ValueError) as error:
            fault = "is too large for a float" if type(error) is OverflowError else "does not exist"
            k = -1 if function is truediv else 0  # the divisor is to blame, or else the argument
            where = f"where {node.parts[k].label} is {inputs[k]:g}"
            raise InputError(f"{node.label} {fault} in row {i + 1}, {where}") from None
    return whole_column(results)
