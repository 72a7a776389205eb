"""Write the report on a wrong answer, short enough to read whatever the learner's code did."""

from collections.abc import Iterable
from textwrap import fill
from typing import Any

from _working import beside

from linalg_lite.printing import show
from regression.text import printable

from .answers import entries, shape, wrong_entries
from .cases import Case
from .guard import Outcome
from .learner import Workbook

MARGIN = 14  # the width of the labels
MOST_LINES = 30  # after one label
MOST_CHARACTERS = 400  # in one line
MOST_ITEMS = 6  # of a list
DIGITS = 4  # unless it takes more to see a difference
ALL_DIGITS = 10  # for the inputs


def what_happened(
    workbook: Workbook, name: str, case: Case, outcome: Outcome, changed: dict[str, Any]
) -> str:
    digits = digits_to_tell_apart(outcome.value, case.expected)
    expected = "a ValueError" if case.expected is ValueError else written(case.expected, digits)
    came_back = written(outcome.value, digits, case.expected)
    if outcome.error is not None:
        came_back = workbook.describe(outcome.error)
    elif shape(outcome.value) and "*" in came_back:
        came_back = beside(came_back, "   * differs")
    parts = [
        labelled("Function", name),
        labelled("Input", assignments(case.inputs)),
        labelled("Expected", expected),
        labelled("Came back", came_back),
    ]
    if changed:
        parts.append(labelled("Afterwards", assignments(changed)))
    if outcome.printed:
        parts.append(labelled("You printed", outcome.printed))
    return "\n".join(parts)


def working_and_hint(working: list[str], hint: str) -> str:
    """The working goes under its label, as the rows of [A | I] need the whole width."""
    parts = []
    if working:
        advice = "Print your own values, and find the first that differs from these."
        parts.append(labelled("Working", advice))
        parts += [shortened(f"  {line}") for line in "\n".join(working).splitlines()]
    if hint:
        parts.append(labelled("Hint", fill(hint, width=70)))
    return "\n".join(parts)


def rounded(value: Any, digits: int = DIGITS) -> Any:
    """A number, or each in a list, to this many digits. A longer whole part is kept in full."""
    if isinstance(value, list | tuple):
        return [rounded(item, digits) for item in value]
    if isinstance(value, int):
        return value
    (x,) = entries(value)
    return round(x, 0) if abs(x) >= 10**digits else float(f"{x:.{digits}g}")


def digits_to_tell_apart(value: Any, expected: Any) -> int:
    """The fewest digits with which every wrong entry looks wrong."""
    digits = DIGITS
    for got, wanted in wrong_entries(value, expected).values():
        while rounded(got, digits) == rounded(wanted, digits):
            digits += 1
    return digits


def written(value: Any, digits: int = DIGITS, expected: Any = None) -> str:
    """As in Python, with a matrix as a grid. A * follows each entry that is not as expected."""
    size = shape(value)
    if size == ():
        return show(rounded(value, digits))
    if size is None:
        try:
            return repr(value)
        except ValueError:  # Python refuses to write a whole number of over 4,300 digits
            return "a number too long to print"

    rows = value if len(size) == 2 else [value]
    wrong = wrong_entries(value, expected)
    cells: list[list[str]] = []
    for i, row in enumerate(rows[:MOST_ITEMS]):
        cells.append([])
        for j, entry in enumerate(row[:MOST_ITEMS]):
            star = "*" if i * len(row) + j in wrong else ""
            cells[i].append(written(entry, digits) + star)
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = [bracketed(map(str.rjust, row, widths), size[-1], ", ") for row in cells]
    return bracketed(lines, len(rows), ",\n ") if len(size) == 2 else lines[0]


def bracketed(items: Iterable[str], length: int, comma: str) -> str:
    if length > MOST_ITEMS:
        items = [*items, "..."]
    return f"[{comma.join(items)}]"


def assignments(values: dict[str, Any]) -> str:
    return "\n".join(beside(f"{name} = ", written(values[name], ALL_DIGITS)) for name in values)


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
