"""Rule 1: what # means, above the table, among its rows, and at the end of a row."""

import re

from .numerals import is_value
from .shapes import Row, extent, has_word_over_numbers

# Above the table, or after its last column, # begins a comment. #1, #N/A and #ff0000 are cells.
COMMENT = re.compile(r"#(?!\d|N/A|(?=[a-fA-F]*\d)[\da-fA-F]{6}\b)")
# The lines that may open a file: comments, a declared separator, and blank lines
OPENING = re.compile(rf'\s*({COMMENT.pattern}|"?sep=|$)')
# Below the header a space must follow, because a row may start with a tag such as #python.
COMMENT_LINE = re.compile(r" *#(?!\S)")
# The # of a header such as "# x,y". In "#,x,y" and "# of rooms", it belongs to the first name.
HEADER_SIGN = r"^\s*#+ *(?![ #,;\t]|of |de )"
# A # with a space on either side of it. #2, #N/A, #ff0000 and "# of" begin no note.
NOTE = re.compile(r"#[ \t](?!of |de )|(?<= )#(?![\d \t]|N/A|[\da-fA-F]{6}\b)")
# A comment, up to a quotation mark that is never closed, as in: # she said "stop
OPEN_QUOTE = re.compile(r' *# (.*[^\w"])?(?="\w[^"]*$)')


def is_comment_among_rows(row: Row, width: int, sample: list[Row]) -> bool:
    """Does the row start with # and a space, and lack the shape of the sample's first rows?"""
    if row[0].partition(" ")[0] != "#":
        return False
    return not extent(row) <= width <= len(row) or has_word_over_numbers(row, sample[:10])


def without_note(line: str, separator: str) -> str:
    """The line, up to a note that follows a cell with a number in it. The separator is a pattern.

    >>> without_note("1,2 # checked", ","), without_note("1,flat 2 # B", ",")
    ('1,2', '1,flat 2 # B')
    """
    if "#" not in line:
        return line
    if comment := OPEN_QUOTE.match(line):  # the quote would run on over the rows below
        return comment[0]
    if line.startswith('"#'):  # a space, which is trimmed later, tells this cell from a comment
        line = '" ' + line[1:]
    if note := NOTE.search(line):
        before = line[: note.start()].rstrip()
        last_cell = re.split(separator, before)[-1]
        in_quotes = before.count('"') % 2 or line.count('"') % 2
        if last_cell and is_value(last_cell) and not in_quotes:
            return before
    return line
