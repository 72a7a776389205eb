"""Rules 6 and 7: decimal marks and missing values."""

import pytest

from regression import fit
from regression.tables.cells import Unread


def test_missing_values_depend_on_the_kind_of_column(read):
    table = read("x,g\n1,None\n,\nNA,NA\nN/A,N/A\nNaN,a\n?,?\n#N/A,#N/A\n2,b\n")
    assert table["x"] == [1, None, None, None, None, None, 2]
    assert table["g"] == ["None", None, "N/A", "a", "?", None, "b"]


@pytest.mark.parametrize("gap", [".", "..", "...", "…", "*", "****"])
def test_dots_and_stars_are_missing_among_numbers(read, gap):
    assert read(f"x;y\n{gap};1\n{gap};2\n2,5;3\n")["x"] == [None, None, 2.5]


def test_whole_numbers_are_floats(read):
    assert list(map(type, read("x\n7\nNaN\n")["x"])) == [float, type(None)]


def test_stars_with_no_numbers_are_categories(read):
    assert read("hotel,y\n*,1\n***,2\n")["hotel"] == ["*", "***"]


@pytest.mark.parametrize("date", ["2024-03-01", "28/01/2024", "28.01.2024", "1.2.2024"])
def test_dates_are_plain_text(read, date):
    table = read(f"day,y\n{date},1.125\n{date},2.375\n")
    assert table == {"day": [date, date], "y": [1.125, 2.375]}
    assert type(table["day"][0]) is str


@pytest.mark.parametrize(
    ("text", "x"),
    [
        ("x;y\n1.234;1\n2.500,5;2\n", [1234, 2500.5]),
        ("x;y\n1,234;1\n2,5;2\n", [1.234, 2.5]),
        ("x;y\n1.234;1,5\n2.500;2\n", [1234, 2500]),
        ("x;y\n91.000;1,5\n7;2\n", [91000, 7]),
        ("x;y\n1.234;1.5\n2.500;2\n", [1.234, 2.5]),
        ('x,y\n"1,234",1.5\n"2,500",2\n', [1234, 2500]),
        ("x,y\n1.234,1\n2.500,2\n", [1.234, 2.5]),
        ("x\ty\n1.234\t1\n2.500\t2\n", [1.234, 2.5]),
        ("x,y\n1.200,0.5\n950,2\n", [1.2, 950]),
        ("x,y\n1.201,1\n70,2\n", [1.201, 70]),  # no zero was kept
        ("x;y\n1,5;1\n20,5;2\n1.250;3\n9.000;4\n", [1.5, 20.5, 1250, 9000]),
        ("x;y\n12,5;1\n1.250;3\n", [12.5, 1250]),  # just 100 times larger
        ("x;y\n0,0;1\n1.250;3\n", [0, 1250]),
        ("x\n-9007199254740993\n1.5e300\n", [-9007199254740993, 1.5e300]),
        ("x\n9007199254740993\n1\n", [9007199254740993, 1]),
        ("x,y\nN/A,1\nNaN,2\n", [None, None]),
        ("x\tg\n3.456\t1,5\n2.875\t1,2,3\n", [3.456, 2.875]),
        ("x,y\n1.200,1\n0,2\n", [1.2, 0]),
        ("x,y\n120.000,1\n95.500,2\n", [120, 95.5]),
        ("x,y\n1.250,1\n85,2\n0.125,3\n", [1.25, 85, 0.125]),
        ("x;y\n120.000;1,5\n-95.500;2\n", [120_000, -95_500]),
        ("x;y\n−1.250;-1,5\n+2.500;2\n", [-1250, 2500]),
        ("x;y\n1234.567;1\n2.500;2\n", [1234.567, 2.5]),
        ("x\tg\n3.456\tnone\n2.875\t1,2\n3.125\tall\n", [3.456, 2.875, 3.125]),
        ("x\tg\n3.456\t3\n2.875\t1,2\n3.125\tall\n", [3.456, 2.875, 3.125]),
        ("x\ty\n3.456\t3,5\n2.875\t1,2\n3.125\till\n1\t-\n", [3456, 2875, 3125, 1]),
        ("x;y\n1,5;0.25\n2,5;0.75\n", [1.5, 2.5]),
        ("x,y\n9007199254740993,1\n−2e3,2\n", [9007199254740993, -2000]),
    ],
)
def test_thousands_and_decimals_are_settled_by_evidence(read, text, x):
    assert read(text)["x"] == x


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x;y\n1,234;1\n2,500;2\n7;4\n", "line 2: '1,234' could be read two ways"),
        ("x;y\n1.234;1\n2.500;2\n7;4\n", "line 2: '1.234' could be read two ways"),
        ("x,y\n1.234,1\n950,2\n7,4\n", "line 2: '1.234' could be read two ways"),
        ("x;y\n1.234;1\n2.501;2\n3.125;4\n", "line 2: '1.234' could be read two ways"),
        ("x;y\n0,005;1\n0,002;2\n1.250;4\n", "line 4: '1.250' could be read two ways"),
        ("x;y\n0,5;1\n0,2;2\n1.250;4\n", "line 4: '1.250' could be read two ways"),
        ("x;y;a;b\n1.234;1;0,5;0.5\n2;2;;\n3;4;;\n", "line 2: '1.234' could"),
        ("x;y;a;b\n1,234;1;0,5;0.5\n2;2;;\n3;4;;\n", "line 2: '1,234' could"),
        ("x,y\n85 ,1\n1.250 ,2\n7 ,4\n", "line 3: '1.250' could be read two ways"),
        ("x,y\n1,1\nill,2\n,4\n", "line 3: 'ill' is not a number"),  # as many words as numbers
        ('x,y\n"1,234",1\nNaN,2\n,4\n', "line 2: '1,234' could be read two ways"),
        ("x,y\n85,1\n1.250,2\n2.301,4\n", "line 3: '1.250' could be read two ways"),
        ("x\ty\n-85\t1\n-1.250\t2\n0\t4\n", "line 3: '-1.250' could be read two ways"),
        ("x,y\n120.000,1\n7,2\n8,4\n", "line 2: '120.000' could be read two ways"),
        ("x,y\n12.345,1\n9500,2\n0,4\n", "line 2: '12.345' could be read two ways"),
        ("x;y\n-1,5;1\n-2.250;2\n-3,5;4\n", "line 3: '-2.250' could be read two ways"),
        ("x;y\n1,5;1\n2.250;2\n3,5;4\n", "line 3: '2.250' could be read two ways"),
        ("x;y;t\n1.200;1;9.30\n950;2;9.45\n7;4;\n", "line 2: '1.200' could be read two ways"),
        ('x,y,z\n1.125,1,7\n2.375,2,"2,5"\n3,4,8\n', "line 2: '1.125' could"),
        ("x;y\n1,5;1\n2.5;2\n3,5;4\n", "line 3: '2.5' has a different decimal mark"),
        ("x,y\n1,1\n\n2o,2\n3,4\n", "line 4: '2o' is not a number"),
        ("x,y\n1,1\n1_0,2\n3,4\n", "line 3: '1_0' is not a number"),
        ("x,y\n1,1\ninf,2\n3,4\n", "line 3: 'inf' is not a number"),
        ("x,y\nkg,1\n1,2\n3,4\n", "line 2: 'kg' .* units"),
        ("x,y\n-,1\n-,2\n3,4\n", "line 2: '-' could mean zero or a missing value"),
    ],
)
def test_an_odd_cell_stops_only_a_formula_that_uses_it(read, text, message):
    table = read(text)
    assert Unread in map(type, table["x"])
    assert fit("y ~ 1", table).coefficients == {"(Intercept)": 7 / 3}  # (1 + 2 + 4) / 3
    with pytest.raises(ValueError, match="column 'x', " + message):
        fit("y ~ x", table)
