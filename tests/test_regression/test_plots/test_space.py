"""The picture in three dimensions, measured against its own three axes."""

from itertools import pairwise, product
from math import dist

import pytest
from picture_reader import centres, corners, elements, flat, lines, texts, words
from pytest import approx

from regression.plots import surface, svg

BLUE, ORANGE = svg.COLOURS[:2]
# With their margins, the axes run from -1 to 26, from -2 to 52 and from -4 to 104.
DATA = [0, 25, 25, 0, 10], [0, 0, 50, 50, 20], [0, 100, 60, 50, 30]


def plane(xs, ys):
    """It passes through the first and the fourth point, under the second, and over the rest."""
    return [2 * x + y for x, y in zip(xs, ys, strict=True)]


@pytest.fixture(scope="module")
def picture():
    return surface("title", ["east", "north", "height"], DATA, plane)


def in_box(picture, u, v, w):
    """The pixel at these shares of the three axes that the picture has drawn."""
    [[top, left, near, right]] = lines(picture, svg.INK)
    return tuple(
        near[i] + u * (right[i] - near[i]) + v * (left[i] - near[i]) + w * (top[i] - left[i])
        for i in (0, 1)
    )


def shares(x, y, z):
    return (x + 1) / 27, (y + 2) / 54, (z + 4) / 108


def pixel(picture, x, y, z):
    return in_box(picture, *shares(x, y, z))


def has(drawn, points):
    return any(flat(line) == approx(flat(points), abs=0.1) for line in drawn)


def test_the_box_is_upright_seen_from_above_and_fills_the_page(picture):
    [[top, left, near, right]] = lines(picture, svg.INK)
    assert top[0] == left[0] < near[0] < right[0]
    assert top[1] < left[1] < near[1] > right[1]
    xs, ys = zip(*(in_box(picture, *corner) for corner in product([0, 1], repeat=3)), strict=True)
    assert 0 < min(xs) < 130 and picture.width - 130 < max(xs) < picture.width
    assert 60 < min(ys) < 130 and picture.height - 130 < max(ys) < picture.height
    for edges in ([(0, 1, 0), (1, 1, 0), (1, 0, 0)], [(1, 1, 0), (1, 1, 1)]):
        assert has(lines(picture, svg.GREY), [in_box(picture, *corner) for corner in edges])


def test_each_point_is_in_its_place_and_only_those_under_the_surface_are_painted_first(picture):
    points = [pixel(picture, *point) for point in zip(*DATA, strict=True)]
    assert flat(centres(picture)[1:]) == approx(flat(points[i] for i in (2, 4, 0, 1, 3)), abs=0.1)
    _, before, after = elements(picture, f"g[@fill='{BLUE}']")  # the first is in the legend
    assert (len(before), len(after)) == (2, 3)
    painted = picture.svg()
    assert painted.rindex("<polygon") < painted.rindex(f'<g fill="{BLUE}"')


def test_the_surface_is_a_net_over_the_whole_of_the_data(picture):
    net = [[(25 * i / 12, 50 * j / 12) for j in range(13)] for i in range(13)]
    wires = [[pixel(picture, x, y, 2 * x + y) for x, y in row] for row in net]
    drawn = lines(picture, ORANGE)
    assert len(drawn) == 26 and all(has(drawn, w) for w in [*wires, *zip(*wires, strict=True)])
    patches = [corners(patch) for patch in elements(picture, "polygon")]
    widths = {(e.get("stroke"), e.get("stroke-width")) for e in elements(picture, "polyline")}
    assert {(ORANGE, "0.6"), (svg.INK, "1")} <= widths
    assert all(has(patches, near + far[::-1]) for near, far in pairwise(wires))


def test_each_tick_has_its_rule_and_its_label(picture):
    rules = []
    for x in range(0, 26, 5):
        u, _, _ = shares(x, 0, 0)
        rules.append((x, "start", [(u, 0, 0), (u, 1, 0), (u, 1, 1)]))
    for y in range(0, 51, 10):
        _, v, _ = shares(0, y, 0)
        rules.append((y, "end", [(0, v, 0), (1, v, 0), (1, v, 1)]))
    for z in range(0, 101, 20):
        _, _, w = shares(0, 0, z)
        rules.append((z, "end", [(0, 1, w), (1, 1, w), (1, 0, w)]))

    grid, labels = lines(picture, svg.GRID), words(picture)[3:-3]
    assert len(grid) == len(rules)
    for (value, anchor, rule), label in zip(rules, labels, strict=True):
        x, y = in_box(picture, *rule[0])
        assert has(grid, [in_box(picture, *corner) for corner in rule])
        assert (label.text, label.anchor) == (str(value), anchor)
        outward = label.x - x if anchor == "start" else x - label.x
        assert 0 < outward < 12 and 0 < label.y - y < 22


def test_each_name_is_beside_its_own_axis_and_clear_of_the_ticks(picture):
    title, data, fit, *ticks, east, north, height = words(picture)
    assert [title.text, data.text, fit.text] == ["title", "data", "fit"]
    assert [east.text, north.text, height.text] == ["east", "north", "height"]
    for name, middle in [(east, (0.5, 0, 0)), (north, (0, 0.5, 0))]:
        x, y = in_box(picture, *middle)
        assert 15 < abs(name.x - x) < 40 and 40 < name.y - y < 65
        assert all(dist((name.x, name.y), (tick.x, tick.y)) > 20 for tick in ticks)
    x, y = in_box(picture, 0, 1, 1)
    assert height.x == x and 0 < y - height.y < 30
    assert texts(surface("", ["n" * 25] * 3, DATA, plane)).count("n" * 23 + "…") == 3


@pytest.mark.parametrize("between", [-50, 50])
@pytest.mark.parametrize(("a", "b"), [(1, 1), (1, -1), (-1, 1), (-1, -1), (0, 0)])
def test_the_lowest_corner_is_the_nearest_whatever_lies_between_the_corners(a, b, between):
    def height(x, y):
        return a * x + b * y if {x, y} <= {0, 25} else between

    data = [0, 25], [0, 25], [-50, 50]
    picture = surface("", "xyz", data, lambda xs, ys: list(map(height, xs, ys)))
    u = 26 / 27 if a < 0 else 1 / 27
    v = 26 / 27 if b < 0 else 1 / 27
    assert centres(picture)[1] == approx(in_box(picture, u, v, 1 / 27), abs=0.1)  # (0, 0, -50)


def test_the_net_starts_at_the_least_x_and_the_least_y_and_every_axis_has_few_ticks():
    picture = surface("", "xyz", ([10, 20], [30, 40], [40, 60]), lambda xs, ys: [40] * len(xs))
    assert lines(picture, ORANGE)[0][0] == centres(picture)[1]
    assert len(lines(picture, svg.GRID)) == 6 + 6 + 5  # every 2, every 2, and every 5
