"""Each lesson's claim, as numbers."""

import os
import runpy
import subprocess
import sys
from fractions import Fraction as F
from itertools import pairwise
from math import sqrt
from pathlib import Path
from types import SimpleNamespace

import _course
import pytest

from linalg_lite import Matrix
from regression import cost

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run a demo, and give its variables."""
    monkeypatch.setattr(_course, "output", tmp_path)
    return lambda name: SimpleNamespace(**runpy.run_path(str(ROOT / "demos" / f"{name}.py")))


def test_line(run):
    assert run("line").theta == Matrix.column([0, 2])


def test_plane(run):
    assert run("plane").theta.columns[0] == pytest.approx([-1, 0.2, -0.5], rel=1e-15, abs=0)


def test_boston(run, capsys, tmp_path):
    run("boston")
    assert "θ = [-34.67062078, 9.10210898]" in capsys.readouterr().out
    assert (tmp_path / "boston.svg").read_text(encoding="utf-8").count("<circle") == 506 + 1


def test_by_hand(run):
    lesson = run("lesson1_by_hand")  # test_least_squares.py has the working
    assert (lesson.theta.T.tolist(), lesson.J) == ([[F(2, 3), F(1, 2)]], F(1, 36))


def test_derivation(run):
    lesson = run("lesson2_derivation")
    # The predictions are 4, -1, 0, 4, so the errors are 1, -2, -4, -5, and m = 4.
    assert lesson.as_sum == lesson.as_product[0, 0] == F(1 + 4 + 16 + 25, 8)
    assert [left == right for left, right in lesson.identities.values()] == [True] * 4
    assert lesson.by_formula == lesson.by_nudging == Matrix.column([-10, -40, -22]) / 4
    assert lesson.X.T @ lesson.residuals == Matrix.column([0, 0, 0])


def test_descent(run):
    lesson = run("lesson3_descent")
    # The means are 1 and 4, Sxx = 10 and Sxy = 9.7, so θ = (4 - 0.97, 0.97).
    for end in (lesson.paths["right"][-1], lesson.automatic.theta):
        assert end.columns[0] == pytest.approx([3.03, 0.97])
    assert lesson.costs["too small"][-1] > 2 * lesson.costs["right"][-1]
    assert lesson.costs["too large"][-1] > 1000 * lesson.costs["too large"][0]
    assert lesson.limit == pytest.approx(2 / (2 + sqrt(2)))  # XᵀX/m is (1 1), (1 3)


def test_why_squares(run):
    lesson = run("lesson4_why_squares")
    assert lesson.cheapest == lesson.likeliest == pytest.approx(lesson.slope, abs=0.001)
    assert lesson.sigma == pytest.approx(sqrt(lesson.rss / 30), abs=0.005)
    # The slope moves by Δy·(x - mean) / Sxx, where Sxx = (30³ - 30) / 12 / 9.
    assert lesson.dragged[1, 0] - lesson.slope == pytest.approx(-40 * (29 / 6) / (26_970 / 108))


def test_many_outputs(run):
    lesson = run("lesson5_many_outputs")
    assert lesson.together.columns == tuple(theta.columns[0] for theta in lesson.apart)
    assert lesson.together.columns[1] == (12, -3, 1)  # 12 - 3a + b gives 9, 7, 4, 3 exactly
    assert lesson.total == sum(lesson.parts)


def test_dependent_columns(run):
    lesson = run("lesson6_dependent_columns")
    assert lesson.rank == 3 and lesson.one != lesson.another
    least = cost(lesson.smaller, lesson.tip, lesson.cured)
    assert [cost(lesson.X, lesson.tip, t) for t in (lesson.one, lesson.another)] == [least] * 2
    assert "column 3 = column 1 + column 2" in lesson.refusal


def test_prediction_error(run):
    lesson = run("lesson7_prediction_error")
    # σ² = 0.09, plus: nothing; 0.2²; 16/180, which a line misses of 4x²; Var(4x²) = 64/45.
    expected = [0.09, 0.13, 0.09 + 16 / 180, 0.09 + 64 / 45]
    assert list(lesson.errors.values()) == pytest.approx(expected, rel=0.03)
    assert lesson.beta.columns[0] == (-2 / 3, 4)
    assert lesson.theta.columns[0] == pytest.approx([-2 / 3, 4], abs=0.03)
    assert (lesson.on_line, lesson.nearby) == pytest.approx((4 / 3, 1), abs=0.03)
    assert all(after < before for before, after in pairwise(lesson.training))
    assert min(lesson.test) == lesson.test[2] < lesson.test[-1] / 2


def test_rounding(run):
    lesson = run("lesson8_rounding")
    assert lesson.our_digits > 14 and lesson.plain_digits < 10
    assert lesson.plain_digits == pytest.approx(16 - lesson.lost, abs=1.5)


def test_boston_lab_equals_r(run):
    lesson = run("lesson9_boston_lab")
    assert lesson.tract == pytest.approx((12.8276263488, 37.2790683348))
    assert lesson.everything.r_squared == pytest.approx(0.734307043761)
    assert lesson.crossed.p_values["lstat:age"] == pytest.approx(0.0252491111835)
    assert (lesson.F, lesson.p) == pytest.approx((135.19982, 7.63011599337e-28), rel=1e-6, abs=0)
    assert lesson.after < lesson.before


def test_the_course_runs_uninstalled_from_anywhere_in_any_locale(tmp_path):
    command = [sys.executable, "-S", ROOT / "demos", "pictures"]  # -S hides installed packages
    env = os.environ | {"PYTHONIOENCODING": "ascii", "PYTHONPATH": ""}
    printed = subprocess.check_output(command, cwd=tmp_path, env=env, encoding="utf-8")
    assert "θ = [-34.67062078, 9.10210898]" in printed and "\\u" not in printed
    assert printed.count("\nTry: ") == 12
    assert sorted(os.listdir(tmp_path / "pictures")) == sorted(os.listdir(ROOT / "docs/pictures"))
