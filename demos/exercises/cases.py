"""What each function is tried on. The first case is always the example in its docstring.

The order matters. A case adds one difficulty to those before it, and its hint is about that.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Case(NamedTuple):
    inputs: dict[str, Any]  # each argument, under its name
    expected: Any  # a number, a vector, a matrix, or ValueError
    hint: str
    mistakes: Sequence[tuple[Any, str]] = ()  # a well-known wrong answer, and the hint for it
    clues: Sequence[tuple[str, str]] = ()  # a pattern in the error or the code, and its hint
    lines: int = 50_000  # that the call may run; solutions.py needs under 1,000


TINY = 1e-11  # too large to count as 0, and small enough to make a bad pivot
ANY_NUMBERS = "The entries may be any numbers: negative, 0, or not whole."


def over(denominator: float, rows: list[list[float]]) -> list[list[float]]:
    """Each entry divided by the same number. Adding 0.0 turns -0.0 into 0.0."""
    return [[entry / denominator + 0.0 for entry in row] for row in rows]


DOT = [
    Case(
        {"a": [1, 2, 3], "b": [4, 5, 6]},
        32,  # 4 + 10 + 18
        "Multiply each a[i] by b[i], and add up all of the products.",
        [
            ([4, 10, 18], "These are the right products. Now add them up, to get one number."),
            (4, "That is the first product alone. Add up all of them, and only then `return`."),
            (18, "That is the last product alone. Add each product to the total, with +=."),
        ],
    ),
    Case({"a": [1, 2, 3, 4], "b": [5, 6, 7, 8]}, 5 + 12 + 21 + 32, "Vectors may have any length."),
    Case({"a": [1, -2, 0], "b": [3, 4, 7]}, 3 - 8 + 0, "Entries may be negative, or 0."),
    Case({"a": [1 / 3, 2, 1], "b": [1, 0.25, 2]}, 1 / 3 + 0.5 + 2, "Entries need not be whole."),
    Case({"a": [3], "b": [2]}, 6, "A vector may have only one entry."),
]

TRANSPOSE = [
    Case(
        {"A": [[1, 2, 3], [4, 5, 6]]},
        [[1, 4], [2, 5], [3, 6]],
        "A has len(A) rows and len(A[0]) columns. Make one new row for each column.",
    ),
    Case(
        {"A": [[1, 2], [3, 4], [5, 6], [7, 8]]},
        [[1, 3, 5, 7], [2, 4, 6, 8]],
        "A may have more rows than columns.",
    ),
    Case({"A": [[1, -2.5, 0], [4, 5, 6]]}, [[1, 4], [-2.5, 5], [0, 6]], ANY_NUMBERS),
    Case({"A": [[1, 2], [3, 4]]}, [[1, 3], [2, 4]], "A square matrix must be transposed too."),
    Case({"A": [[1, 2, 3]]}, [[1], [2], [3]], "One row becomes one column: a list of short rows."),
    Case({"A": [[1], [2], [3]]}, [[1, 2, 3]], "One column becomes a matrix with one row."),
]

MATMUL = [
    Case(
        {"A": [[1, 2, 3], [4, 5, 6]], "B": [[1, 0], [2, 1], [0, 3]]},
        [[5, 11], [14, 23]],  # 1 + 4 + 0, 0 + 2 + 9; 4 + 10 + 0, 0 + 5 + 18
        "Dot each row of A with each column of B. The columns of B are the rows of transpose(B).",
        [
            ([[5, 14], [11, 23]], "That is the transpose of AB. Make one row for each row of A."),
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
        "Three sizes differ here. The result has A's 3 rows and B's 4 columns, and each entry is "
        "a sum of 2 products. Check that no two of them are swapped.",
    ),
    Case(
        {"A": [[1, -2, 0], [0.5, 1, 1]], "B": [[1, 0], [2, 1], [0, 3]]},
        [[-3, -2], [2.5, 4]],  # 1 - 4 + 0, 0 - 2 + 0; 0.5 + 2 + 0, 0 + 1 + 3
        ANY_NUMBERS,
    ),
    Case(
        {"A": [[1, 2], [3, 4]], "B": [[0, 1], [5, 2]]},
        [[10, 5], [20, 11]],  # 0 + 10, 1 + 4; 0 + 20, 3 + 8
        "Square matrices follow the same rule: each row of A with each column of B.",
    ),
    Case(
        {"A": [[1, 2]], "B": [[3], [4]]},
        [[11]],  # 3 + 8
        "The product is always a list of rows, even if it has only one entry.",
    ),
]

ONLY_2_BY_2 = (
    "Your code handles only a 2×2 matrix. Follow the docstring's steps, for any n = len(A)."
)

# The inverse of [[a, b], [c, d]] is [[d, -b], [-c, a]] / (ad - bc).
INVERSE = [
    Case(
        {"A": [[1, 3], [2, 4]]},
        over(-2, [[4, -3], [-2, 1]]),
        "Print your rows after each step, and compare them with the example in the docstring. "
        "Then check these. Do you look for the pivot only in row c and below? Do you swap in one "
        "line, as in `a, b = b, a`? Do you leave row c itself out when you subtract? Do you change "
        "both halves of a row? Save the pivot, and each multiple, in a variable before you change "
        "the row that holds it.",
        [
            ([[1, 0], [0, 1]], "That is I. Apply each operation to both halves; return the right."),
            ([[1, 0, -2, 1.5], [0, 1, 1, -0.5]], "That is [I | A⁻¹]. Return only the right half."),
            # The docstring's example, without its last step
            (
                [[0, 0.5], [1, -0.5]],
                "Clear the entries above each pivot, as well as those below. "
                "If you do that already, is your `return` inside the loop?",
            ),
        ],
        [
            (
                r"(\w+)\[(\w+)\]\[\w+\] /= \1\[\2\]\[\2\]",  # as in rows[c][j] /= rows[c][c]
                "The pivot becomes 1 partway along its row, and the entries after it are then "
                "divided by 1. Save the pivot in a variable before you divide the row.",
            )
        ],
    ),
    Case(
        {"A": [[4, 1], [2, 2]]},
        over(6, [[2, -1], [-2, 4]]),
        "The pivots here are 4 and then 1.5, and no row has to move. Print your rows after each "
        "step, and look for an entry that has lost its fraction.",
    ),
    # A larger inverse is the transposed matrix of cofactors, over the determinant.
    Case(
        {"A": [[4, 1, 2], [1, 5, 1], [2, 0, 6]]},
        over(96, [[30, -6, -9], [-4, 20, -2], [-10, 2, 19]]),
        "This is the first 3×3 matrix, and no row has to move. Each row of [A | I] now has 6 "
        "entries, and each pivot has two other rows to clear. Print your rows after each step.",
        [(over(19, [[5, -1], [-1, 4]]), ONLY_2_BY_2)],  # the inverse of the top left corner
        [(r"too many values to unpack \(expected [24]|len\(A\) != 2", ONLY_2_BY_2)],
    ),
    Case(
        {"A": [[2, 1, 0, 0], [0, 2, 1, 0], [0, 0, 2, 1], [1, 0, 0, 2]]},
        # Each row is the one before, moved along. Row 0 of A gives 2·8 - 1, -8 + 8, 4 - 4, -2 + 2.
        over(15, [[8, -4, 2, -1], [-1, 8, -4, 2], [2, -1, 8, -4], [-4, 2, -1, 8]]),
        "A may have any size n×n, and then each row of [A | I] has 2n entries.",
    ),
    Case({"A": [[4]]}, [[1 / 4]], "A 1×1 matrix has an inverse too, and it is a list of rows."),
    Case(
        {"A": [[0, 1], [2, 3]]},
        over(-2, [[3, -1], [-2, 0]]),
        "This matrix needs a row swap. Its first entry is 0, which cannot be a pivot, but the "
        "matrix does have an inverse. Swap the whole of the two rows, with their right halves.",
    ),
    Case(
        {"A": [[0, 2], [-1, 3]]},
        over(2, [[3, -2], [1, 0]]),
        "Choose the pivot by its size, and not by its sign. Here 0 > -1, but the pivot must be -1. "
        "Use abs() when you compare the entries, and also when you test the pivot for 0. "
        "But divide by the pivot itself, with its sign.",
    ),
    Case(
        {"A": [[-3, 1], [0, 2]]},
        over(-6, [[2, -1], [0, -3]]),
        "The pivot must be -3, whatever its sign. Use abs() on both sides of the comparison.",
    ),
    Case(
        {"A": [[2, 4, 1], [1, 2, 9], [0, 1, 2]]},
        over(-17, [[-5, -7, 34], [-2, 4, -17], [1, -2, 0]]),
        "Here a 0 appears on the diagonal after column 0 is cleared. Choose a pivot again for each "
        "column c. Look in your changed rows, not in A, and only in row c and the rows below it.",
    ),
    Case(
        {"A": [[0, 2, 0], [0, 0, 4], [5, 0, 0]]},
        [[0, 0, 1 / 5], [1 / 2, 0, 0], [0, 1 / 4, 0]],  # A turns (x, y, z) into (2y, 4z, 5x)
        "The only pivot for column 0 is in the last row. Search all of the rows below row c.",
    ),
    Case(
        {"A": [[2, 1, 0, -1], [1, 3, 2, 0], [0, -2, 1, 4], [5, 0, 1, 1]]},
        # From R's solve()
        over(14, [[5, -1, 1, 1], [37, 1, 13, -15], [-58, 6, -20, 22], [33, -1, 15, -13]]),
        "This matrix needs several swaps. Look for the pivot of column c only in row c and the "
        "rows below it, even if a row above has a larger entry.",
    ),
    Case(
        {"A": [[TINY, 1.0], [3.0, 1.0]]},
        over(TINY - 3, [[1, -1], [-3, TINY]]),
        "Take the largest pivot, and not the first that is not 0. Dividing by 1e-11 makes a huge "
        "row, and subtracting that row from another rounds away the other's digits.",
    ),
    Case(
        {"A": [[0.0, 1.0, 2.0], [-3.0, 1.0, 1.0], [TINY, 1.0, 1.0]]},
        over(-3 - TINY, [[0, 1, -1], [3 + TINY, -2 * TINY, -6], [-3 - TINY, TINY, 3]]),
        "The first pivot must be -3. As you search, compare each entry with the best so far.",
    ),
    Case(
        {"A": [[0.0, 1.0, 2.0], [TINY, 5.0, 1.0], [3.0, 0.0, 1.0]]},
        over(-27 - TINY, [[5, -1, -9], [3 - TINY, -6, 2 * TINY], [-15, 3, -TINY]]),
        "The first pivot must be 3. Search to the last row, and compare only entries of column c.",
    ),
    Case(
        {"A": [[1e-7, 0.0], [1e-7, 2e-7]]},
        over(2e-14, [[2e-7, 0], [-1e-7, 1e-7]]),
        "These entries are small, but the matrix has an inverse. Count a pivot as 0 only if it is "
        "tiny beside the entries of A, as step b of the docstring says.",
    ),
    Case(
        {"A": [[1, 2], [2, 4]]},  # the second row is twice the first
        ValueError,
        "This matrix is singular. Test each pivot before you divide by it, and if it is 0, "
        'write `raise ValueError("singular")`.',
    ),
    Case(
        {"A": [[0, 1, 2], [0, 3, 4], [0, 5, 7]]},
        ValueError,
        "Column 0 is all zeros, so this matrix is singular. Test the pivot of every column.",
    ),
    # The third row is the sum of the other two. Floats hold these entries exactly, so a solution
    # in Fractions finds a pivot of 0. Elimination in floats leaves about 1e-16 there.
    Case(
        {"A": [[7.0, 3.0, 1.0], [5.0, 6.0, 1.0], [12.0, 9.0, 2.0]]},
        ValueError,
        "This matrix is singular: its third row is the sum of the other two. But floats round, so "
        "the last pivot is near 1e-16 and is not exactly 0. Use the test in step b.",
    ),
]

ADD_ONES = [
    Case(
        {"rows": [[5, 30], [7, 40]]},
        [[1, 5, 30], [1, 7, 40]],
        "Make a new row from each old one: a 1, and then the old row's entries: `[1] + row`.",
        [
            ([[5, 30, 1], [7, 40, 1]], "The ones go first, so that θ₀ is the intercept."),
            ([[1, 1], [5, 30], [7, 40]], "You added a row of ones. Add a column: a 1 in each row."),
        ],
    ),
    Case(
        {"rows": [[1], [1], [1]]},
        [[1, 1], [1, 1], [1, 1]],
        "There may be any number of rows. Add a 1 to each, even if it starts with a 1 already.",
    ),
    Case({"rows": [[2.5, 0, -3]]}, [[1, 2.5, 0, -3]], "Keep every feature, in the same order."),
]

# The last four functions share three data sets.
LINE = {"X": [[1, 1], [1, 2], [1, 3]], "y": [2, 7, 6]}
PLANE = {"X": [[1, 2, 0], [1, -1, 1], [1, 0, 3], [1, 1, -2]], "y": [1, 0.5, 4, -3]}
NO_ONES = {"X": [[2, 1], [0, 3], [-1, 4]], "y": [1, 2, 3]}

ANY_SIZE = "X may have any number of rows and columns, and θ has an entry for each column."
ANY_X = "This X has no column of ones. Treat its first column like any other."
NOT_WHOLE = "Here θ and the errors are not whole numbers. Keep their fractions."
NEGATIVE = "Here some of the errors are negative. Check what your code does with their signs."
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
        "Each error is dot(row, theta) minus that row's y. Add up their squares; divide by 2m.",
        [
            (33 / 3, "You used 1/m for 1/2m. The cost is half of the mean squared error."),
            (33, "That is the sum of the squared errors. Now divide it by 2m."),
            (33 / 2, "You divided by 2. Divide by 2m, where m is the number of rows."),
            (33 / 2 * 3, "In Python, `/ 2 * m` multiplies by m. Write `/ (2 * m)`."),
            (33 / 4, "m is the number of rows of X, and not the number of columns."),
            (15 / 6, "In Python, `^` is not a power. Write `error ** 2`."),  # 4^2 is 6; 1^2 is 3
            (9 / 6, "Square each error before you add them up."),
            (81 / 6, "You squared the sum of the errors. Square each error first, and then add."),
        ],
        [OWN_ONES],
    ),
    Case({**LINE, "theta": [4.5, 2]}, (20.25 + 2.25 + 20.25) / 6, NOT_WHOLE),
    Case({**LINE, "theta": [1, 1]}, (0 + 16 + 4) / 6, NEGATIVE),
    Case({**PLANE, "theta": [0.5, -1, 2]}, (6.25 + 9 + 6.25 + 2.25) / 8, ANY_SIZE),
    Case({**NO_ONES, "theta": [1, 2]}, (9 + 16 + 16) / 6, ANY_X),
]

GRADIENT = [
    Case(
        {**LINE, "theta": [4, 2]},
        [9 / 3, 18 / 3],  # 4 + 1 + 4, and 4 + 2 + 12
        "Find the errors Xθ - y. Dot each column of X with them, and divide by m.",
        [
            ([9, 18], "That is Xᵀ(Xθ - y). Now divide each entry by m."),
            ([9 / 6, 18 / 6], "Divide by m, not by 2m. The 2 cancels when we differentiate."),
            ([18 / 3, 36 / 3], "That is twice the gradient. The cost's 1/2 cancels that 2."),
            ([9 / 2, 18 / 2], "Divide by m, which is the number of rows of X."),
            ([-9 / 3, -18 / 3], "The sign is wrong. The errors are Xθ - y, and not y - Xθ."),
            # 16 + 1 + 16, and 16 + 2 + 48
            ([33 / 3, 66 / 3], "You squared the errors. The cost does, but its gradient does not."),
            (3 + 6, "You added the entries into one number. Keep one for each column of X."),
        ],
        [OWN_ONES],
    ),
    Case({**LINE, "theta": [4.5, 2]}, [(4.5 + 1.5 + 4.5) / 3, (4.5 + 3 + 13.5) / 3], NOT_WHOLE),
    Case({**LINE, "theta": [1, 1]}, [(0 - 4 - 2) / 3, (0 - 8 - 6) / 3], NEGATIVE),
    # The columns give -2.5 + 3 + 2.5 - 1.5, then -5 - 3 + 0 - 1.5, then 0 + 3 + 7.5 + 3.
    Case({**PLANE, "theta": [0.5, -1, 2]}, [1.5 / 4, -9.5 / 4, 13.5 / 4], ANY_SIZE),
    Case({**NO_ONES, "theta": [1, 2]}, [(6 + 0 - 4) / 3, (3 + 12 + 16) / 3], ANY_X),
]

NORMAL_EQUATION = [
    Case(
        LINE,
        [1, 2],  # worked out in the docstring
        "Print XᵀX, its inverse and Xᵀy, and compare them with the docstring. Remember that y is "
        "flat, and that `matmul` needs two lists of rows.",
        # 3·15 + 6·34, and 6·15 + 14·34
        [([249, 566], "You multiplied Xᵀy by XᵀX. Multiply it by the inverse of XᵀX.")],
        [OWN_ONES],
    ),
    # Xᵀy = [5, 11], so θ = [14·5 - 6·11, -6·5 + 3·11] / 6.
    Case({**LINE, "y": [1, 2, 2]}, [4 / 6, 3 / 6], "The entries of θ need not be whole numbers."),
    Case(PLANE, [-27 / 56, 38 / 56, 86 / 56], ANY_SIZE),  # from R's qr.solve()
    # XᵀX = [[5, -2], [-2, 26]], whose determinant is 126, and Xᵀy = [-1, 19].
    Case(NO_ONES, [(-26 + 2 * 19) / 126, (-2 + 5 * 19) / 126], ANY_X),
    Case({"X": [[1], [2]], "y": [1, 4]}, [(1 + 8) / (1 + 4)], ANY_SIZE),
    Case(
        {"X": [[1, 2], [1, 2], [1, 2]], "y": [1, 2, 3]},
        ValueError,
        "One column is twice the other, so XᵀX is singular. Do not catch the error from `inverse`.",
    ),
]

DESCEND = [
    Case(
        {**LINE, "rate": 0.3, "steps": 1},
        [1.5, 3.4],  # worked out in the docstring
        "Start with a 0 for each column of X. In each step, subtract rate times the gradient.",
        [
            # With θ₀ already at 1.5, the errors are -0.5, -5.5, -4.5, so θ₁ = 0.3·25/3.
            (
                [1.5, 2.5],
                "You updated θ one entry at a time, so θ₁ used a gradient with the new θ₀. "
                "Find the whole gradient once in each step, and then change every entry.",
            ),
            ([-1.5, -3.4], "You walked uphill. Subtract rate times the gradient; do not add it."),
            ([0, 0], "θ has not moved. Does your loop run `steps` times, and keep the new θ?"),
            ([0.51, 1.14], "You took one step too many."),  # see the next case
            ([5, 34 / 3], "Multiply the gradient by the rate."),
            ([4.5, 10.2], "Your step is m times too long. The gradient is divided by m."),
        ],
        [OWN_ONES],
    ),
    # After one step the errors are 2.9, 1.3, 5.7, so the gradient is (9.9, 22.6) / 3.
    Case(
        {**LINE, "rate": 0.3, "steps": 2},
        [1.5 - 0.99, 3.4 - 2.26],
        "The second step starts where the first one ended, and uses the same rate.",
        [
            ([3, 6.8], "You used the first gradient twice. Find it again in each step."),
            ([1.5, 3.4], "That is θ after one step. Is your `return` inside the loop?"),
        ],
    ),
    Case(
        {**LINE, "rate": 0.3, "steps": 0}, [0, 0], "After 0 steps, θ is a 0 for each column of X."
    ),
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
