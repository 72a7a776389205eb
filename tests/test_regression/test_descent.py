import pickle

import pytest

from linalg_lite import InputError, Matrix
from regression import ConvergenceError, cost, descend, design_matrix

X, y = design_matrix([1, 2, 3]), [1, 2, 2]  # the least cost is 1/36, at θ = (2/3, 1/2)


def test_the_walk_that_courses_set_takes_exactly_its_steps():
    # XᵀX/m has the eigenvalues (17 ± √265)/6. The smaller, 0.120, leaves (1 - 0.0012)¹⁵⁰⁰ = 16% of
    # its part of the distance, so the walk is near the bottom but has not arrived.
    walk = descend(X, y, 0.01, 1500)
    assert len(walk.path) == len(walk.costs) == 1501
    assert (walk.path[0], walk.path[-1]) == (Matrix.column([0, 0]), walk.theta)
    assert 0.01 < 2 / 3 - walk.theta[0] < 0.1
    assert walk.costs[700] == cost(X, y, walk.path[700])
    assert repr(walk).endswith("at step 1500")


def test_from_a_start():
    # At θ = (1, 1), ∇J = (4/3, 3).
    assert list(descend(X, y, 0.3, 1, start=[1, 1]).theta) == pytest.approx([0.6, 0.1])
    assert descend(X, y, 0.3, 0, start=[1, 1]).path == [Matrix.column([1, 1])]


def test_two_outputs():
    # ∇J(0) = -Xᵀy/3, where Xᵀy is (5, 11) for the first output and (12, 28) for the second.
    theta = descend(X, [[1, 2], [2, 4], [2, 6]], 0.3, 1).theta
    assert [*theta[0], *theta[1]] == pytest.approx([0.5, 1.2, 1.1, 2.8])


def test_a_walk_that_climbs_is_returned_and_says_so():
    # With X = y = (1), a rate of 3 multiplies the error by -2. So J goes 1/2, 2, 8.
    assert repr(descend([[1]], [1], 3, 2)) == (
        "θ = [-3] at step 2. The cost climbed from 0.5 to 8, so try a lower rate"
    )


def test_a_walk_that_falls_before_it_climbs_says_so_too():
    # XᵀX/m is the diagonal (1/2, 2), so the errors are multiplied by 0.45 and by -1.2 at each step.
    walk = descend([[1, 0], [0, 2]], [100, 1], 1.1, 12)
    assert walk.costs[-1] < walk.costs[0] and "climbed" in repr(walk)


def test_rounding_at_the_bottom_is_no_climb():
    assert "climbed" not in repr(descend(X, y, 0.3, 2000))


def test_overflow_blames_the_rate_and_keeps_the_path():
    # The error is ±3ⁿ after n steps. 9³²³ = 1.7e308 is just under the largest float.
    with pytest.raises(ConvergenceError, match="step 324: the rate 4 is too large") as caught:
        descend([[1]], [1], 4, 1000)
    error = pickle.loads(pickle.dumps(caught.value))
    assert len(error.path) == len(error.costs) == 324
    assert error.costs[:3] == [0.5, 4.5, 40.5]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((0, 5), "rate must be positive"),
        (("0.1", 5), "rate is '0.1', which is not a number"),
        ((1500, 0.01), "steps must be a whole number, 0 or more, not 0.01"),
        ((0.1, -1), "steps must be a whole number"),
        ((0.1, 5, [0, 0, 0]), "a row for each column of X"),
    ],
)
def test_bad_input(arguments, message):
    with pytest.raises(InputError, match=message):
        descend(X, y, *arguments)


@pytest.mark.parametrize("size", [1e-9, 1, 1e9])
def test_a_small_climb_is_seen_in_any_unit(size):
    # A rate of 2 + 1e-7 multiplies the error by -(1 + 1e-7), so the cost rises by 2e-7 of itself.
    assert "climbed" in repr(descend([[1]], [size], 2 + 1e-7, 1))
