"""The three fits and all of the lessons, in order."""

import argparse
import runpy
from pathlib import Path

import _course

parser = argparse.ArgumentParser(prog="python3 demos", description=__doc__)
parser.add_argument("folder", nargs="?", type=Path, help="for the pictures (default: demos/output)")
_course.output = parser.parse_args().folder or _course.output


def number(lesson: Path) -> int:
    """The 10 of lesson10_boston_lab.py. Sorted as text, it would come before lesson 2."""
    return int(lesson.name.removeprefix("lesson").partition("_")[0])


fits = [_course.HERE / f"{name}.py" for name in ("line", "plane", "boston")]
lessons = sorted(_course.HERE.glob("lesson[0-9]*_*.py"), key=number)
for demo in fits + lessons:
    print(f"[demos/{demo.name}]\n")
    runpy.run_path(str(demo), run_name="__main__")
    print("\n")
print("Now write least squares yourself, and have it marked: python3 demos/exercises")
