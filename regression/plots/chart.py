"""A chart in two dimensions, of points, lines and bands."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from html import escape
from itertools import chain, compress
from math import isfinite
from typing import NamedTuple

from linalg_lite import InputError

from . import svg
from .axis import Axis
from .frame import Frame

Values = Iterable[float]


class Series(NamedTuple):
    shape: svg.Shape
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
        return self._add(svg.dots, colour, label, xs, ys)

    def line(self, xs: Values, ys: Values, label: str = "", colour: str = "") -> Chart:
        return self._add(svg.line, colour, label, xs, ys)

    def band(self, xs: Values, lows: Values, highs: Values, label: str, colour: str) -> Chart:
        """The outline goes out along the lows, and back along the highs."""
        xs, lows, highs = list(xs), list(lows), list(highs)
        return self._add(svg.patch, colour, label, xs + xs[::-1], lows + highs[::-1])

    def _add(self, shape: svg.Shape, colour: str, label: str, xs: Values, ys: Values) -> Chart:
        xs, ys = list(map(float, xs)), list(map(float, ys))
        if len(xs) != len(ys):
            raise InputError(f"there are {len(xs)} x values but {len(ys)} y values")
        has_a_place = [isfinite(x) and isfinite(y) for x, y in zip(xs, ys, strict=True)]
        xs = list(compress(xs, has_a_place))
        ys = list(compress(ys, has_a_place))
        colour = colour or self._unused_colour()
        self.series.append(Series(shape, escape(colour), label, xs, ys))
        return self

    def _unused_colour(self) -> str:
        used = {series.colour for series in self.series}
        for colour in svg.COLOURS:
            if colour not in used:
                return colour
        return svg.INK

    def draw(self) -> Iterator[str]:
        across = Axis(chain.from_iterable(series.xs for series in self.series))
        up = Axis(chain.from_iterable(series.ys for series in self.series))
        legend = [(s.shape, s.colour, s.label) for s in self.series if s.label]

        # Leave room, in pixels, for the text on each side.
        left = 48 + 8 * max(len(label) for _, label in up.ticks)
        top = 70 if legend else 44
        right = self.width - 28
        bottom = self.height - 58
        frame = Frame(across, up, left, top, right - left, bottom - top)

        yield from svg.heading(self.width, self.title, legend)
        yield from frame.axes(self.x_label, self.y_label)
        for series in self.series:
            yield series.shape(frame.pixels(series.xs, series.ys), series.colour)
