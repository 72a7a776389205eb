"""Columns by name from a dict, a DataFrame or the like, checked before they are used."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any
from unicodedata import normalize

from linalg_lite.entries import as_number, as_tuple, plain_types

from ..tables.cells import Table, Unread
from ..text import folded, suggestion

# 12, $12 and 12 kg, but not 1st, 2º ESO, 3G or 2024Q1
WITH_UNIT = re.compile(
    r"(?!\d[A-JLN-Z]$)(?:[^\w<>≤≥]*|[A-Z]{1,3}\$ ?|S/\W*|(?:USD|EUR|GBP|MXN|ARS|CLP|COP|PEN) ?)"
    r"\d[\d.,\s]*(?![\d.,\s])(?:e[-+]?\d+)?(?![ºª]|st|nd|rd|th|er|[QT]\d)(\D*\d?)"
)


class Level(str):
    """A value of a pandas Categorical, which is a category whatever it looks like."""

    rank: int


class Data:
    def __init__(self, source: Any) -> None:
        keys = source.keys() if hasattr(source, "keys") else getattr(source, "columns", None)
        keys = getattr(getattr(source, "dtype", None), "names", None) if keys is None else keys
        if keys is None:
            raise ValueError(
                "the data must give columns by name, as a dict or read_csv(path) does, "
                f"but it is a {type(source).__name__}"
            )
        self.source = source
        self.names = {str(key): key for key in keys}
        self.repeated = {name for name, count in Counter(map(str, keys)).items() if count > 1}
        self.unnamed = {"", "Unnamed: 0"}  # an index column, from read_csv or from pandas
        self.spellings: dict[str, list[str]] = {}
        for name in self.names:
            self.spellings.setdefault(folded(name), []).append(name)

    def find(self, name: str) -> str:
        """The column's name as the data spells it."""
        matches = [name] if name in self.names else self.spellings.get(folded(name), [])
        if not matches:
            raise ValueError(f"there is no column {name!r}. {suggestion(name, self.names)}")
        if len(matches) > 1:
            raise ValueError(
                f"{name!r} is ambiguous: it could be {' or '.join(map(repr, matches))}"
            )
        if matches[0] in self.repeated:
            raise ValueError(f"the column name {name!r} is repeated")
        return matches[0]

    def columns(self, names: Iterable[str]) -> Table:
        """These columns, equally long, holding finite numbers, text or None."""
        columns = {name: cleaned(name, self.source[self.names[self.find(name)]]) for name in names}
        if len(set(map(len, columns.values()))) > 1:
            lengths = ", ".join(f"{name!r} has {len(c)}" for name, c in columns.items())
            raise ValueError(f"the columns differ in length: {lengths}")
        return columns

    def length(self) -> int:
        return max((len(self.source[key]) for key in self.names.values()), default=0)


def cleaned(name: str, column: Any) -> Sequence[Any]:
    values = column if type(column) is list else as_tuple(column, f"column {name!r}")
    dtype = getattr(column, "dtype", None)
    if getattr(dtype, "kind", "") in ("M", "m"):
        raise ValueError(f"column {name!r} holds dates or times: turn them into numbers or text")
    if hasattr(dtype, "categories"):
        return list(map(declared_levels(column.dtype.categories).get, values))
    if plain_types([values]):
        return values
    return [
        x if type(x) is float and x - x == 0 else cell(name, i, x) for i, x in enumerate(values)
    ]


def declared_levels(categories: Iterable[Any]) -> dict[Any, Level]:
    levels = {x: Level(label(x) if isinstance(x, int | float) else x) for x in categories}
    for rank, level in enumerate(levels.values()):
        level.rank = rank
    return levels


def cell(name: str, i: int, x: Any) -> Any:
    if isinstance(x, str):
        return x or None
    if x is None or type(x).__name__ in ("NAType", "NaTType") or str(x).lower() == "nan":
        return None
    return as_number(x, f"row {i + 1} of column {name!r}")


def complete_rows(columns: Iterable[Sequence[Any]], m: int) -> Sequence[int]:
    gaps = {i for c in columns if type(None) in map(type, c) for i in range(m) if c[i] is None}
    return [i for i in range(m) if i not in gaps] if gaps else range(m)


def has_text(values: Iterable[Any]) -> bool:
    return any(issubclass(kind, str) for kind in set(map(type, values)))


def require_numbers(name: str, values: Sequence[Any]) -> None:
    if not has_text(values):
        return
    i, x = next((i, x) for i, x in enumerate(values) if isinstance(x, str))
    if isinstance(x, Unread):
        raise ValueError(f"column {name!r}, line {x.line}: {x[:60]!r} {x.reason}")
    raise ValueError(f"column {name!r} must hold numbers here, but row {i + 1} is {x[:60]!r}")


def require_categories(name: str, values: Sequence[Any]) -> None:
    """Refuse text that would become categories by accident. factor(name) overrules this."""
    counts = Counter(x for x in values if x is not None)
    texts = [x for x in counts if isinstance(x, str)]
    if Level in map(type, texts):
        return
    override = f"If these really are categories, write factor({name})"
    if Unread in map(type, texts) or 2 * sum(counts[x] for x in texts) <= counts.total():
        require_numbers(name, values)

    units = {x: match[1] for x in texts if (match := WITH_UNIT.fullmatch(x[:40]))}
    common = Counter(filter(None, units.values())).most_common(1)
    numeric = {x for x, unit in units.items() if not unit or unit == common[0][0]}
    with_decimals = sum(bool(re.fullmatch(r"[-<>]?\d+[.,]\d+", x)) for x in texts)
    if 2 * len(numeric) > len(counts) or with_decimals > 1:
        odd = next((x for x in texts if x not in numeric), texts[0])
        raise ValueError(
            f"column {name!r} looks like numbers, but holds text such as {odd[:60]!r} in row "
            f"{values.index(odd) + 1}. Make every cell a plain number. {override}"
        )

    spellings: dict[str, str] = {}
    for x in map(label, texts):
        if (first := spellings.setdefault(folded(x).strip(" ."), x)) != x:
            raise ValueError(
                f"column {name!r} has both {first!r} and {x!r}. Spell them alike. {override}"
            )


def label(x: Any) -> str:
    """A value as the name of a category."""
    if isinstance(x, str):
        return normalize("NFC", x)
    return str(int(x)) if x == int(x) else f"{float(x):.15g}"
