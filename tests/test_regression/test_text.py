"""The advice that ends an error about a name."""

import pytest

from regression import fit


@pytest.mark.parametrize(("count", "ending"), [(12, "'x10', 'x11'."), (13, "'x10', 'x11', ...")])
def test_up_to_twelve_names_are_offered(count, ending):
    with pytest.raises(ValueError) as caught:
        fit("price ~ 1", {f"x{j}": [1] for j in range(count)})
    assert str(caught.value).endswith(ending)
