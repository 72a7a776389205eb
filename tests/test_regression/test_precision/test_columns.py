from fractions import Fraction as F

import pytest

from regression.precision.columns import whole_column


def numbers(column):
    return [n * column.unit for n in column.whole]


@pytest.mark.parametrize(
    "texts",
    [
        "0.1 -2.25 7",
        "1e-30 -3e30 0.1",
        "123456789012.5 0.1",  # 13 digits
        "1700000000000001 -3",  # whole numbers are exact up to 2⁵², about 4.5e15
    ],
)
def test_typed_numbers_are_taken_as_typed_and_have_no_rounding(texts):
    column = whole_column(list(map(float, texts.split())))
    assert (numbers(column), column.rounding) == (list(map(F, texts.split())), 0)


@pytest.mark.parametrize("texts", ["1234567890123.5 0.1", "-0.12345678901234 0.1"])
def test_decimals_of_14_digits_may_have_been_computed(texts):
    column = whole_column(list(map(float, texts.split())))
    assert (numbers(column), column.rounding) == (list(map(F, texts.split())), 1e-14)


@pytest.mark.parametrize(
    "values",
    [[1 / 3, -2 / 7, 0.0], [-1e9 / 3, 0.5], [2.0**52 + 1, 1.0], [1e-300 / 3, 1e300], [1 / 3, 3**40]]
    + [[1 / 3, F(1, 3)], [4e14 + 0.1], [2.0**52 + 1], [2.0**60]],
)
def test_long_floats_are_taken_as_stored_and_may_be_rounded(values):
    column = whole_column(values)
    assert (numbers(column), column.rounding) == (list(map(F, values)), 1e-14)


def test_fractions_are_exact_unless_their_common_denominator_is_huge():
    few, many = [F(1, 3), F(2, 7)], [F(1, k) for k in range(1, 1000)]
    assert numbers(whole_column(few)) == few
    assert numbers(whole_column(many, exact=True)) == many
    assert max(whole_column(many).whole) < 10**85  # where the exact ones have 430 digits
    assert abs(numbers(whole_column(many))[6] - F(1, 7)) < 1e-77 / 999
