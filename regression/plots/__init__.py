"""Pictures in SVG. They know nothing of regression, and show inline in Jupyter."""

from .chart import Chart
from .space import surface
from .svg import Picture, sheet

__all__ = ["Chart", "Picture", "sheet", "surface"]
