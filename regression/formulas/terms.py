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
from .parser import Node, column_node, parse

MOST_TERMS = 300
MOST_POWER = 30
INDEX_NAMES = ("", "Unnamed: 0")  # what read_csv and pandas call a column of row names

Term = frozenset[Node]


class Formula:
    """The response, whether there is an intercept, and the terms in R's order.

    >>> formula = Formula("y ~ (a + b + c)^2 - b:c - 1", Data(dict.fromkeys("yabc")))
    >>> [[variable.label for variable in term] for term in formula.terms], formula.intercept
    ([['a'], ['b'], ['c'], ['a', 'b'], ['a', 'c']], False)
    """

    def __init__(self, text: str, data: Data) -> None:
        self.response, right = parse(text, data)
        self.text = f"{self.response.label} ~ {right.label}"
        self.intercept = True
        not_in_dot = {*self.response.names(), *INDEX_NAMES}
        self._dot = [column_node(name) for name in data.names if name not in not_in_dot]
        self._order: dict[Node, int] = {}  # the variables, in the order that they first appear
        self._work = 0

        terms = sorted(self._expand(right, adding=True), key=len)
        self.terms = [tuple(sorted(term, key=self._order.__getitem__)) for term in terms]
        self.variables = list(dict.fromkeys(v for term in self.terms for v in term))
        if not self.response.names():
            raise InputError(f"the response, {self.response.text}, uses no column")
        if (self.response,) in self.terms:
            raise InputError(f"{self.response.text} is the response, so it cannot also be a term")
        if not self.terms and not self.intercept:
            raise InputError("the formula leaves no terms and no intercept")

    def _expand(self, node: Node, adding: bool) -> list[Term]:
        """The terms of a part of the formula. `adding` is False inside a subtracted part."""
        if node.function == "offset":  # in R, a term whose coefficient is fixed at 1
            raise InputError(
                "there is no function 'offset'. Remove it, and write the response as "
                f"I({self.response.text} - ({node.parts[0].text}))"
            )
        if node.kind == "comparison":
            raise InputError(f"a comparison goes inside I(), as in y ~ a + I(x {node.symbols} 3)")
        if node.kind in ("column", "call"):
            return self._one_term_each([node])
        if node.kind == "dot":
            return self._one_term_each(self._dot)
        if node.kind in ("sum", "sign", "brackets"):
            return self._add(node, adding)
        if node.kind != "number":
            return self._multiply(node, adding)
        if node.text not in ("0", "1"):
            raise InputError(f"{node.text} is not a term. For a column, write `{node.text}`")
        self.intercept = adding if node.text == "1" else not adding  # + 1 and - 0 keep it
        return []

    def _one_term_each(self, variables: list[Node]) -> list[Term]:
        self._count(len(variables))
        for variable in variables:
            self._order.setdefault(variable, len(self._order))
        return [frozenset([variable]) for variable in variables]

    def _add(self, node: Node, adding: bool) -> list[Term]:
        """a + b - c, -a or (a)."""
        signs = node.symbols if node.kind == "sign" else "+" + node.symbols
        terms: dict[Term, None] = {}  # a dict is a set that keeps its order
        for sign, part in zip(signs, node.parts, strict=True):
            if sign == "+":
                terms.update(dict.fromkeys(self._expand(part, adding)))
            else:
                for term in self._expand(part, not adding):
                    terms.pop(term, None)
        return list(terms)

    def _multiply(self, node: Node, adding: bool) -> list[Term]:
        """a:b, a*b or (a + b)^k. R reads x*x, x^2 and x*1 as x, but the user meant arithmetic."""
        if "/" in node.symbols:
            raise InputError(f"to divide, write I({node.text}). To nest b in a, write a + a:b")
        mistake = InputError(f"outside I(), {node.text} is not arithmetic: write I({node.text})")
        parts = node.parts[:1] if node.kind == "power" else node.parts
        if any(part.kind == "number" for part in parts):
            raise mistake
        terms, *others = [self._expand(part, adding) for part in parts]
        if node.kind == "power":
            if len(terms) < 2:
                raise mistake
            others = [terms] * (whole_power(node.parts[1].text) - 1)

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
