"""Right answers in many styles. Each must pass, and go on to fit Boston."""

import pytest
from demo_runner import _course
from exercises.terminal import mark_and_print
from marking import SOLUTIONS, edited, redefined, saved

STYLES = {
    "the solutions": SOLUTIONS,
    "saved by Notepad": b"\xef\xbb\xbf" + SOLUTIONS.replace("\n", "\r\n").encode(),
    "an absolute test for zero": edited("<= 1e-12 * size", "< 1e-12"),
    "a looser test for zero": edited("1e-12", "1e-9"),
    "a tighter test for zero": edited("1e-12", "1e-15"),
    "its own kind of ValueError": edited("raise ValueError", "raise Singular")
    + "class Singular(ValueError): pass",
    "print calls": edited("    n = len(A)\n", "    n = len(A)\n    print(A)\n") + "print('hello')",
    "a main block": redefined("if __name__ == '__main__': raise SystemExit"),
    "other names for the arguments": redefined(
        "def dot(u, v, /): return sum(x * y for x, y in zip(u, v))"
    ),
    "a dataclass": "from __future__ import annotations\n"
    + redefined("""
        from dataclasses import dataclass
        @dataclass
        class Pair:
            a: float
        """),
    "tuples": redefined("""
        def transpose(A): return tuple(zip(*A))
        def matmul(A, B): return tuple(tuple(dot(r, c) for c in zip(*B)) for r in A)
        def add_ones(rows): return tuple((1.0, *row) for row in rows)
        def times(A, v): return tuple(dot(row, v) for row in A)
        """),
    "Fractions, with the first pivot that is not 0": redefined("""
        from fractions import Fraction
        def dot(a, b): return sum(Fraction(x) * Fraction(y) for x, y in zip(a, b))
        def inverse(A):
            n = len(A)
            M = [[Fraction(x) for x in A[i] + [int(i == j) for j in range(n)]] for i in range(n)]
            for c in range(n):
                k = next((i for i in range(c, n) if M[i][c] != 0), None)
                if k is None:
                    raise ValueError
                M[c], M[k] = M[k], M[c]
                M[c] = [x / M[c][c] for x in M[c]]
                for i in set(range(n)) - {c}:
                    M[i] = [x - M[i][c] * y for x, y in zip(M[i], M[c])]
            return [row[n:] for row in M]
        def descend(X, y, rate, steps):
            theta = [Fraction(0)] * len(X[0])
            for _ in range(steps):
                theta = [t - Fraction(rate) * g for t, g in zip(theta, gradient(X, y, theta))]
            return theta
        """),
    "two matrices, a relative test for zero, and the division last": redefined("""
        def inverse(A):
            n, size = len(A), max(abs(x) for row in A for x in row)
            L, R = [list(row) for row in A], [[i == j for j in range(n)] for i in range(n)]
            for c in range(n):
                k = max(range(c, n), key=lambda i: abs(L[i][c]))
                if abs(L[k][c]) <= 1e-13 * size:
                    raise ValueError
                L[c], L[k], R[c], R[k] = L[k], L[c], R[k], R[c]
                for i in set(range(n)) - {c}:
                    f = L[i][c] / L[c][c]
                    for j in range(n):
                        L[i][j] -= f * L[c][j]
                        R[i][j] -= f * R[c][j]
            return [[x / L[i][i] for x in R[i]] for i in range(n)]
        """),
    "columns and matmul throughout": redefined("""
        def gradient(X, y, theta):
            e = [[p - v] for (p,), v in zip(matmul(X, transpose([theta])), y)]
            return [g / len(y) for (g,) in matmul(transpose(X), e)]
        def normal_equation(X, y):
            Xt = transpose(X)
            return transpose(matmul(matmul(inverse(matmul(Xt, X)), Xt), transpose([y])))[0]
        """),
    "recursion": redefined("""
        def descend(X, y, rate, steps):
            if steps == 0:
                return [0] * len(X[0])
            theta = descend(X, y, rate, steps - 1)
            return [t - rate * g for t, g in zip(theta, gradient(X, y, theta))]
        """),
    "its own θ changed in place": edited(
        "theta = [theta[j] - rate * slopes[j] for j in range(p)]",
        "for j in range(p): theta[j] -= rate * slopes[j]",
    ),
}


@pytest.mark.parametrize("style", STYLES)
def test_a_right_style_passes_and_fits_boston(style, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(_course, "output", tmp_path)
    assert mark_and_print(saved(STYLES[style], tmp_path))
    assert "θ = [-34.67062078, 9.10210898]" in capsys.readouterr().out
