"""Read a CSV file into columns. Where a file could mean two things, say so and stop."""

import os
from array import array
from collections.abc import Iterable, Iterator, Sequence
from csv import Error as CsvError
from itertools import chain, islice
from typing import Any

from . import cells, totals
from .layout import Layout, find_layout

MOST_BYTES = 500_000_000
SAMPLE_LINES = 200
BATCH_CELLS = 20_000


def read_csv(path: str | os.PathLike[str], encoding: str = "utf-8") -> dict[str, list[Any]]:
    """The file's columns by name, as floats or as text. None marks a missing value.

    A cell that spoils a numeric column is kept as text, and `fit` refuses it if the formula
    uses that column. An unnamed first column is called "".
    """
    if os.path.getsize(path) > MOST_BYTES:
        raise ValueError(f"{path} is over the limit of {MOST_BYTES // 10**6} MB")
    try:
        with open(path, encoding=encoding, newline="") as file:
            return read_lines(chain([file.readline().removeprefix("\ufeff")], file))
    except UnicodeError:
        raise ValueError(
            f"{path} is not {encoding.upper()} text. Save it as CSV UTF-8, or name its encoding: "
            "--encoding cp1252 (encoding='cp1252' in Python) for Excel on Windows, or utf-16"
        ) from None
    except LookupError:
        raise ValueError(f"{encoding!r} is not a text encoding; try cp1252 or utf-16") from None
    except (ValueError, CsvError) as error:
        raise ValueError(f"{path}: {error}") from None


def read_lines(lines: Iterator[str]) -> dict[str, list[Any]]:
    sample = list(islice(lines, SAMPLE_LINES))
    refuse_nul(sample)
    layout = find_layout(sample)
    line_numbers = array("L")
    rows = data_rows(chain(sample, lines), layout, line_numbers)

    # Each column is gathered as one long text, which takes a tenth of the memory of its cells.
    pieces: list[list[str]] = [[] for _ in layout.names]
    while batch := list(islice(rows, BATCH_CELLS // len(pieces) + 1)):
        for piece, cut in zip(pieces, zip(*batch, strict=False), strict=False):
            piece.append(cells.JOIN.join(cut))
    if not line_numbers:
        raise ValueError("there is a header, but no rows of data below it")
    texts = [cells.JOIN.join(pieces.pop(0)) for _ in layout.names]

    columns = cells.read_columns(texts, line_numbers, layout.separator)
    table: dict[str, list[Any]] = {}
    for j, (name, column) in enumerate(zip(layout.names, columns, strict=True)):
        filled = (i for i, value in enumerate(column) if value is not None)
        if name or (i := next(filled, None)) is not None and j == 0:
            table[name] = column
        elif i is not None:
            raise ValueError(f"line {line_numbers[i]}: {column[i]!r} is in a column with no name")
    totals.refuse_totals(table, line_numbers)
    return table


def data_rows(lines: Iterable[str], layout: Layout, found: "array[int]") -> Iterator[list[str]]:
    """The rows below the header, all of its width. Their line numbers are added to `found`."""
    width, last = len(layout.names), layout.header_line
    reader = layout.separator.reader(islice(lines, last, None))
    for row in reader:
        line, last = last + 1, layout.header_line + reader.line_num
        text = "".join(row)
        if not text.strip():
            continue
        if "\0" in text:
            refuse_nul(row)
        if last > line and swallows_rows(row, layout):
            raise ValueError(f"line {line}: a quotation mark opens and is not closed in that row")
        if len(row) != width and (len(row) < width or "".join(row[width:]).strip()):
            raise ValueError(
                f"line {line} has {len(row)} cells, but the header has {width}: "
                f"{layout.separator.character.join(row)[:80]!r}"
            )
        found.append(line)
        yield row


def swallows_rows(row: Sequence[str], layout: Layout) -> bool:
    """Does a quoted cell run on over lines that look like rows of the table?"""
    later_lines = [line for cell in row for line in cell.splitlines()[1:]]
    least = len(layout.names) - 1
    return any(line.count(layout.separator.character) >= least for line in later_lines)


def refuse_nul(texts: Iterable[str]) -> None:
    if any("\0" in text for text in texts):
        raise UnicodeError
