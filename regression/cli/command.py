"""Fit a linear model to a CSV file, and print its summary.

examples:
  %(prog)s houses.csv "price ~ rooms + log(area) + district" --plot fit.svg
  %(prog)s houses.csv "price ~ . - id" --predict new.csv
  %(prog)s houses.csv 'price ~ `floor area`'     # backticks need single quotes

formulas, as in R:
  a + b  both      . - a  all but a      a:b  product      a*b  a + b + a:b      - 1  no intercept
  log(x)  sqrt(x)  exp(x)  I(x^2)  poly(x, 3, raw = TRUE)  factor(x)
  log(x, 10)  log1p(x)  sin(2*pi*t/12)  cos(x)  I(x > 3)  I(g == 'a')
"""

import argparse
import gc
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Event, Thread

from linalg_lite import InputError

from ..formulas.parser import COMPARISON, QUOTED
from ..models.model import fit
from ..tables.reader import read_file
from ..text import discard_output, is_closed_pipe, print_anywhere, printable
from . import output

QUIET_SECONDS = 2
USE_SINGLE_QUOTES = "in a shell, put a formula that has backticks in single quotes"
# A shell removes a `name` from between double quotes, and y ~ `a b` + x arrives as y ~  + x.
GAP = r"""(?x)
    (^ | [-+*/:^~(,])             # Where a name should follow, we find
    ( \s* ($ | [+*/:^~),])        # the end, or an operator,
    | \ \ - | (?<!~) \ - \        # or a minus that is spaced as an operator and not as a sign,
    | (?<=[-+]) - )               # or two signs in a row.
"""


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m regression" if sys.argv[0].endswith("__main__.py") else None,
        description=__doc__,  # the top of this file, with the command's name for %(prog)s
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("file", help="a CSV file")
    add("formula", nargs="?", help='such as "y ~ x"; without one, the columns are listed')
    add("--weights", metavar="COLUMN", help="weight each row by this column")
    add("--encoding", default="utf-8", help="of the input files (default: utf-8)")
    add("--plot", metavar="FILE.svg", help="draw the fit and its diagnostics")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--explain", action="store_true", help="show the working before the summary")
    instead("--json", action="store_true", help="print every statistic as JSON")
    instead("--predict", metavar="NEW.csv", help="print fits and 95%% prediction intervals as CSV")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status. A user's mistake becomes a one-line message."""
    print_anywhere()
    options = parser().parse_intermixed_args(arguments)
    gc.disable()  # for speed: Python would search our millions of cells for cycles, and find none
    try:
        with progress():
            text = run(options)
        print(text, flush=True)
        return 0
    except KeyboardInterrupt:
        return 130
    except InputError as error:
        message = str(error)
        if "`" in message:  # it advises backticks
            message += f" ({USE_SINGLE_QUOTES})"
    except OSError as error:
        if is_closed_pipe(error):
            discard_output()
            return 0
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except MemoryError:
        message = "there is not enough memory for this job. Try fewer rows or fewer terms"
    finally:
        gc.freeze()  # or it would make that search after all, as it exits
        gc.enable()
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
    elif options.explain:
        text = model.explain() + "\n\n" + model.summary()
    else:
        text = model.summary()
    if options.plot is not None:
        output.picture(model).save(options.plot)
    return text


def check(options: argparse.Namespace) -> None:
    if options.formula is None:
        for name in ("weights", "plot", "explain", "json", "predict"):
            if getattr(options, name):
                raise InputError(f'--{name} needs a formula, such as "y ~ x"')
    elif has_gap(options.formula):
        raise InputError(f"a name is missing from {options.formula!r}: {USE_SINGLE_QUOTES}")

    if options.plot is None:
        return
    for source in (options.file, options.predict):
        if source and os.path.exists(options.plot) and os.path.samefile(options.plot, source):
            raise InputError(f"--plot would overwrite the input file {source}")
    if not options.plot.lower().endswith(".svg"):
        raise InputError(f"--plot writes SVG, so {options.plot!r} must end in .svg")


def has_gap(formula: str) -> bool:
    """Has a name been removed from the formula? If it still has backticks, none was."""
    simple = re.sub(QUOTED, "text", formula)
    simple = re.sub(COMPARISON + r"|\*\*", "^", simple)  # so that each operator is one character
    return "`" not in formula and bool(re.search(GAP, simple))


@contextmanager
def progress() -> Iterator[None]:
    """On a terminal, count the seconds while long work goes on, and erase them at the end."""
    if not sys.stderr.isatty():
        yield
        return

    def tick() -> None:
        seconds = 0
        while not done.wait(QUIET_SECONDS):
            seconds += QUIET_SECONDS
            print(f"\rworking... {seconds} s", end="", file=sys.stderr, flush=True)
        if seconds:
            print("\r" + " " * 20 + "\r", end="", file=sys.stderr, flush=True)

    done = Event()
    ticker = Thread(target=tick)
    ticker.start()
    try:
        yield
    finally:
        done.set()
        ticker.join()
