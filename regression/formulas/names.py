"""How a value is named as a category, and how a column is named in a formula."""

import re
from typing import Any
from unicodedata import normalize

from .dates import Day


def label(x: Any) -> str:
    """A value as the name of a category.

    >>> label(4.0), label(0.1 + 0.2), label("north")
    ('4', '0.3', 'north')
    """
    if isinstance(x, Day) or not hasattr(x, "as_integer_ratio"):  # not a plain number
        return normalize("NFC", str(x))
    if x == int(x):
        return str(int(x))
    return f"{float(x):.15g}"


def in_backticks(name: str) -> str:
    """A column's name as a formula must write it.

    >>> in_backticks("load"), in_backticks("load (kg)")
    ('load', '`load (kg)`')
    """
    is_one_word = re.fullmatch(r"(?![\d.])[\w.]*", name)
    return name if is_one_word else f"`{name}`"
