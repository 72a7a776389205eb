"""The README's claims about the source: what a fit runs, and that it really depends on it."""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from regression import design_matrix, load_boston, normal_equation

ROOT = Path(__file__).resolve().parents[1]
THETA = "θ = [-34.67062078, 9.10210898]"
# Each may import only from those before it.
LAYERS = ["linalg_lite", "regression", "plots", "tables", "formulas", "models", "cli"]


def test_the_readme_names_exactly_the_files_that_a_fit_runs():
    data, ran = load_boston(), set()
    sys.setprofile(lambda frame, *_: ran.add(Path(frame.f_code.co_filename)))
    try:
        normal_equation(design_matrix(data["rm"]), data["medv"])
    finally:
        sys.setprofile(None)
    ours = {f for f in ran if any(f.is_relative_to(ROOT / name) for name in LAYERS[:2])}
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    section = readme.split("## Read the source")[1].split("When you want more")[0]
    assert {ROOT / link for link in re.findall(r"\]\((\S+\.py)\)", section)} == ours


@pytest.mark.parametrize(
    ("file", "right", "spoilt"),
    [
        ("linalg_lite/matrix.py", "", ""),
        ("linalg_lite/matrix.py", "[row[j] for row in", "[row[j] + 1 for row in"),
        ("linalg_lite/matrix.py", "sum(map(mul, a, b))", "sum(map(mul, a, b)) + 1"),
        ("linalg_lite/matrix.py", "[dot(row, c) for", "[2 * dot(row, c) for"),
        ("linalg_lite/matrix.py", "solve(Matrix.identity(", "solve(2 * Matrix.identity("),
        ("linalg_lite/elimination.py", "row[j] -= factor * x", "row[j] -= factor * x / 2"),
        ("regression/least_squares.py", "theta = inverse @ Xty", "theta = Xty"),
    ],
    ids=["unspoilt", "transpose", "product", "XtX", "inverse", "elimination", "formula"],
)
def test_boston_goes_wrong_if_the_source_is_spoilt(tmp_path, file, right, spoilt):
    for folder in ("linalg_lite", "regression", "demos"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.pyc"))
    source = (tmp_path / file).read_text(encoding="utf-8")
    assert right in source
    (tmp_path / file).write_text(source.replace(right, spoilt), encoding="utf-8")
    command = [sys.executable, "-B", tmp_path / "demos" / "boston.py"]
    printed = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60).stdout
    assert "census tracts" in printed  # the demo did start
    assert (THETA in printed) == (right == spoilt)


def layer(dotted_name):
    return max(LAYERS.index(part) for part in dotted_name.split(".")[:2] if part in LAYERS)


def test_imports_stand_at_the_top_and_run_one_way():
    for path in (path for name in LAYERS[:2] for path in (ROOT / name).rglob("[!_]*.py")):
        package = path.relative_to(ROOT).parts[:-1]
        tree = ast.parse(path.read_text(encoding="utf-8"))
        for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
            assert not any(isinstance(n, ast.Import | ast.ImportFrom) for n in ast.walk(function))
        for node in (node for node in tree.body if isinstance(node, ast.ImportFrom)):
            start = package[: len(package) + 1 - node.level] if node.level else ()
            imported = ".".join([*start, node.module or ""])
            if imported.startswith(tuple(LAYERS[:2])):
                assert layer(imported) <= layer(".".join(package)), f"{path} imports {imported}"
