"""Each lesson's claim, as numbers."""

import inspect
from fractions import Fraction as F
from itertools import pairwise
from math import sqrt
from statistics import fmean, linear_regression, stdev

import pytest
from demo_runner import run, source
from pytest import approx

from regression import cost, descend

BOSTON = [-34.6706207764386, 9.10210898118031]  # from R's lm(medv ~ rm)


@pytest.mark.parametrize(
    "name, theta", [("line", [0, 2]), ("plane", [-1, 0.2, -0.5]), ("boston", BOSTON)]
)
def test_each_fit_finds_theta_by_the_plain_formula_and_by_normal_equation(name, theta):
    demo = run(name)
    assert list(demo.theta) == approx(theta, rel=1e-14, abs=0)
    assert list(demo.by_formula) == approx(theta, abs=1e-9)
    assert "by_formula = (X.T @ X).inverse() @ X.T @ y\n" in source(name)
    assert "theta = normal_equation(X, y)\n" in source(name)


def test_boston_prints_the_notebooks_line():
    assert "\nθ = [-34.67062078, 9.10210898]\n" in run("boston").printed


def test_derivation():
    lesson = run("lesson2_derivation")
    assert lesson.printed.count("holds") == 6 and "FAILS" not in lesson.printed
    # The predictions are 3, 1, -3, so the errors are 2, 1, -7, and Xᵀz = (-4, -16).
    assert "left side [54], right side [54]" in lesson.printed
    assert "left side [-4/3  -16/3], right side [-4/3  -16/3]" in lesson.printed
    # XᵀX = (3 1), (1 5), whose determinant is 14, and Xᵀy = (5, 7).
    assert list(lesson.best) == [F(25 - 7, 14), F(-5 + 21, 14)]


def test_descent():
    lesson = run("lesson3_descent")
    # Xᵀy / m = (4, 5.94), so that times the rate is the first step.
    assert list(lesson.paths[0.4][1]) == approx([0.4 * 4, 0.4 * 5.94])
    # The means are 1 and 4, Sxx = 10 and Sxy = 9.7, so θ = (4 - 0.97, 0.97).
    for end in (lesson.paths[0.4][-1], lesson.tuned.theta):
        assert list(end) == approx([3.03, 0.97], abs=1e-4)
    assert lesson.limit == approx(2 / (2 + sqrt(2)))  # XᵀX/m is (1 1), (1 3)
    assert lesson.flattest == approx(2 - sqrt(2))
    slow, right, fast = (line for line in lesson.printed.splitlines() if "With rate" in line)
    assert "only reached" in slow and "arrived" in right and "diverges" in fast


def test_descent_prints_the_loop_that_it_runs():
    lesson = run("lesson3_descent")
    loop = [line.strip() for line in lesson.printed.splitlines() if line.startswith("    ")]
    real = [line.strip() for line in inspect.getsource(descend).splitlines()]
    assert lesson.descend is descend and "gradient(X, y, theta)" in "".join(loop)
    assert "\n".join(loop) in "\n".join(real)


def test_why_squares():
    lesson = run("lesson4_why_squares")
    slope, _ = linear_regression(lesson.xs, lesson.y)
    assert lesson.cheapest == lesson.likeliest == approx(slope, abs=0.001)
    assert lesson.likeliest_sigma == approx(sqrt(lesson.rss / 30), abs=0.005)
    # The slope moves by Δy·(x - mean) / Sxx, where Sxx = (30³ - 30) / 12 / 9.
    assert lesson.dragged[1] - slope == approx(-40 * (29 / 6) / (26_970 / 108))


def test_many_outputs():
    lesson = run("lesson5_many_outputs")
    # 1 + 11a + 22b gives 12, 45, 56, 111. That misses 14·(1, 3, 4, 8) by 2, -3, 0, 1, which is
    # perpendicular to all three columns. And 12 - 3a + b gives 9, 7, 4, 3 exactly.
    assert lesson.together.columns == ((F(1, 14), F(11, 14), F(22, 14)), (12, -3, 1))
    assert lesson.total == sum(lesson.costs) == F(4 + 9 + 0 + 1, 14**2) / 8
    assert "Output 1 has the coefficients [12  -3  1]" in lesson.printed


def test_dependent_columns():
    lesson = run("lesson6_dependent_columns")
    assert "has 3 pivots" in lesson.printed and "[0  0  0  0       0]" in lesson.printed
    assert lesson.another - lesson.one == [0, -1, -1, 1]  # as bill - food - drink = 0
    least = cost(lesson.smaller, lesson.tip, lesson.cured)
    assert [cost(lesson.X, lesson.tip, t) for t in (lesson.one, lesson.another)] == [least] * 2
    assert "column 3 = column 1 + column 2" in lesson.printed
    assert lesson.shaky[3] == approx(28.5714285714)  # from R's lm()


def test_prediction_error():
    lesson = run("lesson7_prediction_error")
    # σ² = 0.09, plus: nothing; 0.2²; 16/180, which a line misses of 4x²; Var(4x²) = 64/45.
    expected = [0.09, 0.13, 0.09 + 16 / 180, 0.09 + 64 / 45]
    assert list(lesson.errors.values()) == approx(expected, rel=0.03)
    # The inverse of E[xxᵀ] is (4 -6), (-6 12), and E[xy] = (4/3, 1).
    assert list(lesson.best_line) == approx([16 / 3 - 6, -8 + 12])
    assert list(lesson.theta) == approx([-2 / 3, 4], abs=0.03)
    assert (lesson.on_line, lesson.nearby) == approx((4 / 3, 1), abs=0.03)
    assert all(after < before for before, after in pairwise(lesson.training))
    assert lesson.best == 2 and lesson.test[2] < lesson.test[-1] / 2


def test_rounding():
    lesson = run("lesson8_rounding")
    assert lesson.correct_digits(lesson.ours) > 14
    assert lesson.worst == "year"
    assert lesson.own_parts["year"] ** 2 == approx(7.32916e-9, rel=1e-5)  # R: its RSS / Σyear²
    # R's kappa(exact = TRUE) of X, with its columns scaled to length 1
    assert sqrt(lesson.condition) == approx(43275.04, rel=1e-5)
    assert lesson.correct_digits(lesson.plain) == approx(16 - lesson.lost, abs=1.5)
    assert lesson.marked(1.25, 1.26) == " 1.2|5000000000000e+00"


def test_slopes_spread_as_the_theory_says():
    lesson = run("lesson9_standard_errors")
    spread = 3 / sqrt(82.5)  # for x = 0...9, Sxx = (10³ - 10) / 12
    assert lesson.spread == approx(spread)
    # Each allowance is three standard errors of the simulation, with its 2000 samples.
    assert fmean(lesson.slopes) == approx(2, abs=3 * spread / sqrt(2000))
    assert stdev(lesson.slopes) == approx(spread, rel=3 / sqrt(2 * 2000))
    assert lesson.covered == approx(0.95, abs=3 * sqrt(0.95 * 0.05 / 2000))
    assert lesson.multiplier == approx(2.30600413520)  # from R's qt(0.975, 8)


def test_statistics_by_hand_are_those_in_the_table():
    lesson = run("lesson9_standard_errors")
    model = lesson.model
    assert (lesson.s, lesson.se) == approx((model.sigma, model.standard_errors["x"]))
    assert (lesson.t, lesson.r_squared) == approx((model.t_values["x"], model.r_squared))
    assert approx((lesson.F, lesson.F)) == (model.f_statistic, lesson.t**2)


def test_boston_lab_equals_r():
    lesson = run("lesson10_boston_lab")
    assert lesson.tract == approx((12.8276263488, 37.2790683348))
    assert lesson.everything.r_squared == approx(0.734307043761)
    assert (lesson.worst, lesson.vif["tax"]) == ("tax", approx(9.00215766347))
    assert lesson.crossed.p_values["lstat:age"] == approx(0.0252491111835)
    assert lesson.square_test.p_value == approx(7.63011599337e-28, rel=1e-6, abs=0)
    assert lesson.quintic_test.p_value == approx(4.3716e-13, rel=1e-4, abs=0)
    assert lesson.rising == [x / 4 for x in range(109, 137)]  # R's curve turns at 27.27, 34.37
    assert lesson.turn == approx(26.7851634487) and lesson.square > 0
    errors = [m.leave_one_out_error for m in (lesson.line, lesson.parabola, lesson.quintic)]
    assert errors == approx([38.8900978309, 30.7362186299, 27.6522072667])
