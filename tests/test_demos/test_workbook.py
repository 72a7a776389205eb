"""The workbook as it is handed out, and the marker as a command."""

import ast
import doctest
import re
import shutil

import pytest
from demo_runner import DEMOS, ROOT, command, source
from exercises import solutions
from exercises.cases import CASES
from marking import SOLUTIONS, marked, redefined, saved

from regression import load_boston

WORKBOOK = source("exercises/workbook")
MARKER = DEMOS / "exercises"
BLANK = "    raise NotImplementedError\n"

# .ci/check_workbook.py makes sure that the workbook is handed out blank, so that these do run.
as_handed_out = pytest.mark.skipif(WORKBOOK.count(BLANK) != 9, reason="the workbook is in use")


@as_handed_out
def test_the_blank_workbook_says_where_to_start(tmp_path):
    assert marked(WORKBOOK, tmp_path)[0] == dict.fromkeys(CASES, "blank")
    result = command(MARKER, cwd=tmp_path)
    line = WORKBOOK.splitlines(keepends=True).index(BLANK) + 1
    assert result.returncode == 1 and f"at line {line}, with your own code" in result.stdout


@as_handed_out
def test_running_the_workbook_itself_marks_it(tmp_path):
    for name in ("demos", "linalg_lite", "regression"):
        shutil.copytree(ROOT / name, tmp_path / name)
    started = WORKBOOK.replace(BLANK, "    return sum(x * y for x, y in zip(a, b))\n", 1)
    (tmp_path / "demos/exercises/workbook.py").write_text(started, encoding="utf-8")
    result = command("workbook.py", cwd=tmp_path / "demos/exercises")
    assert result.stderr == "" and "1. dot right 2. transpose blank" in " ".join(
        result.stdout.split()
    )
    assert "1 of 9 done" in result.stdout


def test_the_solutions_refuse_a_column_that_is_the_sum_of_two():
    boston = load_boston()
    X = [[1, a, b, a + b] for a, b in zip(boston["rm"], boston["lstat"], strict=True)]
    with pytest.raises(ValueError, match="singular"):
        solutions.normal_equation(X, boston["medv"])
    theta = solutions.normal_equation([row[:3] for row in X], boston["medv"])
    assert theta == pytest.approx([-1.358272812, 5.094787984, -0.642358334])  # from R's lm()


@as_handed_out
@pytest.mark.parametrize("number, name", list(enumerate(CASES, start=1)))
def test_each_docstring_has_a_number_an_example_that_is_right_and_a_lesson(number, name):
    (blank,) = (node for node in ast.parse(WORKBOOK).body if getattr(node, "name", "") == name)
    docstring = ast.get_docstring(blank)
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


@pytest.mark.parametrize(
    "next_to_write, words",
    [
        ("add_ones", "dot, T, __matmul__, inverse and solve in linalg_lite/matrix.py, then gauss"),
        ("add_ones", "put `print(*row)` at the top of `divide`"),
        ("gradient", "read ours: design_matrix in regression/least_squares.py"),
        ("descend", "read ours: cost, gradient and normal_equation in regression/least_squares.py"),
        ("nothing", "read ours: descend in regression/descent.py"),
    ],
)
def test_the_last_words_name_our_source_for_the_last_finished_set(next_to_write, words, tmp_path):
    saved(redefined(f"{next_to_write} = None"), tmp_path)
    printed = command(MARKER, "mine.py", "--pictures", "here", cwd=tmp_path).stdout
    last_words = " ".join(printed.split("\n\n")[-1].split())
    assert words in last_words and "docs/reading.md" in last_words


def test_there_is_no_reading_until_the_first_set_is_finished(tmp_path):
    saved(redefined("inverse = None"), tmp_path)
    assert command(MARKER, "mine.py", cwd=tmp_path).stdout.endswith("run the marker again.\n")


def test_boston_is_fitted_by_the_learners_code(tmp_path):
    ten_rows = "right = normal_equation\ndef normal_equation(X, y): return right(X[:10], y[:10])"
    (tmp_path / "mine.py").write_text(redefined(ten_rows), encoding="utf-8")
    result = command(MARKER, "mine.py", "--pictures", "here", cwd=tmp_path)
    assert result.returncode == 1 and "`normal_equation` went wrong" in result.stdout
    assert len(result.stdout) < 3000 and not (tmp_path / "here").exists()


def test_a_file_may_import_its_neighbour(tmp_path):
    (tmp_path / "parts.py").write_text(SOLUTIONS, encoding="utf-8")
    (tmp_path / "mine.py").write_text("from parts import *", encoding="utf-8")
    assert command(MARKER, "mine.py", "--pictures", "here", cwd=tmp_path).returncode == 0


def test_a_debugger_does_not_wait_unseen(tmp_path):
    (tmp_path / "mine.py").write_text(
        "def dot(a, b):\n    breakpoint()\n    return 0", encoding="utf-8"
    )
    result = command(MARKER, "mine.py", cwd=tmp_path)
    assert result.returncode == 1 and "1. dot              wrong" in result.stdout


@pytest.mark.parametrize("name", ["absent.py", "."])
def test_a_file_that_cannot_be_read(name, tmp_path):
    result = command(MARKER, name, cwd=tmp_path)
    assert result.returncode == 1 and result.stderr.startswith(f"Cannot read {name}: ")
