"""The working in a report, and the grids that show where an answer is wrong."""

from textwrap import dedent

import pytest
from demo_runner import ROOT
from exercises.cases import CASES
from exercises.learner import Workbook
from exercises.marker import attempt
from marking import edited, marked, redefined, saved


@pytest.fixture
def report(tmp_path):
    """The report on one case, for a function that always gives this answer."""

    def report(name, number, answer):
        workbook = Workbook(saved(f"def {name}(*inputs): return {answer}", tmp_path))
        _, fault = attempt(workbook, name, CASES[name][number])
        return fault.report

    return report


def working(report):
    """The lines under the label Working."""
    lines = report.split("Working:")[1].split("Hint:")[0].splitlines()[1:]
    return dedent("\n".join(lines))


def test_matmul_works_the_first_wrong_entry(report):
    assert working(report("matmul", 0, [[5, 11], [0, 1]])) == (
        "Entry [1][0] is (row 1 of A)·(column 0 of B):\n4·1 + 5·2 + 6·0 = 4 + 10 + 0 = 14"
    )
    wide = [[4, 6, 1, 5], [9, 3, 4, 0], [0, 15, 3, 13]]
    assert "4·1 + 1·2 = 4 + 2 = 6" in report("matmul", 1, wide)


def test_the_manual_shows_a_real_report(report):
    page = (ROOT / "docs/workbook.md").read_text(encoding="utf-8")
    assert f"```text\n{report('matmul', 0, [[5, 16], [14, 37]])}\n```" in page


def test_gradient_works_the_first_wrong_entry(report):
    assert working(report("gradient", 3, [0.375, 7, 7])).splitlines() == [
        "The predictions Xθ are [-1.5, 3.5, 6.5, -4.5].",
        "The errors Xθ - y are [-2.5, 3, 2.5, -1.5].",
        "Entry [1] starts from (column 1 of X)·(the errors):",
        "2·(-2.5) - 1·3 + 0·2.5 + 1·(-1.5) = -5 - 3 + 0 - 1.5 = -9.5",
        "Dividing by m = 4 gives -2.375.",
    ]


def test_a_small_inverse_shows_the_rows_after_each_operation(report):
    # The example in the workbook's docstring
    assert working(report("inverse", 0, 0)).splitlines()[1:] == [
        "start with [A | I]    [1  3  |  1  0]",
        "                      [2  4  |  0  1]",
        "In column c = 0, the pivot is 2.",
        "swap R1 and R2        [2  4  |  0  1]",
        "                      [1  3  |  1  0]",
        "R1 ← R1 / 2           [1  2  |  0  0.5]",
        "                      [1  3  |  1    0]",
        "R2 ← R2 - 1·R1        [1  2  |  0   0.5]",
        "                      [0  1  |  1  -0.5]",
        "In column c = 1, the pivot is 1.",
        "R1 ← R1 - 2·R2        [1  0  |  -2   1.5]",
        "                      [0  1  |   1  -0.5]",
    ]


def test_a_larger_inverse_shows_the_rows_once_for_each_pivot(report):
    # The rows of A are (2 4 1), (1 2 9) and (0 1 2). The last pivot is 9 - 1/2 = 17/2.
    assert working(report("inverse", 8, 0)).splitlines()[4:] == [
        "In column c = 0, the pivot is 2.",
        "R1 ← R1 / 2           [1  2  0.5  |   0.5  0  0]",
        "R2 ← R2 - 1·R1        [0  0  8.5  |  -0.5  1  0]",
        "                      [0  1    2  |     0  0  1]",
        "In column c = 1, the pivot is 1.",
        "swap R2 and R3        [1  0  -3.5  |   0.5  0  -2]",
        "R1 ← R1 - 2·R2        [0  1     2  |     0  0   1]",
        "                      [0  0   8.5  |  -0.5  1   0]",
        "In column c = 2, the pivot is 8.5.",
        "R3 ← R3 / 8.5         [1  0  0  |    0.2941   0.4118  -2]",  # 5/17 and 7/17
        "R1 ← R1 + 3.5·R3      [0  1  0  |    0.1176  -0.2353   1]",  # 2/17 and -4/17
        "R2 ← R2 - 2·R3        [0  0  1  |  -0.05882   0.1176   0]",  # -1/17 and 2/17
    ]


@pytest.mark.parametrize("number, column, size", [(-3, 1, 4), (-2, 0, 0), (-1, 2, 2)])
def test_a_singular_matrix_is_worked_up_to_the_test_that_it_fails(number, column, size, report):
    *_, pivot, verdict = working(report("inverse", number, 0)).splitlines()
    assert pivot.startswith(f"In column c = {column},")
    assert verdict == f"A is singular, as abs(pivot) <= 1e-12 * size, with size = {size}."


def test_cost(report):
    assert working(report("cost", 2, 0)).splitlines() == [
        "The predictions Xθ are [2, 3, 4].",
        "The errors Xθ - y are [0, -4, -2].",
        "Their squares are [0, 16, 4], whose sum is 20.",
        "X has m = 3 rows, so 2m = 6, and J = 20 / 6 = 3.333.",
    ]


def test_normal_equation(report):
    # The inverse is (14 -6), (-6 3) over 6.
    assert working(report("normal_equation", 0, 0)).splitlines() == [
        "XᵀX = [[3,  6],",
        "       [6, 14]]",
        "(XᵀX)⁻¹ = [[2.333,  -1],",
        "           [   -1, 0.5]]",
        "Xᵀy = [15, 34]",
        "Entry j of θ is (row j of the inverse)·Xᵀy:",
        "2.333·15 - 1·34 = 35 - 34 = 1",
        "-1·15 + 0.5·34 = -15 + 17 = 2",
    ]
    assert "[6, 12]]\nXᵀX is singular" in working(report("normal_equation", -1, 0))


def test_descend_is_worked_up_to_the_first_step_that_differs(tmp_path):
    # Only the third entry is wrong, from step 2 of 3. At θ = 0 the gradient is -Xᵀy / 4.
    step = "        theta = [theta[j]"
    code = edited(step, f"        if p == 3 and theta[0]: slopes[2] = 0\n{step}")
    _, report = marked(code, tmp_path)
    assert "Step 1: ∇J = [-0.625, 0.375, -4.625], so θ = [0.1562, -0.09375, 1.156]." in report
    assert "With steps = 2, yours gives" in report and "1.156*]" in report
    assert "Step 2:" in report and "Step 3:" not in report


def test_a_long_descent_shows_only_the_steps_before_it_parts(tmp_path):
    _, report = marked(edited("range(steps)", "range(min(steps, 100))"), tmp_path)
    # After k steps θ = 1 - (31/32)ᵏ, which is 0.9582 for 100 and 0.9595 for 101.
    assert "θ = [0.9595]. With steps = 101, yours gives [0.9582*]." in report
    assert report.count("Step ") == 4


def test_a_grid_marks_the_wrong_entries_with_enough_digits_to_see_why(report):
    assert report("inverse", 1, [[0.333333, -1 / 6], [-1 / 3, 2 / 3]]).splitlines()[3:7] == [
        "Expected:     [[ 0.3333333, -0.1666667],",
        "               [-0.3333333,  0.6666667]]",
        "Came back:    [[ 0.333333*, -0.1666667],   * differs",
        "               [-0.3333333,  0.6666667]]",
    ]
    assert "Came back:    32.00000004\n" in report("dot", 0, 32.00000004)


def nudged(value):
    return [nudged(item) for item in value] if isinstance(value, list) else value + 0.1


@pytest.mark.parametrize("name", CASES)
def test_every_report_fits_a_screen(name, report):
    for number, case in enumerate(CASES[name]):
        wrong = 0 if case.expected is ValueError else nudged(case.expected)
        lines = report(name, number, wrong).splitlines()
        assert len(lines) <= 45 and max(map(len, lines)) <= 85


@pytest.mark.parametrize("body", ["return totl", "a.append(0); return 32"])
def test_a_slip_that_is_not_in_the_mathematics_gets_no_working(body, tmp_path):
    verdicts, report = marked(redefined(f"def dot(a, b): {body}"), tmp_path)
    assert verdicts["dot"] == "wrong" and "Working" not in report
