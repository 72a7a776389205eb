"""From a formula and a table to X and y: which rows are used, and whether the job is too big."""

from collections.abc import Sequence
from typing import Any

from linalg_lite import ShapeError

from .. import checks
from ..tables.cells import Table
from ..units import Column, in_whole_units
from .arithmetic import evaluate
from .coding import Coding
from .data import Data, complete_rows, has_text, require_categories, require_numbers
from .formula import MOST_TERMS, Formula, Variable

MOST_CELLS = 20_000_000


class Design:
    """X and y for the rows that can be used: complete ones, with a weight above zero."""

    def __init__(self, formula: str, source: Any, weights: str | None) -> None:
        data = Data(source)
        self.formula = Formula(formula, data)
        refuse_too_big(len(self.formula.terms), 0)
        if not isinstance(weights, str | int | None):
            raise ValueError("weights must be the name of a column in the data")
        self.weights_name = None if weights is None else data.find(str(weights))
        variables = self.formula.used_variables()
        self.predictors = [*dict.fromkeys(n for x in variables.values() for n in x.value.names())]
        outcome = [*self.formula.response.names(), *filter(None, [self.weights_name])]
        table = data.columns([*outcome, *self.predictors])

        categorical = [v for v, x in variables.items() if is_categorical(x, table)]
        may_be_text = [v for v in categorical if variables[v].value.kind == "name"]
        self._numeric = [
            name for v, x in variables.items() if v not in may_be_text for name in x.value.names()
        ]
        for name in dict.fromkeys(outcome + self._numeric):
            require_numbers(name, table[name])

        self._choose_rows(table, len(table[outcome[0]]))
        table = select(table, self.rows)
        self._coding = Coding(self.formula, categorical, table, self.rows)
        self._check_size()
        self.names, self.X = self._coding.names(), self._coding.columns(table, self.rows)
        numbers = {name: in_whole_units(table[name]) for name in outcome}
        self.y = evaluate(self.formula.response, numbers, self.rows)
        self.weights = numbers[self.weights_name] if self.weights_name else None
        few = len(self.predictors) <= 2 and not categorical
        self.drawable = {name: list(table[name]) for name in self.predictors if few}

    def new_rows(self, source: Any) -> tuple[list[Column], Sequence[int], int]:
        """X for the complete rows of other data, their positions, and the number of all rows."""
        data = Data(source)
        table = data.columns(self.predictors)
        m = len(table[self.predictors[0]]) if table else data.length()
        refuse_too_big(len(self.names) - self.formula.intercept, m)
        for name in dict.fromkeys(self._numeric):
            require_numbers(name, table[name])
        rows = complete_rows(table.values(), m)
        return self._coding.columns(select(table, rows), rows) if rows else [], rows, m

    def _choose_rows(self, table: Table, m: int) -> None:
        if not m:
            raise ValueError("the data has no rows")
        self.rows = complete_rows(table.values(), m)
        self.n_missing = m - len(self.rows)
        if not self.rows:
            gaps = [f"{n!r} lacks {c.count(None)}" for n, c in table.items() if None in c]
            raise ValueError(f"each of the {m} rows has a missing value: {', '.join(gaps)}")
        if self.weights_name:
            w = table[self.weights_name]
            if (i := next((i for i in self.rows if w[i] < 0), None)) is not None:
                raise ValueError(f"the weight {self.weights_name!r} is negative in row {i + 1}")
            self.rows = [i for i in self.rows if w[i]]
            if not self.rows:
                raise ValueError(f"every weight in {self.weights_name!r} is zero")
        self.n_dropped = m - len(self.rows)

    def _check_size(self) -> None:
        """Refuse too many columns for the limits or for the rows, and say what made them."""
        sizes = self._coding.sizes()
        total, hint = sum(sizes.values()), ""
        if max(sizes.values(), default=0) > max(2, total / 2):
            largest = max(sizes, key=sizes.__getitem__)
            hint = f". {self.formula.label(largest)} alone makes {sizes[largest]}"
            hint += ": if it is an ID, leave it out"
        refuse_too_big(total, len(self.rows), hint)
        try:
            checks.enough_rows(len(self.rows), total + self.formula.intercept)
        except ShapeError as error:
            if self.n_dropped:
                hint += f". Rows dropped for a missing value or zero weight: {self.n_dropped}"
            raise ShapeError(f"{error}{hint}") from None


def is_categorical(variable: Variable, table: Table) -> bool:
    if variable.factor or variable.degree or variable.value.kind != "name":
        return variable.factor
    if text := has_text(table[variable.value.text]):
        require_categories(variable.value.text, table[variable.value.text])
    return text


def select(table: Table, rows: Sequence[int]) -> Table:
    return {n: c if len(c) == len(rows) else [c[i] for i in rows] for n, c in table.items()}


def refuse_too_big(terms: int, m: int, hint: str = "") -> None:
    if terms > MOST_TERMS:
        raise ValueError(f"there are {terms} terms, over the limit of {MOST_TERMS}{hint}")
    if m * (terms + 1) > MOST_CELLS:
        raise ValueError(
            f"the design is {m} rows by {terms + 1} columns, "
            f"over the limit of {MOST_CELLS // 10**6} million cells{hint}"
        )
