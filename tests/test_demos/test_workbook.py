"""The workbook as it is handed out, and the marker as a command."""

import ast
import doctest
import re

import pytest
from demo_runner import DEMOS, command, source
from exercises import solutions
from exercises.cases import CASES
from marking import SOLUTIONS, marked, redefined

WORKBOOK = source("exercises/workbook")
BLANKS = [node for node in ast.parse(WORKBOOK).body if isinstance(node, ast.FunctionDef)]
MARKER = DEMOS / "exercises"


def test_the_workbook_is_handed_out_blank(tmp_path):
    note = "Once you have started on workbook.py this test fails, and nothing is wrong."
    assert [blank.name for blank in BLANKS] == list(CASES), note
    for done, blank in enumerate(BLANKS):
        _, report = marked(redefined(ast.unparse(blank)), tmp_path)
        assert f"{blank.name} blank" in report and f"{done} of 9 done" in report, note
    result = command(MARKER, cwd=tmp_path)
    line = BLANKS[0].body[-1].lineno
    assert result.returncode == 1 and f"at line {line}, with your own code" in result.stdout, note


@pytest.mark.parametrize("number, name", list(enumerate(CASES, start=1)))
def test_each_docstring_has_a_number_an_example_that_is_right_and_a_lesson(number, name):
    (docstring,) = (ast.get_docstring(blank) for blank in BLANKS if blank.name == name)
    assert docstring.startswith(f"{number}. ")
    example = doctest.DocTestParser().get_doctest(docstring, dict(vars(solutions)), name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted and not failed
    first_case = ", ".join(map(repr, CASES[name][0].inputs.values()))
    assert f"{name}({first_case})" in docstring
    assert (DEMOS / re.search(r"Run and read (\w+\.py)", docstring).group(1)).exists()


def test_the_solutions_fit_boston_and_exit_0(tmp_path):
    result = command(MARKER, MARKER / "solutions.py", "--pictures", "here", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert "θ = [-34.67062078, 9.10210898]" in result.stdout
    picture = (tmp_path / "here/your_boston.svg").read_text(encoding="utf-8")
    assert "value = -34.67 + 9.10 · rooms" in picture


def test_boston_is_fitted_by_the_learners_code(tmp_path):
    ten_rows = "right = normal_equation\ndef normal_equation(X, y): return right(X[:10], y[:10])"
    (tmp_path / "mine.py").write_text(redefined(ten_rows), encoding="utf-8")
    result = command(MARKER, "mine.py", "--pictures", "here", cwd=tmp_path)
    assert result.returncode == 1 and "`normal_equation` went wrong" in result.stdout
    assert len(result.stdout) < 3000 and not (tmp_path / "here").exists()


def test_a_file_may_import_its_neighbour(tmp_path):
    (tmp_path / "parts.py").write_text(SOLUTIONS, encoding="utf-8")
    (tmp_path / "mine.py").write_text("from parts import *")
    assert command(MARKER, "mine.py", "--pictures", "here", cwd=tmp_path).returncode == 0


def test_a_debugger_does_not_wait_unseen(tmp_path):
    (tmp_path / "mine.py").write_text("def dot(a, b):\n    breakpoint()\n    return 0")
    result = command(MARKER, "mine.py", cwd=tmp_path)
    assert result.returncode == 1 and "1. dot              wrong" in result.stdout


@pytest.mark.parametrize("name", ["absent.py", "."])
def test_a_file_that_cannot_be_read(name, tmp_path):
    result = command(MARKER, name, cwd=tmp_path)
    assert result.returncode == 1 and result.stderr.startswith(f"Cannot read {name}: ")
