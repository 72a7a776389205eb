"""A file as people save it reads like a clean one, or is refused with the place named."""

import os
from random import Random

import pytest

from regression import fit, read_csv

CLEAN = "precio,área,zona\n210.5,72,Centro\n180,55.25,Norte\n320.75,120,Centro\n150,48,Sur\n"
TABLE = {
    "precio": [210.5, 180, 320.75, 150],
    "área": [72, 55.25, 120, 48],
    "zona": ["Centro", "Norte", "Centro", "Sur"],
}
SPANISH = CLEAN.replace(",", ";").replace(".", ",")


@pytest.fixture
def read(tmp_path):
    def table(text, saved_as="utf-8", **options):
        (tmp_path / "data.csv").write_bytes(text.encode(saved_as))
        return read_csv(tmp_path / "data.csv", **options)

    return table


@pytest.mark.parametrize("text", [CLEAN, SPANISH, SPANISH.replace(";", "\t")], ids=",;t")
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\n\n"])
@pytest.mark.parametrize("above", ["", "\ufeff", "Casas, 2024\n\n", "# a, b; c\n# d\n"])
def test_separators_line_ends_and_titles(read, text, end, above):
    assert read((above + text).replace("\n", end)) == TABLE


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(",", " , "),
        CLEAN.replace(",", " "),
        CLEAN.replace(",", "    "),
        CLEAN.replace("\n", ",,\n") + ",,,,\n",
        CLEAN.replace("210.5", '"210,5"').replace("55.25", '"55,25"').replace("320.75", '"320,75"'),
        "sep=;\n" + SPANISH,
        "Casas;;\n;;\n" + SPANISH,
        CLEAN.rstrip(),
        "Pisos, Madrid, España\n" + CLEAN,
        "Autor:;Ana;2024-01\n" + SPANISH,
        '# fuente: INE, "Encuesta\n' + "# nota\n" * 250 + CLEAN,
        "# " + CLEAN,
        CLEAN.replace("\n", ",\n").replace("Norte,", "Norte,revisar"),
    ],
)
def test_other_layouts(read, text):
    assert read(text) == TABLE


def test_an_unnamed_index_is_left_out_of_the_dot(read):
    table = read(",y,x\n0,1,1\n1,2,2\n2,2,5\n3,5,4\n")
    assert list(table) == ["", "y", "x"]
    assert list(fit("y ~ .", table).coefficients) == ["(Intercept)", "x"]


@pytest.mark.parametrize(
    "text",
    ['"y","x"\n"2",1,5\n"7",3,4\n', "   y  x\n2  1  5\n7  3  4\n", "y\tx\na\t1\t5\nb\t3\t4\n"],
)
def test_row_names_as_r_and_pandas_write_them(read, text):
    assert list(read(text).items())[1:] == [("y", [1, 3]), ("x", [5, 4])]


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("g\nZona 1\nZona 2\n", {"g": ["Zona 1", "Zona 2"]}),
        ("x\n1,5\nNA\n3,5\n", {"x": [1.5, None, 3.5]}),
        ("# of rooms,y\n1,2\n", {"# of rooms": [1], "y": [2]}),
        (
            'x,y,n\n1,2,"Mayor 1\nMadrid, 28, ES"\n',
            {"x": [1], "y": [2], "n": ["Mayor 1\nMadrid, 28, ES"]},
        ),
    ],
)
def test_odd_but_valid_tables(read, text, table):
    assert read(text) == table


def test_missing_values_depend_on_the_kind_of_column(read):
    table = read("x,g\n1,None\n,\nNA,NA\nN/A,N/A\nNaN,a\n?,?\n2,b\n")
    assert table["x"] == [1, None, None, None, None, 2]
    assert table["g"] == ["None", None, "N/A", "a", "?", "b"]


@pytest.mark.parametrize(
    ("text", "x"),
    [
        ("x;y\n1.234;1\n2.500,5;2\n", [1234, 2500.5]),
        ("x;y\n1,234;1\n2,5;2\n", [1.234, 2.5]),
        ("x;y\n1.234;1,5\n2.500;2\n", [1234, 2500]),
        ('x,y\n"1,234",1.5\n"2,500",2\n', [1234, 2500]),
        ("x,y\n1.234,1\n2.500,2\n", [1.234, 2.5]),
        ("x,y\n9007199254740993,1\n−2e3,2\n", [9007199254740993, -2000]),
    ],
)
def test_thousands_and_decimals_are_settled_by_evidence(read, text, x):
    assert read(text)["x"] == x


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x;y\n1,234;1\n2,500;2\n7;4\n", "line 2: '1,234' could be read two ways"),
        ("x;y\n1,5;1\n2.250;2\n3,5;4\n", "line 3: '2.250' could be read two ways"),
        ("x;y;t\n1.200;1;9.30\n950;2;9.45\n7;4;\n", "line 2: '1.200' could be read two ways"),
        ('x,y,z\n1.125,1,7\n2.375,2,"2,5"\n3,4,8\n', "line 2: '1.125' could"),
        ("x;y\n1,5;1\n2.5;2\n3,5;4\n", "line 3: '2.5' has a different decimal mark"),
        ("x,y\n1,1\n\n2o,2\n3,4\n", "line 4: '2o' is not a number"),
        ("x,y\n1,1\n1_0,2\n3,4\n", "line 3: '1_0' is not a number"),
        ("x,y\nkg,1\n1,2\n3,4\n", "line 2: 'kg' .* units"),
    ],
)
def test_an_odd_cell_stops_only_a_formula_that_uses_it(read, text, message):
    table = read(text)
    assert fit("y ~ 1", table).coefficients == {"(Intercept)": 7 / 3}
    with pytest.raises(ValueError, match="column 'x', " + message):
        fit("y ~ x", table)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no header"),
        ("x,y\n", "no rows"),
        ("1,2\n3,4\n5,7\n", "header is missing"),
        ("x,y,x\n1,2,3\n", "'x' is repeated"),
        (CLEAN + "1,2\n", "line 6 has 2 cells, but the header has 3"),
        (CLEAN + "1,5,2,Sur\n", "line 6 has 4 cells"),
        (CLEAN.replace("Norte", '"Norte'), "line 3: a quotation mark"),
        (CLEAN + "861.25,295.25,Total\n", "line 6 looks like a totals row"),
        (CLEAN + "861.25,295.25,\n", "line 6 looks like a totals row"),
        (CLEAN + "215.31,73.81,Promedio\n", "line 6 looks like a totals row"),
        (CLEAN + "861,295,\n,,Fuente: INE\n", "line 6 looks like a totals row"),
        (CLEAN + "861.25,73.8,Nacional\n", "line 6 looks like a totals row"),  # a sum, a mean
        ("g,y\nTotal Nacional,4\na,2\nb,7\n", "line 2 looks like a totals row"),
        ("g,y\na,1\nb,2\nc,4\n,7\nd,5\n", "line 5 looks like a totals row"),
        ("x,y,note\n1,800,\n3,1,200,\n4,990,\n5,700,ok\n", "line 3 has 4 cells"),
        ("x,y\n1,2,5\n2,4,1\n3,6,2\n", "line 1 has too few names"),
        ("g,y\na,1\na,2\nSubtotal,3\nb,4\nb,7\n", "line 4 looks like a totals row"),
    ],
)
def test_refused(read, text, message):
    with pytest.raises(ValueError, match=message):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "firm,y\nShell,5\nTotal,3\nRepsol,4\nBP,1\n",
        "size,y\nmedia,1\nalta,2\nbaja,3\nmedia,5\n",
        "note,y\nok,5\nok,3\nok,4\npérdida total,1\n",
        "t,y,z\n10,2,1\n20,4,\n30,6,\n60,11,\n",
    ],
)
def test_rows_that_only_resemble_totals_are_data(read, text):
    assert len(read(text)["y"]) == 4


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_must_be_named(read, encoding):
    with pytest.raises(ValueError, match="not UTF-8.*--encoding"):
        read(CLEAN, saved_as=encoding)
    assert read(CLEAN, saved_as=encoding, encoding=encoding) == TABLE


def test_a_file_over_the_limit_is_not_opened(monkeypatch):
    monkeypatch.setattr(os.path, "getsize", lambda path: 500_000_001)
    with pytest.raises(ValueError, match="500 MB"):
        read_csv("huge.csv")


@pytest.mark.parametrize("seed", range(10))
def test_any_file_gives_a_table_or_our_own_error(read, seed, our_error):
    random, tables = Random(seed), 0
    pieces = [*',;\t "\n\r#.-e0\0\ufeff²٣', "", "NA", "Total", "1e999", "1,234", "9" * 400]
    for _ in range(150):
        text = random.choice([CLEAN, SPANISH, CLEAN.replace(",", " "), "x\n1\n", ""])
        for _ in range(random.randint(1, 6)):
            cut = random.randint(0, len(text))
            text = text[:cut] + random.choice(pieces) + text[cut + random.choice([0, 1, 6]) :]
        with our_error():
            assert len(set(map(len, (table := read(text)).values()))) == 1
            tables += 1
            fit("precio ~ .", table).summary()
    assert tables > 5
