"""Code that does not run, or does not stop. The report shows only the learner's lines."""

import signal
import sys

import pytest
from exercises import learner
from marking import SOLUTIONS, marked


def report_on(code, folder):
    passed, report = marked(code, folder)
    assert not passed and "Traceback" not in report and "learner.py" not in report
    return report


def test_a_whole_report(tmp_path):
    assert report_on("def dot(a, b):\n    print('a is', a)\n    return 4", tmp_path) == (
        "1. dot wrong Input: a = [1, 2, 3] b = [4, 5, 6] Expected: 32 Came back: 4 "
        "You printed: a is [1, 2, 3] "
        "Hint: That is the first product alone. Is your `return` inside the loop? "
        "0 of 9 done. Edit the file, and run the marker again."
    )


@pytest.mark.parametrize(
    "code, words",
    [
        ("x = 1\ndef dot(a, b)\n    pass", "at line 2: def dot(a, b)"),
        ("def dot(a, b):\nreturn 1", "IndentationError"),
        ("x = 1\nimport no_such_module", "at line 2: import no_such_module"),
        ("import sys\nsys.exit(0)", "SystemExit: 0 at line 2: sys.exit(0)"),
        ("x = 1".encode("utf-16"), "could not run your file"),
        ("", "needs a function that starts `def dot(a, b):`"),
        ("dot = 3", "dot missing"),
        ("def dot(a): pass", "takes 1 positional argument but 2 were given"),
        ("def dot(a, b):\n    return a[3]", "out of range at line 2, in dot: return a[3]"),
        ("def f(): 1 / 0\ndef dot(a, b): f()", "at line 2, in dot: def dot(a, b): f() at line 1"),
        ("def dot(a, b):\n    return dot(a, b)", "RecursionError"),
        ("import sys\ndef dot(a, b):\n    sys.exit(0)", "Do not call exit()"),
        ("def dot(a, b):\n    return input('a?')", "cannot answer input()"),
        ("x = 1\nreturn x", "at line 2: return x"),
        ("def dot(a, b):\n    a.append(a)\n    return a", "changed its input"),
        ("def dot(a, b):\n    return list(range(10**5))", " ... Hint:"),
        ("def dot(a, b):\n    return 'x' * 10**5", "Came back: 'xxx"),
        ("def dot(a, b):\n    ...", "returned None"),
    ],
)
def test_an_accident_is_explained(code, words, tmp_path):
    report = report_on(code, tmp_path)
    assert words in report and len(report) < 2000


@pytest.mark.parametrize(
    "loop",
    [
        "while True: pass",
        "while a: print(a)",
        "while True:\n        try: a[3]\n        except Exception: pass",
        "while True:\n        try: sum(a)\n        except: pass",
        "sum(0 for _ in iter(int, 1))",
    ],
)
def test_an_endless_loop_is_stopped(loop, tmp_path, monkeypatch):
    monkeypatch.setattr(learner, "SECONDS_ALLOWED", 0.1)
    before = sys.stdin, sys.stdout, signal.getsignal(signal.SIGINT)
    report = report_on(f"def dot(a, b):\n    {loop}", tmp_path)
    assert "the limit is 0.1 seconds at line" in report and "never ends" in report
    assert len(report) < 2000
    assert (sys.stdin, sys.stdout, signal.getsignal(signal.SIGINT)) == before


def test_progress_stops_at_the_first_function_that_is_missing(tmp_path):
    report = report_on(SOLUTIONS.replace("def inverse", "def invert"), tmp_path)
    assert report.startswith("1. dot right 2. transpose right 3. matmul right 4. inverse missing")
    assert "3 of 9 done" in report and "add_ones" not in report
