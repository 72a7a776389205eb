"""Hard problems in long Decimals, beside the same formulas in Fractions, which never round."""

from fractions import Fraction as F
from math import isnan
from random import Random

import pytest

from linalg_lite import Matrix
from regression import compare, design_matrix, fit


def hard_problem(random):
    """Two nearly parallel columns with a large offset, and a y that is on or near a plane."""

    def noise():
        return [random.randint(-99, 99) for _ in range(7)]

    offset, apart = (random.choice([-1, 1]) * 10 ** random.choice([0, 5, 11]) for _ in "oa")
    a = [offset * 1000 + n for n in noise()]
    b = [apart * u + n for u, n in zip(a, noise(), strict=True)]
    size = 10 ** random.choice([0, 10, 20])
    theta = [random.choice([0, 1, F(-size, 3), F(size, 7)]) for _ in range(3)]
    misses = random.choice([noise(), [0] * 7, [0] * 6 + [1]])
    y = [theta[0] + theta[1] * u + theta[2] * v + n for u, v, n in zip(a, b, misses, strict=True)]
    return {"a": a, "b": b, "y": [value * F(10) ** (offset % 7 * 9 - 20) for value in y]}


@pytest.mark.parametrize("seed", range(150))
def test_digits_zeros_and_nans_are_those_of_exact_arithmetic(seed):
    data = hard_problem(Random(seed))
    X, y = design_matrix(data["a"], data["b"]), Matrix.column(data["y"])
    inverse = (X.T @ X).inverse()
    theta, hat = inverse @ X.T @ y, X @ inverse @ X.T
    r = y - X @ theta
    rss = sum(e * e for e in r)

    def equal(ours, exact):
        return list(ours) == pytest.approx(list(map(float, exact)), rel=1e-14, abs=0)

    model = fit("y ~ a + b", data)
    assert equal(model.coefficients.values(), theta)
    assert equal(model.residuals, r) and equal(model.fitted, X @ theta)
    assert equal(model.leverage, [hat[i, i] for i in range(7)])
    assert equal([model.sigma**2], [rss / 4])
    for i, t in enumerate(model.studentized_residuals):
        others = rss - r[i] ** 2 / (1 - hat[i, i])
        assert equal([t**2], [r[i] ** 2 / (others / 3 * (1 - hat[i, i]))]) if others else isnan(t)


@pytest.mark.parametrize("seed", range(40))
def test_a_column_that_explains_nothing_gives_exact_zeros(seed):
    # Each row comes twice, once for each value of z, so z can explain nothing.
    random = Random(seed)
    x, y = ([random.randint(-(10**9), 10**9) for _ in range(5)] * 2 for _ in "xy")
    data = {"x": x, "y": y, "z": [random.randint(-999, 0)] * 5 + [random.randint(1, 999)] * 5}
    assert fit("y ~ z", data).r_squared == 0
    assert compare(fit("y ~ x", data), fit("y ~ x + z", data)).f_statistic == 0


@pytest.mark.parametrize("power", range(16, 30, 2))
def test_sigma_keeps_its_digits_however_much_of_y_is_explained(power):
    # The residuals are 1, -2, 1 whatever the slope, so s² = 6.
    slope = F(10**power, 7)
    model = fit("y ~ x", {"x": [0, 3, 6], "y": [1, 3 * slope - 2, 6 * slope + 1]})
    assert model.sigma == pytest.approx(6**0.5, rel=1e-15)


@pytest.mark.parametrize("power", [10, 20, 29])
def test_sigma_keeps_its_digits_when_a_tiny_miss_comes_from_long_x(power):
    # The residuals lie along (n + 1, -2n - 1, n), which is at right angles to the ones and to x.
    # Its dot product with y is -1, so RSS = 1 / its squared length = 1 / (6n² + 6n + 2).
    n = 10**power
    model = fit("y ~ x", {"x": [0, n, 2 * n + 1], "y": [0, 1, 2]})
    assert model.sigma == pytest.approx((6 * n**2 + 6 * n + 2) ** -0.5, rel=1e-15, abs=0)
