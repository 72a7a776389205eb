"""Lesson 1, as a learner follows it on paper."""

from fractions import Fraction as F

from demo_runner import run


def test_by_hand():
    lesson = run("lesson1_by_hand")
    # The means are 2 and 5/3, Sxx = 2 and Sxy = 1. The residuals are -1/6, 1/3 and -1/6.
    assert list(lesson.theta) == [F(5, 3) - 2 * F(1, 2), F(1, 2)]
    assert F(1 + 4 + 1, 36) / 6 == lesson.J
