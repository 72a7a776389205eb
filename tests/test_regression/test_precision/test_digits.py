"""The fit gives the exact answer, rounded once."""

import decimal
from fractions import Fraction
from random import Random

import pytest

from linalg_lite import Matrix
from regression import (
    cost,
    design_matrix,
    fit,
    gradient_descent,
    load_longley,
    load_longley_certified,
    normal_equation,
    predict,
)


def coefficients(y, *features):
    return list(normal_equation(design_matrix(*features), y))


@pytest.mark.parametrize("seed", range(40))
def test_agrees_with_fractions_to_the_last_bit(seed):
    random = Random(seed)
    m, p = random.choice([8, 60]), random.randint(2, 6)

    def column():
        """As floats, and as the exact numbers that they stand for."""
        offset, unit = random.choice([0, 0, 1e6]), 10.0 ** random.choice([0, 0, -9, 30, -150])
        values = [offset + random.gauss(0, 1) for _ in range(m)]
        if random.random() < 0.5:
            typed = [f"{x:.3f}" for x in values]
            return list(map(float, typed)), list(map(Fraction, typed))
        return [x * unit for x in values], [Fraction(x * unit) for x in values]

    floats, (y, *features) = zip(*(column() for _ in range(p)), strict=True)
    X = design_matrix(*features)
    exact = (X.T @ X).solve(X.T @ Matrix.column(y))
    assert coefficients(*floats) == list(map(float, exact.columns[0]))


def test_longley_matches_the_certified_values():
    data = load_longley()
    ours = coefficients(data.pop("employed"), *data.values())
    assert ours == pytest.approx(list(load_longley_certified().values()), rel=1e-14, abs=0)


def test_a_polynomial_of_degree_10_is_recovered_exactly():
    x = [Fraction(k, 10) for k in range(30, 90)]
    y = [sum(value**k for k in range(11)) for value in x]  # so every coefficient is 1
    X = Matrix([[1.0, *(value**k for k in range(1, 11))] for value in x])
    assert normal_equation(X, y).tolist() == [[1.0]] * 11


def test_decimals_are_taken_as_typed():
    x, y = [0, 0.1, 0.2, 0.3], [0, 0.3, 0.6, 0.9]  # y = 3x, though 3 * 0.1 != 0.3 in floats
    assert coefficients(y, x) == [0.0, 3.0]
    assert cost(design_matrix(x), y, [0, 3]) == pytest.approx(0, abs=1e-30)  # plain floats
    assert list(predict(design_matrix(x), [0, 3])) == pytest.approx(y, rel=1e-15)


@pytest.mark.parametrize(
    ("x", "y", "theta"),
    [
        ([1.0, 2.0, 3.0], [0, 0, 0], [0, 0]),
        ([1e-300, 2e-300, 3e-300], [1, 3, 5], [-1, 2e300]),
        ([1e300, 2e300, 3e300], [1, 3, 5], [-1, 2e-300]),
        ([1e-300, 1, 1e300], [2e-300, 2, 2e300], [0, 2]),
        ([0, 1, 0, 1], [1e-29, 1e29, 1e-29, 1e29], [1e-29, 1e29]),  # each group's mean
        ([10**18, 10**18 + 1, 10**18 + 2], [0.0, 1.0, 2.0], [-1e18, 1]),
    ],
)
def test_extreme_but_valid_data(x, y, theta):
    assert coefficients(y, x) == theta


def test_an_answer_too_large_for_a_float():
    with pytest.raises(ValueError, match="too large for a float"):
        coefficients([1e300, 2e300], [1e-300, 2e-300])


def test_exact_fractions_stop_at_40_columns():
    assert normal_equation(Matrix.identity(40), range(40)) == list(range(40))
    X = Matrix.identity(41)
    with pytest.raises(ValueError, match="41 columns.*floats"):
        normal_equation(X, range(41))
    assert normal_equation(X, list(map(float, range(41)))) == Matrix.column(range(41))


def test_the_callers_decimal_context_is_neither_used_nor_changed():
    data = {"x": [0.1, 0.7, 1 / 3, 2.0, 5.0], "y": [1.5, 0.25, 3.0, 7.125, 2.0]}

    def results():
        X, model = design_matrix(data["x"]), fit("y ~ x + I(x^2)", data)
        theta = normal_equation(X, data["y"])
        return (
            (theta, cost(X, data["y"], theta), gradient_descent(X, data["y"]).theta),
            (model.summary(), model.explain(), model.intervals(data, "prediction")),
            (model.plot().svg(), model.plot_diagnostics().svg(), model.cooks_distance),
        )

    expected = results()
    every_signal = list(decimal.getcontext().flags)
    with decimal.localcontext(decimal.Context(2, Emax=5, traps=every_signal, flags=[])) as hostile:
        assert results() == expected
        assert decimal.getcontext() is hostile
        assert hostile.prec == 2 and not any(hostile.flags.values())


def test_columns_that_agree_to_24_digits():
    # With k = x - 10¹², y = 1 + k² = (10²⁴ + 1) - 2·10¹²·x + x².
    x = [10**12 + k for k in range(5)]
    assert coefficients([1.0, 2, 5, 10, 17], x, [v * v for v in x]) == [1e24, -2e12, 1]


def test_fractions_with_no_short_common_denominator():
    x = [Fraction(1, k) for k in range(1, 400)]
    y = [1 + 2 * value for value in x]
    assert coefficients(y, x) == [1, 2]  # exactly, as Fractions
    assert coefficients([3.0, *y[1:]], x) == [1.0, 2.0]  # from fractions cut to 77 digits


def test_decimals_keep_all_their_digits_in_a_fit():
    x = [decimal.Decimal(f"1.0000000000000000000{k}") for k in range(3)]
    assert coefficients([0, 1, 2], x) == [-1e20, 1e20]


@pytest.mark.parametrize("power", range(40, 70, 2))
def test_a_small_coefficient_beside_a_huge_one_keeps_its_digits(power):
    x, slope = [-13, 3, 7, 29, 41], 7**power  # y = 1 + slope·x, and one float makes θ floats
    X = Matrix([[1.0, value] for value in x])
    assert list(normal_equation(X, [1 + slope * value for value in x])) == [1, float(slope)]


def test_a_zero_beside_an_entry_of_zero_in_xty():
    # y = x/3 and Σx = 0, so Xᵀy starts with 0. The third column is of no use.
    assert coefficients([-1.0, 0, 3, -2], [-3, 0, 9, -6], [1, 5, 2, 9]) == [0, 1 / 3, 0]


def test_12_digits_are_taken_as_typed_beside_a_number_of_another_size():
    x, y = [1e-30, 1.23456789012, 2.5], [3e-30, 3.70370367036, 7.5]  # y = 3x
    assert coefficients(y, x) == [0, 3]
