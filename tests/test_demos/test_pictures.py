"""Measure the pictures whose shape is part of the lesson."""

import builtins
import re
from math import dist, sqrt

from demo_runner import _course, run
from pytest import approx

from regression.plots import Picture
from regression.plots.svg import COLOURS, INK


def shapes(svg, tag, colour):
    """The points of each polygon or polyline of this colour, in pixels."""
    found = re.findall(rf'<{tag} points="([^"]*)"[^>]*"{colour}"', svg)
    return [[tuple(map(float, pair.split(","))) for pair in points.split()] for points in found]


def test_the_squares_are_square_and_to_one_scale():
    patches = shapes(run("lesson1_by_hand").pictures["squares"], "polygon", COLOURS[1])
    del patches[4], patches[0]  # the two in the legends
    widths = [dist(a, b) for a, b, _, _ in patches]
    heights = [dist(b, c) for _, b, c, _ in patches]
    assert widths == approx(heights, rel=0.04)
    # In sixths, the flat line at 5/3 misses by 4, 2, 2, and the best line by 1, 2, 1.
    assert [height / heights[3] for height in heights] == approx([4, 2, 2, 1, 2, 1], rel=0.02)


def test_a_huge_square_is_square_too():
    lesson = run("lesson1_by_hand", "(2, 2), (3, 2)", "(2, 1), (3, 1), (4, -8.5)")
    a, b, c, _ = shapes(lesson.pictures["squares"], "polygon", COLOURS[1])[
        4
    ]  # the flat line's last
    assert dist(a, b) == approx(dist(b, c), rel=0.04)


def test_the_projection_has_a_right_angle_and_true_lengths():
    svg = run("lesson2_derivation").pictures["projection"]
    origin, tip, *_ = shapes(svg, "polyline", COLOURS[0])[-1]
    foot, end, *_ = shapes(svg, "polyline", COLOURS[1])[-1]
    assert end == tip and [origin, foot] in [line[:2] for line in shapes(svg, "polyline", INK)]
    assert dist(origin, foot) ** 2 + dist(foot, tip) ** 2 == approx(dist(origin, tip) ** 2)
    # 7r = (6, -9, 3) and 7ŷ = (1, 9, 25)
    assert dist(foot, tip) / dist(origin, foot) == approx(sqrt(126 / 707), rel=0.04)


def test_the_projection_has_no_axis_to_misread():
    words = re.findall(r"<text[^>]*>([^<]*)", run("lesson2_derivation").pictures["projection"])
    assert words[1:] == ["every Xθ", "column 0", "column 1", "y", "ŷ = Xθ", "r = y − ŷ"]


def test_jupyter_is_shown_each_picture(tmp_path, monkeypatch):
    shown, picture = [], Picture(10, 10)
    monkeypatch.setattr(builtins, "display", shown.append, raising=False)
    monkeypatch.setattr(_course, "output", tmp_path)
    _course.save(picture, "empty")
    assert shown == [picture]


def test_descent_draws_each_step_and_names_each_rate():
    svg = run("lesson3_descent").pictures["descent"]
    assert all(svg.count(f">rate {rate}<") == 2 for rate in (0.01, 0.4, 0.6))
    dots = re.search(rf'<g fill="{COLOURS[1]}".*', svg).group()
    assert dots.count("<circle") == 1 + 40


def test_boston_draws_every_tract():
    assert run("boston").pictures["boston"].count("<circle") == 506 + 1  # one is in the legend
