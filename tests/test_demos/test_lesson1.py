"""Lesson 1, as a learner follows it on paper."""

from fractions import Fraction as F

from demo_runner import run

from linalg_lite import elimination


def test_by_hand():
    lesson = run("lesson1_by_hand")
    # The means are 2 and 5/3, Sxx = 2 and Sxy = 1. The residuals are -1/6, 1/3 and -1/6.
    assert list(lesson.theta) == [F(5, 3) - 2 * F(1, 2), F(1, 2)]
    assert F(1 + 4 + 1, 36) / 6 == lesson.J


def test_it_starts_from_nothing():
    printed = " ".join(run("lesson1_by_hand").printed.split())
    in_order = [
        "the intercept θ₀ and slope θ₁",
        "X = [1 1] y = [1] Xᵀ = [1 1 1] [1 2] [2] [1 2 3] [1 3] [2]",
        "row i of A times column j of B",
        "1·1 + 2·2 + 3·3 = 14",
        "[XᵀX | I] [3 6 | 1 0] [6 14 | 0 1] R1 ← R1 / 3 [1 2 | 1/3 0]",
        "7/3·5 - 1·11 = 2/3",
    ]
    places = [printed.index(words) for words in in_order]
    assert places == sorted(places)


def test_a_print_in_divide_shows_the_lessons_own_rows_and_no_others(monkeypatch):
    seen = []

    def divide(row, divisor, real=elimination.divide):
        seen.append(list(row))
        real(row, divisor)

    monkeypatch.setattr(elimination, "divide", divide)
    run.__wrapped__("lesson1_by_hand")  # afresh, and not from the cache
    assert seen == [[3, 6, 1, 0], [0, 2, -2, 1]]  # the second is (6 14 0 1) - 2·(3 6 1 0)
