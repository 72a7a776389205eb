import os
from pathlib import Path
from xml.etree import ElementTree

import pytest

from linalg_lite import Matrix
from regression.plots import Chart, surface, svg
from regression.plots.axis import Axis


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


def test_a_matrix_column_serves_as_a_list():
    points = Matrix([[1, 5], [2, 7]])
    expected = Chart("", "", "").line([1, 2], [5, 7]).svg()
    assert Chart("", "", "").line(points[:, 0], points[:, 1]).svg() == expected


def test_a_save_that_fails_partway_leaves_the_old_picture(tmp_path, monkeypatch):
    def full_disk(path, *arguments, **options):
        Path(path).write_text("<sv")
        raise OSError("No space left on device")

    (tmp_path / "fit.svg").write_text("old")
    monkeypatch.setattr(svg, "open", full_disk, raising=False)
    with pytest.raises(OSError, match="No space"):
        Chart("", "", "").save(tmp_path / "fit.svg")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("fit.svg", "old")]


@pytest.mark.skipif(os.name != "posix", reason="needs links and file modes")
def test_saving_keeps_a_link_and_a_private_mode(tmp_path):
    (tmp_path / "real.svg").touch(mode=0o600)
    (tmp_path / "link.svg").symlink_to("real.svg")
    Chart("", "", "").save(tmp_path / "link.svg")
    assert (tmp_path / "real.svg").read_text().startswith("<svg")
    assert (tmp_path / "real.svg").stat().st_mode & 0o777 == 0o600
    with pytest.raises(ValueError, match="not an ordinary file"):
        Chart("", "", "").save(tmp_path)


def test_no_tick_lies_beyond_the_largest_float():
    # The margin takes the axis past 1.8e308, which as a float is infinite.
    assert [label for _, label in Axis([1e308, 1.79e308]).ticks][-1] == "1.6e308"
