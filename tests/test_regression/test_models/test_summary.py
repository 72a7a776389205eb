"""A model as text."""

from math import isnan
from random import Random

import pytest

from regression import fit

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


def test_explain_shows_the_working():
    # XᵀX has n = 4, Σx = 10 and Σx² = 30. Its determinant is 20. Σy = 9 and Σxy = 27.
    working = fit("y ~ x", LINE).explain()
    assert "XᵀX =\n[ 4  10]\n[10  30]\n\nXᵀy =\n[ 9]\n[27]" in working
    assert "R1 ← R1 / 10" in working
    assert "(XᵀX)⁻¹ =\n[ 1.5  -0.5]\n[-0.5   0.2]" in working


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
    assert "XᵀWX =\n[ 1.5   0.25]\n[0.25  0.045]\n\nXᵀWy =\n[ 3.25]\n[0.575]" in working
