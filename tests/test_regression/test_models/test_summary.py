"""A model as text."""

import re
from math import isnan
from random import Random

import pytest

from regression import fit
from regression.models.summary import p_value

LINE = {"x": [1, 2, 3, 4], "y": [1, 2, 2, 4]}  # y = 0.9x; test_model.py has the working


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


def test_a_total_rounded_on_export_is_pointed_out():
    random = Random(0)
    data = {name: [random.uniform(0, 99) for _ in range(30)] for name in "yabc"}
    data["total"] = [round(a + b, 1) for a, b in zip(data["a"], data["b"], strict=True)]
    assert "Nearly dependent columns: a, b, total." in fit("y ~ .", data).summary()


@pytest.mark.parametrize(("k", "is_noted"), [(9.97, True), (9.9, False)])
def test_the_note_starts_above_a_vif_of_100(k, is_noted):
    # a, e and c are at right angles and of one length, so a and b = ka + e have a VIF of k² + 1.
    a, e, c = [1, 1, -1, -1] * 2, [1, -1] * 4, [1] * 4 + [-1] * 4
    data = {"y": range(8), "a": a, "b": [k * u + v for u, v in zip(a, e, strict=True)], "c": c}
    assert ("VIF up to 100)" in " ".join(fit("y ~ .", data).summary().split())) == is_noted
    assert ("Nearly" in fit("y ~ .", data).summary()) == is_noted


def test_explain_shows_the_working():
    # XᵀX has n = 4, Σx = 10 and Σx² = 30. Its determinant is 20. Σy = 9 and Σxy = 27.
    working = fit("y ~ x", LINE).explain()
    assert "XᵀX =\n[ 4  10]\n[10  30]\n\nXᵀy =\n[ 9]\n[27]" in working
    assert "R1 ← R1 / 4\n[ 1  5/2  |  1/4  0]" in working and "swap" not in working
    assert "(XᵀX)⁻¹ =\n[ 3/2  -1/2]\n[-1/2   1/5]" in working
    assert working.endswith("(Intercept)     0\nx            9/10")


@pytest.mark.parametrize(
    ("formula", "x", "y", "is_as_on_paper"),
    [
        ("y ~ x", [1, 2, 3], [996, 0, 1], True),  # Σxy = 999
        ("y ~ x", [1, 2, 3], [997, 0, 1], False),
        ("y ~ x", [1, 2, 3], [-997, 0, -1], False),
        ("y ~ x", [10, 20, 30], [1, 2, 2], False),  # Σx² = 1400
        ("y ~ x", [1, 2, 3], [1, 2, 2.5], False),
        ("y ~ x", [0.5, 0.5, 1.5, 1.5], [1, 1, 2, 4], True),  # Σx = 4, Σx² = 5 and Σxy = 10
        ("y ~ I(x/3)", [2, 2, 1, 4, 5, 2, 2, 2, 1, 3], [3] * 10, True),  # 24/3, 72/9 and 24
        ("y ~ factor(x)", [1, 2, 3, 4, 1, 1], range(6), True),
        ("y ~ factor(x)", [1, 2, 3, 4, 5, 1], range(6), False),
    ],
)
def test_small_whole_sums_are_explained_in_fractions(formula, x, y, is_as_on_paper):
    working = fit(formula, {"x": x, "y": y}).explain()
    assert bool(re.search(r"\d/\d", working)) == is_as_on_paper


def test_r_squared_keeps_its_nines():
    # The line is y = 1000x, which explains 1000²·2. The residuals 1, -2, 1 leave 6.
    # So 1 - R² = 6 / 2,000,006, about 3e-6, and the adjusted R² doubles that.
    summary = fit("y ~ x", {"x": [-1, 0, 1], "y": [-999, -2, 1001]}).summary()
    assert "R-squared: 0.999997, adjusted: 0.999994" in summary


def test_rows_dropped_for_each_reason_are_counted():
    data = {"y": [None, 1, 5, 2, 9, 3, 4], "w": [1, 1, 0, 0, 1, 1, 0]}
    summary = fit("y ~ 1", data, weights="w").summary()
    assert "missing value: 1." in summary and "weight of zero: 3." in summary
    assert "dropped" not in fit("y ~ x", LINE).summary()


def test_explain_with_weights_and_decimals():
    # Σw = 1.5, Σwx = 0.05 + 0.2 and Σwx² = 0.005 + 0.04. Σwy = 0.75 + 2.5 and Σwxy = 0.075 + 0.5.
    working = fit("y ~ x", {"x": [0.1, 0.2], "y": [1.5, 2.5], "w": [0.5, 1]}, "w").explain()
    assert "W is the diagonal matrix of the weights." in working
    assert "XᵀWX =\n[ 1.5   0.25]\n[0.25  0.045]\n\nXᵀWy =\n[ 3.25]\n[0.575]" in working


def test_the_whole_table():
    # The numbers are R 4.2's, from summary(lm(y ~ x + z, weights = w)), logLik, AIC and BIC.
    data = {"x": [1, 2, 3, 4, 5, 6], "z": [2, 0, 1, 5, 3, 3], "y": [1, 2, 2, 4, 7, 6]}
    assert fit("y ~ x + z", data | {"w": [1, 2, 1, 3, 1, 2]}, "w").summary().splitlines() == [
        "y ~ x + z, weighted by w",
        "6 observations",
        "",
        "               Estimate  Std. Error  t value  Pr(>|t|)",
        "(Intercept)  -0.3723843    0.971271  -0.3834     0.727",
        "x              1.119689    0.284121    3.941    0.0291",
        "z            0.01093849    0.248569  0.04401     0.968",
        "",
        "Residual standard error: 1.222 on 3 degrees of freedom",
        "R-squared: 0.8809, adjusted: 0.8014",
        "F-statistic: 11.09 on 2 and 3 degrees of freedom, p-value: 0.0411",
        "Log-likelihood: -6.39, AIC: 20.79, BIC: 19.96",
    ]


def test_a_p_value_is_never_shown_as_0():
    assert (p_value(0.0), p_value(1e-300)) == ("<1e-300", "1e-300")


def test_control_characters_are_spelt_out_in_the_title_and_the_notes():
    data = {"day\a": ["2000-01-01", "2000-01-02", "2000-01-04"], "y": [1, 2, 2]}
    assert "\a" not in fit("y ~ `day\a`", data).summary()


@pytest.mark.parametrize(
    ("p", "has_matrices", "has_steps"),
    [(4, True, True), (5, False, True), (30, False, True), (31, False, False)],
)
def test_the_working_gets_shorter_as_the_model_grows(p, has_matrices, has_steps):
    working = fit("y ~ factor(g) - 1", {"y": range(2 * p), "g": [*range(p)] * 2}).explain()
    steps = working.split("(XᵀX)⁻¹]:")[1].split("(XᵀX)⁻¹ =")[0]
    assert ("[" in steps, "R1 ← R1 / 2" in steps) == (has_matrices, has_steps)
    assert ("about 961, too many" in steps) == (not has_steps)
