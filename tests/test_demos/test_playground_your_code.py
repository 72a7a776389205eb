"""The learner's file, which the playground runs in another process."""

import os
import socket
import subprocess
import sys
import time
from contextlib import suppress

import pytest
from demo_runner import DEMOS
from exercises.learner import Workbook
from playground import words, worker, your_code
from playground.scene import Scene
from playground.your_code import Progress, Question, YourCode
from pytest import approx

SOLUTIONS = (DEMOS / "exercises/solutions.py").read_text(encoding="utf-8")
THREE = [(1.0, 1.0), (2.0, 2.0), (3.0, 2.0)]  # θ = [2/3, 1/2]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "mine.py"


@pytest.fixture
def start(file):
    started = []

    def start(code):
        file.write_text(code, encoding="utf-8")
        started.append(YourCode(file))
        return started[-1]

    yield start
    for yours in started:
        yours.stop()


def settled(yours, points=THREE):
    scene = Scene()
    scene.points = points
    for _ in range(6000):
        progress = yours.follow(scene)
        if not progress.busy:
            return progress
        time.sleep(0.01)
    pytest.fail("no answer came")


def answers_of(code, file, points=THREE):
    file.write_text(code, encoding="utf-8")
    return worker.answer(Workbook(file), Question(points, 0.3))


def test_it_follows_the_points_and_each_save(start, file):
    yours = start("")
    assert set(settled(yours).verdicts.values()) == {"blank"}

    file.write_text(SOLUTIONS, encoding="utf-8")
    progress = settled(yours)
    assert list(progress.verdicts.values()) == ["right"] * 9
    assert progress.answers.theta == approx((2 / 3, 1 / 2))
    assert settled(yours, [(0.0, 1.0), (1.0, 3.0)]).answers.theta == approx((1, 2))

    file.unlink()
    progress = settled(yours)
    assert progress.report.startswith("Cannot read") and progress.answers.theta is None


def test_a_save_ends_code_that_blocks_and_meanwhile_nothing_waits(start, file):
    yours = start("import time\ntime.sleep(1000)")
    blocked = yours.run.process
    assert yours.follow(Scene()).busy
    file.write_text("def normal_equation(X, y): return [7, 8]", encoding="utf-8")
    assert settled(yours).answers.theta == (7, 8)
    assert blocked.poll() is not None


def test_saving_a_file_that_it_imports_marks_it_again(start, file):
    helper = file.with_name("helper.py")
    helper.write_text("theta = [1, 2", encoding="utf-8")
    yours = start("from helper import theta\ndef normal_equation(X, y): return theta")
    assert "SyntaxError" in settled(yours).report
    for slope in (2, 3):  # two saves of one length, within one second of the file's clock
        helper.write_text(f"theta = [1, {slope}]", encoding="utf-8")
        os.utime(helper, (1e9, 1e9 + slope / 10))
        assert settled(yours).answers.theta == (1, slope)


def test_one_endless_line_is_stopped_and_named(start, monkeypatch):
    monkeypatch.setattr(your_code, "SECONDS", 1)
    assert "was stopped at line 2" in settled(start("n = 10\nn**n**n")).report


def test_the_verdicts_outlast_a_process_that_ends(start):
    code = "import os\ndef descend(X, y, rate, steps): return y[0] == -4 and os._exit(1)"
    progress = settled(start(code), [(0.0, -4.0), (1.0, 0.0)])
    assert progress.verdicts["descend"] == "wrong"
    assert "ended early" in progress.report and "seconds" not in progress.report


def test_a_process_that_fails_says_why_on_the_page_and_not_in_the_terminal(start, capfd):
    code = "import os\nos.write(2, b'Fatal error')\nos._exit(1)"
    assert "ended early. Fatal error" in settled(start(code)).report
    assert capfd.readouterr() == ("", "")


@pytest.mark.skipif(os.name != "posix", reason="closes a stream of a new process")
def test_it_needs_no_stderr(file):
    file.write_text(SOLUTIONS, encoding="utf-8")
    code = """if True:
        assert sys.stderr is None
        while yours.follow(Scene()).busy:
            time.sleep(0.01)
        print(*yours.follow(Scene()).verdicts.values())"""
    with another_server(file, code, preexec_fn=lambda: os.close(2)) as server:
        assert server.stdout.read().split() == [b"right"] * 9


def another_server(file, code, **options):
    start = """if True:
        import pathlib, sys, time
        from playground.your_code import Scene, YourCode
        yours = YourCode(pathlib.Path(sys.argv[1]))"""
    arguments = [sys.executable, "-c", f"{start}\n{code}", file]
    return subprocess.Popen(arguments, cwd=DEMOS, stdout=subprocess.PIPE, **options)


def test_busy_code_ends_when_the_server_is_killed(file):
    with socket.create_server(("127.0.0.1", 0)) as ear:
        ear.settimeout(30)
        call = f"line = socket.create_connection({ear.getsockname()})"
        file.write_text(f"import socket, time\n{call}\ntime.sleep(1000)", encoding="utf-8")
        with another_server(file, "time.sleep(60)") as server, ear.accept()[0] as line:
            server.kill()
            line.settimeout(30)
            with suppress(ConnectionResetError):  # which is how Windows hangs up
                assert line.recv(1) == b""


def test_a_stopped_function_is_not_run_again(start):
    body = "    print('ran', file=sys.stderr)\n    while True: pass"
    yours = start(f"{SOLUTIONS}\nimport sys\ndef descend(X, y, rate, steps):\n{body}")
    assert settled(yours).answers.theta == approx((2 / 3, 1 / 2))
    progress = settled(yours, [(0.0, 1.0), (1.0, 3.0)])
    assert progress.answers.theta == approx((1, 2)) and progress.printed == "ran\n"


def test_a_print_outside_the_functions_is_shown_once(start):
    progress = settled(start("import os\nprint('<hello>')\nos.write(1, b'stray')"))
    assert words.reports(progress).count("&lt;hello&gt;") == 1
    assert set(progress.verdicts.values()) == {"blank"}


def test_only_nine_right_marks_get_the_closing_word():
    verdicts = dict.fromkeys(Progress().verdicts, "right")
    assert "linalg_lite/matrix.py" in words.reports(Progress(verdicts, ""))
    assert words.reports(Progress(verdicts | {"descend": "wrong"}, "")) == ""


@pytest.mark.parametrize("points", [[], [(1.0, 1.0)], [(1.0, 1.0), (1.0, 2.0)]])
def test_right_code_is_not_blamed_where_no_line_is_best(points, file):
    assert answers_of(SOLUTIONS, file, points).problems == {}


@pytest.mark.parametrize(("verdict", "is_said"), [("wrong", True), ("blank", False)])
def test_the_legend_says_why_written_code_draws_no_line(verdict, is_said, file):
    answers = answers_of("def normal_equation(X, y): return [float('nan'), '<']", file)
    progress = Progress({"normal_equation": verdict}, "", answers=answers)
    assert ("[nan, &#x27;&lt;&#x27;]" in words.under_data(Scene(), None, progress)) == is_said


def test_their_descend_is_called_for_a_few_numbers_of_steps(file):
    echo = "def descend(X, y, rate, steps): return [rate, steps]"
    assert answers_of(echo, file).path == [(0, 0), *[(0.3, n) for n in (1, 2, 3, 5, 10)]]
    # At θ = 0 the gradient is -[5, 11] / 3.
    assert answers_of(SOLUTIONS, file).path[1] == approx((0.5, 1.1))


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("return [1, 2, 3]", "[1, 2, 3]"),
        ("return [1, float('nan')]", "[1, nan]"),
        ("return [1, 10**400]", "[1, 1000"),
        ("return ['1', '2']", "['1', '2']"),
        ("return 1 / 0", "ZeroDivisionError"),
        ("return input()", "EOFError"),
        ("while True: pass", "Stopped"),
    ],
)
def test_what_cannot_be_drawn_is_reported_and_spares_the_other_function(body, said, file):
    answers = answers_of(f"{SOLUTIONS}\ndef normal_equation(X, y):\n    {body}", file)
    assert answers.theta is None and said in answers.problems["normal_equation"]
    assert answers.path is not None


def test_reports_stay_text_and_only_the_first_fault_has_one(file):
    code = "def normal_equation(X, y): raise ValueError('<img src=x>')"
    verdicts = {"normal_equation": "right", "descend": "blank"}
    progress = Progress(verdicts, "<script>", answers=answers_of(code, file))
    html = words.marks(progress) + words.reports(progress)
    assert "&lt;script&gt;" in html and "&lt;img src=x&gt;" in html
    assert "<script" not in html and "<img" not in html
    assert html.count("<pre>") == 2 and "✓ right" in html and "○ blank" in html
