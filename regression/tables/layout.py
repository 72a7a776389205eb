"""Work out, from a file's first lines, where its header is and what its rows look like."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .numerals import is_number, is_value
from .separators import COMMA, Row, Separator, find_separator

COMMENT = re.compile(r'\s*("?#(?!\d)|sep=|$)')  # or a blank line


class Layout(NamedTuple):
    separator: Separator
    header_line: int
    names: Row
    width: int  # of the header or the usual row, with any empty cells at its end
    has_gaps: bool  # in the last named column


def find_layout(sample: Sequence[str]) -> Layout:
    """The header is the first row that names every column, and is not a title.

    >>> find_layout(["Houses, 2024", "", "area;price", "1,5;200", "2,5;300"])[1:3]
    (3, ['area', 'price'])
    """
    sample = without_comments(sample)
    separator = find_separator(sample)
    numbered = separator.split(sample)
    if not numbered:
        raise ValueError("the file has no header and no data")
    lines, rows = list(numbered), list(numbered.values())
    body = rows[len(rows) // 2 :]
    ((width, _),) = Counter(map(len, body)).most_common(1)
    filled = Counter(j for row in body for j, cell in enumerate(row) if cell)
    needed = [j for j, count in filled.items() if (j or width == 1) and 2 * count > len(body)]

    for i, (line, row) in enumerate(numbered.items()):
        below, texts = rows[i + 1 :], sample[line - 1 :]
        if len(below) > 1 and is_title(row, below, texts):
            continue
        if len(row) == width - 1 > 0 and has_row_names(below, texts, separator):
            row = ["", *row]
        names = row[: max(j for j, name in enumerate(row) if name) + 1]
        if len(names) <= max(map(len, body)) and all(j < len(row) and row[j] for j in needed):
            if (number := number_for_a_name(names, below)) is not None:
                raise missing_header(number, line, (lines[i - 1], rows[i - 1]) if i else None)
            for name, count in Counter(filter(None, names)).items():
                if count > 1:
                    raise ValueError(f"line {line}: the column name {name!r} is repeated")
            has_gaps = any(not any(other[len(names) - 1 :]) for other in below)
            return Layout(separator, line, names, max(width, len(row)), has_gaps)
    raise ValueError("no line is a header that names every column")


def without_comments(sample: Sequence[str]) -> list[str]:
    """Blank out the comments at the top. If numbers come straight after, the last is the header."""
    start = next((i for i, line in enumerate(sample) if not COMMENT.match(line)), len(sample))
    kept = [""] * start + list(sample[start:])
    if 0 < start < len(sample) and sample[start - 1].lstrip('"').startswith("#"):
        first, *_ = [*find_separator(kept).split(kept).values(), []]
        if any(map(is_number, first)):
            kept[start - 1] = re.sub(r"^# +(?!of |de )", "", sample[start - 1])
    return kept


def is_title(row: Row, below: Sequence[Row], texts: Sequence[str]) -> bool:
    """Is this row prose, with a better header under it? `texts` are its line and the next ones."""
    following = [cell for cell in below[0] if cell]
    if any(map(is_value, following)) or not any(any(map(is_number, r)) for r in below):
        return False
    longer = len(following) > sum(map(bool, row))
    set_apart = not texts[1].strip(",; \t\r\n") and bool(texts[3:] and texts[3].strip())
    prose = (", " in texts[0] and ", " not in texts[1]) or row[0].endswith(":")
    return longer or (len(following) >= len(row) and (set_apart or prose))


def has_row_names(rows: Sequence[Row], texts: Sequence[str], separator: Separator) -> bool:
    """R and pandas can write a label or a count before each row, with no name above it."""
    labels = [row[0] for row in rows]
    if len(set(map(len, rows))) != 1 or len(set(labels)) < len(rows):
        return False
    if not any(map(is_number, rows[0])):
        return False
    quoted = all(text.startswith('"') for text in texts if text.strip())  # as by R
    indented = bool(separator.gap) and texts[0][0] == " " != texts[1][:1]  # as by pandas
    counting = [list(map(str, range(start, start + len(rows)))) for start in (0, 1)]
    plain = separator != COMMA and len(rows[0]) > 2  # or the extra cell may be decimals
    return quoted or indented or (plain and (labels in counting or not any(map(is_number, labels))))


def number_for_a_name(names: Row, below: Sequence[Row]) -> str | None:
    """The first number in a supposed header that is really a row of data."""
    numbers = [name for name in names if is_number(name)]
    years = len(numbers) < len(names) and all(re.fullmatch(r"(19|20)\d\d", n) for n in numbers)
    heads_numbers = any(
        not is_value(name) and is_number(cell)
        for row in (below if numbers else ())
        for name, cell in zip(names, row, strict=False)
    )
    return numbers[0] if numbers and not years and not heads_numbers else None


def missing_header(number: str, line: int, above: tuple[int, Row] | None) -> ValueError:
    message = f"the header is missing: line {line} has the number {number!r} where a name belongs"
    if above:
        message += (
            f", and line {above[0]} has too few names ({sum(map(bool, above[1]))}) for the cells "
            "below it. Name every column, and if commas also mark decimals, separate with ;"
        )
    return ValueError(message)
