"""Stage 3: from terms and data to X and y."""

from functools import reduce
from itertools import product
from math import prod
from typing import Any, NamedTuple

from linalg_lite import InputError

from ..checks import require_solvable
from ..precision.columns import Column
from ..precision.dependent_columns import DependentColumnsError
from .arithmetic import evaluate
from .coding import degree, find_levels, indicators, is_factor, powers
from .data import Data, Sample
from .dates import refuse_mixed_zones
from .exact import times
from .parser import Node
from .terms import MOST_TERMS, Formula


class NewRows(NamedTuple):
    """Other data, made ready for predictions."""

    X: list[Column]  # for the rows that are complete
    rows: list[int]  # their positions
    length: int  # the number of all rows


class Design:
    """X, y and the weights w, for the rows that are complete and have a weight above zero.

    It keeps the levels and the order of dates that it found, so new rows get the same columns.
    """

    def __init__(self, text: str, source: Any, weights: str | None) -> None:
        # 1. Read the formula, which says what columns we need.
        data = Data(source)
        self.formula = formula = Formula(text, data)
        refuse_too_big(len(formula.terms), m=0)
        self.weights_name = find_weights(weights, data)
        self.predictors = list(dict.fromkeys(name for v in formula.variables for name in v.names()))
        variables = [formula.response, *formula.variables]
        self.operands = {name for v in variables for name in v.operands()}

        # 2. Choose the rows.
        weighting = [] if self.weights_name is None else [self.weights_name]
        names = formula.response.names() + weighting + self.predictors
        sample = Sample(data, names, {}, self.operands)
        require_rows(sample)
        self.n_missing = sample.length - len(sample.rows)
        self.w = weigh_rows(sample, self.weights_name)
        self.n_dropped = sample.length - len(sample.rows)
        self.rows = sample.rows
        self.orders = sample.orders
        self.types = sample.types
        for v in variables:
            refuse_mixed_zones(v.text, {kind for name in v.names() for kind in self.types[name]})

        # 3. Make the columns.
        self.levels = {v: find_levels(v, sample) for v in formula.variables if is_factor(v, sample)}
        self.skips = baselines(formula, self.levels)
        self._check_size()
        self.y = evaluate(formula.response, sample)
        self.X = self._columns(sample)
        for x in self.X:
            if x.rounding == 1:
                raise DependentColumnsError(f"{x.name} is all zeros, up to rounding. Remove it")
        self.plot_axes = self._plot_axes(sample)

    def new_rows(self, source: Any) -> NewRows:
        """X for other data. Whoever will predict from it twice can pass this result as the data."""
        if isinstance(source, NewRows):
            return source
        sample = Sample(Data(source), self.predictors, self.orders, self.operands)
        for name, types in sample.types.items():
            refuse_mixed_zones(f"the fitted and the new rows of {name!r}", self.types[name] | types)
        refuse_too_big(len(self.X) - self.formula.intercept, sample.length)
        X = self._columns(sample) if sample.rows else [Column([])] * len(self.X)
        return NewRows(X, sample.rows, sample.length)

    def _columns(self, sample: Sample) -> list[Column]:
        """The columns of X: the intercept, and then those of each term."""
        blocks = {}
        for v in self.formula.variables:
            if v in self.levels:
                blocks[v] = indicators(v, self.levels[v], sample)
            else:
                blocks[v] = powers(v, sample)

        X = {}
        if self.formula.intercept:
            X["(Intercept)"] = Column([1] * len(sample.rows))
        for skip in self.skips:
            for columns in combinations([blocks[v][n:] for v, n in skip.items()]):
                name = ":".join(column.name for column in columns)
                while name in X:  # as when x has a level "1", and x1 is a column
                    name += "'"
                X[name] = reduce(times, columns)
        return [column._replace(name=name) for name, column in X.items()]

    def _plot_axes(self, sample: Sample) -> dict[str, list[float]]:
        """The predictors, if there are one or two and they are numeric, so the fit can be drawn."""
        if len(self.predictors) > 2 or self.levels or any(map(sample.has_text, self.predictors)):
            return {}
        return {name: list(map(float, sample.values(name))) for name in self.predictors}

    def _check_size(self) -> None:
        """Refuse too many columns for the limits or for the rows, and say what made them."""
        widths = {}  # how many columns each variable has
        for v in self.formula.variables:
            widths[v] = len(self.levels[v]) if v in self.levels else degree(v)
        sizes = [prod(widths[v] - n for v, n in skip.items()) for skip in self.skips]

        hint = ""
        most = max(sizes, default=0)
        if most > 2 and most > sum(sizes) / 2:
            term = ":".join(v.text for v in self.formula.terms[sizes.index(most)])
            hint = f". {term} alone makes {most}: if it is an ID, leave it out"
        refuse_too_big(sum(sizes), len(self.rows), hint)
        if self.n_dropped:
            hint += f". Rows dropped for a missing value or zero weight: {self.n_dropped}"
        require_solvable(len(self.rows), sum(sizes) + self.formula.intercept, hint=hint)


def find_weights(weights: str | None, data: Data) -> str | None:
    if weights is None:
        return None
    if not isinstance(weights, str | int):
        raise InputError("weights must be the name of a column in the data")
    return data.find(str(weights).strip("`"))


def require_rows(sample: Sample) -> None:
    if not sample.length:
        raise InputError("the data has no rows")
    if not sample.rows:
        gaps = {name: column.count(None) for name, column in sample.table.items()}
        lacking = ", ".join(f"{name!r} lacks {n}" for name, n in gaps.items() if n)
        raise InputError(f"every row has a missing value: {lacking}")


def weigh_rows(sample: Sample, name: str | None) -> Column:
    """The weights in the column `name`, or else ones. Rows of weight 0 leave the sample."""
    if name is None:
        return Column([1] * len(sample.rows))
    kept = []
    for i, weight in zip(sample.rows, sample.numbers(name).whole, strict=True):
        if weight < 0:
            raise InputError(f"the weight {name!r} is negative in row {i + 1}")
        if weight > 0:
            kept.append(i)
    if not kept:
        raise InputError(f"every weight in {name!r} is zero")
    if kept != sample.rows:
        sample.keep(kept)
    return sample.numbers(name)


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
        for category in [v for v in term if v in levels]:
            rest = set(term) - {category}
            rest_is_in = not rest or any(rest.issubset(earlier) for earlier in skips)
            if has_ones and rest_is_in:
                skip[category] = 1
            has_ones = True
        skips.append(skip)
    return skips


def combinations(blocks: list[list[Any]]) -> list[tuple[Any, ...]]:
    """Each way to take one item from each block. As in R, the first block changes fastest.

    >>> combinations([["a", "b"], ["p", "q"]])
    [('a', 'p'), ('b', 'p'), ('a', 'q'), ('b', 'q')]
    """
    return [backwards[::-1] for backwards in product(*blocks[::-1])]


def refuse_too_big(terms: int, m: int, hint: str = "") -> None:
    if terms > MOST_TERMS:
        raise InputError(f"there are {terms} terms, over the limit of {MOST_TERMS}{hint}")
    if m * (terms + 1) > 20_000_000:
        raise InputError(f"X would be {m}×{terms + 1}, over the limit of 20 million cells{hint}")
