"""Work the failing example as a tutor would, so that the learner can find where their code differs.

The library does the mathematics. Each function here gives lines of text.
"""

import re
from bisect import bisect_left
from typing import Any

from _course import added
from _working import beside, row_operations, sum_of_products

import regression
from linalg_lite import Matrix, SingularMatrixError
from linalg_lite.elimination import gauss_jordan, largest
from linalg_lite.kinds import Rows

from .answers import agree, wrong_entries
from .cases import Case
from .learner import Workbook
from .report import digits_to_tell_apart, rounded, written

Vector = list[float]
STEPS_SHOWN = 4  # of a long descent, the last few


def working(workbook: Workbook, name: str, case: Case, answer: Any) -> list[str]:
    """`transpose` and `add_ones` have no arithmetic, and so no working."""
    first_wrong = min(wrong_entries(answer, case.expected), default=0)
    match name:
        case "dot":
            return [f"a·b = {dot(**case.inputs)}"]
        case "matmul":
            return matmul(first_wrong, **case.inputs)
        case "inverse":
            return inverse(**case.inputs)
        case "cost":
            return cost(**case.inputs)
        case "gradient":
            return gradient(first_wrong, **case.inputs)
        case "normal_equation":
            return normal_equation(**case.inputs)
        case "descend":
            return descend(workbook, **case.inputs)
    return []


def dot(a: Any, b: Any) -> str:
    """Such as 1·4 + 2·5 = 4 + 10 = 14."""
    products = [x * y for x, y in zip(a, b, strict=True)]
    terms = sum_of_products(rounded(a), rounded(b))
    return f"{terms} = {added(*map(written, products))} = {written(sum(products))}"


def matmul(entry: int, A: Rows, B: Rows) -> list[str]:
    i, j = divmod(entry, len(B[0]))
    return [
        f"Entry [{i}][{j}] is (row {i} of A)·(column {j} of B):",
        dot(A[i], Matrix(B).columns[j]),
    ]


def inverse(A: Rows) -> list[str]:
    n = len(A)
    identity = Matrix.identity(n).rows
    rows = [list(map(float, [*A[i], *identity[i]])) for i in range(n)]
    lines = [
        "R1 is row 0, and so on. Each grid is the result of all the steps to its left.",
        row_operations(["start with [A | I]"], rows),
    ]
    done = 0
    for c in range(n):
        # Reduce the columns up to c, and keep the operations that are new.
        left, right = [row[: c + 1] for row in rows], [row[c + 1 :] for row in rows]
        reduced = gauss_jordan(left, right, largest, record=True)
        steps, done = reduced.steps[done:], len(reduced.steps)

        pivot = reduced.pivots[c] if c in reduced.pivot_columns else 0
        size = max(abs(row[c]) for row in A)
        lines.append(f"In column c = {c}, the pivot is {written(pivot)}.")
        if abs(pivot) <= 1e-12 * size:
            return [*lines, f"A is singular, as abs(pivot) <= 1e-12 * size, with size = {size:g}."]

        groups = [[step] for step in steps] if n <= 2 else [steps]
        for group in filter(None, groups):
            operations = [with_fewer_digits(operation) for operation, _ in group]
            _, rows_after = group[-1]
            lines.append(row_operations(operations, rounded(rows_after)))
    return lines


def with_fewer_digits(operation: str) -> str:
    return re.sub(r"\d+\.\d+", lambda number: written(float(number[0])), operation)


def errors_of(X: Rows, y: Vector, theta: Vector) -> tuple[Vector, list[str]]:
    """The errors, and their working."""
    predictions = regression.predict(Matrix(X), theta)
    errors = list(predictions - Matrix.column(y))
    return errors, [
        f"The predictions Xθ are {written(list(predictions))}.",
        f"The errors Xθ - y are {written(errors)}.",
    ]


def cost(X: Rows, y: Vector, theta: Vector) -> list[str]:
    errors, lines = errors_of(X, y, theta)
    squares = [error**2 for error in errors]
    total, m = written(sum(squares)), len(X)
    J = regression.cost(Matrix(X), y, theta)
    return [
        *lines,
        f"Their squares are {written(squares)}, whose sum is {total}.",
        f"X has m = {m} rows, so 2m = {2 * m}, and J = {total} / {2 * m} = {written(J)}.",
    ]


def gradient(j: int, X: Rows, y: Vector, theta: Vector) -> list[str]:
    errors, lines = errors_of(X, y, theta)
    slope = regression.gradient(Matrix(X), y, theta)[j]
    return [
        *lines,
        f"Entry [{j}] starts from (column {j} of X)·(the errors):",
        dot(Matrix(X).columns[j], errors),
        f"Dividing by m = {len(X)} gives {written(slope)}.",
    ]


def normal_equation(X: Rows, y: Vector) -> list[str]:
    Xt = Matrix(X).T
    XtX = Xt @ Matrix(X)
    Xty = list(Xt @ Matrix.column(y))
    lines = [beside("XᵀX = ", written(XtX.rows))]
    try:
        inverted = XtX.inverse().rows
    except SingularMatrixError:
        return [*lines, "XᵀX is singular, so `inverse` raises ValueError."]
    return [
        *lines,
        beside("(XᵀX)⁻¹ = ", written(inverted)),
        f"Xᵀy = {written(Xty)}",
        "Entry j of θ is (row j of the inverse)·Xᵀy:",
        *[dot(row, Xty) for row in inverted],
    ]


def descend(workbook: Workbook, X: Rows, y: Vector, rate: float, steps: int) -> list[str]:
    """Their function gives only its last θ, so we call it again with fewer steps."""
    path = [list(theta) for theta in regression.descend(Matrix(X), y, rate, steps).path]

    def theirs(k: int) -> Any:
        return workbook.call("descend", Matrix(X).tolist(), list(y), rate, k).value

    def differs(k: int) -> bool:
        theta = theirs(k)
        return theta is not None and not agree(theta, path[k])

    last = bisect_left(range(steps), True, key=differs)
    theta = theirs(last)
    digits = digits_to_tell_apart(theta, path[last])
    lines = [f"Start with θ = {written(path[0])}."]
    for k in range(1, last + 1)[-STEPS_SHOWN:]:
        slopes = written(list(regression.gradient(Matrix(X), y, path[k - 1])))
        lines.append(f"Step {k}: ∇J = {slopes}, so θ = {written(path[k], digits)}.")
    if theta is not None:
        lines.append(f"With steps = {last}, yours gives {written(theta, digits, path[last])}.")
    return lines
