"""What every demo needs: importable packages, safe printing, and a place for pictures.

Import this first. It lets a demo run by path from any folder, with nothing installed.
"""

import ast
import builtins
import inspect
import io
import sys
from collections.abc import Callable, Iterable
from fractions import Fraction
from pathlib import Path
from textwrap import fill, indent
from types import TracebackType
from typing import SupportsFloat

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit(f"linalg-lite needs Python 3.10 or later, and this is {sys.version.split()[0]}.")

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))

from _readings import QUESTIONS, READINGS, in_words  # noqa: E402

from linalg_lite import Matrix  # noqa: E402
from regression.plots import Picture  # noqa: E402
from regression.text import discard_output, is_closed_pipe, print_anywhere  # noqa: E402


def last_words(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Show the error that ends a demo, unless it is Ctrl-C or a closed pipe, as in `| head`."""
    if is_closed_pipe(error):
        discard_output()
    elif kind is not KeyboardInterrupt:
        sys.__excepthook__(kind, error, trace)


print_anywhere()
sys.excepthook = last_words
if isinstance(sys.stdout, io.TextIOWrapper):
    sys.stdout.reconfigure(line_buffering=True)  # so that `print` is what meets a closed pipe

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


def exact(numbers: Iterable[float]) -> list[Fraction]:
    """The numbers as fractions, so that nothing rounds: 0.1 becomes 1/10."""
    return [Fraction(str(x)) for x in numbers]


def added(*terms: object) -> str:
    """The terms written as a sum, with 1 - 2x in place of 1 + -2x."""
    return " + ".join(map(str, terms)).replace("+ -", "- ")


def show_loop(function: Callable[..., object]) -> None:
    """Print a function's loop, from its real source."""
    for node in ast.walk(ast.parse(inspect.getsource(function))):
        if isinstance(node, ast.For):
            print("\n" + indent(ast.unparse(node), "    "))


def begin_fit(docstring: str | None) -> None:
    begin(docstring)
    print("The fits line, plane and boston reproduce a course notebook: see docs/notebook.md.\n")


def say_why_twice() -> None:
    print("\nThe first θ shows that the formula is all there is. The second is the one to rely on:")
    print("normal_equation guards that formula against rounding. Lesson 8 shows why it must.")


def next_in_workbook(functions: str) -> None:
    """Name the functions to write, and the source to read after them."""
    reading = next(reading for reading in READINGS if in_words(reading.yours) == functions)
    print(f"Next: write {functions} in demos/exercises/workbook.py.")
    print(fill(f"Then read ours: {reading.invitation()}. {QUESTIONS}", width=96))


def save(picture: Picture, name: str) -> None:
    path = output / f"{name}.svg"
    try:
        output.mkdir(parents=True, exist_ok=True)
        picture.save(path)
    except OSError as error:
        sys.exit(f"Cannot save the picture {path}: {error.strerror}.")
    print(f"\nPicture: {path}")
    if hasattr(builtins, "display"):  # Jupyter provides this function
        builtins.display(picture)
