"""The F test of nested models."""

import math
from fractions import Fraction

import pytest

from regression import compare, fit

LINE = {"x": [1, 2, 3, 4], "y": [1, 2, 2, 4]}  # y = 0.9x; test_model.py has the working


def test_one_extra_term():
    # RSS is 4.75 for the mean, and 0.7 for the line, on 2 degrees of freedom.
    assert compare(fit("y ~ 1", LINE), fit("y ~ x", LINE)).f_statistic == pytest.approx(4.05 / 0.35)


def test_a_line_is_nested_in_a_mean_for_each_x():
    # The line is y = 3 + 0x, with RSS = 4 + 9 + 1 + 4. A mean for each x misses only at x = 2,
    # where y is 5 ± 1, so its RSS is 2, on 1 degree of freedom.
    data = {"x": [1, 2, 2, 3], "y": [1, 6, 4, 1]}
    assert compare(fit("y ~ x", data), fit("y ~ factor(x)", data)).f_statistic == 16 / 2


@pytest.mark.parametrize(("weights", "rss"), [(None, 9), ("w", 12.5)])
def test_two_extra_terms(weights, rss):
    # The columns are at right angles, so a explains 10²/4 and b explains 8²/4: 41 in all.
    # The mean leaves 146 - 24²/6 = 50 or, with the weights, 166 - 30²/8 = 53.5.
    data = {"a": [-1, -1, 1, 1, 0, 0], "b": [-1, 1, -1, 1, 0, 0], "y": [1, 3, 4, 10, 2, 4]}
    data["w"] = [1, 1, 1, 1, 2, 2]
    F, p = comparison = compare(fit("y ~ 1", data, weights), fit("y ~ a + b", data, weights))
    assert comparison.df == (2, 3)
    assert pytest.approx((41 / 2) / (rss / 3)) == F
    assert p == pytest.approx((1 + 2 * F / 3) ** -1.5)  # exact with 2 degrees of freedom on top


def test_a_term_that_explains_nothing_has_f_of_exactly_zero():
    # The rows with z = 1 are the same as those with z = 0.
    data = {"x": [1, 2, 4, 1, 2, 4], "y": [1, 2, 2, 1, 2, 2], "z": [1, 1, 1, 0, 0, 0]}
    assert compare(fit("y ~ x", data), fit("y ~ x + z", data)) == (0, 1)


def test_models_with_different_weights_cannot_be_compared():
    with pytest.raises(ValueError, match="weights"):
        compare(fit("y ~ 1", LINE), fit("y ~ x", LINE, weights="x"))


@pytest.mark.parametrize(
    ("small", "large", "message"),
    [
        ("y ~ x", "y ~ 1", "must be the smaller"),
        ("y ~ x", "y ~ x", "must be the smaller"),
        ("y ~ x", "y ~ log(x) + I(x^2)", "not nested"),
        ("y ~ 1", "log(y) ~ x", "differ in their response"),
        ("y ~ 1", "y ~ z", "different rows"),
    ],
)
def test_models_that_cannot_be_compared(small, large, message):
    data = LINE | {"z": [1, None, 5, 2]}
    with pytest.raises(ValueError, match=message):
        compare(fit(small, data), fit(large, data))


def test_groups_are_nested_in_their_subgroups_and_the_column_that_is_not_is_named():
    # The means of g leave RSS = (9 + 1 + 1 + 9) + 2 + 2, and those of h leave 2 + 2 + 2 + 2.
    data = {"g": "aaaabbcc", "h": "ppqqrrss", "y": [1, 3, 5, 7, 2, 4, 6, 8], "x": range(8)}
    data = {name: list(column) for name, column in data.items()}
    assert compare(fit("y ~ g", data), fit("y ~ h", data)).f_statistic == (24 - 8) / (8 / 4)
    with pytest.raises(ValueError, match="cannot express x$"):
        compare(fit("y ~ g + x", data), fit("y ~ h + I(x^2)", data))


def test_as_many_rows_are_not_the_same_rows():
    # Each model drops one row, and both are left with the same y: 1, 2, 4, 3.
    data = {"y": [1, 2, 2, 4, 3], "x": [1, None, 3, 4, 6], "z": [1, 2, None, 4, 6]}
    with pytest.raises(ValueError, match="different rows"):
        compare(fit("y ~ x", data), fit("y ~ z + I(z^2)", data))


CLOSE = {
    "a": [998.4, 997.1, 999.6, 996.8, 998.9, 997.7, 1000.2],
    "b": [999.1, 996.5, 998.8, 998.0, 999.9, 996.9, 999.5],
    "y": [2, 7, 1, 8, 2, 8, 3],
    "w": [1, 2, 0.5, 3, 1, 4, 2],
}


@pytest.mark.parametrize(
    ("small", "large", "weights", "from_r"),  # anova() in R 4.2
    [
        ("y ~ log(b/a)", "y ~ log(a) + log(b)", None, (14.1286196545, 0.0197953588451)),
        ("y ~ I(a - b)", "y ~ a + b", "w", (15.6698669566, 0.0166983546429)),
    ],
)
def test_a_combination_is_nested_in_its_parts(small, large, weights, from_r):
    comparison = compare(fit(small, CLOSE, weights), fit(large, CLOSE, weights))
    assert comparison == pytest.approx(from_r, rel=1e-8)


def test_a_difference_is_only_nearly_nested_in_logarithms():
    with pytest.raises(ValueError, match="not nested"):
        compare(fit("y ~ I(a - b)", CLOSE), fit("y ~ log(a) + log(b)", CLOSE))


@pytest.mark.parametrize(
    ("term", "x", "within", "beyond"),
    [
        ("z", [Fraction(k, 7) for k in range(1, 8)], 0, Fraction(1, 10**26)),  # exact numbers
        ("z", [k / 7 for k in range(1, 8)], 1e-13, 1e-12),  # floats
        ("log(z)", [1 + k / 7000 for k in range(1, 8)], 1e-14, 1e-13),  # ln z is only about 1e-3
    ],
)
def test_a_column_is_nested_up_to_its_rounding(term, x, within, beyond):
    # z is x, but for a miss in its first row.
    def nested(miss):
        data = {"y": CLOSE["y"], "w": CLOSE["w"], "x": x, "z": [x[0] + miss, *x[1:]]}
        return compare(fit(f"y ~ {term}", data), fit(f"y ~ w + {term.replace('z', 'x')}", data))

    assert nested(within) == pytest.approx(nested(0))
    with pytest.raises(ValueError, match="not nested"):
        nested(beyond)


@pytest.mark.parametrize("weights", [None, "w"])
@pytest.mark.parametrize("slope", [10**9, -(10**9)])
def test_both_models_take_x_from_the_same_numbers(slope, weights):
    # As it prints, x is equally spaced, and y is odd about its middle row, so x² explains nothing.
    # The binary values of x are not equally spaced, and would give the small model another RSS.
    x = [float(f"1000.{k}23456789012") for k in range(5)]
    y = [slope * k + miss for k, miss in enumerate([-1, 2, 0, -2, 1])]
    data = {"x": x, "y": y, "w": [1, 2, 3, 2, 1]}
    assert compare(fit("y ~ x", data, weights), fit("y ~ x + I(x^2)", data, weights)) == (0, 1)


def test_a_column_is_not_taken_for_another_of_the_same_name():
    # The small model's a is the large one's b, and is the x of test_one_extra_term: RSS = 0.7.
    # The large model fits the first row exactly. The rest have y = 2, 2, 4, and leave RSS = 2/3.
    small = fit("y ~ a", {"a": LINE["x"], "y": LINE["y"]})
    large = fit("y ~ a + b", {"a": [1, 0, 0, 0], "b": LINE["x"], "y": LINE["y"]})
    assert compare(small, large).f_statistic == pytest.approx((0.7 - 2 / 3) / (2 / 3))


def test_two_perfect_fits_have_no_f():
    data = {"x": [1, 2, 3, 5], "z": [1, 0, 4, 2], "y": [3, 5, 7, 11]}  # y = 1 + 2x, so F is 0/0
    assert all(map(math.isnan, compare(fit("y ~ x", data), fit("y ~ x + z", data))))
