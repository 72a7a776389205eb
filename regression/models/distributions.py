"""The tails of Student's t and Fisher's F.

A p-value is the area under one of these curves, beyond the value that was observed. That is
all the statistics there is here. The rest of the file only computes that area, as a calculator
computes a sine, and you may stop reading at `incomplete_beta`.

A change of variable turns both areas into the *incomplete beta function* Iₓ(a, b). It is the
fraction of the area under uᵃ⁻¹(1 - u)ᵇ⁻¹, for u from 0 to 1, that lies to the left of x. The
whole area is called B(a, b). F has two degrees of freedom, for its `top` and its `bottom`:

    P(F > f) = Iₓ(bottom/2, top/2),    where x = bottom / (bottom + top·f)

With 2 and 2, the curve is flat and Iₓ(1, 1) = x. So P(F > 3) = 2 / (2 + 2·3) = 1/4.
A small tail is computed directly. One minus the rest would round a p-value of 1e-74 to 0.
"""

from itertools import count
from math import exp, inf, isnan, lgamma, log, log1p, nan, sqrt

from linalg_lite import InputError
from linalg_lite.entries import as_number


def f_tail(f: float, top: int, bottom: int) -> float:
    """P(F > f), with these degrees of freedom."""
    if isnan(f):
        return nan
    if f <= 0:
        return 1.0
    return incomplete_beta(bottom / 2, top / 2, log(f) + log(top / bottom))


def t_tails(t: float, df: int) -> float:
    """P(|T| > |t|). T² has the F distribution with 1 and df degrees of freedom.

    So x = df / (df + t²), and ln((1 - x) / x) = ln(t² / df).

    >>> round(t_tails(1, 1), 12)   # half of Cauchy's distribution lies beyond ±1
    0.5
    """
    if isnan(t):
        return nan
    if t == 0:
        return 1.0
    return incomplete_beta(df / 2, 0.5, 2 * log(abs(t)) - log(df))


def t_critical(level: float, df: int) -> float:
    """The t for which P(|T| < t) = level, by halving an interval around it."""
    level = float(as_number(level, "level"))
    if not 0 < level < 1:
        raise InputError(f"level must be between 0 and 1, such as 0.95, not {level}")
    if df == 0:
        return nan
    low, high = 1e-20, 1e20
    for _ in range(62):
        middle = sqrt(low * high)
        if t_tails(middle, df) > 1 - level:
            low = middle
        else:
            high = middle
    return high


def incomplete_beta(a: float, b: float, log_odds: float) -> float:
    """Iₓ(a, b). x is given as log_odds = ln((1 - x) / x), which keeps its digits near 0 and 1.

    Formula 26.5.8 of Abramowitz and Stegun's Handbook of Mathematical Functions gives it as

        xᵃ(1 - x)ᵇ / (a·B(a, b))  ÷  (1 + d₁/(1 + d₂/(1 + ...)))

    with the dₙ that are written out below.
    """
    # That converges quickly only for x left of the curve's middle, so mirror any other x.
    # The 1e-9 stops an x right in the middle from being mirrored back and forth for ever.
    if log_odds < log((b + 1) / (a + 1)) - 1e-9:
        return 1 - incomplete_beta(b, a, -log_odds)
    # ln x and ln(1 - x), in a form that never takes exp of a large number. log1p(z) is ln(1 + z).
    shared = log1p(exp(-abs(log_odds)))
    log_x = -max(log_odds, 0) - shared
    log_rest = min(log_odds, 0) - shared
    log_B = lgamma(a) + lgamma(b) - lgamma(a + b)  # B = Γ(a)Γ(b) / Γ(a + b); lgamma is ln Γ
    front = exp(a * log_x + b * log_rest - log_B) / a

    # Lentz's method works through the fraction from the outside in. Each further d multiplies
    # its value by upper / lower, which tends to 1. The first d must find lower = 1 + d/∞ = 1.
    x = exp(log_x)
    fraction = 1.0
    upper, lower = 1.0, inf
    for n in count(1):
        k = n // 2
        numerator = -(a + k) * (a + b + k) if n % 2 == 1 else k * (b - k)
        d = x * numerator / ((a + n - 1) * (a + n))
        upper = 1 + d / upper
        lower = 1 + d / lower
        fraction *= upper / lower
        if n % 2 == 1 and abs(upper / lower - 1) < 1e-15:
            break
    return front / fraction
