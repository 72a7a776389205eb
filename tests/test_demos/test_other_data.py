"""Learners change the data. Floats, negatives and other numbers of points must leave it true."""

from statistics import linear_regression

import pytest
from demo_runner import run
from pytest import approx

POINTS = [
    ([-1, 0, 2], [1, 0, 4.5]),
    ([0.1, -0.7, 2.3, 1.9, -4], [-1.1, 0.3, -2.6, 0, 5]),
    ([1, 2], [3, -1]),  # a perfect fit
    ([1, 2, 3], [2, 2, 2]),
    ([-1, 0, 1], [1, -2, 1]),  # θ = 0
    ([1990, 2000, 2010, 2020], [1e6, 2.5e6, 2e6, 4e6]),
]


def line_through(xs, ys):
    slope, intercept = linear_regression(xs, ys)
    return approx([intercept, slope])


@pytest.mark.parametrize("xs, ys", POINTS)
def test_by_hand_stays_in_fractions(xs, ys):
    points = str(list(zip(xs, ys, strict=True)))
    lesson = run("lesson1_by_hand", "[(1, 1), (2, 2), (3, 2)]", points)
    assert list(lesson.theta) == line_through(xs, ys)
    assert sum(lesson.residuals) == 0 and not isinstance(lesson.J, float)
    assert "+ -" not in lesson.printed and "·-" not in lesson.printed


@pytest.mark.parametrize("xs, ys", POINTS)
def test_the_derivation_holds(xs, ys):
    edits = "[-1, 0, 2]", f"{xs} ", "[1, 0, 4]", str(ys), "([1, -2])", "([0.3, -1.7])"
    lesson = run("lesson2_derivation", *edits)
    assert lesson.printed.count("holds") == 6 and "nan" not in lesson.pictures["projection"]


def test_the_identities_hold_for_a_symmetric_matrix_of_floats():
    lesson = run("lesson2_derivation", "A = X.T @ X", "A = Matrix([[1.1, 0.3], [0.3, -2.7]])")
    assert lesson.printed.count("holds") == 6


@pytest.mark.parametrize("xs, ys", POINTS)
def test_descent_diverges_just_where_it_says(xs, ys):
    edits = "[-1, 0, 1, 2, 3]", str(xs), "[2.1, 2.9, 4.2, 4.8, 6.0]", str(ys)
    lesson = run("lesson3_descent", *edits)
    assert list(lesson.best) == line_through(xs, ys)
    verdicts = [line for line in lesson.printed.splitlines() if "With rate" in line]
    too_large = [rate > lesson.limit for rate in lesson.rates]
    assert ["diverges" in verdict for verdict in verdicts] == too_large


@pytest.mark.parametrize("m, truth", [(5, "1, 2"), (12, "-0.5, -7.25")])
def test_the_search_for_the_likeliest_slope_follows_the_data(m, truth):
    lesson = run("lesson4_why_squares", "m = 30", f"m = {m}", "= 1, 2", f"= {truth}")
    slope, _ = linear_regression(lesson.xs, lesson.y)
    assert lesson.cheapest == lesson.likeliest == approx(slope, abs=0.001)
    assert lesson.likeliest_sigma == approx((lesson.rss / m) ** 0.5, abs=0.005)


def test_the_costs_of_many_outputs_add_up_exactly():
    edits = ["[1, 2, 3, 4]", "[0.1, -2, 3, 4, 7]", "[0, 1, 1, 3]", "[0, 1.7, 1, -3, 2]"]
    edits += ["[1, 3, 4, 8]", "[1, 3.3, -4, 8, 0]", "[9, 7, 4, 3]", "[9.9, 7, 4, 3, -1]"]
    lesson = run("lesson5_many_outputs", *edits)
    assert lesson.total == sum(lesson.costs)


def test_prices_with_cents_are_still_dependent():
    edits = ["[4, 6, 5, 9, 7]", "[4.1, 6.2, 5.35, 9.99, 7, -2.5]"]
    edits += [
        "[1, 3, 4, 2, 5]",
        "[1.2, 3.1, 4, 2.7, 5, 0]",
        "[1, 2, 2, 3, 3]",
        "[1, 2, 2, 3, 3, 0.5]",
    ]
    printed = run("lesson6_dependent_columns", *edits).printed
    assert "has 3 pivots" in printed and "t·[0  -1  -1  1]" in printed
    assert printed.count("∇J = [0  0  0  0]") == 2


def test_another_world_and_few_training_points():
    edits = "a = 4", "a = -1.5", "sample(15)", "sample(5)", "3000, 30_000", "3000", "20_000", "2000"
    lesson = run("lesson7_prediction_error", *edits)
    assert list(lesson.best_line) == approx([1.5 / 6, -1.5])  # the best line is -a/6 + ax
    assert lesson.training[-1] == approx(0)  # degree 4 passes through five points


def test_standard_errors_with_other_x():
    edits = "list(range(10))", "[-2.5, 0.1, 1, 4]", "slope = 2", "slope = -0.5", "2000", "100"
    lesson = run("lesson9_standard_errors", *edits)
    assert lesson.se == approx(lesson.model.standard_errors["x"])
    assert "y = 1 - 0.5x" in lesson.printed


def test_the_line_and_the_plane_say_what_they_fit():
    line = run("line", "= 0, 2", "= 0.5, -3", "m = 10", "m = 3")
    assert "y = 0.5 - 3x" in line.printed and "\nθ = [0.5, -3]\n" in line.printed
    plane = run("plane", "-1, 0.2, -0.5", "2, -1.5, 4", "m = 200", "m = 5")
    assert "y = 2 - 1.5·x₁ + 4·x₂" in plane.printed and "\nθ = [2, -1.5, 4]\n" in plane.printed
