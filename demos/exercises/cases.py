"""What each function is tried on. The first case is always the example in its docstring.

The order matters. A case adds one difficulty to those before it, and its hint is about that.
There is no hint for what the report's grids and working show.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Case(NamedTuple):
    inputs: dict[str, Any]  # each argument, under its name
    expected: Any  # a number, a vector, a matrix, or ValueError
    hint: str = ""
    mistakes: Sequence[tuple[Any, str]] = ()  # a well-known wrong answer, and the hint for it
    clues: Sequence[tuple[str, str]] = ()  # a pattern in the error or the code, and its hint
    lines: int = 50_000  # that the call may run; solutions.py needs under 1,000


TINY = 1e-11  # too large to count as 0, and small enough to make a bad pivot


def over(denominator: float, rows: list[list[float]]) -> list[list[float]]:
    """Each entry divided by the same number."""
    return [[entry / denominator for entry in row] for row in rows]


DOT = [
    Case(
        {"a": [1, 2, 3], "b": [4, 5, 6]},
        32,  # 4 + 10 + 18
        mistakes=[
            (4, "That is the first product alone. Add up all of them, and only then `return`."),
            (18, "That is the last product alone. Add each product to the total, with +=."),
        ],
    ),
    Case({"a": [1, 2, 3, 4], "b": [5, 6, 7, 8]}, 5 + 12 + 21 + 32, "Vectors may have any length."),
    Case({"a": [1, -2, 0], "b": [3, 4, 7]}, 3 - 8 + 0),
    Case({"a": [1 / 3, 2, 1], "b": [1, 0.25, 2]}, 1 / 3 + 0.5 + 2),
    Case({"a": [3], "b": [2]}, 6, "A vector may have only one entry."),
]

TRANSPOSE = [
    Case(
        {"A": [[1, 2, 3], [4, 5, 6]]},
        [[1, 4], [2, 5], [3, 6]],
        "A has len(A) rows and len(A[0]) columns. Make one new row for each column.",
    ),
    Case({"A": [[1, 2], [3, 4], [5, 6], [7, 8]]}, [[1, 3, 5, 7], [2, 4, 6, 8]]),
    Case({"A": [[1, -2.5, 0], [4, 5, 6]]}, [[1, 4], [-2.5, 5], [0, 6]]),
    Case({"A": [[1, 2], [3, 4]]}, [[1, 3], [2, 4]]),
    Case({"A": [[1, 2, 3]]}, [[1], [2], [3]]),
    Case({"A": [[1], [2], [3]]}, [[1, 2, 3]]),
]

MATMUL = [
    Case(
        {"A": [[1, 2, 3], [4, 5, 6]], "B": [[1, 0], [2, 1], [0, 3]]},
        [[5, 11], [14, 23]],  # 1 + 4 + 0, 0 + 2 + 9; 4 + 10 + 0, 0 + 5 + 18
        mistakes=[
            # zip stops after two products: 1 + 0, 2 + 2, 0 + 6; 4 + 0, 8 + 5, 0 + 15
            ([[1, 4, 6], [4, 13, 15]], "You used the rows of B. Use its columns: transpose(B)."),
            # 1·(1 2 3); 2·(1 2 3) + (4 5 6); 3·(4 5 6)
            ([[1, 2, 3], [6, 9, 12], [12, 15, 18]], "That is BA, and the order matters."),
            (
                [[5, 11], []],
                "The second row found no columns left. zip(*B) can be gone through only once, so "
                "keep its columns in a list: list(zip(*B)).",
            ),
            (
                [[5, 11], [0, 0]],
                "Only the first row was filled. Is your `return` inside the loop? Or do you go "
                "through the same zip(*B) twice? It is used up after one row.",
            ),
        ],
    ),
    Case(
        {"A": [[1, 2], [4, 1], [3, 5]], "B": [[2, 0, 1, 1], [1, 3, 0, 2]]},
        # With B's rows b₀ and b₁, the rows are b₀ + 2b₁, then 4b₀ + b₁, then 3b₀ + 5b₁.
        [[4, 6, 1, 5], [9, 3, 4, 6], [11, 15, 3, 13]],
        "A has 3 rows, B has 4 columns, and each sum has 2 products. Is a size mixed up?",
    ),
    Case(
        {"A": [[1, -2, 0], [0.5, 1, 1]], "B": [[1, 0], [2, 1], [0, 3]]},
        [[-3, -2], [2.5, 4]],  # 1 - 4 + 0, 0 - 2 + 0; 0.5 + 2 + 0, 0 + 1 + 3
    ),
    Case(
        {"A": [[1, 2], [3, 4]], "B": [[0, 1], [5, 2]]},
        [[10, 5], [20, 11]],  # 0 + 10, 1 + 4; 0 + 20, 3 + 8
    ),
    Case({"A": [[1, 2]], "B": [[3], [4]]}, [[3 + 8]]),
]

ONLY_2_BY_2 = "Your code handles only a 2×2 matrix. Follow the docstring's steps, for any size."
BY_SIZE = "Compare and test pivots with abs() on both sides, but divide by the pivot with its sign."
LARGEST = (
    "Take the largest pivot: go down column c to its end, and compare each entry with the best so "
    "far. Dividing by 1e-11 makes a huge row, which rounds away the digits of the others."
)

# The inverse of [[a, b], [c, d]] is [[d, -b], [-c, a]] / (ad - bc).
INVERSE = [
    Case(
        {"A": [[1, 3], [2, 4]]},
        over(-2, [[4, -3], [-2, 1]]),
        "If you reduce rows: do you save the pivot, and each multiple, in a variable before its "
        "entry changes? Do you swap in one line? Does each step change both halves of a row?",
        clues=[
            (
                r"(\w+)\[(\w+)\]\[\w+\] /= \1\[\2\]\[\2\]",  # as in rows[c][j] /= rows[c][c]
                "The pivot becomes 1 partway along its row, and the entries after it are then "
                "divided by 1. Save the pivot in a variable before you divide the row.",
            )
        ],
    ),
    Case({"A": [[4, 1], [2, 2]]}, over(6, [[2, -1], [-2, 4]])),
    # A larger inverse is the transposed matrix of cofactors, over the determinant.
    Case(
        {"A": [[4, 1, 2], [1, 5, 1], [2, 0, 6]]},
        over(96, [[30, -6, -9], [-4, 20, -2], [-10, 2, 19]]),
        "The 2×2 matrices were right. Now each pivot has two other rows to clear, of 6 entries.",
        [(over(19, [[5, -1], [-1, 4]]), ONLY_2_BY_2)],  # the inverse of the top left corner
        [(r"too many values to unpack \(expected [24]|len\(A\) != 2", ONLY_2_BY_2)],
    ),
    Case(
        {"A": [[2, 1, 0, 0], [0, 2, 1, 0], [0, 0, 2, 1], [1, 0, 0, 2]]},
        # Each row is the one before, moved along. Row 0 of A gives 2·8 - 1, -8 + 8, 4 - 4, -2 + 2.
        over(15, [[8, -4, 2, -1], [-1, 8, -4, 2], [2, -1, 8, -4], [-4, 2, -1, 8]]),
    ),
    Case({"A": [[4]]}, [[1 / 4]]),
    Case({"A": [[0, 1], [2, 3]]}, over(-2, [[3, -1], [-2, 0]])),
    Case({"A": [[0, 2], [-1, 3]]}, over(2, [[3, -2], [1, 0]]), BY_SIZE),
    Case({"A": [[-3, 1], [0, 2]]}, over(-6, [[2, -1], [0, -3]]), BY_SIZE),
    Case(
        {"A": [[2, 4, 1], [1, 2, 9], [0, 1, 2]]},
        over(-17, [[-5, -7, 34], [-2, 4, -17], [1, -2, 0]]),
        "Choose a pivot again for each column. Look in your changed rows, and not in A.",
    ),
    Case(
        {"A": [[0, 2, 0], [0, 0, 4], [5, 0, 0]]},
        [[0, 0, 1 / 5], [1 / 2, 0, 0], [0, 1 / 4, 0]],  # A turns (x, y, z) into (2y, 4z, 5x)
    ),
    Case(
        {"A": [[2, 1, 0, -1], [1, 3, 2, 0], [0, -2, 1, 4], [5, 0, 1, 1]]},
        # From R's solve()
        over(14, [[5, -1, 1, 1], [37, 1, 13, -15], [-58, 6, -20, 22], [33, -1, 15, -13]]),
        "Look for the pivot only in row c and below, even if a row above has a larger entry.",
    ),
    Case({"A": [[TINY, 1.0], [3.0, 1.0]]}, over(TINY - 3, [[1, -1], [-3, TINY]]), LARGEST),
    Case(
        {"A": [[0.0, 1.0, 2.0], [-3.0, 1.0, 1.0], [TINY, 1.0, 1.0]]},
        over(-3 - TINY, [[0, 1, -1], [3 + TINY, -2 * TINY, -6], [-3 - TINY, TINY, 3]]),
        LARGEST,
    ),
    Case(
        {"A": [[0.0, 1.0, 2.0], [TINY, 5.0, 1.0], [3.0, 0.0, 1.0]]},
        over(-27 - TINY, [[5, -1, -9], [3 - TINY, -6, 2 * TINY], [-15, 3, -TINY]]),
        LARGEST,
    ),
    Case(
        {"A": [[1e-7, 0.0], [1e-7, 2e-7]]},
        over(2e-14, [[2e-7, 0], [-1e-7, 1e-7]]),
        "A pivot counts as 0 only if it is tiny beside the entries of A. See step b.",
    ),
    Case(
        {"A": [[1, 2], [2, 4]]},  # the second row is twice the first
        ValueError,
        'Test each pivot before you divide by it. If it is 0, `raise ValueError("singular")`.',
    ),
    Case(
        {"A": [[0, 1, 2], [0, 3, 4], [0, 5, 7]]},
        ValueError,
        "Here the first pivot and `size` are both 0. Your test must run for this column, and be "
        "true: `0 <= 0` is true, but `0 < 0` is false.",
    ),
    # The third row is the sum of the other two. Floats hold these entries exactly, so a solution
    # in Fractions finds a pivot of 0. Elimination in floats leaves about 1e-16 there.
    Case(
        {"A": [[7.0, 3.0, 1.0], [5.0, 6.0, 1.0], [12.0, 9.0, 2.0]]},
        ValueError,
        "Floats round, so the last pivot is not exactly 0. Use the test in step b.",
    ),
]

ADD_ONES = [
    Case(
        {"rows": [[5, 30], [7, 40]]},
        [[1, 5, 30], [1, 7, 40]],
        "Make a new row from each old one: a 1, and then the old row's entries: `[1] + row`.",
    ),
    Case({"rows": [[1], [1], [1]]}, [[1, 1], [1, 1], [1, 1]]),
    Case({"rows": [[2.5, 0, -3]]}, [[1, 2.5, 0, -3]]),
]

# The last four functions share three data sets.
LINE = {"X": [[1, 1], [1, 2], [1, 3]], "y": [2, 7, 6]}
PLANE = {"X": [[1, 2, 0], [1, -1, 1], [1, 0, 3], [1, 1, -2]], "y": [1, 0.5, 4, -3]}
NO_ONES = {"X": [[2, 1], [0, 3], [-1, 4]], "y": [1, 2, 3]}

ANY_SIZE = "X may have any number of rows and columns, and θ has an entry for each column."
ANY_X = "This X has no column of ones. Treat its first column like any other."
OWN_ONES = (
    r"add_ones\(X\)|[ \[(]\[1(\.0)?(\] \+|, \*)",  # add_ones(X), or [1] + row, or [1, *row]
    "Do not add a column of ones here. Use X as it is given: this one has its ones already.",
)

# The errors Xθ - y, for COST and GRADIENT, are:
#   LINE     at θ = (4, 2):         (6, 8, 10) - y              =  4, 1, 4
#   LINE     at θ = (4.5, 2):       (6.5, 8.5, 10.5) - y        =  4.5, 1.5, 4.5
#   LINE     at θ = (1, 1):         (2, 3, 4) - y               =  0, -4, -2
#   PLANE    at θ = (0.5, -1, 2):   (-1.5, 3.5, 6.5, -4.5) - y  =  -2.5, 3, 2.5, -1.5
#   NO_ONES  at θ = (1, 2):         (4, 6, 7) - y               =  3, 4, 4
COST = [
    Case(
        {**LINE, "theta": [4, 2]},
        33 / 6,  # (16 + 1 + 16) / (2·3)
        mistakes=[
            (33 / 2 * 3, "In Python, `/ 2 * m` multiplies by m. Write `/ (2 * m)`."),
            (15 / 6, "In Python, `^` is not a power. Write `error ** 2`."),  # 4^2 is 6; 1^2 is 3
            (9 / 6, "Square each error before you add them up."),
            (81 / 6, "You squared the sum of the errors. Square each error first, and then add."),
        ],
        clues=[OWN_ONES],
    ),
    Case({**LINE, "theta": [4.5, 2]}, (20.25 + 2.25 + 20.25) / 6),
    Case({**LINE, "theta": [1, 1]}, (0 + 16 + 4) / 6),
    Case({**PLANE, "theta": [0.5, -1, 2]}, (6.25 + 9 + 6.25 + 2.25) / 8, ANY_SIZE),
    Case({**NO_ONES, "theta": [1, 2]}, (9 + 16 + 16) / 6, ANY_X),
]

GRADIENT = [
    Case(
        {**LINE, "theta": [4, 2]},
        [9 / 3, 18 / 3],  # 4 + 1 + 4, and 4 + 2 + 12
        mistakes=[
            # 16 + 1 + 16, and 16 + 2 + 48
            ([33 / 3, 66 / 3], "You squared the errors. The cost does, but its gradient does not."),
        ],
        clues=[OWN_ONES],
    ),
    Case({**LINE, "theta": [4.5, 2]}, [(4.5 + 1.5 + 4.5) / 3, (4.5 + 3 + 13.5) / 3]),
    Case({**LINE, "theta": [1, 1]}, [(0 - 4 - 2) / 3, (0 - 8 - 6) / 3]),
    # The columns give -2.5 + 3 + 2.5 - 1.5, then -5 - 3 + 0 - 1.5, then 0 + 3 + 7.5 + 3.
    Case({**PLANE, "theta": [0.5, -1, 2]}, [1.5 / 4, -9.5 / 4, 13.5 / 4], ANY_SIZE),
    Case({**NO_ONES, "theta": [1, 2]}, [(6 + 0 - 4) / 3, (3 + 12 + 16) / 3], ANY_X),
]

NORMAL_EQUATION = [
    Case(
        LINE,
        [1, 2],  # worked out in the docstring
        # 3·15 + 6·34, and 6·15 + 14·34
        mistakes=[([249, 566], "You multiplied Xᵀy by XᵀX. Multiply it by the inverse of XᵀX.")],
        clues=[OWN_ONES],
    ),
    # Xᵀy = [5, 11], so θ = [14·5 - 6·11, -6·5 + 3·11] / 6.
    Case({**LINE, "y": [1, 2, 2]}, [4 / 6, 3 / 6]),
    Case(PLANE, [-27 / 56, 38 / 56, 86 / 56], ANY_SIZE),  # from R's qr.solve()
    # XᵀX = [[5, -2], [-2, 26]], whose determinant is 126, and Xᵀy = [-1, 19].
    Case(NO_ONES, [(-26 + 2 * 19) / 126, (-2 + 5 * 19) / 126], ANY_X),
    Case({"X": [[1], [2]], "y": [1, 4]}, [(1 + 8) / (1 + 4)], ANY_SIZE),
    Case(
        {"X": [[1, 2], [1, 2], [1, 2]], "y": [1, 2, 3]},
        ValueError,
        "Do not catch the error from `inverse`.",
    ),
]

DESCEND = [
    Case(
        {**LINE, "rate": 0.3, "steps": 1},
        [1.5, 3.4],  # worked out in the docstring
        mistakes=[
            # With θ₀ already at 1.5, the errors are -0.5, -5.5, -4.5, so θ₁ = 0.3·25/3.
            (
                [1.5, 2.5],
                "You updated θ one entry at a time, so θ₁ used a gradient with the new θ₀. "
                "Find the whole gradient once in each step, and then change every entry.",
            ),
            ([0, 0], "θ has not moved. Does your loop run `steps` times, and keep the new θ?"),
        ],
        clues=[OWN_ONES],
    ),
    # After one step the errors are 2.9, 1.3, 5.7, so the gradient is (9.9, 22.6) / 3.
    Case(
        {**LINE, "rate": 0.3, "steps": 2},
        [1.5 - 0.99, 3.4 - 2.26],
        mistakes=[
            ([3, 6.8], "You used the first gradient twice. Find it again in each step."),
            ([1.5, 3.4], "That is θ after one step. Is your `return` inside the loop?"),
        ],
    ),
    Case({**LINE, "rate": 0.3, "steps": 0}, [0, 0]),
    Case(
        {**PLANE, "rate": 0.25, "steps": 3},
        [0.09814453125, 0.1536865234375, 1.3050537109375],  # from the same loop in R
        ANY_SIZE,
    ),
    Case({**NO_ONES, "rate": 0.3, "steps": 1}, [0.3 * -1 / 3, 0.3 * 19 / 3], ANY_X),  # rate·Xᵀy/m
    # With this X and y the gradient is θ - 1. So each step multiplies 1 - θ by 1 - rate.
    Case(
        {"X": [[1]], "y": [1], "rate": 1 / 32, "steps": 500},
        [1 - (31 / 32) ** 500],
        "Take all of the steps. Do not stop early when they become small.",
        lines=300_000,
    ),
    Case(
        {"X": [[1]], "y": [1], "rate": 3, "steps": 4},
        [1 - (-2) ** 4],
        "This rate is too large, so the cost rises. Take the steps anyway, at the rate given.",
    ),
]

CASES = {
    "dot": DOT,
    "transpose": TRANSPOSE,
    "matmul": MATMUL,
    "inverse": INVERSE,
    "add_ones": ADD_ONES,
    "cost": COST,
    "gradient": GRADIENT,
    "normal_equation": NORMAL_EQUATION,
    "descend": DESCEND,
}
