"""A model's numbers, against working in the comments and against R 4.2.2."""

from math import atan, isnan, log, pi, sqrt
from random import Random
from statistics import fmean

import pytest

from regression import compare, fit, load_boston
from regression.models.distributions import f_tail, t_critical, t_tails

LINE = {"x": [1, 2, 3, 4], "y": [1, 2, 2, 4]}


def close(expected, digits=10):
    return pytest.approx(expected, rel=10**-digits, abs=0)


def test_a_line_worked_by_hand():
    # About the means 2.5 and 2.25, Sxx = 5, Sxy = 4.5 and Syy = 4.75. The slope is 0.9, and
    # the intercept 2.25 - 0.9·2.5 = 0. RSS = 0.01 + 0.04 + 0.49 + 0.16 = 0.7, so s² = 0.35.
    model = fit("y ~ x", LINE)
    assert model.residuals == [0.1, 0.2, -0.7, 0.4]
    assert (model.df_residual, model.sigma) == (2, close(sqrt(0.35)))
    # The variances are s²(1/4 + 2.5²/5) and s²/5.
    assert list(model.standard_errors.values()) == close([sqrt(0.525), sqrt(0.07)])
    assert model.r_squared == close(1 - 0.7 / 4.75)
    assert model.adjusted_r_squared == close(1 - 0.35 / (4.75 / 3))
    assert model.f_statistic == close(4.05 / 0.35)
    # With 2 degrees of freedom p = 1 - t/√(2 + t²), and t² = 81/7.
    assert [model.p_values["x"], model.f_p_value] == close([1 - sqrt(81 / 95)] * 2)
    assert model.log_likelihood == close(-2 * (log(2 * pi * 0.7 / 4) + 1))
    assert model.leverage == [0.7, 0.3, 0.3, 0.7]  # 1/4 + (x - 2.5)²/5


def test_weights_and_a_category_equal_r():
    data = {
        "y": [3.1, 4.7, 4.2, 8.9, 7.4, 12.6, 9.8, 15.3],
        "x": [1, 2, 3, 4, 5, 6, 7, 9],
        "g": list("abababab"),
        "w": [1, 2, 0.5, 1, 3, 1, 0, 2],
    }
    model, new = fit("y ~ x + g", data, weights="w"), {"x": [8], "g": ["a"]}
    assert (model.n_observations, model.n_dropped) == (7, 1)
    for ours, in_r in [
        (model.coefficients.values(), [0.525203252033, 1.430662020906, 2.094599303136]),
        (model.standard_errors.values(), [0.779378268068, 0.143993183080, 0.746669412138]),
        (model.p_values.values(), [0.537326842237, 0.000576230459866, 0.0485508217911]),
        (model.confidence_intervals(0.9)["gb"], [0.502814516422, 3.68638408985]),
        ([model.sigma, model.r_squared], [1.14994382027, 0.970671553104]),
        ([model.aic, model.bic], [24.1120527295, 23.8956933257]),
        (model.leverage[:3], [0.353077816492, 0.681765389082, 0.117305458769]),
        (model.cooks_distance[:3], [0.278385222423, 2.07080150401, 0.00722819133522]),
        (model.studentized_residuals[:3], [1.36334107208, -2.81200675989, -0.357187263878]),
        (model.intervals(new, "confidence")[0], [9.74190970506, 14.1990891335]),
        (model.intervals(new, "prediction")[0], [8.07687613317, 15.8641227054]),
    ]:
        assert list(ours) == close(in_r)

    through_zero = fit("y ~ x - 1", data)
    assert through_zero.r_squared == close(0.969977422686)
    assert through_zero.f_statistic == close(226.157864055)
    assert "uncentred" in through_zero.summary()


def test_boston_equals_r():
    boston = load_boston()
    assert fit("medv ~ rm", boston).p_values["rm"] == close(2.48722887101e-74)
    assert fit("medv ~ . - b", boston).vif["tax"] == close(9.00215766347)


@pytest.mark.parametrize("seed", range(3))
def test_leave_one_out_equals_really_leaving_one_out(seed):
    random = Random(seed)
    data = {name: [random.gauss(0, 1) for _ in range(9)] for name in "yab"}
    errors = []
    for i, y in enumerate(data["y"]):
        others = fit("y ~ a*b", {name: c[:i] + c[i + 1 :] for name, c in data.items()})
        errors.append((y - others.predict(data)[i]) ** 2)
    assert fit("y ~ a*b", data).leave_one_out_error == close(fmean(errors))


@pytest.mark.parametrize("x", [[10**15 + k for k in range(4)], [1e-200, 2e-200, 3e-200, 4e-200]])
def test_statistics_do_not_depend_on_origin_or_unit(x):
    model = fit("y ~ x", LINE | {"x": x})
    assert (model.residuals, model.leverage) == ([0.1, 0.2, -0.7, 0.4], [0.7, 0.3, 0.3, 0.7])
    assert model.t_values["x"] == close(sqrt(81 / 7), digits=15)


@pytest.mark.parametrize(
    ("formula", "data", "statistic", "reason"),
    [
        ("y ~ x", {"x": [1, 2], "y": [1, 5]}, "sigma", "no degrees of freedom"),
        ("y ~ x", {"x": [3, 6, 12], "y": [0.1, 0.2, 0.4]}, "f_statistic", "fit is perfect"),
        ("y ~ x", {"x": [1, 2, 4], "y": [7, 7, 7]}, "r_squared", "response is constant"),
        ("y ~ 1", LINE, "f_p_value", "only an intercept"),
    ],
)
def test_a_statistic_that_does_not_exist_is_nan_and_explained(formula, data, statistic, reason):
    model = fit(formula, data)
    assert isnan(getattr(model, statistic))
    assert reason in " ".join(model.summary().split())
    assert model.plot().svg().startswith("<svg")


def test_a_row_alone_in_its_category_cannot_be_left_out():
    model = fit("y ~ g", {"g": list("aaab"), "y": [1, 2, 4, 9]})
    assert model.leverage == [1 / 3, 1 / 3, 1 / 3, 1]
    assert isnan(model.cooks_distance[3]) and isnan(model.leave_one_out_error)


def test_nested_f_test():
    # RSS is 0.7 for the line. With a mean for each x, only 3 ± 1 is left, so RSS = 2 below.
    assert compare(fit("y ~ 1", LINE), fit("y ~ x", LINE)).f_statistic == close(4.05 / 0.35)
    # Here the line is y = 3 + 0x, with RSS = 4 + 9 + 1 + 4. The means leave 1 + 1.
    data = {"x": [1, 2, 2, 3], "y": [1, 6, 4, 1]}
    assert compare(fit("y ~ x", data), fit("y ~ factor(x)", data)).f_statistic == close(16 / 2)


@pytest.mark.parametrize(
    ("small", "large", "message"),
    [
        ("y ~ x", "y ~ 1", "must be the smaller"),
        ("y ~ x", "y ~ log(x) + I(x^2)", "not nested"),
        ("y ~ 1", "log(y) ~ x", "differ in their response"),
        ("y ~ 1", "y ~ z", "different rows"),
    ],
)
def test_models_that_cannot_be_compared(small, large, message):
    data = LINE | {"z": [1, None, 5, 2]}
    with pytest.raises(ValueError, match=message):
        compare(fit(small, data), fit(large, data))


def test_tails():
    assert t_tails(1e100, 1) == close(2 * atan(1e-100) / pi)  # Cauchy's distribution
    assert f_tail(3, 2, 10) == close((1 + 2 * 3 / 10) ** -5)  # exact with 2 on top
    # The rest are from R's pt, pf and qt.
    assert t_tails(-22.5, 504) == close(3.94560528732e-78)
    assert [f_tail(3.2, 13, 492), f_tail(0.4, 5, 7)] == close([0.000120192395714, 0.834833427504])
    assert [t_critical(0.95, 10), t_critical(0.99, 10**4)] == close([2.22813885199, 2.57632104667])


def test_a_level_is_a_share_and_not_a_percentage():
    with pytest.raises(ValueError, match="such as 0.95, not 95"):
        fit("y ~ x", LINE).confidence_intervals(95)


def test_a_total_rounded_on_export_is_pointed_out():
    random = Random(0)
    data = {name: [random.uniform(0, 99) for _ in range(30)] for name in "yabc"}
    data["total"] = [round(a + b, 1) for a, b in zip(data["a"], data["b"], strict=True)]
    assert "Nearly dependent columns: a, b, total." in fit("y ~ .", data).summary()


def test_explain_shows_the_working():
    # XᵀX has n = 4, Σx = 10 and Σx² = 30. Its determinant is 20. Σy = 9 and Σxy = 27.
    working = fit("y ~ x", LINE).explain()
    assert "XᵀX =\n[ 4  10]\n[10  30]\n\nXᵀy =\n[ 9]\n[27]" in working
    assert "R1 ← R1 / 10" in working
    assert "(XᵀX)⁻¹ =\n[ 1.5  -0.5]\n[-0.5   0.2]" in working
