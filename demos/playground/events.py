"""Turn a click or a key into a change of the scene, and the scene into a reply to the page."""

from math import dist, hypot
from typing import Any

from . import charts, words
from .mathematics import fit_to
from .scene import EDGE, Point, Scene, within
from .your_code import Progress

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}


class UnknownEvent(ValueError):
    """The page never sends such an event."""


def apply(event: Any, scene: Scene) -> str | None:
    """Change the scene. If the keyboard's focus should move, give the id of its new place.

    `at` is a place on a chart's picture: how far across and how far down, each from 0 to 1.
    """
    match event:
        case {"kind": "look"}:
            pass
        case {"handle": str(handle)} if handle not in scene.handles():
            pass  # such as a point that another tab has deleted
        case {"kind": "grab", "chart": "data" | "bowl" as chart, "at": [float(), float()] as at}:
            hand = pixel(*at)
            handle = "theta" if chart == "bowl" else nearest(scene, hand)
            scene.grab(handle, *charts.frame_of(handle).values_at(*hand))
            return handle
        case {"kind": "drag", "at": [float(), float()] as at}:
            if scene.grip:
                handle, (dx, dy) = scene.grip
                x, y = charts.frame_of(handle).values_at(*pixel(*at))
                scene.move(handle, x + dx, y + dy)
        case {"kind": "key", "handle": str(handle), "key": str(key), "shift": bool(shift)}:
            return press(scene, handle, key, shift)
        case {"kind": "click", "at": [float(), float()] as at}:
            x, y = charts.DATA.values_at(*pixel(*at))
            if max(abs(x), abs(y)) < EDGE + 0.3:  # and so not among the labels
                return scene.add(x, y)
        case {"kind": "add"}:
            return scene.add(*scene.free_place())
        case {"kind": "delete"}:
            scene.delete()
        case {"kind": "reset"}:
            scene.reset()
        case {"kind": "best", "value": bool(shown)}:
            scene.shows_best = shown
        case {"kind": "rate", "value": float(rate)}:
            scene.set_rate(rate)
        case _:
            raise UnknownEvent
    return None


def pixel(across: float, down: float) -> Point:
    """The same place in the picture's pixels. A hand may stray outside, but not to infinity."""
    return within(10, across) * charts.WIDTH, within(10, down) * charts.HEIGHT


def nearest(scene: Scene, hand: Point) -> str:
    """The handle of the nearest thing on the data's chart. In a tie, the one drawn on top."""
    places = charts.handle_pixels(scene)
    gaps = []  # from the hand to the edge of each thing, from the top one down

    points = [handle for handle in places if handle.startswith("point-")]
    for point in sorted(points, key=lambda point: dist(hand, places[point])):
        gaps.append((point, dist(hand, places[point]) - charts.POINT_RADIUS))
    for knob in ("turn", "slide"):
        gaps.append((knob, dist(hand, places[knob]) - charts.KNOB_RADIUS))

    _, slope = scene.theta
    right = hand[0] - places["slide"][0]
    up = places["slide"][1] - hand[1]
    to_line = abs(up - slope * right) / hypot(1, slope)
    gaps.append(("slide", to_line - charts.LINE_WIDTH / 2))

    handle, _ = min(gaps, key=lambda thing: max(0, thing[1]))  # inside a thing, the gap is 0
    return handle


def press(scene: Scene, handle: str, key: str, shift: bool) -> str | None:
    """A key chooses the point that it acts on. Enter and Space do no more than that."""
    scene.choose(handle)
    if key in ARROWS:
        right, up = ARROWS[key]
        steps = 5 if shift else 1
        scene.nudge(handle, steps * right, steps * up)
    elif key in ("Delete", "Backspace") and handle.startswith("point-"):
        scene.delete()
        if handle not in scene.handles():  # or else the next point has taken over its name
            return f"point-{len(scene.points) - 1}" if scene.points else "add"
        scene.choose(handle)
    return None


def reply(scene: Scene, progress: Progress) -> dict[str, Any]:
    """One frame: the new HTML for each part of the page by its id, and the state of the inputs."""
    fit = fit_to(scene)
    answers = progress.answers
    parts = {
        "data": charts.data_chart(scene, fit, answers),
        "under-data": words.under_data(scene, fit, progress),
        "advice": words.advice(scene, fit),
        "bowl": charts.bowl_chart(scene, fit, answers),
        "under-bowl": words.under_bowl(scene, fit, progress),
        "descent": words.how_descent_went(scene, fit),
        "rate-shown": words.number(scene.rate),
        "numbers": words.numbers(scene, fit),
        "marks": words.marks(progress),
        "reports": words.reports(progress),
    }
    return {"parts": parts, "rate": scene.rate, "best": scene.shows_best, "busy": progress.busy}
