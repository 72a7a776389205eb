"""Stage 1: from a formula's text to a tree. The text is never evaluated as Python.

The grammar has one rule for each strength of operator, weakest first. {…} may repeat any
number of times, and […] may be left out. So a*g + 1 is a sum of two parts, and the first of
those is a product of the columns a and g.

    formula = sum "~" sum
    sum     = product {("+" | "-") product}
    product = cross {("*" | "/") cross}
    cross   = power {":" power}
    power   = atom ["^" power]
    atom    = ("+" | "-") power | number | "." | column | "(" sum ")" | call
    call    = function "(" sum {"," option} ")"
"""

import re
from itertools import pairwise
from typing import NamedTuple
from unicodedata import normalize

from linalg_lite import InputError

from ..text import folded
from .data import Data

NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?(?![\w.])"
NAME = r"`[^`]+`|[\w.]+"
CHAINS = [("sum", "[-+]"), ("product", "[*/]"), ("cross", ":"), ("power", r"\^")]
SUM, POWER = 0, 3  # their places in that list
END = "the end"  # follows the last token, and cannot be one


class Node(NamedTuple):
    """A part of a formula."""

    kind: str  # sum, product, cross, sign, power, number, dot, column, brackets or call
    label: str  # the whole part as text, spaced as R prints it
    symbols: str = ""  # the operators between its parts, or the name of its function
    parts: tuple["Node", ...] = ()
    options: tuple[str, ...] = ()  # a function's other arguments, such as "raw = TRUE"

    def names(self) -> list[str]:
        """The columns that this part reads."""
        if self.kind == "column":
            return [self.label]
        return [name for part in self.parts for name in part.names()]


def parse(formula: str, data: Data) -> tuple[Node, Node]:
    """The two sides of the formula, with each column under its name in the data.

    >>> [side.label for side in parse("log(Y)~a*b+I(x**2)", Data(dict.fromkeys("yabx")))]
    ['log(y)', 'a * b + I(x^2)']
    """
    if not isinstance(formula, str) or "~" not in formula:
        raise InputError('a formula is text, and needs a ~ between response and terms: "y ~ x"')
    if len(formula) > 10_000:
        raise InputError("the formula is over the limit of 10000 characters")
    pieces = tokens(formula)
    refuse_split_names(pieces, data)
    parser = Parser(pieces, data)
    return parser.sum_until("~"), parser.sum_until(END)


def tokens(text: str) -> list[str]:
    """The numbers, names and symbols in the text."""
    found = re.findall(rf"{NUMBER}|{NAME}|\*\*|\S", normalize("NFC", text))
    return ["^" if token == "**" else token for token in found]


def refuse_split_names(formula: list[str], data: Data) -> None:
    """With a column called pre-post, `pre-post` could be that column or pre without post."""
    outside, depth = "\n", 0  # the tokens that are outside any I(), one on each line
    for previous, token in pairwise(["", *formula]):
        if depth or (previous, token) == ("I", "("):
            depth += (token == "(") - (token == ")")
        outside += "\n" if depth else folded(token) + "\n"
    for name in data.names:
        if len(pieces := tokens(name)) > 1 and folded("\n".join(["", *pieces, ""])) in outside:
            raise InputError(
                f"{name} is a column's name, but a formula reads it in pieces. For the column, "
                f"write `{name}` in backticks. If you mean the pieces, put one in (brackets)"
            )


class Parser:
    """Reads the tokens from left to right, by the grammar at the top of this file.

    `depth` counts the brackets, signs and exponents that the reader is inside, from 1.
    """

    def __init__(self, tokens: list[str], data: Data) -> None:
        self.tokens, self.position, self.data = ["the start", *tokens, END], 1, data

    def take(self, pattern: str, needed: str = "") -> str:
        """The next token if it matches, in which case we move past it; or else "".

        If the grammar leaves no choice here, `needed` describes the token for the error.
        """
        previous, token = self.tokens[self.position - 1 : self.position + 1]
        if re.fullmatch(pattern, token):
            self.position += 1
            return token
        if needed:
            raise InputError(f"the formula needs {needed} after {previous!r}, but finds {token!r}")
        return ""

    def sum_until(self, closing: str) -> Node:
        node = self.chain(SUM, depth=1)
        self.take(closing, needed="an operator such as +")
        return node

    def chain(self, level: int, depth: int) -> Node:
        """Parts of the next level, with this level's operators between them."""
        if level > POWER:
            return self.atom(depth)
        kind, operators = CHAINS[level]
        parts, symbols = [self.chain(level + 1, depth)], ""
        label = parts[0].label
        while symbol := self.take(operators):
            # a^b^c means a^(b^c), so an exponent is a whole power of its own.
            part = self.chain(POWER, depth + 1) if symbol == "^" else self.chain(level + 1, depth)
            parts.append(part)
            symbols += symbol
            label += (f" {symbol} " if symbol in "+-*" else symbol) + part.label
        return Node(kind, label, symbols, tuple(parts)) if symbols else parts[0]

    def atom(self, depth: int) -> Node:
        if depth > 30:
            raise InputError("the formula is nested more than 30 deep")
        if sign := self.take("[-+]"):
            part = self.chain(POWER, depth + 1)
            return Node("sign", sign + part.label, sign, (part,))
        if text := self.take(NUMBER) or self.take(r"\."):
            return Node("dot" if text == "." else "number", text)
        name = self.take(NAME)
        if not self.take(r"\(", needed="" if name else "a column's name"):
            return Node("column", self.data.find(name.strip("`")))
        inside, options = self.chain(SUM, depth + 1), []
        while name and self.take(","):
            option = self.take(NAME)
            options.append(f"{option} = {self.take(NAME)}" if self.take("=") else option)
        self.take(r"\)", needed="')'")
        label = f"{name}({', '.join([inside.label, *options])})"
        return Node("call" if name else "brackets", label, name, (inside,), tuple(options))
