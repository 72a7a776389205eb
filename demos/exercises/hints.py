"""Choose a hint. One that names a cause is given only on evidence for that cause."""

import re
from typing import Any

from .answers import agree, shape, what_differs
from .cases import Case
from .guard import Outcome
from .learner import Workbook
from .solutions import transpose

NUMBER_AS_LIST = r"TypeError.*'(int|float)'.*(iterable|subscriptable|len\(\))"

# A pattern for the start of an error's message, and the hint for that error.
PYTHON_ERRORS = {
    r"Stopped": (
        "You may have a loop that never ends. A `while` needs a condition that becomes false, "
        "and a `for` never ends if you append to the list that it goes through."
    ),
    r"MemoryError": "This line asks for more memory than there is. Check the size that you give.",
    r"RecursionError": "A function keeps calling itself, and never reaches a case that returns.",
    r"SystemExit": "Do not call exit(). Give your answer with `return`, or an error with `raise`.",
    r"EOFError|BdbQuit": (
        "The marker cannot answer input() or breakpoint(). Use print(), or start the marker in "
        "your editor's debugger."
    ),
    r"NameError": "Python does not know this name. Check its spelling, and that you define it.",
    r"UnboundLocalError": (
        "This variable has no value yet. Give it one first, as in `total = 0` before a loop that "
        "does `total += ...`."
    ),
    r"TypeError.*indices.*not tuple": "A list takes one position: write A[i][j], not A[i, j].",
    r"TypeError.*'list'.*as an integer": "This needs a whole number, such as len(a), not a list.",
    r"TypeError.* for @": "Plain lists have no @. Use loops, or your own `dot` or `matmul`.",
    r"TypeError.* for \^": "In Python, `^` is not a power. Write `error ** 2`.",
    r"AttributeError: 'list'.*'(T|shape|rows|columns|inverse)'": (
        "This is a plain list, and not a Matrix. Use len(A), len(A[0]) and your own functions."
    ),
    r"(Type|Attribute)Error.*NoneType": (
        "A value here is None. That is what comes from a function with no `return`, and from a "
        "list's append() and insert()."
    ),
    r"TypeError.*'(zip|map|generator)'": (
        "zip, map and generators do not give lists. Put list(...) around them."
    ),
    r"TypeError.*(operand.*'list'|multiply sequence|concatenate list)": (
        "This line does arithmetic on a whole list, where it needs a number. Work entry by entry."
    ),
    NUMBER_AS_LIST: "This line treats a single number as a list. Print the values that it uses.",
    r"TypeError.*not callable": (
        "This line calls something that is not a function. Does a variable have the name of a "
        "function, or is a * missing before a bracket?"
    ),
    r"TypeError.*positional argument": (
        "The call and the `def` have different numbers of arguments. Keep each `def` line as the "
        "workbook has it."
    ),
}


def error_hint(error: str, code: str) -> str:
    """The hint for an error that comes from Python and not from the mathematics, or else "".

    `error` is the message, and under it the learner's lines. `code` is the whole function.
    """
    message = error.partition("\n")[0]
    last_line = error.rpartition("\n")[2]

    unbound = re.match(r"UnboundLocalError.*?'(\w+)'", message)
    if unbound and re.search(rf"\b{unbound[1]}\(", last_line):
        return "Do not give a variable the name of a function, as in `cost = cost(...)`."

    if re.search("index|indices", message):
        for value in re.findall(r"for (\w+) in \w+[]:)]", code):  # `for i in a`, with no range
            used_as_position = re.search(rf"[]\w]\[{value}\]", last_line)
            if used_as_position and f"for {value} in range" not in code:
                return "`for i in a` gives values. `for i in range(len(a))` gives their positions."
        for empty in re.findall(r"(\w+) = \[\]", code):
            if f" {empty}[" in last_line and f"{empty}.append" not in code:
                return "An empty list has no positions yet. Use append."

    if re.match(NUMBER_AS_LIST, message) and re.search(r"matmul\(.*, (y|theta)\)", error):
        return "y and θ are flat, and `matmul` needs two lists of rows. Use `dot` with each row."

    for pattern, advice in PYTHON_ERRORS.items():
        if re.match(pattern, message):
            return advice
    return ""


def hint(workbook: Workbook, name: str, case: Case, outcome: Outcome, changed: bool) -> str:
    """The most specific advice for which we have evidence, or else the case's own hint."""
    code = workbook.code_of(name)
    error = "" if outcome.error is None else workbook.describe(outcome.error)

    if advice := error_hint(error, code):
        return advice
    if changed:
        return (
            "Your function changed its input, which the caller may still need. Build new lists. "
            "Note that A[:] and list(A) share their rows with A; [list(row) for row in A] does not."
        )
    if is_transposed(outcome.value, case.expected):
        return (
            "Your answer is the transpose of the right one. Look for [i][j] in place of [j][i], "
            "or for one transpose too many or too few."
        )
    for pattern, advice in case.clues:
        if re.search(pattern, error) or re.search(pattern, code):
            return advice
    if isinstance(outcome.value, ValueError):
        return "You returned the error. Write `raise` in place of `return`."
    if outcome.error is not None or case.expected is ValueError:
        return case.hint

    for wrong_answer, advice in case.mistakes:
        if agree(outcome.value, wrong_answer):
            return advice
    if repeats_a_row(outcome.value):
        return (
            "Your rows are all one list, so a change to one is a change to all. `[[0] * n] * m` "
            "repeats a list without copying it. Write `[[0] * n for _ in range(m)]`, or start a "
            "new list for each row."
        )
    if "round(" in code and agree(outcome.value, case.expected, tolerance=1e-2):
        return "Your answer is close, but not close enough. Take out round()."
    return f"{what_differs(outcome.value, case.expected)} {case.hint}".strip()


def is_transposed(value: object, expected: Any) -> bool:
    is_matrix = len(shape(expected) or ()) == 2
    return is_matrix and agree(value, transpose(expected))


def repeats_a_row(value: object) -> bool:
    if not isinstance(value, list) or len(value) < 2:
        return False
    return isinstance(value[0], list) and all(row is value[0] for row in value)
