"""What every demo needs: importable packages, safe printing, and a place for pictures.

Import this first. It lets a demo run by path from any folder, with nothing installed.
"""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))

from linalg_lite import Matrix  # noqa: E402
from regression import cost, normal_equation  # noqa: E402
from regression.plots import Picture  # noqa: E402
from regression.text import print_anywhere  # noqa: E402

print_anywhere()
output = HERE / "output"


def begin(docstring: str | None) -> None:
    """Print a demo's question, which is the first line of its docstring."""
    question = (docstring or "").partition("\n")[0]
    print(f"{question}\n{'=' * len(question)}")


def show(name: str, matrix: Matrix) -> None:
    """Print a matrix with its name to the left."""
    print(f"\n{name} = " + str(matrix).replace("\n", "\n" + " " * (len(name) + 3)))


def listed(numbers: Matrix | Iterable[Any], places: int = 8) -> str:
    """A vector on one line, rounded, as in [-34.67, 9.1]."""
    values = numbers.columns[0] if isinstance(numbers, Matrix) else numbers
    return "[" + ", ".join(f"{round(float(x), places) + 0.0:.15g}" for x in values) + "]"


def fit_aloud(X: Matrix, y: list[float]) -> Matrix:
    """Fit, and print each stage of the normal equation."""
    m, p = X.shape
    print(f"\nX is {m}×{p}: a row for each observation, and a first column of ones.")
    show("XᵀX", X.T @ X)
    show("(XᵀX)⁻¹", (X.T @ X).inverse())
    show("Xᵀy", X.T @ Matrix.column(y))
    theta = normal_equation(X, y)
    print(f"\nThe normal equation, (XᵀX)⁻¹Xᵀy, gives\nθ = {listed(theta)}")
    print(f"Its cost, half the mean squared error, is J(θ) = {cost(X, y, theta):.6g}")
    return theta


def save(picture: Picture, name: str) -> None:
    output.mkdir(parents=True, exist_ok=True)
    picture.save(output / f"{name}.svg")
    print(f"\nPicture: {output / name}.svg")
