"""Draw the data and the bowl. Each is a picture, with a button lying over each handle."""

from _drawings import rings

from regression.plots import Picture, svg
from regression.plots.axis import Axis
from regression.plots.frame import Frame
from regression.plots.space import evenly

from .mathematics import Fit
from .scene import EDGE, THETA_EDGE, Point, Scene
from .your_code import Answers

BLUE, ORANGE, GREEN = svg.COLOURS[:3]
PURPLE = "#8a2f9e"
UP_AND_DOWN = "↕\N{VARIATION SELECTOR-15}"  # the arrow as a letter, and not as an emoji
WIDTH, HEIGHT = 460, 456  # of each picture, in pixels
POINT_RADIUS, KNOB_RADIUS, LINE_WIDTH = 5, 11, 3


class SquareFrame(Frame):
    """Both axes are fixed, and have one scale. So a square looks square, and a drag is steady."""

    def values_at(self, page_x: float, page_y: float) -> Point:
        """The way back from `pixels`: the x and y that a place on the page stands for."""
        [(zero_x, zero_y), (one_x, _)] = self.pixels([0, 1], [0, 0])
        unit = one_x - zero_x
        return (page_x - zero_x) / unit, (zero_y - page_y) / unit

    def clipped(self, parts: list[str]) -> str:
        """The parts, cut off at the frame's edges. An <svg> hides whatever lies outside it."""
        place = f'x="{self.left}" y="{self.top}" width="{self.width}" height="{self.height}"'
        view = f'viewBox="{self.left} {self.top} {self.width} {self.height}"'
        return f"<svg {place} {view}>{''.join(parts)}</svg>"


def square_frame(edge: float) -> SquareFrame:
    axis = Axis([-edge, edge], most_ticks=9)
    return SquareFrame(axis, axis, left=58, top=4, width=398, height=398)


DATA = square_frame(EDGE)
BOWL = square_frame(THETA_EDGE)


def frame_of(handle: str) -> SquareFrame:
    return BOWL if handle == "theta" else DATA


def data_chart(scene: Scene, fit: Fit | None, answers: Answers) -> str:
    opacity = 0.7 if len(scene.points) <= 15 else 0.3  # so that a crowd is not one blot
    parts = [square(point, scene.theta, opacity) for point in scene.points]
    if fit and scene.shows_best:
        parts.append(best_line(across_the_chart(fit.best)))
    if answers.theta:
        parts.append(code_marks(across_the_chart(answers.theta)))

    your_line = across_the_chart(scene.theta)
    places = handle_pixels(scene)
    parts.append(hand_line(your_line))
    parts.append(knob(places["slide"], KNOB_RADIUS, UP_AND_DOWN))
    parts.append(knob(places["turn"], KNOB_RADIUS, "↻"))
    parts.append(svg.dots(pixels(DATA, scene.points), BLUE))
    # The whole of your line can be dragged, by this wide and invisible copy.
    parts.append(f'<g class="reach">{svg.line(your_line, "transparent")}</g>')

    intercept, slope = scene.theta
    buttons = [
        button("slide", places, f"Slide your line. Its intercept is {intercept:g}"),
        button("turn", places, f"Turn your line. Its slope is {slope:g}"),
    ]
    for i, (x, y) in enumerate(scene.points):
        label = f"Point {i + 1}, at x {x:g} and y {y:g}"
        buttons.append(button(f"point-{i}", places, label, is_chosen=i == scene.chosen))
    return picture(DATA, "x", "y", parts) + "".join(buttons)


def bowl_chart(scene: Scene, fit: Fit | None, answers: Answers) -> str:
    parts = []
    if fit:
        rises = [k**2 / 4 for k in range(1, 13)]  # a bowl rises as a square, so these look even
        your_rise = max(0, fit.costs[0] - fit.least_cost)
        your_ring, *others = rings(fit.A, fit.best, [your_rise, *rises])
        parts += [svg.line(pixels(BOWL, ring), svg.GREY) for ring in others]
        parts.append(svg.line(pixels(BOWL, your_ring), ORANGE, 1.5))
        parts.append(descent_path(until_far_away(fit.path)))
    if answers.path:
        parts.append(code_marks(until_far_away(answers.path)))

    if fit and scene.shows_best:
        parts.append(cross(pixels(BOWL, [fit.best])[0]))
    places = handle_pixels(scene)
    parts.append(knob(places["theta"], 9))

    intercept, slope = scene.theta
    label = f"Your line in the bowl, at intercept {intercept:g} and slope {slope:g}"
    return picture(BOWL, "intercept θ₀", "slope θ₁", parts) + button("theta", places, label)


def square(point: Point, theta: Point, opacity: float) -> str:
    """A point's residual, and the square on it, which stands toward the middle of the chart."""
    x, y = point
    intercept, slope = theta
    predicted = intercept + slope * x
    side = abs(y - predicted)
    far_x = x - side if x > 0 else x + side
    corners = pixels(DATA, [(x, predicted), (x, y), (far_x, y), (far_x, predicted)])
    outline = svg.line(corners + corners[:1], ORANGE, 0.6)
    residual = svg.line(corners[:2], ORANGE, 1.8)
    return f'<g opacity="{opacity}">{svg.patch(corners, ORANGE)}{outline}</g>{residual}'


def across_the_chart(theta: Point) -> list[Point]:
    """Points along a line, in pixels, from one edge of the chart to another."""
    intercept, slope = theta
    beyond = EDGE + 0.5
    left, right = -beyond, beyond
    if abs(slope) > 1:  # a steep line leaves by the top and the bottom
        left, right = (-beyond - intercept) / slope, (beyond - intercept) / slope
    return pixels(DATA, [(x, intercept + slope * x) for x in evenly(left, right, 10)])


def until_far_away(path: list[Point]) -> list[Point]:
    """A path in the bowl, in pixels. One that diverges is cut off, before it becomes a scribble."""
    shown = []
    for theta in path:
        shown.append(theta)
        if max(map(abs, theta)) > 3 * THETA_EDGE:
            break
    return pixels(BOWL, shown)


def handle_pixels(scene: Scene) -> dict[str, Point]:
    return {name: pixels(frame_of(name), [at])[0] for name, at in scene.handles().items()}


def pixels(frame: Frame, points: list[Point]) -> list[Point]:
    return frame.pixels([x for x, _ in points], [y for _, y in points])


def picture(frame: SquareFrame, x_label: str, y_label: str, parts: list[str]) -> str:
    drawn = Picture(WIDTH, HEIGHT, [*frame.axes(x_label, y_label), frame.clipped(parts)])
    return f'<div aria-hidden="true">{drawn.svg()}</div>'


def button(handle: str, places: dict[str, Point], label: str, is_chosen: bool = False) -> str:
    """An invisible button, which a finger, the Tab key and a screen reader can all find."""
    x, y = places[handle]
    classes = "reach chosen" if is_chosen else "reach"
    names = f'id="{handle}" class="{classes}" tabindex="0" aria-label="{label}"'
    place = f'style="left: {x / WIDTH:.2%}; top: {y / HEIGHT:.2%}"'
    return f"<button {names} {place}></button>"


# Each thing has a shape or a pattern of its own, so that colour is never the only sign.


def hand_line(points: list[Point]) -> str:
    return svg.line(points, ORANGE, LINE_WIDTH)


def knob(centre: Point, radius: float, sign: str = "") -> str:
    x, y = centre
    style = f'fill="{ORANGE}" stroke="white" stroke-width="2"'
    disc = f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" {style}/>'
    style = 'fill="white" font-weight="bold" text-anchor="middle"'
    return disc + f'<text x="{x:.1f}" y="{y + 5:.1f}" {style}>{sign}</text>'


def best_line(points: list[Point]) -> str:
    return f'<g stroke-dasharray="12 6">{svg.line(points, GREEN, 4)}</g>'


def code_marks(points: list[Point]) -> str:
    dotted = f'<g stroke-dasharray="2 3">{svg.line(points, PURPLE, 2)}</g>'
    boxes = [f'<rect x="{x - 4:.1f}" y="{y - 4:.1f}" width="8" height="8"/>' for x, y in points]
    return dotted + f'<g fill="white" stroke="{PURPLE}" stroke-width="2">{"".join(boxes)}</g>'


def descent_path(points: list[Point]) -> str:
    dots = [f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2.6"/>' for x, y in points]
    return svg.line(points, svg.INK, 1.3) + f'<g fill="{svg.INK}">{"".join(dots)}</g>'


def cross(centre: Point, arm: float = 11) -> str:
    """Its arms show from under your dot."""
    x, y = centre
    left, right, top, bottom = x - arm, x + arm, y - arm, y + arm
    strokes = [(left, top), (right, bottom), centre, (left, bottom), (right, top)]
    return svg.line(strokes, "white", 6) + svg.line(strokes, GREEN, 4)
