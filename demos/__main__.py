"""Run the course in order, or one part of it. docs/lessons.md has the route."""

import argparse
import os
import runpy
from pathlib import Path

import _course

ROUTE = {
    "1": "lesson1_by_hand.py",
    "line": "line.py",
    "plane": "plane.py",
    "boston": "boston.py",
    "2": "lesson2_derivation.py",
    "3": "lesson3_descent.py",
    "4": "lesson4_why_squares.py",
    "5": "lesson5_many_outputs.py",
    "6": "lesson6_dependent_columns.py",
    "7": "lesson7_prediction_error.py",
    "8": "lesson8_rounding.py",
    "9": "lesson9_standard_errors.py",
    "10": "lesson10_boston_lab.py",
}

parser = argparse.ArgumentParser(prog="python3 demos", description=__doc__)
parser.add_argument(
    "words",
    nargs="*",
    metavar="PART or FOLDER",
    help="a lesson from 1 to 10, or line, plane or boston; "
    "or a path such as ./pictures, in place of demos/output",
)

files = []
for word in parser.parse_args().words:
    if word in ROUTE:
        files.append(ROUTE[word])
    elif os.path.dirname(word) or os.path.isdir(word):  # so a mistyped part makes no folder
        _course.output = Path(word)
    else:
        advice = f"Choose from {', '.join(ROUTE)}. For a new folder, write ./{word}"
        parser.error(f"there is no part {word!r}. {advice}")

for file in files or ROUTE.values():
    print(f"[demos/{file}]\n")
    runpy.run_path(str(_course.HERE / file), run_name="__main__")
    print()
