"""The other libraries, behind one interface. An absent one is None."""

import shutil
from importlib import import_module
from operator import matmul, methodcaller, mul
from typing import Any, NamedTuple

import linalg_lite

ABSENT = []


def optional(name):
    try:
        return import_module(name)
    except ImportError:
        ABSENT.append(name)


class Library(NamedTuple):
    matrix: Any
    transpose: Any
    times: Any
    inverse: Any
    determinant: Any
    solve: Any
    rank: Any


def library(module, times, *methods):
    if module is None:
        return None
    transpose, *others = methods
    found = (getattr(module.Matrix, name, None) for name in others)
    return Library(module.Matrix, methodcaller(transpose), times, *found)


M = linalg_lite.Matrix
OURS = Library(M, lambda A: A.T, matmul, M.inverse, M.determinant, M.solve, M.rank)
USUAL = "transpose", "inverse", "determinant", "solve", "rank"
PURE = {
    "matrixa": library(optional("matrixa"), matmul, *USUAL),
    "larzmatrix": library(optional("larzmatrix"), mul, *USUAL),
    "grokla": library(optional("pymatrix"), matmul, "transpose", "inv", "det", "solve", "rank"),
}
numpy, pandas = optional("numpy"), optional("pandas")
statsmodels = optional("statsmodels.formula.api")
NUMPY = numpy and Library(
    numpy.array,
    numpy.transpose,
    matmul,
    *(getattr(numpy.linalg, name) for name in ("inv", "det", "solve", "matrix_rank")),
)
RSCRIPT = shutil.which("Rscript") or ABSENT.append("R")
