"""Parse a formula into a tree. The text is never evaluated as Python.

formula = sum "~" sum
sum     = product {("+" | "-") product}
product = cross {("*" | "/") cross}
cross   = signed {":" signed}
signed  = ("+" | "-") signed | atom [("^" | "**") signed]
atom    = number | name | name "(" [name "="] sum {"," [name "="] sum} ")" | "(" sum ")"
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple, NoReturn

MOST_CHARACTERS = 10_000
MOST_NESTING = 30

NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?(?![\w.])"
TOKEN = re.compile(rf"(?P<number>{NUMBER})|(?P<name>`[^`]+`|[\w.]+)|(?P<symbol>\*\*|\S)")
LEVELS = (("sum", ("+", "-")), ("product", ("*", "/")), ("cross", (":",)))


class Node(NamedTuple):
    kind: str  # a rule above, or "number", "name", "all", "call", "sign", "power", "()" or "="
    text: str = ""  # the number, the name, or the operators between the parts
    parts: tuple[Node, ...] = ()

    def __str__(self) -> str:
        """The formula's text, spaced as R prints it."""
        parts = list(map(str, self.parts))
        match self.kind:
            case "number" | "name" | "all":
                return self.text
            case "call" | "()":
                return f"{self.text}({', '.join(parts)})"
            case "sign":
                return self.text + parts[0]
            case "=":
                return f"{self.text} = {parts[0]}"
        spaced = [f" {symbol} " if symbol in "+-*" else symbol for symbol in self.text]
        return parts[0] + "".join(map(str.__add__, spaced, parts[1:]))

    def names(self) -> Iterator[str]:
        """The columns that this part of the formula reads."""
        if self.kind == "name":
            yield self.text
        for part in self.parts:
            yield from part.names()


def parse(formula: str) -> tuple[Node, Node]:
    """The two sides of the formula.

    >>> [str(side) for side in parse("log(y)~a*b+I(x**2)")]
    ['log(y)', 'a * b + I(x^2)']
    """
    if not isinstance(formula, str):
        raise ValueError('the formula must be text, such as "y ~ x"')
    if len(formula) > MOST_CHARACTERS:
        raise ValueError(f"the formula is over the limit of {MOST_CHARACTERS} characters")
    if "~" not in formula:
        raise ValueError('a formula needs a ~ between the response and the terms: "y ~ x"')
    parser = Parser(unicodedata.normalize("NFC", formula))
    left = parser.chain()
    parser.expect("~")
    right = parser.chain()
    parser.expect("")
    return left, right


class Parser:
    def __init__(self, formula: str) -> None:
        tokens = [(match.lastgroup or "", match[0]) for match in TOKEN.finditer(formula)]
        self.tokens = [("end", ""), ("end", ""), *reversed(tokens)]  # the next is the last
        self.previous, self.depth = "", 0

    def take(self, *symbols: str) -> str:
        """Consume and return the next token if it is one of these, or if none are given."""
        if symbols and self.tokens[-1][1] not in symbols:
            return ""
        self.previous = self.tokens.pop()[1]
        return self.previous

    def expect(self, symbol: str) -> None:
        if self.tokens[-1][1] != symbol:
            self.fail(repr(symbol) if symbol else "an operator such as +")
        self.take()

    def fail(self, wanted: str) -> NoReturn:
        kind, text = self.tokens[-1]
        place = f"after {self.previous!r}" if self.previous else "at the start"
        found = "it ends" if kind == "end" else f"there is {text!r}"
        odd = text not in "+-*/:^~()"
        hint = ". If that is part of a name, put the name in `backticks`" if odd else ""
        raise ValueError(f"the formula needs {wanted} {place}, but {found}{hint}")

    def chain(self, level: int = 0) -> Node:
        if level == len(LEVELS):
            return self.signed()
        kind, symbols = LEVELS[level]
        parts, operators = [self.chain(level + 1)], ""
        while operator := self.take(*symbols):
            operators += operator
            parts.append(self.chain(level + 1))
        return Node(kind, operators, tuple(parts)) if operators else parts[0]

    def signed(self) -> Node:
        self.depth += 1
        if self.depth > MOST_NESTING:
            raise ValueError(f"the formula is nested more than {MOST_NESTING} deep")
        if sign := self.take("+", "-"):
            node = Node("sign", sign, (self.signed(),))
        else:
            node = self.atom()
            if self.take("^", "**"):
                node = Node("power", "^", (node, self.signed()))
        self.depth -= 1
        return node

    def atom(self) -> Node:
        kind = self.tokens[-1][0]
        if self.take("("):
            node = Node("()", "", (self.chain(),))
        elif kind not in ("number", "name"):
            self.fail("a column's name")
        elif (text := self.take()) == ".":
            return Node("all", ".")
        elif kind == "number" or not self.take("("):
            return Node(kind, text.strip("`"))
        else:
            arguments = [self.argument()]
            while self.take(","):
                arguments.append(self.argument())
            node = Node("call", text, tuple(arguments))
        self.expect(")")
        return node

    def argument(self) -> Node:
        if self.tokens[-1][0] == "name" and self.tokens[-2][1] == "=":
            keyword, _ = self.take(), self.take()
            return Node("=", keyword, (self.chain(),))
        return self.chain()
