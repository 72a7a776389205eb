"""Rule 2: what separates the cells of a row."""

import re
from collections import Counter
from itertools import dropwhile

from .comments import without_note
from .numerals import readings

# A separator is one character, or one of these patterns for the gaps between aligned columns.
SPACES = r"\s+"
WIDE_SPACES = r"\s\s+|\t"  # a single space then belongs to its cell, as in New York
ONE_COLUMN = "\x1f"  # a control character that ordinary text never holds, so it splits nothing

# From an opening quotation mark to the next, passing over \". The mark in 5" opens nothing.
QUOTED = r'(?<!\w)"(?:\\"|[^"])*"'
PADDING = re.compile(r"[,;] *\t+|\t[,;](?!\d)")  # a tab beside a comma or a semicolon
# The spaces in "1, 2" and in "2024-03-01 10:30,2" belong to a file of commas.
SPACE_AMONG_COMMAS = re.compile(r" ((?<=\d[,;] )|(?<=[,;] )[-.]?\d|\d+:[\d:.]+[,;])")
# A number that fills its cell, or has a decimal comma. The 2 in "air at 2 m" does neither.
NUMBER_CELL = r"(?m)(^|[,;\t]) *[-+.]*\d[-+./:\d]* *($|[,;\t])|\d,\d"
NUMBER_AMONG_SPACES = r"^(?!.*[,;\t]).*\b\d"  # in a line with no comma, semicolon or tab


def find_separator(opening: str, sample: str) -> str:
    r"""The separator, given the lines that open a file and the first lines of its table.

    >>> find_separator("", "area;price\n1,5;200\n2,5;300\n")
    ';'
    """
    if declared := re.search(r'(?m)^"?sep=([^"\n])', opening):
        return declared[1]
    sample = re.sub(QUOTED, '""', sample)
    lines = [line for line in sample.split("\n") if line.strip(" ")]
    # The header is among the lines with no number. If no line has one, it is the first.
    # Where numbers have cells of their own, one that is part of a name does not count.
    number = f"{NUMBER_CELL}|{NUMBER_AMONG_SPACES}" if re.search(NUMBER_CELL, sample) else r"\b\d"
    headers = [line for line in lines if not re.search(number, line)]
    if headers == lines:
        headers = lines[:1]

    def merit(separator: str) -> tuple[int, bool]:
        """Any majority of the lines is enough. Then it is better to split the header too."""
        count, width = even_split(lines, separator)
        header_widths = {width, max(width - 1, 2)}  # R's header is one cell short
        splits_header = any(width_of(line, separator) in header_widths for line in headers)
        return min(count, len(lines) // 2 + 1), splits_header

    # A title has single spaces, so it would vote for them.
    table = list(dropwhile(lambda line: not re.search(WIDE_SPACES, line), lines))
    spaces = max(SPACES, WIDE_SPACES, key=lambda gap: even_split(table, gap)[0])
    best = max("\t", ";", ",", spaces, ONE_COLUMN, key=merit)  # of equals, max takes the first
    if best == "\t":  # spaces may stand in for some tabs, so that only both cut every row evenly
        by_tabs = 1 + even_split(table[1:], best)[0]  # R's header is one cell short
        if by_tabs < even_split(table, spaces)[0] == len(table):
            return spaces
    return best


def even_split(lines: list[str], separator: str) -> tuple[int, int]:
    """How many lines the separator cuts into the same number of cells, and that number."""
    widths = Counter(width_of(line, separator) for line in lines)
    return max(((count, width) for width, count in widths.items() if width), default=(0, 0))


def width_of(line: str, separator: str) -> int:
    """The number of cells in the line, or 0 if the line does not seem to use this separator."""
    line = without_note(line, separator)
    if separator == ONE_COLUMN:  # the line is a number, or quoted text, or has no separator
        return 1 if readings(line) or re.fullmatch(r' *"" *|[^\t;,"]*', line) else 0
    if separator in (SPACES, WIDE_SPACES):
        line = "" if SPACE_AMONG_COMMAS.search(line) else line.strip()
    if separator == "\t" and "\t" in line:
        line = PADDING.sub("", line)
    cuts = len(re.findall(separator, line))
    return cuts + 1 if cuts else 0
