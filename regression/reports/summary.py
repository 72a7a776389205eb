"""A model as text: its summary table, and its working."""

from collections.abc import Iterator, Sequence
from decimal import localcontext
from math import isnan
from textwrap import fill

from linalg_lite import Matrix
from linalg_lite.printing import show

from ..models.diagnostics import Diagnostics
from ..precision import WORKING
from ..text import printable

HIGH_VIF = 100
MOST_TERMS_WITH_MATRICES = 4
MOST_TERMS_WITH_OPERATIONS = 30


def summary(model: Diagnostics) -> str:
    columns = model.coefficients, model.standard_errors, model.t_values, model.p_values
    rows = [
        [name, f"{estimate:.7g}", f"{error:.6g}", f"{t:.4g}", p_value(p)]
        for name, estimate, error, t, p in zip(
            columns[0], *(c.values() for c in columns), strict=True
        )
    ]
    weights, df = model._design.weights_name, model.df_residual
    lines = [
        printable(model.formula + (f", weighted by {weights}" if weights else "")),
        f"{model.n_observations} observations",
        "",
        table([["", "Estimate", "Std. Error", "t value", "Pr(>|t|)"], *rows]),
        "",
        f"Residual standard error: {model.sigma:.4g} on {df} degrees of freedom",
        f"R-squared: {model.r_squared:.4f}, adjusted: {model.adjusted_r_squared:.4f}",
        f"F-statistic: {model.f_statistic:.4g} on {model._df_model} and {df} degrees of freedom, "
        f"p-value: {p_value(model.f_p_value)}",
        f"Log-likelihood: {model.log_likelihood:.2f}, AIC: {model.aic:.2f}, BIC: {model.bic:.2f}",
    ]
    return "\n".join(lines + ["\n" + fill(printable(note), 88) for note in notes(model)])


def p_value(p: float) -> str:
    return "<1e-300" if p < 1e-300 else f"{p:.3g}"


def notes(model: Diagnostics) -> Iterator[str]:
    design = model._design
    if design.n_missing:
        yield f"Rows dropped for a missing value: {design.n_missing}."
    if model.n_dropped > design.n_missing:
        yield f"Rows dropped for a weight of zero: {model.n_dropped - design.n_missing}."
    if not design.formula.intercept:
        yield "With no intercept, R-squared is uncentred: it measures variation about zero."
    if model.df_residual == 0:
        yield (
            "There are as many coefficients as rows, so no degrees of freedom are left to "
            "estimate the noise. Standard errors, tests and the likelihood do not exist (nan)."
        )
    elif not model._fit.rss:
        yield (
            "The fit is perfect: every residual is zero. The tests and the likelihood would "
            "divide by zero, so they do not exist (nan)."
        )
    if isnan(model.r_squared):
        yield "The response is constant, so R-squared is 0/0 and does not exist (nan)."
    if not model._df_model:
        yield "With only an intercept, F has nothing to test and does not exist (nan)."
    if alike := [name for name, vif in model.vif.items() if vif > HIGH_VIF]:
        yield (
            f"Nearly dependent columns: {', '.join(alike)}. The other terms explain over "
            f"{1 - 1 / HIGH_VIF:.0%} of each (VIF up to {max(model.vif.values()):.3g}), so the "
            "data says little about their separate coefficients. If one is a total of others, "
            "remove it."
        )


def table(rows: Sequence[Sequence[str]]) -> str:
    """Aligned columns: the first to the left, and the others to the right."""
    rows = [list(map(printable, row)) for row in rows]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]) for row in rows
    )


def working(model: Diagnostics) -> str:
    problem, gram, p = model._fit.problem, model._fit.gram, len(model.coefficients)
    Xt = "XᵀW" if model._design.weights else "Xᵀ"
    names = printable(", ".join(model.coefficients))
    parts = [
        f"X is {model.n_observations}×{p}. Its columns are {names}."
        + " W is the diagonal matrix of the weights." * (Xt != "Xᵀ"),
        f"{Xt}X =\n{gram}",
        f"{Xt}y =\n{problem.moments()}",
        f"Row operations take [{Xt}X | I] to [I | ({Xt}X)⁻¹]:",
        row_operations(gram),
        f"({Xt}X)⁻¹ =\n{problem.inverse()}",
        f"θ = ({Xt}X)⁻¹ {Xt}y =\n" + table([[n, show(x)] for n, x in model.coefficients.items()]),
    ]
    return "\n\n".join(parts)


def row_operations(gram: Matrix) -> str:
    p = gram.shape[0]
    if p > MOST_TERMS_WITH_OPERATIONS:
        return f"(about {p * p} of them, too many to list)"
    with localcontext(WORKING):
        steps = gram.inverse_steps()
    if p > MOST_TERMS_WITH_MATRICES:
        return "\n".join(step.operation for step in steps)
    return "\n\n".join(map(str, steps))
