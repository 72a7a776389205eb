"""An axis: a range that holds the data, with ticks at round numbers."""

from collections.abc import Iterable
from decimal import Decimal
from math import ceil, floor, isfinite

from linalg_lite.kinds import decimal_digits


class Axis:
    """`ticks` has the place and the label of each tick. A place is a share of the axis's length.

    >>> [label for _, label in Axis([3.56, 8.78]).ticks]
    ['4', '5', '6', '7', '8']
    """

    def __init__(self, values: Iterable[float], most_ticks: int = 8, backwards: bool = False):
        finite = list(filter(isfinite, values))
        # We work with quarters, because the distance from -1e308 to 1e308 is too large for a float.
        low = min(finite, default=0) / 4
        high = max(finite, default=0) / 4
        low, high = with_margins(low, high)
        self.start, self.end = (high, low) if backwards else (low, high)

        with decimal_digits(40):
            least, most = 4 * Decimal(low), 4 * Decimal(high)
            ticks = round_numbers(least, most, most_ticks)
            if len(label(ticks[-1], ticks)) > 7:  # long labels need more room
                ticks = round_numbers(least, most, min(most_ticks, 5))
            self.ticks = [(self(float(t)), label(t, ticks)) for t in ticks if isfinite(t)]

    def __call__(self, value: float) -> float:
        """How far along the axis a value lies, from 0 at its start to 1 at its end."""
        return self.shares([value])[0]

    def shares(self, values: Iterable[float]) -> list[float]:
        """The same for many values."""
        start, length = self.start, self.end - self.start
        return [(value / 4 - start) / length for value in values]


def with_margins(low: float, high: float) -> tuple[float, float]:
    """A slightly wider range, so that no point lies on the edge."""
    margin = (high - low) / 25
    if margin == 0:  # every value is the same
        margin = abs(high) / 25
    if margin == 0:  # and that value is 0
        margin = 0.25
    return low - margin, high + margin


def round_numbers(low: Decimal, high: Decimal, most: int) -> list[Decimal]:
    """The multiples of 1, 2 or 5 times a power of ten between low and high."""
    shortest_step = (high - low) / most
    power = shortest_step.adjusted()  # the 2 of 3.7 × 10²
    steps = [Decimal(k).scaleb(power).normalize() for k in (1, 2, 5, 10)]
    step = min(step for step in steps if step >= shortest_step)
    first, last = ceil(low / step), floor(high / step)
    return [k * step for k in range(first, last + 1)]


def label(tick: Decimal, ticks: list[Decimal]) -> str:
    """A tick as 2500 or, if the axis would have many zeros to count, as 2.5e9."""
    if tick == 0:
        return "0"
    power = max(map(abs, ticks)).adjusted()
    span = ticks[-1] - ticks[0]
    if -5 < power < 12 and span < 10**8:
        written = f"{tick:f}"
    else:
        written = f"{tick.normalize():e}".replace("+", "")
    return written.replace("-", "−")
