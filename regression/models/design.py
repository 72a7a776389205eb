"""Stage 3: from a formula and a table to X and y. Here we decide which rows are used."""

from collections.abc import Sequence
from typing import Any

from linalg_lite import InputError

from ..checks import require_solvable
from ..precision.units import Column, whole_column
from ..tables.cells import Table
from .arithmetic import evaluate
from .coding import Coding, argument, find_levels, is_factor
from .data import Data, is_category, require_numbers
from .terms import MOST_TERMS, Formula


class Design:
    """X, y and the weights w, for the rows that are complete and have a weight above zero."""

    def __init__(self, text: str, source: Any, weights: str | None) -> None:
        data = Data(source)
        self.formula = formula = Formula(text, data)
        refuse_too_big(len(formula.terms), 0)
        if not isinstance(weights, str | int | None):
            raise InputError("weights must be the name of a column in the data")
        self.weights_name = None if weights is None else data.find(str(weights))
        self.predictors = [*dict.fromkeys(name for v in formula.variables for name in v.names())]
        outcome = [*formula.response.names(), *filter(None, [self.weights_name])]
        table, self.dates = data.columns([*outcome, *self.predictors])

        # A column may hold text only if it stands alone or in factor(). All others need numbers.
        alone = [v for v in formula.variables if v.kind == "column"]
        factors = [v for v in formula.variables if is_factor(v)]
        factors += [v for v in alone if is_category(v.label, table[v.label])]
        numeric = [v for v in formula.variables if v not in factors or argument(v).parts]
        self.numeric = [name for v in numeric for name in v.names()]
        require_numbers(table, outcome + self.numeric)

        w = table[self.weights_name] if self.weights_name else [1] * len(table[outcome[0]])
        complete = complete_rows(table, len(w))
        self.rows = rows = usable_rows(table, complete, w, self.weights_name)
        self.n_missing, self.n_dropped = len(w) - len(complete), len(w) - len(rows)
        table = select(table, rows)

        self.coding = Coding(formula, {v: find_levels(v, table, rows) for v in factors})
        self._check_size()
        self.X, self.y = self.coding.columns(table, rows), evaluate(formula.response, table, rows)
        self.w = whole_column([w[i] for i in rows])
        drawable = self.predictors if len(self.predictors) <= 2 and not factors else []
        self.plot_axes = {name: list(map(float, table[name])) for name in drawable}

    def new_rows(self, source: Any) -> tuple[list[Column], Sequence[int], int]:
        """X for the complete rows of other data, their positions, and the number of all rows."""
        data = Data(source)
        table, _ = data.columns(self.predictors, self.dates)
        m = len(table[self.predictors[0]]) if table else data.length()
        refuse_too_big(len(self.X) - self.formula.intercept, m)
        require_numbers(table, self.numeric)
        rows = complete_rows(table, m)
        X = self.coding.columns(select(table, rows), rows) if rows else [Column([])] * len(self.X)
        return X, rows, m

    def _check_size(self) -> None:
        """Refuse too many columns for the limits or for the rows, and say what made them."""
        sizes, hint = self.coding.sizes(), ""
        if (most := max(sizes, default=0)) > max(2, sum(sizes) / 2):
            term = ":".join(v.label for v in self.formula.terms[sizes.index(most)])
            hint = f". {term} alone makes {most}: if it is an ID, leave it out"
        refuse_too_big(sum(sizes), len(self.rows), hint)
        if self.n_dropped:
            hint += f". Rows dropped for a missing value or zero weight: {self.n_dropped}"
        require_solvable(len(self.rows), sum(sizes) + self.formula.intercept, hint=hint)


def complete_rows(table: Table, m: int) -> Sequence[int]:
    gaps = {i for c in table.values() if None in c for i in range(m) if c[i] is None}
    return [i for i in range(m) if i not in gaps]


def usable_rows(table: Table, complete: Sequence[int], w: Sequence[Any], name: Any) -> list[int]:
    if not complete:
        gaps = ", ".join(f"{n!r} lacks {c.count(None)}" for n, c in table.items() if None in c)
        raise InputError(f"every row has a missing value: {gaps}" if w else "the data has no rows")
    for i in complete:
        if w[i] < 0:
            raise InputError(f"the weight {name!r} is negative in row {i + 1}")
    if not (rows := [i for i in complete if w[i] > 0]):
        raise InputError(f"every weight in {name!r} is zero")
    return rows


def select(table: Table, rows: Sequence[int]) -> Table:
    return {n: c if len(c) == len(rows) else [c[i] for i in rows] for n, c in table.items()}


def refuse_too_big(terms: int, m: int, hint: str = "") -> None:
    if terms > MOST_TERMS:
        raise InputError(f"there are {terms} terms, over the limit of {MOST_TERMS}{hint}")
    if m * (terms + 1) > 20_000_000:
        raise InputError(f"X would be {m}×{terms + 1}, over the limit of 20 million cells{hint}")
