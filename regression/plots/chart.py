"""A chart in two dimensions, of points, lines and bands."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from html import escape
from math import isfinite
from typing import NamedTuple

from linalg_lite import InputError

from . import svg
from .axis import Axis

Values = Iterable[float]
UPRIGHT = 'transform="rotate(-90)"'


class Series(NamedTuple):
    kind: str
    colour: str
    label: str
    xs: list[float]
    ys: list[float]


class Chart(svg.Picture):
    """Each method adds a series and returns the chart. A series with a label is in the legend.

    >>> chart = Chart("Squares", "x", "x²").points([1, 2, 3], [1, 4, 9], "data")
    >>> chart.svg().count("<circle")   # three points, and one in the legend
    4
    """

    def __init__(self, title: str, x_label: str, y_label: str, width: int = 720, height: int = 480):
        super().__init__(width, height)
        self.title, self.x_label, self.y_label = title, x_label, y_label
        self.series: list[Series] = []

    def points(self, xs: Values, ys: Values, label: str = "", colour: str = "") -> Chart:
        return self._add("points", colour, label, xs, ys)

    def line(self, xs: Values, ys: Values, label: str = "", colour: str = "") -> Chart:
        return self._add("line", colour, label, xs, ys)

    def band(self, xs: Values, lows: Values, highs: Values, label: str, colour: str) -> Chart:
        xs = list(xs)
        return self._add("band", colour, label, xs + xs[::-1], [*lows, *list(highs)[::-1]])

    def _add(self, kind: str, colour: str, label: str, xs: Values, ys: Values) -> Chart:
        xs, ys = list(map(float, xs)), list(map(float, ys))
        if len(xs) != len(ys):
            raise InputError(f"there are {len(xs)} x values but {len(ys)} y values")
        used = {series.colour for series in self.series}
        colour = colour or next((c for c in svg.COLOURS if c not in used), svg.INK)
        self.series.append(Series(kind, escape(colour), label, xs, ys))
        return self

    def draw(self) -> Iterator[str]:
        across = Axis(x for series in self.series for x in series.xs)
        up = Axis(y for series in self.series for y in series.ys)
        labelled = [(s.kind, s.colour, s.label) for s in self.series if s.label]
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
        yield svg.line([(left, top), (left, bottom), (right, bottom)], svg.INK)
        yield svg.text((left + width / 2, bottom + 45), self.x_label)
        yield svg.text((24, top + height / 2), self.y_label, style=UPRIGHT, most=48)

        for kind, colour, _, xs, ys in self.series:
            finite = (p for p in zip(xs, ys, strict=True) if isfinite(p[0]) and isfinite(p[1]))
            points = [(left + across(x) * width, bottom - up(y) * height) for x, y in finite]
            if kind == "line":
                yield svg.line(points, colour, 1.2 if colour == svg.GREY else 2.5)
            else:
                yield (svg.dots if kind == "points" else svg.patch)(points, colour)
