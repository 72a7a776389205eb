"""Users' text, made safe to show and easy to match."""

import codecs
import io
import sys
import unicodedata
from collections.abc import Iterable

SYMBOLS = {"←": "<-", "→": "->", "·": "*", "×": "x", "−": "-", "≈": "~", "∇": "grad "}
SYMBOLS |= {"√": "sqrt", "⁻": "^-", "²": "^2", "ᵀ": "'", "ℓ": "l", "Σ": "sum ", "±": "+-"}


def printable(text: str) -> str:
    r"""The text with control characters spelt out, so that it cannot steer a terminal.

    >>> print(printable("año\x1b[2J"))
    año\x1b[2J
    """
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def folded(text: str) -> str:
    """The same for texts that differ only in letter case or Unicode form."""
    return unicodedata.normalize("NFKC", text).casefold()


def dictionary_order(text: str) -> tuple[str, str, str]:
    """A key that sorts as R does in most languages: letters first, then accents, then case.

    >>> sorted(["Burgos", "álava", "Zamora", "cuenca"], key=dictionary_order)
    ['álava', 'Burgos', 'cuenca', 'Zamora']
    """
    accented = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(c for c in accented if not unicodedata.combining(c))
    return plain, accented, text.swapcase()


def suggestion(wanted: str, known: Iterable[str]) -> str:
    """The end of an error message: the nearest known name, or else the first few."""
    from difflib import get_close_matches

    names = {folded(name): name for name in known if name}
    if close := get_close_matches(folded(wanted), names, n=1):
        return f"Did you mean {names[close[0]]!r}?"
    shown = ", ".join(map(repr, list(names.values())[:12]))
    return f"The choices are {shown}" + (", ..." if len(names) > 12 else "")


def spell_out(error: UnicodeError) -> tuple[str, int]:
    """Stand-ins for characters that the output cannot encode, such as theta for θ."""
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    plain = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    greek = unicodedata.name(character, "").partition("GREEK SMALL LETTER ")[2].lower()
    return SYMBOLS.get(character) or plain or greek or ascii(character)[1:-1], error.start + 1


def print_anywhere() -> None:
    """Let `print` work where the output is not UTF-8: a Windows pipe, or an ASCII locale."""
    codecs.register_error("spell_out", spell_out)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="spell_out")
