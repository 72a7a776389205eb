"""Load a learner's file, call its functions under the guard, and report errors at its own lines."""

import ast
import sys
import traceback
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec
from pathlib import Path
from types import CodeType
from typing import Any

from .guard import LINES, Limits, Outcome, guarded


class Workbook:
    """A file of a learner's functions, as it was when this object was made.

    A file that cannot be read raises OSError. If it can be read but not run, `loaded.error`
    says why.
    """

    def __init__(self, path: Path) -> None:
        path = path.resolve()
        self.filename = str(path)
        self.folder = str(path.parent)
        self.source = path.read_bytes()
        self.endless: dict[CodeType, str] = {}  # the guard notes each loop here
        if self.folder not in sys.path:
            sys.path.append(self.folder)  # so that it can import the files beside it

        # The name is not "__main__", so code under `if __name__ == "__main__":` does not run.
        loader = SourceFileLoader("workbook", self.filename)
        self.module = module_from_spec(ModuleSpec("workbook", loader))
        self.module.__file__ = self.filename
        sys.modules["workbook"] = self.module
        try:
            code = compiled(self.source, self.filename)
        except (SyntaxError, ValueError) as error:  # a file in UTF-16 may give the second
            self.loaded = Outcome(None, error, "")
        else:
            limits = Limits("import", self.folder, LINES, self.endless)
            self.loaded = guarded(lambda: exec(code, vars(self.module)), limits)

    def call(self, name: str, *arguments: Any, lines: int = LINES) -> Outcome:
        """Call one of the learner's functions, from any thread. It may change its arguments.

        A loop that has been stopped once is not run again.
        """
        limits = Limits(name, self.folder, lines, self.endless)
        return guarded(lambda: getattr(self.module, name)(*arguments), limits)

    def code_of(self, name: str) -> str:
        """One function's code, with standard spacing, and with no comments or docstring."""
        code = ""
        for node in ast.parse(self.source).body:
            if isinstance(node, ast.FunctionDef) and node.name == name:
                statements = node.body[1:] if ast.get_docstring(node) else node.body
                code = "\n".join(map(ast.unparse, statements))
        return code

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
        lines: dict[int | None, str] = {}  # by number, as a comprehension gives the same line twice
        for frame in self.frames(error)[-3:]:
            place = "" if frame.name.startswith("<") else f", in {frame.name}"
            lines.setdefault(frame.lineno, f"at line {frame.lineno}{place}:  {frame.line}")
        message = f"{name}: {error}" if str(error) else name
        return "\n".join([message, *lines.values()])


def compiled(source: bytes, filename: str) -> CodeType:
    """The file's code, with two changes that let the guard stop any loop."""
    tree = ast.parse(source, filename)
    for node in ast.walk(tree):
        # A bare `except:` would catch the guard's Stopped, so we read it as `except Exception:`.
        if isinstance(node, ast.ExceptHandler) and catches_everything(node):
            node.type = ast.Name("Exception", ast.Load())
        # Python 3.11 counts no lines in `while True: pass`, so we give it a name to look up.
        if isinstance(node, ast.While):
            look_up = ast.Expr(ast.Name("__name__", ast.Load()))
            node.body.insert(0, ast.copy_location(look_up, node.body[0]))
    return compile(ast.fix_missing_locations(tree), filename, "exec")


def catches_everything(handler: ast.ExceptHandler) -> bool:
    return handler.type is None or ast.unparse(handler.type) == "BaseException"
