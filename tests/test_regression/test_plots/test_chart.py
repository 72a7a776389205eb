import os
from itertools import pairwise
from math import inf, nan
from pathlib import Path

import pytest
from picture_reader import centres, corners, elements, flat, lines, texts, words
from pytest import approx

from linalg_lite import InputError, Matrix
from regression.plots import Chart, Picture, sheet, surface, svg
from regression.plots.axis import Axis
from regression.plots.frame import Frame


@pytest.mark.parametrize(
    ("values", "labels"),
    [
        ([0, 10], "0 2 4 6 8 10"),
        ([-0.3, 0.3], "−0.3 −0.2 −0.1 0 0.1 0.2 0.3"),
        ([0, 7], "0 1 2 3 4 5 6 7"),
        ([0, 8], "0 2 4 6 8"),
        ([0, 50], "0 10 20 30 40 50"),
        ([7, 7], "6.8 6.9 7.0 7.1 7.2"),  # a 25th of 7 each way
        ([0, 0], "−1.0 −0.5 0 0.5 1.0"),
        ([nan, inf], "−1.0 −0.5 0 0.5 1.0"),
        ([0, 3e-4], "0 0.00005 0.00010 0.00015 0.00020 0.00025 0.00030"),
        ([0, 3e-5], "0 5e−6 1e−5 1.5e−5 2e−5 2.5e−5 3e−5"),
        ([0, 6e7], "0 20000000 40000000 60000000"),  # long labels, so fewer of them
        ([0, 1e7], "0 5000000 10000000"),
        ([0, 1e8], "0 2e7 4e7 6e7 8e7 1e8"),
        ([1e9, 1e9 + 4], "1000000000 1000000001 1000000002 1000000003 1000000004"),
        ([1e12, 1e12 + 2e7], "1e12 1.000005e12 1.00001e12 1.000015e12 1.00002e12"),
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
    text = '<script>&"</text>'
    assert texts(Chart(text, text, text).points([1], [1], text)).count(text) == 4
    assert (
        elements(Chart("", "", "").line([1], [1], "", text), "polyline")[-1].get("stroke") == text
    )
    assert text in texts(surface(text, ("", "", ""), ([0, 1],) * 3, lambda xs, ys: xs))
    assert r"a\x00" in texts(Chart("a\0", "", ""))


@pytest.mark.parametrize("values", [[5, 5], [0, 0], [1e15, 1e15 + 1], [5e-324, 1e-323]])
def test_awkward_ranges_give_finite_coordinates(values):
    (mark, _) = elements(Chart("", "", "").points(values, values), "circle")
    assert 0 < float(mark.get("cx")) < 720 and 0 < float(mark.get("cy")) < 480


def test_a_crowd_of_points_is_thinned_but_keeps_its_outlier():
    crowd = [k / 1e8 for k in range(9999)]  # all within a tenth of a pixel
    *few, outlier = sorted(centres(Chart("", "", "").points([*crowd, 1], [*crowd, 1])))
    assert 1 <= len(few) <= 4  # the crowd may lie where four squares meet
    assert outlier == centres(Chart("", "", "").points([0, 1], [0, 1]))[1]


def test_a_matrix_column_serves_as_a_list():
    points = Matrix([[1, 5], [2, 7]])
    expected = Chart("", "", "").line([1, 2], [5, 7]).svg()
    assert Chart("", "", "").line(points[:, 0], points[:, 1]).svg() == expected


def test_a_save_that_fails_partway_leaves_the_old_picture(tmp_path, monkeypatch):
    def full_disk(path, *arguments, **options):
        Path(path).write_text("<sv", encoding="utf-8")
        raise OSError("No space left on device")

    (tmp_path / "fit.svg").write_text("old", encoding="utf-8")
    monkeypatch.setattr(svg, "open", full_disk, raising=False)
    with pytest.raises(OSError, match="No space"):
        Chart("", "", "").save(tmp_path / "fit.svg")
    assert [(file.name, file.read_text("utf-8")) for file in tmp_path.iterdir()] == [
        ("fit.svg", "old")
    ]


@pytest.mark.skipif(os.name != "posix", reason="needs links and file modes")
def test_saving_keeps_a_link_and_a_private_mode(tmp_path):
    (tmp_path / "real.svg").touch(mode=0o600)
    (tmp_path / "link.svg").symlink_to("real.svg")
    Chart("", "", "").save(tmp_path / "link.svg")
    assert (tmp_path / "real.svg").read_text("utf-8").startswith("<svg")
    assert (tmp_path / "real.svg").stat().st_mode & 0o777 == 0o600
    with pytest.raises(ValueError, match="not an ordinary file"):
        Chart("", "", "").save(tmp_path)


def test_no_tick_lies_beyond_the_largest_float():
    # The margin takes the axis past 1.8e308, which as a float is infinite.
    assert [label for _, label in Axis([1e308, 1.79e308]).ticks][-1] == "1.6e308"


def test_a_step_may_be_just_long_enough():
    assert [label for _, label in Axis([0], most_ticks=2).ticks] == ["−1", "0", "1"]


def test_the_longest_label_has_room_even_if_it_is_the_lowest():
    def left_edge(ys):
        return lines(Chart("", "", "").points(ys, ys), svg.INK)[0][0][0]

    assert left_edge([-100, 0]) == left_edge([0, 1000]) > left_edge([0, 100])


def test_a_new_file_is_saved_but_a_missing_folder_is_named(tmp_path):
    chart = Chart("θ", "", "")
    chart.save(tmp_path / "fit.svg")
    assert (tmp_path / "fit.svg").read_text(encoding="utf-8") == chart.svg()
    with pytest.raises(InputError, match="its folder does not exist"):
        Chart("", "", "").save(tmp_path / "absent" / "fit.svg")


def test_an_axis_has_a_margin_of_a_25th_at_each_end():
    axis = Axis([10, 35])  # so it runs from 9 to 36
    assert axis.shares([9, 18, 36]) == approx([0, 1 / 3, 1])
    assert Axis([10, 35], backwards=True)(18) == approx(2 / 3)
    assert Axis([-25, -25]).shares([-26, -24]) == approx([0, 1])


def test_a_frame_goes_from_values_to_pixels():
    frame = Frame(Axis([10, 35]), Axis([0, 50]), left=30, top=20, width=270, height=540)
    # The axes run from 9 to 36, and from -2 to 52, so a unit is 10 pixels.
    assert flat(frame.pixels([10, 20], [0, 40])) == approx([40, 540, 140, 140])


def test_each_point_can_be_read_off_the_grid_and_its_labels():
    chart = Chart("title", "across", "up").points([0, 2, 4, 6, 8], [10, 30, 50, 70, 90])
    chart.points([0, 8], [0, 100])
    labels = {(label.text, label.anchor): label for label in words(chart)}
    grid = lines(chart, svg.GRID)
    [[(left, top), corner, (right, bottom)]] = lines(chart, svg.INK)
    assert corner == (left, bottom) and len(grid) == 5 + 6

    for k, (x, _) in enumerate(centres(chart)[:5]):
        assert [(x, top), (x, bottom)] in grid
        label = labels[str(2 * k), "middle"]
        assert label.x == x and bottom + 12 < label.y < labels["across", "middle"].y - 15
    for value, (_, y) in zip(["0", "100"], centres(chart)[5:], strict=True):
        assert [(left, y), (right, y)] in grid
        label = labels[value, "end"]
        assert left - 12 < label.x < left and y + 3 < label.y < y + 7

    across, up, title = (labels[name, "middle"] for name in ("across", "up", "title"))
    assert (across.x, up.y, title.x) == ((left + right) / 2, (top + bottom) / 2, 360)
    assert 15 < up.x < labels["100", "end"].span()[0] - 5
    assert 15 < title.y < top and across.y < 480
    assert (right - left) * (bottom - top) > 0.67 * 720 * 480 and right < 720


@pytest.mark.parametrize(
    ("count", "radius", "opacity"),
    [(50, 5, 0.9), (51, 3.5, 0.55), (2000, 3.5, 0.55), (2001, 2, 0.55)],
)
def test_every_point_that_has_room_is_drawn(count, radius, opacity):
    # On a grid 201 wide, the points are about 3 pixels apart.
    xs, ys = [k % 201 for k in range(count)], [k // 201 for k in range(count)]
    for chart in (Chart("", "", "").points(xs, ys), Chart("", "", "", 480, 720).points(ys, xs)):
        [dots] = elements(chart, "g[@fill-opacity]")
        assert len(set(centres(chart))) == count
        assert (float(dots[0].get("r")), float(dots.get("fill-opacity"))) == (radius, opacity)


def test_only_a_point_with_no_place_is_left_out():
    chart = Chart("", "", "").points([1, nan, 2, 3, 4], [5, 6, 7, -inf, 9])
    assert chart.svg() == Chart("", "", "").points([1, 2, 4], [5, 7, 9]).svg()
    with pytest.raises(InputError, match="2 x values but 1 y values"):
        chart.points([1, 2], [1])


def test_a_line_and_a_band_pass_through_their_points():
    chart = Chart("", "", "").points([0, 1, 1, 0], [0, 3, 4, 2])
    chart.line([0, 1], [0, 3], colour="red").band([0, 1], [0, 3], [2, 4], "", "red")
    assert lines(chart, "red") == [centres(chart)[:2]]
    assert corners(elements(chart, "polygon")[0]) == centres(chart)


def test_each_series_has_its_own_colour_and_only_guides_are_thin():
    chart = Chart("", "", "")
    for _ in range(7):
        chart.line([0], [0])
    chart.line([0], [0], colour=svg.GREY)
    drawn = [(e.get("stroke"), e.get("stroke-width")) for e in elements(chart, "polyline")]
    assert (drawn[-9], drawn[-1]) == ((svg.INK, "1"), (svg.GREY, "1"))
    assert drawn[-8:-1] == [(colour, "2.5") for colour in (*svg.COLOURS, svg.INK)]


@pytest.mark.parametrize("first", ["data", "long " * 40])
def test_the_legend_is_one_centred_row_with_a_sample_before_each_label(first):
    chart = Chart("title", "", "").points([0], [0], first).line([0], [0], "a line", "red")
    chart.band([0], [0], [0], "a wide band", "green")
    title, *labels = words(chart)[:4]
    assert labels[0].text[:4] == first[:4]
    assert [label.text for label in labels[1:]] == ["a line", "a wide band"]

    dot, line, patch = centres(chart)[:1], lines(chart, "red")[0], elements(chart, "polygon")[0]
    (left, middle), (right, level) = line
    assert right - left > 15 and level == middle == dot[0][1]
    (a, high), (b, _), (_, low), _ = corners(patch)
    assert corners(patch) == [(a, high), (b, high), (b, low), (a, low)] and high + low == 2 * middle
    assert title.y < high < low < lines(chart, svg.INK)[0][0][1] < low + 25

    spans = []
    for sample, label in zip([dot, line, corners(patch)], labels, strict=True):
        assert 0 < label.x - max(sample)[0] < 15 and middle < label.y < low
        spans.append((min(sample)[0], label.span()[1]))
    assert all(0 < start - end < 35 for (_, end), (start, _) in pairwise(spans))
    assert 0 < spans[0][0] == approx(720 - spans[-1][1], abs=20)
    assert first == "data" or len(labels[0].text) > 60  # it is cut no more than it must be


def test_long_words_are_cut_to_fit():
    chart = Chart("t" * 73, "x" * 61, "y" * 49).points([0], [0], "a" * 20)
    chart.points([0], [0], "b" * 200)
    for letter, kept in {"t": 71, "x": 59, "y": 47, "a": 7, "b": 7}.items():
        assert letter * kept + "…" in texts(chart)
    assert "x" * 60 in texts(Chart("", "x" * 60, ""))


def test_a_sheet_centres_each_row_under_the_one_before():
    a, b, c = Picture(100, 30, ["<a/>"]), Picture(60, 50, ["<b/>"]), Picture(40, 20, ["<c/>"])
    page = sheet([a, b], [c])
    assert (page.width, page.height) == (160, 70)
    places = [(group[0].tag[-1], group.get("transform")) for group in elements(page, "g")]
    assert places == [("a", "translate(0 0)"), ("b", "translate(100 0)"), ("c", "translate(60 50)")]
