"""Users' text, made safe to show and easy to match."""

import io
import os
import sys
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from errno import EINVAL, EPIPE


class Report(str):
    """Text that Jupyter and Python's prompt show as it would be printed, and not in quotes."""

    def __repr__(self) -> str:
        return str(self)


def printable(text: str) -> str:
    r"""The text with control characters spelt out, so that it cannot steer a terminal.

    >>> print(printable("año\x1b[2J"))
    año\x1b[2J
    """
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def folded(text: str) -> str:
    """The same for texts that differ only in letter case or Unicode form."""
    return unicodedata.normalize("NFKC", text).casefold()


def dictionary_order(text: str) -> tuple[str, str, str]:
    """A key that sorts by the plain letters first, then by accents, then by case.

    >>> sorted(["Burgos", "álava", "Zamora", "cuenca"], key=dictionary_order)
    ['álava', 'Burgos', 'cuenca', 'Zamora']
    """
    accented = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(c for c in accented if not unicodedata.combining(c))
    return plain, accented, text.swapcase()


def suggestion(wanted: str, known: Iterable[str]) -> str:
    """The end of an error message: the nearest known name, or else the first few."""
    names = {folded(name): name for name in known if name}
    if close := get_close_matches(folded(wanted), names, n=1):
        return f"Did you mean {names[close[0]]!r}?"
    choices = [repr(name) for name in names.values()]
    ending = ", ..." if len(choices) > 12 else "."
    return f"The choices are {', '.join(choices[:12])}{ending}"


def print_anywhere() -> None:
    """Print in UTF-8. The default for a pipe on Windows has no θ, and `print` would fail."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")


def is_closed_pipe(error: BaseException) -> bool:
    """Has the reader of our output, such as `head`, seen enough? Windows reports that as EINVAL."""
    return isinstance(error, OSError) and error.errno in (EPIPE, EINVAL) and not error.filename


def discard_output() -> None:
    """Python flushes the output as it exits, which would fail again on a closed pipe."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
