"""Run by the Python of a clean environment, into which only this project was installed."""

import subprocess
import sys
from importlib.metadata import distributions, files
from importlib.resources import files as folder
from pathlib import Path

import linalg_lite
import regression

assert [found.name for found in distributions()] == ["linalg-lite"]
top = {file.parts[0] for file in files("linalg-lite") if file.suffix == ".py"}
assert top == {"linalg_lite", "regression"}, top
for package in (linalg_lite, regression):
    assert Path(package.__file__).is_relative_to(sys.prefix)
    assert (folder(package) / "py.typed").is_file()

data = folder(regression) / "tables" / "data"
assert "Harrison and Rubinfeld" in (data / "README.md").read_text(encoding="utf-8")
assert len(regression.load_boston()["medv"]) == 506
assert len(regression.load_longley()) == len(regression.load_longley_certified()) == 7

script = Path(sys.executable).with_name("least-squares")
for command in ([script], [sys.executable, "-m", "regression"]):
    arguments = [data / "boston.csv", "medv ~ rm", "--plot", "fit.svg"]
    summary = subprocess.check_output([*command, *arguments], cwd=sys.prefix, text=True)
    assert "-34.67062" in summary, summary
print("The installed package works.")
