"""The playground with no server and no browser: events go in, and HTML comes out."""

import re
from math import dist
from random import Random
from xml.etree import ElementTree

import pytest
from playground import charts, events
from playground.mathematics import Fit
from playground.scene import Scene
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


def drag(scene, handle, x, y):
    place = at(x, y, charts.frame_of(handle))
    events.apply({"kind": "drag", "handle": handle, "at": place}, scene)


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
    expected = "3.00 6.00 6.00 14.00  2.3333 −1.0000 −1.0000 0.5000  5.00 11.00  0.67 0.50"
    assert re.findall(r"<td>(.*?)</td>", numbers) == expected.split()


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


def test_a_perfect_fit_is_no_division_by_zero():
    scene = scene_of([(0.1, 0.3), (0.2, 0.6), (0.3, 0.9)], shows_best=True)
    assert "passes through every point" in parts(scene)["advice"]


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
    ring = Fit(scene_of()).ring(rise=2)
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
    assert Fit(scene_of()).rate_limit() == approx(2 / ((17 + 265**0.5) / 6))


def test_the_slider_reaches_divergence_in_the_flattest_bowl():
    scene = scene_of([(0.0, 1.0), (0.1, 1.0)])
    events.apply({"kind": "rate", "value": 1e9}, scene)
    assert scene.rate == 2.1 and "diverges" in parts(scene)["descent"]


def test_a_point_follows_the_pointer_and_stops_at_the_edge():
    scene = scene_of()
    drag(scene, "point-1", -1.52, 0.48)
    drag(scene, "point-2", 70, -9)
    assert scene.points == [(1, 1), (-1.5, 0.5), (4, -4)]


def test_your_line_moves_by_each_of_its_handles():
    scene = scene_of(theta=(0, 0.5))
    drag(scene, "slide", 2, 2)
    assert scene.theta == (1, 0.5)
    drag(scene, "turn", 2, -1)
    assert scene.theta == (1, -1)
    drag(scene, "turn", -1, 3)  # past the upright
    assert scene.theta == (1, 3)
    drag(scene, "theta", -9, 0.25)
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
    events.apply({"kind": "choose", "handle": "point-0"}, scene)
    assert re.findall(r'id="([^"]*)"[^>]*"chosen"', parts(scene)["data"]) == ["point-0"]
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


def test_a_point_that_another_tab_deleted_is_left_alone():
    scene = scene_of()
    drag(scene, "point-3", 0, 0)
    drag(scene, "point--1", 0, 0)
    assert scene.points == THREE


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
