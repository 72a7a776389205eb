"""Matrices from scratch. Read matrix.py, then elimination.py."""

from .errors import ShapeError, SingularMatrixError
from .matrix import Matrix

__all__ = ["Matrix", "ShapeError", "SingularMatrixError"]
