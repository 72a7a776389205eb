"""The algebra, against answers that are worked out in the comments."""

from decimal import Decimal
from fractions import Fraction as F
from operator import add, matmul, sub
from random import Random

import pytest

from linalg_lite import Matrix, ShapeError, SingularMatrixError

A = Matrix([[1, 2], [3, 4]])
WIDE = Matrix([[1, 2, 3], [4, 5, 6]])


def random_matrix(random, m, n):
    return Matrix([[random.randint(-9, 9) for _ in range(n)] for _ in range(m)])


def test_transpose_turns_rows_into_columns():
    assert WIDE.T.tolist() == [[1, 4], [2, 5], [3, 6]]
    assert (WIDE.T.shape, WIDE.T[2, 0], WIDE.T.T) == ((3, 2), 3, WIDE)


def test_arithmetic_is_entry_by_entry():
    assert (A + A.T).tolist() == [[2, 5], [5, 8]]
    assert (A - A.T).tolist() == [[0, -1], [1, 0]]
    assert (-A).tolist() == [[-1, -2], [-3, -4]] and type((-A)[0, 0]) is int
    assert (2 * A).tolist() == (A * 2).tolist() == [[2, 4], [6, 8]]
    assert (A / 3).tolist() == [[F(1, 3), F(2, 3)], [1, F(4, 3)]]


@pytest.mark.parametrize("kind", [int, F, Decimal, float])
def test_inverse_of_3_by_3_in_every_kind_of_number(kind):
    # The cofactors are (-24 20 -5), (18 -15 4), (5 -4 1), and the determinant is
    # 1·-24 + 2·20 + 3·-5 = 1. So the inverse is their transpose.
    B = Matrix([map(kind, row) for row in [[1, 2, 3], [0, 1, 4], [5, 6, 0]]])
    entries = [x for row in B.inverse().rows for x in row]
    assert list(map(float, entries)) == pytest.approx([-24, 18, 5, 20, -15, -4, -5, 4, 1])
    assert set(map(type, entries)) == {F if kind is int else kind}
    assert float(B.determinant()) == pytest.approx(1)


def test_rank():
    assert WIDE.rank() == WIDE.T.rank() == 2
    assert Matrix([[0, 1, 2], [0, 2, 4]]).rank() == 1
    assert Matrix([[0.0, 0.0]]).rank() == 0


def test_one_float_makes_every_answer_a_float():
    for answer in (Matrix([[F(1, 2), 1.0], [0, 1]]) @ A, 0.5 * A, A + Matrix([[0.0, 0], [0, 0]])):
        assert {type(x) for row in answer for x in row} == {float}


@pytest.mark.parametrize("seed", range(20))
def test_laws(seed):
    random = Random(seed)
    m, n, k = (random.randint(1, 6) for _ in range(3))
    B, C = random_matrix(random, m, n), random_matrix(random, n, k)
    assert (B @ C).T == C.T @ B.T
    assert (B.T @ B).rank() == B.rank()
    # With a diagonal larger than the rest of its row together, a matrix has an inverse.
    S, other = random_matrix(random, n, n) + 70 * Matrix.identity(n), random_matrix(random, n, n)
    assert S @ S.inverse() == S.inverse() @ S == Matrix.identity(n)
    assert (S @ other).determinant() == S.determinant() * other.determinant()
    assert S @ S.solve(C) == C


@pytest.mark.parametrize(
    ("work", "message"),
    [
        (lambda: WIDE @ A, "multiply 2×3 by 2×2"),
        (lambda: A + WIDE, "add or subtract 2×2 and 2×3"),
        (lambda: A - WIDE, "add or subtract 2×2 and 2×3"),
        (lambda: A.solve(WIDE.T), "2×2 with a right side of 3×2"),
        (WIDE.inverse, "square matrix, but the matrix is 2×3"),
        (WIDE.inverse_steps, "square matrix, but the matrix is 2×3"),
        (lambda: WIDE.solve(A), "square matrix, but the matrix is 2×3"),
        (WIDE.determinant, "square matrix, but the matrix is 2×3"),
    ],
)
def test_a_shape_error_shows_the_shapes(work, message):
    with pytest.raises(ShapeError, match=message):
        work()


def test_a_singular_matrix_has_no_inverse():
    twice = Matrix([[1, 2], [2, 4]])
    assert twice.determinant() == 0
    for work in (twice.inverse, twice.inverse_steps, lambda: twice.solve(A)):
        with pytest.raises(SingularMatrixError, match="rank 1"):
            work()


def test_star_is_not_the_matrix_product():
    with pytest.raises(TypeError, match="A @ B"):
        A * A


def test_a_1_by_1_matrix_is_told_how_to_give_up_its_number():
    a, b = Matrix.column([1, 2]), Matrix.column([3, 1])
    with pytest.raises(TypeError, match=r"divisor must be a number, not a 1×1.*\[0, 0\]"):
        (a.T @ b) / (a.T @ a)
    assert list((a.T @ b) / (a.T @ a)[0, 0]) == [1]  # 5/5


def test_on_paper_rows_are_swapped_only_for_a_zero():
    # [1 2 | 1 0]  R2 - 3·R1  [1  2 |  1 0]  R2 / -2  [1 2 |  1    0 ]  R1 - 2·R2
    # [3 4 | 0 1]             [0 -2 | -3 1]           [0 1 | 3/2 -1/2]
    operations = [step.operation for step in A.inverse_steps()]
    assert operations == ["R2 ← R2 - 3·R1", "R2 ← R2 / (-2)", "R1 ← R1 - 2·R2"]
    first = A.astype(float).inverse_steps()[0]  # floats take the larger pivot, the 3
    assert (first.operation, first.matrix.tolist()) == (
        "swap R1 and R2",
        [[3, 4, 0, 1], [1, 2, 1, 0]],
    )


def test_a_matrix_times_its_own_transpose():
    # The columns are (1, 4), (2, 5) and (3, 6). Entry (i, j) is column i dotted with column j.
    assert (WIDE.T @ WIDE).tolist() == [[17, 22, 27], [22, 29, 36], [27, 36, 45]]


def test_slices_are_matrices():
    assert WIDE[:, 1] == Matrix.column([2, 5])
    assert WIDE[1, :] == WIDE[1:, :] == WIDE[-1:] == Matrix([[4, 5, 6]])
    assert WIDE[:, ::2] == Matrix([[1, 3], [4, 6]])


def test_a_matrix_is_a_sequence_of_rows_and_a_column_is_a_sequence_of_numbers():
    assert (len(WIDE), WIDE[1], list(WIDE)) == (2, (4, 5, 6), [(1, 2, 3), (4, 5, 6)])
    v = Matrix.column([7, 8, 9])
    assert (len(v), v[-1], v[1, 0], list(v), list(v[1:])) == (3, 9, 8, [7, 8, 9], [8, 9])
    assert Matrix(v) == Matrix.column(v) == v and Matrix([v, v]).shape == (2, 3)


@pytest.mark.parametrize("operation", [add, sub, matmul])
def test_a_list_beside_a_matrix_is_told_what_to_write(operation):
    for left, right in [([0, 0], A), (A, [0, 0])]:
        with pytest.raises(TypeError, match="Matrix.column"):
            operation(left, right)


def test_the_largest_pivot_is_chosen_by_size_and_not_by_sign():
    assert Matrix([[1.0, 2], [-3, 4]]).inverse_steps()[0].operation == "swap R1 and R2"


def test_steps_are_kept_for_30_rows():
    assert Matrix.identity(30).inverse_steps() == []
    with pytest.raises(ValueError, match="up to 30 rows"):
        Matrix.identity(31).inverse_steps()


def test_a_decimal_beside_a_float():
    assert list(Matrix([[Decimal("0.5"), 1.0, 2]]) @ Matrix.column([2, 3, 4])) == [12]


def test_steps_that_needed_more_digits_end_in_the_inverse():
    # The determinant is 2⁻³⁰, so the inverse is 2³⁰ times (1 + 2⁻³⁰, -1), (-1, 1).
    last = Matrix([[1.0, 1.0], [1.0, 1 + 2**-30]]).inverse_steps()[-1].matrix
    assert last.tolist() == [[1, 0, 2**30 + 1, -(2**30)], [0, 1, -(2**30), 2**30]]
    assert last.kind is float


def test_rows_that_equal_the_columns_give_a_product_in_the_wider_kind():
    product = WIDE @ WIDE.T.astype(float)
    assert product.tolist() == [[14, 32], [32, 77]]  # 1 + 4 + 9, 4 + 10 + 18, 16 + 25 + 36
    assert {type(x) for row in product for x in row} == {float}


def test_a_square_is_not_taken_for_a_symmetric_product():
    assert (A @ A).tolist() == [[1 + 6, 2 + 8], [3 + 12, 6 + 16]]


def test_the_constructor_takes_only_rows():
    with pytest.raises(TypeError):
        Matrix([[1, 2], [3]], types={int})
