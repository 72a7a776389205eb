"""What every demo needs: importable packages, safe printing, and a place for pictures.

Import this first. It lets a demo run by path from any folder, with nothing installed.
"""

import signal
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import SupportsFloat

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))

from linalg_lite import Matrix  # noqa: E402
from regression.plots import Picture  # noqa: E402
from regression.text import print_anywhere  # noqa: E402

print_anywhere()
if sys.platform != "win32":
    # Stop quietly when nothing reads our output any more, as in `python3 demos | head`.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)

output = HERE / "output"


def begin(docstring: str | None) -> None:
    """Print a demo's question, which is the first line of its docstring."""
    question = (docstring or "").partition("\n")[0]
    print(f"{question}\n{'=' * len(question)}")


def show(name: str, matrix: Matrix) -> None:
    """Print a matrix with its name to the left."""
    print(f"\n{name} = " + str(matrix).replace("\n", "\n" + " " * (len(name) + 3)))


def listed(numbers: Iterable[SupportsFloat], places: int = 8) -> str:
    """A vector on one line, rounded, as in [-34.67, 9.1]."""
    rounded = [round(float(x), places) + 0.0 for x in numbers]  # adding 0.0 turns -0.0 into 0.0
    return "[" + ", ".join(f"{x:.15g}" for x in rounded) + "]"


def save(picture: Picture, name: str) -> None:
    path = output / f"{name}.svg"
    try:
        output.mkdir(parents=True, exist_ok=True)
        picture.save(path)
    except OSError as error:
        sys.exit(f"Cannot save the picture {path}: {error.strerror}.")
    print(f"\nPicture: {path}")
