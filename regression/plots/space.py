"""Points and a surface in three dimensions, seen from above one corner of their box."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, pairwise

from . import svg
from .axis import Axis

Values = Sequence[float]
Heights = Callable[[Values, Values], Values]

WIDTH, HEIGHT = 720, 600
WIRES = 13  # the surface is a net of this many wires each way
ROUNDING = 0.01 / 255  # a hundredth of a pixel, as a share of the box's height


def project(u: float, v: float, w: float) -> svg.Point:
    """Where a point of the unit cube falls on the page. The corner (0, 0, 0) is nearest."""
    x = 335 + 300 * u - 220 * v
    y = 535 - 85 * u - 115 * v - 255 * w
    return x, y


def surface(
    title: str, labels: Sequence[str], data: Sequence[Values], heights: Heights
) -> svg.Picture:
    """Draw the points `data`, (xs, ys, zs), and the surface whose z is `heights(xs, ys)`."""
    xs, ys, zs = data
    grid_x = evenly(min(xs), max(xs), WIRES)
    grid_y = evenly(min(ys), max(ys), WIRES)
    mesh = [heights([x] * WIRES, grid_y) for x in grid_x]

    # Turn the surface's lowest corner toward the reader, so that it is never seen edge on.
    U = Axis(xs, 6, backwards=mesh[-1][0] < mesh[0][0])
    V = Axis(ys, 6, backwards=mesh[0][-1] < mesh[0][0])
    W = Axis(chain(zs, *mesh), 6)

    def pixels(xs: Values, ys: Values, zs: Values) -> list[svg.Point]:
        return list(map(project, U.shares(xs), V.shares(ys), W.shares(zs)))

    wires = [pixels([x] * WIRES, grid_y, row) for x, row in zip(grid_x, mesh, strict=True)]
    cross_wires = list(zip(*wires, strict=True))

    under, over = [], []
    levels = zip(W.shares(zs), W.shares(heights(xs, ys)), strict=True)
    for point, (level, surface_level) in zip(pixels(xs, ys, zs), levels, strict=True):
        if level < surface_level - ROUNDING:
            under.append(point)
        else:
            over.append(point)

    blue, orange = svg.COLOURS[:2]
    legend = [(svg.dots, blue, "data"), (svg.patch, orange, "fit")]
    parts = [*svg.heading(WIDTH, title, legend), *box(U, V, W, labels)]
    # Paint from the bottom up: the points under the surface, the surface, and the rest.
    parts.append(svg.dots(under, blue))
    for near, far in pairwise(wires):
        parts.append(svg.patch(near + far[::-1], orange))
    for wire in chain(wires, cross_wires):
        parts.append(svg.line(wire, orange, width=0.6))
    parts.append(svg.dots(over, blue))
    return svg.Picture(WIDTH, HEIGHT, parts)


def box(U: Axis, V: Axis, W: Axis, labels: Sequence[str]) -> Iterator[str]:
    """The floor and the two far walls, ruled at the ticks."""

    def path(colour: str, *corners: tuple[float, float, float]) -> str:
        return svg.line([project(*corner) for corner in corners], colour, width=1)

    for u, label in U.ticks:
        yield path(svg.GRID, (u, 0, 0), (u, 1, 0), (u, 1, 1))
        yield svg.text(project(u, -0.02, -0.06), label, "start")
    for v, label in V.ticks:
        yield path(svg.GRID, (0, v, 0), (1, v, 0), (1, v, 1))
        yield svg.text(project(-0.02, v, -0.06), label, "end")
    for w, label in W.ticks:
        yield path(svg.GRID, (0, 1, w), (1, 1, w), (1, 0, w))
        yield svg.text(project(-0.03, 1, w - 0.01), label, "end")

    foot_of_walls = path(svg.GREY, (0, 1, 0), (1, 1, 0), (1, 0, 0))
    far_corner = path(svg.GREY, (1, 1, 0), (1, 1, 1))
    yield foot_of_walls + far_corner
    yield path(svg.INK, (0, 1, 1), (0, 1, 0), (0, 0, 0), (1, 0, 0))  # the three axes
    yield svg.text(project(0.5, -0.1, -0.16), labels[0], "start", most=24)
    yield svg.text(project(-0.1, 0.5, -0.17), labels[1], "end", most=24)
    yield svg.text(project(0, 1, 1.07), labels[2], most=24)


def evenly(low: float, high: float, count: int) -> list[float]:
    """`count` evenly spaced numbers from low to high.

    >>> evenly(4, 10, 3)
    [4.0, 7.0, 10.0]
    """
    shares = [i / (count - 1) for i in range(count)]
    return [low * (1 - share) + high * share for share in shares]
