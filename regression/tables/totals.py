"""Rule 8: find a row of sums or means, which would be fitted as one more observation."""

from collections.abc import Iterator
from math import prod
from typing import Any

from .labels import GAP, MEAN_HINT, NAME, NO_SIGN, OWN, SUM_HINT, signs_in
from .numerals import is_year
from .sums import Column, Comparison, floats

LAST_ROWS = 8  # summary rows and footnotes stand among this many rows at the end
FIRST_FEW = 5  # higher up we try only this many rows, as one in thousands is a sum by chance
LONG_ODDS = 2_000  # a match that is rarer than 1 in this many is no accident
# How many times rarer a label makes the match
LABEL_ODDS = {NO_SIGN: 1, OWN: 1, GAP: 60, SUM_HINT: 500, MEAN_HINT: 500, NAME: 500}


def summary_row(table: list[list[Any]]) -> int | None:
    """The index of the first row that sums up other rows, if there is one."""
    columns = list(map(Column, table))
    if not any(column.count for column in columns):
        return None
    end = len(table[0])
    while not floats(row_of(columns, end - 1)):  # a footnote
        end -= 1
    last_rows = range(max(0, end - LAST_ROWS), end)
    signs = strongest_signs(columns)
    gaps = [i for i in signs if signs[i] == GAP]
    words = [i for i in signs if signs[i] > GAP]

    for i in sorted({0, *gaps[:FIRST_FEW], *words[:FIRST_FEW], *last_rows}):
        sign = signs.get(i, OWN if has_own_label(columns, i) else NO_SIGN)
        if sign == NAME and end > 2 and (i == 0 or ends_the_table(columns, i, last_rows)):
            return i
        for rows in spans(i, last_rows, sign, words):
            if sums_up(columns, i, rows, sign):
                return i
    return None


def strongest_signs(columns: list[Column]) -> dict[int, int]:
    """By row, in order. Labels stand in the first column, or in any column that holds text."""
    found: list[tuple[int, int]] = []
    for j, column in enumerate(columns):
        others = len(column.values) - column.count
        if others and (j == 0 or others > column.values.count(None)):
            found += signs_in(column.values, is_first_column=j == 0).items()
    return dict(sorted(found))  # of a row's signs, the last and strongest stays


def has_own_label(columns: list[Column], i: int) -> bool:
    labelled = [column.values for column in columns if isinstance(column.values[i], str)]
    return any(labels.count(labels[i]) == 1 for labels in labelled)


def ends_the_table(columns: list[Column], i: int, last_rows: range) -> bool:
    """Are there only footnotes below row i? Years aside, they hold at most half as many numbers."""
    if i not in last_rows:
        return False
    most = len(floats(row_of(columns, i))) / 2
    for below in range(i + 1, last_rows.stop):
        if sum(not is_year(f"{x:g}") for x in floats(row_of(columns, below))) > most:
            return False
    return True


def spans(i: int, last_rows: range, sign: int, subtotals: list[int]) -> Iterator[slice]:
    """The runs of rows that row i might sum up."""
    yield slice(0, i) if i > 0 else slice(1, last_rows.stop)
    if i in last_rows and sign not in (NO_SIGN, GAP):
        for stop in range(max(3, i - 3), i):  # rows such as Min, Max and SD may stand between
            yield slice(0, stop)
    if i in subtotals[1:]:
        previous = subtotals[subtotals.index(i) - 1]
        yield slice(previous + 1, i)


def sums_up(columns: list[Column], i: int, rows: slice, sign: int) -> bool:
    """Does row i hold the sums or the means of those rows, and not by accident?"""
    slack = 0.001 if sign >= GAP else 0  # the parts of a total may have been rounded
    cells = [Comparison(c, i, rows, slack) for c in columns if type(c.values[i]) is float]
    is_subtotal = any("subtotal" in str(x).casefold() for x in row_of(columns, i))
    length = rows.stop - rows.start
    return holds_sums(cells, sign, length, is_subtotal) or holds_means(cells, sign)


def holds_sums(cells: list[Comparison], sign: int, length: int, is_subtotal: bool) -> bool:
    sums = [cell for cell in cells if cell.is_sum]
    if sign == NO_SIGN and length < 5:  # 1, 2, 3, 4, 10 is too common a series
        return False
    if len(sums) == len(cells) > 1 and length > 5:  # that says as much as an empty label
        sign = max(sign, GAP)
    fewest = 2 if is_subtotal else 3  # groups are often small
    odds = LABEL_ODDS[sign] * prod(cell.odds_against_sum(fewest) for cell in sums)
    doubt = 0.5 if sign >= GAP else 0.05  # for each number that does not match
    return odds * doubt ** misses(cells) >= LONG_ODDS


def holds_means(cells: list[Comparison], sign: int) -> bool:
    """Ordinary rows often lie near the means, so these need more evidence than sums do."""
    means = [cell for cell in cells if cell.is_mean]
    if not means or misses(cells) >= len(cells) / 2:
        return False
    if sign >= MEAN_HINT or any(cell.has_extra_decimals() for cell in means):
        return True
    return misses(cells) == 0 and sum(cell.is_precise() for cell in means) >= 2


def misses(cells: list[Comparison]) -> int:
    return sum(not cell.is_sum and not cell.is_mean for cell in cells)


def row_of(columns: list[Column], i: int) -> list[Any]:
    return [column.values[i] for column in columns]
