"""The matrix class and the mathematics, beside the pure-Python peers and numpy."""

from contextlib import suppress
from functools import partial
from statistics import geometric_mean

from peers import NUMPY, OURS, PURE, numpy
from timing import fastest, heading, ms, race, random_rows, ratio, row

import regression
from linalg_lite import Matrix

SHAPES = (10, 2), (300, 3), (506, 14), (5_000, 10), (100_000, 6), (2_000, 50)


def problem(m, p, places):
    rows = random_rows(m, p, places)
    return [[1.0, *r[1:]] for r in rows], [r[0] for r in rows]


def peer_fit(peer, rows, y, as_written):
    X, y = peer.matrix(rows), peer.matrix([[value] for value in y])
    Xt, times = peer.transpose(X), peer.times
    inverse = peer.inverse(times(Xt, X))
    return times(times(inverse, Xt), y) if as_written else times(inverse, times(Xt, y))


def fit():
    columns = "ours", "best peer, as written", "our gain", "best peer, Xᵀy first", "our gain"
    columns += ("numpy lstsq",)
    heading("Lists to θ, in ms", "shape", "data", *columns)
    gains = []
    for m, p in SHAPES:
        for data, places in (("3 decimals", 3), ("full floats", None)):
            rows, y = problem(m, p, places)
            ours, with_numpy, *theirs = race(
                lambda rows=rows, y=y: regression.normal_equation(Matrix(rows), y),
                numpy and partial(numpy.linalg.lstsq, rows, y, rcond=None),
                *(
                    peer and partial(peer_fit, peer, rows, y, as_written)
                    for as_written in (True, False)
                    for peer in PURE.values()
                ),
            )
            best = fastest(theirs[: len(PURE)]), fastest(theirs[len(PURE) :])
            beside = (cell for t in best for cell in (ms(t), ratio(t, ours)))
            row(f"{m:,}×{p}", data, ms(ours), *beside, ms(with_numpy))
            gains += [[t / ours for t in best]] if all(best) and m >= 300 else []
    if gains:
        as_written, reordered = (f"{geometric_mean(g):.2f}×" for g in zip(*gains, strict=True))
        row("300×3 and up", "geometric mean", "", "", as_written, "", reordered, "")


def matrix():
    heading("Float matrices, in ms", "work", "n", "ours", "best peer", "our gain", "numpy")
    libraries = OURS, NUMPY, *PURE.values()
    for n in (10, 100):
        a, b = random_rows(n, n), random_rows(n, n, seed=1)
        scaled = [[x * 10.0 ** (j % 7) for j, x in enumerate(r)] for r in a]
        delicate = [*a[:-1], [x + 1e-6 * y for x, y in zip(a[0], b[0], strict=True)]]
        vector = [r[:1] for r in b]
        for work, method, operands in (
            ("matmul", "times", (a, b)),
            ("inverse", "inverse", (a,)),
            ("inverse, columns in mixed units", "inverse", (scaled,)),
            ("inverse, nearly singular", "inverse", (delicate,)),
            ("solve", "solve", (a, vector)),
            ("determinant", "determinant", (a,)),
            ("rank", "rank", (a,)),
        ):
            ours, with_numpy, *theirs = race(*(job(lib, method, operands) for lib in libraries))
            best = fastest(theirs)
            row(work, n, ms(ours), ms(best), ratio(best, ours), ms(with_numpy))


def job(library, method, operands):
    """One operation, from lists; None if the library is absent or does not offer it."""
    if not library or not (operation := getattr(library, method)):
        return None
    if method == "solve" and library is PURE["larzmatrix"]:  # it takes a plain list
        return lambda: operation(library.matrix(operands[0]), [r[0] for r in operands[1]])
    return lambda: operation(*map(library.matrix, operands))


def mathematics():
    columns = "work", "shape", "ours", "best peer", "our gain", "numpy"
    heading("The rest of the mathematics, in ms", *columns)
    for m, p in ((10, 2), (100, 2), (506, 2), (506, 14), (100_000, 6)):
        rows, y = problem(m, p, 3)
        X, Y = Matrix(rows), Matrix.column(y)  # made once, as in a learner's loop
        theta = regression.normal_equation(X, y)

        def plain(library, work, rows=rows, y=y, theta=theta):
            X, t, Y = map(library.matrix, (rows, theta.tolist(), [[value] for value in y]))
            times, transpose = library.times, library.transpose
            return {
                "predict": lambda: times(X, t),
                "cost": lambda: times(transpose(errors := times(X, t) - Y), errors),
                "gradient": lambda: times(transpose(X), times(X, t) - Y),
            }.get(work.split(",")[0])

        for work, arguments in (
            ("design_matrix", X.columns[1:]),
            ("predict", (X, theta)),
            ("cost", (X, Y, theta)),
            ("cost, y a list", (X, y, theta)),
            ("gradient", (X, Y, theta)),
            ("gradient, y a list", (X, y, theta)),
            ("log_likelihood", (X, y, theta, 1.5)),
            ("descend, 10 steps", (X, y, 0.0001, 10)),
            ("gradient_descent", (X, y)),
        ):
            others = [lib and plain(lib, work) for lib in (NUMPY, *PURE.values())]
            ours, with_numpy, *theirs = race(
                partial(getattr(regression, work.split(",")[0]), *arguments), *others
            )
            best = fastest(theirs)
            row(work, f"{m:,}×{p}", ms(ours), ms(best), ratio(best, ours), ms(with_numpy))


def hard_cases():
    heading("Hard cases, in ms", "work", "ours")
    longley = regression.load_longley()
    employed = longley.pop("employed")

    def give_up():
        with suppress(regression.ConvergenceError):
            regression.gradient_descent(regression.design_matrix(*longley.values()), employed)

    row("gradient_descent gives up on Longley", *map(ms, race(give_up)))
    for K in (10, 100, 1000):
        X, Y, theta = (Matrix(random_rows(*shape)) for shape in ((100, 3), (100, K), (3, K)))
        row(f"cost, 100×3 with {K} outputs", *map(ms, race(partial(regression.cost, X, Y, theta))))

    for m in (3_000, 30_000):
        tall = Matrix(random_rows(m, 7))
        dependent = tall[:, :4] @ Matrix(random_rows(4, 7))
        row(
            f"rref, {m:,}×7: of rank 7; of rank 4",
            "; ".join(map(ms, race(tall.rref, dependent.rref))),
        )

    x, y = zip(*random_rows(1000, 2, 3), strict=True)
    groups = {
        "few": [f"g{i % 50}" for i in range(1000)],
        "many": [f"g{i % 100}" for i in range(1000)],
    }

    def fits():
        return [regression.fit(f"y ~ x + {name}", {"x": x, "y": y, **groups}) for name in groups]

    both, test = race(fits, partial(regression.compare, *fits()))
    row("two fits on 1,000 rows, with 50 and 100 levels", ms(both))
    row("compare, of those two", ms(test))
