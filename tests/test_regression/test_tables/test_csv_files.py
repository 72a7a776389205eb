"""Whole files: encodings, limits, rows to predict, and files that are damaged at random."""

import os
from contextlib import suppress
from random import Random

import pytest

from linalg_lite import InputError
from regression import fit, read_csv
from regression.tables import reader

CLEAN = "precio,área,zona\n210.5,72,Centro\n180,55.25,Norte\n320.75,120,Centro\n150,48,Sur\n"
SPANISH = CLEAN.replace(",", ";").replace(".", ",")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_must_be_named(read, encoding):
    with pytest.raises(InputError, match="not UTF-8.*--encoding"):
        read(CLEAN, saved_as=encoding)
    assert read(CLEAN, saved_as=encoding, encoding=encoding)["área"] == [72, 55.25, 120, 48]


@pytest.mark.parametrize("encoding", ["cp1252", "CP1252", "windows-1252"])
def test_an_encoding_that_failed_is_not_advised_again(read, encoding):
    text = "sección,y\nMèze,1\n"  # a Mac saves è as the byte 8F, which cp1252 lacks
    with pytest.raises(InputError, match=r"Python\): mac_roman for Excel on a Mac, utf-16$"):
        read(text, saved_as="mac_roman", encoding=encoding)
    assert read(text, saved_as="mac_roman", encoding="mac_roman")["sección"] == ["Mèze"]


def test_nor_is_mac_roman(read):
    with pytest.raises(InputError, match=r"Python\): cp1252 for Excel on Windows, utf-16$"):
        read(CLEAN, saved_as="utf-16", encoding="mac_roman")


def test_a_file_over_the_limit_is_not_opened(monkeypatch):
    monkeypatch.setattr(os.path, "getsize", lambda path: 500_000_001)
    with pytest.raises(InputError, match="500 MB"):
        read_csv("huge.csv")


def test_a_file_at_the_limit_is_read(read, monkeypatch):
    monkeypatch.setattr(os.path, "getsize", lambda path: 500_000_000)
    assert read("x\n1\n") == {"x": [1]}


@pytest.mark.parametrize("cells", ["1\n", "1,", "1;2\n"], ids=["column", "line", "table"])
def test_over_20_million_cells_are_refused_in_any_shape(read, cells):
    with pytest.raises(InputError, match="limit of 20 million cells"):
        read(cells * (40_000_004 // len(cells)))  # two characters make a cell


@pytest.mark.parametrize("separator", [",", " ", "     "])
def test_the_limit_counts_cells_and_not_the_spaces_between_them(read, separator, monkeypatch):
    monkeypatch.setattr(reader, "MOST_CELLS", 6)
    assert read("x,y\n1,2\n3,4\n".replace(",", separator)) == {"x": [1, 3], "y": [2, 4]}
    with pytest.raises(InputError, match="cells"):
        read("x,y\n1,2\n3,4\n5,6\n".replace(",", separator))


def test_a_long_file_keeps_its_order_and_its_line_numbers(read):
    *numbers, stray = read("x,g\n" + "".join(f"{i},a\n" for i in range(2500)) + "oops,a\n")["x"]
    assert numbers == list(range(2500)) and stray.line == 2502  # after the header and 2500 rows


@pytest.mark.parametrize(
    ("text", "x"),
    [
        ("x\n\n1\n\n \n3\n\n", [None, 1, None, None, 3]),
        ("x\n1\n# the next is a guess\n3\n", [1, 3]),
        ("x,y\n1,\n3,\n", [1, 3]),
        ("x\nx\nz\n", ["x", "z"]),
        ("x\n\n2020\n2021\n", [None, 2020, 2021]),
        ("x,z\n1,1\n,\n\n3,3\n,\n", [1, None, 3]),
        ("g,x\na,1\nb,2\nTotal,3\n", [1, 2, 3]),
        ("x\tz\n1\t1\t\n\t\n3\t3\n", [1, None, 3]),
        ("g;x\na;1.500\n", [1500]),  # the fitted file has decimal commas
    ],
)
def test_rows_to_predict_keep_their_places(tmp_path, text, x):
    (tmp_path / "new.csv").write_text(text, encoding="utf-8")
    table, _ = reader.read_file(tmp_path / "new.csv", "utf-8", fitted_marks={","})
    assert table["x"] == x


@pytest.mark.parametrize("seed", range(10))
def test_any_file_gives_a_table_or_an_input_error(read, seed):
    random, tables = Random(seed), 0
    files = [CLEAN, SPANISH, CLEAN.replace(",", " "), "x\n1\n", "1,2\n3,4\n", ""]
    pieces = [
        *',;\t "\n\r#.-e0*\\\0\ufeff²٣',
        "",
        "NA",
        "Total",
        "sep=",
        "1e999",
        "1,234",
        "9" * 400,
    ]
    for _ in range(150):
        text = random.choice(files)
        for _ in range(random.randint(1, 6)):
            cut = random.randint(0, len(text))
            text = text[:cut] + random.choice(pieces) + text[cut + random.choice([0, 1, 6]) :]
        try:
            table = read(text)
        except InputError:
            continue
        assert len(set(map(len, table.values()))) == 1
        tables += 1
        with suppress(InputError):
            fit("precio ~ .", table).summary()
    assert tables > 5
