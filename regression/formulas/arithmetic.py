"""The arithmetic inside a formula, such as log(x) or I(x^2), done on whole columns."""

import math
import operator
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from typing import NoReturn

from linalg_lite import InputError
from linalg_lite.kinds import Rows

from ..precision.columns import FLOAT_ROUNDING, Column, floats
from ..tables.numerals import number, readings
from . import dates
from .data import Sample
from .exact import as_printed, error, in_one_unit, largest, negative, plus, power, times, with_error
from .lookalikes import TRUTHS, refuse_two_spellings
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
        return Column([1] * len(sample.rows), PI)
    if node.kind == "number" and (x := number(node.text, ".")) is not None:
        return as_printed([x] * len(sample.rows))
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
            return Column(a.whole, a.unit / k, max(a.rounding, b.rounding))
        return in_floats(operator.truediv, [a, b], node, sample)
    if k is not None and abs(k) > MOST_POWER:
        raise InputError(f"{node.text}: a power may be at most {MOST_POWER}")
    if k is not None and k >= 0 and k == int(k):
        return power(a, int(k))
    return in_floats(math.pow, [a, b], node, sample)


def call(node: Node, sample: Sample) -> Column:
    if node.function == "scale":
        raise InputError(
            "there is no function 'scale'. With numbers for the mean and the standard deviation, "
            f"write I(({node.parts[0].text} - mean)/deviation)"
        )
    if node.function not in FUNCTIONS:
        raise InputError(f"there is no function {node.function!r}, only {', '.join(FUNCTIONS)}")
    if node.options or node.function in ONLY_TERMS:
        refuse_as_number(node)

    arguments = [evaluate(part, sample) for part in node.parts]
    if node.function == "I":
        return arguments[0]
    if node.function in ("sin", "cos"):
        return wave(arguments[0], node)
    return in_floats(IN_FLOATS[node.function], arguments, node, sample)


def wave(angle: Column, node: Node) -> Column:
    """sin(kπ + rest) = ±sin(rest). We take kπ away exactly, so sin(pi*t) is 0 for any whole t.

    An angle that was itself rounded may miss kπ in its last digits. Its sine is 0 too.
    """
    angle_error = error(angle) + PI_ERROR * largest(angle)
    if angle_error > 0.01:
        raise InputError(f"{node.text} is lost in rounding error, as its angle is so large")
    rounding = FLOAT_ROUNDING if angle.rounding else 0
    top, bottom = (2 * angle.unit / PI).as_integer_ratio()  # an angle is n·top/bottom right angles
    shift = bottom if node.function == "cos" else 0  # cos(x) = sin(x + π/2)
    sines = []
    for n in angle.whole:
        k, past = divmod(n * top + shift + bottom, 2 * bottom)
        rest = (past - bottom) / bottom
        is_noise = abs(rest) <= rounding * abs(n * top / bottom)
        sines.append(0.0 if is_noise else (-1) ** (k % 2) * math.sin(rest * math.pi / 2))
    column = as_printed(sines)
    if largest(column) <= angle_error:  # it is all rounding, and a fit will refuse it
        return column._replace(rounding=1)
    return with_error(column, angle_error)


def compare(node: Node, sample: Sample) -> Column:
    """1 in the rows where the comparison holds, and 0 in the others."""
    left, right = node.parts
    holds = COMPARISONS[node.symbols]
    sample = sample.shown(node.names())
    if right.kind != "quoted":
        refuse_date_beside_number(left, right, sample)
        refuse_date_beside_number(right, left, sample)
        # In floats, so that a cell which holds 20/3 equals the 20/3 in a formula.
        a, b = floats(evaluate(left, sample)), floats(evaluate(right, sample))
        return Column(list(map(int, map(holds, a, b))))

    name, text = left.column, right.text[1:-1]
    if sample.orders.get(name):
        days = dates.as_days([text], dates.YEAR_FIRST)
        if not days:
            raise InputError(f"in {node.text}, {right.text} is no clear date. {dates.ADVICE}")
        dates.refuse_mixed_zones(node.text, {type(days[text]), *sample.types[name]})
        return Column([int(holds(x, days[text])) for x in sample.values(name)])
    if not name or node.symbols not in ("==", "!="):
        raise InputError(f"in {node.text}, text can only be compared with a column, by == or !=")
    values = sample.values(name)
    texts = [x for x in dict.fromkeys(values) if type(x) is str]  # declared levels are no slips
    refuse_two_spellings(f"the comparison of {name!r}", [text, *texts], ". Spell them alike")
    numbers = {*readings(text), TRUTHS.get(text.lower())}  # "01" or "TRUE" may have been read as 1
    return Column([int(holds(label(x) == text or x in numbers, True)) for x in values])


def refuse_date_beside_number(a: Node, b: Node, sample: Sample) -> None:
    """Without its quotes, 1990-01-01 is the number 1988."""
    if sample.orders.get(a.column) and not any(map(sample.orders.get, b.names())):
        text = b.text.replace(" ", "")
        date = text if dates.as_days([text], dates.YEAR_FIRST) else "2024-03-28"
        problem = f"{a.text} holds dates, but {b.text} is a number"
        raise InputError(f"{problem}. Write a date in quotes, as '{date}'")


def in_floats(
    function: Callable[..., float], arguments: list[Column], node: Node, sample: Sample
) -> Column:
    """For the operations that have no exact decimal answer, such as a logarithm."""
    inputs: Rows = list(map(floats, arguments))
    if function is operator.truediv:  # whole numbers make 0.3/0.1 exactly 3, and floats do not
        inputs = in_one_unit(*arguments)[:2]
    results = []
    for i, *row in zip(sample.rows, *inputs, strict=True):
        try:
            results.append(function(*row))
        except OverflowError:
            refuse_row(node, "is too large for a float", i, sample)
        except (ZeroDivisionError, ValueError):
            refuse_row(node, "does not exist", i, sample)
    column = as_printed(results)

    # To see how far the results may be off, move each argument by its rounding.
    for j, argument in enumerate(arguments):
        factor = 1 - max(argument.rounding, column.rounding)  # long results had rounded inputs
        moved = list(inputs)
        moved[j] = [factor * x for x in inputs[j]]
        with suppress(ArithmeticError, ValueError):  # the 3 of (-2)^3 cannot move
            changes = map(operator.sub, map(function, *moved), results)
            column = with_error(column, Fraction(max(map(abs, changes))))
    return column


def refuse_row(node: Node, fault: str, i: int, sample: Sample) -> NoReturn:
    values = [f"{name} is {label(sample.table[name][i])}" for name in dict.fromkeys(node.names())]
    place = f" in row {i + 1}, where {' and '.join(values)}" if values else ""
    raise InputError(f"{node.text} {fault}{place}")


def refuse_as_number(node: Node) -> NoReturn:
    raise InputError(f"{node.text} cannot be worked out as a number here")
