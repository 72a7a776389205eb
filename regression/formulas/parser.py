"""Stage 1: from a formula's text to a tree. The text is never evaluated as Python.

The grammar has one rule for each strength of operator, weakest first. {…} may repeat any
number of times, and […] may be left out. So a*g + 1 is a sum of two parts, and the first of
those is a product of the columns a and g.

    formula    = comparison "~" comparison
    comparison = sum [("<" | "<=" | ">" | ">=" | "==" | "!=") (sum | quoted)]
    sum        = product {("+" | "-") product}
    product    = cross {("*" | "/") cross}
    cross      = power {":" power}
    power      = atom ["^" power]
    atom       = ("+" | "-") power | number | "pi" | "." | column | "(" comparison ")" | call
    call       = function "(" comparison {"," option} ")"
"""

import re
from itertools import pairwise
from math import pi
from typing import NamedTuple
from unicodedata import normalize

from linalg_lite import InputError

from ..text import folded
from .data import Data
from .names import in_backticks

NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?(?![\w.])"
NAME = r"`[^`]+`|[\w.]+"
QUOTED = r"\"[^\"]*\"|'[^']*'"
COMPARISON = r"[<>=!]=|[<>]"
CHAINS = [("sum", "[-+]"), ("product", "[*/]"), ("cross", ":"), ("power", r"\^")]
SUM, POWER = 0, 3  # their places in that list
END = "the end"  # follows the last token, and cannot be one
JOINING = 'Multiply for "and", as in I((a > 3)*(a <= 5)). For "or", write I((a < 3) + (a > 5) > 0)'


class Node(NamedTuple):
    """A part of a formula."""

    kind: str  # a word of the grammar above, or sign, dot or brackets
    text: str  # the whole part, spaced as R prints it
    parts: tuple["Node", ...] = ()
    symbols: str = ""  # the operators between its parts
    column: str = ""
    function: str = ""
    options: tuple[str, ...] = ()  # a function's other arguments, such as "raw = TRUE"

    @property
    def label(self) -> str:
        """Its name in results, which has no backticks."""
        return self.column or self.text.replace("`", "")

    def names(self) -> list[str]:
        """The columns that this part reads."""
        if self.column:
            return [self.column]
        return [name for part in self.parts for name in part.names()]

    def operands(self) -> list[str]:
        """Those of them that go into exact arithmetic, and are not just used as floats."""
        if self.kind in ("sum", "product", "power") or self.function in ("poly", "sin", "cos"):
            return self.names()
        return [name for part in self.parts for name in part.operands()]


def column_node(name: str) -> Node:
    return Node("column", in_backticks(name), column=name)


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
    if "$" in pieces:  # R lets d$y name the column y of the table d
        raise InputError("a formula has no use for $: name a column as y, and not as d$y")
    parser = Parser(pieces, data)
    return parser.side("~"), parser.side(END)


def tokens(text: str) -> list[str]:
    """The numbers, names and symbols in the text."""
    token = rf"{NUMBER}|{NAME}|{QUOTED}|{COMPARISON}|\*\*|\S"
    found = re.findall(token, normalize("NFC", text))
    return ["^" if token == "**" else token for token in found]


def refuse_split_names(formula: list[str], data: Data) -> None:
    """With a column called pre-post, `pre-post` could be that column or pre without post."""
    outside = one_to_a_line(outside_I(formula))
    for name in data.names:
        pieces = tokens(name)
        if len(pieces) > 1 and one_to_a_line(pieces) in outside:
            raise InputError(
                f"{name} is a column's name, but a formula reads it in pieces. For the column, "
                f"write `{name}` in backticks. If you mean the pieces, put one in (brackets)"
            )


def outside_I(formula: list[str]) -> list[str]:
    """The tokens, with a blank for each that is inside an I()."""
    outside = []
    depth = 0
    for previous, token in pairwise(["", *formula]):
        if token == "(" and (depth or previous == "I"):
            depth += 1
        outside.append("" if depth else token)
        if token == ")" and depth:
            depth -= 1
    return outside


def one_to_a_line(pieces: list[str]) -> str:
    """Tokens as text, so that `in` can look for a run of whole tokens."""
    return folded("\n" + "\n".join(pieces) + "\n")


class Parser:
    """Reads the tokens from left to right, by the grammar at the top of this file.

    `depth` counts the brackets, signs and exponents that the reader is inside, from 1.
    """

    def __init__(self, tokens: list[str], data: Data) -> None:
        self.tokens = ["the start", *tokens, END]
        self.position = 1
        self.data = data

    def take(self, pattern: str) -> str:
        """The next token if it matches, in which case we move past it; or else ""."""
        token = self.tokens[self.position]
        if not re.fullmatch(pattern, token):
            return ""
        self.position += 1
        return token

    def require(self, pattern: str, description: str) -> str:
        """The same, where the grammar leaves no choice."""
        if token := self.take(pattern):
            return token
        previous, found = self.tokens[self.position - 1], self.tokens[self.position]
        if re.fullmatch(f"[&|]|and|or|{COMPARISON}", found):
            raise InputError(f"{found!r} cannot join comparisons. {JOINING}")
        raise InputError(f"the formula needs {description} after {previous!r}, but finds {found!r}")

    def side(self, closing: str) -> Node:
        node = self.comparison(depth=1)
        self.require(closing, "an operator such as +")
        return node

    def comparison(self, depth: int) -> Node:
        left = self.chain(SUM, depth)
        symbol = self.take(COMPARISON)
        if not symbol:
            return left
        quoted = self.take(QUOTED)
        right = Node("quoted", f'"{quoted[1:-1]}"') if quoted else self.chain(SUM, depth)
        return Node("comparison", f"{left.text} {symbol} {right.text}", (left, right), symbol)

    def chain(self, level: int, depth: int) -> Node:
        """Parts of the next level, with this level's operators between them."""
        if level > POWER:
            return self.atom(depth)
        kind, operators = CHAINS[level]
        parts = [self.chain(level + 1, depth)]
        text, symbols = parts[0].text, ""
        while symbol := self.take(operators):
            # a^b^c means a^(b^c), so an exponent is a whole power of its own.
            part = self.chain(POWER, depth + 1) if symbol == "^" else self.chain(level + 1, depth)
            parts.append(part)
            symbols += symbol
            text += f" {symbol} " if symbol in "+-*" else symbol
            text += part.text
        return Node(kind, text, tuple(parts), symbols) if symbols else parts[0]

    def atom(self, depth: int) -> Node:
        if depth > 30:
            raise InputError("the formula is nested more than 30 deep")
        if sign := self.take("[-+]"):
            part = self.chain(POWER, depth + 1)
            return Node("sign", sign + part.text, (part,), sign)
        if number := self.take(NUMBER):
            return Node("number", number)
        if self.take(r"\."):
            return Node("dot", ".")
        if self.take(r"\("):
            inside = self.comparison(depth + 1)
            self.require(r"\)", "')'")
            return Node("brackets", f"({inside.text})", (inside,))
        if quoted := self.take(QUOTED):
            if not self.data.spellings[folded(quoted[1:-1])] and self.take(COMPARISON):
                raise InputError(f"quoted text goes on the right, as in I(x == {quoted})")
            raise InputError(f"a name goes in backticks, not in quotes: write `{quoted[1:-1]}`")
        name = self.require(NAME, "a column's name")
        if self.take(r"\("):
            return self.call(name, depth + 1)
        if name == "pi" and not self.data.spellings["pi"]:
            return Node("number", "pi")
        is_compared = {"==", "!="} & set(self.tokens[self.position - 2 : self.position + 1])
        hint = f" If it is a value, quote it: {name!r}" if is_compared else ""
        column = self.data.find(name.strip("`"), hint)
        if name == "pi" and column != "pi" and depth > 1:
            raise InputError(f"pi could be the column {column}: write {column}, or else {pi}")
        return column_node(column)

    def call(self, function: str, depth: int) -> Node:
        """What follows the function's opening bracket."""
        parts = [self.comparison(depth)]
        if function == "C":  # statsmodels' name for it
            raise InputError(f"there is no function 'C': write factor({parts[0].text})")
        arguments = [parts[0].text]
        options = []
        while self.take(","):
            keyword = self.keyword()
            if function == "log" and keyword in ("", "base = ") and len(parts) == 1:
                parts.append(self.comparison(depth))
                arguments.append(keyword + parts[1].text)
            else:
                options.append(keyword + self.require(NAME, "a value"))
                arguments.append(options[-1])
        self.require(r"\)", "')'")
        text = f"{function}({', '.join(arguments)})"
        return Node("call", text, tuple(parts), function=function, options=tuple(options))

    def keyword(self) -> str:
        """The start of an argument such as raw = TRUE, or "" if it has no name."""
        if "=" not in self.tokens[self.position + 1 : self.position + 2]:
            return ""
        name = self.require(NAME, "a name")
        self.take("=")
        return f"{name} = "
