"""Wrong answers. Each must get the hint or the working that fits it, and no false hint."""

import re

import pytest
from exercises.cases import CASES
from exercises.hints import PYTHON_ERRORS
from exercises.learner import Workbook
from exercises.marker import first_fault
from marking import edited, redefined, saved


def body(name, code):
    """The solutions, with this one line as the body of one function."""
    arguments = ", ".join(CASES[name][0].inputs)
    return redefined(f"right = {name}\ndef {name}({arguments}): {code}")


def unless(name, condition, wrong="0"):
    """A function that is right, except on inputs of one kind."""
    arguments = ", ".join(CASES[name][0].inputs)
    return body(name, f"return {wrong} if {condition} else right({arguments})")


def filling(zeros, assign="="):
    """A `matmul` that starts from these zeros, and fills them in."""
    return redefined(f"""
        def matmul(A, B):
            C = {zeros}
            for i in range(len(A)):
                for j in range(len(B[0])):
                    C[i][j] {assign} dot(A[i], transpose(B)[j])
            return C
        """)


FORMULA = "return [[d / (a*d - b*c), -b / (a*d - b*c)], [-c / (a*d - b*c), a / (a*d - b*c)]]"
SWAP = "rows[c], rows[best] = rows[best], rows[c]"
LARGER = "abs(rows[i][c]) > abs(rows[best][c])"
SEARCH = "for i in range(c + 1, n)"
ZERO = "abs(pivot) <= 1e-12 * size"
RAISE = 'raise ValueError("the matrix is singular")'
STEP = "theta = [theta[j] - rate * slopes[j] for j in range(p)]"
SLOPES = "slopes = gradient(X, y, theta)"
DIVIDE = "rows[c] = [entry / pivot for entry in rows[c]]"
LOOP = "for _ in range(steps)"
TRANSPOSED = "the transpose of the right one"

WRONG = {
    "dot": [
        (
            body("dot", "return [x * y for x, y in zip(a, b)]"),
            "should be one number, but yours is a flat list",
        ),
        (body("dot", "return a[0] * b[0]"), "first product alone"),
        (body("dot", "return a[-1] * b[-1]"), "last product alone"),
        (body("dot", "return sum(a) * sum(b)"), "= 4 + 10 + 18 = 32"),
        (body("dot", "return sum(a[i] * b[i] for i in a)"), "gives their positions"),
        (body("dot", "dot = dot(a, b)"), "name of a function"),
        (body("dot", "return a - b"), "Work entry by entry"),
        (body("dot", "return a * b"), "Work entry by entry"),
        (body("dot", "return a @ b"), "Plain lists have no @"),
        (body("dot", "t += a[0] * b[0]"), "as in `total = 0`"),
        (body("dot", "sum = sum(a)"), "name of a function"),
        (body("dot", "sum = 0; return sum(a)"), "not a function"),
        (body("dot", "return totl"), "Check its spelling"),
        (body("dot", "return sum(a[i] * b[i] for i in range(a))"), "such as len(a)"),
        (body("dot", "return sum(a[0] * b[0])"), "a single number as a list"),
        (body("dot", "return [].append(1)[0]"), "A value here is None"),
        (body("dot", "return zip(a, b)[0]"), "Put list(...) around them"),
        (body("dot", "products = []; products[0] = 1"), "Use append"),
        (body("dot", "products = [0]; products[1] = 1"), "= 4 + 10 + 18 = 32"),
        (body("dot", "return right(a)"), "different numbers of arguments"),
        (body("dot", "return [0] * 2**62"), "more memory than there is"),
        (body("dot", "return dot(a, b)"), "keeps calling itself"),
        (body("dot", "raise SystemExit"), "Do not call exit()"),
        (body("dot", "return input('a?')"), "cannot answer input()"),
        (body("dot", "return 32"), "any length"),
        (body("dot", "return int(right(a, b))"), "= 0.3333 + 0.5 + 2 = 2.833"),
        (body("dot", "return abs(right(a, b))"), "1·3 - 2·4 + 0·7 = 3 - 8 + 0 = -5"),
        (body("dot", "return round(right(a, b), 6)"), "Take out round()"),
        (body("dot", "return a[0] * b[0] + a[1] * b[1] + right(a[2:], b[2:])"), "only one entry"),
        (body("dot", "print(right(a, b))"), "returned None"),
        (body("dot", "return float('nan')"), "Came back: nan"),
        (body("dot", "return 10**5000"), "(5001 digits)"),
        (body("dot", "return str(right(a, b))"), "should be one number"),
        (body("dot", "return complex(right(a, b))"), "should be one number"),
        (body("dot", "return sum(a.pop() * b.pop() for _ in range(len(a)))"), "changed its input"),
    ],
    "transpose": [
        (body("transpose", "return A"), TRANSPOSED),
        (
            body("transpose", "return right(A)[:2]"),
            "a 3×2 matrix (a list of rows), but yours is a 2×2",
        ),
        (body("transpose", "return [[A[0, 0]]]"), "write A[i][j]"),
        (body("transpose", "return [[row][1] for row in A]"), "one new row for each column"),
        (body("transpose", "return A.T"), "not a Matrix"),
        (body("transpose", "return [A[i][0] for i in A]"), "gives their positions"),
        (body("transpose", "return [list(map(int, r)) for r in right(A)]"), "[-2*, 5]"),
        (body("transpose", "return zip(*A)"), "Put list(...) around your answer"),
        (body("transpose", "return [[1, 4], [2, 5], [3]]"), "should be a 3×2 matrix"),
        (body("transpose", "return [right(A)[-1]] * len(A[0])"), "all one list"),
        (unless("transpose", "len(A) > len(A[0])", "A"), TRANSPOSED),
        (unless("transpose", "len(A) == len(A[0])", "A"), TRANSPOSED),
        (unless("transpose", "len(A) == 1", "A[0]"), "3×1 matrix"),
        (unless("transpose", "len(A[0]) == 1", "[row[0] for row in A]"), "1×3 matrix"),
    ],
    "matmul": [
        (body("matmul", "return transpose(right(A, B))"), TRANSPOSED),
        (body("matmul", "return right(B, A)"), "That is BA"),
        (
            body("matmul", "return [[sum(x * y for x, y in zip(a, b)) for b in B] for a in A]"),
            "You used the rows of B",
        ),
        (filling("[[0] * len(B[0])] * len(A)"), "all one list"),
        (filling("[[0] * len(B[0])] * len(A)", "+="), "all one list"),
        (filling("[[0] * len(A) for _ in B[0]]"), "Is a size mixed up?"),
        (unless("matmul", "len(A) == 3", "transpose(right(A, B))"), TRANSPOSED),
        (edited("columns = transpose(B)", "columns = zip(*B)"), "gone through only once"),
        (body("matmul", "return [right(A, B)[0], [0, 0]]"), "Only the first row was filled"),
        (body("matmul", "return [list(map(int, r)) for r in right(A, B)]"), "= 0.5 + 2 + 0 = 2.5"),
        (edited("columns = transpose(B)", "columns = B"), "(row 0 of A)·(column 0 of B)"),
        (body("matmul", "return [row[: len(A)] for row in right(A, B)]"), "B has 4 columns"),
        (unless("matmul", "len(A) == len(B)", "right(B, A)"), "1·0 + 2·5 = 0 + 10 = 10"),
        (unless("matmul", "len(A) == 1", "right(A, B)[0][0]"), "1×1 matrix"),
    ],
    "inverse": [
        (edited("row[n:] for", "row[:n] for"), "Came back: [[1*, 0*],"),
        (edited(RAISE, RAISE.replace("raise", "return")), "You returned the error"),
        (edited("row[n:] for", "row for"), "yours is a 2×4"),
        (edited("if i != c", "if i > c"), "R1 ← R1 - 2·R2"),
        (edited("- factor *", "+ factor *"), "R2 ← R2 - 1·R1"),
        (edited(DIVIDE, "for j in range(2 * n): rows[c][j] /= rows[c][c]"), "Save the pivot in"),
        (body("inverse", "return transpose(right(A))"), TRANSPOSED),
        (body("inverse", "return [[round(x, 4) for x in r] for r in right(A)]"), "round()"),
        (
            body("inverse", "return [[x * 2 // 1 / 2 for x in r] for r in right(A)]"),
            "R2 ← R2 / 1.5",
        ),
        (body("inverse", f"(a, b), (c, d) = A; {FORMULA}"), "only a 2×2"),
        (body("inverse", f"a, b, c, d = A[0][:2] + A[1][:2]; {FORMULA}"), "only a 2×2"),
        (edited("if i != c", "if abs(i - c) == 1"), "two other rows to clear"),
        (edited("range(2 * n)]", "range(4)]"), "of 6 entries"),
        (unless("inverse", "len(A) == 4 and A[3][0] == 5"), "only in row c and below"),
        (edited(SWAP, "pass"), "swap R1 and R2"),
        (edited(SWAP, "pass").replace(ZERO, "False"), "swap R1 and R2"),
        (edited(LARGER, "rows[i][c] > rows[best][c]"), "pivots with abs()"),
        (edited(ZERO, "pivot < 1e-12"), "pivots with abs()"),
        (edited(LARGER, "abs(A[i][c]) > abs(A[best][c])"), "not in A"),
        (edited(SEARCH, "for i in range(c + 1, n if c == 0 else 0)"), "again for each column"),
        (edited(SEARCH, "for i in range(n)"), "c = 1, the pivot is 1."),
        (edited(SEARCH, "for i in range(c + 1, min(c + 2, n))"), "swap R1 and R3"),
        (unless("inverse", "len(A) > 3"), "In column c = 3"),
        (unless("inverse", "len(A) == 1", "1 / A[0][0]"), "1×1"),
        (edited(LARGER, "rows[best][c] == 0"), "Take the largest pivot"),
        (edited(LARGER, "abs(rows[best][c]) < 1e-12"), "Take the largest pivot"),
        (edited(LARGER, "abs(rows[i][c]) > rows[best][c]"), "abs() on both sides"),
        (edited(LARGER, "abs(rows[i][c]) > abs(rows[c][c])"), "the best so far"),
        (edited(LARGER, "abs(rows[i][best]) > abs(rows[best][c])"), "go down column c"),
        (edited("1e-12 * size", "1e-4"), "tiny beside the entries"),
        (edited(ZERO, "False"), "Test each pivot before"),
        (edited(RAISE, "return None"), "raise ValueError"),
        (edited(RAISE, "return ValueError"), "raise ValueError"),
        (edited(RAISE, "raise Exception"), "raise ValueError"),
        (edited(ZERO, f"c == n - 1 and {ZERO}"), "must run for this column"),
        (edited("<= 1e-12", "< 1e-12"), "`0 < 0` is false"),
        (edited(ZERO, "pivot == 0"), "is not exactly 0"),
        (
            edited(
                "[[*A[i], *identity[i]] for i in range(n)]",
                "[A[i].__iadd__(identity[i]) for i in range(n)]",
            ),
            "changed its input",
        ),
    ],
    "add_ones": [
        (edited("[1, *row]", "[*row, 1]"), "[[5*, 30*, 1*],"),
        (body("add_ones", "return [[1] * len(rows[0]), *rows]"), "yours is a 3×2"),
        (body("add_ones", "return transpose(right(rows))"), TRANSPOSED),
        (edited("[1, *row]", "[1, row]"), "Make a new row"),
        (edited("[1, *row]", "row if row[0] == 1 else [1, *row]"), "yours is a 3×1"),
        (edited("[1, *row]", "[1, *row[:2]]"), "yours is a 1×3"),
        (edited("[1, *row]", "row.insert(0, 1) or row"), "Afterwards: rows = [[1, 5, 30],"),
    ],
    "cost": [
        (body("cost", "return sum(dot(x, theta) - v ^ 2 for x, v in zip(X,y))/6"), "not a power"),
        (edited("/ (2 * m)", "/ m"), "multiplied by 2."),
        (edited("/ (2 * m)", ""), "multiplied by 6."),
        (edited("/ (2 * m)", "/ 2"), "multiplied by 3."),
        (edited("/ (2 * m)", "/ 2 * m"), "multiplies by m"),
        (edited("/ (2 * m)", "/ (2 * len(theta))"), "multiplied by 3/2."),
        (edited("/ (2 * m)", "// (2 * m)"), "J = 33 / 6 = 5.5"),
        (edited("/ (2 * m)", "/ 6"), "any number of rows"),
        (edited("error**2", "error"), "Square each error before"),
        (edited("error**2", "error * abs(error)"), "are [0, -4, -2]"),
        (edited("error**2", "int(error)**2"), "are [4.5, 1.5, 4.5]"),
        (edited("error**2", "error / 1 ^ 2"), "not a power"),
        (body("cost", "return right([[1, *x] for x in X], y, theta + [1])"), "Do not add a column"),
        (body("cost", "return sum(errors(X, y, theta)) ** 2 / (2 * len(X))"), "squared the sum"),
        (body("cost", "return [[right(X, y, theta)]]"), "should be one number"),
        (body("cost", "return right([row[:2] for row in X], y, theta)"), "any number of rows"),
        (body("cost", "return right(add_ones(r[1:] for r in X), y, theta)"), "no column of ones"),
    ],
    "gradient": [
        (edited("total / m", "total"), "multiplied by 3."),
        (edited("total / m", "total / (2 * m)"), "multiplied by 1/2."),
        (edited("total / m", "2 * total / m"), "multiplied by 2."),
        (edited("total / m", "total / len(theta)"), "multiplied by 3/2."),
        (edited("total / m", "-total / m"), "multiplied by -1."),
        (edited("total / m", "[total / m]"), "yours is a 2×1"),
        (edited("total / m", "abs(total) / m"), "are [0, -4, -2]"),
        (
            edited("(X), errors(X, y, theta))", "(X), [e**2 for e in errors(X, y, theta)])"),
            "You squared",
        ),
        (body("gradient", "return sum(right(X, y, theta))"), "yours is one number"),
        (body("gradient", "return right(X, y, theta)[:2]"), "any number of rows"),
        (body("gradient", "return right(add_ones(X), y, theta + [0])"), "Do not add a column"),
        (edited("total / m", "total // m"), "are [4.5, 1.5, 4.5]"),
        (edited("times(transpose(X), errors", "times(X, errors"), "(column 0 of X)·(the errors)"),
        (unless("gradient", "X[0][0] != 1"), "no column of ones"),
    ],
    "normal_equation": [
        (edited("inverse(XtX)", "XtX"), "by the inverse of XᵀX"),
        (edited("times(transpose(X), y)", "matmul(transpose(X), y)"), "y and θ are flat"),
        (body("normal_equation", "return [0, 0]"), "Xᵀy = [15, 34]"),
        (body("normal_equation", "return [round(t) for t in right(X, y)]"), "Xᵀy = [5, 11]"),
        (body("normal_equation", "return right(add_ones(X), y)"), "Do not add a column"),
        (body("normal_equation", "return right([[1] + x for x in X], y)"), "Do not add a column"),
        (body("normal_equation", "return [y[1] + y[0], 0]"), "Xᵀy = [15, 34]"),
        (
            edited("times(inverse(XtX), Xty)", "matmul(inverse(XtX), transpose([Xty]))"),
            "yours is a 2×1",
        ),
        (body("normal_equation", "return right(X, y)[:2]"), "any number of rows"),
        (
            body("normal_equation", "return right(add_ones(r[1:] for r in X), y)"),
            "no column of ones",
        ),
        (unless("normal_equation", "X[0] == X[-1]", "None"), "Do not catch the error"),
    ],
    "descend": [
        (
            edited(STEP, "for j in range(p): theta[j] -= rate * gradient(X, y, theta)[j]"),
            "one entry at a time",
        ),
        (body("descend", "return right(add_ones(X), y, rate, steps)"), "Do not add a column"),
        (edited("- rate *", "+ rate *"), "multiplied by -1."),
        (edited("- rate *", "-"), "∇J = [-5, -11.33], so θ = [1.5, 3.4]"),
        (edited("- rate *", "- len(X) * rate *"), "multiplied by 3."),
        (edited(LOOP, "for _ in range(1, steps)"), "has not moved"),
        (edited(LOOP, "for _ in range(steps + 1)"), "steps = 0, yours gives [1.5*, 3.4*]"),
        (edited(LOOP, "for _ in range(max(1, steps))"), "Expected: [0, 0]"),
        (edited(LOOP, "for _ in range(min(100, steps))"), "Take all of the steps"),
        (edited("[0.0] * p", "[1.0] * p"), "steps = 0, yours gives [1*, 1*]"),
        (edited(SLOPES, "slopes = gradient(X, y, [0] * p)"), "first gradient twice"),
        (edited(STEP, f"{STEP}; return theta"), "inside the loop"),
        (edited(STEP, f"{STEP}; rate /= 2"), "With steps = 2, yours"),
        (
            edited(STEP, f"{STEP}\n        if max(map(abs, slopes)) < 1e-6: break"),
            "Do not stop early",
        ),
        (unless("descend", "len(X[0]) > 2"), "any number of rows"),
        (unless("descend", "X[0][0] != 1"), "no column of ones"),
        (body("descend", "return right(X, y, min(rate, 1), steps)"), "This rate is too large"),
    ],
}
EXAMPLES = [(name, code, words) for name in WRONG for code, words in WRONG[name]]


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    """The report on each example, on one line."""
    folder, found = tmp_path_factory.mktemp("wrong"), {}
    for name, code, _ in EXAMPLES:
        fault = first_fault(Workbook(saved(code, folder)), name)
        found[code] = " ".join(fault.report.split()) if fault else "It passed."
    return found


@pytest.mark.parametrize(
    "name, code, words", EXAMPLES, ids=[f"{name}: {words}" for name, _, words in EXAMPLES]
)
def test_a_mistake_is_named(name, code, words, reports):
    assert reports[code].startswith(f"Function: {name} Input:") and words in reports[code]


@pytest.mark.parametrize("name", CASES)
def test_every_hint_is_shown_for_some_mistake(name, reports):
    shown = " ".join(reports[code] for code, _ in WRONG[name])
    hints = [case.hint for case in CASES[name]]
    hints += [advice for case in CASES[name] for _, advice in [*case.mistakes, *case.clues]]
    assert [hint for hint in hints if hint not in shown] == []


def test_every_hint_for_a_python_error_is_shown(reports):
    shown = " ".join(reports.values())
    unseen = [pattern for pattern, hint in PYTHON_ERRORS.items() if hint not in shown]
    assert unseen == ["Stopped"]  # test_marker_accidents.py has the endless loops


@pytest.mark.parametrize(
    "advice, cause",
    [
        ("Work entry by entry", r"a [-*] b$"),
        ("name of a function, as in", r"(dot = dot|sum = sum)\("),
        ("Choose a pivot again", r"abs\(A\[i\]|n if c == 0"),
        ("round()", r"round\("),
        (TRANSPOSED, r"transpose\(right|return A\b"),
        ("Use append", r"= \[\];"),
        ("only a 2×2", r"a\*d - b\*c"),
    ],
)
def test_advice_is_given_only_to_code_that_has_its_cause(advice, cause, reports):
    advised = [code for code, report in reports.items() if advice in report.split("Hint:")[-1]]
    assert advised and all(re.search(cause, code) for code in advised)
