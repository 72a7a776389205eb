"""The pictures that need geometry, and the geometry that two demos share. You can skip it."""

from collections.abc import Sequence
from fractions import Fraction
from math import atan2, cos, hypot, pi, sin, sqrt

from _course import added

from linalg_lite import Matrix
from linalg_lite.matrix import dot
from regression import cost
from regression.plots import Chart, Picture, svg
from regression.plots.svg import COLOURS, GREY, INK

Numbers = Sequence[float]
Point = tuple[float, float]

BLUE, RED, GREEN, PINK = COLOURS[:4]
CIRCLE = [(cos(k * pi / 32), sin(k * pi / 32)) for k in range(65)]
MARGIN_ACROSS, MARGIN_UP = 92, 128  # the pixels that a Chart with a legend keeps for its text


def to_scale(title: str, labels: tuple[str, str], shown: Sequence[Point], size: Point) -> Chart:
    """A chart with room for these points, in which one unit is as long across as it is up.

    A Chart stretches each axis to fit its data. So we give it two invisible corners, of a
    rectangle that has the same shape as the plot. `size` is the plot's size in pixels.
    """
    xs, ys = zip(*shown, strict=True)
    width, height = size
    pixel = max((max(xs) - min(xs)) / width, (max(ys) - min(ys)) / height)  # in the data's units
    x = (min(xs) + max(xs)) / 2
    y = (min(ys) + max(ys)) / 2
    dx, dy = pixel * width / 2, pixel * height / 2
    chart = Chart(title, *labels, int(width + MARGIN_ACROSS), int(height + MARGIN_UP))
    return chart.line([x - dx, x + dx], [y - dy, y + dy], colour="none")


def join(chart: Chart, points: Sequence[Point], label: str = "", colour: str = GREY) -> None:
    xs, ys = zip(*points, strict=True)
    chart.line(xs, ys, label, colour)


def boston_chart(title: str, rooms: Numbers, y: Numbers, intercept: float, slope: float) -> Chart:
    chart = Chart(title, "mean rooms per dwelling", "median value ($1000s)")
    chart.points(rooms, y, f"{len(rooms)} census tracts")
    ends = [4, 10]
    label = "value = " + added(f"{intercept:.2f}", f"{slope:.2f} · rooms")
    return chart.line(ends, [intercept + slope * x for x in ends], label)


def squares(title: str, exact_xs: Sequence[Fraction], y: Matrix, predictions: Matrix) -> Chart:
    """The points, a line, and a square on each residual."""
    xs = [float(x) for x in exact_xs]
    residuals = y - predictions
    # The data sets the frame, so that two lines can be compared. It grows only for a huge square.
    room = (max(y) - min(y)) / 2
    corners = [(min(xs), min(y) - room), (max(xs) + room, max(y) + room)]
    corners += [(xs[i] + abs(residuals[i]), predictions[i]) for i in range(len(xs))]
    chart = to_scale(title, ("x", "y"), corners, size=(400, 400))
    label = f"total area {dot(residuals, residuals)}"
    for x, observed, predicted in zip(xs, y, predictions, strict=True):
        side = abs(observed - predicted)
        chart.band([x, x + side], [predicted] * 2, [observed] * 2, label, RED)
        chart.line([x, x], [predicted, observed], colour=RED)
        label = ""  # one entry in the legend serves for all the squares
    chart.line(xs, predictions, "line", INK)
    return chart.points(xs, y, "data", BLUE)


def arrow(start: Point, end: Point, colour: str) -> str:
    """In pixels."""
    angle = atan2(end[1] - start[1], end[0] - start[0])
    left = end[0] - 14 * cos(angle - 0.4), end[1] - 14 * sin(angle - 0.4)
    right = end[0] - 14 * cos(angle + 0.4), end[1] - 14 * sin(angle + 0.4)
    return svg.line([start, end, left, end, right], colour)


def in_the_plane(X: Matrix, predictions: Matrix) -> list[Point]:
    """Each of X's two columns, as its part along ŷ and its part at right angles to ŷ."""
    columns = [X[:, j].astype(float) for j in range(2)]
    ahead = predictions.astype(float) if any(predictions) else columns[0]  # 0 has no direction
    ahead = ahead / hypot(*ahead)
    rests = [column - dot(column, ahead) * ahead for column in columns]
    inward = max(rests, key=lambda rest: hypot(*rest))
    inward = inward / hypot(*inward)
    return [(dot(column, ahead), dot(column, inward)) for column in columns]


def projection(X: Matrix, y: Matrix, predictions: Matrix) -> Picture:
    """y above the plane of X's columns. The triangle of y, ŷ and r lies flat on the page.

    Three dimensions are drawn in two, so no axis could be read truly, and there is none.
    """
    length = hypot(*predictions)
    height = hypot(*(y - predictions))
    columns = in_the_plane(X, predictions)

    alongs = [0, length] + [along for along, _ in columns]
    depths = [0] + [depth for _, depth in columns]
    margin = (max(alongs) - min(alongs)) / 5
    left, right = min(alongs) - margin, max(alongs) + margin
    near, far = min(depths) - margin, max(depths) + margin

    # Depth goes into the page, so it is drawn short and slanted.
    slant, rise = 0.45, 0.35
    wide = right - left + slant * (far - near)
    tall = max(height, rise * far) - rise * near
    scale = min(700 / wide, 320 / tall)  # pixels to a unit
    bottom = 90 + scale * tall

    def pixel(along: float, depth: float, up: float = 0) -> Point:
        across = along - left + slant * (depth - near)
        upward = up + rise * (depth - near)
        return 30 + scale * across, bottom - scale * upward

    floor = [pixel(left, near), pixel(right, near), pixel(right, far), pixel(left, far)]
    mark = min(length, height) / 6  # the side of the little square that marks the right angle
    corner = [pixel(length - mark, 0), pixel(length - mark, 0, mark), pixel(length, 0, mark)]
    origin = pixel(0, 0)
    foot = pixel(length, 0)
    tip = pixel(length, 0, height)
    arrows = [
        (origin, pixel(*columns[0]), GREEN, "column 0"),
        (origin, pixel(*columns[1]), PINK, "column 1"),
        (origin, tip, BLUE, "y"),
        (origin, foot, INK, "ŷ = Xθ"),
        (foot, tip, RED, "r = y − ŷ"),
    ]

    legend: list[tuple[svg.Shape, str, str]] = [(svg.patch, GREY, "every Xθ")]
    legend += [(svg.line, colour, label) for _, _, colour, label in arrows]
    parts = list(svg.heading(760, "ŷ is the shadow of y", legend))
    parts += [svg.patch(floor, GREY), svg.line(corner, GREY)]
    parts += [arrow(start, end, colour) for start, end, colour, _ in arrows]
    parts.append(svg.dots([origin], INK))
    return Picture(760, int(bottom) + 25, parts)


def eigenvalues(A: Matrix) -> tuple[float, float]:
    """Those of a symmetric 2×2 matrix, with the larger first, from the quadratic formula."""
    (a, b), (_, d) = A.rows
    larger = (a + d + sqrt((a - d) ** 2 + 4 * b**2)) / 2
    return larger, A.determinant() / larger  # their product is the determinant


def rings(A: Matrix, best: Point, rises: Numbers) -> list[list[Point]]:
    """For each rise, the ellipse of lines whose cost is that far above the least. A is XᵀX/m.

    A step d from the best θ raises the cost by dᵀAd / 2. Completing the square turns that
    into (u² + v²) / 2, where u = d₀ + mean·d₁ and v = spread·d₁, with the mean and the
    standard deviation of x. So we go round a circle in u and v, and solve for d.
    """
    mean = A[0, 1]
    spread = sqrt(A.determinant())
    steps = [(u - mean * v / spread, v / spread) for u, v in CIRCLE]
    intercept, slope = best
    radii = [sqrt(2 * rise) for rise in rises]
    return [[(intercept + r * d0, slope + r * d1) for d0, d1 in steps] for r in radii]


def contours(X: Matrix, y: Numbers, best: Matrix, paths: dict[float, list[Matrix]]) -> list[Chart]:
    """For each rate, its steps on the contours of the cost."""
    rise_at_start = cost(X, y, [0, 0]) - cost(X, y, best)
    if rise_at_start <= 0:  # we start at the bottom
        rise_at_start = 1
    rises = [rise_at_start * (k / 4) ** 2 for k in range(1, 5)]
    ellipses = rings(X.T @ X / len(X), (best[0], best[1]), rises)
    charts = []
    for k, (rate, path) in enumerate(paths.items()):
        # A walk that diverges soon leaves the page, so after its first step we draw only its start.
        near = [theta for theta in path[2:] if cost(X, y, theta) < 2 * cost(X, y, path[0])]
        steps = [(theta[0], theta[1]) for theta in path[:2] + near]
        title = f"Steps 0 to {len(steps) - 1}, on the contours of J"
        chart = to_scale(title, ("θ₀", "θ₁"), ellipses[-1] + steps, size=(440, 300))
        for points in ellipses:
            join(chart, points)
        colour = COLOURS[k % len(COLOURS)]
        join(chart, steps, f"rate {rate}", colour)
        chart.points([a for a, _ in steps], [b for _, b in steps], colour=colour)
        charts.append(chart.points([best[0]], [best[1]], "least cost", INK))
    return charts


def histogram(chart: Chart, values: Numbers, label: str, bars: int = 25) -> Chart:
    """Add bars whose total area is 1, so that a density can be drawn over them."""
    low = min(values)
    width = (max(values) - low) / bars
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
