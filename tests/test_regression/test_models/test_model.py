"""A model's numbers, against working in the comments and against R 4.2.2."""

import pickle
from math import isnan, log, pi, sqrt
from random import Random
from statistics import fmean

import pytest

from linalg_lite import InputError
from regression import fit, load_boston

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


def test_a_row_alone_in_its_category_cannot_be_left_out():
    model = fit("y ~ g", {"g": list("aaab"), "y": [1, 2, 4, 9]})
    assert model.leverage == [1 / 3, 1 / 3, 1 / 3, 1]
    assert isnan(model.cooks_distance[3]) and isnan(model.leave_one_out_error)


def test_a_level_is_a_share_and_not_a_percentage():
    with pytest.raises(ValueError, match="such as 0.95, not 95"):
        fit("y ~ x", LINE).confidence_intervals(95)


def test_the_likelihood_criteria():
    # With 2 coefficients and σ, 3 numbers were estimated from 4 rows.
    model, deviance = fit("y ~ x", LINE), 4 * (log(2 * pi * 0.7 / 4) + 1)
    assert [model.aic, model.bic] == close([deviance + 2 * 3, deviance + 3 * log(4)])


def test_the_overall_f_test_has_p_minus_1_and_m_minus_p_degrees_of_freedom():
    # The mean is 4 and TSS = 9 + 1 + 0 + 36 + 4 + 0 = 50. The columns are at right angles, so a
    # explains 10²/4 and b explains 8²/4, which leaves RSS = 9. F = (41/2) / (9/3).
    # With 2 degrees of freedom on top and 3 below, p = (1 + 2F/3)^(-3/2) = (50/9)^(-3/2).
    data = {"a": [-1, -1, 1, 1, 0, 0], "b": [-1, 1, -1, 1, 0, 0], "y": [1, 3, 4, 10, 2, 4]}
    model = fit("y ~ a + b", data)
    assert [model.f_statistic, model.f_p_value] == close([41 / 6, (50 / 9) ** -1.5])


def test_without_an_intercept_variation_is_measured_about_zero():
    # The slope is 27/30 and RSS = 0.7 again, now on 3 degrees of freedom. TSS = Σy² = 25, on 4.
    model = fit("y ~ x - 1", LINE)
    assert model.r_squared == close(1 - 0.7 / 25)
    assert model.adjusted_r_squared == close(1 - (0.7 / 3) / (25 / 4))


def test_vif_with_and_without_an_intercept():
    # About zero, Σa² = 2, Σb² = 3 and Σab = 1, so R² = 1/6. About the means, Saa = 1, Sbb = 3/4
    # and Sab = -1/2, so R² = 1/3.
    data = {"a": [1, 1, 0, 0], "b": [0, 1, 1, 1], "y": [1, 2, 2, 4]}
    assert fit("y ~ 0 + a + b", data).vif == {"a": 6 / 5, "b": 6 / 5}
    assert fit("y ~ a + b", data).vif == {"a": 3 / 2, "b": 3 / 2}


def test_the_influence_of_each_row_on_a_line():
    # r = 0.1, 0.2, -0.7, 0.4 and h = 0.7, 0.3, 0.3, 0.7, with p·s² = 0.7.
    # So D = r²/0.7 · h/(1 - h)² is 0.01/0.09, 0.012/0.343, 0.3/0.7 and 0.16/0.09.
    model = fit("y ~ x", LINE)
    assert model.cooks_distance == close([1 / 9, 12 / 343, 3 / 7, 16 / 9])
    # Without each row, RSS = 0.7 - r²/(1 - h) is 2/3, 9/14, 0 and 1/6, on 1 degree of freedom.
    # The 0 is because the other three points lie on y = x. Then t = r / √(RSS·(1 - h)).
    first, second, third, fourth = model.studentized_residuals
    assert [first, second, fourth] == close([0.1 / sqrt(0.2), 0.2 / sqrt(0.45), 0.4 / sqrt(0.05)])
    assert isnan(third)


@pytest.mark.parametrize("outlier", [9, -(10**12)])
def test_an_outlier_is_studentized_by_the_noise_of_the_other_rows(outlier):
    # The other four have mean 1.5 and s² = 5/3. A new y differs from their mean with
    # variance s²(1 + 1/4) = 25/12.
    model = fit("y ~ 1", {"y": [0, 1, 2, 3, outlier]})
    assert model.studentized_residuals[4] == close((outlier - 1.5) / sqrt(25 / 12), digits=14)


@pytest.mark.parametrize("unit", [1, 0.25, 10])
def test_weights_worked_on_paper(unit):
    # The weighted mean is 10/4, so r = -1.5, -0.5, 2.5 and RSS = 2.25 + 2·0.25 + 6.25 = 9.
    # s² = 9/2, and h = w/Σw. Of all this, only σ depends on the weights' unit.
    model = fit("y ~ 1", {"y": [1, 2, 5], "w": [unit, 2 * unit, unit]}, weights="w")
    assert (model.residuals, model.leverage) == ([-1.5, -0.5, 2.5], [0.25, 0.5, 0.25])
    assert model.sigma == close(sqrt(4.5 * unit))
    assert model.standard_errors["(Intercept)"] == close(sqrt(4.5 / 4))
    assert model.log_likelihood == close(-1.5 * (log(2 * pi * 3) + 1) + log(2) / 2)
    assert model.leave_one_out_error == close((2**2 + 1**2 + (10 / 3) ** 2) / 3)
    # Row 2: D = (0.5 / 4.5)·(0.5 / 0.25). Without it s² = 8, so t = -0.5·√(2 / (8·0.5)).
    assert model.cooks_distance[1] == close(2 / 9)
    assert model.studentized_residuals[1] == close(-0.5 / sqrt(2))


def test_intervals_at_the_mean_of_x():
    # On 2 degrees of freedom P(|T| < t) = t/√(2 + t²), so 80% needs t² = 32/9. At x = 2.5 the
    # mean has se² = 0.35/4, and a new y has 0.35 more.
    model, t = fit("y ~ x", LINE), sqrt(32 / 9)
    for kind, se in [("confidence", sqrt(0.35 / 4)), ("prediction", sqrt(0.35 * 5 / 4))]:
        interval, gap = model.intervals({"x": [2.5, None]}, kind, level=0.8)
        assert interval == close((2.25 - t * se, 2.25 + t * se)) and all(map(isnan, gap))
    with pytest.raises(InputError, match="kind must be"):
        model.intervals(LINE, "mean")


def test_rows_lead_from_a_residual_back_to_the_data():
    data = {"y": [None, 1, 5, 2, 90, 3], "w": [1, 1, 0, 1, 1, 1]}
    model = fit("y ~ 1", data, weights="w")
    assert model.rows == [1, 3, 4, 5]
    assert model.rows[model.residuals.index(max(model.residuals))] == 4


def test_what_is_zero_on_paper_is_exactly_zero():
    # y = (x - 1)/3 exactly, though no Decimal holds a third.
    perfect = fit("y ~ x", {"x": [1, 4, 7, 13], "y": [0, 1, 2, 4]})
    assert (perfect.sigma, perfect.residuals, perfect.fitted) == (0, [0] * 4, [0, 1, 2, 4])
    assert perfect.predict({"x": [1, 3e300]}) == [0, 1e300]
    # Σ(x - 7/3)·y = -4/3·1 - 1/3·6 + 5/3·2 = 0, so the line is flat and explains nothing.
    flat = fit("y ~ x", {"x": [1, 2, 4], "y": [1, 6, 2]})
    assert (flat.coefficients["x"], flat.r_squared, flat.f_statistic, flat.f_p_value) == (
        0,
        0,
        0,
        1,
    )
    assert fit("y ~ 1", {"y": [1, 2, 4]}).adjusted_r_squared == 0
    assert (
        str(fit("I(-y) ~ x", {"x": [1, 2, 3], "y": [2, 4, 6]}).confidence_intervals()).count("-0.0")
        == 0
    )


def test_small_residuals_beside_huge_values_are_not_taken_for_zero():
    # The huge row fixes the slope at 1. The other residuals are 1 and -2, so s² = 5/2.
    model = fit("y ~ 0 + x", {"x": [1e29, 1, 1], "y": [1e29, 2, -1]})
    assert (model.sigma, model.residuals[1:]) == (close(sqrt(2.5)), [1, -2])


def test_a_model_survives_pickling():
    assert pickle.loads(pickle.dumps(fit("y ~ x", LINE))).predict({"x": [10]}) == [9]


def test_a_prediction_too_large_for_a_float_is_an_error():
    with pytest.raises(InputError, match="too large for a float"):
        fit("y ~ 0 + x", {"x": [1, 2], "y": [1e300, 2e300]}).predict({"x": [1e100]})


def test_equal_weights_of_two_change_only_sigma():
    model = fit("y ~ x", LINE | {"w": [2] * 4}, weights="w")
    assert (model.coefficients["x"], model.sigma) == (0.9, close(sqrt(0.7)))


def test_a_response_with_a_unit_of_its_own():
    # Dividing y by 0.3 divides s, the residuals and the slope by 0.3.
    assert fit("I(y/0.3) ~ x", LINE).sigma == close(sqrt(0.35) / 0.3)


def test_a_perfect_fit_on_a_negated_column():
    model = fit("y ~ I(-x)", {"x": [1, 4, 7, 13], "y": [0, 1, 2, 4]})  # y = (x - 1)/3
    assert (model.residuals, model.predict({"x": [1]})) == ([0] * 4, [0])
    assert fit("I(-y) ~ 0 + x", {"x": [3, 6, 12], "y": [1, 2, 4]}).residuals == [0] * 3


def test_a_heavy_weight_does_not_hide_the_other_residuals():
    # The line must pass through (1, 2). From there the others are at (1, 1), (2, 3) and (3, 2),
    # so the slope is 13/14, and RSS = 14 - 13²/14 on 2 degrees of freedom.
    data = {"x": [1, 2, 3, 4], "y": [2, 3, 5, 4], "w": [1e40, 1, 1, 1]}
    assert fit("y ~ x", data, weights="w").sigma == close(sqrt((14 - 169 / 14) / 2))


def test_a_level_must_be_a_number():
    with pytest.raises(InputError, match="level is '0.9', which is not a number"):
        fit("y ~ x", LINE).confidence_intervals("0.9")


def test_text_is_shown_as_it_would_be_printed():
    model = fit("y ~ x", LINE)
    for text in (model.summary(), model.explain()):
        assert isinstance(text, str) and repr(text) == text


def test_vif_with_weights():
    data = {"a": [1, 2, 3, 5, 8, 4], "b": [2, 1, 5, 4, 9, 3], "w": [1, 2, 0.5, 3, 1, 4]}
    vif = fit("y ~ a + b", data | {"y": [1, 3, 2, 6, 9, 4]}, weights="w").vif
    # R's 1 / (1 - R²), from lm(a ~ b, weights = w)
    assert vif == close({"a": 4.85317936097264, "b": 4.85317936097264})


def test_the_leave_one_out_error_is_a_mean_over_the_rows_that_are_used():
    # The means of the other rows are 4, 3.5 and 1.5. They miss by 3, 1.5 and 4.5.
    model = fit("y ~ 1", {"y": [1, None, 2, 6, 50], "w": [1, 1, 1, 1, 0]}, weights="w")
    assert model.leave_one_out_error == close((9 + 2.25 + 20.25) / 3)


def test_a_prediction_too_far_below_zero_for_a_float_is_an_error():
    with pytest.raises(InputError, match="too large"):
        fit("y ~ x", {"x": [1, 2], "y": [10, 20]}).predict({"x": [-1e308]})
