"""The command line, as a whole process, beside Rscript and pandas with statsmodels."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from models import write_table
from peers import RSCRIPT, pandas, statsmodels
from timing import heading, ms, race, ratio, row

ROOT = Path(__file__).resolve().parents[2]
R = "a <- commandArgs(TRUE); summary(lm(as.formula(a[2]), read.csv(a[1])))"
PANDAS = """import sys, pandas, statsmodels.formula.api as api
frame, y = pandas.read_csv(sys.argv[1]), sys.argv[2].split()[0]
print(api.ols(y + '~' + '+'.join(frame.columns.drop(y)), frame).fit().summary())"""
# A small process measures the peak, since a child starts out as large as its parent.
PEAK = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""
OURS = sys.executable, "-m", "regression"


def call(*command):
    # With bytecode cached, as it is for an installed package.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return partial(subprocess.run, command, check=True, capture_output=True, cwd=ROOT, env=env)


def peak_mib(*command):
    if sys.platform != "linux":
        return "skipped"
    return int(call(sys.executable, "-c", PEAK, *command)().stdout) // 1024


def run():
    columns = "ours", "MiB", "R", "our gain", "pandas and statsmodels", "our gain"
    heading("The command, in ms", "table", *columns)
    with TemporaryDirectory() as folder:
        tables = {"Boston": (ROOT / "regression/tables/data/boston.csv", "medv ~ .")}
        for data, places in (("3 decimals", 3), ("full floats", None)):
            for m in (5_000, 20_000, 60_000, 200_000):
                write_table(path := Path(folder, f"{m}{places}.csv"), m, 11, places)
                tables[f"{m:,}×11, {data}"] = path, "y ~ ."
        for name, arguments in tables.items():
            ours, r, python = race(
                call(*OURS, *arguments),
                RSCRIPT and call(RSCRIPT, "-e", R, *arguments),
                pandas and statsmodels and call(sys.executable, "-c", PANDAS, *arguments),
                budget=20 if name == "Boston" else 6,  # a short run needs more tries
            )
            peers = ms(r), ratio(r, ours), ms(python), ratio(python, ours)
            row(name, ms(ours), peak_mib(*OURS, *arguments), *peers)

        some = {name: tables[name] for name in ("Boston", "200,000×11, 3 decimals")}
        heading("Its options, in ms", "option", *some, "its MiB")
        for option in ("no formula", "--explain", "--json", "--predict", "--plot"):
            commands = []
            for path, formula in some.values():
                value = {"--predict": [path], "--plot": [Path(folder, "fit.svg")]}.get(option, [])
                rest = [] if option == "no formula" else [formula, option, *value]
                commands.append([*OURS, path, *rest])
            times = race(*(call(*command) for command in commands))
            row(option, *map(ms, times), peak_mib(*commands[-1]))
