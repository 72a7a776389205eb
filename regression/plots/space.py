"""Points and a surface in three dimensions, seen from above one corner of their box."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, pairwise

from . import svg
from .axis import Axis

Values = Sequence[float]

WIDTH, HEIGHT = 720, 600
MESH = 12


def project(u: float, v: float, w: float) -> svg.Point:
    """Where a point of the unit cube falls on the page. The corner (0, 0, 0) is nearest."""
    return 335 + 300 * u - 220 * v, 535 - 85 * u - 115 * v - 255 * w


def surface(
    title: str,
    labels: Sequence[str],
    data: Sequence[Values],
    heights: Callable[[Values, Values], Values],
) -> svg.Picture:
    """Draw the points `data`, (xs, ys, zs), and the surface whose z is `heights(xs, ys)`."""
    xs, ys, zs = data
    grid_x, grid_y = (evenly(min(values), max(values), MESH + 1) for values in (xs, ys))
    mesh = [heights([x] * len(grid_y), grid_y) for x in grid_x]
    axes = Axis(xs, 6), Axis(ys, 6), Axis(chain(zs, *mesh), 6)
    # Face the surface's lowest corner, so that it is never seen edge on.
    flip_u, flip_v = mesh[-1][0] < mesh[0][0], mesh[0][-1] < mesh[0][0]

    def place(x: float, y: float, z: float) -> svg.Point:
        return project(abs(flip_u - axes[0](x)), abs(flip_v - axes[1](y)), axes[2](z))

    colour, fit_colour = svg.COLOURS[:2]
    nodes = [
        [place(x, y, z) for y, z in zip(grid_y, row, strict=True)]
        for x, row in zip(grid_x, mesh, strict=True)
    ]
    below: list[svg.Point] = []
    above: list[svg.Point] = []
    for x, y, z, level in zip(xs, ys, zs, heights(xs, ys), strict=True):
        (below if axes[2](z) < axes[2](level) - 1e-9 else above).append(place(x, y, z))

    parts = [
        svg.heading(WIDTH, title),
        *box(axes, labels, flip_u, flip_v),
        svg.dots(below, colour),
    ]
    parts += [svg.patch(near + far[::-1], fit_colour) for near, far in pairwise(nodes)]
    parts += [svg.line(path, fit_colour, 0.6) for path in [*nodes, *zip(*nodes, strict=True)]]
    parts += [svg.dots(above, colour)]
    parts += svg.legend(WIDTH, [("points", colour, "data"), ("band", fit_colour, "fit")])
    return svg.Picture(WIDTH, HEIGHT, parts)


def box(axes: Sequence[Axis], labels: Sequence[str], flip_u: bool, flip_v: bool) -> Iterator[str]:
    """The floor and the two far walls, ruled at the ticks."""

    def path(colour: str, *corners: tuple[float, float, float]) -> str:
        return svg.line([project(*corner) for corner in corners], colour)

    def note(corner: tuple[float, float, float], dx: int, dy: int, words: str, anchor: str) -> str:
        x, y = project(*corner)
        return svg.text((x + dx, y + dy), words, anchor, most=24)

    for share, label in axes[0].ticks:
        u = abs(flip_u - share)
        yield path(svg.GRID, (u, 0, 0), (u, 1, 0), (u, 1, 1)) + note(
            (u, 0, 0), 4, 18, label, "start"
        )
    for share, label in axes[1].ticks:
        v = abs(flip_v - share)
        yield path(svg.GRID, (0, v, 0), (1, v, 0), (1, v, 1)) + note(
            (0, v, 0), -6, 16, label, "end"
        )
    for w, label in axes[2].ticks:
        yield path(svg.GRID, (0, 1, w), (1, 1, w), (1, 0, w)) + note((0, 1, w), -8, 5, label, "end")
    yield path(svg.GREY, (0, 1, 0), (1, 1, 0), (1, 0, 0)) + path(svg.GREY, (1, 1, 0), (1, 1, 1))
    yield path(svg.INK, (0, 1, 1), (0, 1, 0), (0, 0, 0), (1, 0, 0))
    yield note((0.5, 0, 0), 20, 52, labels[0], "start")
    yield note((0, 0.5, 0), -30, 52, labels[1], "end")
    yield note((0, 1, 1), 0, -18, labels[2], "middle")


def evenly(low: float, high: float, count: int) -> list[float]:
    """`count` evenly spaced numbers from low to high.

    >>> evenly(4, 10, 3)
    [4.0, 7.0, 10.0]
    """
    return [low * (1 - i / (count - 1)) + high * (i / (count - 1)) for i in range(count)]
