"""The other process: mark a learner's file, and then run it on the chart's points when asked."""

import faulthandler
import os
import pickle
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import IO

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[1])  # where the next imports are found

from exercises.answers import entries, shape
from exercises.guard import Printed
from exercises.learner import Workbook
from exercises.marker import marks_of
from exercises.report import written

from playground.scene import Point, has_best_line
from playground.your_code import STEP_COUNTS, Answers, Progress, Question, send

STDIN, STDOUT, STDERR = 0, 1, 2


class NoTheta(Exception):
    """Its text says what came back in place of a θ."""


def main(path: Path, seconds: float) -> None:
    # Move the server's two pipes to where the learner's code will not read or write them.
    incoming = os.fdopen(os.dup(STDIN), "rb")
    outgoing = os.fdopen(os.dup(STDOUT), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), STDIN)
    os.dup2(STDERR, STDOUT)

    questions: SimpleQueue[Question] = SimpleQueue()
    Thread(target=listen, args=[incoming, questions], daemon=True).start()
    with redirect_stderr(Printed()) as complaints:
        with time_limit(seconds):
            workbook, progress = marked(path)
        printed = workbook.loaded.printed if workbook else ""
        while True:
            progress.printed = printed + complaints.getvalue()
            send(progress, outgoing)
            question = questions.get()
            if workbook:
                with time_limit(seconds):
                    progress.answers = answer(workbook, question)


def listen(pipe: IO[bytes], questions: SimpleQueue[Question]) -> None:
    """Pass on each question. When the server has gone, end the process, even if it is busy."""
    try:
        while True:
            questions.put(pickle.load(pipe))
    finally:
        os._exit(0)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """When the time is up, log where this process is, and end it."""
    faulthandler.dump_traceback_later(seconds, file=STDERR, exit=True)
    yield
    faulthandler.cancel_dump_traceback_later()


def marked(path: Path) -> tuple[Workbook | None, Progress]:
    try:
        workbook = Workbook(path)
    except OSError as error:
        return None, Progress(report=f"Cannot read {path}: {error.strerror}.", busy=False)
    verdicts, report = marks_of(workbook)
    return workbook, Progress(verdicts, report, busy=False)


def answer(workbook: Workbook, question: Question) -> Answers:
    answers = Answers()
    if not has_best_line(question.points):  # then even right code has no θ to give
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
        raise NoTheta(workbook.describe(outcome.error))
    if not can_be_drawn(outcome.value):
        raise NoTheta(written(outcome.value))
    intercept, slope = entries(outcome.value)
    return intercept, slope


def can_be_drawn(theta: object) -> bool:
    """Is it a flat list of two numbers, neither of them NaN or near to overflowing?"""
    return shape(theta) == (2,) and all(abs(entry) < 1e100 for entry in entries(theta))


if __name__ == "__main__":
    main(Path(sys.argv[1]), float(sys.argv[2]))
