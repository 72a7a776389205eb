"""From one variable to its columns.

A number is one column. poly(x, 3, raw = TRUE) is three. A category has a column for each of
its *levels*, which is 1 in the rows of that level and 0 elsewhere.
"""

from collections.abc import Sequence
from typing import Any

from linalg_lite import InputError

from ..precision.columns import Column, floats
from ..tables.numerals import readings
from ..text import dictionary_order, suggestion
from .arithmetic import evaluate
from .data import Sample
from .exact import power
from .names import label
from .parser import Node
from .terms import whole_power

RAW = ("raw = TRUE", "raw = T", "raw = True")


def degree(v: Node) -> int:
    """The highest power of a variable: k for poly(x, k, raw = TRUE), and otherwise 1."""
    if v.function != "poly":
        return 1
    degrees = [option for option in v.options if not option.startswith("raw = ")]
    k = degrees[0].removeprefix("degree = ") if degrees else "2"
    is_raw = any(option in RAW for option in v.options)
    if not is_raw or len(degrees) != 1:
        example = f"poly({v.parts[0].text}, {k}, raw = TRUE)"
        raise InputError(f"poly offers only raw powers, which fit just as well: write {example}")
    return whole_power(k)


def powers(v: Node, sample: Sample) -> list[Column]:
    """The columns of a numeric variable."""
    x = evaluate(v.parts[0] if v.function == "poly" else v, sample)
    highest = degree(v)
    if highest == 1:
        return [x._replace(name=v.label)]
    return [power(x, k)._replace(name=f"{v.label}{k}") for k in range(1, highest + 1)]


def is_factor(v: Node, sample: Sample) -> bool:
    """Is the variable a category? It is if it is a column of text, or is wrapped in factor()."""
    if v.column:
        return sample.is_category(v.column)
    return v.function in ("factor", "as.factor") and not v.options


def categories(v: Node, sample: Sample) -> Sequence[Any]:
    """The value in each row of a category such as g, factor(g) or factor(a + b)."""
    x = v.parts[0] if v.function else v
    sample = sample.shown(x.names())
    if x.column:
        return sample.values(x.column)
    return floats(evaluate(x, sample))


def find_levels(v: Node, sample: Sample) -> list[str]:
    """A category's values: numbers by size, then text as declared or as in a dictionary."""
    distinct = set(categories(v, sample))
    numbers = sorted(x for x in distinct if not isinstance(x, str))
    texts = sorted((x for x in distinct if isinstance(x, str)), key=dictionary_order)
    texts.sort(key=lambda x: getattr(x, "rank", 0))
    levels = list(dict.fromkeys(label(x) for x in numbers + texts))
    if len(levels) == 1:
        raise InputError(f"{v.text} is {levels[0]!r} in every row used, so it explains nothing")
    return levels


def indicators(v: Node, levels: list[str], sample: Sample) -> list[Column]:
    """The columns of a category."""
    values = categories(v, sample)
    level_of = {x: known_level(x, levels) for x in set(values)}
    columns = {level: [0] * len(values) for level in levels}
    for i, x in enumerate(values):
        level = level_of[x]
        if level not in columns:
            problem = f"{v.text} is {level!r} in row {sample.rows[i] + 1}"
            raise InputError(f"{problem}, which is a new category. {suggestion(level, levels)}")
        columns[level][i] = 1
    return [Column(whole, name=v.label + level) for level, whole in columns.items()]


def known_level(x: Any, levels: list[str]) -> str:
    """The level that a value names. In a file of a few new rows, 01 may have been read as 1."""
    if isinstance(x, str):
        return label(x)
    alike = [level for level in levels if readings(level) == {x}]
    if len(alike) > 1:
        raise InputError(f"the number {label(x)} could be the category {alike[0]} or {alike[1]}")
    return alike[0] if alike else label(x)
