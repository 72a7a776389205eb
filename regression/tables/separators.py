"""Rule 1: what separates the cells of a row, and where a note at its end begins."""

import re
from collections import Counter
from itertools import dropwhile

from .numerals import is_value, readings

# A separator is one character, or one of these patterns for the gaps between aligned columns.
SPACES = r"\s+"
WIDE_SPACES = r"\s\s+|\t"  # a single space then belongs to its cell, as in New York
ONE_COLUMN = "\x1f"  # a control character that ordinary text never holds, so it splits nothing

# From an opening quotation mark to the next, passing over \". The mark in 5" opens nothing.
QUOTED = re.compile(r'(?<!\w)"(?:\\"|[^"])*"')
PADDING = re.compile(r"[,;] *\t+|\t[,;](?!\d)")  # a tab beside a comma or a semicolon
# A # with a space on either side of it. #2, #N/A, the colour #ff0000 and "# of" begin no note.
NOTE = re.compile(r"#\s(?!of |de )|(?<= )#(?![\d\s]|N/A|[\da-fA-F]{6}\b)")


def find_separator(comments: list[str], sample: str) -> str:
    r"""The separator, given the comments at the top of a file and the first lines after them.

    >>> find_separator([], "area;price\n1,5;200\n2,5;300\n")
    ';'
    """
    for comment in comments:
        if declared := re.match(r'"?sep=([^"\n])', comment):
            return declared[1]
    sample = QUOTED.sub('""', sample)
    lines = [line for line in sample.split("\n") if line.strip()]
    # The header is among the lines with no number. If no line has one, it is the first.
    headers = [line for line in lines if not re.search(r"\b\d", line)]
    if headers == lines:
        headers = lines[:1]

    def merit(separator: str) -> tuple[int, bool]:
        """Any majority of the lines is enough. Then it is better to split the header too."""
        count, width = even_split(lines, separator)
        header_widths = {width, max(width - 1, 2)}  # R's header is one cell short
        splits_header = any(width_of(line, separator) in header_widths for line in headers)
        return min(count, len(lines) // 2 + 1), splits_header

    # A title has single spaces, so it would vote for them. If a blank line sets it apart, skip it.
    table = max(sample.split("\n\n"), key=len).split("\n")
    spaces = max(SPACES, WIDE_SPACES, key=lambda gap: even_split(table, gap)[0])
    best = max("\t", ";", ",", spaces, ONE_COLUMN, key=merit)  # of equals, max takes the first
    return spaces if best == "\t" and mixes_tabs_with(spaces, table) else best


def even_split(lines: list[str], separator: str) -> tuple[int, int]:
    """How many lines the separator cuts into the same number of cells, and that number."""
    widths = Counter(width_of(line, separator) for line in lines)
    return max(((count, width) for width, count in widths.items() if width), default=(0, 0))


def mixes_tabs_with(spaces: str, lines: list[str]) -> bool:
    """Do tabs alone cut the rows unevenly, where tabs and spaces together cut them all alike?"""
    from_header = dropwhile(lambda line: "\t" not in line, lines)
    table = [line for line in from_header if line.strip(" ")]
    by_tabs = {width_of(line, "\t") for line in table[1:]}  # R's header is one cell short
    by_both = {width_of(line, spaces) for line in table}
    return len(by_tabs) > 1 and len(by_both) == 1


def width_of(line: str, separator: str) -> int:
    """The number of cells in the line, or 0 if the line does not seem to use this separator."""
    line = without_note(line, separator)
    line = line.strip() if separator in (SPACES, WIDE_SPACES) else line.strip(" ")
    if separator == ONE_COLUMN:  # the line is a number, or quoted text, or has no separator
        return 1 if readings(line) or re.fullmatch(r'""|[^\t;,"]*', line) else 0
    if separator == "\t":
        line = PADDING.sub("", line)
    cuts = len(re.findall(separator, line))
    return cuts + 1 if cuts else 0


def without_note(line: str, separator: str) -> str:
    """The line, up to a note that follows a cell with a number in it.

    >>> without_note("1,2 # checked", ","), without_note("1,flat 2 # B", ",")
    ('1,2', '1,flat 2 # B')
    """
    note = NOTE.search(line) if "#" in line else None
    if not note:
        return line
    before = line[: note.start()].rstrip()
    last_cell = re.split(as_pattern(separator), before)[-1]
    in_quotes = before.count('"') % 2 == 1 or line.count('"', note.start()) % 2 == 1
    return before if last_cell and is_value(last_cell) and not in_quotes else line


def as_pattern(separator: str) -> str:
    return separator if separator in (SPACES, WIDE_SPACES) else re.escape(separator)
