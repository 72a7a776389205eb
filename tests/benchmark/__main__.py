"""Time every public feature beside its peers, and count correct digits. Not a test.

Peers are optional, and an absent one is reported as skipped. To have them all, install R and

    pip install matrixa==0.2.0 larzmatrix==0.1.0 grokla==0.1.2 numpy pandas statsmodels
"""

import argparse
import platform
import sys
from pathlib import Path

sys.path.insert(1, str(Path(__file__).resolve().parents[2]))

import accuracy  # noqa: E402
import commands  # noqa: E402
import core  # noqa: E402
import models  # noqa: E402
import peers  # noqa: E402
import playground  # noqa: E402

SECTIONS = {"fit": core.fit, "matrix": core.matrix, "mathematics": core.mathematics}
SECTIONS |= {
    "hard": core.hard_cases,
    "models": models.run,
    "command": commands.run,
    "playground": playground.run,
}

parser = argparse.ArgumentParser(
    prog="python tests/benchmark",
    description=__doc__,
    formatter_class=argparse.RawDescriptionHelpFormatter,
)
parser.add_argument("--only", choices=[*SECTIONS, "accuracy"], help="run one section")
parser.add_argument("--nist", type=Path, metavar="FOLDER", help="of NIST's linear .dat files")
options = parser.parse_args()

print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
print(f"Not installed: {', '.join(peers.ABSENT) or 'none'}")
print('"skipped" marks a peer that is not installed, or that has no such feature.')
for name, section in SECTIONS.items():
    if options.only in (None, name):
        section()
if options.only in (None, "accuracy"):
    accuracy.run(options.nist) if options.nist else print("\nAccuracy skipped: give --nist FOLDER")
