"""Notice a row of totals, which would otherwise be fitted as one enormous observation."""

import re
from collections.abc import Mapping, Sequence
from math import isclose
from typing import Any

TOTAL = re.compile(r"\W*(grand? |sub-?)?(totals?|totales|sum|sumas?)\b.*|.* total\W*", re.I)
AVERAGE = re.compile(r"\W*(mean|average|avg|media|promedio)\W*", re.I)

Table = Mapping[str, Sequence[Any]]


def refuse_totals(table: Table, lines: Sequence[int]) -> None:
    """Raise if a row is labelled as a total, or has the sums of the others."""
    m = len(lines)
    labels: dict[int, str] = {}
    numeric = []
    for column in table.values():
        types = set(map(type, column))
        if float in types:
            numeric.append(column)
        if any(issubclass(kind, str) for kind in types):
            texts = {cell for cell in set(column) if isinstance(cell, str)}
            found = {t for t in texts if TOTAL.fullmatch(t[:80]) or AVERAGE.fullmatch(t[:80])}
            labels.update((i, cell) for i, cell in enumerate(column) if cell in found)

    # "Total" may be a company and "media" a size, so a label alone convicts only at the end.
    start = 0
    for i in sorted({0, m - 1, *labels}):
        label = labels.get(i, "")
        others = slice(1, m) if i == 0 else slice(start, i)
        lone = i == m - 1 > 1 and TOTAL.fullmatch(label) and [*labels.values()].count(label) == 1
        if lone or sums_up([(column[i], column[others]) for column in numeric], label):
            text = ", ".join(str(c[i]) for c in table.values() if c[i] is not None)[:80]
            raise ValueError(
                f"line {lines[i]} looks like a totals row: {text!r}. Delete it or, if it is an "
                "observation, move it among the others"
            )
        start = i + 1 if label else start


def sums_up(columns: Sequence[tuple[Any, Sequence[Any]]], label: str) -> bool:
    """Given each (cell, the cells that it may sum up), do too many match for chance?"""
    filled = [(cell, others) for cell, others in columns if type(cell) is float]
    matches = 0
    for cell, others in filled:
        values = [x for x in others if type(x) is float]
        if AVERAGE.fullmatch(label):
            varied = len(values) > 3 and len(set(values)) > 1
            matches += varied and isclose(cell, sum(values) / len(values), rel_tol=1e-3)
        elif isclose(cell, sum(values), rel_tol=1e-3):
            parts = sum(map(bool, values))
            matches += parts > (1 if label else 2) and abs(cell) > max(map(abs, values))
    if AVERAGE.fullmatch(label):
        return matches == len(filled) > 0
    enough = 1 if label or len(filled) < len(columns) else 2
    return matches >= max(enough, len(filled) / 2)
