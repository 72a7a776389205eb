"""Cut a file's text into rows of cells, and notice a quote that is left open."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice

from linalg_lite import InputError

from .comments import COMMENT, without_note
from .separators import SPACES, WIDE_SPACES
from .shapes import Row, has_word_over_numbers

Sample = dict[int, Row]  # rows by the number of their line

SAMPLE = 200  # the separator and the header are found from this many lines


def lines_of(text: str, start: int = 1) -> Iterator[str]:
    """The lines from number `start`. They come one at a time, so a large file is not copied."""
    lines = map(re.Match.group, re.finditer(r".*\n|.+", text))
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
        pattern = re.escape(separator) if separator == delimiter else separator
        lines = (without_note(line, pattern) for line in lines)
    if delimiter != separator:
        lines = (re.sub(separator, delimiter, line.strip()) + "\n" for line in lines)
        lines = (line.replace('\\"', '""') for line in lines)  # R writes a quotation mark as \"
    elif separator != "\t" and "\t" in text:  # the module sees no quote after a tab
        lines = (re.sub(r'(?<!\t)\t+(?= *")', " ", line) for line in lines)
    return lines


def swallows_rows(row: Row, delimiter: str) -> bool:
    """Has a quoted cell run on over other rows of the table?

    A cell may hold several lines, as an address does. But if one of those lines has as many
    cells as this row, with numbers in the same places, then the quote was a mistake.
    """
    inside = [line.split(delimiter) for cell in row if "\n" in cell for line in lines_of(cell)]
    return any(len(line) >= len(row) and not has_word_over_numbers(line, [row]) for line in inside)


def first_rows(text: str, separator: str, start: int) -> Sample:
    """A sample of the rows that are neither empty nor comments, by line number."""
    sample = {}
    for line, row in islice(split_rows(text, separator, start), SAMPLE):
        if "".join(row).strip() and not COMMENT.match(row[0]):
            sample[line] = [cell.strip() for cell in row]
    return sample
