"""One way to write each function of workbook.py. Yours may look different, and be as good."""

Vector = list[float]
Rows = list[list[float]]  # a matrix


def dot(a: Vector, b: Vector) -> float:
    return sum(a[i] * b[i] for i in range(len(a)))


def transpose(A: Rows) -> Rows:
    return [[row[j] for row in A] for j in range(len(A[0]))]


def matmul(A: Rows, B: Rows) -> Rows:
    columns = transpose(B)
    return [[dot(row, column) for column in columns] for row in A]


def inverse(A: Rows) -> Rows:
    n = len(A)
    identity = [[1.0 if i == j else 0.0 for j in range(n)] for i in range(n)]
    rows = [[*A[i], *identity[i]] for i in range(n)]  # new lists, so A stays as it was

    for c in range(n):
        # a. Find the pivot, and swap its row into place.
        best = c
        for i in range(c + 1, n):
            if abs(rows[i][c]) > abs(rows[best][c]):
                best = i
        rows[c], rows[best] = rows[best], rows[c]

        # b. With no pivot, there is no inverse. Rounding may leave a speck in place of 0.
        pivot = rows[c][c]
        size = max(abs(row[c]) for row in A)
        if abs(pivot) <= 1e-12 * size:
            raise ValueError("the matrix is singular")

        # c. Make the pivot 1.
        rows[c] = [entry / pivot for entry in rows[c]]

        # d. Make the rest of the column 0.
        for i in range(n):
            if i != c:
                factor = rows[i][c]
                rows[i] = [rows[i][j] - factor * rows[c][j] for j in range(2 * n)]

    return [row[n:] for row in rows]


def add_ones(rows: Rows) -> Rows:
    return [[1, *row] for row in rows]


def times(A: Rows, vector: Vector) -> Vector:
    """A helper: a matrix times a flat vector."""
    return [dot(row, vector) for row in A]


def errors(X: Rows, y: Vector, theta: Vector) -> Vector:
    """A helper: Xθ - y."""
    predictions = times(X, theta)
    return [predictions[i] - y[i] for i in range(len(y))]


def cost(X: Rows, y: Vector, theta: Vector) -> float:
    m = len(X)
    return sum(error**2 for error in errors(X, y, theta)) / (2 * m)


def gradient(X: Rows, y: Vector, theta: Vector) -> Vector:
    m = len(X)
    return [total / m for total in times(transpose(X), errors(X, y, theta))]


def normal_equation(X: Rows, y: Vector) -> Vector:
    XtX = matmul(transpose(X), X)
    Xty = times(transpose(X), y)
    return times(inverse(XtX), Xty)


def descend(X: Rows, y: Vector, rate: float, steps: int) -> Vector:
    p = len(X[0])
    theta = [0.0] * p
    for _ in range(steps):
        slopes = gradient(X, y, theta)
        theta = [theta[j] - rate * slopes[j] for j in range(p)]
    return theta
