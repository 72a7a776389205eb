"""The learner's file, which the playground runs in another process."""

import time

import pytest
from demo_runner import DEMOS
from exercises.learner import Workbook
from playground import words, your_code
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
    return your_code.answer(Workbook(file), Question(points, 0.3))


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
    blocked = yours.process
    assert yours.follow(Scene()).busy
    file.write_text("def normal_equation(X, y): return [7, 8]", encoding="utf-8")
    assert settled(yours).answers.theta == (7, 8)
    assert not blocked.is_alive()


def test_one_endless_line_is_stopped_and_the_terminal_names_it(start, monkeypatch, capfd):
    monkeypatch.setattr(your_code, "SECONDS", 0.3)
    progress = settled(start("n = 10\nn**n**n"))
    assert "0.3 seconds and was stopped" in progress.report
    assert 'mine.py", line 2' in capfd.readouterr().err


def test_the_verdicts_outlast_a_process_that_ends(start):
    code = "import os\ndef descend(X, y, rate, steps): return y[0] == -4 and os._exit(1)"
    progress = settled(start(code), [(0.0, -4.0)])
    assert progress.verdicts["descend"] == "wrong" and "ended Python" in progress.report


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
    html = words.marks(Progress(verdicts, "<script>", answers_of(code, file)))
    assert "&lt;script&gt;" in html and "&lt;img src=x&gt;" in html
    assert "<script" not in html and "<img" not in html
    assert html.count("<pre>") == 2 and "✓ right" in html and "○ blank" in html
