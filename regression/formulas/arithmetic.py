"""The arithmetic inside a formula, such as log(x) or I(x^2), done on whole columns."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import NoReturn

from linalg_lite import InputError

from ..precision.columns import Column, floats, whole_column
from ..tables.numerals import readings
from ..text import suggestion
from . import dates
from .data import Sample
from .exact import error, largest, negative, plus, power, times, with_error
from .names import label
from .parser import Node
from .terms import MOST_POWER

PI = Fraction("3.1415926535897932384626433832795028841972")
PI_ERROR = Fraction(1, 10**40)


def logarithm(x: float, base: float | None = None) -> float:
    """math.log(1000, 10) is 2.9999999999999996, and this is 3."""
    if base is None:
        return math.log(x)
    return math.log10(x) / math.log10(base)


IN_FLOATS: dict[str, Callable[..., float]] = {
    "log": logarithm,
    "log2": math.log2,
    "log10": math.log10,
    "log1p": math.log1p,
    "sqrt": math.sqrt,
    "exp": math.exp,
    "abs": math.fabs,
}
COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
ONLY_TERMS = ("factor", "as.factor", "poly")  # each makes several columns: see coding.py
FUNCTIONS = ("I", *IN_FLOATS, "sin", "cos", *ONLY_TERMS)


def evaluate(node: Node, sample: Sample) -> Column:
    """The node's value in each row that is in use."""
    if node.kind == "column":
        return sample.numbers(node.column)
    if node.text == "pi":
        return constant(PI, sample)
    if node.kind == "number" and math.isfinite(float(node.text)):
        return whole_column([float(node.text)] * len(sample.rows))
    if node.kind == "call":
        return call(node, sample)
    if node.kind == "comparison":
        return compare(node, sample)
    if node.kind in ("number", "dot", "cross"):
        refuse_as_number(node)

    value = evaluate(node.parts[0], sample)
    if node.kind == "sign":
        return negative(value) if node.symbols == "-" else value
    for symbol, part in zip(node.symbols, node.parts[1:], strict=True):  # brackets have none
        value = operate(value, symbol, part, node, sample)
    return value


def constant(x: Fraction, sample: Sample) -> Column:
    return Column([1] * len(sample.rows), x)


def operate(a: Column, symbol: str, part: Node, node: Node, sample: Sample) -> Column:
    """One step of a chain such as a + b - c, whose next part is b. It is exact where it can be."""
    b = evaluate(part, sample)
    if symbol == "+":
        return plus(a, b)
    if symbol == "-":
        return plus(a, negative(b))
    if symbol == "*":
        return times(a, b)

    k = None if part.names() else b.whole[0] * b.unit  # b's one value, if it reads no column
    if symbol == "/":
        if k:
            return times(a, constant(1 / k, sample)._replace(rounding=b.rounding))
        return in_floats(operator.truediv, [a, b], node, sample)
    if k is not None and abs(k) > MOST_POWER:
        raise InputError(f"{node.text}: a power may be at most {MOST_POWER}")
    if k is not None and k >= 0 and k == int(k):
        return power(a, int(k))
    return in_floats(math.pow, [a, b], node, sample)


def call(node: Node, sample: Sample) -> Column:
    if node.function == "scale":
        refuse_scale(node.parts[0], sample)
    if node.function not in FUNCTIONS:
        advice = suggestion(node.function, FUNCTIONS)
        raise InputError(f"there is no function {node.function!r}. {advice}")
    if node.options or node.function in ONLY_TERMS:
        refuse_as_number(node)

    arguments = [evaluate(part, sample) for part in node.parts]
    if node.function == "I":
        return arguments[0]
    if node.function == "sin":
        return sine(arguments[0], node)
    if node.function == "cos":
        return sine(plus(arguments[0], constant(PI / 2, sample)), node)
    return in_floats(IN_FLOATS[node.function], arguments, node, sample)


def sine(angle: Column, node: Node) -> Column:
    """sin(kπ + rest) = ±sin(rest). We take kπ away exactly, so sin(pi*t) is 0 for any whole t.

    An angle that was itself rounded may miss kπ by its rounding error. Its sine is 0 too.
    """
    angle_error = error(angle) + PI_ERROR * largest(angle)
    if angle_error > 0.01:
        raise InputError(f"{node.text} is lost in rounding error, as its angle is so large")
    noise = float(angle_error)
    top, bottom = (angle.unit / PI).as_integer_ratio()  # so each angle is n·top/bottom times π
    sines = []
    for n in angle.whole:
        k = (2 * n * top + bottom) // (2 * bottom)  # the whole number nearest to n·top/bottom
        rest = (n * top - k * bottom) / bottom * math.pi
        sign = -1 if k % 2 else 1
        sines.append(sign * math.sin(rest) if abs(rest) > noise else 0.0)
    return with_error(whole_column(sines), angle_error)


def compare(node: Node, sample: Sample) -> Column:
    """1 in the rows where the comparison holds, and 0 in the others."""
    left, right = node.parts
    holds = COMPARISONS[node.symbols]
    if right.kind != "quoted":
        # In floats, so that the 0.3 in a column is the 0.3 in the formula, however each is stored.
        a, b = floats(evaluate(left, sample)), floats(evaluate(right, sample))
        return Column([int(holds(x, y)) for x, y in zip(a, b, strict=True)])

    text = right.text[1:-1]
    if sample.orders.get(left.column):
        days = dates.as_days([text], dates.YEAR_FIRST)
        if not days:
            raise InputError(f"in {node.text}, {right.text} is no clear date. {dates.ADVICE}")
        return Column([int(holds(x, days[text])) for x in sample.values(left.column)])
    if not left.column or node.symbols not in ("==", "!="):
        raise InputError(f"in {node.text}, text can only be compared with a column, by == or !=")
    numbers = readings(text)  # a file's "01" may have been read as 1
    matches = [label(x) == text or x in numbers for x in sample.values(left.column)]
    return Column([int(holds(match, True)) for match in matches])


def in_floats(
    function: Callable[..., float], arguments: list[Column], node: Node, sample: Sample
) -> Column:
    """For the operations that have no exact answer, such as a logarithm."""
    results = []
    for i, *inputs in zip(sample.rows, *map(floats, arguments), strict=True):
        try:
            result = function(*inputs)
        except OverflowError:
            result = math.inf
        except (ZeroDivisionError, ValueError):
            refuse_row(node, "does not exist", i, sample)
        if math.isinf(result):
            refuse_row(node, "is too large for a float", i, sample)
        results.append(result)
    return whole_column(results)


def refuse_row(node: Node, fault: str, i: int, sample: Sample) -> NoReturn:
    values = [f"{name} is {label(sample.table[name][i])}" for name in dict.fromkeys(node.names())]
    place = f" in row {i + 1}, where {' and '.join(values)}" if values else ""
    raise InputError(f"{node.text} {fault}{place}")


def refuse_as_number(node: Node) -> NoReturn:
    raise InputError(f"{node.text} cannot be worked out as a number here")


def refuse_scale(x: Node, sample: Sample) -> NoReturn:
    """In R, scale(x) takes away the mean and divides by the standard deviation."""
    values = floats(evaluate(x, sample))
    m = len(values)
    mean = sum(value / m for value in values)
    deviation = math.dist(values, [mean] * m) / math.sqrt(max(m - 1, 1))
    raise InputError(
        "there is no function 'scale'. With the mean and the standard deviation, write "
        f"I(({x.text} - {mean:.10g})/{deviation:.10g})"
    )
