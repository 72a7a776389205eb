"""The data that comes with the package. data/README.md has its sources."""

import os

from .reader import ByName, read_csv


def load_boston() -> ByName:
    """506 census tracts around Boston in 1970, from Harrison and Rubinfeld (1978).

    `rm` is the mean number of rooms per dwelling, and `medv` the median value in $1000s,
    capped at 50. Column `b` encodes an assumption about race, for which scikit-learn
    withdrew this data set. Leave it out of your models.

    >>> load_boston()["rm"][:3]
    [6.575, 6.421, 7.185]
    """
    return load("boston")


def load_longley() -> ByName:
    """16 years of US employment, from Longley (1967): a classic test of rounding."""
    return load("longley")


def load_longley_certified() -> dict[str, float]:
    """NIST's certified coefficients, to 15 digits, for `employed` on all the other columns."""
    table = load("longley_certified")
    return dict(zip(table["term"], table["coefficient"], strict=True))


def load(name: str) -> ByName:
    return read_csv(os.path.join(os.path.dirname(__file__), "data", name + ".csv"))
