"""Run a learner's file in a process of its own, so that nothing in it can stop the dragging.

The marker's guard ends an endless loop. But one line can also take for ever, as 10**10**10
does, and the only way to stop that is to end the process.
"""

import pickle
import re
import sys
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import TemporaryFile
from threading import Thread
from typing import IO, NamedTuple

from exercises.cases import CASES

from .scene import Point, Scene

WORKER = Path(__file__).resolve().with_name("worker.py")
STEP_COUNTS = (1, 2, 3, 5, 10)  # their `descend` gives only its last θ, so we call it for each
SECONDS = 60  # to mark the file, or to answer one question


class Question(NamedTuple):
    points: list[Point]
    rate: float


@dataclass
class Answers:
    theta: Point | None = None  # from their `normal_equation`
    path: list[Point] | None = None  # from their `descend`
    problems: dict[str, str] = field(default_factory=dict)  # what came back in place of a θ


@dataclass
class Progress:
    """All that we have heard from one version of the file."""

    verdicts: dict[str, str] = field(default_factory=lambda: dict.fromkeys(CASES, "not marked"))
    report: str = "Marking…"
    printed: str = ""  # outside the functions, or to sys.stderr
    answers: Answers = field(default_factory=Answers)
    busy: bool = True  # more is on its way


class YourCode:
    """Keeps one Run going, on the files as they were last saved."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.run = Run(path)

    def follow(self, scene: Scene) -> Progress:
        """The latest news of the file. The answers may be for a slightly earlier scene."""
        if versions(self.path) != self.run.versions:
            self.stop()
            self.run = Run(self.path)
        return self.run.ask(Question(list(scene.points), scene.rate))

    def stop(self) -> None:
        self.run.process.kill()
        self.run.process.wait()


class Run:
    """One process of worker.py. It gets one question at a time, and we never wait for it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.versions = versions(path)
        self.progress = Progress()
        self.asked: Question | None = None
        # With a log for its errors, it needs no terminal, and Ctrl-C leaves no traceback there.
        log = TemporaryFile()  # noqa: SIM115
        # -B writes no .pyc, which could hide a second save within the same second.
        command = [sys.executable, "-B", str(WORKER), str(path), str(SECONDS)]
        self.process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=log)
        assert self.process.stdin and self.process.stdout
        self.questions, self.news = self.process.stdin, self.process.stdout
        Thread(target=self.listen, args=[log], daemon=True).start()

    def ask(self, question: Question) -> Progress:
        progress = self.progress
        if not progress.busy and question != self.asked and not self.questions.closed:
            self.asked = question
            progress.busy = True
            with suppress(OSError, ValueError):  # it has just ended, and `listen` will say so
                send(question, self.questions)
        return progress

    def listen(self, log: IO[bytes]) -> None:
        with suppress(EOFError, OSError, pickle.UnpicklingError), self.questions, self.news:
            while True:
                self.progress = pickle.load(self.news)
        with log:
            log.seek(0)
            report = why_it_ended(log.read().decode(errors="replace"), self.path)
        self.progress = replace(self.progress, report=report, answers=Answers(), busy=False)


def send(message: Question | Progress, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def why_it_ended(log: str, path: Path) -> str:
    """When its time is up, the worker logs "Timeout", and then the lines that it was running."""
    if "Timeout (" in log:
        line = re.search(rf'[/\\]{re.escape(path.name)}", line (\d+)', log)
        place = f" at line {line[1]}" if line else ""
        cause = f"Your code ran for {SECONDS} seconds, and was stopped{place}."
    else:
        last_words = log.strip().rpartition("\n")[2]
        cause = f"The process that runs your code ended early. {last_words}".strip()
    return f"{cause}\nSave the file to try again."


def versions(path: Path) -> dict[Path, tuple[int, int]]:
    """Something that changes when the file is saved, or one beside it that it might import."""
    found = {}
    for file in [path, *path.resolve().parent.glob("*.py")]:
        with suppress(OSError):  # some editors remove a file as they save it
            status = file.stat()
            found[file] = status.st_mtime_ns, status.st_size
    return found
