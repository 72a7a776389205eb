"""The reduced row echelon form, and the steps to it."""

import tracemalloc
from decimal import Decimal
from fractions import Fraction as F
from random import Random

import pytest

from linalg_lite import InputError, Matrix


def entries(A):
    return [float(x) for row in A.rows for x in row]


def test_a_row_of_zeros_appears():
    steps = Matrix([[2, 4, 2], [1, 3, 3], [3, 7, 5]]).rref_steps()  # R3 = R1 + R2
    assert [(step.operation, step.matrix.tolist()) for step in steps] == [
        ("R1 ← R1 / 2", [[1, 2, 1], [1, 3, 3], [3, 7, 5]]),
        ("R2 ← R2 - 1·R1", [[1, 2, 1], [0, 1, 2], [3, 7, 5]]),
        ("R3 ← R3 - 3·R1", [[1, 2, 1], [0, 1, 2], [0, 1, 2]]),
        ("R1 ← R1 - 2·R2", [[1, 0, -3], [0, 1, 2], [0, 1, 2]]),
        ("R3 ← R3 - 1·R2", [[1, 0, -3], [0, 1, 2], [0, 0, 0]]),
    ]
    assert str(steps[-1]) == "R3 ← R3 - 1·R2\n[1  0  -3]\n[0  1   2]\n[0  0   0]"


@pytest.mark.parametrize("kind", [int, F, Decimal, float])
@pytest.mark.parametrize(
    ("rows", "reduced"),
    [
        ([[0, 2, 4, 2], [0, 1, 2, 3]], [[0, 1, 2, 0], [0, 0, 0, 1]]),
        ([[2, 1], [4, 2], [6, 3]], [[1, 0.5], [0, 0], [0, 0]]),
        ([[1, 2], [2, 4], [0, 1]], [[1, 0], [0, 1], [0, 0]]),
        ([[0, 0], [0, 0], [0, 0]], [[0, 0], [0, 0], [0, 0]]),
        ([[0], [4]], [[1], [0]]),
    ],
)
def test_any_shape_in_any_kind(rows, reduced, kind):
    A = Matrix(rows).astype(kind)
    assert A.rref() == reduced
    assert {type(x) for row in A.rref().rows for x in row} == {F if kind is int else kind}
    assert [A, *(step.matrix for step in A.rref_steps())][-1] == reduced


@pytest.mark.parametrize("seed", range(150))
def test_floats_have_the_pivots_and_the_zeros_of_paper(seed):
    random = Random(seed)
    m, n, inner = random.randint(1, 12), random.randint(1, 6), random.randint(1, 5)
    left, right = (
        Matrix([[random.randint(-3, 3) for _ in range(inner)] for _ in range(k)]) for k in (m, n)
    )
    exact = left @ right.T
    spread = random.choice([0.1, 20])  # a row's unit does not change the rref
    units = [10 ** random.uniform(-spread, spread) for _ in range(m)]
    A = Matrix([[unit * x for x in row] for unit, row in zip(units, exact.rows, strict=True)])
    assert entries(A.rref()) == pytest.approx(entries(exact.rref()), abs=1e-10)
    assert sum(map(any, A.rref().rows)) == A.rank() == exact.rank()
    for ours, paper in zip(A.rref().rows, exact.rref().rows, strict=True):
        start = paper.index(1) if any(paper) else n
        assert not any(ours[:start])


@pytest.mark.parametrize("seed", range(40))
def test_rref_agrees_with_rank_where_rounding_makes_the_verdict_close(seed):
    random = Random(seed)
    xs = [random.uniform(1, 2) for _ in range(random.choice([2, 3, 9]))]
    A = Matrix([[x, 3 * x * (1 + random.uniform(0, 1e-13)), 7 * x] for x in xs])
    assert sum(map(any, A.rref().rows)) == A.rank()


@pytest.mark.parametrize("sign", [1, -1])
def test_nearly_parallel_first_rows_cost_no_digits(sign):
    # The third column is 0.7 of the first and 1.3 of the second.
    pairs = [(0.3, 0.7 + k * 1e-11) for k in range(4)] + [(0.9, 0.1), (0.2, 0.6)]
    R = (sign * Matrix([[a, b, 0.7 * a + 1.3 * b] for a, b in pairs])).rref()
    assert entries(R) == pytest.approx([1, 0, 0.7, 0, 1, 1.3, *[0] * 12], abs=1e-14)


def test_noise_in_a_column_with_no_pivot_is_not_magnified_by_a_later_small_pivot():
    # Column 1 is 3 times column 0, but for rounding. Column 2 is nearly column 0, but not quite.
    R = Matrix([[0.1, 0.3, 0.1], [0.7, 2.1, 0.7 + 1e-12]]).rref()
    assert entries(R) == pytest.approx([1, 3, 0, 0, 0, 1], rel=1e-14, abs=0)


def test_a_tall_matrix_needs_memory_in_proportion_to_its_rows():
    A = Matrix([[i / 7, 1.0, i / 7 + 0.1] for i in range(2000)])
    tracemalloc.start()
    R = A.rref()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert entries(R[:3]) == pytest.approx([1, 0, 1, 0, 1, 0.1, 0, 0, 0])
    assert peak < 2000 * 5000  # a 2000×2000 identity would take 16,000 bytes a row, at least


def test_steps_are_kept_for_30_rows_and_60_columns():
    assert Matrix([[0] * 60] * 30).rref_steps() == []
    for m, n in [(31, 1), (1, 61)]:
        with pytest.raises(InputError, match=f"30 rows and 60 columns, and this matrix is {m}×{n}"):
            Matrix([[0] * n] * m).rref_steps()


def test_decimals_longer_than_the_context_leave_no_speck():
    long = Decimal("0." + "1" * 40)
    assert Matrix([[Decimal(2), 0, 4], [long, 1, 1]]).rref()[:, :2] == Matrix.identity(2)


def test_a_large_negative_pivot_is_preferred_to_a_tiny_positive_one():
    pairs = [(0.9, 0.7), (0.9, 0.7 + 1e-11), (0.8, 0.1)]  # the second pivot is 1e-11 or -0.52
    R = Matrix([[a, b, 0.7 * a + 1.3 * b] for a, b in pairs]).rref()
    assert entries(R) == pytest.approx([1, 0, 0.7, 0, 1, 1.3, 0, 0, 0], abs=1e-14)
