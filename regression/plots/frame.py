"""The rectangle between a chart's axes, where values become pixels."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from . import svg
from .axis import Axis

UPRIGHT = 'transform="rotate(-90)"'


class Frame(NamedTuple):
    """Two axes, and the pixels that they span. On a page, y grows downward."""

    across: Axis
    up: Axis
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def pixels(self, xs: Iterable[float], ys: Iterable[float]) -> list[svg.Point]:
        """Where these points fall on the page."""
        left, bottom = self.left, self.bottom
        page_xs = [left + share * self.width for share in self.across.shares(xs)]
        page_ys = [bottom - share * self.height for share in self.up.shares(ys)]
        return list(zip(page_xs, page_ys, strict=True))

    def axes(self, x_label: str, y_label: str) -> Iterator[str]:
        """The grid, the ticks' labels, and the two axes with their names."""
        left, right, top, bottom = self.left, self.right, self.top, self.bottom
        for share, label in self.across.ticks:
            x = left + share * self.width
            yield svg.line([(x, top), (x, bottom)], svg.GRID)
            yield svg.text((x, bottom + 20), label)
        for share, label in self.up.ticks:
            y = bottom - share * self.height
            yield svg.line([(left, y), (right, y)], svg.GRID)
            yield svg.text((left - 8, y + 5), label, "end")
        yield svg.line([(left, top), (left, bottom), (right, bottom)], svg.INK, width=1)
        yield svg.text((left + self.width / 2, bottom + 45), x_label)
        yield svg.text((24, top + self.height / 2), y_label, style=UPRIGHT, most=48)
