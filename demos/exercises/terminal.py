"""Print the marks. When every function is right, go on to fit Boston."""

from pathlib import Path
from textwrap import fill

import _course  # noqa: F401
from _readings import QUESTIONS, READINGS, in_words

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
        invite_to_read(verdicts)
        return False

    print("\nEvery function passed. Now they fit Boston's home values to the number of rooms.\n")
    if not fit_boston(workbook):
        return False
    invite_to_read(verdicts)
    return True


def invite_to_read(verdicts: dict[str, str]) -> None:
    """Name our source for the last set of functions that is right, with all before it."""
    finished = None
    for reading in READINGS:
        if any(verdicts[name] != "right" for name in reading.yours):
            break
        finished = reading
    if finished:
        words = f"After your {in_words(finished.yours)}, read ours: {finished.invitation()}."
        print("\n" + fill(f"{words} {QUESTIONS}", width=84))
    if finished is READINGS[0]:
        print("To watch ours work, put `print(*row)` at the top of `divide` in elimination.py,")
        print("and run lesson 1. Take it out again afterwards.")
