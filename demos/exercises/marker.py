"""Go down the list of functions, and report on the first one that is blank or wrong."""

from bdb import BdbQuit
from copy import deepcopy
from textwrap import fill, indent
from typing import Any

from .answers import agree, what_differs
from .cases import CASES, Case
from .learner import Outcome, TookTooLong, Workbook

MARGIN = 14  # the width of the labels in a report
PYTHON_ADVICE = {  # for errors that usually come from Python, and not from the mathematics
    TypeError: "A list cannot be subtracted, divided or scaled: work entry by entry. And a flat "
    "vector is not a matrix, so `matmul` cannot take it: use `dot` with each row.",
    IndexError: "Check your positions. An empty list has none yet, so use append. And `for i in a` "
    "gives the values of a, where `for i in range(len(a))` gives their positions.",
    UnboundLocalError: "Do not give a variable the name of a function, as in `cost = cost(...)`.",
}


class NotRight(Exception):
    """Marking stops at this function. `verdict` is one word, and `report` says more."""

    def __init__(self, name: str, verdict: str, report: str) -> None:
        self.name, self.verdict, self.report = name, verdict, report


def mark(workbook: Workbook) -> bool:
    """Print the progress down the list. The result says whether every function is right."""
    loaded = workbook.load()
    if loaded.error is not None:
        print("Python could not run your file, so no function has been marked.\n")
        print(labelled("Error", workbook.describe(loaded.error)))
        return False

    for number, (name, cases) in enumerate(CASES.items(), start=1):
        try:
            for case in cases:
                check(workbook, name, case)
        except NotRight as problem:
            print(f"  {number}. {name:16} {problem.verdict}\n\n{problem.report}\n")
            print(f"{number - 1} of {len(CASES)} done. Edit the file, and run the marker again.")
            return False
        print(f"  {number}. {name:16} right")
    return True


def check(workbook: Workbook, name: str, case: Case) -> Any:
    """Try one function on one case. Give its answer if that is right, or else raise NotRight."""
    function = getattr(workbook.module, name, None)
    if not callable(function):
        first_line = f"def {name}({', '.join(case.inputs)}):"
        raise NotRight(name, "missing", f"Your file needs a function that starts `{first_line}`.")

    arguments = deepcopy(case.inputs)
    outcome = workbook.run(function, *arguments.values())
    if isinstance(outcome.error, NotImplementedError) and workbook.frames(outcome.error):
        blank = workbook.frames(outcome.error)[-1]
        raise NotRight(
            name,
            "blank",
            f"Read the docstring of `{blank.name}`. Then replace `{blank.line}`,\n"
            f"at line {blank.lineno}, with your own code, which must end in `return`.",
        )

    changed = {key: now for key, now in arguments.items() if repr(now) != repr(case.inputs[key])}
    if is_right(outcome, case) and not changed:
        return outcome.value
    raise NotRight(name, "wrong", report(workbook, case, outcome, changed))


def is_right(outcome: Outcome, case: Case) -> bool:
    if case.expected is ValueError:
        return isinstance(outcome.error, ValueError)
    return outcome.error is None and agree(outcome.value, case.expected)


def hint(case: Case, outcome: Outcome, changed: dict[str, Any]) -> str:
    """The most specific advice that we have."""
    if isinstance(outcome.error, TookTooLong):
        return "You may have a loop that never ends. Does its condition ever become false?"
    if isinstance(outcome.error, SystemExit):
        return "Do not call exit(). Give your answer with `return`, or an error with `raise`."
    if isinstance(outcome.error, EOFError | BdbQuit):
        return "The marker cannot answer input() or a debugger. Use print() to see your values."
    if changed:
        return (
            "Your function changed its input, which the caller may still need. Build new lists. "
            "Note that A[:] and list(A) share their rows with A; [list(row) for row in A] does not."
        )
    if isinstance(outcome.value, ValueError):
        return "You returned the error. Write `raise` in place of `return`."
    for kind, advice in PYTHON_ADVICE.items():
        if isinstance(outcome.error, kind):
            return f"{advice} {case.hint}"
    if outcome.error is not None or case.expected is ValueError:
        return case.hint
    for wrong_answer, advice in case.mistakes:
        if agree(outcome.value, wrong_answer):
            return advice
    return f"{what_differs(outcome.value, case.expected)} {case.hint}".strip()


def report(workbook: Workbook, case: Case, outcome: Outcome, changed: dict[str, Any]) -> str:
    expected = "a ValueError" if case.expected is ValueError else written(case.expected)
    parts = [labelled("Input", assignments(case.inputs)), labelled("Expected", expected)]
    if outcome.error is None:
        parts.append(labelled("Came back", written(outcome.value)))
    else:
        parts.append(labelled("Came back", workbook.describe(outcome.error)))
    if changed:
        parts.append(labelled("Afterwards", assignments(changed)))
    if outcome.printed:
        parts.append(labelled("You printed", first_lines(outcome.printed)))
    parts.append(labelled("Hint", fill(hint(case, outcome, changed), width=80)))
    return "\n".join(parts)


def written(value: Any) -> str:
    """A value as Python writes it, cut short if it is very long."""
    try:
        text = repr(value)
    except ValueError:  # Python refuses to write a whole number of over 4,300 digits
        return "a number too long to print"
    return text if len(text) <= 400 else text[:400] + " ..."


def assignments(values: dict[str, Any]) -> str:
    return "\n".join(f"{name} = {written(value)}" for name, value in values.items())


def first_lines(text: str, most: int = 30) -> str:
    lines = text.splitlines()
    kept = [line[:200] for line in lines[:most]]
    if len(lines) > most:
        kept.append(f"... and {len(lines) - most} more lines")
    return "\n".join(kept)


def labelled(label: str, text: str) -> str:
    return f"{label}:".ljust(MARGIN) + indent(text, " " * MARGIN)[MARGIN:]
