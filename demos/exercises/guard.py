"""Call a function, and stop it if it runs too long or takes too much memory.

Python tells a *trace function* about each line before it runs, and ours checks the limits there.
That needs no signal and no timer, so it works in any thread. It guards against accidents, and
is no defence against code that means harm.
"""

import io
import os
import sys
import tracemalloc
from collections.abc import Callable
from contextlib import redirect_stdout
from threading import Lock
from time import monotonic
from types import FrameType
from typing import Any, NamedTuple

# The limits on one call. On any of the marker's cases, solutions.py runs under 20,000 lines.
LINES = 300_000
MEGABYTES = 50
SECONDS = 20
CHARACTERS_KEPT = 10_000  # of what it prints

one_at_a_time = Lock()  # all threads share sys.stdout and the count of memory


class Stopped(BaseException):
    """Not an Exception, so that a learner's `except Exception` lets it through."""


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
    """Watches the code in the files of one folder, and so not that of Python's own library."""

    def __init__(self, folder: str, lines: int) -> None:
        self.folder = folder
        self.lines_allowed = lines
        self.lines_run = 0
        self.megabytes_allowed = megabytes_in_use() + MEGABYTES
        self.deadline = monotonic() + SECONDS

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        if os.path.dirname(frame.f_code.co_filename) == self.folder:
            return self.on_line
        return None

    def on_line(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            self.lines_run += 1
            if self.lines_run > self.lines_allowed:
                raise Stopped(f"your code had run {self.lines_allowed:,} lines")
            if megabytes_in_use() > self.megabytes_allowed:
                raise Stopped(f"your code had taken {MEGABYTES} MB of memory")
            if monotonic() > self.deadline:
                raise Stopped(f"your code had run for {SECONDS} seconds")
        return self.on_line


def guarded(function: Callable[[], Any], folder: str, lines: int = LINES) -> Outcome:
    """Call the function, and keep what it returns, raises and prints. Only Ctrl-C gets out."""
    with one_at_a_time, redirect_stdout(Printed()) as printed:
        keyboard, debugger, was_measuring = sys.stdin, sys.gettrace(), tracemalloc.is_tracing()
        try:
            sys.stdin = io.StringIO()  # or input() would wait for ever, with its question hidden
            tracemalloc.start()
            sys.settrace(Limits(folder, lines).on_call)
            value = function()
            return Outcome(value, None, printed.getvalue())
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # which includes sys.exit()
            return Outcome(None, error, printed.getvalue())
        finally:
            sys.settrace(debugger)
            sys.stdin = keyboard
            if not was_measuring:
                tracemalloc.stop()
