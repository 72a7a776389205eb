"""Run a demo: in this process, to see its variables; or as a command, as a learner would."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import _course

ROOT = Path(__file__).resolve().parents[2]
DEMOS = ROOT / "demos"
NAMES = ["line", "plane", "boston", *sorted(path.stem for path in DEMOS.glob("lesson*.py"))]


def source(name):
    return (DEMOS / f"{name}.py").read_text(encoding="utf-8")


def replaced(text, old, new):
    assert text.count(old) == 1, f"{old!r} should occur once"
    return text.replace(old, new)


@cache
def run(name, *edits):
    """A demo's variables, with its text as `printed` and its `pictures`, after any edits.

    The edits are an old text, its new text, the next old text, and so on.
    """
    code = source(name)
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        code = replaced(code, old, new)
    variables, pictures, printed = {}, {}, io.StringIO()

    def save(picture, title):
        pictures[title] = picture.svg()

    with patch.object(_course, "save", save), redirect_stdout(printed):
        exec(compile(code, name, "exec"), variables)
    return SimpleNamespace(**variables, printed=printed.getvalue(), pictures=pictures)


def command(*arguments, cwd, stdout=subprocess.PIPE):
    """Run Python with no installed packages (-S), and with a default encoding that has no θ."""
    return subprocess.run(
        [sys.executable, "-S", *arguments],
        cwd=cwd,
        env=os.environ | {"PYTHONIOENCODING": "ascii", "PYTHONPATH": ""},
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        timeout=60,
    )
