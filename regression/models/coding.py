"""How terms become columns of X: a number as it is, and a category as columns of 0 and 1."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import reduce
from itertools import product
from math import prod
from typing import Any

from ..tables.cells import Table
from ..tables.numerals import readings
from ..text import dictionary_order, suggestion
from ..units import Column, in_whole_units
from .arithmetic import evaluate, power, times
from .data import Level, label
from .formula import Formula, Term, Variable


class Coding:
    """Learned from the rows that are fitted, so that new rows get the same columns."""

    def __init__(
        self, formula: Formula, categorical: Collection[int], table: Table, rows: Sequence[int]
    ) -> None:
        self.formula, self.variables = formula, formula.used_variables()
        self.levels = {v: levels(self.variables[v], table, rows) for v in categorical}
        self.choices = self._choose()

    def _choose(self) -> dict[Term, dict[int, range]]:
        """For each term, which of each variable's columns it uses.

        A category leaves out its first level, the baseline, when the rest of the term is in
        the model already: the columns would otherwise add up to that rest. The intercept is
        the rest of a category on its own. With no intercept, the first category stands in.
        """
        choices: dict[Term, dict[int, range]] = {}
        stand_in = not self.formula.intercept
        for term in self.formula.terms:
            choice = {v: range(self.variables[v].degree or 1) for v in sorted(term)}
            for v in sorted(term & self.levels.keys()):
                covered = len(term) == 1 or any(term - {v} <= earlier for earlier in choices)
                choice[v] = range(1 if covered and not stand_in else 0, len(self.levels[v]))
                stand_in = False
            choices[term] = choice
        return choices

    def sizes(self) -> dict[Term, int]:
        """How many columns each term makes."""
        return {term: prod(map(len, choice.values())) for term, choice in self.choices.items()}

    def names(self) -> list[str]:
        names = ["(Intercept)"] if self.formula.intercept else []
        for choice in self.choices.values():
            parts = [[self._name(v, k) for k in used] for v, used in choice.items()]
            for name in map(":".join, combinations(parts)):
                while name in names:  # as when x has a level "1", and x1 is a column
                    name += "'"
                names.append(name)
        return names

    def _name(self, v: int, k: int) -> str:
        variable = self.variables[v]
        if v in self.levels:
            return variable.label + self.levels[v][k]
        return f"{variable.label}{k + 1}" if variable.degree > 1 else variable.label

    def columns(self, table: Table, rows: Sequence[int]) -> list[Column]:
        blocks = {v: self._block(v, table, rows) for v in self.variables}
        columns = [Column([1] * len(rows))] if self.formula.intercept else []
        for choice in self.choices.values():
            parts = [[blocks[v][k] for k in used] for v, used in choice.items()]
            columns += [reduce(times, factors) for factors in combinations(parts)]
        return columns

    def _block(self, v: int, table: Table, rows: Sequence[int]) -> list[Column]:
        """One variable's columns: its value, its powers, or a 0-or-1 column for each level."""
        variable = self.variables[v]
        if v not in self.levels:
            x = numeric(variable, table, rows)
            return [x] + [power(x, k) for k in range(2, variable.degree + 1)]
        values = categories(variable, table, rows)
        indicators = {level: [0] * len(rows) for level in self.levels[v]}
        own = {x: indicators.get(level) for x, level in spellings(values, self.levels[v]).items()}
        for i, x in enumerate(values):
            if (indicator := own[x]) is None:
                raise ValueError(
                    f"{variable.label} is {label(x)!r} in row {rows[i] + 1}, a category "
                    f"that the model has not seen. {suggestion(label(x), indicators)}"
                )
            indicator[i] = 1
        return [Column(indicator) for indicator in indicators.values()]


def levels(variable: Variable, table: Table, rows: Sequence[int]) -> list[str]:
    """A category's values, sorted: numbers by size, then text as in a dictionary."""
    distinct = set(categories(variable, table, rows))
    texts = sorted((x for x in distinct if isinstance(x, str)), key=dictionary_order)
    texts.sort(key=lambda x: x.rank if isinstance(x, Level) else 0)
    found = list(dict.fromkeys(map(label, sorted(distinct - {*texts}) + texts)))
    if len(found) == 1:
        raise ValueError(
            f"{variable.label} is {found[0]!r} in every row used, so it explains nothing"
        )
    return found


def spellings(values: Iterable[Any], known: Sequence[str]) -> dict[Any, str]:
    """Each value as a level. In a file of a few new rows, the category 01 may be read as 1."""
    as_numbers = defaultdict(list)
    for level in known:
        as_numbers[frozenset(readings(level))].append(level)
    found = {}
    for x in set(values):
        found[x], *others = as_numbers.get(frozenset([x]), [label(x)])
        if others:
            raise ValueError(
                f"the number {label(x)} could be the category {found[x]} or {others[0]}"
            )
    return found


def numeric(variable: Variable, table: Table, rows: Sequence[int]) -> Column:
    columns = {name: in_whole_units(table[name]) for name in set(variable.value.names())}
    return evaluate(variable.value, columns, rows)


def categories(variable: Variable, table: Table, rows: Sequence[int]) -> Sequence[Any]:
    if variable.value.kind == "name":
        return table[variable.value.text]
    return numeric(variable, table, rows).floats()


def combinations(parts: Sequence[Sequence[Any]]) -> list[tuple[Any, ...]]:
    """One item from each part, in R's order: the first part changes fastest."""
    return [choice[::-1] for choice in product(*parts[::-1])]
