"""`fit`, and the model that it returns."""

from typing import TYPE_CHECKING, Any

from ..models.design import Design
from ..models.diagnostics import Diagnostics
from . import summary

if TYPE_CHECKING:
    from ..plots import Picture


def fit(formula: str, data: Any, weights: str | None = None) -> "Model":
    """Fit an R formula to anything that gives columns by name. `weights` names a column.

    >>> fit("y ~ x", {"x": [1, 2, 3, 4], "y": [1, 2, 2, 4]}).coefficients
    {'(Intercept)': 0.0, 'x': 0.9}
    """
    return Model(Design(formula, data, weights))


class Model(Diagnostics):
    """The statistics of models/inference.py and models/diagnostics.py, and ways to show them."""

    def __repr__(self) -> str:
        return self.summary()

    def summary(self) -> str:
        """The usual table."""
        return summary.summary(self)

    def explain(self) -> str:
        """The working, from XᵀX through the row operations to θ."""
        return summary.working(self)

    def plot(self) -> "Picture":
        """The fit among its data, for one or two numeric predictors; or else the diagnostics."""
        from . import figures

        return figures.fit(self) or figures.diagnostics(self)

    def plot_diagnostics(self) -> "Picture":
        """Residuals against fitted, normal Q-Q, scale-location, and leverage."""
        from . import figures

        return figures.diagnostics(self)
