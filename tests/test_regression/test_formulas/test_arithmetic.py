"""A row's value comes from that row alone, and a column remembers how it was rounded."""

from decimal import Decimal
from fractions import Fraction
from math import pi, sin
from random import Random

import pytest

from regression import DependentColumnsError, fit

Y = [2, 7, 1, 8, 2, 8, 3]


def values(term, **data):
    """The term's value in each row."""
    return fit(f"{term} ~ 1", data).observed


def any_number(random):
    typed = random.randint(1, 12) / 10
    others = [random.random(), 10 / 3, 7e11 / 3, 1e-20, 3, Fraction(1, 3), Decimal("0.7")]
    return typed if random.random() < 0.7 else random.choice(others)


@pytest.mark.parametrize("seed", range(20))
def test_a_row_has_the_same_values_alone_as_beside_other_rows(seed):
    random = Random(seed)
    a, b = ([any_number(random) for _ in range(8)] for _ in "ab")
    terms = "I(a-b) I(a-b>0) I(a*3==b) I(a^3-0.001) I(a/b) I(a/3+b) sqrt(abs(a-b)) sin(a) cos(a-b)"
    terms += " I(sqrt(a^2)-a) I(log(a/b)*10) I(abs(a)-0.3) I(a^-1-b) I(exp(-a)+b) I(-a)"
    for term in terms.split():
        alone = [values(term, a=[u], b=[v])[0] for u, v in zip(a, b, strict=True)]
        assert values(term, a=a, b=b) == alone, term


@pytest.mark.parametrize("seed", range(20))
def test_arithmetic_is_that_of_the_printed_decimals(seed):
    random = Random(seed)
    a, b = ([any_number(random) for _ in range(8)] for _ in "ab")
    pairs = [(Fraction(str(u)), Fraction(str(v))) for u, v in zip(a, b, strict=True)]
    assert values("I(a^2 - b/7)", a=a, b=b) == [float(u**2 - v / 7) for u, v in pairs]
    assert values("I(a/b)", a=a, b=b) == [float(u / v) for u, v in pairs]


@pytest.mark.parametrize("term", ["x*3 == 0.3", "0.3/x == 3", "sqrt(x^2) + 0.2 == 0.3"])
def test_what_holds_on_paper_holds(term):
    assert values(f"I({term})", x=[0.1, 1 / 7]) == [1, 0]


def test_a_long_whole_number_in_a_formula_keeps_its_digits():
    assert values("I(t - 1700000000000000001)", t=[17 * 10**17 + 3]) == [2]


def test_ties_stay_ties_beside_a_long_float():
    # The first three rows are ties, with a mean of 2. The last two are gains, with a mean of 8.
    data = {"old": [0.1, 0.7, 2.3, 1.1, 1.2], "new": [0.1, 0.7, 2.3, 4 / 3, 1.5]}
    data["y"] = [1, 2, 3, 7, 9]
    model = fit("y ~ I(new - old > 0)", data)
    assert list(model.coefficients.values()) == [2, 6]
    assert model.predict({"old": [0.1, 1], "new": [0.1, 4 / 3]}) == [2, 8]
    assert fit("y ~ factor(new - old)", data).fitted == [2, 2, 2, 7, 9]
    with pytest.raises(ValueError, match="does not exist in row 2"):
        fit("y ~ log(abs(new - 0.7))", data)


@pytest.mark.parametrize("powers", ["x + I(x^2)", "poly(x, 2, raw = TRUE)", "x + x:I(x + 0)"])
def test_x_and_its_powers_come_from_the_same_numbers(powers):
    # y = (x - 1000)² = 10⁶ - 2000x + x², with no error at all.
    x = [1000 + k / 7 for k in range(6)]
    model = fit(f"y ~ {powers}", {"x": x, "y": [(Fraction(str(v)) - 1000) ** 2 for v in x]})
    assert (*model.coefficients.values(), model.sigma) == (1e6, -2000, 1, 0)


@pytest.mark.parametrize("spread", [1e-3, 1e-7])
@pytest.mark.parametrize(
    "right",
    ["log(a) + log(a^3)", "log(a) + log(b) + log(a*b)", "log(a) + log(1/a)", "log2(a) + log(a^0.5)"]
    + ["log(a) + log1p(a - 1)", "log(a/b) + log(b/a)", "log(a, 3) + log10(sqrt(a))"]
    + ["I(1/log(a)) + I(1/log(a^2))", "I(log(a)/b) + I(log(a^2)/b)", "I(a/b - 1) + I((a - b)/b)"],
)
def test_a_function_keeps_the_rounding_of_its_argument(right, spread):
    a = [round(1 + spread * sin(k), 11) for k in range(1, 8)]
    data = {"a": a, "b": a[2:] + a[:2], "y": Y}
    with pytest.raises(DependentColumnsError):
        fit(f"y ~ {right}", data)
    assert fit("y ~ log(a) + log(b)", data).df_residual == 4


@pytest.mark.parametrize(
    "right",
    ["poly(year, 6, raw = TRUE)", "poly(abs(year), 6, raw = TRUE)", "year + log(year)"]
    + ["poly(log(year), 3, raw = TRUE)", "log(start)", "log(end - start)", "I(1/(end - start))"]
    + ["poly(end - start, 3, raw = TRUE)", "log(wide)", "I((-year)^-1)"],
)
def test_years_and_timestamps_are_not_taken_for_rounding(right):
    start = [1.7e9 + 1000 * sin(k) for k in range(7)]
    end = [t + k / 700 for k, t in enumerate(start, 1)]
    data = {"y": Y, "year": range(2001, 2008), "start": start, "end": end}
    data["wide"] = [10.0 ** (9 * k) / 3 for k in range(-3, 4)]
    assert fit(f"y ~ {right}", data).n_observations == 7


def test_a_difference_in_the_last_digits_is_that_of_the_printed_numbers():
    b = [0.3333333333333333, 0.3333333333333342, 0.3333333333333351]
    model = fit("y ~ I(b - a)", {"a": b[:1] * 3, "b": b, "y": [0, 9, 18]})
    assert model.coefficients["I(b - a)"] == 1e16


def test_a_wave_is_zero_where_its_own_angle_says_so():
    quarters = [k * pi / 2 for k in range(-2, 3)]
    assert values("sin(x)", x=[*quarters, 1e-20]) == [0, -1, 0, 1, 0, 1e-20]
    assert values("cos(x)", x=quarters) == [-1, 0, 1, 0, -1]
