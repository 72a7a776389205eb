"""Run a learner's file in a process of its own, so that nothing in it can stop the dragging.

The marker's guard ends an endless loop. But one line can also take for ever, as 10**10**10
does, and the only way to stop that is to end the process.
"""

import faulthandler
import multiprocessing
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from exercises.answers import entries, shape
from exercises.cases import CASES
from exercises.learner import Workbook
from exercises.marker import Marks, mark
from exercises.report import labelled, written

from .scene import Point, Scene

STEP_COUNTS = (1, 2, 3, 5, 10)  # their `descend` gives only its last θ, so we call it for each
SECONDS = 60  # to mark the file, in which each function may loop until the guard stops it
ENDED = """Your code ran for {} seconds and was stopped, or it ended Python itself.
The terminal shows the line at which it was stopped. Save the file to try again."""


class Question(NamedTuple):
    points: list[Point]
    rate: float


@dataclass
class Answers:
    theta: Point | None = None  # from their `normal_equation`
    path: list[Point] | None = None  # from their `descend`
    problems: dict[str, str] = field(default_factory=dict)  # why a function gave no θ


@dataclass
class Progress:
    """All that we have heard from one version of the file."""

    verdicts: dict[str, str] = field(default_factory=lambda: dict.fromkeys(CASES, "not marked"))
    report: str = "Marking… With an endless loop, this can take up to a minute."
    answers: Answers = field(default_factory=Answers)
    busy: bool = True  # more is on its way


class YourCode:
    """The server's side. It asks one question at a time, and never waits for the answer."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.start()

    def start(self) -> None:
        self.version = version(self.path)
        self.progress = Progress()
        self.asked: Question | None = None
        context = multiprocessing.get_context("spawn")  # the one way that every system has
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=work, args=(self.path, far_end, SECONDS), daemon=True)
        self.process.start()
        far_end.close()

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()

    def follow(self, scene: Scene) -> Progress:
        """The latest news of the file. The answers may be for a slightly earlier scene."""
        if version(self.path) != self.version:
            self.stop()
            self.start()
        if not self.pipe.closed:
            try:
                self.listen()
                self.ask(Question(list(scene.points), scene.rate))
            except (EOFError, OSError):
                self.stop()
                self.progress = Progress(self.progress.verdicts, ENDED.format(SECONDS), busy=False)
        return self.progress

    def listen(self) -> None:
        if self.pipe.poll():
            news = self.pipe.recv()
            if isinstance(news, Marks):
                self.progress.verdicts = news.verdicts
                self.progress.report = news.report
            else:
                self.progress.answers = news
            self.progress.busy = False

    def ask(self, question: Question) -> None:
        if not self.progress.busy and question != self.asked:
            self.pipe.send(question)
            self.asked = question
            self.progress.busy = True


def version(path: Path) -> tuple[int, int] | None:
    """Something that changes when the file is saved."""
    try:
        status = path.stat()
    except OSError:  # some editors remove a file as they save it
        return None
    return status.st_mtime_ns, status.st_size


# The rest runs in the other process.


class NoTheta(Exception):
    """Its text says what came back in place of a θ."""


def work(path: Path, pipe: Connection, seconds: float) -> None:
    """Mark the file, and then answer questions until the server has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends us
    with suppress(EOFError, ConnectionError):
        try:
            with time_limit(seconds):
                marks = mark(path)
                workbook = Workbook(path)
        except OSError as error:
            marks = Marks(Progress().verdicts, f"Cannot read {path}: {error.strerror}.")
            workbook = None
        pipe.send(marks)
        while True:
            question = pipe.recv()
            with time_limit(seconds):
                answers = answer(workbook, question) if workbook else Answers()
            pipe.send(answers)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """When the time is up, print where this process is, and end it."""
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


def answer(workbook: Workbook, question: Question) -> Answers:
    answers = Answers()
    if not question.points:
        return answers
    try:
        answers.theta = theta_from(workbook, "normal_equation", question.points)
    except NoTheta as problem:
        answers.problems["normal_equation"] = str(problem)
    try:
        path = [(0.0, 0.0)]
        for steps in STEP_COUNTS:
            path.append(theta_from(workbook, "descend", question.points, question.rate, steps))
        answers.path = path
    except NoTheta as problem:
        answers.problems["descend"] = str(problem)
    return answers


def theta_from(workbook: Workbook, name: str, points: list[Point], *more: float) -> Point:
    """The θ that one of their functions gives, right or wrong."""
    X = [[1.0, x] for x, _ in points]
    y = [y for _, y in points]
    outcome = workbook.call(name, X, y, *more)
    if outcome.error is not None:
        came_back = workbook.describe(outcome.error)
    elif can_be_drawn(outcome.value):
        intercept, slope = entries(outcome.value)
        return intercept, slope
    else:
        came_back = written(outcome.value)
    heading = f"For the points on the chart, your {name} gave no θ to draw."
    raise NoTheta(f"{heading}\n{labelled('Came back', came_back)}")


def can_be_drawn(theta: object) -> bool:
    """Is it a flat list of two numbers, neither of them NaN or near to overflowing?"""
    return shape(theta) == (2,) and all(abs(entry) < 1e100 for entry in entries(theta))
