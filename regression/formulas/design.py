"""Stage 3: from terms and data to X and y."""

from functools import reduce
from itertools import compress, product
from math import prod
from typing import Any

from linalg_lite import InputError

from ..checks import require_solvable
from ..precision.columns import Column, whole_column
from .arithmetic import evaluate, times
from .coding import degree, find_levels, indicators, is_factor, powers
from .data import Data, Sample
from .parser import Node
from .terms import MOST_TERMS, Formula


class Design:
    """X, y and the weights w, for the rows that are complete and have a weight above zero.

    It keeps the levels and the order of dates that it found, so new rows get the same columns.
    """

    def __init__(self, text: str, source: Any, weights: str | None) -> None:
        data = Data(source)
        self.formula = formula = Formula(text, data)
        refuse_too_big(len(formula.terms), 0)
        if not isinstance(weights, str | int | None):
            raise InputError("weights must be the name of a column in the data")
        self.weights_name = None if weights is None else data.find(str(weights))
        self.predictors = [*dict.fromkeys(name for v in formula.variables for name in v.names())]
        outcome = [*formula.response.names(), *filter(None, [self.weights_name])]

        sample = Sample(data, outcome + self.predictors, {})
        self.n_missing = sample.length - len(sample.rows)
        self.w = weigh_rows(sample, self.weights_name)
        self.n_dropped = sample.length - len(sample.rows)
        self.rows, self.orders = sample.rows, sample.orders
        self.dates = [name for name, orders in self.orders.items() if orders]

        self.levels = {v: find_levels(v, sample) for v in formula.variables if is_factor(v, sample)}
        self.skips = baselines(formula, self.levels)
        self._check_size()
        self.y, self.X = evaluate(formula.response, sample), self._columns(sample)
        # A fit can be drawn over one or two numeric predictors.
        drawable = self.predictors if len(self.predictors) <= 2 and not self.levels else []
        self.plot_axes = {name: list(map(float, sample.values(name))) for name in drawable}

    def new_rows(self, source: Any) -> tuple[list[Column], list[int], int]:
        """X for the complete rows of other data, their positions, and the number of all rows."""
        sample = Sample(Data(source), self.predictors, self.orders)
        refuse_too_big(len(self.X) - self.formula.intercept, sample.length)
        X = self._columns(sample) if sample.rows else [Column([])] * len(self.X)
        return X, sample.rows, sample.length

    def _columns(self, sample: Sample) -> list[Column]:
        """The columns of X: the intercept, and then those of each term."""
        blocks = {v: powers(v, sample) for v in self.formula.variables if v not in self.levels}
        blocks |= {v: indicators(v, levels, sample) for v, levels in self.levels.items()}
        X = {"(Intercept)": Column([1] * len(sample.rows))} if self.formula.intercept else {}
        for skip in self.skips:
            # One column from each variable, in every combination: [a] and [gq, gr] give a:gq and
            # a:gr. R changes the first variable fastest and `product` the last, so we reverse.
            for backwards in product(*(blocks[v][n:] for v, n in reversed(skip.items()))):
                name = ":".join(column.name for column in reversed(backwards))
                while name in X:  # as when x has a level "1", and x1 is a column
                    name += "'"
                X[name] = reduce(times, backwards)
        return [column._replace(name=name) for name, column in X.items()]

    def _check_size(self) -> None:
        """Refuse too many columns for the limits or for the rows, and say what made them."""
        widths = {v: len(self.levels.get(v, ())) or degree(v) for v in self.formula.variables}
        sizes = [prod(widths[v] - n for v, n in skip.items()) for skip in self.skips]
        hint = ""
        if (most := max(sizes, default=0)) > max(2, sum(sizes) / 2):
            term = ":".join(v.label for v in self.formula.terms[sizes.index(most)])
            hint = f". {term} alone makes {most}: if it is an ID, leave it out"
        refuse_too_big(sum(sizes), len(self.rows), hint)
        if self.n_dropped:
            hint += f". Rows dropped for a missing value or zero weight: {self.n_dropped}"
        require_solvable(len(self.rows), sum(sizes) + self.formula.intercept, hint=hint)


def weigh_rows(sample: Sample, name: str | None) -> Column:
    """The weights in the column `name`, or else ones. Rows of weight 0 leave the sample."""
    w = sample.numbers(name) if name else [1] * len(sample.rows)
    if not sample.length:
        raise InputError("the data has no rows")
    if not sample.rows:
        gaps = [f"{n!r} lacks {c.count(None)}" for n, c in sample.table.items() if None in c]
        raise InputError(f"every row has a missing value: {', '.join(gaps)}")
    for i, weight in zip(sample.rows, w, strict=True):
        if weight < 0:
            raise InputError(f"the weight {name!r} is negative in row {i + 1}")
    if not any(w):
        raise InputError(f"every weight in {name!r} is zero")
    sample.rows = list(compress(sample.rows, w))  # those whose weight is not 0
    return whole_column(list(filter(None, w)))


def baselines(formula: Formula, levels: dict[Node, list[str]]) -> list[dict[Node, int]]:
    """For each term: each of its variables, with how many of its first columns to leave out.

    For a*g, where g is a category, that is [{a: 0}, {g: 1}, {a: 0, g: 1}].

    A category leaves out its first level, the baseline, when the rest of the term is in the
    model already, because all its columns add up to that rest. For a category alone, the rest
    is the intercept. With no intercept, the first category keeps all its levels.
    """
    skips: list[dict[Node, int]] = []
    has_ones = formula.intercept
    for term in formula.terms:
        skip = dict.fromkeys(term, 0)
        for category in (v for v in term if v in levels):
            rest = set(term) - {category}
            if has_ones and (not rest or any(rest.issubset(old) for old in skips)):
                skip[category] = 1
            has_ones = True
        skips.append(skip)
    return skips


def refuse_too_big(terms: int, m: int, hint: str = "") -> None:
    if terms > MOST_TERMS:
        raise InputError(f"there are {terms} terms, over the limit of {MOST_TERMS}{hint}")
    if m * (terms + 1) > 20_000_000:
        raise InputError(f"X would be {m}×{terms + 1}, over the limit of 20 million cells{hint}")
