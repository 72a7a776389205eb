"""Stage 2: from a formula's tree to its terms, by R's rules.

A *variable* is a column or a function of columns, such as log(x). A *term* is a set of
variables, multiplied together. Outside I(), the operators act on lists of terms:

    a + b    join the lists                  a:b        each term of a times each term of b
    a - b    remove b's terms                a*b        a + b + a:b
    - 1      remove the intercept            (a + b)^2  (a + b):(a + b)

A set holds a variable only once, so a:a is a. That is why (a + b)^2 is a + a:b + b.
"""

from linalg_lite import InputError

from .data import Data
from .parser import Node, parse

MOST_TERMS = 300
MOST_POWER = 30

Term = frozenset[Node]


class Formula:
    """The response, whether there is an intercept, and the terms in R's order.

    >>> formula = Formula("y ~ (a + b + c)^2 - b:c - 1", Data(dict.fromkeys("yabc")))
    >>> [[variable.label for variable in term] for term in formula.terms], formula.intercept
    ([['a'], ['b'], ['c'], ['a', 'b'], ['a', 'c']], False)
    """

    def __init__(self, text: str, data: Data) -> None:
        self.response, right = parse(text, data)
        self.text, self.intercept = f"{self.response.label} ~ {right.label}", True
        # What "." stands for. The unnamed column is an index, from read_csv or from pandas.
        skipped = {*self.response.names(), "", "Unnamed: 0"}
        self._others = [Node("column", name) for name in data.names if name not in skipped]
        self._order: dict[Node, int] = {}  # the variables, in the order that they first appear
        self._work = 0
        terms = sorted(self._expand(right), key=len)
        self.terms = [tuple(sorted(term, key=self._order.__getitem__)) for term in terms]
        self.variables = list(dict.fromkeys(v for term in self.terms for v in term))
        if not self.response.names():
            raise InputError(f"the response, {self.response.label}, uses no column")
        if (self.response,) in self.terms:
            raise InputError(f"{self.response.label} is the response, so it cannot also be a term")
        if not self.terms and not self.intercept:
            raise InputError("the formula leaves no terms and no intercept")

    def _expand(self, node: Node, adding: bool = True) -> list[Term]:
        """The terms of a part of the formula. `adding` is False inside a subtracted part."""
        if node.kind in ("column", "call", "dot"):
            variables = self._others if node.kind == "dot" else [node]
            self._count(len(variables))
            for variable in variables:
                self._order.setdefault(variable, len(self._order))
            return [frozenset([variable]) for variable in variables]
        if node.kind == "number" and node.label in ("0", "1"):
            self.intercept = adding if node.label == "1" else not adding  # + 1 and - 0 keep it
            return []
        if node.kind in ("sum", "sign", "brackets"):
            terms: dict[Term, None] = {}  # a dict is a set that keeps its order
            signs = node.symbols if node.kind == "sign" else "+" + node.symbols
            for sign, part in zip(signs, node.parts, strict=True):
                if sign == "+":
                    terms.update(dict.fromkeys(self._expand(part, adding)))
                else:
                    for term in self._expand(part, not adding):
                        terms.pop(term, None)
            return list(terms)
        if node.kind == "number":
            raise InputError(f"{node.label} is not a term. A column named so goes in `backticks`")
        return self._multiply(node, adding)

    def _multiply(self, node: Node, adding: bool) -> list[Term]:
        """a:b, a*b or (a + b)^k. R reads x*x, x^2 and x*1 as x, but the user meant arithmetic."""
        mistake = InputError(f"outside I(), {node.label} is not arithmetic: write I({node.label})")
        parts = node.parts[:1] if node.kind == "power" else node.parts
        if "/" in node.symbols:
            raise InputError(f"to divide, write I({node.label}). To nest b in a, write a + a:b")
        if any(part.kind == "number" for part in parts):
            raise mistake
        terms, *others = (self._expand(part, adding) for part in parts)
        if node.kind == "power":
            if len(terms) < 2:
                raise mistake
            others = [terms] * (whole_power(node.parts[1].label) - 1)
        for other in others:
            if len(terms) == 1 and other == terms:
                raise mistake
            self._count(len(terms) * len(other))
            alone = [*terms, *other] if node.kind == "product" else []
            together = [a | b for a in terms for b in other]
            terms = list(dict.fromkeys(alone + together))
        if not terms:  # as in a:-b
            raise mistake
        return terms

    def _count(self, terms: int) -> None:
        """Stop early on a formula such as .^30, whose terms could never all be listed."""
        self._work += terms
        if self._work > 500_000:
            raise InputError(f"the formula expands far beyond the limit of {MOST_TERMS} terms")


def whole_power(text: str) -> int:
    for power in range(1, MOST_POWER + 1):
        if text in (f"{power}", f"{power}.0"):
            return power
    raise InputError(f"the power {text} is not a whole number from 1 to {MOST_POWER}")
