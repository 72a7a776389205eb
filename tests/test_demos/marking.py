"""Mark a version of the solutions, in this process."""

from textwrap import dedent

from demo_runner import replaced, source
from exercises.learner import Workbook
from exercises.marker import marks_of

SOLUTIONS = source("exercises/solutions")


def edited(old, new):
    return replaced(SOLUTIONS, old, new)


def redefined(code):
    """The solutions and then this code, whose functions replace those of the same name."""
    return SOLUTIONS + "\n" + dedent(code)


def saved(code, folder):
    path = folder / "mine.py"
    path.write_bytes(code if isinstance(code, bytes) else code.encode())
    return path


def marked(code, folder):
    """The verdicts other than "right", and the report, on one line and with single spaces."""
    verdicts, report = marks_of(Workbook(saved(code, folder)))
    not_right = {name: verdict for name, verdict in verdicts.items() if verdict != "right"}
    return not_right, " ".join(report.split())
