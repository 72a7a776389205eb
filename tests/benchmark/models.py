"""Tables and models from the library, beside pandas with statsmodels."""

import csv
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from peers import pandas, statsmodels
from timing import heading, ms, race, random_rows, row

from regression import compare, fit, read_csv


def write_table(path, m, p, places=3, levels=0):
    """Columns y, x1, x2 and so on; with `levels`, the last is a category called g."""
    names, rows, random = (
        ["y", *(f"x{j}" for j in range(1, p))],
        random_rows(m, p, places),
        Random(0),
    )
    if levels:
        names[-1], rows = "g", [[*r[:-1], f"g{random.randrange(levels)}"] for r in rows]
    with open(path, "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([names, *rows])
    return names


def run():
    heading("Models, in ms", "work", "table", "ours", "pandas and statsmodels")
    with TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        for m, p, levels in ((500, 11, 0), (100_000, 11, 0), (20_000, 3, 100), (2_000, 301, 0)):
            names = write_table(path, m, p, levels=levels)
            size = f"{m:,}×{p}" + f", {levels} levels" * bool(levels)
            for work, (ours, theirs) in jobs(path, "y ~ " + " + ".join(names[1:])).items():
                if p < 300 or work in ("read_csv", "fit and summary", "diagnostics"):
                    row(
                        work,
                        size,
                        *map(ms, race(ours, pandas and statsmodels and theirs, budget=0.4)),
                    )


def jobs(path, formula):
    """For each piece of work, our way and theirs. Those with "fit" or a cached result refit."""
    data = read_csv(path)
    model, small = fit(formula, data), fit("y ~ x1", data)
    if pandas and statsmodels:
        frame = pandas.read_csv(path)
        peer, peer_small = (statsmodels.ols(f, frame).fit() for f in (formula, "y ~ x1"))
    return {
        "read_csv": (lambda: read_csv(path), lambda: pandas.read_csv(path)),
        "fit and summary": (
            lambda: fit(formula, data).summary(),
            lambda: statsmodels.ols(formula, frame).fit().summary(),
        ),
        "diagnostics": (
            lambda: fit(formula, data).cooks_distance,
            lambda: statsmodels.ols(formula, frame).fit().get_influence().cooks_distance,
        ),
        "predict": (lambda: model.predict(data), lambda: peer.predict(frame)),
        "intervals": (
            lambda: model.intervals(data, "prediction"),
            lambda: peer.get_prediction(frame).conf_int(obs=True),
        ),
        "compare": (lambda: compare(small, model), lambda: peer.compare_f_test(peer_small)),
        "explain": (model.explain, None),
        "plot": (lambda: small.plot().svg(), None),
        "plot_diagnostics": (lambda: model.plot_diagnostics().svg(), None),
    }
