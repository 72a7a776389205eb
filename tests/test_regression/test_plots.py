from xml.etree import ElementTree

import pytest

from regression import fit
from regression.plots import Chart, surface
from regression.plots.axis import Axis

DATA = {"y": [1, 2, 2, 4, 7], "a": [1, 2, 3, 4, 5], "b": [2, 0, 1, 5, 3], "g": list("pqpqp")}


def elements(picture, tag):
    return ElementTree.fromstring(picture._repr_svg_()).findall(f".//{{*}}{tag}")


def texts(picture):
    return [element.text for element in elements(picture, "text")]


@pytest.mark.parametrize(
    ("values", "labels"),
    [
        ([0, 10], "0 2 4 6 8 10"),
        ([-0.3, 0.3], "−0.3 −0.2 −0.1 0 0.1 0.2 0.3"),
        ([0, 6e9], "0 1e9 2e9 3e9 4e9 5e9 6e9"),
        ([1e-9, 5e-9], "1e−9 2e−9 3e−9 4e−9 5e−9"),
        ([-1.7e308, 1.7e308], "−1.5e308 −1e308 −5e307 0 5e307 1e308 1.5e308"),
    ],
)
def test_ticks_are_round(values, labels):
    assert [label for _, label in Axis(values).ticks] == labels.split()


def test_points_are_placed_in_proportion_with_y_upward():
    marks = elements(Chart("", "", "").points([0, 1, 4], [0, 3, 4]), "circle")
    (x0, y0), (x1, y1), (x2, y2) = ((float(m.get("cx")), float(m.get("cy"))) for m in marks)
    assert x0 < x2 and y0 > y2
    assert [(x1 - x0) / (x2 - x0), (y1 - y0) / (y2 - y0)] == pytest.approx([1 / 4, 3 / 4], abs=1e-3)


def test_users_text_stays_text():
    words = '<script>&"</text>'
    assert texts(Chart(words, words, words).points([1], [1], words)).count(words) == 4
    assert words in texts(surface(words, ("", "", ""), ([0, 1],) * 3, lambda xs, ys: xs))
    assert r"a\x00" in texts(Chart("a\0", "", ""))


@pytest.mark.parametrize("values", [[5, 5], [0, 0], [1e15, 1e15 + 1], [5e-324, 1e-323]])
def test_awkward_ranges_give_finite_coordinates(values):
    (mark, _) = elements(Chart("", "", "").points(values, values), "circle")
    assert 0 < float(mark.get("cx")) < 720 and 0 < float(mark.get("cy")) < 480


def test_a_crowd_of_points_is_thinned_but_keeps_its_outlier():
    assert len(elements(Chart("", "", "").points([0] * 9999 + [1], [0] * 10_000), "circle")) == 2


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("y ~ log(a)", {"a", "y", "95% confidence band"}),
        ("y ~ a + b", {"a", "b", "y", "fit"}),
        ("y ~ a + g", {"Residuals against fitted", "Normal Q-Q", "Scale-location", "leverage"}),
    ],
)
def test_a_model_draws_what_suits_it(formula, expected):
    assert expected <= set(texts(fit(formula, DATA).plot()))
