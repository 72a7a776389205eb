"""Float matrices get the verdict and the answer that exact fractions give."""

from decimal import Decimal, localcontext
from fractions import Fraction
from random import Random

import pytest

from linalg_lite import Matrix, SingularMatrixError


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
