"""Rule 6: a totals row is refused, and a row that only resembles one is data."""

from random import Random

import pytest

from linalg_lite import InputError
from regression.tables.totals import summary_row

# The sums are 210.5 + 180 + 320.75 + 150 = 861.25 and 72 + 55.25 + 120 + 48 = 295.25.
HOUSES = "precio,área,zona\n210.5,72,Centro\n180,55.25,Norte\n320.75,120,Centro\n150,48,Sur\n"
# The sums are 1 + 2 + … + 6 = 21 and 3 + 1 + 4 + 1 + 5 + 9 = 23.
SIX_ROWS = "x,y\n1,3\n2,1\n3,4\n4,1\n5,5\n6,9\n"
# The sums are 36 and 440, so the means are 6 and 73.33.
PUPILS = "pupil,hours,y\na,2,55\nb,4,60\nc,5,72\nd,7,75\ne,8,88\nf,10,90\n"
RATES = "region,rate,y\nA,2.5,70\nB,3.5,72\nC,7.5,80\nD,1.5,65\n"
# The means are 45.12 / 4 = 11.28 and 1221.2 / 4 = 305.3.
PRECISE = "x,y\n2.31,120.4\n8.77,251.9\n14.05,377.3\n19.99,471.6\n"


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
        (SIX_ROWS + "3.5,3.83\n1.87,2.99\n", 8),  # means above deviations, with no labels
        ("x,y\n1,2\n2,4\n3,5\n4,4\n5,5\n15,20\n", 7),
        ("x,y\n-1,-2\n-2,-4\n-3,-5\n-4,-4\n-5,-5\n-15,-20\n", 7),
        ("i,x,y\n1,1,2\n2,2,4\n3,3,5\nΣ,6,11\n", 5),
        ("i,x,y\n1,1,2\n2,2,4\n3,3,6\nkeskiarvo,2,4\n", 5),  # a word among row numbers
        ("g,x,y\na,1,2\nb,2,4\nc,3,5\nd,4,4\nRazem,10,15\n", 6),
        (PUPILS + "Mean,6,73.33\nSD,2.9,14.25\n", 8),
        (PUPILS + "Media,6,73\n", 8),
        (PUPILS + "Keskiarvo,6,73.3\n", 8),
        (PUPILS + "Keskiarvo,,73.33\n", 8),
        (PUPILS + ",6,73.33\n", 8),
        (PUPILS + "Yhteensä,36,440\nKeskiarvo,6,73.33\n", 8),
        (PUPILS + "Min,2,55\nMax,10,90\nSD,2.9,14.25\nKeskiarvo,6,73.33\nn,6,6\n", 11),
        (PUPILS.replace("55", "") + "Keskiarvo,6,77\nRazem,36,385\n", 9),  # 440 - 55
        (PUPILS.replace("55", "NA").replace("60", "61") + "Ka.,6,77.2\n", 8),  # 386 / 5
        (PUPILS.replace("55", "57") + "Ka.,6,73.66\n", 8),  # 442 / 6 = 73.667, cut off
        (PRECISE + "11.28,305.3\n", 6),
        (RATES + "Total,4.1,73\nSource: census,2024,\n", 6),
        (RATES + "Gesamt,4.1,73\nHouseholds asked,120,\n", 6),
        ("g,y\nA,2.5\nB,3.5\nTotal,3.1\nSource: census,2024\n", 4),
    ],
)
def test_a_totals_row_is_refused(read, text, line):
    with pytest.raises(InputError, match=f"line {line} looks like a row of totals"):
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
        SIX_ROWS + "21,8\n",  # one small sum, with no label
        "who,x,y\np,1,2\nq,5,4\nr,2,1\ns,4,5\nt,3,3\n",  # ratings that end at their means
        "x,y\n1,2.1\n2,3.9\n3,6.2\n4,7.8\n10,20\n",
        "g,x,y\na,1,2.1\nb,2,3.9\na,3,6.2\nb,4,7.8\na,10,20\n",
        "x,y\n1,3\n2,5\n3,8\n4,9\n2.5,7\n",  # one more point, in the middle
        "a,b,y\n2,1,50\n3,1,61\n2,2,58\n3,2,77\n2.5,1.5,66\n",  # an experiment's centre
        "run,x,y\na,1000,7\nb,2000,9\nc,3000,8\nd,4000,5\ne,10000,6\n",
        "n,y\n" + "".join(f"{2**k},{2**k / 4}\n" for k in range(2, 18)),
        "dosis,y\nbaja,1\nalta,5\nbaja,3\nmedia,3\n",
        "homework,y\nSome,1\nNone,5\nSome,3\nAll,3\n",
        "y\n1e-300\n2e-300\n1e-300\n3e-300\n5e-324\n0.1\n",
        "y\n" + "5e-324\n" * 6,
        PRECISE + "11.28,330.8\n",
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
    refused = sum(summary_row(ordinary_table(kind, random)) is not None for _ in range(3000))
    assert refused < 3
