"""What a learner types to check an answer from paper."""

from array import array
from decimal import Decimal
from fractions import Fraction as F
from math import sqrt

import pytest

from linalg_lite import Matrix

A = Matrix([[1, 2], [3, 4]])
theta = Matrix.column([F(1), F(2)])


@pytest.mark.parametrize("same", [[1, 2], [1.0, 2.0], [[1], [2]], array("d", [1, 2])])
def test_a_vector_equals_a_list_or_an_array_of_its_items(same):
    assert theta == same and same == theta
    assert (theta != same) is False


@pytest.mark.parametrize("other", [[2, 1], [1], [1, 2, 0], [[1, 2]], (1, 2), "12", None, 1])
def test_a_vector_equals_nothing_else(other):
    assert theta != other and other != theta


def test_a_matrix_equals_a_list_of_its_rows():
    assert A == [[1, 2], [3, 4]] and A == [(1, 2), (3, 4)]
    assert A != [[1, 3], [2, 4]] and A != [1, 2, 3, 4] and A.rows != A and A != A.T
    assert A in [None, 0, A]


def test_other_types_answer_for_themselves():
    assert theta == pytest.approx([1, 2 + 1e-9])
    assert theta != pytest.approx([1, 2.1])


@pytest.mark.parametrize("number", [5, 6, 5.0, F(5), Decimal(5)])
def test_a_1_by_1_matrix_beside_a_number_is_told_what_to_write(number):
    square = theta.T @ theta
    for compare in (lambda: square == number, lambda: number != square):
        with pytest.raises(TypeError, match=r"\[0, 0\]"):
            compare()
    assert square == [5] and square != "5"


def test_round_gives_floats():
    rounded = round(Matrix([[F(2, 3), 1], [Decimal("-0.126"), 15]]), 2)
    assert rounded == [[0.67, 1], [-0.13, 15]]
    assert {type(x) for row in rounded for x in row} == {float}
    assert round(Matrix.column([F(2, 3), 14.2])) == [1, 14]


def test_round_hides_the_rounding_in_a_rotation():
    Q = Matrix([[1, -1], [1, 1]]) / sqrt(2)
    assert Matrix.identity(2) != Q.T @ Q
    assert round(Q.T @ Q, 9) == Matrix.identity(2)
