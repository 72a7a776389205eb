"""What a matrix accepts, and how it keeps it."""

from array import array
from decimal import Decimal
from fractions import Fraction
from math import inf, nan

import pytest

from linalg_lite import Matrix


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([], "empty"),
        ([[], []], "empty"),
        ([[1, 2], [3]], "row 0 has length 2, but row 1 has length 1"),
        ([1, 2], "row 0 must be a sequence, not 1"),
        (["12", "34"], "row 0 must be a sequence"),
        ([{1, 2}], "row 0 must be a sequence"),
        ([[1, "2"]], "row 0, column 1 is '2', which is not a number"),
        ([[1], [None]], "row 1, column 0 is None"),
        ([[1j]], "not a number"),
        ([[1.0, nan]], "column 1 is nan"),
        ([[inf, -inf]], "column 0 is inf"),
        ([[Decimal(1), Decimal("nan")]], "not a finite number"),
        ([[10**400, 1.0, nan]], "column 2 is nan"),
    ],
)
def test_bad_rows(rows, message):
    with pytest.raises(ValueError, match=message):
        Matrix(rows)


def test_rows_may_be_arrays_ranges_or_generators():
    rows = iter([array("d", [1, 2]), range(3, 5), (x for x in (True, 6))])
    assert Matrix(rows).tolist() == [[1, 2], [3, 4], [1, 6]]


def test_a_matrix_never_changes():
    rows = [[1, 2]]
    A = Matrix(rows)
    rows[0][0] = A.tolist()[0][1] = 9
    assert A.tolist() == [[1, 2]]
    with pytest.raises(TypeError):
        A[0, 0] = 9
    for name in ("rows", "columns", "shape"):
        with pytest.raises(AttributeError):
            setattr(A, name, (2, 1))


def test_equal_matrices_hash_alike():
    assert len({Matrix([[1], [2]]), Matrix.column([1.0, Fraction(2)]), Matrix([[1, 2]]).T}) == 1


def test_large_floats_are_finite_though_their_sum_is_not():
    assert (-Matrix([[1e308, 1e308]])).tolist() == [[-1e308, -1e308]]


@pytest.mark.parametrize(
    "work",
    [
        lambda: Matrix([[1e200]]) @ Matrix([[1e200]]),
        lambda: Matrix([[10**400]]) @ Matrix([[1.0]]),
        lambda: Matrix([[1e308]]) * 2,
        lambda: Matrix([[10**400]]) * 1.0,
        Matrix([[1e-320]]).inverse,
        Matrix([[1e200, 0], [0, 1e200]]).determinant,
    ],
)
def test_an_answer_too_large_for_a_float(work):
    with pytest.raises(ValueError, match="too large for a float"):
        work()


def test_a_data_frame_is_read_as_its_rows():
    class Pandas(list):  # its own loop gives the names of its columns
        def itertuples(self, index, name):
            return iter([(0, 1, 2), (1, 3, 4)] if index else [(1, 2), (3, 4)])

    class Polars(list):  # its own loop gives its columns
        def iter_rows(self):
            return zip(*self, strict=True)

    assert Matrix(Pandas("ab")) == Matrix(Polars([[1, 3], [2, 4]])) == Matrix([[1, 2], [3, 4]])


def test_a_fraction_beside_a_decimal_becomes_a_decimal():
    assert list(Matrix([[Fraction(1, 4)]]) + Matrix([[Decimal("0.1")]])) == [Decimal("0.35")]


def test_astype_takes_only_the_four_kinds():
    class Float64(float):  # as numpy has
        pass

    with pytest.raises(ValueError, match="must be int, Fraction, Decimal or float, not .*Float64"):
        Matrix([[1]]).astype(Float64)


def test_a_masked_value_is_no_number():
    class Masked:  # as numpy.ma.masked behaves
        ndim = 0

        def item(self):
            return 0.0

        def tolist(self):
            return None

    with pytest.raises(ValueError, match="row 0, column 1 is None"):
        Matrix([[1.0, Masked()]])


def test_a_row_that_is_an_array_is_read_by_its_list():
    class Array:  # as a row of a numpy matrix, whose own loop does not give plain numbers
        ndim = 1

        def tolist(self):
            return [1, 2]

    assert Matrix([Array(), Array()]) == [[1, 2], [1, 2]]
