"""Turn a click or a key into a change of the scene, and the scene into a reply to the page."""

from typing import Any

from . import charts, words
from .mathematics import fit_to
from .scene import EDGE, Point, Scene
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
        case {"kind": "choose", "handle": str(handle)}:
            scene.choose(handle)
        case {"kind": "drag", "handle": str(handle), "at": [float(across), float(down)]}:
            scene.drag(handle, *values_at(handle, across, down))
        case {"kind": "key", "handle": str(handle), "key": str(key), "shift": bool(shift)}:
            return press(scene, handle, key, shift)
        case {"kind": "click", "at": [float(across), float(down)]}:
            x, y = values_at("point", across, down)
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


def press(scene: Scene, handle: str, key: str, shift: bool) -> str | None:
    if key in ARROWS:
        right, up = ARROWS[key]
        steps = 5 if shift else 1
        scene.nudge(handle, steps * right, steps * up)
    elif key in ("Delete", "Backspace") and handle.startswith("point-"):
        scene.choose(handle)
        scene.delete()
        if handle not in scene.handles():  # or else the next point has taken over its name
            return f"point-{len(scene.points) - 1}" if scene.points else "add"
        scene.choose(handle)
    return None


def values_at(handle: str, across: float, down: float) -> Point:
    return charts.frame_of(handle).values_at(across * charts.WIDTH, down * charts.HEIGHT)


def reply(scene: Scene, progress: Progress) -> dict[str, Any]:
    """One frame: the new HTML for each part of the page by its id, and the state of the inputs."""
    fit = fit_to(scene)
    answers = progress.answers
    parts = {
        "data": charts.data_chart(scene, fit, answers),
        "under-data": words.under_data(scene, fit, answers),
        "advice": words.advice(scene, fit),
        "bowl": charts.bowl_chart(scene, fit, answers),
        "under-bowl": words.under_bowl(scene, fit, answers),
        "descent": words.how_descent_went(scene, fit),
        "rate-shown": words.number(scene.rate),
        "numbers": words.numbers(scene, fit),
        "marks": words.marks(progress),
    }
    return {"parts": parts, "rate": scene.rate, "best": scene.shows_best, "busy": progress.busy}
