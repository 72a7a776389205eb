"""Read the arguments, do the work, and turn a user's mistake into a short message."""

import argparse
import os
import sys
from collections.abc import Sequence

from ..reports.model import fit
from ..tables.reader import read_file
from ..text import print_anywhere, printable
from . import output
from .progress import Progress

EXAMPLES = """examples:
  %(prog)s houses.csv
  %(prog)s houses.csv "price ~ rooms + log(area) + district" --plot fit.svg
  %(prog)s houses.csv "price ~ . - id" --predict new.csv
  %(prog)s casas.csv "precio ~ area + I(area^2)" --encoding cp1252

formulas, as in R:
  a + b   both        . - a   all but a     a:b  interaction   a*b  a + b + a:b
  - 1     no intercept                      (a + b + c)^2      all pairs
  log(x)  sqrt(x)  exp(x)  I(x^2)  poly(x, 3, raw = TRUE)  factor(x)  `odd name`
"""


def parser() -> argparse.ArgumentParser:
    installed = os.path.basename(sys.argv[0]).startswith("least-squares")
    parser = argparse.ArgumentParser(
        prog="least-squares" if installed else "python -m regression",
        description="Fit a linear model to a CSV file, and print its summary.",
        epilog=EXAMPLES,
        # With no width, argparse would import shutil on every run to measure the terminal.
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, width=88),
    )
    add, instead = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add("file", help="a CSV file with a header")
    add("formula", nargs="?", help='such as "y ~ x"; without one, the columns are listed')
    add("--weights", metavar="COLUMN", help="weight each row by this column")
    add("--encoding", default="utf-8", help="of the input files (default: utf-8)")
    add("--plot", metavar="FILE.svg", help="draw the fit and its diagnostics")
    instead("--explain", action="store_true", help="show the working before the summary")
    instead("--json", action="store_true", help="print every statistic as JSON")
    instead("--predict", metavar="NEW.csv", help="print fits and 95%% prediction intervals as CSV")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    print_anywhere()
    options = parser().parse_intermixed_args(arguments)
    try:
        with Progress() as progress:
            text = run(options, progress)
        print(text, flush=True)
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (ValueError, OSError) as error:
        message = str(error)
        if isinstance(error, OSError) and error.filename is not None:
            message = f"{error.filename}: {error.strerror}"
        print("error:", printable(message), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def run(options: argparse.Namespace, progress: Progress) -> str:
    check(options)
    progress.stage = "reading the file"
    data, decimal_marks = read_file(options.file, options.encoding)
    if options.formula is None:
        return output.listing(data)

    progress.stage = "fitting"
    model = fit(options.formula, data, options.weights)
    del data  # a large table's memory is better spent on what follows

    progress.stage = "computing the results"
    if options.predict is not None:
        new, _ = read_file(options.predict, options.encoding, decimal_marks)
        try:
            text = output.predictions(model, new)
        except ValueError as error:
            raise ValueError(f"{options.predict}: {error}") from None
    elif options.json:
        text = output.as_json(model)
    else:
        text = (model.explain() + "\n\n" if options.explain else "") + model.summary()

    if options.plot is not None:
        progress.stage = "drawing"
        output.picture(model).save(options.plot)
    return text


def check(options: argparse.Namespace) -> None:
    for name in ("weights", "plot", "explain", "json", "predict"):
        if options.formula is None and getattr(options, name):
            raise ValueError(f'--{name} needs a formula, such as "y ~ x"')
    if options.plot is None:
        return
    for source in filter(None, [options.file, options.predict]):
        if os.path.exists(options.plot) and os.path.samefile(options.plot, source):
            raise ValueError(f"--plot would overwrite the input file {source}")
    if not options.plot.lower().endswith(".svg"):
        raise ValueError(f"--plot writes SVG, so {options.plot!r} must end in .svg")
