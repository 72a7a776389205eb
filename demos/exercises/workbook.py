"""Write least squares yourself, in nine small functions.

Do lesson 1 first. Then start with `dot`: replace its line `raise NotImplementedError` with your
own code, and save. To have it marked, run this file, with your editor's Run button or with:

    python3 demos/exercises

On Windows, type `py` for `python3`. The marker gives a verdict on each function. For the first
that is wrong, it works the example for you. When all nine are right, it fits the Boston house
prices with your code.

The rules:

- Use plain Python, and import nothing from this project.
- A vector is a flat list of numbers, such as [1, 2, 3]. Both y and θ (theta) are vectors.
- A matrix is a list of rows, such as [[1, 2, 3], [4, 5, 6]]. That one is 2×3: it has 2 rows and
  3 columns. A[i][j] is the entry in row i and column j, and both are counted from 0.
- Return a new list. Never change a list that you were given.
- You may assume that the shapes fit, and that no list is empty.
- Use your earlier functions in the later ones, and add helpers if you like.

If a function is wrong, the marker also shows what it printed, so `print` helps you to debug.
Each docstring names a lesson. Most of a lesson is in what it prints, so run it like this:

    python3 demos 1
"""

Vector = list[float]
Rows = list[list[float]]  # a matrix


def dot(a: Vector, b: Vector) -> float:
    """1. The dot product: multiply the entries in pairs, and add up the products.

        a·b = a₀b₀ + a₁b₁ + a₂b₂ + ...

    >>> dot([1, 2, 3], [4, 5, 6])   # 1·4 + 2·5 + 3·6
    32

    Run and read lesson1_by_hand.py, which writes out such sums.
    """
    raise NotImplementedError


def transpose(A: Rows) -> Rows:
    """2. The transpose Aᵀ, whose rows are the columns of A.

        Aᵀ[j][i] = A[i][j]

    >>> transpose([[1, 2, 3], [4, 5, 6]])   # the first column, 1 and 4, becomes the first row
    [[1, 4], [2, 5], [3, 6]]

    Run and read lesson1_by_hand.py, which prints X beside its transpose.
    """
    raise NotImplementedError


def matmul(A: Rows, B: Rows) -> Rows:
    """3. The matrix product AB. It has as many rows as A, and as many columns as B.

        AB[i][j] = (row i of A)·(column j of B)

    In this example, the first entry is 1·1 + 2·2 + 3·0 = 5, and the next is 1·0 + 2·1 + 3·3 = 11.

    >>> matmul([[1, 2, 3], [4, 5, 6]], [[1, 0], [2, 1], [0, 3]])
    [[5, 11], [14, 23]]

    Run and read lesson1_by_hand.py, which writes out every entry of four products.
    """
    raise NotImplementedError


def inverse(A: Rows) -> Rows:
    """4. The inverse of a square matrix, by Gauss-Jordan elimination. This is the hardest one.

        [A | I]  →  row operations  →  [I | A⁻¹]

    Make a new matrix, in which each row of A is followed by the same row of the identity I.
    Then take each column c of the left half in turn:

    a. Look at that column in row c and in the rows below it. The entry with the largest
       absolute value is the *pivot*. Swap its row with row c.
    b. If the pivot is 0, A is *singular*: it has no inverse. Then `raise ValueError("singular")`.
       Floats round, and in place of 0 they may leave a speck, which is larger if A's entries
       are. So let `size` be the largest absolute value in column c of the original A, and test
       for abs(pivot) <= 1e-12 * size.
    c. Divide all of row c by the pivot.
    d. From each other row, subtract the multiple of row c that makes its entry in column c zero.

    At the end, return the right half. Here is an example, in which R1 and R2 are the two rows:

        start           swap            R1 ← R1 / 2       R2 ← R2 - R1       R1 ← R1 - 2·R2
        [1 3 | 1 0]     [2 4 | 0 1]     [1 2 | 0 0.5]     [1 2 | 0  0.5]     [1 0 | -2  1.5]
        [2 4 | 0 1]     [1 3 | 1 0]     [1 3 | 1   0]     [0 1 | 1 -0.5]     [0 1 |  1 -0.5]

    >>> inverse([[1, 3], [2, 4]])
    [[-2.0, 1.5], [1.0, -0.5]]

    Run and read lesson1_by_hand.py, which prints each row operation. It works in exact
    fractions, so it can skip the swap unless a pivot is 0. In floats, a small pivot loses digits.
    """
    raise NotImplementedError


def add_ones(rows: Rows) -> Rows:
    """5. The design matrix X: put a 1 at the start of each row of features.

        [x₁, x₂, ...]  →  [1, x₁, x₂, ...]

    Then the prediction θ₀ + θ₁x₁ + θ₂x₂ + ... is the dot product of the new row with θ.

    >>> add_ones([[5, 30], [7, 40]])
    [[1, 5, 30], [1, 7, 40]]

    Run and read line.py, which fits a line with such an X.
    """
    raise NotImplementedError


def cost(X: Rows, y: Vector, theta: Vector) -> float:
    """6. The cost J(θ): half the mean of the squared errors.

        J(θ) = Σ(ŷᵢ - yᵢ)² / (2m)

    X has m rows. The prediction ŷᵢ is (row i of X)·θ, and ŷᵢ - yᵢ is its error. From here on,
    use X as it is given: if it needs a column of ones, the caller has added it.

    In this example the predictions are 6, 8, 10, so the errors are 4, 1, 4.

    >>> cost([[1, 1], [1, 2], [1, 3]], [2, 7, 6], [4, 2])   # (16 + 1 + 16) / (2·3)
    5.5

    Run and read lesson2_derivation.py, step 1.
    """
    raise NotImplementedError


def gradient(X: Rows, y: Vector, theta: Vector) -> Vector:
    """7. The gradient of the cost: a vector that says how fast J rises with each entry of θ.

        ∇J = Xᵀ(Xθ - y) / m

    Xθ - y is the vector of errors. So entry j of ∇J is (column j of X)·(the errors) / m.
    θ and y are flat, so use `dot` and not `matmul`, and subtract entry by entry.

    In this example the errors are 4, 1, 4, as they were for `cost`.

    >>> gradient([[1, 1], [1, 2], [1, 3]], [2, 7, 6], [4, 2])   # (4 + 1 + 4)/3, (4 + 2 + 12)/3
    [3.0, 6.0]

    Run and read lesson2_derivation.py, step 3.
    """
    raise NotImplementedError


def normal_equation(X: Rows, y: Vector) -> Vector:
    """8. The θ with the least cost, as a flat list.

        θ = (XᵀX)⁻¹ Xᵀy

    Your `matmul` needs two matrices, but y is flat. To multiply a matrix by a flat vector, take
    the dot product of each row with the vector. If XᵀX is singular, let the ValueError from
    your `inverse` pass on to the caller.

    In this example XᵀX = [[3, 6], [6, 14]], whose inverse is [[14, -6], [-6, 3]] / 6, and
    Xᵀy = [15, 34]. So θ₀ = (14·15 - 6·34) / 6 = 1, and θ₁ = (-6·15 + 3·34) / 6 = 2.

    >>> theta = normal_equation([[1, 1], [1, 2], [1, 3]], [2, 7, 6])
    >>> [round(entry, 6) for entry in theta]   # rounded here only, to hide the last digits
    [1.0, 2.0]

    Run and read lesson1_by_hand.py for the arithmetic, and lesson2_derivation.py for the reason.
    """
    raise NotImplementedError


def descend(X: Rows, y: Vector, rate: float, steps: int) -> Vector:
    """9. Gradient descent. Start with θ all zeros, take exactly `steps` steps, and return θ.

        one step:   θ ← θ - rate·∇J(θ)

    θ has an entry for each column of X. In this example, the errors at θ = [0, 0] are -2, -7, -6,
    so the gradient is [-15/3, -34/3].

    >>> theta = descend([[1, 1], [1, 2], [1, 3]], [2, 7, 6], 0.3, 1)
    >>> [round(entry, 6) for entry in theta]   # 0 + 0.3·15/3, and 0 + 0.3·34/3
    [1.5, 3.4]

    Run and read lesson3_descent.py, which draws each step.
    """
    raise NotImplementedError


# Running this file marks it, as long as it is in demos/exercises. Leave these lines at the end.
if __name__ == "__main__":
    import sys
    from pathlib import Path

    sys.path.append(str(Path(__file__).resolve().parents[1]))
    from exercises.terminal import mark_and_print

    mark_and_print(Path(__file__))
