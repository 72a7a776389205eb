from decimal import Decimal
from fractions import Fraction

from linalg_lite import Matrix

A = Matrix([[Fraction(-1, 2), 100], [3, 4]])


def test_columns_are_aligned_and_fractions_are_as_on_paper():
    assert str(A) == "[-1/2  100]\n[   3    4]"


def test_floats_show_ten_digits_and_no_negative_zero():
    assert str(Matrix([[1 / 3, -0.0, 2.0]])) == "[0.3333333333  0  2]"


def test_a_long_matrix_shows_its_ends_and_its_shape():
    lines = str(Matrix.column(range(100))).splitlines()
    assert [line.strip("[ ]") for line in lines] == [
        *"0123",
        "...",
        "96",
        "97",
        "98",
        "99",
        "(100×1)",
    ]


def test_latex():
    assert A._repr_latex_() == r"$\begin{bmatrix} -\frac{1}{2} & 100 \\ 3 & 4 \end{bmatrix}$"
    assert r"1.5 \times 10^{-20}" in Matrix([[1.5e-20]])._repr_latex_()


def test_subtracting_a_negative_multiple_reads_as_adding():
    (step,) = Matrix([[1, 0], [-1, 1]]).inverse_steps()
    assert str(step) == "R2 ← R2 + 1·R1\n[1  0  |  1  0]\n[0  1  |  1  1]"


def test_a_fraction_with_thousands_of_digits_is_abridged():
    huge = Matrix([[Fraction(10**5000 + 1, 3)]])
    assert str(huge) == "[10000000...(5001 digits)...00000001/3] ≈ [3.333333333e+4999]"
    assert "(5001 digits)" in huge._repr_latex_()


def test_a_fraction_too_long_to_read_shows_its_decimals_too():
    long = Matrix.column([Fraction(1_000_001, 16), Fraction(1, 2)])  # 62,500 and a sixteenth
    assert str(long) == "[1000001/16]\n[       1/2]\nIn decimals:\n[62500.0625]\n[       0.5]"
    assert r"\approx \begin{bmatrix} 62500.0625 \\ 0.5 \end{bmatrix}$" in long._repr_latex_()
    assert str(Matrix([[Fraction(100_001, 16), 10**12]])) == "[100001/16  1000000000000]"


def test_16_rows_are_shown_whole_and_17_are_not():
    assert str(Matrix.column(range(16))).split("\n") == [f"[{i:2}]" for i in range(16)]
    assert str(Matrix([range(17)])) == "[0  1  2  3  ...  13  14  15  16]\n(1×17)"


def test_100_digits_are_shown_whole():
    assert str(Matrix([[10**99]])) == "[1" + "0" * 99 + "]"
    assert "(101 digits)" in str(Matrix([[10**100]]))


def test_a_decimal_too_small_for_a_float_is_not_shown_as_0():
    assert (
        str(Matrix([[Decimal("1.5e-400"), Decimal("1.5e200")]])) == "[1.500000000e-400  1.5e+200]"
    )


def test_latex_has_no_needless_sign_or_denominator():
    assert r" \frac{1}{2} & 3 " in Matrix([[Fraction(1, 2), Fraction(3)]])._repr_latex_()


def test_a_decimal_under_one_needs_no_brackets():
    assert Matrix([[0.5]]).inverse_steps()[0].operation == "R1 ← R1 / 0.5"
