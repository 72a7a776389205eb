"""Rule 1: comments above the table and among its rows."""

import pytest

from linalg_lite import InputError

XY = {"x": [1, 3], "y": [2.5, 4]}


@pytest.mark.parametrize("separator", [",", ";", "\t", " "])
@pytest.mark.parametrize("top", ["# x|y\n", "#x|y\n", "# a|b\n# x|y\n\n", "Flats\n#x|y\n"])
def test_the_last_comment_may_be_the_header(read, separator, top):
    assert read((top + "1|2.5\n3|4\n").replace("|", separator)) == XY


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("# t y\n1.000000000000000000e+00 2.500000000000000000e+00\n", ["t", "y"]),  # numpy.savetxt
        ("# day,sky\n2024-01-05,grey\n2024-01-06,blue\n", ["day", "sky"]),
        ("# who,born\nEva,1990\nLuis,1985\n", ["who", "born"]),
        ("# x,y\n1,2,\n3,4,\n", ["x", "y"]),
        ("# who,y,z\nEva,ill,5\nLuis,6,7\n", ["who", "y", "z"]),
        ("# sales, by, year\nshop,2019,2020\na,5,6\n", ["shop", "2019", "2020"]),
        ("# pets, kept\nwho,pet\nEva,cat\n", ["who", "pet"]),
        ("# two words\n1 2 3\n", ["V1", "V2", "V3"]),
        ('"# flats, sold"\nx,y\n1,2\n', ["x", "y"]),
    ],
)
def test_it_must_be_as_wide_as_the_table_and_stand_above_data(read, text, names):
    assert list(read(text)) == names


@pytest.mark.parametrize("label", ["#1", "#ff0000"])
def test_a_label_is_no_comment(read, label):
    assert read(f"{label},5\n{label},6\n") == {"V1": [label, label], "V2": [5, 6]}


@pytest.mark.parametrize("separator", [",", ";", "\t", " "])
@pytest.mark.parametrize(
    "comment",
    [
        "# rest",
        "#",
        "  # rest",
        "# lamp off| by mistake",
        "# 2|3.5",
        '# she said| "stop',
        "# a|b|7",
    ],
)
@pytest.mark.parametrize("rows", ["~1|2.5\n3|4\n", "1|2.5\n~3|4\n", "1|2.5\n3|4\n~~~~"])
def test_a_comment_below_the_header_is_skipped(read, separator, comment, rows):
    assert read(("x|y\n" + rows).replace("~", comment + "\n").replace("|", separator)) == XY


@pytest.mark.parametrize(
    ("text", "g"),
    [
        ("g,y\na,1\n# 7,2\n# end, at last\n", ["a", "# 7"]),
        ("g,y\n# 6,1\n# 7,2\n", ["# 6", "# 7"]),
        ("g,y\na,1\n# 7,NA\n", ["a", "# 7"]),
        ("g,y,note\na,1,NA\n# 7,2,late\n", ["a", "# 7"]),
        ("g,y\n#python,1\n#r,2\n", ["#python", "#r"]),
        ('g,y\na,1\n"# 7",ill\n', ["a", "# 7"]),
        ('y,g\n1,"a\n# b\n# say ""c"""\n', ['a\n# b\n# say "c"']),
        ("g,h\na,b\n# c,d\n# the end\n", ["a", "# c"]),
    ],
)
def test_but_not_in_quotes_or_with_the_shape_of_a_row(read, text, g):
    assert read(text)["g"] == g


def test_comments_count_as_lines(read):
    with pytest.raises(InputError, match="line 5 has 3 cells"):
        read("x,y\n1,2\n# rest\n3,4\n5,6,7\n7,8\n9,9\n")


@pytest.mark.parametrize("text", ["# a,b\n", "x,y\n# none yet\n"])
def test_comments_are_no_rows(read, text):
    with pytest.raises(InputError, match="no rows"):
        read(text)
