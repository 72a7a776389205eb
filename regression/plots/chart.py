"""A chart in two dimensions, of points, lines and bands."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from html import escape
from math import isfinite

from linalg_lite import InputError

from . import svg
from .axis import Axis

Values = Iterable[float]
UPRIGHT = 'transform="rotate(-90)"'


class Chart(svg.Picture):
    """Each method adds a series and returns the chart. A series with a label is in the legend.

    >>> chart = Chart("Squares", "x", "x²").points([1, 2, 3], [1, 4, 9], "data")
    >>> chart.svg().count("<circle")   # three points, and one in the legend
    4
    """

    def __init__(self, title: str, x_label: str, y_label: str, width: int = 720, height: int = 480):
        super().__init__(width, height)
        self.title, self.x_label, self.y_label = title, x_label, y_label
        self.series: list[tuple[svg.Shape, str, str, list[svg.Point]]] = []

    def points(self, xs: Values, ys: Values, label: str = "", colour: str = "") -> Chart:
        return self._add(svg.dots, colour, label, xs, ys)

    def line(self, xs: Values, ys: Values, label: str = "", colour: str = "") -> Chart:
        return self._add(svg.line, colour, label, xs, ys)

    def band(self, xs: Values, lows: Values, highs: Values, label: str, colour: str) -> Chart:
        xs = list(xs)
        return self._add(svg.patch, colour, label, xs + xs[::-1], [*lows, *list(highs)[::-1]])

    def _add(self, shape: svg.Shape, colour: str, label: str, xs: Values, ys: Values) -> Chart:
        xs, ys = list(map(float, xs)), list(map(float, ys))
        if len(xs) != len(ys):
            raise InputError(f"there are {len(xs)} x values but {len(ys)} y values")
        used = {colour for _, colour, _, _ in self.series}
        colour = colour or next((c for c in svg.COLOURS if c not in used), svg.INK)
        points = [(x, y) for x, y in zip(xs, ys, strict=True) if isfinite(x) and isfinite(y)]
        self.series.append((shape, escape(colour), label, points))
        return self

    def draw(self) -> Iterator[str]:
        across = Axis(x for *_, points in self.series for x, _ in points)
        up = Axis(y for *_, points in self.series for _, y in points)
        labelled = [(shape, colour, label) for shape, colour, label, _ in self.series if label]
        left = 48 + 8 * max(len(label) for _, label in up.ticks)
        right, top, bottom = self.width - 28, 70 if labelled else 44, self.height - 58
        width, height = right - left, bottom - top

        yield from svg.heading(self.width, self.title, labelled)
        for share, label in across.ticks:
            x = left + share * width
            yield svg.line([(x, top), (x, bottom)], svg.GRID)
            yield svg.text((x, bottom + 20), label)
        for share, label in up.ticks:
            y = bottom - share * height
            yield svg.line([(left, y), (right, y)], svg.GRID)
            yield svg.text((left - 8, y + 5), label, "end")
        yield svg.line([(left, top), (left, bottom), (right, bottom)], svg.INK, width=1)
        yield svg.text((left + width / 2, bottom + 45), self.x_label)
        yield svg.text((24, top + height / 2), self.y_label, style=UPRIGHT, most=48)

        for shape, colour, _, points in self.series:
            pixels = [(left + across(x) * width, bottom - up(y) * height) for x, y in points]
            yield shape(pixels, colour)
