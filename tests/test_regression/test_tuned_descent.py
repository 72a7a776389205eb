import pickle
from itertools import pairwise

import pytest

from linalg_lite import Matrix
from regression import (
    ConvergenceError,
    DependentColumnsError,
    cost,
    design_matrix,
    gradient_descent,
    load_boston,
    normal_equation,
)

X, y = design_matrix([1, 2, 3]), [1, 2, 2]  # the least cost is 1/36, at θ = (2/3, 1/2)


def test_the_first_step():
    # ∇J(0) = -Xᵀy / m = -(5, 11) / 3, so a rate of 0.3 leads to (0.5, 1.1).
    # There the errors are 0.6, 0.7, 1.8, and J = (0.36 + 0.49 + 3.24) / 6.
    walk = gradient_descent(X, y, rate=0.3, scale=False)
    assert walk.path[1].columns[0] == pytest.approx([0.5, 1.1])
    assert walk.costs[:2] == pytest.approx([9 / 6, 4.09 / 6])
    assert walk.theta.columns[0] == pytest.approx([2 / 3, 1 / 2], rel=1e-7)
    assert walk.costs[-1] == pytest.approx(1 / 36)


@pytest.mark.parametrize("names", ["rm", "tax nox", "tax rad crim", "nox age dis indus lstat"])
def test_defaults_reach_the_closed_form_on_raw_columns(names):
    data = load_boston()
    X, y = design_matrix(*(data[name] for name in names.split())), data["medv"]
    walk = gradient_descent(X, y)
    assert walk.theta.columns[0] == pytest.approx(normal_equation(X, y).columns[0], rel=1e-7)
    assert all(after <= before * (1 + 1e-15) for before, after in pairwise(walk.costs))
    assert walk.costs[1] == pytest.approx(cost(X, y, walk.path[1]))


@pytest.mark.parametrize(
    ("x", "y", "theta"),
    [
        (range(50), [20 * x + 5 for x in range(50)], [5, 20]),
        ([2001, 2002, 2004], [2, 4, 8], [-4000, 2]),
        ([1e-9, 2e-9, 4e-9], [3, 5, 9], [1, 2e9]),
        ([1, 2, 4], [2, 4, 8], [0, 2]),
        ([1, 2, 4], [0, 0, 0], [0, 0]),
    ],
)
def test_defaults_on_exact_lines(x, y, theta):
    assert gradient_descent(design_matrix(x), y).theta.columns[0] == pytest.approx(theta, abs=1e-6)


def test_divergence_is_an_error_with_the_path():
    with pytest.raises(ConvergenceError, match="diverged.*Lower the rate") as caught:
        gradient_descent(X, y, rate=1, scale=False)
    assert caught.value.path[1].columns[0] == pytest.approx([5 / 3, 11 / 3])
    assert caught.value.costs[-1] > caught.value.costs[0]


def test_running_out_of_steps_is_an_error_with_the_path():
    with pytest.raises(ConvergenceError, match="after 5 steps.*scale=True") as caught:
        gradient_descent(X, y, scale=False, max_steps=5)
    assert len(caught.value.path) == len(caught.value.costs) == 6


def test_a_level_valley_is_not_taken_for_the_bottom():
    with pytest.raises(ConvergenceError):
        gradient_descent(design_matrix([1e8, 1e8 + 1, 1e8 + 2]), y, scale=False, max_steps=500)


def test_bad_input():
    with pytest.raises(ValueError, match="rate must be positive"):
        gradient_descent(X, y, rate=-1)
    with pytest.raises(ValueError, match="fewer rows"):
        gradient_descent(design_matrix([1]), [1])
    with pytest.raises(ValueError, match="one output at a time"):
        gradient_descent(X, X)
    with pytest.raises(DependentColumnsError):
        gradient_descent(design_matrix([5, 5, 5]), y)


A, B = [1, 2, 3, 4, 5], [1, 3, 2, 5, 4]


@pytest.mark.parametrize(
    ("a", "theta"),
    [
        (A, [2 * 10**15, 2, -3]),
        (A, [3, 10**9, 1]),
        ([10**6 * k * k for k in A], [7, 10**15, 2]),
        (A, [3, 10**9, 10**9]),
        ([10**15 + k for k in A], [3, 1, 2]),
        ([k / 1000 for k in A], [0.5, 250, -0.25]),
    ],
)
def test_every_coefficient_gets_8_digits_however_unlike_their_sizes(a, theta):
    y = [theta[0] + theta[1] * u + theta[2] * v for u, v in zip(a, B, strict=True)]
    assert list(gradient_descent(design_matrix(a, B), y).theta) == pytest.approx(theta, rel=1e-8)


@pytest.mark.parametrize(("y", "theta"), [(A, [0, 1, 0]), ([7.5] * 5, [7.5, 0, 0])])
def test_coefficients_of_zero_do_not_stall_the_walk(y, theta):
    walk = gradient_descent(design_matrix(A, B), y)
    assert list(walk.theta) == pytest.approx(theta, rel=1e-8, abs=1e-20)
    assert 0 <= walk.costs[-1] < 1e-16 * walk.costs[0]  # 8 digits, squared


def test_the_default_rate_and_the_scaling():
    # XᵀX/m is (1 2), (2 14/3), whose largest row sum is 20/3. Scaled, it is I: one step arrives.
    assert gradient_descent(X, y, scale=False).rate == pytest.approx(3 / 20)
    walk = gradient_descent(X, y)
    assert (walk.rate, len(walk.path)) == (1, 2)
    assert repr(walk) == "θ = [0.6666666667  0.5] at step 1"


def test_with_no_column_of_ones():
    # XᵀX = (2 1), (1 2) and Xᵀy = (5, 6), so θ = (10 - 6, 12 - 5) / 3.
    walk = gradient_descent(Matrix([[1, 0], [0, 1], [1, 1]]), [1, 2, 4])
    assert list(walk.theta) == pytest.approx([4 / 3, 7 / 3], rel=1e-8)


def test_two_nearly_equal_columns_are_not_given_half_each():
    # The answer is (0, 1, 0), but at (0, ½, ½) the gradient is already under 1e-16.
    twin = [u + v / 10**8 for u, v in zip(A, B, strict=True)]
    with pytest.raises(ConvergenceError):
        gradient_descent(design_matrix(A, twin), A, max_steps=200)


def test_a_year_and_its_square_get_the_advice_to_centre():
    years, squares = [2000 + k for k in A], [(2000 + k) ** 2 for k in A]
    with pytest.raises(ConvergenceError, match="centre x") as caught:
        gradient_descent(design_matrix(years, squares), B, max_steps=50)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), copy.path, len(copy.costs)) == (str(caught.value), caught.value.path, 51)


def test_no_step_uses_the_inverse(monkeypatch):
    inverse = Matrix.inverse
    monkeypatch.setattr(Matrix, "inverse", lambda A: 2 * inverse(A))
    assert list(gradient_descent(X, y).theta) == pytest.approx([2 / 3, 1 / 2], rel=1e-8)


def test_the_default_rate_counts_negative_entries_by_their_size():
    # XᵀX/m is (1 -2), (-2 14/3).
    assert gradient_descent(design_matrix([-1, -2, -3]), y, scale=False).rate == pytest.approx(0.15)


def test_a_rate_of_ones_own_is_compared_with_the_default():
    with pytest.raises(ConvergenceError, match="The default rate here is 0.15"):
        gradient_descent(X, y, rate=0.001, scale=False, max_steps=5)


def test_divergence_is_declared_when_the_cost_has_risen_a_millionfold():
    # With one scaled column, a rate of 4 multiplies the error by -3, and so the cost by 9.
    # 9⁶ is under a million, and 9⁷ is over.
    with pytest.raises(ConvergenceError, match="by step 7 "):
        gradient_descent(Matrix([[1]]), [1], rate=4)


@pytest.mark.parametrize("unit", [1e-20, -1.0, 1e20])
def test_the_walk_stops_as_soon_as_it_has_its_digits(unit):
    # A rate of 0.9 leaves a tenth of the error at each step, so 9 digits take about 9 steps.
    ys = [unit * value for value in (1, 2, 3)]
    assert len(gradient_descent(design_matrix([0, 1, 2]), ys, rate=0.9).path) in (10, 11, 12)


def test_a_walk_that_only_bounces_is_told_to_lower_the_rate():
    with pytest.raises(ConvergenceError, match="lower the rate. The default rate here is 1$"):
        gradient_descent(X, y, rate=2.01, max_steps=50)


def test_a_number_of_steps_is_not_taken_for_scale():
    with pytest.raises(ValueError, match=r"not 1500.*descend\(X, y, rate, steps\)"):
        gradient_descent(X, y, 0.01, 1500)


def test_a_walk_gives_up_early_only_if_it_cannot_arrive():
    # Each step leaves 0.997 of the error. That reaches 1e-9 at step ln(1e-9) / ln(0.997) = 6897.4.
    assert len(gradient_descent([[1]], [1], rate=0.003, max_steps=6898).path) == 6899
    with pytest.raises(
        ConvergenceError, match="after 5000 steps, and would not within 6897"
    ) as caught:
        gradient_descent([[1]], [1], rate=0.003, max_steps=6897)
    assert len(caught.value.path) == 5001


def test_a_constant_column_of_twos_halves_the_intercept():
    walk = gradient_descent(Matrix([[2, 1], [2, 2], [2, 3]]), y)
    assert list(walk.theta) == pytest.approx([1 / 3, 1 / 2], rel=1e-8)
    assert len(walk.path) == 2  # the scaled bowl is still round


def test_divergence_is_measured_against_the_first_cost():
    with pytest.raises(ConvergenceError, match="by step 7 "):  # 9⁶ < a million < 9⁷
        gradient_descent(Matrix([[1]]), [1e-6], rate=4)


def test_the_look_ahead_follows_each_coefficient():
    # Scaled, the bowl is round, so each step leaves 0.997 of the error in both coefficients.
    # That reaches 1e-9 at step 6897.4.
    assert len(gradient_descent(X, y, rate=0.003, max_steps=6898).path) == 6899
    with pytest.raises(ConvergenceError, match="would not within 6897"):
        gradient_descent(X, y, rate=0.003, max_steps=6897)


@pytest.mark.parametrize(
    ("rate", "steps", "advice"),
    [
        (1.9, 3, "after 3 steps. Raise max_steps"),  # above the default, but the cost falls
        (2, 3, "lower the rate"),  # the error only changes its sign
        (2.1, 1, "lower the rate"),
        (1, 0, "after 0 steps. Raise max_steps"),
    ],
)
def test_the_advice_fits_the_rate(rate, steps, advice):
    with pytest.raises(ConvergenceError, match=advice):
        gradient_descent([[1]], [1], rate=rate, max_steps=steps)


def test_a_walk_may_take_100_000_steps_by_default():
    with pytest.raises(ConvergenceError, match="would not within 100000"):
        gradient_descent([[1]], [1], rate=1e-6)


def test_the_look_ahead_measures_the_error_against_the_final_coefficient():
    # Each step leaves 0.999 of the error. That reaches 1e-9 at step 20,712.9.
    assert len(gradient_descent([[1]], [1], rate=0.001, max_steps=20_713).path) == 20_714


def test_the_walk_stops_at_the_first_step_with_9_digits_in_the_callers_units():
    a, b = [100, 200, 300, 400, 500], [1, 3, 2, 5, 4]
    ys = [7 + 2 * u + 3 * v for u, v in zip(a, b, strict=True)]
    *_, before, last = gradient_descent(design_matrix(a, b), ys).path
    assert last == pytest.approx([7, 2, 3], rel=1e-9, abs=0)
    assert before != pytest.approx([7, 2, 3], rel=1e-9, abs=0)
