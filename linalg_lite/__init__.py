"""Matrices from scratch. Read matrix.py, then elimination.py."""

from .errors import InputError, ShapeError, SingularMatrixError
from .matrix import Matrix

__all__ = ["InputError", "Matrix", "ShapeError", "SingularMatrixError"]
