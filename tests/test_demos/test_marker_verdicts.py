"""All nine functions get a verdict, and only the first fault gets a report."""

import pytest
from exercises.cases import CASES
from exercises.learner import Workbook
from exercises.marker import marks_of
from marking import SOLUTIONS, edited, marked, redefined, saved

BLANK_INVERSE = "def inverse(A): raise NotImplementedError"


def test_right_answers_are_plain_data_and_nothing_is_printed(tmp_path, capsys):
    marks = marks_of(Workbook(saved(SOLUTIONS + "print('hello')", tmp_path)))
    assert marks == (dict.fromkeys(CASES, "right"), "")
    assert capsys.readouterr().out == ""


def test_a_blank_inverse_holds_up_only_the_normal_equation(tmp_path):
    verdicts, report = marked(redefined(BLANK_INVERSE), tmp_path)
    assert verdicts == {"inverse": "blank", "normal_equation": "waiting for inverse"}
    assert report.startswith("Read the docstring of `inverse`.")


def test_a_missing_function_counts_as_blank(tmp_path):
    verdicts, _ = marked(edited("def inverse", "def invert"), tmp_path)
    assert verdicts == {"inverse": "blank", "normal_equation": "waiting for inverse"}


def test_a_function_waits_for_the_root_of_its_trouble(tmp_path):
    verdicts, _ = marked(redefined("def dot(a, b): return 1"), tmp_path)
    users = ["matmul", "cost", "gradient", "normal_equation", "descend"]
    assert verdicts == {"dot": "wrong"} | dict.fromkeys(users, "waiting for dot")


def test_a_function_with_a_fault_of_its_own_does_not_wait(tmp_path):
    code = edited("Xty = times(transpose(X), y)", "Xty = y") + BLANK_INVERSE
    verdicts, report = marked(code, tmp_path)
    assert verdicts == {"inverse": "blank", "normal_equation": "wrong"}
    assert "normal_equation" not in report


def test_a_function_that_works_in_spite_of_an_earlier_fault_is_right(tmp_path):
    verdicts, _ = marked(edited("abs(pivot) <= 1e-12 * size", "pivot == 0"), tmp_path)
    assert verdicts == {"inverse": "wrong"}


def test_a_file_that_does_not_run_is_not_marked(tmp_path):
    verdicts, report = marked(SOLUTIONS + "def", tmp_path)
    assert verdicts == dict.fromkeys(CASES, "not marked") and "SyntaxError" in report


def test_an_endless_function_is_run_only_once(tmp_path):
    log = tmp_path / "log"
    endless = f"""
        def dot(a, b):
            with open({str(log)!r}, "ab") as log: log.write(b"x")
            while True: a = a + a
        """
    verdicts, _ = marked(redefined(endless), tmp_path)
    assert verdicts["descend"] == "waiting for dot" and log.read_bytes() == b"x"


@pytest.mark.parametrize("earlier_fault", ["", BLANK_INVERSE])
@pytest.mark.parametrize("loop", ["while True: dot(X[0], theta)", "while True: X = X + X"])
def test_an_endless_helper_is_run_only_once(loop, earlier_fault, tmp_path):
    log = tmp_path / "log"
    endless = f"""
        def errors(X, y, theta):
            with open({str(log)!r}, "ab") as log: log.write(b"x")
            {loop}
        {earlier_fault}
        """
    verdicts, _ = marked(redefined(endless), tmp_path)
    assert log.read_bytes() == b"x" and verdicts["cost"] == "wrong"
    assert verdicts["gradient"] == verdicts["descend"] == "waiting for cost"


def test_a_function_that_an_endless_loop_calls_is_not_blamed(tmp_path):
    endless = "def matmul(A, B):\n    while True: dot(A[0] * 20, A[0] * 20)"
    verdicts, _ = marked(redefined(endless), tmp_path)
    assert verdicts == {"matmul": "wrong", "normal_equation": "waiting for matmul"}
