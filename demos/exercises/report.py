"""Write the report on a wrong answer, short enough to read whatever the learner's code did."""

from textwrap import fill
from typing import Any

import _course  # noqa: F401

from regression.text import printable

from .cases import Case
from .guard import Outcome
from .learner import Workbook

MARGIN = 14  # the width of the labels
MOST_LINES = 30  # after one label
MOST_CHARACTERS = 400  # in one line


def wrong_answer(
    workbook: Workbook, name: str, case: Case, outcome: Outcome, changed: dict[str, Any], hint: str
) -> str:
    expected = "a ValueError" if case.expected is ValueError else written(case.expected)
    parts = [
        labelled("Function", name),
        labelled("Input", assignments(case.inputs)),
        labelled("Expected", expected),
    ]
    if outcome.error is None:
        parts.append(labelled("Came back", written(outcome.value)))
    else:
        parts.append(labelled("Came back", workbook.describe(outcome.error)))
    if changed:
        parts.append(labelled("Afterwards", assignments(changed)))
    if outcome.printed:
        parts.append(labelled("You printed", outcome.printed))
    parts.append(labelled("Hint", fill(hint, width=80)))
    return "\n".join(parts)


def written(value: Any) -> str:
    try:
        return repr(value)
    except ValueError:  # Python refuses to write a whole number of over 4,300 digits
        return "a number too long to print"


def assignments(values: dict[str, Any]) -> str:
    return "\n".join(f"{name} = {written(value)}" for name, value in values.items())


def labelled(label: str, text: str) -> str:
    """The label, and beside it the start of the text."""
    lines = text.splitlines()
    kept = [shortened(line) for line in lines[:MOST_LINES]]
    if len(lines) > MOST_LINES:
        kept.append("... and more")
    new_line = "\n" + " " * MARGIN
    return f"{label}:".ljust(MARGIN) + new_line.join(kept)


def shortened(line: str) -> str:
    if len(line) > MOST_CHARACTERS:
        line = line[:MOST_CHARACTERS] + " ..."
    return printable(line.expandtabs())
