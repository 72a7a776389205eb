import re
from fractions import Fraction
from math import sin
from random import Random
from statistics import fmean, stdev

import pytest

from linalg_lite import Matrix
from regression import DependentColumnsError, design_matrix, fit, normal_equation


def coefficients(y, *features):
    return list(normal_equation(design_matrix(*features), y))


@pytest.mark.parametrize(
    ("features", "relation"),
    [
        ([[1, 2, 3, 5], [2, 4, 6, 10]], r"column 2 = 2\*column 1"),
        ([[1, 2, 3, 5], [7.5] * 4], r"column 2 = 7.5\*column 0"),
        ([[0.1, 0.2, 0.3, 0.5], [-250, -500, -750, -1250]], r"column 2 = -2500\*column 1\."),
        ([[1, 2, 3, 5], [0] * 4], "column 2 is all zeros"),
        ([[0, 1, 0, 1], [1, 2, 3, 5], [1, 0, 1, 0]], "column 3 = column 0 - column 1\\."),
    ],
)
def test_dependent_columns_are_named(features, relation):
    with pytest.raises(DependentColumnsError, match=relation):
        coefficients([1, 2, 4, 3], *features)


@pytest.mark.parametrize("seed", range(10))
def test_a_total_computed_in_floats_is_dependent(seed):
    random = Random(seed)
    a, b, other, y = ([random.uniform(0, 9) for _ in range(30)] for _ in range(4))
    total = [u + v for u, v in zip(a, b, strict=True)]
    with pytest.raises(DependentColumnsError, match=r"column 4 = column 1 \+ column 3\."):
        coefficients(y, a, other, b, total)


def test_a_difference_that_was_typed_is_real_however_small():
    # b = a + (0, 0, 0, 1e-6) with 13 digits, all exact. y = 1e6·(b - a).
    a = [1e6, 2e6, 3e6, 5e6]
    assert coefficients([0, 0, 0, 1], a, [*a[:3], 5000000.000001]) == [0, -1e6, 1e6]


def test_rounding_is_followed_through_a_difference_in_a_formula():
    # finish - start is duration but for the rounding in finish, which is large beside duration.
    random = Random(0)
    start, duration, y = ([random.uniform(0, top) for _ in range(9)] for top in (1e9, 1, 1))
    data = {"start": start, "duration": duration, "y": y}
    data["finish"] = [a + b for a, b in zip(start, duration, strict=True)]
    with pytest.raises(DependentColumnsError):
        fit("y ~ duration + I(finish - start)", data)


def test_the_relation_is_in_the_units_of_the_formula():
    with pytest.raises(DependentColumnsError, match=r"I\(-x\) = -x\."):
        fit("y ~ x + I(-x)", {"x": [1, 2, 4], "y": [1, 2, 2]})
    with pytest.raises(DependentColumnsError, match=r"I\(x/0.3\) = 3.33333\*x\."):
        fit("y ~ x + I(x/0.3)", {"x": [1, 2, 4], "y": [1, 2, 2]})


def test_a_sum_of_computed_floats_keeps_its_small_rounding():
    # b differs from a + c by 1e-9 in one row, which is far more than rounding.
    random = Random(0)
    a, c, y = ([random.uniform(-9, -1) for _ in range(9)] for _ in "acy")
    b = [u + v + 1e-9 * (i == 0) for i, (u, v) in enumerate(zip(a, c, strict=True))]
    assert fit("y ~ b + I(a + c)", {"a": a, "b": b, "c": c, "y": y}).leverage[0] > 0.99


def test_rounding_in_negative_numbers_is_followed_too():
    random = Random(0)
    start = [0.0, *(random.uniform(-1e9, 0) for _ in range(8))]
    duration, y = ([random.uniform(-1, 0) for _ in range(9)] for _ in "dy")
    finish = [a + b for a, b in zip(start, duration, strict=True)]
    data = {"start": start, "finish": finish, "duration": duration, "y": y}
    with pytest.raises(DependentColumnsError):
        fit("y ~ duration + I(finish - start)", data)


def test_a_product_keeps_the_rounding_of_its_factor():
    random = Random(0)
    data = {"a": [random.random() for _ in range(9)], "k": range(3, 30, 3), "y": range(9)}
    data["b"] = [a / k for a, k in zip(data["a"], data["k"], strict=True)]  # so b·k is a, rounded
    with pytest.raises(DependentColumnsError):
        fit("y ~ I(a * 1) + I(b * k)", data)


def test_rounding_is_followed_when_the_parts_have_different_units():
    random = Random(0)
    small = [random.uniform(0, 1) for _ in range(9)]
    big = [random.randint(10**9, 2 * 10**9) for _ in range(9)]
    data = {"small": small, "big": big, "y": range(9)}
    data["total"] = [a + b for a, b in zip(small, big, strict=True)]
    # total - small is big, but for the rounding in total.
    with pytest.raises(DependentColumnsError):
        fit("y ~ big + I(total - small)", data)


@pytest.mark.parametrize("level", [1e2, 1e3, 1e5, 1e7])
@pytest.mark.parametrize("seed", range(5))
def test_a_change_or_a_z_score_computed_in_floats_is_dependent(seed, level):
    random = Random(seed)
    before, after, y = ([round(level + random.gauss(0, 5), 1) for _ in range(12)] for _ in "bay")
    change = [a - b for a, b in zip(after, before, strict=True)]
    with pytest.raises(DependentColumnsError, match=r"column 3 = -column 1 \+ column 2\."):
        coefficients(y, before, after, change)
    z = [(x - fmean(before)) / stdev(before) for x in before]
    with pytest.raises(DependentColumnsError, match=r"column 2 = .*column 0 .*column 1\."):
        coefficients(y, before, z)


def test_a_measured_column_beside_powers_of_a_year_is_not_dependent():
    # y = (t - 2000)⁴ exactly, whose leading coefficient is 1, and z plays no part.
    t = [2000 + k for k in range(10)]
    data = {"t": t, "z": [sin(k) for k in range(10)], "y": [k**4 for k in range(10)]}
    model = fit("y ~ z + poly(t, 4, raw = TRUE)", data)
    assert list(model.coefficients.values())[1:] == [0, -4 * 2000**3, 6 * 2000**2, -8000, 1]


def test_timestamps_in_full_floats_are_not_dependent():
    t = [1.7e9 + k / 3 for k in range(10)]
    assert coefficients([float(k) for k in range(10)], t)[1] == pytest.approx(3)


def test_exact_data_is_dependent_only_if_it_is_exactly_so():
    # b - a is (0, 0, 0, 1), which is y.
    a = [10**40 * k for k in (1, 2, 3, 5)]
    assert coefficients([0, 0, 0, 1], a, [*a[:3], a[3] + 1]) == [0, -1, 1]


@pytest.mark.parametrize("kind", [int, float])
def test_the_first_column_that_those_before_it_can_make_is_named(kind):
    a, b = [kind(x) for x in (1, 2, 3, 5, 8, 4, 9)], [kind(x) for x in (7, 1, 8, 2, 8, 1, 3)]
    total = [u + 3 * v for u, v in zip(a, b, strict=True)]
    for features, relation in [
        ([a, a, a], "column 2 = column 1."),
        ([a, b, b, a], "column 3 = column 2."),
        ([a, b, total, a, [0] * 7], "column 3 = column 1 + 3*column 2."),
        ([[0] * 7, a, a], "column 1 is all zeros."),
    ]:
        with pytest.raises(DependentColumnsError, match=re.escape(relation)):
            coefficients(range(7), *features)


def test_an_exact_relation_is_in_the_units_of_the_data_and_passes_over_a_near_one():
    a = [10**40 * k for k in (1, 2, 3, 5, 8)]
    nearly_a, c = [*a[:4], a[4] + 1], [Fraction(k, 3) for k in (7, 1, 8, 2, 8)]
    with pytest.raises(DependentColumnsError, match=r"column 4 = 0.25\*column 3\."):
        coefficients(range(5), a, nearly_a, c, [x / 4 for x in c])


@pytest.mark.parametrize("digits", [14, 15])
def test_a_difference_saved_with_14_or_15_digits_is_dependent(digits):
    a, b = [k / 7 for k in (8, 9, 10, 11, 12, 13)], [k / 3 for k in (17, 14, 20, 16, 19, 22)]
    c = [float(f"{v - u:.{digits}g}") for u, v in zip(a, b, strict=True)]
    a, b = ([float(f"{x:.{digits}g}") for x in column] for column in (a, b))
    with pytest.raises(DependentColumnsError, match=r"column 3 = -column 1 \+ column 2\."):
        coefficients(range(6), a, b, c)


def test_a_small_term_of_a_relation_is_named_and_its_rounding_is_not():
    a, b, other = ([sin(k * i) for i in range(1, 9)] for k in (1, 2, 3))
    c = [u - v / 10**6 for u, v in zip(a, b, strict=True)]
    with pytest.raises(DependentColumnsError, match=r"column 4 = column 1 - 1e-06\*column 3\."):
        coefficients(range(8), a, other, b, c)


def test_a_relation_that_is_blurred_by_large_parts_still_names_them():
    # Near 1e11 a float is off by up to 1e-5, which is a share of 1e-5 of the change.
    before, change = [1e11 + 1e10 * sin(i) for i in range(9)], [sin(i * i) for i in range(9)]
    after = [u + v for u, v in zip(before, change, strict=True)]
    with pytest.raises(DependentColumnsError, match=r"column 3 = .*column 1 .*column 2\."):
        coefficients(range(9), before, change, after)


@pytest.mark.parametrize(("size", "is_dependent"), [(10**27, False), (10**29, True)])
def test_typed_columns_are_told_apart_down_to_1e_28(size, is_dependent):
    # The second column's own part is 1/√2, and its length is √2 times the size.
    X = Matrix([[size, size], [size, size + 1]])
    if is_dependent:
        with pytest.raises(DependentColumnsError):
            normal_equation(X, [0.0, 1.0])
    else:
        assert normal_equation(X, [0.0, 1.0]) == [-1, 1]


def test_a_small_change_is_named_when_it_stands_after_its_large_parts():
    before, after = ([1e11 + sin(k * i) for i in range(1, 9)] for k in (1, 2))
    change = [v - u for u, v in zip(before, after, strict=True)]
    with pytest.raises(DependentColumnsError, match=r"column 2 = -column 0 \+ column 1\."):
        normal_equation(Matrix.from_columns([before, after, change]), range(8))


def test_a_measured_column_beside_very_high_powers_of_a_year_is_not_dependent():
    # y = (t - 2000)⁷ exactly, and z plays no part.
    data = {"t": range(2000, 2014), "z": [sin(k) for k in range(14)]}
    model = fit("y ~ z + poly(t, 7, raw = TRUE)", data | {"y": [k**7 for k in range(14)]})
    assert (model.coefficients["z"], model.sigma) == (0, 0)
