from itertools import pairwise

import pytest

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
    with pytest.raises(DependentColumnsError):
        gradient_descent(design_matrix([5, 5, 5]), y)
