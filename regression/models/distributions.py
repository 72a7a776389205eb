"""The tails of Student's t and Fisher's F.

Each tail is computed directly. One minus the rest would round a p-value of 1e-74 to 0.
"""

from itertools import count
from math import exp, inf, isnan, lgamma, log, log1p, nan, sqrt

from linalg_lite import InputError


def f_tail(f: float, top: int, bottom: int) -> float:
    """P(F > f), with these degrees of freedom."""
    if isnan(f):
        return nan
    return beta_share(bottom / 2, top / 2, log(f) + log(top / bottom)) if f > 0 else 1.0


def t_tails(t: float, df: int) -> float:
    """P(|T| > |t|). T² has the F distribution with 1 and df degrees of freedom.

    >>> round(t_tails(1, 1), 12)   # half of Cauchy's distribution lies beyond ±1
    0.5
    """
    if isnan(t):
        return nan
    return beta_share(df / 2, 0.5, 2 * log(abs(t)) - log(df)) if t else 1.0


def t_critical(level: float, df: int) -> float:
    """The t for which P(|T| < t) = level, by halving an interval around it."""
    if not 0 < level < 1:
        raise InputError(f"level must be between 0 and 1, such as 0.95, not {level}")
    if df == 0:
        return nan
    low, high = 1e-20, 1e20
    for _ in range(62):
        middle = sqrt(low * high)
        low, high = (middle, high) if t_tails(middle, df) > 1 - level else (low, middle)
    return high


def beta_share(a: float, b: float, log_odds: float) -> float:
    """The incomplete beta function Iₓ(a, b), where log_odds = ln((1 - x) / x).

    By Abramowitz and Stegun's formula 26.5.8, it is

        xᵃ(1 - x)ᵇ / (a·B(a, b))  ÷  (1 + d₁/(1 + d₂/(1 + ...)))

    which converges quickly for x below the mean. Above it, Iₓ(a, b) = 1 - I₁₋ₓ(b, a).
    """
    if log_odds == inf:
        return 0.0
    if log_odds < log((b + 1) / (a + 1)) - 1e-9:
        return 1 - beta_share(b, a, -log_odds)
    shared = log1p(exp(-abs(log_odds)))
    log_x, log_rest = -max(log_odds, 0) - shared, min(log_odds, 0) - shared
    front = exp(a * log_x + b * log_rest + lgamma(a + b) - lgamma(a) - lgamma(b)) / a

    # Lentz's method: each further d multiplies the fraction by a ratio that tends to 1.
    x, fraction, upper, lower = exp(log_x), 1.0, 1.0, inf
    for n in count(1):
        k = n // 2
        d = x * (-(a + k) * (a + b + k) if n % 2 else k * (b - k)) / ((a + n - 1) * (a + n))
        upper, lower = 1 + d / upper, 1 + d / lower
        fraction *= upper / lower
        if n % 2 and abs(upper / lower - 1) < 1e-15:
            break
    return front / fraction
