"""The two ways in which matrix algebra has no answer."""


class ShapeError(ValueError):
    """The rows and columns do not fit what was asked of them."""

    @classmethod
    def cannot(cls, action: str, *shapes: tuple[int, int]) -> "ShapeError":
        """An error that says `action`, with each {} replaced by a shape such as 2×3."""
        return cls("cannot " + action.format(*(f"{m}×{n}" for m, n in shapes)))


class SingularMatrixError(ValueError):
    """The matrix has no inverse: some column is a combination of the others."""
