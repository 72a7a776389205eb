"""Cut a file's text into rows of cells, and notice a quote that is left open."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice

from linalg_lite import InputError

from .numerals import is_value, readings
from .separators import SPACES, WIDE_SPACES, as_pattern, without_note

Row = list[str]

SAMPLE = 200  # the separator and the header are found from this many lines


def lines_of(text: str, start: int = 1) -> Iterator[str]:
    """The lines from number `start`. They come one at a time, so a large file is not copied."""
    lines = (match[0] for match in re.finditer(r".+\n?|\n", text))
    return islice(lines, start - 1, None)


def split_rows(text: str, separator: str, start: int = 1) -> Iterator[tuple[int, Row]]:
    """Each row from line number `start`, with the number of the line where it begins."""
    delimiter = {SPACES: " ", WIDE_SPACES: "\t"}.get(separator, separator)
    lines = tidy_lines(text, separator, delimiter, start)
    # We add a blank line at the end. Only a quote that is still open can run on into it.
    reader = csv.reader(chain(lines, ["\n"]), delimiter=delimiter, skipinitialspace=True)
    added_line = text.count("\n") + (1 if text.endswith("\n") else 2)
    line = start
    try:
        for row in reader:
            next_line = start + reader.line_num
            runs_on = next_line > line + 1
            if runs_on and (next_line > added_line or swallows_rows(row, delimiter)):
                raise InputError(f"line {line}: a quotation mark opens a quote that is not closed")
            yield line, row
            line = next_line
    except csv.Error as error:
        raise InputError(f"line {line}: {error}. Is a quote not closed?") from None


def tidy_lines(text: str, separator: str, delimiter: str, start: int) -> Iterator[str]:
    """The lines as the csv module wants them: without notes, and with one character for a gap."""
    lines = lines_of(text, start)
    if "#" in text:
        lines = (without_note(line.rstrip("\n"), separator) + "\n" for line in lines)
    if delimiter != separator:
        lines = (re.sub(separator, delimiter, line.strip()) + "\n" for line in lines)
        lines = (line.replace('\\"', '""') for line in lines)  # R writes a quotation mark as \"
    elif separator != "\t" and "\t" in text:  # the module sees no quote after a tab
        padding = re.compile(rf'(?<={as_pattern(separator)})[ \t]+(?=")')
        lines = (padding.sub("", line) for line in lines)
    return lines


def swallows_rows(row: Row, delimiter: str) -> bool:
    """Has a quoted cell run on over other rows of the table?

    A cell may hold several lines, as an address does. But if one of those lines has as many
    cells as this row, with numbers in the same places, then the quote was a mistake.
    """
    numeric = [j for j, cell in enumerate(row) if readings(cell)]
    inside = [line.split(delimiter) for cell in row if "\n" in cell for line in lines_of(cell)]
    long_enough = [cells for cells in inside if len(cells) >= len(row)]
    return any(all(is_value(cells[j]) for j in numeric) for cells in long_enough)


def first_rows(text: str, separator: str, start: int) -> dict[int, Row]:
    """A sample of the rows that are not empty, by line number."""
    sample = {}
    for line, row in split_rows(text, separator, start):
        if "".join(row).strip():
            sample[line] = [cell.strip() for cell in row]
        if len(sample) == SAMPLE:
            break
    if not sample:
        raise InputError("there is no header, or there are no rows of data below it")
    return sample
