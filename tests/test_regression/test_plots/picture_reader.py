"""Read a picture back: its words and its shapes, with their places in pixels."""

import re
from typing import NamedTuple
from xml.etree import ElementTree


class Words(NamedTuple):
    text: str
    x: float
    y: float  # of the line that the letters stand on
    anchor: str

    def span(self):
        """The left and right ends, at 7 pixels a letter."""
        width = 7 * len(self.text)
        left = self.x - width * {"start": 0, "middle": 0.5, "end": 1}[self.anchor]
        return left, left + width


def elements(picture, tag):
    return ElementTree.fromstring(picture._repr_svg_()).findall(f".//{{*}}{tag}")


def texts(picture):
    return [element.text for element in elements(picture, "text")]


def words(picture):
    found = []
    for group in elements(picture, "g[@text-anchor]"):
        x, y = map(float, re.findall(r"[-\d.]+", group.get("transform")))
        found.append(Words(group[0].text or "", x, y, group.get("text-anchor")))
    return found


def centres(picture):
    return [(float(dot.get("cx")), float(dot.get("cy"))) for dot in elements(picture, "circle")]


def corners(shape):
    return [tuple(map(float, pair.split(","))) for pair in shape.get("points").split()]


def lines(picture, colour):
    return [corners(line) for line in elements(picture, f"polyline[@stroke='{colour}']")]


def flat(points):
    return [coordinate for point in points for coordinate in point]
