"""A model as text: its summary table, and its working."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import chain
from math import ceil, isnan, log10
from textwrap import fill
from typing import TYPE_CHECKING

from linalg_lite import Matrix
from linalg_lite.printing import show
from linalg_lite.steps import MOST_ROWS

from ..precision.digits import difference
from ..text import printable

if TYPE_CHECKING:  # model.py imports this file, so we import it for the annotations only
    from .model import Model

SMALL = 4  # coefficients, whose working can be followed on paper


def summary(model: "Model") -> str:
    title = model.formula
    if model.weights:
        title += f", weighted by {model.weights}"

    rows = [["", "Estimate", "Std. Error", "t value", "Pr(>|t|)"]]
    for name, theta in model.coefficients.items():
        se, t, p = model.standard_errors[name], model.t_values[name], model.p_values[name]
        rows.append([name, f"{theta:.7g}", f"{se:.6g}", f"{t:.4g}", p_value(p)])

    df = model.df_residual
    lines = [
        printable(title),
        f"{model.n_observations} observations",
        "",
        table(rows),
        "",
        f"Residual standard error: {model.sigma:.4g} on {df} degrees of freedom",
        f"R-squared: {share(model.r_squared)}, adjusted: {share(model.adjusted_r_squared)}",
        f"F-statistic: {model.f_statistic:.4g} on {model.df_model} and {df} degrees of freedom, "
        f"p-value: {p_value(model.f_p_value)}",
        f"Log-likelihood: {model.log_likelihood:.2f}, AIC: {model.aic:.2f}, BIC: {model.bic:.2f}",
    ]
    for note in notes(model):
        lines += ["", fill(printable(note), width=88)]
    return "\n".join(lines)


def p_value(p: float) -> str:
    return "<1e-300" if p < 1e-300 else f"{p:.3g}"


def share(r_squared: float) -> str:
    """Four decimal places, or as many as it takes to get past the nines.

    >>> share(0.54414), share(0.9999981), share(1.0)
    ('0.5441', '0.999998', '1.0000')
    """
    places = ceil(-log10(1 - r_squared)) if r_squared < 1 else 0
    return f"{r_squared:.{max(4, places)}f}"


def notes(model: "Model") -> Iterator[str]:
    """What a reader of the table should know, above all why any statistic is nan."""
    if model.n_missing:
        yield f"Rows dropped for a missing value: {model.n_missing}."
    if model.n_dropped > model.n_missing:
        yield f"Rows dropped for a weight of zero: {model.n_dropped - model.n_missing}."
    if model.dates:
        yield f"Dates are counted in days since 1970-01-01: {', '.join(model.dates)}."
    if not model.has_intercept:
        yield "With no intercept, R-squared is uncentred: it measures variation about zero."
    if model.df_residual == 0:
        yield "The rows leave no degrees of freedom to estimate the noise, so the tests are nan."
    if model.sigma == 0:
        yield "The fit is perfect. The tests and likelihood would divide by zero, so they are nan."
    if isnan(model.r_squared):
        yield "The response is constant, so R-squared is 0/0, which is nan."
    if model.df_model == 0:
        yield "With only an intercept, F has no terms to test, so it is nan."
    if alike := [name for name, vif in model.vif.items() if vif > 100]:
        yield (
            f"Nearly dependent columns: {', '.join(alike)}. The other terms predict over 99% of "
            f"each one's variation (VIF up to {max(model.vif.values()):.3g}), so the data says "
            "little about their separate coefficients. If one is a total of others, remove it."
        )


def table(rows: Sequence[Sequence[str]]) -> str:
    """Aligned columns: the first to the left, and the others to the right."""
    rows = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = [cell.rjust(width) for cell, width in zip(row, widths, strict=True)]
        cells[0] = row[0].ljust(widths[0])
        lines.append("  ".join(cells))
    return "\n".join(lines)


def working(model: "Model") -> str:
    """It needs Decimals as long as those of the fit."""
    names = printable(", ".join(model.coefficients))
    start = f"X is {model.n_observations}×{len(model.coefficients)}. Its columns are {names}."
    Xt = "Xᵀ"
    if model.weights:
        start += " W is the diagonal matrix of the weights."
        Xt = "XᵀW"

    XtX, Xty, inverse = model.XtX, model.Xty, model.XtX_inverse
    theta = list(model.coefficients.values())
    if len(XtX) <= SMALL and all(map(is_small_and_whole, chain(*XtX.rows, Xty))):  # as on paper
        XtX, Xty = round(XtX).astype(int), round(Xty).astype(int)
        inverse = XtX.inverse()
        theta = list(inverse @ Xty)

    by_term = table(list(zip(model.coefficients, map(show, theta), strict=True)))
    paragraphs = [
        start,
        f"{Xt}X =\n{XtX}",
        f"{Xt}y =\n{Xty}",
        f"Row operations take [{Xt}X | I] to [I | ({Xt}X)⁻¹]:",
        row_operations(XtX),
        f"({Xt}X)⁻¹ =\n{inverse}",
        f"θ = ({Xt}X)⁻¹ {Xt}y =\n{by_term}",
    ]
    return "\n\n".join(paragraphs)


def is_small_and_whole(x: Decimal) -> bool:
    return abs(x) < 1000 and difference(x, round(x)) == 0


def row_operations(XtX: Matrix) -> str:
    """The steps to the inverse. While the matrix is small, we show it after each."""
    p = len(XtX)
    if p > MOST_ROWS:
        return f"(about {p * p}, too many to list)"
    steps = XtX.inverse_steps()
    if p > SMALL:
        return "\n".join(step.operation for step in steps)
    return "\n\n".join(str(step) for step in steps)
