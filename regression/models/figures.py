"""A model as pictures: the fit among its data, and the four usual diagnostics."""

from bisect import bisect_left
from collections import defaultdict
from contextlib import suppress
from math import isnan, sqrt
from statistics import NormalDist, fmean
from typing import TYPE_CHECKING

from linalg_lite import InputError

from ..plots import Chart, Picture, sheet, surface
from ..plots.space import Values, evenly
from ..plots.svg import COLOURS, GREY

if TYPE_CHECKING:  # model.py imports this file, so we import it for the annotations only
    from .model import Model


def fit_among_data(model: "Model") -> Picture | None:
    """A curve for one numeric predictor, a surface for two, and otherwise nothing."""
    names, xs = list(model.plot_axes), list(model.plot_axes.values())
    labels = [f"{n} (days since 1970)" if n in model.dates else n for n in [*names, model.response]]

    def heights(*grid: Values) -> list[float]:
        return model.predict(dict(zip(names, grid, strict=True)))

    with suppress(InputError):  # the formula may have no value between the data, as 1/x at 0
        if len(xs) == 2:
            return surface(model.formula, labels, [*xs, model.observed], heights)
        if len(xs) == 1:
            grid = evenly(min(xs[0]), max(xs[0]), 120)
            lows, highs = zip(*model.intervals({names[0]: grid}, "confidence"), strict=True)
            chart = Chart(model.formula, labels[0], labels[1]).points(xs[0], model.observed, "data")
            if model.df_residual:
                chart.band(grid, lows, highs, "95% confidence band", COLOURS[1])
            return chart.line(grid, heights(grid), "fit", COLOURS[1])
    return None


def diagnostics(model: "Model") -> Picture:
    fitted, t, name = model.fitted, model.studentized_residuals, "studentized residual"
    ordered = sorted(value for value in t if not isnan(value))
    # Where the same number of values from a normal distribution would be expected to fall
    expected = [NormalDist().inv_cdf((i + 0.5) / len(ordered)) for i in range(len(ordered))]
    ends = expected[:1] + expected[-1:]

    residuals = Chart("Residuals against fitted", "fitted value", "residual", 500, 380)
    residuals.points(fitted, model.residuals).line([min(fitted), max(fitted)], [0, 0], colour=GREY)
    residuals.line(*trend(fitted, model.residuals), "local average")
    quantiles = Chart("Normal Q-Q", "normal quantile", name, 500, 380)
    quantiles.points(expected, ordered).line(ends, ends, colour=GREY)
    scale = Chart("Scale-location", "fitted value", f"√|{name}|", 500, 380)
    scale.points(fitted, [sqrt(abs(value)) for value in t])
    leverage = Chart("Residuals against leverage", "leverage", name, 500, 380)
    leverage.points(model.leverage, t).line([0, max(model.leverage)], [0, 0], colour=GREY)
    return sheet([residuals, quantiles], [scale, leverage])


def trend(xs: Values, ys: Values) -> tuple[Values, Values]:
    """The mean x and the mean y of up to 12 groups of neighbouring points, from left to right."""
    ordered, count = sorted(xs), min(12, round(1.5 * len(xs) ** (1 / 3)))
    groups = defaultdict(list)
    for x, y in zip(xs, ys, strict=True):  # by the rank of x, so that equal x stay together
        groups[bisect_left(ordered, x) * count // len(xs)].append((x, y))
    means = sorted([fmean(axis) for axis in zip(*group, strict=True)] for group in groups.values())
    return [x for x, _ in means], [y for _, y in means]
