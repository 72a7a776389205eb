"""Print the marks. When every function is right, go on to fit Boston."""

from pathlib import Path

import _course  # noqa: F401

from .boston_fit import fit_boston
from .learner import Workbook
from .marker import marks_of


def mark_and_print(path: Path) -> bool:
    """The result says whether everything was right."""
    workbook = Workbook(path)
    verdicts, report = marks_of(workbook)
    print(f"Marking {path}\n")
    for number, (name, verdict) in enumerate(verdicts.items(), start=1):
        print(f"  {number}. {name:16} {verdict}")

    if report:
        right = list(verdicts.values()).count("right")
        print(f"\n{report}\n")
        print(f"{right} of {len(verdicts)} done. Edit the file, save it, and run the marker again.")
        return False

    print("\nEvery function passed. Now they fit Boston's home values to the number of rooms.\n")
    return fit_boston(workbook)
