"""What the command can print, besides the summary."""

import json
from collections.abc import Set
from typing import Any

from linalg_lite import InputError

from ..formulas.data import Data, Sample
from ..models import figures
from ..models.model import Model
from ..plots import Picture, sheet
from ..tables.reader import ByName, read_file
from ..text import printable

STATISTICS = """formula coefficients standard_errors t_values p_values confidence_intervals vif
    n_observations n_dropped df_residual sigma r_squared adjusted_r_squared f_statistic
    f_p_value log_likelihood aic bic leave_one_out_error
    rows fitted residuals leverage cooks_distance studentized_residuals""".split()


def listing(data: ByName) -> str:
    """Each column's name, and how it was read."""
    sample = Sample(Data(data), list(data), {})
    names = [printable(name) or "(unnamed)" for name in sample.table]
    width = max(map(len, names))
    lines = [f"{sample.length} rows, {len(names)} columns", ""]
    for shown, (name, column) in zip(names, sample.table.items(), strict=True):
        line = f"{shown:{width}}  {printable(describe(name, sample))}"
        if None in column:
            line += f"; {column.count(None)} missing"
        lines.append(line)
    return "\n".join(lines)


def describe(name: str, sample: Sample) -> str:
    values = [x for x in sample.table[name] if x is not None]
    if not values:
        return "empty"
    try:
        is_category = sample.is_category(name)
    except InputError as error:
        return f"not usable as it is: {error}"
    if is_category:
        levels = [repr(x[:20]) for x in dict.fromkeys(values)]
        shown = levels[:4] + ["..."] if len(levels) > 4 else levels
        return f"text, {len(levels)} categories: {', '.join(shown)}"
    if sample.orders[name]:
        return f"date, from {min(values)!s} to {max(values)!s}"
    return f"numbers from {min(values):.10g} to {max(values):.10g}"


def as_json(model: Model) -> str:
    """One statistic to a line."""
    values = {name: getattr(model, name) for name in STATISTICS}
    values["confidence_intervals"] = model.confidence_intervals()
    lines = [f'  "{name}": {to_json(value)}' for name, value in values.items()]
    return "{\n" + ",\n".join(lines) + "\n}"


def to_json(value: Any) -> str:
    """JSON has no nan, so each becomes null."""
    try:
        return json.dumps(value, allow_nan=False)
    except ValueError:  # few values have a nan, and looking for one is slow
        with_nulls = json.loads(json.dumps(value), parse_constant=lambda _: None)
        return json.dumps(with_nulls)


def predictions(model: Model, path: str, encoding: str, decimal_marks: Set[str]) -> str:
    new: Any = read_file(path, encoding, decimal_marks)[0]
    try:
        new = model.design.new_rows(new)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    fits = model.predict(new)
    intervals = model.intervals(new, "prediction")
    lines = ["fit,lower,upper"]
    for fit, (lower, upper) in zip(fits, intervals, strict=True):
        lines.append(f"{fit},{lower},{upper}")
    return "\n".join(lines).replace("nan", "NA")


def picture(model: Model) -> Picture:
    """The fit, where it can be drawn, above the diagnostics."""
    above = figures.fit_among_data(model)
    below = model.plot_diagnostics()
    return sheet([above], [below]) if above else below
