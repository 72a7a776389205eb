"""The whole course, in order."""

import argparse
import runpy
from pathlib import Path

import _course

parser = argparse.ArgumentParser(prog="python demos", description=__doc__)
parser.add_argument("folder", nargs="?", type=Path, help="for the pictures (default: demos/output)")
_course.output = parser.parse_args().folder or _course.output

fits = [_course.HERE / f"{name}.py" for name in ("line", "plane", "boston")]
for demo in fits + sorted(_course.HERE.glob("lesson*.py")):
    print(f"\n\n[demos/{demo.name}]\n")
    runpy.run_path(str(demo), run_name="__main__")
