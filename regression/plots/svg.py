"""The few SVG elements that the plots are made of. A point is (x, y) from the top left corner."""

import os
import shutil
from collections.abc import Callable, Iterable, Sequence
from html import escape
from tempfile import TemporaryDirectory

from linalg_lite import InputError

from ..text import printable

Point = tuple[float, float]
Shape = Callable[[list[Point], str], str]  # `dots`, `line` or `patch`: draws points in a colour

# Okabe and Ito's colours, which readers with colour blindness can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
INK, GREY, GRID = "#222", "#999", "#e4e4e4"


class Picture:
    def __init__(self, width: int, height: int, parts: Iterable[str] = ()) -> None:
        self.width, self.height, self.parts = width, height, list(parts)

    def draw(self) -> Iterable[str]:
        return self.parts

    def svg(self) -> str:
        w, h = self.width, self.height
        head = f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}" '
        head += f'viewBox="0 0 {w} {h}" font-family="Helvetica, Arial, sans-serif" font-size="15">'
        page = '<rect width="100%" height="100%" fill="white"/>'
        return "\n".join([head, page, *self.draw(), "</svg>\n"])

    _repr_svg_ = svg  # how Jupyter shows it

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a draft beside the file, then rename it, so that a failure loses nothing."""
        target = os.path.realpath(path)
        folder = os.path.dirname(target)
        if not os.path.isdir(folder):
            raise InputError(f"cannot save to {path}, because its folder does not exist")
        if os.path.exists(target) and not os.path.isfile(target):
            raise InputError(f"cannot save to {path}, which is not an ordinary file")
        with TemporaryDirectory(dir=folder) as drafts:
            draft = os.path.join(drafts, "draft.svg")
            with open(draft, "w", encoding="utf-8") as file:
                file.write(self.svg())
            if os.path.exists(target):
                shutil.copymode(target, draft)
            os.replace(draft, target)


def sheet(*rows: Sequence[Picture]) -> Picture:
    """Several pictures as one, with each row centred."""
    row_widths = [sum(picture.width for picture in row) for row in rows]
    width = max(row_widths)
    parts = []
    y = 0
    for row, row_width in zip(rows, row_widths, strict=True):
        x = (width - row_width) // 2
        for picture in row:
            parts += [f'<g transform="translate({x} {y})">', *picture.draw(), "</g>"]
            x += picture.width
        y += max(picture.height for picture in row)
    return Picture(width, y, parts)


def text(at: Point, words: str, anchor: str = "middle", style: str = "", most: int = 60) -> str:
    """The words, cut to `most` characters. `anchor` says which part of them is at the point."""
    words = printable(words)
    if len(words) > most:
        words = words[: most - 1] + "…"
    x, y = at
    position = f'transform="translate({x:.1f} {y:.1f})" text-anchor="{anchor}"'
    return f'<g {position} fill="{INK}"><text {style}>{escape(words)}</text></g>'


def line(points: Iterable[Point], colour: str, width: float = 2.5) -> str:
    """A line through the points. The grey ones only guide the eye, so they are thin."""
    if colour in (GREY, GRID):
        width = 1
    style = f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"'
    return f'<polyline points="{coordinates(points)}" {style}/>'


def patch(points: Iterable[Point], colour: str) -> str:
    return f'<polygon points="{coordinates(points)}" fill="{colour}" fill-opacity="0.22"/>'


def dots(points: Sequence[Point], colour: str) -> str:
    """Round marks. The more there are, the smaller and fainter they are."""
    if len(points) <= 50:
        radius, opacity = 5.0, 0.9
    elif len(points) <= 2000:
        radius, opacity = 3.5, 0.55
    else:
        radius, opacity = 2.0, 0.55
        points = thinned(points)
    marks = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}"/>' for x, y in points)
    return f'<g fill="{colour}" fill-opacity="{opacity}">{marks}</g>'


def thinned(points: Iterable[Point]) -> list[Point]:
    """One point for each square of 2×2 pixels, as it would cover the others there."""
    squares = {}
    for point in points:
        x, y = point
        squares[x // 2, y // 2] = point
    return list(squares.values())


def heading(width: int, title: str, legend: Sequence[tuple[Shape, str, str]]) -> Iterable[str]:
    """The title, and under it the legend, whose entries are (shape, colour, label)."""
    yield text((width / 2, 28), title, style='font-size="18" font-weight="bold"', most=width // 10)

    # A sample takes about 40 pixels, and a letter 7. The first label has what the others leave.
    labels = [label for _, _, label in legend]
    letters_that_fit = (width - 40 * len(legend)) // 7
    letters_left = letters_that_fit - sum(len(label) for label in labels[1:])
    most = max(8, letters_left)
    widths = [44 + 7.2 * min(len(label), most) for label in labels]

    x = (width - sum(widths)) / 2 + 8
    for (shape, colour, label), entry_width in zip(legend, widths, strict=True):
        yield shape(sample(shape, x), colour)
        yield text((x + 28, 55), label, "start", most=most)
        x += entry_width


def sample(shape: Shape, left: float) -> list[Point]:
    """The points of the small dot, line or patch that stands before a label in the legend."""
    right = left + 22
    if shape is dots:
        return [(left + 14, 50)]
    if shape is line:
        return [(left, 50), (right, 50)]
    return [(left, 43), (right, 43), (right, 57), (left, 57)]


def coordinates(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
