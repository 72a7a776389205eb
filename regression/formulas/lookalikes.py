"""Text that would become categories only by accident: 12 kg, 28-Mar-24, or north beside North."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, NoReturn

from linalg_lite import InputError

from ..tables.cells import Unread
from ..tables.numerals import LIKE_A_DATE, readings
from ..text import folded
from . import dates
from .names import in_backticks, label

TRUTHS = {"true": 1, "false": 0}

# A measurement starts with a number. Its unit is the letters from there to the next digit:
# kg in 12 kg, h in 1h30, and none in 189±13, 1:30 or 5'11.
CURRENCY = r"([^\w<>≤≥]*|[A-Z]{1,3}\$ ?|S/\W*|(USD|EUR|GBP|MXN|ARS|CLP|COP|PEN) ?)"
MEASUREMENT = CURRENCY + r"\d[\d.,\s]*([eE][-+]?\d+)?(?P<after>\D*)"
SPACE_BEFORE_WORD = r"(?P<number>.*\d)\s+°?\w"  # 500 g or 20 °C, but not 7b or 1 - poor

# These start with a number too, but they name a category.
TO = r"([-–—_~] | \.\. | to | through | or | and | a | à | al | até | bis | hasta | tot)"
NUMBERED_NAME = rf"""(?ix)
    # A band: 18-24, $10k to $20k, 65+, (0, 10] or [0, 10). But the e- of 2e-3 makes no band.
      \D* \d[\d.,:\ ]* (?!e-) [a-z%€]{{0,3}} \ ? {TO} \ ? (under\ |to_|\D)? \d
    | \d+ \+ (\ \w+)? $  |  [(\[] .* \] $  |  \[ .* \) $
    # An ordinal: 1st or 2º.
    | \d+ \.? ([ºª] | (st|nd|rd|th|er|ème) \b)
    # A period: 2024 Q1, 2023/24, 1Q24 or 03/2024.
    | (19|20)\d\d [\ _]? ([/:] | :?[a-z]+) \ ? \d+ $  |  \d+ [QT] \ ? \d+ $  |  \d\d? / \d{{4}} $
    # A digit and a capital: 3G, though 3K and 3M are amounts.
    | \d (?-i:[A-JLN-Z]) $
"""


def require_categories(name: str, values: Sequence[Any]) -> None:
    """Refuse a column with text in it, unless it is plainly categories."""
    counts = Counter(x for x in values if x is not None)
    texts = [x for x in counts if isinstance(x, str)]
    override = f". If these really are categories, write factor({in_backticks(name)})"

    mostly_numbers = 2 * sum(counts[x] for x in texts) <= counts.total()
    if mostly_numbers or any(isinstance(x, Unread) for x in texts):
        refuse_text(name, values, override)
    refuse_unclear_dates(name, values)

    found = measurements([label(x) for x in counts])
    with_decimals = [x for x in texts if re.fullmatch(r"[-<>]?\d+[.,]\d+", x)]
    if 2 * len(found) > len(counts) or len(with_decimals) > 1:
        odd = next((x for x in texts if label(x) not in found), texts[0])
        place = f"row {values.index(odd) + 1} is the text {odd[:60]!r}"
        raise InputError(f"column {name!r} looks like numbers, but {place}{override}")
    refuse_two_spellings(f"column {name!r}", texts, override)


def refuse_two_spellings(place: str, texts: list[str], advice: str) -> None:
    """north beside North is more likely a slip than two categories."""
    spellings: dict[str, str] = {}
    for x in map(label, texts):
        first = spellings.setdefault(folded(x).strip(" ."), x)
        if first != x:
            raise InputError(f"{place} has both {first!r} and {x!r}{advice}")


def measurements(texts: list[str]) -> set[str]:
    """Those that start with a number, and have a unit or nothing after it.

    The commonest word is a unit. So is any that follows different numbers after a space, unlike
    the words of a scale, such as "1 poor" and "2 fair", or the letters of classes 7b and 8b.

    >>> sorted(measurements(["12 kg", "7 kg", "1:30", "18-24", "2 fair", "north"]))
    ['12 kg', '1:30', '7 kg']
    """
    words = {}
    numbers_before = defaultdict(set)
    for text in texts:
        match = re.match(MEASUREMENT, text[:40])
        if match and not re.match(NUMBERED_NAME, text[:40]):
            word = words[text] = "".join(filter(str.isalpha, match["after"])).lower()
            if spaced := re.match(SPACE_BEFORE_WORD, match[0]):
                numbers_before[word].add(spaced["number"])
    counts = Counter(word for word in words.values() if word)
    commonest = max(counts, key=counts.__getitem__, default="")
    units = {word for word, numbers in numbers_before.items() if len(numbers) > 1}
    return {text for text, word in words.items() if word in ("", commonest) or word in units}


def refuse_text(name: str, values: Sequence[Any], override: str = "") -> NoReturn:
    """Say where the first text is, in a column that must hold numbers."""
    refuse_unclear_dates(name, values)
    i, text = next((i, x) for i, x in enumerate(values) if isinstance(x, str))
    if readings(text) or len(set(values)) == 1:  # a badly written number, or one value throughout
        override = ""
    distinct = set(map(str, values)) - {"None"}
    if all(x.lower() in TRUTHS for x in distinct):  # of which TRUE is the last in order
        override = f". For 1 and 0, write I({in_backticks(name)} == {max(distinct)!r})"
    if isinstance(text, Unread):
        problem = f", line {text.line}: {text[:60]!r} {text.reason}"
    else:
        problem = f" must hold numbers, but row {i + 1} is {text[:60]!r}"
    raise InputError(f"column {name!r}{problem}{override}")


def refuse_unclear_dates(name: str, values: Sequence[Any]) -> None:
    """Refuse a column that mostly looks like dates, but that cannot be read as dates."""
    distinct = set(values) - {None}
    alike = [x for x in distinct if isinstance(x, str) and re.match(LIKE_A_DATE, x[:40])]
    if 2 * len(alike) <= len(distinct):
        return
    _, orders = dates.read_dates(values, dates.EITHER_ORDER)
    if not orders:
        odd = label(values[dates.first_unclear(values, dates.EITHER_ORDER)])
        raise InputError(
            f"column {name!r} holds dates, but {odd[:60]!r} is not clear. {dates.ADVICE}. "
            f"If these really are categories, write factor({in_backticks(name)})"
        )
