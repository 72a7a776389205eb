"""Mark the workbook. When every function is right, fit the Boston data with them."""

import argparse
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path[0] = str(HERE.parent)  # the folder demos, where the next imports are found

import _course  # noqa: E402

from exercises.terminal import mark_and_print  # noqa: E402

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
    options.file.read_bytes()
except OSError as error:
    sys.exit(f"Cannot read {options.file}: {error.strerror}.")
if not mark_and_print(options.file):
    sys.exit(1)
