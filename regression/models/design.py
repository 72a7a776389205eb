"""From a formula and a table to the columns of X and y, and later to X for new rows."""

from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import product
from math import prod
from typing import Any

from .. import checks
from ..text import dictionary_order, suggestion
from ..units import Column, in_whole_units
from . import data as tables
from .arithmetic import evaluate, power, times
from .formula import MOST_TERMS, Formula, Variable

MOST_CELLS = 20_000_000

Table = Mapping[str, Sequence[Any]]


class Design:
    """X and y for the rows that can be used: complete ones, with a weight above zero."""

    def __init__(self, formula: str, source: Any, weights: str | None) -> None:
        data = tables.Data(source)
        self.formula = Formula(formula, data)
        self.weights_name = None if weights is None else data.find(str(weights))
        used = sorted(set().union(*self.formula.terms))
        self.variables = {v: self.formula.variables[v] for v in used}
        self.predictors = list(
            dict.fromkeys(n for x in self.variables.values() for n in x.value.names())
        )
        outcome = [*self.formula.response.names(), *filter(None, [self.weights_name])]
        refuse_too_big(len(self.formula.terms), 0, "the formula")
        table = data.columns([*outcome, *self.predictors])

        self.categorical = {v for v, x in self.variables.items() if is_categorical(x, table)}
        self._require_numbers(table, outcome)
        self._choose_rows(table, len(table[outcome[0]]))
        kept = select(table, self.rows)
        self.levels = {v: self._levels(self.variables[v], kept) for v in self.categorical}
        self.codings = self._codings()
        self.names = self._names()

        self.X = self._columns(kept, self.rows)
        numbers = {name: in_whole_units(kept[name]) for name in outcome}
        self.y = evaluate(self.formula.response, numbers, self.rows)
        self.weights = numbers[self.weights_name] if self.weights_name else None
        few = len(self.predictors) <= 2 and not self.categorical
        self.drawable = {name: list(kept[name]) for name in self.predictors if few}

    def new_rows(self, source: Any) -> tuple[list[Column], Sequence[int], int]:
        """X for the complete rows of other data, their positions, and the number of all rows."""
        data = tables.Data(source)
        table = data.columns(self.predictors)
        m = len(table[self.predictors[0]]) if table else data.length()
        refuse_too_big(len(self.names), m, "the model")
        self._require_numbers(table, [])
        rows = tables.complete_rows(table.values(), m)
        return self._columns(select(table, rows), rows) if rows else [], rows, m

    def _require_numbers(self, table: Table, others: Sequence[str]) -> None:
        computed = [x for v, x in self.variables.items() if not self._is_read_as_text(v)]
        for name in dict.fromkeys([*others, *(n for x in computed for n in x.value.names())]):
            tables.require_numbers(name, table[name])

    def _is_read_as_text(self, v: int) -> bool:
        return v in self.categorical and self.variables[v].value.kind == "name"

    def _choose_rows(self, table: Table, m: int) -> None:
        self.rows = tables.complete_rows(table.values(), m)
        self.n_missing = m - len(self.rows)
        if not self.rows:
            gaps = [f"{n!r} lacks {c.count(None)}" for n, c in table.items() if None in c]
            raise ValueError(
                f"each of the {m} rows has a missing value: {', '.join(gaps)}"
                if m
                else "the data has no rows"
            )
        if self.weights_name:
            w = table[self.weights_name]
            if (i := next((i for i in self.rows if w[i] < 0), None)) is not None:
                raise ValueError(f"the weight {self.weights_name!r} is negative in row {i + 1}")
            self.rows = [i for i in self.rows if w[i]]
            if not self.rows:
                raise ValueError(f"every weight in {self.weights_name!r} is zero")
        self.n_dropped = m - len(self.rows)

    def _levels(self, variable: Variable, table: Table) -> list[str]:
        distinct = set(categories(variable, table, self.rows))
        texts = sorted((x for x in distinct if isinstance(x, str)), key=dictionary_order)
        levels = list(dict.fromkeys(map(tables.label, sorted(distinct - {*texts}) + texts)))
        if len(levels) == 1:
            raise ValueError(
                f"{variable.label} is {levels[0]!r} in every row used, so it explains nothing"
            )
        return levels

    def _codings(self) -> list[dict[int, range]]:
        """For each term, which of each variable's columns it uses.

        A category leaves out its first level, the baseline, when the rest of the term is in
        the model already: the columns would otherwise add up to that rest. The intercept is
        the rest of a category on its own. With no intercept, the first category stands in.
        """
        terms, codings = self.formula.terms, []
        stand_in = not self.formula.intercept
        for t, term in enumerate(terms):
            coding = {}
            for v in sorted(term):
                coding[v] = range(len(self.levels.get(v, ())) or self.variables[v].degree or 1)
                if v in self.levels:
                    covered = len(term) == 1 or any(term - {v} <= other for other in terms[:t])
                    coding[v] = coding[v][1:] if covered and not stand_in else coding[v]
                    stand_in = False
            codings.append(coding)
        return codings

    def _names(self) -> list[str]:
        sizes = [prod(map(len, coding.values())) for coding in self.codings]
        largest = max(sizes, default=0)
        culprit = self.formula.label(self.formula.terms[sizes.index(largest)]) if sizes else ""
        cause = f"{culprit} alone makes {largest} (if it is an ID, leave it out), and the formula"
        refuse_too_big(sum(sizes), len(self.rows), cause if largest > 1 else "the formula")
        try:
            checks.enough_rows(len(self.rows), sum(sizes) + self.formula.intercept)
        except ValueError as error:
            note = f". {culprit} alone makes {largest} coefficients" * (largest > 1)
            note += f". Rows dropped for a missing value or zero weight: {self.n_dropped}" * bool(
                self.n_dropped
            )
            raise type(error)(f"{error}{note}") from None

        names = ["(Intercept)"] * self.formula.intercept
        for coding in self.codings:
            parts = [[self._name(v, k) for k in used] for v, used in coding.items()]
            for name in map(":".join, combinations(parts)):
                while name in names:  # as when x has a level "1", and x1 is a column
                    name += "'"
                names.append(name)
        return names

    def _name(self, v: int, k: int) -> str:
        variable = self.variables[v]
        suffix = self.levels[v][k] if v in self.levels else str(k + 1) * (variable.degree > 1)
        return variable.label + suffix

    def _columns(self, table: Table, rows: Sequence[int]) -> list[Column]:
        blocks = {v: self._block(v, table, rows) for v in self.variables}
        columns = [Column([1] * len(rows))] * self.formula.intercept
        for coding in self.codings:
            parts = [[blocks[v][k] for k in used] for v, used in coding.items()]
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
        own = {x: indicators.get(tables.label(x)) for x in set(values)}
        for i, x in enumerate(values):
            if (indicator := own[x]) is None:
                raise ValueError(
                    f"{variable.label} is {tables.label(x)!r} in row {rows[i] + 1}, a category "
                    f"that the model has not seen. {suggestion(tables.label(x), indicators)}"
                )
            indicator[i] = 1
        return [Column(indicator) for indicator in indicators.values()]


def is_categorical(variable: Variable, table: Table) -> bool:
    if variable.factor or variable.degree or variable.value.kind != "name":
        return variable.factor
    if text := tables.has_text(table[variable.value.text]):
        tables.require_categories(variable.value.text, table[variable.value.text])
    return text


def numeric(variable: Variable, table: Table, rows: Sequence[int]) -> Column:
    columns = {name: in_whole_units(table[name]) for name in set(variable.value.names())}
    return evaluate(variable.value, columns, rows)


def categories(variable: Variable, table: Table, rows: Sequence[int]) -> Sequence[Any]:
    if variable.value.kind == "name":
        return table[variable.value.text]
    return numeric(variable, table, rows).floats()


def select(table: Table, rows: Sequence[int]) -> Table:
    return {n: c if len(c) == len(rows) else [c[i] for i in rows] for n, c in table.items()}


def combinations(parts: Sequence[Sequence[Any]]) -> list[tuple[Any, ...]]:
    """One item from each part, in R's order: the first part changes fastest."""
    return [choice[::-1] for choice in product(*parts[::-1])]


def refuse_too_big(terms: int, m: int, maker: str) -> None:
    if terms > MOST_TERMS:
        raise ValueError(f"too many terms: {maker} makes {terms}, and the limit is {MOST_TERMS}")
    if m * (terms + 1) > MOST_CELLS:
        raise ValueError(
            f"the design is {m} rows by {terms + 1} columns, "
            f"over the limit of {MOST_CELLS // 10**6} million cells"
        )
