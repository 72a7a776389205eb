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
        if not os.path.isdir(folder := os.path.dirname(target)):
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
    page = Picture(max(sum(picture.width for picture in row) for row in rows), 0)
    for row in rows:
        x = (page.width - sum(picture.width for picture in row)) // 2
        for picture in row:
            page.parts += [f'<g transform="translate({x} {page.height})">', *picture.draw(), "</g>"]
            x += picture.width
        page.height += max(picture.height for picture in row)
    return page


def text(at: Point, words: str, anchor: str = "middle", style: str = "", most: int = 60) -> str:
    """The words, cut to `most` characters. `anchor` says which part of them is at the point."""
    words = printable(words)
    words = words if len(words) <= most else words[: most - 1] + "…"
    position = f'transform="translate({at[0]:.1f} {at[1]:.1f})" text-anchor="{anchor}"'
    return f'<g {position} fill="{INK}"><text {style}>{escape(words)}</text></g>'


def line(points: Iterable[Point], colour: str, width: float = 2.5) -> str:
    """A line through the points. The grey ones only guide the eye, so they are thin."""
    width = 1 if colour in (GREY, GRID) else width
    style = f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"'
    return f'<polyline points="{coordinates(points)}" {style}/>'


def patch(points: Iterable[Point], colour: str) -> str:
    return f'<polygon points="{coordinates(points)}" fill="{colour}" fill-opacity="0.22"/>'


def dots(points: Sequence[Point], colour: str) -> str:
    """Round marks. In a crowd, those that would cover each other are drawn once."""
    size, opacity = (10, 0.9) if len(points) <= 50 else (7, 0.55)
    if len(points) > 2000:
        size, points = 4, list({(x // 2, y // 2): (x, y) for x, y in points}.values())
    marks = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{size / 2}"/>' for x, y in points)
    return f'<g fill="{colour}" fill-opacity="{opacity}">{marks}</g>'


def heading(width: int, title: str, legend: Sequence[tuple[Shape, str, str]]) -> Iterable[str]:
    """The title, and under it the legend, whose entries are (shape, colour, label)."""
    yield text((width / 2, 28), title, style='font-size="18" font-weight="bold"', most=width // 10)
    most = max(8, (width - 40 * len(legend)) // 7 - sum(len(entry[2]) for entry in legend[1:]))
    widths = [44 + 7.2 * min(len(label), most) for _, _, label in legend]  # 7 pixels a letter
    x = (width - sum(widths)) / 2 + 8
    samples: dict[Shape, list[Point]] = {dots: [(14, 50)], line: [(0, 50), (22, 50)]}
    samples[patch] = [(0, 43), (22, 43), (22, 57), (0, 57)]
    for (shape, colour, label), step in zip(legend, widths, strict=True):
        yield shape([(x + dx, y) for dx, y in samples[shape]], colour)
        yield text((x + 28, 55), label, "start", most=most)
        x += step


def coordinates(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
