"""One frame of the playground: from a drag to the JSON of its reply, the learner's code aside."""

import json
import sys
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

from timing import heading, ms, row

sys.path.append(str(Path(__file__).resolve().parents[2] / "demos"))

from demos.playground import events  # noqa: E402
from demos.playground.scene import Scene  # noqa: E402
from demos.playground.your_code import Progress  # noqa: E402


def frame_times(count):
    random = Random(0)
    scene = Scene()
    scene.shows_best = True
    while len(scene.points) < count:
        scene.add(random.uniform(-4, 4), random.uniform(-4, 4))

    scene.grab("point-0", *scene.points[0])
    for _ in range(300):
        drag = {"kind": "drag", "at": [random.random(), random.random()]}
        start = perf_counter()
        events.apply(drag, scene)
        json.dumps(events.reply(scene, Progress()))
        yield perf_counter() - start


def run():
    heading("A frame of the playground, in ms", "points", "median", "95th percentile")
    for count in (8, 50):
        times = list(frame_times(count))
        row(count, ms(median(times)), ms(quantiles(times, n=20)[-1]))
