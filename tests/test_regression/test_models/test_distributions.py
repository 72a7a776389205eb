from math import atan, inf, isnan, nan, pi, tan

import pytest

from regression.models.distributions import f_tail, t_critical, t_tails


def close(expected):
    return pytest.approx(expected, rel=1e-10, abs=0)


def test_tails():
    assert t_tails(1e100, 1) == close(2 * atan(1e-100) / pi)  # Cauchy's distribution
    assert f_tail(3, 2, 10) == close((1 + 2 * 3 / 10) ** -5)  # exact with 2 on top
    # The rest are from R's pt, pf and qt.
    assert t_tails(-22.5, 504) == close(3.94560528732e-78)
    assert [f_tail(3.2, 13, 492), f_tail(0.4, 5, 7)] == close([0.000120192395714, 0.834833427504])
    assert [t_critical(0.95, 10), t_critical(0.99, 10**4)] == close([2.22813885199, 2.57632104667])


def test_the_ends_of_the_range():
    assert [t_tails(0, 5), f_tail(0, 2, 5), t_tails(inf, 5)] == [1, 1, 0]
    assert t_tails(1e-3, 1) == close(1 - 2 * atan(1e-3) / pi)
    assert all(map(isnan, [t_tails(nan, 5), f_tail(nan, 2, 5), t_critical(0.95, 0)]))


@pytest.mark.parametrize("level", [0, 1])
def test_a_level_lies_strictly_between_0_and_1(level):
    with pytest.raises(ValueError, match="between 0 and 1"):
        t_critical(level, 5)


def test_a_low_level_gives_a_t_under_one():
    assert t_critical(0.2, 1) == close(tan(0.1 * pi))  # Cauchy's P(|T| < t) is 2·atan(t)/π
