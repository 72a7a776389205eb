"""The numbers that are drawn, read back from the SVG against its own tick labels."""

import re
from math import sqrt
from xml.etree import ElementTree

import pytest

from regression import fit
from regression.models.figures import trend
from regression.plots.svg import COLOURS

# test_model.py works out this line: ŷ = 0.9x, s² = 0.35, and each row's r, h and t.
LINE = {"x": [1, 2, 3, 4], "y": [1, 2, 2, 4]}
FITTED, T = [0.9, 1.8, 2.7, 3.6], [0.1 / sqrt(0.2), 0.2 / sqrt(0.45), 0.4 / sqrt(0.05)]


def pairs(text):
    numbers = list(map(float, re.findall(r"-?[\d.]+", text)))
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def ticks(panel, anchor):
    """(value, x, y) for each number that is written with this anchor."""
    labels = [g for g in panel.findall("{*}g") if g.get("text-anchor") == anchor]
    numeric = [g for g in labels if re.fullmatch(r"−?[\d.]+", g[0].text)]
    return [(float(g[0].text.replace("−", "-")), *pairs(g.get("transform"))[0]) for g in numeric]


def drawn(panel, tag):
    """Each shape with this tag, as points in pixels. All the circles count as one shape."""
    found = panel.findall(f".//{{*}}{tag}")
    if tag == "circle":
        return [[(float(c.get("cx")), float(c.get("cy"))) for c in found if c.get("cy") != "50.0"]]
    return [pairs(shape.get("points")) for shape in found]


def read(panel, tag, which=-1):
    """One shape with this tag on a chart, as its xs and its ys in the units of the data."""
    (x0, u0, _), *_, (x1, u1, _) = ticks(panel, "middle")
    (y0, _, v0), *_, (y1, _, v1) = ticks(panel, "end")  # written 5 pixels below their lines
    points = drawn(panel, tag)[which]
    xs = [x0 + (x1 - x0) * (u - u0) / (u1 - u0) for u, _ in points]
    return xs, [y0 + (y1 - y0) * (v + 5 - v0) / (v1 - v0) for _, v in points]


def near(*lists):
    return tuple(pytest.approx(values, abs=0.005) for values in lists)


def test_the_line_and_its_band():
    chart = ElementTree.fromstring(fit("y ~ x", LINE).plot().svg())
    assert read(chart, "circle") == near(LINE["x"], LINE["y"])
    assert [text.text for text in chart.findall(".//{*}text")][-2:] == ["x", "y"]
    xs, ys = read(chart, "polyline")
    assert ([xs[0], xs[-1]], ys) == near([1, 4], [0.9 * x for x in xs])
    # The band is ŷ ± t·√(s²(1/4 + (x - 2.5)²/5)), where t/√(2 + t²) = 0.95.
    xs, ys = read(chart, "polygon")
    t, signs = sqrt(2 * 0.95**2 / (1 - 0.95**2)), [-1] * (len(xs) // 2) + [1] * (len(xs) // 2)
    edge = [t * sqrt(0.35 * (1 / 4 + (x - 2.5) ** 2 / 5)) for x in xs]
    assert (ys,) == near([0.9 * x + s * e for x, s, e in zip(xs, signs, edge, strict=True)])


def test_the_four_diagnostics():
    page = ElementTree.fromstring(fit("y ~ x", LINE).plot_diagnostics().svg())
    residuals, quantiles, scale, leverage = page.findall("{*}g")
    assert read(residuals, "circle") == near(FITTED, [0.1, 0.2, -0.7, 0.4])
    assert read(residuals, "polyline") == near([1.35, 3.15], [0.15, -0.15])  # the means of pairs
    assert read(residuals, "polyline", -2) == near([0.9, 3.6], [0, 0])
    assert read(leverage, "polyline") == near([0, 0.7], [0, 0])
    # Row 3 has no t. The normal table gives ±0.967 for the shares 1/6 and 5/6.
    assert read(quantiles, "circle") == near([-0.967, 0, 0.967], T)
    assert read(quantiles, "polyline") == near([-0.967, 0.967], [-0.967, 0.967])
    assert read(scale, "circle") == near([0.9, 1.8, 3.6], list(map(sqrt, T)))
    assert read(leverage, "circle") == near([0.7, 0.3, 0.7], T)


@pytest.mark.parametrize(("slope_a", "slope_b"), [(4, 10), (-4, 10), (4, -10)])
def test_the_surface_passes_between_the_points(slope_a, slope_b):
    # At the corners of a square, +1, -1, -1, +1 is at right angles to every column. So it is
    # the residuals, and each corner of the surface is 1 below or 1 above its point.
    a, b, r = [0, 0, 1, 1], [0, 1, 0, 1], [1, -1, -1, 1]
    plane = [slope_a * u + slope_b * v for u, v in zip(a, b, strict=True)]
    data = {"a": a, "b": b, "y": [z + e for z, e in zip(plane, r, strict=True)]}
    page = ElementTree.fromstring(fit("y ~ a + b", data).plot().svg())
    upright = [tick for tick in ticks(page, "end") if tick[1] == ticks(page, "end")[-1][1]]
    pixels_per_unit = (upright[0][2] - upright[-1][2]) / (upright[-1][0] - upright[0][0])

    wires = [wire for wire in drawn(page, "polyline") if len(wire) == 13]
    corners = [wires[0][0], wires[0][-1], wires[12][0], wires[12][-1]]
    expected = [(u, v - e * pixels_per_unit) for (u, v), e in zip(corners, r, strict=True)]
    under_then_over = [expected[i] for i in (1, 2, 0, 3)]
    assert drawn(page, "circle")[0] == [pytest.approx(p, abs=0.2) for p in under_then_over]
    # The plane's lowest corner is turned toward the reader, so it is lowest on the page.
    assert max(corners, key=lambda corner: corner[1]) == corners[plane.index(min(plane))]


@pytest.mark.parametrize("right", ["x + g", "factor(w)", "x + z + w", "I(1/x) + sqrt(x^2 - 1)"])
def test_a_fit_that_cannot_be_drawn_gives_the_diagnostics(right):
    data = {"x": [-2, -1, 1, 2, 3], "y": [1, 2, 2, 4, 7], "g": list("pqpqp")}
    model = fit(f"y ~ {right}", data | {"z": [2, 0, 1, 5, 3], "w": [1, 1, 0, 0, 4]})
    assert model.plot().svg() == model.plot_diagnostics().svg()
    assert bool(model.plot_axes) == ("1/x" in right)


def test_the_local_average_of_27_points_has_4_groups():
    # 1.5·∛27 = 4.5, which rounds to 4. The groups are 0-6, 7-13, 14-20 and 21-26.
    assert trend(range(27), [1] * 27) == ([3, 10, 17, 23.5], [1] * 4)


def test_the_local_average_runs_from_left_to_right_in_at_most_12_groups():
    xs, ys = trend(range(1199, -1, -1), range(1200))  # the groups are 0-99, 100-199 and so on
    assert xs == [49.5 + 100 * k for k in range(12)] and ys == xs[::-1]


def test_the_normal_plot_puts_the_residuals_in_order():
    backwards = {name: column[::-1] for name, column in LINE.items()}
    page = ElementTree.fromstring(fit("y ~ x", backwards).plot_diagnostics().svg())
    assert read(page.findall("{*}g")[1], "circle") == near([-0.967, 0, 0.967], T)


def test_the_fit_and_its_band_share_a_colour():
    chart = ElementTree.fromstring(fit("y ~ x", LINE).plot().svg())
    line, band = chart.findall(".//{*}polyline")[-1], chart.findall(".//{*}polygon")[-1]
    assert line.get("stroke") == band.get("fill") == COLOURS[1]


def test_the_curve_follows_a_wave_of_50_cycles():
    data = {"x": range(201), "y": [0, 1, 0, -1] * 50 + [0]}
    xs, ys = read(ElementTree.fromstring(fit("y ~ sin(pi*x/2)", data).plot().svg()), "polyline")
    peaks = [b for a, b, c in zip(ys, ys[1:], ys[2:], strict=False) if a < b >= c]
    assert peaks == pytest.approx([1] * 50, abs=0.05)
