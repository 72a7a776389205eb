"""An axis: a range that holds the data, with ticks at round numbers."""

from collections.abc import Iterable
from decimal import Decimal
from math import ceil, floor, isfinite

from linalg_lite.rounding import decimal_digits


class Axis:
    """
    >>> [label for _, label in Axis([3.56, 8.78]).ticks]
    ['4', '5', '6', '7', '8']
    """

    def __init__(self, values: Iterable[float], most_ticks: int = 8, backwards: bool = False):
        finite = list(filter(isfinite, values)) or [0.0]
        # We work with quarters, because the distance from -1e308 to 1e308 is too large for a float.
        low, high = min(finite) / 4, max(finite) / 4
        margin = (high - low) / 25 or abs(high) / 25 or 0.25
        low, high = low - margin, high + margin
        self.start, self.end = (high, low) if backwards else (low, high)
        with decimal_digits(40):
            least, most = 4 * Decimal(low), 4 * Decimal(high)
            ticks = round_numbers(least, most, most_ticks)
            if len(label(ticks[-1], ticks)) > 7:  # long labels need more room
                ticks = round_numbers(least, most, min(most_ticks, 5))
            self.ticks = [(self(float(t)), label(t, ticks)) for t in ticks if isfinite(t)]

    def __call__(self, value: float) -> float:
        """How far along the axis a value lies, from 0 at its start to 1 at its end."""
        return (value / 4 - self.start) / (self.end - self.start)


def round_numbers(low: Decimal, high: Decimal, most: int) -> list[Decimal]:
    """The multiples of 1, 2 or 5 times a power of ten between low and high."""
    least = (high - low) / most
    steps = (Decimal(k).scaleb(least.adjusted()).normalize() for k in (1, 2, 5, 10))
    step = next(step for step in steps if step >= least)
    return [k * step for k in range(ceil(low / step), floor(high / step) + 1)]


def label(tick: Decimal, ticks: list[Decimal]) -> str:
    size = max(map(abs, ticks)).adjusted()
    plain = -5 < size < 12 and ticks[-1] - ticks[0] < 10**8  # or there are zeros to count
    written = f"{tick:f}" if plain else f"{tick.normalize():e}".replace("+", "")
    return written.replace("-", "−") if tick else "0"
