"""The pictures that need some geometry, or that two demos share. You can skip this file."""

from collections.abc import Sequence
from math import atan2, cos, hypot, pi, sin, sqrt

from linalg_lite import Matrix
from linalg_lite.matrix import dot
from regression import cost
from regression.plots import Chart
from regression.plots.svg import COLOURS, GREY, INK

Numbers = Sequence[float]
Point = tuple[float, float]

BLUE, RED, GREEN, PINK = COLOURS[:4]
MARGIN_ACROSS, MARGIN_UP = 92, 128  # the pixels that a Chart with a legend keeps for its text


def to_scale(title: str, labels: tuple[str, str], shown: Sequence[Point], size: Point) -> Chart:
    """A chart with room for these points, in which one unit is as long across as it is up.

    A Chart stretches each axis to fit its data. So we give it two invisible corners, of a
    rectangle that has the same shape as the plot. `size` is the plot's size in pixels.
    """
    xs, ys = zip(*shown, strict=True)
    width, height = size
    pixel = max((max(xs) - min(xs)) / width, (max(ys) - min(ys)) / height)
    x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    dx, dy = pixel * width / 2, pixel * height / 2
    chart = Chart(title, *labels, int(width + MARGIN_ACROSS), int(height + MARGIN_UP))
    return chart.line([x - dx, x + dx], [y - dy, y + dy], colour="none")


def join(chart: Chart, points: Sequence[Point], label: str = "", colour: str = GREY) -> None:
    xs, ys = zip(*points, strict=True)
    chart.line(xs, ys, label, colour)


def arrow(chart: Chart, start: Point, end: Point, label: str, colour: str) -> None:
    angle = atan2(end[1] - start[1], end[0] - start[0])
    left = end[0] - 0.13 * cos(angle - 0.4), end[1] - 0.13 * sin(angle - 0.4)
    right = end[0] - 0.13 * cos(angle + 0.4), end[1] - 0.13 * sin(angle + 0.4)
    join(chart, [start, end, left, end, right], label, colour)


def boston_chart(title: str, rooms: Numbers, y: Numbers, intercept: float, slope: float) -> Chart:
    chart = Chart(title, "mean rooms per dwelling", "median value ($1000s)")
    chart.points(rooms, y, f"{len(rooms)} census tracts")
    ends = [4, 10]
    label = f"value = {intercept:.2f} + {slope:.2f} · rooms"
    return chart.line(ends, [intercept + slope * x for x in ends], label)


def squares(title: str, xs: Numbers, y: Matrix, predictions: Matrix) -> Chart:
    """The points, a line, and a square on each residual."""
    residuals = y - predictions
    # The frame depends on the data alone, so that the squares of two lines can be compared.
    room = (max(y) - min(y)) / 2
    corners = [(min(xs), min(y) - room), (max(xs) + room, max(y) + room)]
    chart = to_scale(title, ("x", "y"), corners, size=(400, 400))
    label = f"total area {dot(residuals, residuals)}"
    for x, observed, predicted in zip(xs, y, predictions, strict=True):
        side = abs(observed - predicted)
        chart.band([x, x + side], [predicted] * 2, [observed] * 2, label, RED)
        chart.line([x, x], [predicted, observed], colour=RED)
        label = ""  # one entry in the legend serves for all the squares
    return chart.line(xs, predictions, "line", INK).points(xs, y, "data", BLUE)


def projection(X: Matrix, y: Matrix, predictions: Matrix) -> Chart:
    """y above the plane of X's columns. The triangle of y, ŷ and r lies flat on the page."""
    length, height = hypot(*predictions), hypot(*(y - predictions))
    origin, foot, tip = (0.0, 0.0), (length, 0.0), (length, height)

    def on_floor(along: float, depth: float) -> Point:
        """A point of the plane. Depth goes into the page, so it is drawn short and slanted."""
        return along + 0.45 * depth, 0.35 * depth

    # Split each column into a part along ŷ, and a part at right angles to ŷ.
    direction = predictions / length
    columns = [X[:, j] for j in range(X.shape[1])]
    alongs = [dot(column, direction) for column in columns]
    rests = [column - along * direction for column, along in zip(columns, alongs, strict=True)]
    inward = max(rests, key=lambda rest: hypot(*rest))
    depths = [dot(rest, inward) / hypot(*inward) for rest in rests]

    left, right = min(0, *alongs) - 0.5, max(length, *alongs) + 1
    near, far = min(0, *depths) - 0.7, max(depths) + 0.7
    front, back = [on_floor(left, near), on_floor(right, near)], on_floor(right, far)
    labels = "distance along ŷ", "distance along r"
    chart = to_scale("ŷ is the shadow of y", labels, [*front, back, tip], size=(680, 320))

    # A band lies between a lower and an upper edge. These two edges enclose the parallelogram.
    (x0, low), (x2, _), (x3, high), (x1, _) = *front, back, on_floor(left, far)
    chart.band([x0, x1, x2, x3], [low, low, low, high], [low, high, high, high], "every Xθ", GREY)
    for j, (along, depth) in enumerate(zip(alongs, depths, strict=True)):
        arrow(chart, origin, on_floor(along, depth), f"column {j}", PINK if j else GREEN)
    mark = min(length, height) / 6  # the side of the little square that marks the right angle
    join(chart, [(length - mark, 0), (length - mark, mark), (length, mark)])
    arrow(chart, origin, tip, "y", BLUE)
    arrow(chart, origin, foot, "ŷ = Xθ", INK)
    arrow(chart, foot, tip, "r = y − ŷ", RED)
    return chart.points([0], [0], colour=INK)


def contour(X: Matrix, y: Numbers, best: Matrix, rise: float) -> list[Point]:
    """The ring of θ whose cost is `rise` above the least."""
    least, ring = cost(X, y, best), []
    for k in range(121):
        direction = Matrix.column([cos(k * pi / 60), sin(k * pi / 60)])
        # Along any direction from the best θ, the cost rises as the square of the distance.
        distance = sqrt(rise / (cost(X, y, best + direction) - least))
        theta = best + distance * direction
        ring.append((theta[0], theta[1]))
    return ring


def walks(X: Matrix, y: Numbers, best: Matrix, paths: dict[float, list[Matrix]]) -> list[Chart]:
    """For each rate, its steps on the contours of the cost."""
    rise_at_start = cost(X, y, [0, 0]) - cost(X, y, best)
    rings = [contour(X, y, best, rise_at_start * (k / 4) ** 2) for k in range(1, 5)]
    charts = []
    for k, (rate, path) in enumerate(paths.items()):
        # A walk that diverges soon leaves the page, so after its first step we draw only its start.
        near = [theta for theta in path[2:] if cost(X, y, theta) < 2 * cost(X, y, path[0])]
        steps = [(theta[0], theta[1]) for theta in path[:2] + near]
        title = f"Steps 0 to {len(steps) - 1}, on the contours of J"
        chart = to_scale(title, ("θ₀", "θ₁"), rings[-1] + steps, size=(440, 300))
        for ring in rings:
            join(chart, ring)
        colour = COLOURS[k % len(COLOURS)]
        join(chart, steps, f"rate {rate}", colour)
        chart.points([a for a, _ in steps], [b for _, b in steps], colour=colour)
        charts.append(chart.points([best[0]], [best[1]], "least cost", INK))
    return charts


def histogram(chart: Chart, values: Numbers, label: str, bars: int = 25) -> Chart:
    """Add bars whose total area is 1, so that a density can be drawn over them."""
    low, width = min(values), (max(values) - min(values)) / bars
    heights = [0.0] * bars
    for value in values:
        bar = min(int((value - low) / width), bars - 1)
        heights[bar] += 1 / (len(values) * width)
    xs, tops = [], []
    for bar, height in enumerate(heights):
        xs += [low + bar * width, low + (bar + 1) * width]
        tops += [height, height]
    return chart.band(xs, [0] * len(xs), tops, label, BLUE)


def ladder(intervals: Sequence[Point], truth: float) -> Chart:
    """Intervals one above another, with those that miss the truth in red."""
    chart = Chart(f"The first {len(intervals)} intervals", "slope θ₁", "sample", 540, 460)
    labels = {BLUE: "holds it", RED: "misses it"}
    chart.line([truth, truth], [0, len(intervals) + 1], "true slope", INK)
    for k, (low, high) in enumerate(intervals, start=1):
        colour = BLUE if low <= truth <= high else RED
        chart.line([low, high], [k, k], labels.pop(colour, ""), colour)  # each label is used once
    return chart
