"""Give each function of a learner's file its verdict, and report on the first fault."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any, NamedTuple

from . import solutions
from .answers import agree
from .cases import CASES, Case
from .guard import Outcome, Stopped
from .hints import hint
from .learner import Workbook
from .report import labelled, what_happened, working_and_hint
from .working import working


class Marks(NamedTuple):
    """`verdicts` has the nine names, in order, and `report` is "" when all are right.

    A verdict is "right", "blank", "wrong", or "waiting for " and an earlier function's name.
    If Python cannot run the file, every verdict is "not marked".
    """

    verdicts: dict[str, str]
    report: str


class Fault(NamedTuple):
    verdict: str
    report: str  # "" for a function that is only waiting


def marks_of(workbook: Workbook) -> Marks:
    """Mark a file, and print nothing."""
    if workbook.loaded.error is not None:
        error = labelled("Error", workbook.describe(workbook.loaded.error))
        report = f"Python could not run your file.\n\n{error}"
        return Marks(dict.fromkeys(CASES, "not marked"), report)

    verdicts = {}
    faults: dict[str, Fault] = {}
    for name in CASES:
        fault = first_fault(workbook, name)
        if fault is None:
            verdicts[name] = "right"
            continue
        if faults:  # then it may fail only because of them
            fault = fault_with_stand_ins(workbook, name, list(faults)) or fault
        verdicts[name] = fault.verdict
        if fault.report:
            faults[name] = fault

    reports = [fault.report for fault in faults.values()]
    return Marks(verdicts, reports[0] if reports else "")


def fault_with_stand_ins(workbook: Workbook, name: str, faulty: list[str]) -> Fault | None:
    """Try a function again, with our solutions standing in for the faulty ones before it.

    If it still fails, the fault is its own. If not, it waits for the first of those that it calls.
    """
    called = set()

    def stand_in(earlier: str) -> Callable[..., Any]:
        def solution(*arguments: Any, **named: Any) -> Any:
            called.add(earlier)
            return getattr(solutions, earlier)(*arguments, **named)

        return solution

    names = vars(workbook.module)
    own_names = dict(names)
    for earlier in faulty:
        names[earlier] = stand_in(earlier)
    fault = first_fault(workbook, name)
    names.clear()
    names.update(own_names)

    if fault is None and called:
        return Fault(f"waiting for {min(called, key=faulty.index)}", "")
    return fault


def first_fault(workbook: Workbook, name: str) -> Fault | None:
    """Try one function on each of its cases in turn."""
    if not callable(getattr(workbook.module, name, None)):
        first_line = f"def {name}({', '.join(CASES[name][0].inputs)}):"
        return Fault("blank", f"Your file needs a function that starts `{first_line}`.")
    for case in CASES[name]:
        _, fault = attempt(workbook, name, case)
        if fault is not None:
            return fault
    return None


def attempt(workbook: Workbook, name: str, case: Case) -> tuple[Any, Fault | None]:
    """Try one function on one case. Give its answer, and the fault if there is one."""
    arguments = deepcopy(case.inputs)
    outcome = workbook.call(name, *arguments.values(), lines=case.lines)

    if isinstance(outcome.error, NotImplementedError) and workbook.frames(outcome.error):
        blank = workbook.frames(outcome.error)[-1]
        report = (
            f"Read the docstring of `{blank.name}`. Then replace `{blank.line}`,\n"
            f"at line {blank.lineno}, with your own code, which must end in `return`."
        )
        return None, Fault("blank", report)

    changed = {}
    if isinstance(outcome.error, Stopped):
        if outcome.error.first_met_in != name:
            return None, Fault(f"waiting for {outcome.error.first_met_in}", "")
    else:  # an endless loop may have made the arguments huge
        for key, now in arguments.items():
            if repr(now) != repr(case.inputs[key]):
                changed[key] = now
    if is_right(outcome, case) and not changed:
        return outcome.value, None

    advice = hint(workbook, name, case, outcome, bool(changed))
    steps = working(workbook, name, case, outcome.value) if needs_working(outcome, case) else []
    report = what_happened(workbook, name, case, outcome, changed)
    return outcome.value, Fault("wrong", f"{report}\n{working_and_hint(steps, advice)}".rstrip())


def needs_working(outcome: Outcome, case: Case) -> bool:
    """The working cannot help with a slip in Python itself, such as a misspelt name."""
    in_the_mathematics = ArithmeticError | IndexError | ValueError | None
    return isinstance(outcome.error, in_the_mathematics) and not is_right(outcome, case)


def is_right(outcome: Outcome, case: Case) -> bool:
    if case.expected is ValueError:
        return isinstance(outcome.error, ValueError)
    return outcome.error is None and agree(outcome.value, case.expected)
