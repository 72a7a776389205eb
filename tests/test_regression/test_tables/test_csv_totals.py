"""Rule 8: a totals row is refused, and a row that only resembles one is data."""

from collections import Counter
from itertools import product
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
        (HOUSES + "195.25,63.6,Median\n", 6),
        (HOUSES + "74.5,32.4,Std. Dev.\n", 6),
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
        ("x,y\n1,-2\n0,5\n1,-4\n1,3\n0,1\n1,-1\n4,2\n", 8),  # small sums, but in every column
        ("g,y\na,100.2\nb,200.3\nc,300.4\n,601.3\n", 5),  # 600.9, within 0.1%
        ("g,y\na,-100.2\nb,-200.3\nc,-300.4\n,-601.3\n", 5),
        ("x,y\n1,1\n2,2\n4,4\n,7\n", 5),  # the first column holds the labels
        ("g,y\na,1\nb,2\nc,4\n,7\n" + "d,5\n" * 9, 5),
        ("g,y\na,1\nb,2\nc,4\nNorth total,7\n" + "d,5\n" * 9, 5),
        ("g,x,y\na,2,1\nb,3,5\nc,6,2\nd,4,4\n,15,9\n", 6),  # one sum is enough
        ("g,y\na,1\nb,2\nc,4\n" + "d,0\n" * 2 + "Media,1\nSource,\n", 7),  # 7 / 5, rounded
        ("g,y\nTotal Madrid,14\n" + "a,2\nb,7\nc,5\n" + "d,0\n" * 8, 2),
        ("y\n-0.1\n-0.2\n-0.4\n-0.7\n-0.3\n-1.7000000000000006\n", 7),
        ("g,y\na,9\nAll,9\nb,5\nb total,8\nc,3\nd,4\ne,5\nc total,12\n", 9),
        ("g,y\nTotal,4\n" + "a,2\nb,7\n" * 5, 2),
        ("g,y\na,1\nb,2\nc,4\nSD,1.53\nKa.,2.33\n", 6),  # 7 / 3
        ("g,y\n" + "a,1\nb,2\nc,4\n" * 3 + "Min,1\nMax,4\nSD,1.32\nKa.,2.33\n", 14),
        ("g,x,y,z\na,1,2,5\nb,2,4,9\nc,4,6,1\nKa.,2.33,4,8\n", 5),  # most are means
        ("g,y\na,1\nb,2\nc,4\nd,3\nMedia,3\n", 6),  # 2.5, rounded up
        ("g,y\na,2\nb,5\nTotal,4\nSource,\n", 4),
        ("y\n0.1\n0.2\n0.4\n0.7\n0.3\n1.7000000000000002\n", 7),
        ("g,y\na,1\nb,5\nNotes,\nTotal,9\n", 5),
        ("x,y\n20,40\n" + "1,3\n3,5\n" * 5, 2),  # on top
        ("g,y\na,1\nb,1\n" + ",1\n" * 5 + "North total,7\n" + "c,2\n" * 9, 9),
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
        "g,y\na,1\nTotal,3\n",
        "g,y\na,0.5\nb,1.5\nc,2.5\nd,3\ne,2\nf,9.5\n",  # halves have few sums to choose from
        "g,x,y\na,42,1\nb,55,5\nc,38,2\nd,61,4\ne,196,9\n",
        "x,y\n10,20\n1,2.1\n2,3.9\n3,6.2\n4,7.8\n",
        "g,y\na,1\nb,2\nc,4\nd,9\ne,8\nNorth total,7\n" + "f,50\n" * 9,
        "g,y\na,1\nb,2\nc,2\nd,-1\n,4\n",  # so small a sum is often an accident
        "g,y\na,1\nb,2\nc,4\n" + "d,5\n" * 4 + "North total,7\n",  # too far below its parts
        "g,x,y\na,12,1\nb,25,5\nc,38,2\nd,21,4\ne,96,9\n",  # one sum, with an ordinary label
        "g,x,y\na,1,1\nb,2,1\nc,1,2\nd,4,4\n",
        "run,y\na,100\nb,200\nc,300\nd,400\ne,1000\n",
        "g,y\nSome,1\nNone,2\nSome,4\nAll,7\n",
        "g,y\na,1\nb,2\nNorth total,3\n",  # only a Subtotal may have two parts
        "g,y\na,1\nb,5\nc,3\nd,2\nTotal,4\ne,6\n",
        "g,y\na,100.2\nb,200.3\nc,300.4\n,603.3\n",  # 0.4% from the sum
        "g,y\na,100.2\nb,-200.3\nc,300.4\n,200.3\n",  # parts that cancel out
        "g,x,y\na,1,1\nb,2,2\nc,4,4\nd,,7\n",  # a missing number is no empty label
        "x,y\n1,1\n2,5\n3,3\n4o,3\n",  # a slip of the finger is no label
        "x,y,z\n1,1,1\n2,5,2\n3,3,3\n2,3,ill\n",
        "x,y\n1,1\n2,5\n3,3\nlost,3\n5,2\nlost,4\n",
        "g,y\nAverage,1\nb,5\nc,3\nAverage,3\n",
        "y\n1\n2.5\n4\n2.5\n",  # the mean, but with no more decimals than the rest
        "y\n1\n2\n4\n7\n2.33\n",  # the mean of the first three only
        "x,y\n1002,2001\n1008,2009\n1005,2002\n1005,2004\n",  # means, within a narrow range
        "x,y,z\n2.31,120.4,1\n8.77,251.9,2\n14.05,377.3,4\n19.99,471.6,3\n11.28,305.3,9\n",
        PRECISE + "11.28,330.8\n",
    ],
)
def test_rows_that_only_resemble_totals_are_data(read, text):
    assert len(read(text)["y"]) == text.count("\n") - 1


def test_the_message_shows_the_row(read):
    with pytest.raises(InputError, match="line 8 .*: 'Keskiarvo, 73.33'. Delete it"):
        read(PUPILS + "Keskiarvo,,73.33\n")
    with pytest.raises(InputError, match=": 'k{80}'. Delete it"):
        read(PUPILS + "k" * 200 + ",,73.33\n")


NUMBERS = ["survey", "survey with gaps", "sorted survey", "counts", "skewed", "halves", "related"]
LABELS = ["none", "row numbers", "names", "ratings", "amounts", "groups with gaps"]


def ordinary_numbers(kind, m, k, random):
    """k columns of m numbers."""
    low, high = random.choice([(0, 1), (0, 3), (1, 5), (1, 7), (0, 9), (1, 10), (-5, 5), (0, 100)])
    scale, places = random.choice([1, 2, 5, 20, 200]), random.randint(0, 2)
    noise, shared = random.choice([0.02, 0.1, 0.5]), [random.gauss(3, 1) for _ in range(m)]
    draw = {
        "counts": lambda i: int(random.expovariate(1 / scale)),
        "skewed": lambda i: round(random.lognormvariate(2, 1.5), places),
        "halves": lambda i: random.randint(2, 20) / 2,
        "related": lambda i: round(scale * random.gauss(shared[i], noise), places),
    }.get(kind, lambda i: random.randint(low, high))
    rows = [[float(draw(i)) for _ in range(k)] for i in range(m)]
    if kind == "sorted survey":
        rows.sort()
    if kind == "survey with gaps":
        rows = [[None if random.random() < 0.1 else x for x in row] for row in rows]
    return [list(column) for column in zip(*rows, strict=True)]


def ordinary_table(numbers, labels, random):
    m = random.randint(4, random.choice([10, 30, 200]))
    k = random.choice([1, 1, 2, 2, 3, 5, 12])
    if labels == "none":
        return ordinary_numbers(numbers, m, k + 1, random)
    first = {
        "row numbers": [i + 1.0 for i in range(m)],
        "names": [f"p{i}" for i in range(m)],
        "ratings": random.choices(["Poor", "Average", "Good"], k=m),
        "amounts": random.choices(["None", "Some", "All"], k=m),
        "groups with gaps": random.choices(["a", "b", None], weights=[10, 9, 1], k=m),
    }[labels]
    return [first, *ordinary_numbers(numbers, m, k, random)]


def false_refusals(each):
    """By kind, how many of that many ordinary tables are refused. The docs cite 5,000."""
    random, refused = Random(0), Counter()
    for kind in product(NUMBERS, LABELS):
        for _ in range(each):
            refused[kind] += summary_row(ordinary_table(*kind, random)) is not None
    return refused


def test_under_one_ordinary_table_in_a_thousand_is_refused():
    assert false_refusals(120).total() <= 5  # of 7 × 6 × 120 = 5,040
