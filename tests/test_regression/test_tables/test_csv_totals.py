"""Rule 6: a totals row is refused, and a row that only resembles one is data."""

from random import Random

import pytest

from linalg_lite import InputError
from regression.tables.totals import totals_rows

# The sums are 210.5 + 180 + 320.75 + 150 = 861.25 and 72 + 55.25 + 120 + 48 = 295.25.
HOUSES = "precio,área,zona\n210.5,72,Centro\n180,55.25,Norte\n320.75,120,Centro\n150,48,Sur\n"
# The sums are 1 + 2 + … + 6 = 21 and 3 + 1 + 4 + 1 + 5 + 9 = 23.
SIX_ROWS = "x,y\n1,3\n2,1\n3,4\n4,1\n5,5\n6,9\n"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (HOUSES + "861.25,295.25,Total\n", 6),
        (HOUSES + "1,2,Grand total:\n", 6),
        (HOUSES + "215.31,73.81,Promedio\n", 6),
        (HOUSES + "215.31,73.81,Average\n,,Source: INE\n", 6),
        (HOUSES + "861.25,295.25,\n", 6),
        (HOUSES + "861.25,73.8,\n", 6),  # a sum and a mean
        (HOUSES + "861,295,\n,,Fuente: INE\n", 6),  # rounded
        (HOUSES + "861.3,295.2,Total Madrid\n99,40,Este\n", 6),
        ("g,y\nTotal Nacional,4\na,2\nb,7\n", 2),
        ("g,y\nTotal Madrid,14\na,2\nb,7\nc,5\n", 2),  # 2 + 7 + 5, from below
        ("g,y\na,1\nb,2\nc,4\n,7\nd,5\n", 5),  # 1 + 2 + 4
        (HOUSES + "861.25,73.8,Nacional\n", 6),  # a sum and a mean
        ("g,y\na,1\na,2\nSubtotal,3\nb,4\nb,7\n", 4),  # 1 + 2
        ("g,y\na,1\nSubtotal,1\nb,4\nb,7\nb,2\nSubtotal,13\n", 7),  # 4 + 7 + 2
        ("year,y\n2020,1\n2021,2\n2022,4\nTotal,7\n", 5),
        (SIX_ROWS + "21,23\n", 8),
    ],
)
def test_a_totals_row_is_refused(read, text, line):
    with pytest.raises(InputError, match=f"line {line} looks like a totals row"):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "firm,y\nShell,5\nTotal,3\nRepsol,4\nBP,1\n",
        "size,y\nmedia,1\nalta,2\nbaja,3\nmedia,5\n",
        "note,y\nok,5\nok,3\nok,4\npérdida total,1\n",
        "t,y,z\n10,2,1\n20,4,\n30,6,\n60,11,\n",
        "x,y\n1,2\n2,3\n4,5\n7,10\n",  # both are sums, but four rows are too few to tell
        "g,y\na,1\nb,0\nc,2\n,3\n",  # a sum of only two nonzero cells
        "rating,y\nAverage,1\nPoor,1\nGood,2\nAverage,4\n",
        "rating,y\nGood,3\nPoor,1\nGood,5\nAverage,3\n",  # though 3 is the mean of 3, 1 and 5
        SIX_ROWS + "21,8\n",  # with no label, every number must be a sum
    ],
)
def test_rows_that_only_resemble_totals_are_data(read, text):
    assert len(read(text)["y"]) == text.count("\n") - 1


def ordinary_table(kind, random):
    """The columns of a table of 4 to 30 rows, with one to three columns of numbers."""
    m = random.randint(4, 30)
    low, high = random.choice([(0, 1), (0, 3), (1, 5), (0, 9), (1, 10), (-5, 5), (0, 100)])
    columns = [
        [float(random.randint(low, high)) for _ in range(m)] for _ in range(random.randint(1, 3))
    ]
    if kind == "survey":
        return [random.choices(["Poor", "Average", "Good"], k=m), *columns]
    if kind == "labels with gaps":
        return [random.choices(["a", "b", None], weights=[10, 9, 1], k=m), *columns]
    return [[float(random.randint(low, high)) for _ in range(m)], *columns]


@pytest.mark.parametrize("kind", ["survey", "small integers", "labels with gaps"])
def test_under_one_ordinary_table_in_a_thousand_is_refused(kind):
    random = Random(0)
    refused = sum(bool(list(totals_rows(ordinary_table(kind, random)))) for _ in range(10_000))
    assert refused < 10
