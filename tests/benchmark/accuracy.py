"""Correct digits in the worst coefficient, on NIST's reference sets for linear regression."""

import re
import subprocess
import warnings
from fractions import Fraction
from math import log10

from core import peer_fit
from peers import PURE, RSCRIPT, numpy, optional
from timing import heading, row

from linalg_lite import Matrix
from regression import normal_equation

R = "d <- read.table('stdin'); cat(sprintf('%.17g', coef(lm(V1 ~ 0 + ., d))))"


def read(path):
    """The certified coefficients, X with exact powers, and y."""
    text = path.read_text(encoding="utf-8")
    powers, certified = zip(*re.findall(r"(?m)^ +B(\d+) +(\S+) +\S+ *$", text), strict=True)
    lines = text.rpartition("Data:")[2].splitlines()[1:]
    table = [list(map(Fraction, line.split())) for line in lines if line.strip()]
    X = [[1, *x] if len(x) > 1 else [x[0] ** int(k) for k in powers] for _, *x in table]
    return list(map(float, certified)), X, [float(r[0]) for r in table]


def with_r(X, y):
    table = "".join(" ".join(map(repr, [b, *a])) + "\n" for a, b in zip(X, y, strict=True))
    done = subprocess.run(
        [RSCRIPT, "-e", R], input=table, text=True, capture_output=True, check=True
    )
    return [0.0 if word == "NA" else float(word) for word in done.stdout.split()]


def with_peer(peer, X, y):
    theta = peer_fit(peer, X, y, as_written=False)
    rows = next(getattr(theta, name) for name in ("data", "_data", "rows") if hasattr(theta, name))
    return [r[0] for r in rows]


def digits(solver, certified, X, y):
    if not solver:
        return "skipped"
    try:
        pairs = zip(solver(X, y), certified, strict=True)
    except Exception:  # each peer has its own way to say "singular"
        return "refuses"
    return f"{max(0, min(15, *(-log10(abs((a - b) / b) or 1e-15) for a, b in pairs))):.1f}"


def run(folder):
    warnings.simplefilter("ignore")  # the table says how much was lost

    def ours(X, y):
        return list(normal_equation(Matrix(X), y))

    api = optional("statsmodels.api")
    solvers = {
        "ours, float powers": ours,
        "R lm": RSCRIPT and with_r,
        "numpy lstsq": numpy and (lambda X, y: numpy.linalg.lstsq(X, y, rcond=None)[0]),
        "statsmodels": api and (lambda X, y: api.OLS(y, X).fit().params),
        **{name: peer and (lambda X, y, p=peer: with_peer(p, X, y)) for name, peer in PURE.items()},
    }
    heading("Correct digits", "set", "ours", *solvers)
    for path in sorted(folder.glob("*.dat")):
        certified, exact, y = read(path)
        floats = [list(map(float, r)) for r in exact]
        others = (digits(solver, certified, floats, y) for solver in solvers.values())
        row(path.stem, digits(ours, certified, exact, y), *others)
