"""Float matrices get the verdict and the answer that exact fractions give."""

from decimal import Decimal, localcontext
from fractions import Fraction
from random import Random

import pytest

from linalg_lite import Matrix, SingularMatrixError, elimination


def in_random_units(random, rows, spread):
    def units(n):
        return [10 ** random.uniform(-spread, spread) for _ in range(n)]

    down, across = units(len(rows)) if random.random() < 0.6 else [1] * len(rows), units(len(rows))
    pairs = zip(rows, down, strict=True)
    return Matrix([[x * d * a for x, a in zip(row, across, strict=True)] for row, d in pairs])


def test_noise_is_not_a_pivot():
    A = Matrix([[0.1, 0.2, 0.3], [0.4, 0.5, 0.6], [0.7, 0.8, 0.9]])  # R1 + R3 = 2·R2
    assert (A.rank(), A.determinant()) == (2, 0)
    with pytest.raises(SingularMatrixError):
        A.solve(Matrix.column([1, 2, 3]))


def test_a_small_pivot_is_not_noise():
    A = Matrix([[1e-300, 0], [0, 1e300]])
    assert A.rank() == 2
    assert (A.inverse()[0, 0] / 1e300, A.inverse()[1, 1] / 1e-300) == pytest.approx((1, 1))


def test_columns_too_far_apart_for_their_ratio_to_be_a_float():
    # (1 2), (3 4) has the inverse (-2 1), (3/2 -1/2). A column's unit divides that row.
    inverse = Matrix([[1e200, 2e-200], [3e200, 4e-200]]).inverse()
    assert [*inverse.rows[0], *inverse.rows[1]] == pytest.approx(
        [-2e-200, 1e-200, 1.5e200, -0.5e200], rel=1e-14, abs=0
    )


@pytest.mark.parametrize("seed", range(200))
def test_the_verdict_does_not_depend_on_units(seed):
    random = Random(seed)
    n = random.randint(2, 6)
    inner = random.choice([n, n, n - 1, random.randint(1, n)])
    left, right = (
        Matrix([[random.randint(-5, 5) for _ in range(inner)] for _ in range(n)]) for _ in "LR"
    )
    exact = left @ right.T
    A = in_random_units(random, exact.rows, spread=random.choice([0.1, 3, 20]))
    assert A.rank() == exact.rank()
    if exact.rank() < n:
        assert A.determinant() == 0
        with pytest.raises(SingularMatrixError):
            A.inverse()
        return
    same = A.astype(Fraction)
    assert A.determinant() == pytest.approx(float(same.determinant()), rel=1e-10, abs=0)
    for ours, right in zip(A.inverse().rows, same.inverse().rows, strict=True):
        assert ours == pytest.approx(right, rel=1e-9, abs=1e-11 * max(map(abs, right)))


def test_hilbert_matrix_is_delicate_but_not_singular():
    # The top left entry of the inverse of the n×n Hilbert matrix is n².
    hilbert = Matrix([[1 / (i + j + 1) for j in range(8)] for i in range(8)])
    assert hilbert.inverse()[0, 0] == pytest.approx(64, rel=1e-6)


def test_decimals_follow_the_callers_precision():
    with localcontext() as context:
        context.prec = 5
        assert Matrix([[Decimal(3)]]).inverse()[0, 0] == Decimal("0.33333")


def test_a_determinant_of_zero_always_means_singular():
    with pytest.raises(ValueError, match="not 0, but it is too small"):
        Matrix([[1e-200, 0], [0, 1e-200]]).determinant()


@pytest.mark.parametrize("kind", [float, Decimal])
@pytest.mark.parametrize("n", [60, 110])
def test_entries_that_double_at_every_step(n, kind):
    # Wilkinson's matrix has 1 on the diagonal and in the last column, and -1 below the diagonal.
    A = Matrix([[1 if j in (i, n - 1) else -(i > j) for j in range(n)] for i in range(n)])
    x = Matrix.column([1 + k % 3 for k in range(n)])
    assert list(map(float, A.astype(kind).solve(A @ x))) == pytest.approx(list(x), rel=1e-12)


@pytest.mark.parametrize("huge", [1e4, 1e5, 1e8, 1e17, 1e200])
def test_a_small_unknown_beside_a_huge_one(huge):
    # x = 0.1, and 2x + y = huge. Pivoting on the 2 finds x as a difference of huge numbers.
    B = Matrix([[0.1, 1.0], [huge, 2.0]])
    assert Matrix([[1.0, 0.0], [2.0, 1.0]]).solve(B)[0] == pytest.approx([0.1, 1], rel=1e-14, abs=0)


@pytest.mark.parametrize("seed", range(60))
def test_the_verdict_on_matrices_with_many_zeros(seed):
    random = Random(seed)
    rows = [[random.randint(-9, 9) * (random.random() < 0.4) for _ in range(6)] for _ in range(6)]
    assert in_random_units(random, rows, spread=3).rank() == Matrix(rows).rank()


def test_a_nearly_singular_matrix_keeps_its_digits():
    # The determinant is d = 3·(1 + 2⁻³⁰) - 3·1 exactly, and the inverse's last entry is 3/d.
    A = Matrix([[3.0, 3.0], [1.0, 1 + 2**-30]])
    assert A.inverse()[1, 1] == pytest.approx(2**30, rel=1e-15)
    B = Matrix([[3.0, 1.0], [1.0, 1 / 3 + 1e-9]])
    assert B.determinant() == pytest.approx(float(3 * Fraction(B[1, 1]) - 1), rel=1e-14, abs=0)


def test_extra_digits_are_rounded_to_the_callers_precision():
    with localcontext() as context:
        context.prec = 5
        # The determinant is 3·1.001 - 3 = 0.003, and 1.001 / 0.003 = 333.666...
        assert Matrix([[3, 3], [1, Decimal("1.001")]]).inverse()[0, 0] == Decimal("333.67")


@pytest.mark.parametrize("seed", range(10))
def test_an_ordinary_matrix(seed):
    random = Random(seed)
    B = Matrix([[random.uniform(-1, 1) for _ in range(5)] for _ in range(5)])
    A = B + 6 * Matrix.identity(5)  # its diagonal outweighs the rest, so it is far from singular
    assert A.rank() == A[:, :3].rank() + 2 == 5
    assert list(A.solve(A @ B[:, 0])) == pytest.approx(list(B[:, 0]))
    assert (A @ A.inverse())[2] == pytest.approx([0, 0, 1, 0, 0])


@pytest.mark.parametrize("sign", [1, -1])
def test_a_singular_corner_of_a_larger_matrix(sign):
    # The last row and column are sound. In the corner, R1 + R3 = 2·R2.
    rows = [[0.1, 0.2, 0.3, 0], [0.4, 0.5, 0.6, 0], [0.7, 0.8, 0.9, 0], [0, 0, 0, 1]]
    assert (sign * Matrix(rows)).rank() == 3


def test_a_small_unknown_is_found_when_the_right_side_is_mostly_zeros():
    # x = 0.1, 2x + y = 1e17, and z = 0.
    A = Matrix([[1.0, 0, 0], [2, 1, 0], [0, 0, 1]])
    assert A.solve(Matrix.column([0.1, 1e17, 0]))[0] == pytest.approx(0.1)


def test_noise_from_the_extra_digits_is_not_a_pivot():
    # Rows 1 and 2 are both multiples of (1 0 0). Pivoting on row 3 fills their zeros with
    # numbers that should cancel, and no rounding of A's entries can explain what is left.
    random = Random(0)
    for _ in range(50):
        a, b, c, d = (random.uniform(0.1, 1) for _ in range(4))
        assert Matrix([[a, 0, 0], [b, 0, 0], [3, c, d]]).rank() == 2


@pytest.mark.parametrize("zeros", [0, 1])
def test_every_column_of_the_right_side_is_checked(zeros):
    # x = 1 and 2x + y = 1e17, in the first column of B or in the second.
    B = Matrix.from_columns([[0.0, 0.0]] * zeros + [[1.0, 1e17]])
    assert Matrix([[1.0, 0.0], [2.0, 1.0]]).solve(B)[0, zeros] == 1


def test_a_pivot_that_is_real_but_made_by_heavy_cancelling():
    # The second row is the first plus (0, 2⁻³⁰), so the determinant is 2⁻³⁰ exactly.
    A = Matrix([[1.0, 1.0], [1.0, 1 + 2**-30]])
    assert (A.rank(), A.determinant()) == (2, 2**-30)


def test_an_inverse_whose_entries_double_at_every_step():
    random, n = Random(0), 60
    rows = [[float((i == j) - (i > j)) for j in range(n - 1)] for i in range(n)]
    A = Matrix([[*row, random.uniform(0.5, 1)] for row in rows])
    assert max(abs(x) for row in A.inverse() @ A - Matrix.identity(n) for x in row) < 1e-12


@pytest.mark.parametrize("digits", [3, 5, 9, 10, 15, 28, 50])
@pytest.mark.parametrize("divisor", [3, 7, 13])
def test_short_decimals_that_were_rounded_are_singular_as_on_paper(digits, divisor):
    with localcontext() as context:
        context.prec = digits
        A = Matrix([[1, 2, 3], [4, 5, 6], [7, 8, 9]]) / Decimal(divisor)  # R1 + R3 = 2·R2
        assert (A.rank(), A.determinant()) == (2, 0)
        assert (A + Matrix.identity(3)).rank() == 3


def test_decimals_shorter_than_the_context_were_not_rounded():
    with localcontext() as context:
        context.prec = 3
        A = Matrix([[98, 97], [99, 98]]).astype(Decimal)  # the determinant is 9604 - 9603
        assert A.inverse() == [[98, -97], [-99, 98]]


@pytest.mark.parametrize(("gap", "rank"), [(3e-14, 1), (5e-14, 2)])
def test_the_last_two_digits_of_a_float_are_in_doubt(gap, rank):
    # The second pivot is 1 + gap - 1·1/1. Each of the four entries may move it by 1e-14.
    assert Matrix([[1, 1], [1, 1 + gap]]).rank() == Matrix([[1, -1], [1, -1 - gap]]).rank() == rank


@pytest.mark.parametrize(
    ("digits", "entry", "rank"),
    [(10, "1.000000039", 1), (10, "1.000000041", 2), (9, "1.00000003", 1), (9, "1.00000005", 2)],
)
def test_two_digits_of_ten_are_in_doubt_and_one_of_nine(digits, entry, rank):
    with localcontext() as context:
        context.prec = digits  # either way, each of the four entries may move the pivot by 1e-8
        assert Matrix([[1, 1], [1, Decimal(entry)]]).rank() == rank


@pytest.mark.parametrize("gap", [1e-4, 1e-5, 1e-7])
@pytest.mark.parametrize("unit", [1e-9, 1.0, -1e9])
def test_an_inverse_loses_no_more_than_a_fifth_of_its_digits(gap, unit):
    a, b, c, d = (unit * x for x in (0.3, 0.7, 0.9, 2.1 + gap))
    determinant = Fraction(a) * Fraction(d) - Fraction(b) * Fraction(c)
    corner = Matrix([[a, b], [c, d]]).inverse()[0, 0]
    assert corner == pytest.approx(float(Fraction(d) / determinant), rel=2e-13, abs=0)


@pytest.mark.parametrize("kind", [float, Decimal])
@pytest.mark.parametrize("unit", [1, -(10**6)])
def test_a_sound_matrix_is_eliminated_only_once(kind, unit, monkeypatch):
    divided, divide = [], elimination.divide
    monkeypatch.setattr(elimination, "divide", lambda *given: divided.append(divide(*given)))
    A = unit * Matrix([[7, -1, 2], [3, 9, -4], [-1, 2, 11]]).astype(kind) / 3
    A.inverse()
    A.solve(Matrix([[10**7, 0, 1], [-3 * 10**7, 0, 2], [10**7, 0, -5]]))
    assert len(divided) == 2 * 3  # one row for each pivot


def test_entries_that_double_200_times():
    # This needs 60 more digits than a matrix whose entries do not grow.
    random, n = Random(1), 200
    rows = [[float((i == j) - (i > j)) for j in range(n - 1)] for i in range(n)]
    A = Matrix([[*row, random.uniform(0.5, 1)] for row in rows])
    x = Matrix.column([1 + k % 3 for k in range(n)])
    assert list(A.solve(A @ x)) == pytest.approx(list(x), rel=1e-12)
