"""The points, your line and the rate, and what a hand can do to them.

A *handle* is something to drag. Each point is one. Your line has three: "slide" and "turn" lie
on the line itself, and "theta" is its dot in the bowl.
"""

from math import dist, hypot
from typing import NamedTuple

Point = tuple[float, float]

MOST_POINTS = 50  # the squares of many more would make one blot
EDGE = 4  # x and y stay between -4 and 4
THETA_EDGE = 3  # and your θ₀ and θ₁ between -3 and 3
RATES = [k / 100 for k in range(1, 211)]  # whatever the points, a rate above 2 diverges

XS = [-3.0, -2.1, -1.1, -0.4, 0.6, 1.4, 2.5, 3.4]
YS = [-1.0, 0.4, -0.3, 1.2, 0.3, 1.7, 0.9, 2.0]


def within(edge: float, value: float) -> float:
    return max(-edge, min(value, edge))


def on_grid(x: float, y: float) -> Point:
    """The nearest place for a point. Whole tenths keep XᵀX short enough to check by hand."""
    return round(within(EDGE, x), 1), round(within(EDGE, y), 1)


def has_best_line(points: list[Point]) -> bool:
    """One line is best only if two of the points differ in x."""
    return len({x for x, _ in points}) >= 2


class Grip(NamedTuple):
    handle: str
    offset: Point  # from the hand to the handle, which stays the same through a drag


class Scene:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.points = list(zip(XS, YS, strict=True))
        self.theta = (-1.0, -0.3)  # your line: its intercept and its slope
        self.rate = 0.1
        self.shows_best = False
        self.chosen: int | None = None  # the position in `points` of the last one touched
        self.grip: Grip | None = None

    def handles(self) -> dict[str, Point]:
        """Where each handle is, by its name."""
        intercept, slope = self.theta
        # "turn" lies 2 units along the line from "slide", or nearer if that is off the chart.
        x = 2 / hypot(1, slope)
        y = intercept + slope * x
        if abs(y) > EDGE:
            y = within(EDGE, y)
            x = (y - intercept) / slope

        handles = {"slide": (0, intercept), "turn": (x, y), "theta": self.theta}
        for i, point in enumerate(self.points):
            handles[f"point-{i}"] = point
        return handles

    def choose(self, handle: str) -> None:
        if handle.startswith("point-"):
            self.chosen = int(handle.removeprefix("point-"))

    def grab(self, handle: str, x: float, y: float) -> None:
        """Take hold of a handle, with the hand at (x, y)."""
        self.choose(handle)
        handle_x, handle_y = self.handles()[handle]
        self.grip = Grip(handle, (handle_x - x, handle_y - y))

    def move(self, handle: str, x: float, y: float) -> None:
        """Bring a handle as near to (x, y) as it can go."""
        intercept, slope = self.theta
        if handle == "theta":
            self.set_theta(x, y)
        elif handle == "slide":
            self.set_theta(y - slope * x, slope)
        elif handle == "turn":
            if x != 0:  # an upright line has no slope
                self.set_theta(intercept, (y - intercept) / x)
        else:
            self.points[int(handle.removeprefix("point-"))] = on_grid(x, y)

    def nudge(self, handle: str, right: int, up: int) -> None:
        """Move a handle by some small steps, as the arrow keys do."""
        intercept, slope = self.theta
        step = 0.02
        if handle == "theta":
            self.set_theta(intercept + step * right, slope + step * up)
        elif handle == "slide":
            self.set_theta(intercept + step * (right + up), slope)
        elif handle == "turn":
            self.set_theta(intercept, slope + step * (right + up))
        else:
            x, y = self.handles()[handle]
            self.move(handle, x + right / 10, y + up / 10)

    def set_theta(self, intercept: float, slope: float) -> None:
        intercept = round(within(THETA_EDGE, intercept), 2)
        slope = round(within(THETA_EDGE, slope), 2)
        self.theta = intercept, slope

    def set_rate(self, rate: float) -> None:
        self.rate = max(RATES[0], min(rate, RATES[-1]))

    def add(self, x: float, y: float) -> str | None:
        """Add a point if there is room, and give the name of its handle."""
        if len(self.points) == MOST_POINTS:
            return None
        self.chosen = len(self.points)
        self.points.append(on_grid(x, y))
        return f"point-{self.chosen}"

    def free_place(self) -> Point:
        """A place for a new point, at whole x and y, with no other point near it."""
        taken = {(round(x), round(y)) for x, y in self.points}
        whole = range(-EDGE, EDGE + 1)
        free = [(x, y) for x in whole for y in whole if (x, y) not in taken]
        return min(free, key=lambda place: dist(place, (1, -2)))  # below the example

    def delete(self) -> None:
        """Delete the chosen point or, if none is chosen, the newest."""
        if self.points:
            self.points.pop(-1 if self.chosen is None else self.chosen)
            self.chosen = None
            self.grip = None
