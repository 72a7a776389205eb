"""Run a learner's code, so that an error or an endless loop in it becomes a clear report."""

import ast
import io
import signal
import sys
import traceback
from _thread import interrupt_main
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from threading import Timer
from types import FrameType, ModuleType
from typing import Any, NamedTuple

SECONDS_ALLOWED = 3.0  # for one call; a right answer needs far less than one second


class TookTooLong(BaseException):
    """Not an Exception, so that a learner's `except Exception` lets it through."""


@contextmanager
def time_limit() -> Iterator[None]:
    """When the time is up, a timer presses Ctrl-C for us. That works on every system."""

    def stop(signal_number: int, frame: FrameType | None) -> None:
        raise TookTooLong(f"your code was stopped; the limit is {SECONDS_ALLOWED:g} seconds")

    usual_handler = signal.signal(signal.SIGINT, stop)
    timer = Timer(SECONDS_ALLOWED, interrupt_main)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, usual_handler)


class Outcome(NamedTuple):
    value: Any
    error: BaseException | None
    printed: str


class Workbook:
    """A file of a learner's functions."""

    def __init__(self, path: Path) -> None:
        self.filename = str(path)
        self.source = path.read_bytes()
        # The name is not "__main__", so code under `if __name__ == "__main__":` does not run.
        self.module = sys.modules["workbook"] = ModuleType("workbook")
        self.module.__file__ = self.filename

    def load(self) -> Outcome:
        """Run the file from top to bottom, which defines its functions."""
        return self.run(self._execute)

    def _execute(self) -> None:
        tree = ast.parse(self.source, self.filename)
        # A bare `except:` would catch TookTooLong, so we read it as `except Exception:`.
        for node in ast.walk(tree):
            if isinstance(node, ast.ExceptHandler) and node.type is None:
                node.type = ast.copy_location(ast.Name("Exception", ast.Load()), node)
        exec(compile(tree, self.filename, "exec"), vars(self.module))

    def run(self, function: Callable[..., Any], *arguments: Any) -> Outcome:
        """Call the function, and keep what it returns, raises and prints."""
        printed = io.StringIO()
        keyboard = sys.stdin
        sys.stdin = io.StringIO()  # or input() would wait for ever, with its question hidden
        try:
            with redirect_stdout(printed), time_limit():
                value = function(*arguments)
        except BaseException as error:  # which includes sys.exit()
            return Outcome(None, error, printed.getvalue())
        finally:
            sys.stdin = keyboard
        return Outcome(value, None, printed.getvalue())

    def frames(self, error: BaseException) -> list[traceback.FrameSummary]:
        """The learner's own lines that led to the error, with the innermost last."""
        frames = traceback.extract_tb(error.__traceback__)
        return [frame for frame in frames if frame.filename == self.filename]

    def describe(self, error: BaseException) -> str:
        """The error, and the last few of the learner's lines on the way to it."""
        name = type(error).__name__
        if isinstance(error, SyntaxError) and error.filename == self.filename:
            code = (error.text or "").strip()
            return f"{name}: {error.msg}\nat line {error.lineno}:  {code}"
        lines = [f"{name}: {error}" if str(error) else name]
        for frame in self.frames(error)[-3:]:
            place = "" if frame.name.startswith("<") else f", in {frame.name}"
            lines.append(f"at line {frame.lineno}{place}:  {frame.line}")
        return "\n".join(dict.fromkeys(lines))  # a comprehension gives the same line twice
