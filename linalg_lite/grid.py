"""How a matrix stores its numbers: by rows, by columns, or both. There is no algebra here."""

from collections.abc import Iterable
from functools import cached_property
from math import isfinite
from typing import Any, NoReturn, TypeVar

from . import printing
from .entries import Number, Rows, checked, converted, widest

Self = TypeVar("Self", bound="Grid")


class Grid:
    """An immutable rectangle of finite numbers, kept in the types that they came in."""

    shape: tuple[int, int]
    types: frozenset[type]

    __array_ufunc__ = None  # asks numpy's numbers to leave `2 * A` to us

    def __init__(self, rows: Iterable[Iterable[Number]]) -> None:
        rows, types = checked(rows)
        vars(self).update(rows=rows, shape=(len(rows), len(rows[0])), types=types)

    @classmethod
    def from_columns(cls: type[Self], columns: Iterable[Iterable[Number]]) -> Self:
        columns, types = checked(columns, "column")
        return cls.unchecked(types, columns=columns)

    @classmethod
    def unchecked(
        cls: type[Self], types: Iterable[type], rows: Rows = (), columns: Rows = ()
    ) -> Self:
        """From rows, or from columns, that are known to be sound. They are not copied."""
        grid = object.__new__(cls)
        if rows:
            vars(grid).update(rows=rows, shape=(len(rows), len(rows[0])))
        else:
            vars(grid).update(columns=columns, shape=(len(columns[0]), len(columns)))
        vars(grid).update(types=frozenset(types))
        return grid

    @classmethod
    def computed(cls: type[Self], results: Iterable[Iterable[Number]]) -> Self:
        """From rows that arithmetic gave: all of one kind, and sound unless they overflowed."""
        rows = tuple(map(tuple, results))
        kind = type(rows[0][0])
        if kind is float and not isfinite(sum(map(sum, rows))):
            rows = tuple(converted(row, float) for row in rows)
        return cls.unchecked([kind], rows)

    # Whichever of these two was not given is made when first needed. zip(*rows) takes the
    # first entry of every row, then the second of every row, and so on.

    @cached_property
    def columns(self) -> Rows:
        return tuple(zip(*self.rows, strict=True))

    @cached_property
    def rows(self) -> Rows:
        return tuple(zip(*self.columns, strict=True))

    @property
    def kind(self) -> type:
        """The type of number that answers come in: int, Fraction, Decimal or float."""
        return widest(self.types)

    def astype(self: Self, kind: type) -> Self:
        if self.types == {kind}:
            return self
        return self.unchecked([kind], columns=tuple([converted(c, kind) for c in self.columns]))

    def tolist(self) -> list[list[Number]]:
        return [list(row) for row in self.rows]

    def __getitem__(self, position: tuple[int, int]) -> Number:
        if not (isinstance(position, tuple) and len(position) == 2):
            raise TypeError("an entry is A[row, column]; A.tolist() gives them all")
        return self.rows[position[0]][position[1]]

    def __setattr__(self, name: str, value: Any) -> NoReturn:
        raise AttributeError("a matrix is immutable")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self.rows == other.rows

    def __hash__(self) -> int:
        return hash(self.rows)

    def __repr__(self) -> str:
        return printing.as_text(self.rows)

    def _repr_latex_(self) -> str:
        return printing.as_latex(self.rows)
