"""The F test of nested models."""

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
