"""What the command can print, besides the summary."""

from collections.abc import Sequence
from math import isfinite, isnan
from typing import TYPE_CHECKING, Any

from ..models.data import has_text, require_categories
from ..reports.model import Model
from ..text import printable

if TYPE_CHECKING:
    from ..plots import Picture

STATISTICS = """
    formula coefficients standard_errors t_values p_values confidence_intervals vif
    n_observations n_dropped df_residual sigma r_squared adjusted_r_squared f_statistic
    f_p_value log_likelihood aic bic leave_one_out_error
    fitted residuals leverage cooks_distance studentized_residuals
"""


def listing(data: dict[str, list[Any]]) -> str:
    names = [printable(name) or "(unnamed)" for name in data]
    width, m = max(map(len, names)), len(next(iter(data.values())))
    lines = (
        f"{name:{width}}  {reading(*item)}" for name, item in zip(names, data.items(), strict=True)
    )
    return "\n".join([f"{m} rows, {len(data)} columns", "", *lines])


def reading(name: str, column: Sequence[Any]) -> str:
    """How a column was read."""
    present = [x for x in column if x is not None]
    if not present:
        return "empty"
    if has_text(present):
        try:
            require_categories(name, column)
        except ValueError as error:
            return printable(f"not usable as it is: {error}")
        levels = [repr(str(x)[:20]) for x in dict.fromkeys(present)]
        text = (
            f"text, {len(levels)} categories: "
            + ", ".join(levels[:4])
            + ", ..." * (len(levels) > 4)
        )
    else:
        text = f"numbers from {min(present):.10g} to {max(present):.10g}"
    return text + f"; {len(column) - len(present)} missing" * (len(present) < len(column))


def as_json(model: Model) -> str:
    import json

    def valid(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: valid(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return list(map(valid, value))
        return None if isinstance(value, float) and not isfinite(value) else value

    values = {name: getattr(model, name) for name in STATISTICS.split()}
    values["confidence_intervals"] = model.confidence_intervals()
    lines = (f'  "{name}": {json.dumps(valid(value))}' for name, value in values.items())
    return "{\n" + ",\n".join(lines) + "\n}"


def predictions(model: Model, new: dict[str, list[Any]]) -> str:
    rows = zip(model.predict(new), model.intervals(new, "prediction"), strict=True)
    lines = (",".join("NA" if isnan(x) else repr(x) for x in (fit, *ends)) for fit, ends in rows)
    return "\n".join(["fit,lower,upper", *lines])


def picture(model: Model) -> "Picture":
    """The fit, where it can be drawn, above the diagnostics."""
    from ..plots import sheet
    from ..reports import figures

    return sheet(
        *([figure] for figure in (figures.fit(model), figures.diagnostics(model)) if figure)
    )
