"""The playground with no server and no browser: events go in, and HTML comes out."""

import re
from math import dist
from random import Random
from xml.etree import ElementTree

import pytest
from _drawings import rings
from playground import charts, events
from playground.mathematics import Fit
from playground.scene import RATES, Scene
from playground.words import how_descent_went
from playground.your_code import Answers, Progress
from pytest import approx

# XᵀX = [[3, 6], [6, 14]] and Xᵀy = [5, 11], so θ = [2/3, 1/2]. Its cost is 1/36.
THREE = [(1.0, 1.0), (2.0, 2.0), (3.0, 2.0)]


def scene_of(points=THREE, **others):
    scene = Scene()
    vars(scene).update(points=list(points), **others)
    return scene


def parts(scene, answers=None):
    return events.reply(scene, Progress(answers=answers or Answers()))["parts"]


def words(html):
    return " ".join(re.sub(r"<[^>]*>|&nbsp;", " ", html).split())


def at(x, y, frame=charts.DATA):
    [(across, down)] = frame.pixels([x], [y])
    return [across / charts.WIDTH, down / charts.HEIGHT]


def grab(scene, x, y, chart="data"):
    frame = charts.BOWL if chart == "bowl" else charts.DATA
    return events.apply({"kind": "grab", "chart": chart, "at": at(x, y, frame)}, scene)


def drag(scene, x, y, frame=charts.DATA):
    events.apply({"kind": "drag", "at": at(x, y, frame)}, scene)


def press(scene, handle, key, shift=False):
    return events.apply({"kind": "key", "handle": handle, "key": key, "shift": shift}, scene)


def drawn(html, tag, colour, frame=charts.DATA):
    """The points of each polygon or polyline of this colour, in the chart's own units."""
    shapes = []
    for points in re.findall(rf'<{tag} points="([^"]*)"[^>]*"{colour}"', html):
        shapes.append([frame.values_at(*map(float, xy.split(","))) for xy in points.split()])
    return shapes


def test_the_numbers_are_those_worked_by_hand():
    # The inverse is [[14, -6], [-6, 3]] / 6.
    numbers = parts(scene_of(shows_best=True))["numbers"]
    expected = "3.00 6.00 6.00 14.00  2.333333 −1.000000 −1.000000 0.500000  5.00 11.00  0.67 0.50"
    assert re.findall(r"<td>(.*?)</td>", numbers) == expected.split()


def random_scene(random, count):
    """Its x lie in a band, which may be narrow and far from 0."""
    left = random.randint(-40, 39)
    right = random.choice([left + 1, random.randint(left + 1, 40), 40])
    xs = [left, right] + [random.randint(left, right) for _ in range(count - 2)]
    points = [(x / 10, random.randint(-40, 40) / 10) for x in xs]
    theta = random.randint(-300, 300) / 100, random.randint(-300, 300) / 100
    return scene_of(points, theta=theta, rate=random.choice(RATES[:80]), shows_best=True)


def test_the_matrices_as_shown_multiply_to_theta():
    random = Random(27)
    for _ in range(60):
        numbers = parts(random_scene(random, random.choice([2, 3, 50])))["numbers"]
        entries = map(float, re.findall(r"<td>(.*?)</td>", numbers.replace("−", "-")))
        *_, a, b, c, d, u, v, intercept, slope = entries
        assert [a * u + b * v, c * u + d * v] == approx([intercept, slope], abs=0.0055)


def test_the_best_line_is_hidden_until_it_is_asked_for():
    scene = scene_of()
    before = parts(scene)
    assert charts.GREEN not in "".join(before.values())
    assert "0.67" not in words("".join(before.values()))

    events.apply({"kind": "best", "value": True}, scene)
    after = parts(scene)
    [line] = drawn(after["data"], "polyline", charts.GREEN)
    assert [y for _, y in line] == approx([2 / 3 + x / 2 for x, _ in line], abs=0.01)
    [cross] = drawn(after["bowl"], "polyline", charts.GREEN, charts.BOWL)
    assert cross[2] == approx((2 / 3, 1 / 2), abs=0.01)
    assert "Best line: y = 0.67 + 0.50x , cost 0.028" in words(after["under-data"])


@pytest.mark.parametrize(
    ("theta", "sentence"),
    [
        ((0, 1), "Your cost is 6.0 times the least."),  # errors 0, 0, 1: the cost is 1/6
        ((0.5, 0.5), "Your cost is 50% above the least."),  # errors 0, -1/2, 0: 1/24
        ((0.65, 0.5), "Very close: your cost is within 1% of the least."),  # 1/7200 more
        ((0.67, 0.5), "You found the best line."),
    ],
)
def test_the_page_says_how_close_you_came(theta, sentence):
    assert parts(scene_of(theta=theta, shows_best=True))["advice"] == sentence


def test_with_a_perfect_fit_the_page_still_says_how_close_you_came():
    # The errors are -0.1, -0.2 and -0.3, so the cost is 0.14 / 6.
    scene = scene_of([(0.1, 0.3), (0.2, 0.6), (0.3, 0.9)], theta=(0, 2), shows_best=True)
    assert parts(scene)["advice"].startswith("Your cost is 0.0233. The least is 0")


def test_the_squares_are_square_and_their_area_is_the_cost():
    shown = parts(scene_of(theta=(1, -0.5)))  # the residuals are 0.5, 2 and 2.5
    squares = drawn(shown["data"], "polygon", charts.ORANGE)
    assert [dist(a, b) for a, b, _, _ in squares] == approx([0.5, 2, 2.5], abs=0.01)
    assert [dist(b, c) for _, b, c, _ in squares] == approx([0.5, 2, 2.5], abs=0.01)
    assert "y = 1.00 − 0.50x , cost 1.750" in words(shown["under-data"])  # 10.5 / 6
    for frame in (charts.DATA, charts.BOWL):
        origin, across, up = frame.pixels([0, 1, 0], [0, 0, 1])
        assert dist(origin, across) == approx(dist(origin, up))


def cost_by_hand(intercept, slope):
    return sum((intercept + slope * x - y) ** 2 for x, y in THREE) / 6


def test_a_ring_has_one_cost_and_is_closed():
    [ring] = rings(Fit(scene_of()).A, (2 / 3, 1 / 2), rises=[2])
    assert [cost_by_hand(*theta) for theta in ring] == approx([2 + 1 / 36] * len(ring))
    assert ring[0] == approx(ring[-1])


def test_your_dot_lies_on_a_ring_of_its_own_cost():
    [ring] = drawn(parts(scene_of(theta=(0, 1)))["bowl"], "polyline", charts.ORANGE, charts.BOWL)
    assert [cost_by_hand(*theta) for theta in ring] == approx([1 / 6] * len(ring), abs=0.005)


def test_descent_starts_at_your_dot():
    # At [0, 1] the errors are 0, 0, 1, so the gradient is [1/3, 1].
    bowl = parts(scene_of(theta=(0, 1), rate=0.3))["bowl"]
    path = drawn(bowl, "polyline", "#222", charts.BOWL)[-1]
    assert len(path) == 1 + 30
    assert [*path[0], *path[1]] == approx([0, 1, -0.1, 0.7], abs=0.01)


@pytest.mark.parametrize(
    ("rate", "said"),
    [(0.01, "on its way"), (0.3, "arrived"), (0.49, "zigzags"), (0.51, "above a rate of 0.500")],
)
def test_the_page_says_how_descent_went(rate, said):
    # XᵀX/m = [[1, 0], [0, 4]], so the limit is 2/4.
    assert said in parts(scene_of([(-2.0, 0.0), (2.0, 2.0)], rate=rate))["descent"]


def test_the_limit_on_the_rate_with_x_off_centre():
    # XᵀX/m = [[1, 2], [2, 14/3]] has the trace 17/3 and the determinant 2/3.
    # Its larger eigenvalue is (17 + √265) / 6 = 5.546, and 2 / 5.546 = 0.361.
    assert "above a rate of 0.361" in parts(scene_of(rate=0.4))["descent"]


def test_from_the_bottom_there_is_no_path_and_the_dot_shows_over_the_cross():
    shown = parts(scene_of(theta=(0.67, 0.5), rate=0.37, shows_best=True))
    assert "at the bottom" in shown["descent"] and "Move the dot" in shown["descent"]
    assert shown["bowl"].rindex(charts.ORANGE) > shown["bowl"].rindex(charts.GREEN)


def test_a_walk_that_is_seen_to_arrive_is_not_said_to_diverge():
    # The best θ is [1, 0.5]. The limit is 0.5, but only for a walk whose slope is wrong.
    scene = scene_of([(-2.0, 0.0), (2.0, 2.0)], theta=(-2, 0.5), rate=0.51)
    assert "arrived" in parts(scene)["descent"]


def arrives(scene, rate):
    fit = Fit(scene_of(scene.points, theta=scene.theta, rate=rate))
    return dist(fit.path[-1], fit.best) < 0.015


def test_the_advice_on_the_rate_works_when_it_is_followed():
    random = Random(27)
    heard = set()
    for _ in range(150):
        scene = random_scene(random, random.choice([2, 4, 8]))
        advice = re.search("higher|lower", how_descent_went(scene, Fit(scene)))
        if advice:
            heard.add(advice[0])
            while advice[0] in how_descent_went(scene, Fit(scene)):
                scene.rate = RATES[RATES.index(scene.rate) + (1 if advice[0] == "higher" else -1)]
            assert arrives(scene, scene.rate)
    assert heard == {"higher", "lower"}


def test_a_bowl_is_too_narrow_when_no_rate_arrives():
    # The eigenvalues are 5.55 and 0.12, so a step at any safe rate leaves 96% of the way to go.
    scene = scene_of(theta=(-2, 2))
    assert not any(arrives(scene, rate) for rate in RATES)
    for scene.rate in (0.01, 0.35, 0.36):
        assert "too narrow" in parts(scene)["descent"]


def test_the_slider_reaches_divergence_in_the_flattest_bowl():
    scene = scene_of([(0.0, 1.0), (0.1, 1.0)])
    events.apply({"kind": "rate", "value": 1e9}, scene)
    assert scene.rate == 2.1 and "diverges" in parts(scene)["descent"]


@pytest.mark.parametrize(
    ("hand", "handle"),
    [
        ((-2, 0), "slide"),  # on your line, 0.3 from a point
        ((-2, 0.2), "point-0"),
        ((2, 0.22), "turn"),  # at the knob's edge, which is nearer to a point's centre than its own
        ((0.1, -0.3), "slide"),
        ((-3.05, 0), "point-2"),  # a point on the line is drawn over it
        ((0.1, 0.1), "point-3"),  # and so is a point on a knob
        ((3.04, 3), "point-4"),  # two points that overlap
        ((3.06, 3), "point-5"),
    ],
)
def test_the_nearest_thing_is_grabbed(hand, handle):
    points = [(-2.0, 0.3), (2.0, 0.4), (-3.0, 0.0), (0.1, 0.1), (3.0, 3.0), (3.1, 3.0)]
    scene = scene_of(points, theta=(0, 0))
    assert grab(scene, *hand) == handle
    drag(scene, *hand)
    assert (scene.points, scene.theta) == (points, (0, 0))


def test_a_steep_line_is_as_near_as_it_looks():
    # The hand is 0.3 below the line, but only 0.3 / √10 from it. The point is 0.3 away.
    assert grab(scene_of([(-0.6, -3.0)], theta=(0, 3)), -0.9, -3) == "slide"


def test_a_point_keeps_its_offset_from_the_hand_and_stops_at_the_edge():
    scene = scene_of()
    grab(scene, 2.2, 2.3)
    drag(scene, -1.32, 0.78)
    assert scene.points[1] == (-1.5, 0.5)
    drag(scene, 70, -9)
    assert scene.points == [(1, 1), (4, -4), (3, 2)]


def test_your_line_slides_from_wherever_it_is_held():
    scene = scene_of([], theta=(0, 0.5))
    grab(scene, -3, -1.4)
    drag(scene, 3, 1.6)  # along the line
    assert scene.theta == (0, 0.5)
    drag(scene, 3, 2.6)
    assert scene.theta == (1, 0.5)


def test_your_line_turns_to_the_hand_on_either_side_of_the_y_axis():
    scene = scene_of([], theta=(1, 0))
    grab(scene, 2, 1)
    for hand, slope in [((2, -1), -1), ((0.1, 3), 3), ((-2, 2), -0.5), ((-2, -1), 1)]:
        drag(scene, *hand)
        assert scene.theta == (1, slope)
    scene.move("turn", 0, 3)
    assert scene.theta == (1, 1)


def test_your_dot_keeps_its_offset_too():
    scene = scene_of(theta=(0, 0))
    grab(scene, 0.1, 0.1, "bowl")
    drag(scene, -9, 0.35, charts.BOWL)
    assert scene.theta == (-3, 0.25)


@pytest.mark.parametrize("theta", [(3, 3), (-3, -3), (3, -3), (0, 0), (3, 0.8)])
def test_the_handle_that_turns_stays_on_the_line_and_on_the_chart(theta):
    x, y = scene_of(theta=theta).handles()["turn"]
    assert x > 0 and abs(y) <= 4 and y == approx(theta[0] + theta[1] * x)


def test_the_arrow_keys_move_every_handle():
    scene = scene_of(theta=(0, 0))
    press(scene, "point-0", "ArrowLeft")
    press(scene, "point-0", "ArrowUp", shift=True)
    press(scene, "slide", "ArrowUp")
    press(scene, "turn", "ArrowDown", shift=True)
    assert (scene.points[0], scene.theta) == ((0.9, 1.5), (0.02, -0.1))
    press(scene, "theta", "ArrowRight")
    press(scene, "theta", "ArrowUp")
    assert scene.theta == (0.04, -0.08)


def test_the_delete_key_leaves_the_focus_on_a_neighbour():
    scene = scene_of()
    assert press(scene, "slide", "Delete") is None and scene.points == THREE
    assert press(scene, "point-0", "Delete") is None and scene.points == THREE[1:]
    assert press(scene, "point-1", "Backspace") == "point-0"
    assert press(scene, "point-0", "Delete") == "add"


def test_the_delete_button_takes_the_chosen_point_or_else_the_newest():
    scene = scene_of()
    press(scene, "point-0", "Enter")
    assert re.findall(r'id="([^"]*)"[^>]*"reach chosen"', parts(scene)["data"]) == ["point-0"]
    for left in (THREE[1:], THREE[1:2], [], []):
        events.apply({"kind": "delete"}, scene)
        assert scene.points == left
    events.apply({"kind": "reset"}, scene)
    assert vars(scene) == vars(Scene())


def test_a_click_adds_a_point_but_not_among_the_labels():
    scene = scene_of()
    assert events.apply({"kind": "click", "at": at(-2, 3)}, scene) == "point-3"
    events.apply({"kind": "click", "at": at(0, -5)}, scene)
    assert scene.points == [*THREE, (-2, 3)]


def test_there_is_room_for_fifty_different_points():
    scene = scene_of()
    for _ in range(60):
        events.apply({"kind": "add"}, scene)
    assert len(scene.points) == len(set(scene.points)) == 50
    assert "full, at 50 points" in parts(scene)["advice"]


def test_a_point_that_is_deleted_in_the_hand_passes_its_drag_to_no_other():
    scene = scene_of()
    grab(scene, 1, 1)
    events.apply({"kind": "delete"}, scene)
    drag(scene, 0, 0)
    press(scene, "point-2", "ArrowUp")
    assert scene.points == THREE[1:]


def test_each_end_point_has_room_to_be_pulled_down():
    points = Scene().points
    assert all(y - 3 >= -4 for _, y in (min(points), max(points)))


@pytest.mark.parametrize(
    ("points", "advice"),
    [
        ([], "Click or tap the chart"),
        ([(1.0, 1.0)], "Add a second"),
        ([(0.1, 1.0), (0.1, 2.0), (0.1, 3.0)], "Move a point sideways"),
        ([(0.0, 1.0), (-0.0, 2.0)], "Move a point sideways"),
    ],
)
def test_with_no_best_line_the_page_says_what_to_do(points, advice):
    assert advice in parts(scene_of(points, shows_best=True))["advice"]


@pytest.mark.parametrize("theta", [(1, -0.5), (-30, 20)])
def test_what_your_code_gave_is_drawn_right_or_wrong(theta):
    shown = parts(scene_of(), Answers(theta, path=[(0, 0), (1, 2), (-2, 1)]))
    [line] = drawn(shown["data"], "polyline", charts.PURPLE)
    assert [y for _, y in line] == approx([theta[0] + theta[1] * x for x, _ in line], abs=0.05)
    assert all(max(abs(x), abs(y)) > 4.4 for x, y in (line[0], line[-1]))  # from edge to edge
    [path] = drawn(shown["bowl"], "polyline", charts.PURPLE, charts.BOWL)
    assert sum(path, ()) == approx((0, 0, 1, 2, -2, 1), abs=0.01)


def test_extreme_scenes_give_well_formed_and_finite_html():
    random = Random(19)
    for _ in range(40):
        xs = random.choice([(-4.0, 4.0), (3.9, 4.0), (0.0, 0.1), (4.0,)])
        count = random.choice([1, 2, 3, 50])
        points = [(random.choice(xs), random.choice([-4.0, 0.0, 4.0])) for _ in range(count)]
        theta = random.choice([-3, 0, 3]), random.choice([-3, 0, 3])
        scene = scene_of(points, theta=theta, rate=random.choice([0.01, 2.1]), shows_best=True)
        html = "".join(parts(scene, Answers((9e99, -9e99), [(0, 0), (9e99, 9e99)])).values())
        ElementTree.fromstring(f"<all>{html.replace('&nbsp;', ' ')}</all>")
        assert not re.search(r"\b(nan|inf)\b", html)


def test_a_chart_goes_from_pixels_back_to_values_and_clips():
    # With a margin of a 25th, each axis runs from -4.32 to 4.32, over 398 pixels from (58, 4).
    assert charts.DATA.values_at(58, 4) == approx((-4.32, 4.32))
    assert charts.DATA.values_at(58 + 199, 4 + 398) == approx((0, -4.32), abs=1e-12)
    place = 'x="58" y="4" width="398" height="398" viewBox="58 4 398 398"'
    assert charts.DATA.clipped(["<g/>"]) == f"<svg {place}><g/></svg>"
