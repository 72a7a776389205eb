"""Call a function, and stop it if it runs too long or takes too much memory.

Python tells a *trace function* about each line before it runs, and ours checks the limits there.
That needs no signal and no timer, so it works in any thread. It guards against accidents, and
is no defence against code that means harm. A debugger needs the same hook, so we give way to one.
"""

import io
import os
import sys
import tracemalloc
from collections.abc import Callable
from contextlib import redirect_stdout
from threading import Lock
from time import monotonic
from types import CodeType, FrameType
from typing import Any, NamedTuple

# The limits on one call
LINES = 300_000  # unless the caller gives its own
MEGABYTES = 50
SECONDS = 20
CHARACTERS_KEPT = 10_000  # of what it prints

one_at_a_time = Lock()  # all threads share sys.stdout and the count of memory


class Stopped(BaseException):
    """Not an Exception, so that a learner's `except Exception` lets it through."""

    def __init__(self, reason: str, first_met_in: str) -> None:
        super().__init__(reason)
        self.first_met_in = first_met_in  # the name of the first call to reach this loop


class Outcome(NamedTuple):
    value: Any
    error: BaseException | None
    printed: str


class Printed(io.StringIO):
    """Keeps the start of what is printed, and drops the rest."""

    def write(self, text: str) -> int:
        room = CHARACTERS_KEPT - self.tell()
        super().write(text[:room])
        return len(text)


def megabytes_in_use() -> float:
    objects, _ = tracemalloc.get_traced_memory()
    records = tracemalloc.get_tracemalloc_memory()
    return (objects + records) / 1e6


class Limits:
    """Watches the code in the files of one folder, and so not that of Python's own library.

    `endless` has each function in which a loop was stopped, and the name of the call that met it.
    """

    def __init__(self, name: str, folder: str, lines: int, endless: dict[CodeType, str]) -> None:
        self.name = name
        self.folder = folder
        self.endless = endless
        self.lines_allowed = lines
        self.lines_run = 0
        self.began: dict[int, int] = {}  # `lines_run` when each call began, by its frame's id

    def run(self, function: Callable[[], Any]) -> Any:
        self.megabytes_allowed = megabytes_in_use() + MEGABYTES
        self.deadline = monotonic() + SECONDS
        keyboard, tracer, was_measuring = sys.stdin, sys.gettrace(), tracemalloc.is_tracing()
        try:
            sys.stdin = io.StringIO()  # or input() would wait for ever, with its question hidden
            tracemalloc.start()
            sys.settrace(self.on_call)
            return function()
        finally:
            sys.settrace(tracer)
            sys.stdin = keyboard
            if not was_measuring:
                tracemalloc.stop()

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        if os.path.dirname(frame.f_code.co_filename) != self.folder:
            return None
        if frame.f_code in self.endless:
            reason = "this function was stopped before, so it was not run again"
            raise Stopped(reason, self.endless[frame.f_code])
        self.began[id(frame)] = self.lines_run
        return self.on_line

    def on_line(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            self.lines_run += 1
            if self.lines_run > self.lines_allowed:
                self.stop(frame, f"your code had run {self.lines_allowed:,} lines")
            if megabytes_in_use() > self.megabytes_allowed:
                self.stop(frame, f"your code had taken {MEGABYTES} MB of memory")
            if monotonic() > self.deadline:
                self.stop(frame, f"your code had run for {SECONDS} seconds")
        return self.on_line

    def stop(self, frame: FrameType, reason: str) -> None:
        """Blame the innermost call that has lasted for over half of the lines."""
        halfway = self.lines_run / 2
        while frame.f_back and self.began.get(id(frame), halfway) >= halfway:
            frame = frame.f_back
        self.endless[frame.f_code] = self.name
        raise Stopped(reason, self.name)


def debugger_is_attached() -> bool:
    """A debugger sets a trace function or, from Python 3.12, may use sys.monitoring."""
    if sys.version_info >= (3, 12) and sys.monitoring.get_tool(sys.monitoring.DEBUGGER_ID):
        return True
    return sys.gettrace() is not None and "coverage" not in sys.modules  # which traces as well


def guarded(function: Callable[[], Any], limits: Limits) -> Outcome:
    """Call the function, and keep what it returns, raises and prints. Only Ctrl-C gets out."""
    printed = Printed()
    try:
        if debugger_is_attached():
            return Outcome(function(), None, "")
        with one_at_a_time, redirect_stdout(printed):
            value = limits.run(function)
        return Outcome(value, None, printed.getvalue())
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # which includes sys.exit()
        return Outcome(None, error, printed.getvalue())
