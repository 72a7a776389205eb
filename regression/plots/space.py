"""Points and a surface in three dimensions, seen from above one corner of their box."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, pairwise

from . import svg
from .axis import Axis

Values = Sequence[float]
Heights = Callable[[Values, Values], Values]


def project(u: float, v: float, w: float) -> svg.Point:
    """Where a point of the unit cube falls on the page. The corner (0, 0, 0) is nearest."""
    return 335 + 300 * u - 220 * v, 535 - 85 * u - 115 * v - 255 * w


def surface(
    title: str, labels: Sequence[str], data: Sequence[Values], heights: Heights
) -> svg.Picture:
    """Draw the points `data`, (xs, ys, zs), and the surface whose z is `heights(xs, ys)`."""
    xs, ys, zs = data
    grid_x, grid_y = evenly(min(xs), max(xs), 13), evenly(min(ys), max(ys), 13)
    mesh = [heights([x] * len(grid_y), grid_y) for x in grid_x]
    # Turn the surface's lowest corner toward the reader, so that it is never seen edge on.
    U = Axis(xs, 6, backwards=mesh[-1][0] < mesh[0][0])
    V = Axis(ys, 6, backwards=mesh[0][-1] < mesh[0][0])
    W = Axis(chain(zs, *mesh), 6)

    def place(x: float, y: float, z: float) -> svg.Point:
        return project(U(x), V(y), W(z))

    wires = [[*map(place, [x] * 13, grid_y, row)] for x, row in zip(grid_x, mesh, strict=True)]
    points = list(zip(map(place, xs, ys, zs), map(place, xs, ys, heights(xs, ys)), strict=True))
    blue, orange = svg.COLOURS[:2]
    parts = [*svg.heading(720, title, [(svg.dots, blue, "data"), (svg.patch, orange, "fit")])]
    parts += box(U, V, W, labels)
    # Paint from the bottom up: the points under the surface, the surface, and the rest.
    parts += [svg.dots([point for point, foot in points if point[1] > foot[1] + 0.01], blue)]
    parts += [svg.patch(near + far[::-1], orange) for near, far in pairwise(wires)]
    parts += [svg.line(wire, orange, 0.6) for wire in [*wires, *zip(*wires, strict=True)]]
    parts += [svg.dots([point for point, foot in points if point[1] <= foot[1] + 0.01], blue)]
    return svg.Picture(720, 600, parts)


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
    yield path(svg.GREY, (0, 1, 0), (1, 1, 0), (1, 0, 0)) + path(svg.GREY, (1, 1, 0), (1, 1, 1))
    yield path(svg.INK, (0, 1, 1), (0, 1, 0), (0, 0, 0), (1, 0, 0))
    yield svg.text(project(0.5, -0.1, -0.16), labels[0], "start", most=24)
    yield svg.text(project(-0.1, 0.5, -0.17), labels[1], "end", most=24)
    yield svg.text(project(0, 1, 1.07), labels[2], most=24)


def evenly(low: float, high: float, count: int) -> list[float]:
    """`count` evenly spaced numbers from low to high.

    >>> evenly(4, 10, 3)
    [4.0, 7.0, 10.0]
    """
    return [low * (1 - i / (count - 1)) + high * (i / (count - 1)) for i in range(count)]
