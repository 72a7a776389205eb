"""Code that does not run, or does not stop. The report shows only the learner's lines."""

import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from demo_runner import DEMOS, command
from exercises import guard
from exercises.learner import Workbook
from marking import marked, saved


def report_on(code, folder):
    _, report = marked(code, folder)
    assert report and "Traceback" not in report and "learner.py" not in report
    return report


def test_a_whole_report(tmp_path):
    assert report_on("def dot(a, b):\n    print('a is', a)\n    return 4", tmp_path) == (
        "Function: dot Input: a = [1, 2, 3] b = [4, 5, 6] Expected: 32 Came back: 4 "
        "You printed: a is [1, 2, 3] "
        "Working: Print your own values, and find the first that differs from these. "
        "a·b = 1·4 + 2·5 + 3·6 = 4 + 10 + 18 = 32 "
        "Hint: That is the first product alone. Add up all of them, and only then `return`."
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
        ("dot = 3", "needs a function"),
        ("def dot(a): pass", "takes 1 positional argument but 2 were given"),
        ("def dot(a, b):\n    return a[3]", "out of range at line 2, in dot: return a[3]"),
        ("def f(): 1 / 0\ndef dot(a, b): f()", "at line 2, in dot: def dot(a, b): f() at line 1"),
        ("def dot(a, b):\n    return dot(a, b)", "RecursionError"),
        ("def dot(a, b):\n    return [0] * 2**62", "MemoryError at line 2, in dot"),
        ("def dot(a, b):\n    print('\\x1b[2J')", r"You printed: \x1b[2J"),
        ("x = 1\nreturn x", "at line 2: return x"),
        ("def dot(a, b):\n    a.append(a)\n    return a", "changed its input"),
        ("def dot(a, b):\n    return list(range(10**5))", "[0, 1, 2, 3, 4, 5, ...]"),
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
        "while True: continue",
        "while a: print(a)",
        "while True:\n        try: a[3]\n        except Exception: pass",
        "while True:\n        try: sum(a)\n        except: pass",
        "while True:\n        try: sum(a)\n        except BaseException: pass",
        "sum(0 for _ in iter(int, 1))",
    ],
)
def test_an_endless_loop_is_stopped_in_any_thread(loop, tmp_path):
    workbook = Workbook(saved(f"def dot(a, b):\n    {loop}", tmp_path))
    with ThreadPoolExecutor() as threads:
        outcome = threads.submit(workbook.call, "dot", [1], [2], lines=1000).result()
    assert workbook.describe(outcome.error).startswith("Stopped: your code had run 1,000 lines\nat")


def test_an_endless_loop_outside_any_function_is_stopped(tmp_path):
    assert "300,000 lines at line 1" in report_on("while True: pass", tmp_path)


def test_a_loop_of_slow_lines_is_stopped_by_the_clock(tmp_path, monkeypatch):
    monkeypatch.setattr(guard, "monotonic", count().__next__)  # each line takes a second
    report = report_on("def dot(a, b):\n    while a: pass", tmp_path)
    assert "had run for 20 seconds" in report and "never ends" in report


@pytest.mark.skipif(sys.platform != "linux", reason="Linux's way to limit memory")
@pytest.mark.parametrize(
    "loop",
    [
        "for r in rows: rows.append([1] + r)",
        "while True: rows = rows + rows",
        "while True: rows.append([0.5] * 1000)",
        "text = '\\n' * 10**6\n    while True: print(text)",
    ],
)
def test_a_greedy_loop_is_stopped_within_200_megabytes(loop, tmp_path):
    saved(f"def add_ones(rows):\n    {loop}", tmp_path)
    code = f"""
import pathlib, resource
from exercises.learner import Workbook
resource.setrlimit(resource.RLIMIT_DATA, (200_000_000, 200_000_000))
for _ in range(3):  # each call must give its memory back
    workbook = Workbook(pathlib.Path({str(tmp_path / "mine.py")!r}))
    print(type(workbook.call("add_ones", [[5], [7]], lines=20_000).error).__name__)
"""
    assert command("-c", code, cwd=DEMOS).stdout == "Stopped\n" * 3


def test_a_call_gives_the_value_and_the_printing_and_leaves_all_as_it_was(tmp_path, capsys):
    before = sys.stdin, sys.stdout, sys.gettrace(), tracemalloc.is_tracing()
    workbook = Workbook(saved("def dot(a, b):\n    print(a)\n    return a + b", tmp_path))
    assert workbook.call("dot", 1, 2) == (3, None, "1\n")
    assert (sys.stdin, sys.stdout, sys.gettrace(), tracemalloc.is_tracing()) == before
    assert capsys.readouterr().out == ""


def test_calls_from_many_threads_keep_their_printing_apart(tmp_path):
    code = "import time\ndef dot(a):\n    time.sleep(0.001)\n    print(a)"
    workbook = Workbook(saved(code, tmp_path))
    with ThreadPoolExecutor(4) as threads:
        printed = list(threads.map(lambda k: workbook.call("dot", k).printed, range(20)))
    assert printed == [f"{k}\n" for k in range(20)]


def test_the_file_is_loaded_as_a_module_with_a_spec(tmp_path):
    workbook = Workbook(saved("def dot(): return __spec__.name, __spec__.loader", tmp_path))
    name, loader = workbook.call("dot").value
    assert name == "workbook" and loader.get_source(name).startswith("def dot")


def test_a_debugger_stops_at_a_breakpoint_and_may_stay_there(tmp_path):
    path = saved("def dot(a, b):\n    print('summing')\n    return sum(a + b)", tmp_path)
    code = f"""
import io, pathlib, pdb
from exercises import guard
from exercises.learner import Workbook
workbook = Workbook(pathlib.Path({str(path)!r}))
guard.SECONDS = -1  # so any pause is too long
keys = io.StringIO("break mine.py:3\\ncontinue\\np 'a is', a\\ncontinue\\n")
debugger = pdb.Pdb(stdin=keys, readrc=False)
debugger.use_rawinput = False
print(debugger.runcall(workbook.call, "dot", [1], [2]))
"""
    printed = command("-c", code, cwd=DEMOS).stdout
    assert "summing" in printed and "('a is', [1])" in printed
    assert "Outcome(value=3, error=None" in printed


def test_ctrl_c_quits(tmp_path):
    code = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background ignores it
def dot(a, b):
    try: signal.raise_signal(signal.SIGINT)
    except: pass
"""
    path = saved(code, tmp_path)
    result = command(DEMOS / "exercises", path, cwd=tmp_path)
    assert result.returncode != 0 and (result.stdout, result.stderr) == ("", "")


def test_a_line_with_a_comprehension_is_shown_once(tmp_path):
    report = report_on("def dot(a, b):\n    return sum([x / 0 for x in a])", tmp_path)
    assert report.count("at line 2") == 1 and "at line 2, in dot" in report
