"""Stage 4: from terms to the columns of X.

A number is one column. poly(x, 3, raw = TRUE) is three. A category has a column for each of
its *levels*, which is 1 in the rows of that level and 0 elsewhere.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import product
from math import prod
from typing import Any

from linalg_lite import InputError

from ..precision.units import Column
from ..tables.cells import Table
from ..tables.numerals import readings
from ..text import dictionary_order, suggestion
from .arithmetic import evaluate, floats, power, times
from .data import Level, label
from .parser import Node
from .terms import Formula, whole_power


class Coding:
    """Learned from the rows that are fitted, so that new rows get the same columns."""

    def __init__(self, formula: Formula, levels: dict[Node, list[str]]) -> None:
        self.formula, self.levels = formula, levels
        # For each term: each of its variables, with how many of its first columns to leave out.
        # For a*g, where g is a category, that is [{a: 0}, {g: 1}, {a: 0, g: 1}].
        #
        # A category leaves out its first level, the baseline, when the rest of the term is in
        # the model already, because all its columns add up to that rest. For a category alone,
        # the rest is the intercept. With no intercept, the first category keeps all its levels.
        self.skips: list[dict[Node, int]] = []
        has_ones = formula.intercept
        for term in formula.terms:
            skip = dict.fromkeys(term, 0)
            for category in (v for v in term if v in levels):
                rest = set(term) - {category}
                if has_ones and (not rest or any(rest.issubset(old) for old in self.skips)):
                    skip[category] = 1
                has_ones = True
            self.skips.append(skip)

    def sizes(self) -> list[int]:
        """How many columns each term makes."""
        widths = {v: len(self.levels.get(v, ())) or degree(v) for v in self.formula.variables}
        return [prod(widths[v] - n for v, n in skip.items()) for skip in self.skips]

    def columns(self, table: Table, rows: Sequence[int]) -> list[Column]:
        blocks = {v: self._block(v, table, rows) for v in self.formula.variables}
        X = {"(Intercept)": Column([1] * len(rows))} if self.formula.intercept else {}
        for skip in self.skips:
            # One column from each variable, in every combination: [a] and [gq, gr] give a:gq and
            # a:gr. R changes the first variable fastest and `product` the last, so we reverse.
            for backwards in product(*(blocks[v][n:] for v, n in reversed(skip.items()))):
                name = ":".join(column.name for column in reversed(backwards))
                while name in X:  # as when x has a level "1", and x1 is a column
                    name += "'"
                X[name] = reduce(times, backwards)
        return [column._replace(name=name) for name, column in X.items()]

    def _block(self, v: Node, table: Table, rows: Sequence[int]) -> list[Column]:
        """One variable's columns: its value, its powers, or a 0-or-1 column for each level."""
        if v not in self.levels:
            x, k = evaluate(argument(v), table, rows), degree(v)
            if k == 1:
                return [x._replace(name=v.label)]
            return [power(x, n)._replace(name=f"{v.label}{n}") for n in range(1, k + 1)]
        values = categories(v, table, rows)
        indicators = {level: [0] * len(rows) for level in self.levels[v]}
        own = {x: known_level(x, self.levels[v]) for x in set(values)}
        for i, x in enumerate(values):
            if own[x] not in indicators:
                problem = f"{v.label} is {own[x]!r} in row {rows[i] + 1}, which is a new category"
                raise InputError(f"{problem}. {suggestion(own[x], indicators)}")
            indicators[own[x]][i] = 1
        return [Column(whole, name=v.label + level) for level, whole in indicators.items()]


def is_factor(v: Node) -> bool:
    return v.symbols in ("factor", "as.factor") and not v.options


def argument(v: Node) -> Node:
    """The x of factor(x) or of poly(x, ...). Any other variable stands for itself."""
    return v.parts[0] if is_factor(v) or v.symbols == "poly" else v


def degree(v: Node) -> int:
    """The highest power of a variable: k for poly(x, k, raw = TRUE), and otherwise 1."""
    if v.symbols != "poly":
        return 1
    rest = [option for option in v.options if option not in ("raw = TRUE", "raw = T", "raw = True")]
    if len(v.options) != 2 or len(rest) != 1:
        example = f"poly({v.parts[0].label}, {rest[0] if rest else 2}, raw = TRUE)"
        raise InputError(f"poly offers only raw powers, which fit just as well: write {example}")
    return whole_power(rest[0].removeprefix("degree = "))


def categories(v: Node, table: Table, rows: Sequence[int]) -> Sequence[Any]:
    x = argument(v)
    return table[x.label] if x.kind == "column" else floats(evaluate(x, table, rows))


def find_levels(v: Node, table: Table, rows: Sequence[int]) -> list[str]:
    """A category's values: numbers by size, then text as declared or as in a dictionary."""
    distinct = set(categories(v, table, rows))
    texts = sorted((x for x in distinct if isinstance(x, str)), key=dictionary_order)
    texts.sort(key=lambda x: x.rank if isinstance(x, Level) else 0)
    levels = list(dict.fromkeys(map(label, sorted(distinct - {*texts}) + texts)))
    if len(levels) == 1:
        raise InputError(f"{v.label} is {levels[0]!r} in every row used, so it explains nothing")
    return levels


def known_level(x: Any, levels: list[str]) -> str:
    """The level that a value names. In a file of a few new rows, 01 may have been read as 1."""
    alike = [] if isinstance(x, str) else [level for level in levels if readings(level) == {x}]
    if len(alike) > 1:
        raise InputError(f"the number {label(x)} could be the category {alike[0]} or {alike[1]}")
    return alike[0] if alike else label(x)
