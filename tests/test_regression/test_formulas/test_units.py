"""A word that follows different numbers, after a space, is a unit."""

import pytest

from linalg_lite import InputError
from regression import fit

Y = [1, 2, 3, 4, 3, 4, 5, 6]  # each level comes twice, and their means are 2, 3, 4 and 5


@pytest.mark.parametrize(
    "levels",
    ["3 m|4 m|20 cm|85 cm", "1.5 L|2 l|250 mL|330 ml", "20 °C|25 °C|68 °F|70 °F"]
    + ["2 hours|3 hours|30 min|45 min"],
)
def test_mixed_units_are_no_categories(levels):
    data = {"x": levels.split("|") * 2, "y": Y}
    with pytest.raises(InputError, match=r"looks like numbers.*write factor\(x\)$"):
        fit("y ~ x", data)
    assert fit("y ~ factor(x)", data).fitted == [2, 3, 4, 5] * 2


@pytest.mark.parametrize(
    "levels",
    ["1 never|2 seldom|3 often|4 always", "5a|6a|5b|6b", "1 - low|2 - low|3 - high|4 - high"]
    + ["0-5 kg|5-9 kg|0-5 lb|5-9 lb"],
)
def test_scales_classes_and_bands_are_categories(levels):
    assert fit("y ~ x", {"x": levels.split("|") * 2, "y": Y}).fitted == [2, 3, 4, 5] * 2
