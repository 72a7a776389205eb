"""Fit a linear model to a CSV file, and print its summary.

examples:
  %(prog)s houses.csv "price ~ rooms + log(area) + district" --plot fit.svg
  %(prog)s houses.csv "price ~ . - id" --predict new.csv

formulas, as in R:
  a + b  both      . - a  all but a      a:b  product      a*b  a + b + a:b      - 1  no intercept
  log(x)  sqrt(x)  exp(x)  I(x^2)  poly(x, 3, raw = TRUE)  factor(x)  `odd name`
"""

import argparse
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Event, Thread

from linalg_lite import InputError

from ..models.model import fit
from ..tables.reader import read_file
from ..text import print_anywhere, printable
from . import output

QUIET_SECONDS = 2


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m regression" if sys.argv[0].endswith("__main__.py") else None,
        description=__doc__,  # the top of this file, with the command's name for %(prog)s
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add, instead = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add("file", help="a CSV file")
    add("formula", nargs="?", help='such as "y ~ x"; without one, the columns are listed')
    add("--weights", metavar="COLUMN", help="weight each row by this column")
    add("--encoding", default="utf-8", help="of the input files (default: utf-8)")
    add("--plot", metavar="FILE.svg", help="draw the fit and its diagnostics")
    instead("--explain", action="store_true", help="show the working before the summary")
    instead("--json", action="store_true", help="print every statistic as JSON")
    instead("--predict", metavar="NEW.csv", help="print fits and 95%% prediction intervals as CSV")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status. A user's mistake becomes a one-line message."""
    print_anywhere()
    options = parser().parse_intermixed_args(arguments)
    try:
        with progress():
            text = run(options)
        print(text, flush=True)
        return 0
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    except InputError as error:
        message = str(error)
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except MemoryError:
        message = "there is not enough memory for this job. Try fewer rows or fewer terms"
    print("error:", printable(message), file=sys.stderr)
    return 2


def run(options: argparse.Namespace) -> str:
    check(options)
    data, decimal_marks = read_file(options.file, options.encoding)
    if options.formula is None:
        return output.listing(data)
    model = fit(options.formula, data, options.weights)
    del data  # a large table's memory is better spent on what follows

    if options.predict is not None:
        text = output.predictions(model, options.predict, options.encoding, decimal_marks)
    elif options.json:
        text = output.as_json(model)
    else:
        text = (model.explain() + "\n\n" if options.explain else "") + model.summary()
    if options.plot is not None:
        output.picture(model).save(options.plot)
    return text


def check(options: argparse.Namespace) -> None:
    for name in ("weights", "plot", "explain", "json", "predict"):
        if options.formula is None and getattr(options, name):
            raise InputError(f'--{name} needs a formula, such as "y ~ x"')
    for source in filter(None, [options.file, options.predict]):
        if os.path.exists(options.plot or "") and os.path.samefile(options.plot, source):
            raise InputError(f"--plot would overwrite the input file {source}")
    if options.plot is not None and not options.plot.lower().endswith(".svg"):
        raise InputError(f"--plot writes SVG, so {options.plot!r} must end in .svg")


@contextmanager
def progress() -> Iterator[None]:
    """On a terminal, count the seconds while long work goes on, and erase them at the end."""

    def tick() -> None:
        seconds = 0
        while sys.stderr.isatty() and not done.wait(QUIET_SECONDS):
            seconds += QUIET_SECONDS
            print(f"\rworking... {seconds} s", end="", file=sys.stderr, flush=True)
        print("\r" + " " * 20 + "\r" if seconds else "", end="", file=sys.stderr, flush=True)

    done, ticker = Event(), Thread(target=tick)
    ticker.start()
    try:
        yield
    finally:
        done.set()
        ticker.join()
