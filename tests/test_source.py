"""The code that a learner reads is the code that runs, and imports run one way."""

import ast
import inspect
from pathlib import Path

import pytest

from linalg_lite import Matrix, elimination, matrix
from regression import design_matrix, least_squares, load_boston, normal_equation

ROOT = Path(__file__).resolve().parents[1]
THETA = [-34.67062078, 9.10210898]  # from the course notebook
PACKAGES = ("linalg_lite", "regression")
# Each may import only from those before it.
LAYERS = ["linalg_lite", "precision", "regression", "plots", "tables", "formulas", "models", "cli"]


def boston_theta(solver=normal_equation):
    data = load_boston()
    return list(solver(design_matrix(data["rm"]), data["medv"]))


def test_unspoilt():
    assert boston_theta() == pytest.approx(THETA)


@pytest.mark.parametrize(
    ("owner", "name"),
    [(matrix, "symmetric_product"), (Matrix, "__matmul__"), (Matrix, "inverse"), (Matrix, "solve")],
)
def test_spoiling_the_product_or_the_inverse_spoils_theta(monkeypatch, owner, name):
    right = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: 2 * right(*given))
    assert boston_theta() != pytest.approx(THETA)


def test_spoiling_the_transpose_spoils_theta(monkeypatch):
    def backwards(A):
        return Matrix([column[::-1] for column in zip(*A.rows, strict=True)][::-1])

    monkeypatch.setattr(Matrix, "T", property(backwards))
    assert boston_theta() != pytest.approx(THETA)


def test_spoiling_the_formula_spoils_theta():
    names = dict(vars(least_squares))
    exec(inspect.getsource(normal_equation).replace(".inverse()", ""), names)
    assert boston_theta(names["normal_equation"]) != pytest.approx(THETA)


def layer(dotted_name):
    parts = [part for part in dotted_name.split(".")[:2] if part in LAYERS]
    return LAYERS.index(parts[-1])


def test_imports_stand_at_the_top_and_run_one_way():
    for path in (path for name in PACKAGES for path in (ROOT / name).rglob("[!_]*.py")):
        package = path.relative_to(ROOT).parts[:-1]
        tree = ast.parse(path.read_text(encoding="utf-8"))
        for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
            assert not any(isinstance(n, ast.Import | ast.ImportFrom) for n in ast.walk(function))
        for node in (node for node in tree.body if isinstance(node, ast.ImportFrom)):
            start = package[: len(package) + 1 - node.level] if node.level else ()
            imported = ".".join([*start, node.module or ""])
            if imported.startswith(PACKAGES):
                assert layer(imported) <= layer(".".join(package)), f"{path} imports {imported}"


def test_a_print_in_the_elimination_shows_the_rows_of_lesson_1_and_no_others(monkeypatch):
    seen, divide = [], elimination.divide

    def watched(row, divisor):
        seen.append(list(row))
        divide(row, divisor)

    monkeypatch.setattr(elimination, "divide", watched)
    normal_equation(design_matrix([1, 2, 3]), [1, 2, 2])
    # [XᵀX | I] is (3 6 1 0), (6 14 0 1). R1 / 3 is (1 2 1/3 0), and R2 less 6 of that is next.
    assert seen == [[3, 6, 1, 0], [0, 2, -2, 1]]
