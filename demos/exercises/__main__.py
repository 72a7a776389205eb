"""Mark the workbook. When every function is right, fit the Boston data with them."""

import argparse
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path[0] = str(HERE.parent)  # the folder demos, where the next imports are found

import _course  # noqa: E402

from exercises.boston_fit import fit_boston  # noqa: E402
from exercises.learner import Workbook  # noqa: E402
from exercises.marker import NotRight, mark  # noqa: E402

parser = argparse.ArgumentParser(prog="python3 demos/exercises", description=__doc__)
parser.add_argument(
    "file",
    nargs="?",
    type=Path,
    default=HERE / "workbook.py",
    help="the file to mark (default: demos/exercises/workbook.py)",
)
parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="default: demos/output")
options = parser.parse_args()
_course.output = options.pictures or _course.output

try:
    workbook = Workbook(options.file)
except OSError as error:
    sys.exit(f"Cannot read {options.file}: {error.strerror}.")
sys.path.append(str(options.file.resolve().parent))  # so that it can import the files beside it

print(f"Marking {options.file}\n")
if not mark(workbook):
    sys.exit(1)

print("\nEvery function passed. Now they fit Boston's home values to the number of rooms.\n")
try:
    fit_boston(workbook)
except NotRight as problem:
    print(f"But `{problem.name}` went wrong on this larger data.\n\n{problem.report}")
    sys.exit(1)
