"""A model as pictures: the fit among its data, and the four usual diagnostics."""

from bisect import bisect_left
from collections import defaultdict
from functools import partial
from math import ceil, isnan, sqrt
from statistics import NormalDist, fmean
from typing import TYPE_CHECKING, Any

from linalg_lite import InputError

from ..formulas.dates import Day
from ..plots import Chart, Picture, sheet, surface
from ..plots.space import Values, evenly
from ..plots.svg import COLOURS, GREY

if TYPE_CHECKING:  # model.py imports this file, so we import it for the annotations only
    from .model import Model

CURVE_POINTS = 600  # about one for each pixel, so that steps and short waves come out right
PANEL = 500, 380  # the width and height of each diagnostic
T_LABEL = "studentized residual"


def fit_among_data(model: "Model") -> Picture | None:
    """A curve for one numeric predictor, a surface for two, and otherwise nothing."""
    xs = list(model.plot_axes.values())
    labels = []
    for name in [*model.plot_axes, model.response]:
        labels.append(f"{name} (days since 1970)" if name in model.dates else name)
    try:
        if len(xs) == 1:
            return curve(model, xs[0], *labels)
        if len(xs) == 2:
            return surface(model.formula, labels, [*xs, model.observed], partial(heights, model))
    except InputError:  # the formula may have no value between the data, as 1/x at 0
        pass
    return None


def curve(model: "Model", xs: Values, x_label: str, y_label: str) -> Chart:
    grid = evenly(min(xs), max(xs), CURVE_POINTS)
    chart = Chart(model.formula, x_label, y_label)
    chart.points(xs, model.observed, "data")
    if model.df_residual:
        lows, highs = zip(*model.intervals(as_data(model, grid), "confidence"), strict=True)
        chart.band(grid, lows, highs, "95% confidence band", COLOURS[1])
    return chart.line(grid, heights(model, grid), "fit", COLOURS[1])


def heights(model: "Model", *axes: Values) -> list[float]:
    return model.predict(as_data(model, *axes))


def as_data(model: "Model", *axes: Values) -> dict[str, Any]:
    """Places along the plot's axes, as rows that the model can predict."""
    data = {}
    for name, values in zip(model.plot_axes, axes, strict=True):
        data[name] = [Day(x) for x in values] if name in model.dates else values
    return data


def diagnostics(model: "Model") -> Picture:
    top = [residuals_against_fitted(model), normal_quantiles(model)]
    bottom = [scale_location(model), residuals_against_leverage(model)]
    return sheet(top, bottom)


def residuals_against_fitted(model: "Model") -> Chart:
    chart = Chart("Residuals against fitted", "fitted value", "residual", *PANEL)
    chart.points(model.fitted, model.residuals)
    chart.line([min(model.fitted), max(model.fitted)], [0, 0], colour=GREY)
    xs, ys = trend(model.fitted, model.residuals)
    return chart.line(xs, ys, "local average")


def normal_quantiles(model: "Model") -> Chart:
    """The residuals in order, against where as many values from a normal would be expected."""
    ordered = sorted(t for t in model.studentized_residuals if not isnan(t))
    m, normal = len(ordered), NormalDist()
    expected = [normal.inv_cdf((i + 0.5) / m) for i in range(m)]
    ends = expected[:1] + expected[-1:]
    chart = Chart("Normal Q-Q", "normal quantile", T_LABEL, *PANEL)
    chart.points(expected, ordered)
    return chart.line(ends, ends, colour=GREY)


def scale_location(model: "Model") -> Chart:
    roots = [sqrt(abs(t)) for t in model.studentized_residuals]
    chart = Chart("Scale-location", "fitted value", f"√|{T_LABEL}|", *PANEL)
    return chart.points(model.fitted, roots)


def residuals_against_leverage(model: "Model") -> Chart:
    chart = Chart("Residuals against leverage", "leverage", T_LABEL, *PANEL)
    chart.points(model.leverage, model.studentized_residuals)
    return chart.line([0, max(model.leverage)], [0, 0], colour=GREY)


def trend(xs: Values, ys: Values) -> tuple[Values, Values]:
    """The mean x and the mean y of up to 12 groups of neighbouring points, from left to right."""
    m, ordered = len(xs), sorted(xs)
    count = min(12, round(1.5 * m ** (1 / 3)))
    ends = [ordered[ceil(m * k / count) - 1] for k in range(1, count)]  # of all but the last group
    group_xs, group_ys = defaultdict(list), defaultdict(list)
    for x, y in zip(xs, ys, strict=True):
        group = bisect_left(ends, x)  # equal x stay together
        group_xs[group].append(x)
        group_ys[group].append(y)
    groups = sorted(group_xs)
    return [fmean(group_xs[g]) for g in groups], [fmean(group_ys[g]) for g in groups]
