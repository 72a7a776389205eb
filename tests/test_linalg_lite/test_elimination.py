"""The elimination itself, with no check or second try behind it."""

from decimal import Decimal
from fractions import Fraction

import pytest

from linalg_lite.elimination import first_nonzero, gauss_jordan, largest


def test_partial_pivoting_saves_an_answer_that_a_tiny_pivot_spoils():
    # 1e-20·x + y = 1 and x + y = 2 give x = y = 1, to 20 digits. Pivoting on the 1e-20 turns the
    # second equation into (1 - 1e20)·y = 2 - 1e20, where the 1 and the 2 are rounded away.
    A, B = [[1e-20, 1.0], [1.0, 1.0]], [[1.0], [2.0]]
    assert gauss_jordan(A, B, largest).rows == [[1, 0, 1], [0, 1, 1]]
    assert gauss_jordan(A, B, first_nonzero).rows == [[1, 0, 0], [0, 1, 1]]


def test_a_pivot_is_chosen_from_the_top_row_down():
    rows = [[9, 9], [0, 0], [2, 0], [-3, 0], [3, 0]]
    assert (first_nonzero(rows, 1, 0), largest(rows, 1, 0)) == (2, 3)
    assert (first_nonzero(rows, 1, 1), largest(rows, 1, 1)) == (None, None)


def test_a_column_with_no_pivot_is_passed_over():
    # Column 1 is twice column 0. R2 - 2·R1 leaves (0 0 -2).
    A = [[1.0, 2.0, 3.0], [2.0, 4.0, 4.0]]
    reduced = gauss_jordan(A, [[], []], first_nonzero)
    assert (reduced.pivots, reduced.pivot_columns) == ([1, -2], [0, 2])
    assert reduced.rows == [[1, 2, 0], [0, 0, 1]]
    assert A == [[1, 2, 3], [2, 4, 4]]


@pytest.mark.parametrize("choose_pivot", [first_nonzero, largest])
def test_plain_ints_do_not_round(choose_pivot):
    # R3 = R1 + R2. And 3a + b = 2 with a + 7b = 5 give a = 9/20 and b = 13/20.
    reduced = gauss_jordan([[3, 1, 2], [1, 7, 5], [4, 8, 7]], [[], [], []], choose_pivot)
    assert reduced.rows == [[1, 0, Fraction(9, 20)], [0, 1, Fraction(13, 20)], [0, 0, 0]]


def test_ints_beside_other_numbers_take_their_kind():
    assert gauss_jordan([[4]], [[Decimal("0.1")]], largest).rows == [[1, Decimal("0.025")]]
    assert gauss_jordan([[3]], [[Fraction(1, 2)]], largest).rows == [[1, Fraction(1, 6)]]
