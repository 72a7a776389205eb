"""Least squares, written to be read. Start with least_squares.py."""

from importlib import import_module
from typing import TYPE_CHECKING

from .dependence import DependentColumnsError
from .least_squares import cost, design_matrix, gradient, normal_equation, predict
from .likelihood import log_likelihood

if TYPE_CHECKING:
    from .descent import ConvergenceError, gradient_descent
    from .models.comparison import compare
    from .reports.model import Model, fit
    from .tables.bundled import load_boston, load_longley, load_longley_certified
    from .tables.reader import read_csv

__all__ = [
    "ConvergenceError",
    "DependentColumnsError",
    "Model",
    "compare",
    "cost",
    "design_matrix",
    "fit",
    "gradient",
    "gradient_descent",
    "load_boston",
    "load_longley",
    "load_longley_certified",
    "log_likelihood",
    "normal_equation",
    "predict",
    "read_csv",
]

# Importing is most of a short run's time, so these are loaded when first asked for.
_LAZY = {
    ".descent": ("ConvergenceError", "gradient_descent"),
    ".models.comparison": ("compare",),
    ".reports.model": ("Model", "fit"),
    ".tables.bundled": ("load_boston", "load_longley", "load_longley_certified"),
    ".tables.reader": ("read_csv",),
}


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:  # or a type checker would accept any misspelt name

    def __getattr__(name: str) -> object:
        for module, names in _LAZY.items():
            if name in names:
                return getattr(import_module(module, __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
