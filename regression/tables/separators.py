"""Rule 1: what separates the cells of a row."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from .numerals import readings

# A separator is one character, or one of these patterns for the gaps between aligned columns.
SPACES = r"\s+"
WIDE_SPACES = r"\s\s+|\t"  # a single space then belongs to its cell, as in New York
ONE_COLUMN = "\x1f"  # a control character that ordinary text never holds, so it splits nothing

SAMPLE = 200  # the separator and the header are found from this many lines
# From an opening quotation mark to the next, passing over \". The mark in 5" opens nothing.
QUOTED = re.compile(r'(?<!\w)"(?:\\"|[^"])*"')


def find_separator(comments: list[str], rest: Iterable[str]) -> str:
    r"""The separator, given the comments at the top of a file and the lines after them.

    >>> find_separator([], ["area;price\n", "1,5;200\n", "2,5;300\n"])
    ';'
    """
    for comment in comments:
        if declared := re.match(r'"?sep=([^"\n])', comment):
            return declared[1]
    sample = QUOTED.sub('""', "".join(islice(rest, SAMPLE)))
    lines = [line.strip(" ") for line in sample.split("\n") if line.strip()]
    # The header is among the lines with no number. If no line has one, it is the first.
    wordy = [line for line in lines if not re.search(r"\b\d", line)]
    headers = wordy if wordy != lines else lines[:1]
    majority = len(lines) // 2 + 1

    def merit(separator: str) -> tuple[int, bool]:
        """Any majority of the lines is enough. Then it is better to split the header too."""
        count, width = even_split(lines, separator)
        fitting = {width, max(width - 1, 2)}  # R's header is one cell short
        return min(count, majority), any(width_of(line, separator) in fitting for line in headers)

    # A title has single spaces, so it would vote for them. If a blank line sets it apart, skip it.
    table = [line.strip(" ") for line in max(sample.split("\n\n"), key=len).split("\n")]
    spaces = max(SPACES, WIDE_SPACES, key=lambda gap: even_split(table, gap)[0])
    return max("\t", ";", ",", spaces, ONE_COLUMN, key=merit)  # of equals, max takes the first


def even_split(lines: list[str], separator: str) -> tuple[int, int]:
    """How many lines the separator cuts into the same number of cells, and that number."""
    widths = Counter(width_of(line, separator) for line in lines)
    return max(((count, width) for width, count in widths.items() if width), default=(0, -1))


def width_of(line: str, separator: str) -> int:
    """The number of cells in the line, or 0 if the line does not seem to use this separator."""
    if separator == ONE_COLUMN:  # the line is a number, or quoted text, or has no separator
        return 1 if readings(line) or re.fullmatch(r'""|[^\t;,"]*', line) else 0
    cuts = len(re.findall(separator, line))
    return cuts + 1 if cuts else 0
