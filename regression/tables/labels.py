"""The labels that suggest a summary row: a word such as Total, or no label at all."""

import re
from collections import Counter
from typing import Any

from .cells import Unread

# The signs that a label can give, from the weakest to the strongest
NO_SIGN = 0
OWN = 1  # no other row has the label
GAP = 2  # the label is empty
SUM_HINT = 3  # it may mean a sum: North total, Total Recall, All, or one of several Subtotals
MEAN_HINT = 4  # it may mean a mean too: Media, Class average, or a word among row numbers
NAME = 5  # it can mean little else: Total, Grand total, Promedio nacional

SUMS = "(sub-?)?totaa?l(s|es|e)?|sum|sumas?|summe|(ins)?gesamt|итого|всего|合计|合計"
MEANS = "means?|averages?|avg|promedios?|mittelwert|durchschnitt|среднее|平均"
MEANS += r"|mediana?|std?\.? ?dev|standard deviation"  # these rows stand where means do
NAMES = rf"\W*(grand )?({SUMS}|{MEANS})( general| na[ct]ional| global)?\W*"
SUM_HINTS = rf"\b({SUMS})\b|^(all|overall|na[ct]ional|somme|somm?a|σ|∑)\W*$"
MEAN_HINTS = rf"\b({MEANS}|moyennes?)\b|^(overall|m[eé]dias?)\W*$"

RATINGS = {*"poor bad good low high some alta baja".split(), "below average", "above average"}
MAYBE_RATINGS = {"average", "media", "all"}


def signs_in(labels: list[Any], is_first_column: bool) -> dict[int, int]:
    """The rows whose label in this column gives a sign, and that sign."""
    counts = Counter(labels)
    folded = {label: label.casefold() for label in counts if isinstance(label, str)}
    sign_of: dict[str | None, int] = {}
    if None not in labels[:2]:  # in a column of rare notes, an empty cell means nothing
        sign_of[None] = GAP
    # Beside Poor and Good, Average is a rating, even if only one person gave it.
    has_ratings = not RATINGS.isdisjoint(folded.values())
    ratings = RATINGS | MAYBE_RATINGS if has_ratings else set()

    any_hint = re.compile(f"{SUM_HINTS}|{MEAN_HINTS}")
    for label, text in folded.items():
        if any_hint.search(text) and text not in ratings:
            if sign := sign_of_word(text, is_repeated=counts[label] > 1):
                sign_of[label] = sign
        elif is_first_column and is_word_among_numbers(label) and counts[label] == 1:
            sign_of[label] = MEAN_HINT
    return {i: sign_of[label] for i, label in enumerate(labels) if label in sign_of}


def sign_of_word(text: str, is_repeated: bool) -> int:
    if is_repeated:  # Subtotal may be repeated, but All or Average is then a category
        return SUM_HINT if re.search(SUMS, text) else NO_SIGN
    if re.fullmatch(NAMES, text):
        return NAME
    return MEAN_HINT if re.search(MEAN_HINTS, text) else SUM_HINT


def is_word_among_numbers(label: str) -> bool:
    return isinstance(label, Unread) and label[0].isalpha()
