"""The errors that we raise on purpose. Each one states a fact about the input."""

from typing import NoReturn

TAKE_THE_NUMBER_OUT = "To take the number out of a 1×1 matrix, add [0, 0], as in (a.T @ a)[0, 0]"


class InputError(ValueError):
    """The input has no answer. The message says why, and what to change."""


class ShapeError(InputError):
    """The rows and columns do not fit what was asked of them."""


class SingularMatrixError(InputError):
    """The matrix has no inverse: some column is a combination of the others."""


class TooLargeError(InputError):
    """Floats have overflowed."""

    def __str__(self) -> str:
        return "the answer is too large for a float, which ends near 1.8e308"


def refuse_other_types(matrix: object, other: object) -> NoReturn:
    raise TypeError("both sides must be matrices: write Matrix.column(values) or Matrix(rows)")
