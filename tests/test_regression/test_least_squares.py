"""θ and J, against answers that are worked out in the comments."""

from decimal import Decimal
from fractions import Fraction as F
from math import inf, log, nan, pi
from random import Random

import pytest

from linalg_lite import Matrix, ShapeError
from regression import cost, design_matrix, log_likelihood, normal_equation, predict

X, y = design_matrix([1, 2, 3]), [1, 2, 2]


def test_two_outputs():
    # The second output is 2x exactly. At θ = 0 the squares sum to (1 + 4 + 4) + (4 + 16 + 36).
    Y = Matrix([[1, 2], [2, 4], [2, 6]])
    assert normal_equation(X, Y).tolist() == [[F(2, 3), 0], [F(1, 2), 2]]
    assert cost(X, Y, [[0, 0], [0, 0]]) == F(65, 6)
    assert log_likelihood(X, Y, [[0, 0], [0, 0]], 1) == pytest.approx(-3 * log(2 * pi) - 65 / 2)


def test_log_likelihood():
    # At θ = (1, 1), RSS = 1 + 1 + 4. With σ = 2, ℓ = -(3/2) ln(2π·4) - 6/8.
    assert log_likelihood(X, y, [1, 1], 2) == pytest.approx(-1.5 * log(8 * pi) - 0.75, rel=1e-15)
    with pytest.raises(ValueError, match="sigma must be positive"):
        log_likelihood(X, y, [1, 1], 0)


def test_arguments_may_be_named():
    assert cost(theta=[0, 1], y=y, X=X) == F(1, 6)  # errors 0, 0, 1


@pytest.mark.parametrize("seed", range(10))
def test_residuals_are_perpendicular_to_every_column(seed):
    random = Random(seed)
    *features, y = ([random.randint(-99, 99) for _ in range(12)] for _ in range(4))
    X = design_matrix(*features)
    residuals = Matrix.column(y) - predict(X, normal_equation(X, y))
    assert X.T @ residuals == Matrix.column([0, 0, 0, 0])


@pytest.mark.parametrize(
    ("work", "message"),
    [
        (lambda: design_matrix(), "at least one feature"),
        (lambda: design_matrix([1, 2], [1]), "feature 0 has length 2, but feature 1 has length 1"),
        (lambda: design_matrix([[1, 2], [3, 4]]), r"write design_matrix\(\*zip\(\*rows\)\)"),
        (lambda: design_matrix(X), "a feature is a flat list"),
        (lambda: design_matrix([5, 6], [[1, 2], [3, 4]]), "a feature is a flat list"),
        (lambda: cost(X, y, [[1, 2], [3, 4]]), "theta needs a column for each column of y"),
        (lambda: normal_equation(X, [1, 2]), "X is 3×2 and y is 2×1"),
        (lambda: predict(X, [1, 2, 3]), "X is 3×2 and theta is 3×1"),
        (lambda: normal_equation(design_matrix([1]), [1]), r"fewer rows \(1\) than .* \(2\)"),
    ],
)
def test_shapes_that_do_not_fit(work, message):
    with pytest.raises(ShapeError, match=message):
        work()


@pytest.mark.parametrize("bad", [None, "2", nan, inf])
def test_a_value_that_is_no_number_is_located(bad):
    with pytest.raises(ValueError, match=f"in y, row 1, column 0 is {bad!r}"):
        normal_equation(X, [1, bad, 2])


def test_the_formulas_are_plain_floats_unless_every_number_is_exact():
    assert list(predict(design_matrix([0.1]), [0, 3])) == [0.1 * 3]  # 0.30000000000000004
    assert list(predict(design_matrix([Decimal("0.1")]), [0, 3])) == [0.1 * 3]
    # The 1 is lost beside 1e17 in floats, and astype(Fraction) keeps it.
    row, theta = Matrix([[1e17, 1.0, -1e17]]), [1, 1, 1]
    assert list(predict(row.astype(F), theta)) == [1]


def test_columns_of_a_matrix_serve_as_features_and_as_y():
    table = Matrix([[1, 1], [2, 2], [3, 2]])
    intercept, slope = theta = normal_equation(design_matrix(table[:, 0]), table[:, 1])
    assert (intercept, slope, theta[0] + theta[1] * 6) == (F(2, 3), F(1, 2), F(11, 3))


def test_the_cost_counts_all_of_three_outputs():
    # At θ = 0 the errors are the outputs themselves, whose squares add up to 9 + 14 + 25.
    Y = Matrix.from_columns([[1, 2, 2], [1, 2, 3], [0, 3, 4]])
    assert cost(X, Y, [[0, 0, 0], [0, 0, 0]]) == F(48, 2 * 3)


@pytest.mark.parametrize(
    ("y", "message"), [([], "in y, .* empty"), (["1"] * 3, "'1', which is not")]
)
def test_a_y_with_no_numbers(y, message):
    with pytest.raises(ValueError, match=message):
        normal_equation(X, y)
