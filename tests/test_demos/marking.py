"""Mark a version of the solutions, in this process."""

import io
from contextlib import redirect_stdout
from textwrap import dedent

from demo_runner import replaced, source
from exercises.learner import Workbook
from exercises.marker import mark

SOLUTIONS = source("exercises/solutions")


def edited(old, new):
    return replaced(SOLUTIONS, old, new)


def redefined(code):
    """The solutions and then this code, whose functions replace those of the same name."""
    return SOLUTIONS + "\n" + dedent(code)


def marked(code, folder):
    """Whether the code passed, and the report, on one line and with single spaces."""
    path = folder / "mine.py"
    path.write_bytes(code if isinstance(code, bytes) else code.encode())
    with redirect_stdout(io.StringIO()) as printed:
        passed = mark(Workbook(path))
    return passed, " ".join(printed.getvalue().split())
