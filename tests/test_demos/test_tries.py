"""Make the edit that docs/lessons.md gives for each "Try", and check the answer that it gives."""

import re
from fractions import Fraction as F
from math import sqrt

import pytest
from demo_runner import NAMES, ROOT, run
from pytest import approx

PAGE = (ROOT / "docs/lessons.md").read_text(encoding="utf-8")


def folded_answer(name):
    """The old line, the new line, and the words after them, from under the demo's heading."""
    heading = rf"^#[^\n]*\(\.\./demos/{name}\.py\)$"
    answer = r"<details>.*?```diff\n-([^\n]*)\n\+([^\n]*)\n```(.*?)</details>"
    return re.search(f"{heading}.*?{answer}", PAGE, re.DOTALL | re.MULTILINE).groups()


def tried(name):
    old, new, _ = folded_answer(name)
    return run(name, old, new)


@pytest.mark.parametrize("name", NAMES)
def test_whatever_an_answer_quotes_is_printed(name):
    printed = tried(name).printed
    assert printed != run(name).printed
    for quoted in re.findall("`(.*?)`", folded_answer(name)[2]):
        assert quoted in printed


def test_raising_the_line():
    demo, before = tried("line"), run("line")
    assert list(demo.theta) == approx([1, 2])
    assert demo.X == before.X
    assert (
        "make y = 1 + 2x" in demo.printed
        and "should find the coefficients θ = [1, 2]" in demo.printed
    )


def test_noise_on_the_plane():
    demo = tried("plane")
    moves = [abs(found - true) for found, true in zip(demo.theta, [-1, 0.2, -0.5], strict=True)]
    # x has variance 1/3, so a slope's standard deviation is about 0.1 / √(200/3) = 0.012.
    assert max(moves) == moves[2] == approx(0.02, abs=0.005)
    assert demo.cost(demo.X, demo.y, demo.theta) == approx(0.1**2 / 2, rel=0.2)
    assert "σ = 0.1." in demo.printed and "σ²/2 = 0.005." in demo.printed


def test_boston_without_the_capped_values():
    demo = tried("boston")
    assert list(demo.theta) == approx([-30.00512014538, 8.26855732243])  # from R's lm()
    assert demo.m == 506 - 16 and "506" not in demo.printed


def test_three_points_on_a_line():
    lesson = tried("lesson1_by_hand")
    assert (list(lesson.theta), lesson.J) == ([0, 1], 0)


def test_a_matrix_that_is_not_symmetric():
    lines = tried("lesson2_derivation").printed.splitlines()
    (failure,) = (line for line in lines if "FAILS" in line)
    # At θ = (1, -2): A + Aᵀ = (2 2), (2 6) gives (-2, -10), and 2A = (2 4), (0 6) gives (-6, -12).
    assert "∇(θᵀAθ) = 2Aθ" in failure
    assert "left side [-2  -10], right side [-6  -12]" in failure


def test_descent_far_from_zero():
    lesson = tried("lesson3_descent")
    slow, middle, fast = (line for line in lesson.printed.splitlines() if "With rate" in line)
    assert "only reached" in slow and "diverges" in middle and "diverges" in fast
    # XᵀX/m is (1 11), (11 123). Its eigenvalues have the sum 124 and the product 2.
    root = sqrt(62**2 - 2)
    assert (lesson.steepest, lesson.flattest) == approx((62 + root, 62 - root))
    assert list(lesson.tuned.theta) == approx([3.03 - 9.7, 0.97])
    assert len(lesson.tuned.path) == 2  # the bowl is still round when scaled, so one step will do


def test_an_outlier_in_the_middle():
    lesson = tried("lesson4_why_squares")
    # x = 5 is 1/6 above the mean 29/6, and Sxx = 26970/108. The mean of y falls by 40/30.
    turn = -40 * (1 / 6) / (26_970 / 108)
    assert list(lesson.dragged - lesson.theta) == approx([-40 / 30 - turn * 29 / 6, turn])


def test_an_output_that_is_a_sum():
    lesson = tried("lesson5_many_outputs")
    assert lesson.together.columns[2] == (F(1, 14) + 12, F(11, 14) - 3, F(11, 7) + 1)
    assert "K = 3" in lesson.printed and lesson.total == sum(lesson.costs)


def test_another_mistyped_bill():
    lesson = tried("lesson6_dependent_columns")
    assert lesson.shaky[3] == approx(-16.027874564462)  # from R's lm()
    row = [1, 6, 3, 9.01]  # the fit matches the mistyped bill's tip exactly
    assert sum(x * t for x, t in zip(row, lesson.shaky, strict=True)) == approx(2)


def test_more_training_points():
    lesson = tried("lesson7_prediction_error")
    # With p = 9 and m = 150, we expect errors of about σ²(1 - p/m) and σ²(1 + p/m).
    assert (lesson.training[8], lesson.test[8]) == approx((0.09 * 0.94, 0.09 * 1.06), abs=0.01)
    assert lesson.training == sorted(lesson.training, reverse=True)
    assert lesson.best >= 2  # so the terms beyond it do follow only noise


def test_years_counted_from_1954():
    lesson, before = tried("lesson8_rounding"), run("lesson8_rounding")
    digits = lesson.correct_digits(lesson.plain)
    assert 1.5 < digits - before.correct_digits(before.plain) < 3.5
    assert digits == approx(16 - lesson.lost, abs=1.5)
    assert lesson.correct_digits(lesson.ours) > 14
    assert lesson.own_parts["population"] ** 2 == approx(8.21534216e-6, rel=1e-6)  # from R


def test_intervals_from_the_bell_curve():
    covered = tried("lesson9_standard_errors").covered
    # R's 2 * pt(1.96, 8) - 1 is 0.914. Allow three standard errors of the simulation.
    assert covered == approx(0.914, abs=3 * sqrt(0.914 * 0.086 / 2000))


def test_one_term_beats_two():
    assert "28.6   medv ~ log(lstat)" in tried("lesson10_boston_lab").printed  # R gives 28.558
