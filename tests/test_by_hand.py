"""From the dot product to θ and its cost, against answers that you can work out on paper.

Cover each assertion, do the working in its comment, and compare. F(2, 3) is the fraction 2/3.
"""

from fractions import Fraction as F

import pytest

from linalg_lite import Matrix, SingularMatrixError
from linalg_lite.matrix import dot
from regression import cost, descend, design_matrix, gradient, normal_equation, predict

# Matrices


def test_dot_product():
    # 1·4 + 2·(-5) + 3·6 = 4 - 10 + 18
    assert dot([1, 2, 3], [4, -5, 6]) == 12


def test_transpose():
    # The first row, (1 2 3), becomes the first column.
    assert Matrix([[1, 2, 3], [4, 5, 6]]).T.tolist() == [[1, 4], [2, 5], [3, 6]]


def test_product():
    # [1 2] [1 2 3]  =  [1·1 + 2·4   1·2 + 2·5   1·3 + 2·6]
    # [3 4] [4 5 6]     [3·1 + 4·4   3·2 + 4·5   3·3 + 4·6]
    A = Matrix([[1, 2], [3, 4]])
    B = Matrix([[1, 2, 3], [4, 5, 6]])
    assert (A @ B).tolist() == [[9, 12, 15], [19, 26, 33]]


def test_the_order_of_a_product_matters():
    # Row (0 1) of P picks out the second row of A. Column (0, 1) of P picks out the second column.
    A = Matrix([[1, 2], [3, 4]])
    P = Matrix([[0, 1], [1, 0]])
    assert (P @ A).tolist() == [[3, 4], [1, 2]]
    assert (A @ P).tolist() == [[2, 1], [4, 3]]


def test_inverse_of_2_by_2():
    # The determinant is 4·6 - 7·2 = 10. Swap the diagonal, negate the rest, and divide by 10.
    A = Matrix([[4, 7], [2, 6]])
    assert A.determinant() == 10
    assert A.inverse() == Matrix([[6, -7], [-2, 4]]) / 10


def test_inverse_by_row_operations():
    # [0 1 | 1 0]  swap  [2 3 | 0 1]  halve R1  [1 3/2 | 0 1/2]  R1 - 3/2·R2  [1 0 | -3/2 1/2]
    # [2 3 | 0 1]        [0 1 | 1 0]            [0  1  | 1  0 ]               [0 1 |   1   0 ]
    A = Matrix([[0, 1], [2, 3]])
    assert [(step.operation, step.matrix.tolist()) for step in A.inverse_steps()] == [
        ("swap R1 and R2", [[2, 3, 0, 1], [0, 1, 1, 0]]),
        ("R1 ← R1 / 2", [[1, F(3, 2), 0, F(1, 2)], [0, 1, 1, 0]]),
        ("R1 ← R1 - (3/2)·R2", [[1, 0, F(-3, 2), F(1, 2)], [0, 1, 1, 0]]),
    ]
    assert A.inverse() == Matrix([[F(-3, 2), F(1, 2)], [1, 0]])
    assert A.determinant() == -2  # the pivots are 2 and 1, and there was one swap


def test_solving_two_equations():
    # x + 2y = 5 and 3x + 4y = 6. The second less twice the first is x = -4, so y = 9/2.
    A = Matrix([[1, 2], [3, 4]])
    assert list(A.solve(Matrix.column([5, 6]))) == [-4, F(9, 2)]


def test_a_matrix_with_no_inverse():
    # R2 - 2·R1 leaves (0 0), so the second column has no pivot.
    with pytest.raises(SingularMatrixError, match="rank 1"):
        Matrix([[1, 2], [2, 4]]).inverse()


# A line through the points (1, 1), (2, 2) and (3, 2)

X = design_matrix([1, 2, 3])
y = Matrix.column([1, 2, 2])


def test_the_two_products():
    # XᵀX = [m   Σx ] = [3  6]     Xᵀy = [Σy ] = [1 + 2 + 2]
    #       [Σx  Σx²]   [6 14]           [Σxy]   [1 + 4 + 6]
    assert (X.T @ X).tolist() == [[3, 6], [6, 14]]
    assert list(X.T @ y) == [5, 11]


def test_theta():
    # The determinant of XᵀX is 3·14 - 6·6 = 6, so (XᵀX)⁻¹ = [14 -6] / 6
    #                                                         [-6  3]
    # θ = (14·5 - 6·11, -6·5 + 3·11) / 6 = (4, 3) / 6
    assert list(normal_equation(X, y)) == [F(2, 3), F(1, 2)]


def test_predictions_and_cost():
    # 2/3 + x/2 gives 7/6, 10/6 and 13/6, so the errors are 1/6, -2/6 and 1/6.
    # J = (1 + 4 + 1)/36 ÷ (2·3)
    theta = [F(2, 3), F(1, 2)]
    assert list(predict(X, theta)) == [F(7, 6), F(10, 6), F(13, 6)]
    assert cost(X, y, theta) == F(1, 36)


def test_gradient():
    # At θ = (1, 1) the errors are 1, 1, 2. Xᵀ times those is (1 + 1 + 2, 1 + 2 + 6), and m = 3.
    assert list(gradient(X, y, [1, 1])) == [F(4, 3), 3]
    # At the best θ, Xᵀ times the errors is (1 - 2 + 1, 1 - 4 + 3) / 6.
    assert list(gradient(X, y, [F(2, 3), F(1, 2)])) == [0, 0]


def test_two_steps_of_gradient_descent():
    # At θ = 0 the errors are -1, -2, -2. So J = 9/6, ∇J = -(5, 11)/3, and θ - 0.3·∇J = (0.5, 1.1).
    # There the errors are 0.6, 0.7, 1.8. So J = 4.09/6, ∇J = (3.1, 7.4)/3, and θ = (0.19, 0.36).
    walk = descend(X, y, rate=0.3, steps=2)
    assert list(walk.path[1]) == pytest.approx([0.5, 1.1])
    assert list(walk.theta) == pytest.approx([0.19, 0.36])
    assert walk.costs[:2] == pytest.approx([9 / 6, 4.09 / 6])


# A plane through four points


def test_theta_and_cost_with_two_features():
    # XᵀXθ = Xᵀy reads     4a + 3b + 2c = 12
    #                      3a + 5b + 2c = 14
    #                      2a + 2b + 2c =  9
    # Taking the third from the others leaves 2a + b = 3 and a + 3b = 5. So a = 4/5, b = 7/5,
    # and c = 9/2 - 11/5 = 23/10. The predictions are 0.8, 2.2, 3.1 and 5.9.
    # J = (0.04 + 0.04 + 0.01 + 0.01) ÷ (2·4)
    X = design_matrix([0, 1, 0, 2], [0, 0, 1, 1])
    y = [1, 2, 3, 6]
    theta = normal_equation(X, y)
    assert list(theta) == [F(4, 5), F(7, 5), F(23, 10)]
    assert cost(X, y, theta) == F(1, 80)
