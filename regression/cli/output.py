"""What the command can print, besides the summary."""

import json
from math import isfinite, isnan
from typing import Any

from linalg_lite import InputError

from ..formulas.data import Data, Sample, is_category
from ..formulas.dates import Day
from ..models import figures
from ..models.model import Model
from ..plots import Picture, sheet
from ..tables.cells import Table
from ..tables.reader import read_file
from ..text import printable

STATISTICS = """formula coefficients standard_errors t_values p_values confidence_intervals vif
    n_observations n_dropped df_residual sigma r_squared adjusted_r_squared f_statistic
    f_p_value log_likelihood aic bic leave_one_out_error
    rows fitted residuals leverage cooks_distance studentized_residuals""".split()


def listing(data: Table) -> str:
    """Each column's name, and how it was read."""
    table = Sample(Data(data), list(data), {}).table
    names = [printable(name) or "(unnamed)" for name in table]
    width, m = max(map(len, names)), max(map(len, table.values()))
    lines = [f"{m} rows, {len(table)} columns", ""]
    for shown, (name, column) in zip(names, table.items(), strict=True):
        present = [x for x in column if x is not None]
        missing = f"; {len(column) - len(present)} missing" if None in column else ""
        try:
            reading = describe(present, is_category(name, column)) if present else "empty"
        except InputError as error:
            reading = f"not usable as it is: {error}"
        lines.append(f"{shown:{width}}  {printable(reading)}{missing}")
    return "\n".join(lines)


def describe(values: list[Any], is_text: bool) -> str:
    if is_text:
        levels = [repr(x[:20]) for x in dict.fromkeys(values)]
        shown = levels[:4] + ["..."] if len(levels) > 4 else levels
        return f"text, {len(levels)} categories: {', '.join(shown)}"
    if isinstance(values[0], Day):
        return f"date, from {min(values)!s} to {max(values)!s}"
    return f"numbers from {min(values):.10g} to {max(values):.10g}"


def as_json(model: Model) -> str:
    values = {name: getattr(model, name) for name in STATISTICS}
    values["confidence_intervals"] = model.confidence_intervals()
    lines = (f'  "{name}": {json.dumps(with_nulls(value))}' for name, value in values.items())
    return "{\n" + ",\n".join(lines) + "\n}"


def with_nulls(value: Any) -> Any:
    """JSON has no nan, so each becomes None, which JSON writes as null."""
    if isinstance(value, dict):
        return {key: with_nulls(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(with_nulls, value))
    return None if isinstance(value, float) and not isfinite(value) else value


def predictions(model: Model, path: str, encoding: str, decimal_marks: Any) -> str:
    new, _ = read_file(path, encoding, decimal_marks)
    try:
        rows = zip(model.predict(new), model.intervals(new, "prediction"), strict=True)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    lines = (",".join("NA" if isnan(x) else repr(x) for x in (fit, *ends)) for fit, ends in rows)
    return "\n".join(["fit,lower,upper", *lines])


def picture(model: Model) -> Picture:
    """The fit, where it can be drawn, above the diagnostics."""
    above = figures.fit_among_data(model)
    return sheet([above], [model.plot_diagnostics()]) if above else model.plot_diagnostics()
