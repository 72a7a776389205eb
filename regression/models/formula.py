"""What a formula means, by R's rules: a response, an intercept or none, and a list of terms.

A *variable* is a column or a function of columns, such as log(x). A *term* is a set of
variables, multiplied together. Outside I(), the operators act on lists of terms.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ..text import suggestion
from .arithmetic import FUNCTIONS, MOST_POWER
from .data import Data
from .syntax import Node, parse

MOST_TERMS = 300
MOST_WORK = 500_000  # terms looked at while expanding, before duplicates are removed

Term = frozenset[int]  # positions in Formula.variables


class Variable(NamedTuple):
    label: str
    value: Node
    factor: bool = False  # written as factor(x)
    degree: int = 0  # written as poly(x, degree, raw = TRUE)


class Formula:
    """
    >>> formula = Formula("y ~ (a + b + c)^2 - b:c - 1", Data(dict.fromkeys("yabc")))
    >>> [formula.label(term) for term in formula.terms], formula.intercept
    (['a', 'b', 'c', 'a:b', 'a:c'], False)
    """

    def __init__(self, text: str, data: Data) -> None:
        left, right = parse(text)
        self.text, self.intercept = f"{left} ~ {right}", True
        self.variables: list[Variable] = []
        self._data, self._work = data, 0
        self._positions: dict[Node, int] = {}
        self.response = self._arithmetic(left)
        if not any(self.response.names()):
            raise ValueError(f"the response, {left}, uses no column")
        self.terms = sorted(self._expand(right), key=len)
        del self._data
        if frozenset([self._positions.get(self.response)]) in self.terms:
            raise ValueError(f"{self.response} is the response, so it cannot also be a term")
        if not self.terms and not self.intercept:
            raise ValueError("the formula leaves no terms and no intercept")

    def label(self, term: Term) -> str:
        return ":".join(self.variables[v].label for v in sorted(term))

    def used_variables(self) -> dict[int, Variable]:
        """By position, without those that were only subtracted."""
        return {v: self.variables[v] for v in sorted(set().union(*self.terms))}

    def _expand(self, node: Node, adding: bool = True) -> list[Term]:
        match node.kind:
            case "()":
                return self._expand(node.parts[0], adding)
            case "sum" | "sign":
                terms: dict[Term, None] = {}
                signs = node.text.rjust(len(node.parts), "+")
                for sign, part in zip(signs, node.parts, strict=True):
                    for term in self._expand(part, adding == (sign == "+")):
                        terms.setdefault(term) if sign == "+" else terms.pop(term, None)
                return list(terms)
            case "number" if node.text in ("0", "1"):
                self.intercept = adding == (node.text == "1")
                return []
            case "all":
                skipped = {*self.response.names(), *self._data.unnamed}
                self._spend(len(self._data.names))
                names = [name for name in self._data.names if name not in skipped]
                return [self._term(Node("name", name)) for name in names]
            case "name" | "call":
                return [self._term(node)]
            case "product" | "cross" | "power" if "/" not in node.text:
                if crossed := self._cross(node, adding):
                    return crossed
        if node.kind == "number":
            raise ValueError(f"{node} is not a term. A column named so goes in `backticks`")
        raise ValueError(f"outside I(), {node} is not arithmetic. For that, write I({node})")

    def _cross(self, node: Node, adding: bool) -> list[Term]:
        """a:b, a*b or (a + b)^k; or nothing, where the user must have meant arithmetic."""
        first, *rest = node.parts
        if any(part.kind == "number" for part in ([first] if node.text == "^" else node.parts)):
            return []
        terms = base = self._expand(first, adding)
        if node.kind == "power":
            if len(base) < 2:
                return []
            for _ in range(whole_power(rest[0]) - 1):
                terms = self._interactions(base, terms)
            return terms
        for part in rest:
            other = self._expand(part, adding)
            if len(terms) == 1 and other == terms:
                return []
            alone = [*terms, *other] if node.kind == "product" else []
            terms = list(dict.fromkeys(alone + self._interactions(terms, other)))
        return terms

    def _interactions(self, left: list[Term], right: list[Term]) -> list[Term]:
        self._spend(len(left) * len(right))
        return list(dict.fromkeys(a | b for a in left for b in right))

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > MOST_WORK:
            raise ValueError(f"the formula expands far beyond the limit of {MOST_TERMS} terms")

    def _term(self, node: Node) -> Term:
        variable, key = self._variable(node)
        if key not in self._positions:
            self._positions[key] = len(self.variables)
            self.variables.append(variable)
        return frozenset([self._positions[key]])

    def _variable(self, node: Node) -> tuple[Variable, Node]:
        """The variable, and its tree with each column under its name in the data."""
        if node.kind != "call" or node.text not in ("factor", "poly"):
            value = self._arithmetic(node)
            return Variable(str(value), value), value
        value, rest = self._arithmetic(node.parts[0]), node.parts[1:]
        key = node._replace(parts=(value, *rest))
        if node.text == "poly":
            return Variable(str(key), value, degree=raw_degree(value, rest)), key
        if rest:
            raise ValueError(f"{node}: factor takes one column, and nothing else")
        return Variable(str(key), value, factor=True), key

    def _arithmetic(self, node: Node) -> Node:
        """The same tree, checked, with each column under its name in the data."""
        if node.kind == "name":
            return Node("name", self._data.find(node.text))
        if node.kind in ("all", "cross", "="):
            raise ValueError(f"{node} has no meaning in arithmetic")
        if node.kind == "call" and node.text not in ("I", *FUNCTIONS):
            if node.text in ("factor", "poly"):
                raise ValueError(f"{node} can only be a term, on the right of the ~")
            known = suggestion(node.text, ["I", "factor", "poly", *FUNCTIONS])
            raise ValueError(f"there is no function {node.text!r}. {known}")
        if node.kind == "call" and len(node.parts) > 1:
            raise ValueError(f"{node}: {node.text} takes one argument")
        return node._replace(parts=tuple(map(self._arithmetic, node.parts)))


def raw_degree(value: Node, arguments: Iterable[Node]) -> int:
    raw = [a for a in arguments if str(a) in ("raw = TRUE", "raw = T", "raw = True")]
    rest = [a.parts[0] if a[:2] == ("=", "degree") else a for a in arguments if a not in raw]
    if not raw or len(rest) != 1:
        degree = rest[0] if rest and rest[0].kind == "number" else 2
        raise ValueError(
            "poly offers only raw powers, not orthogonal ones (the fitted values are the same): "
            f"write poly({value}, {degree}, raw = TRUE)"
        )
    return whole_power(rest[0])


def whole_power(node: Node) -> int:
    if node.kind != "number" or float(node.text) not in range(1, MOST_POWER + 1):
        raise ValueError(f"the power {node} is not a whole number from 1 to {MOST_POWER}")
    return int(float(node.text))
