"""Least squares, written to be read. Start with least_squares.py."""

from .descent import ConvergenceError, descend
from .least_squares import cost, design_matrix, gradient, normal_equation, predict
from .likelihood import log_likelihood
from .models.comparison import compare
from .models.model import Model, fit
from .precision.dependent_columns import DependentColumnsError
from .tables.bundled import load_boston, load_longley, load_longley_certified
from .tables.reader import read_csv
from .tuned_descent import gradient_descent

__all__ = ["design_matrix", "predict", "cost", "gradient", "normal_equation", "log_likelihood"]
__all__ += ["descend", "gradient_descent", "ConvergenceError", "DependentColumnsError"]
__all__ += ["fit", "Model", "compare"]
__all__ += ["read_csv", "load_boston", "load_longley", "load_longley_certified"]
