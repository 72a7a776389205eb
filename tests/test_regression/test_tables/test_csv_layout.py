"""Separators, notes and row names. Then the rows that do not fit the table."""

import pytest

from linalg_lite import InputError
from regression import fit

CLEAN = "precio,área,zona\n210.5,72,Centro\n180,55.25,Norte\n320.75,120,Centro\n150,48,Sur\n"
TABLE = {
    "precio": [210.5, 180, 320.75, 150],
    "área": [72, 55.25, 120, 48],
    "zona": ["Centro", "Norte", "Centro", "Sur"],
}
SPANISH = CLEAN.replace(",", ";").replace(".", ",")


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
        SPANISH.replace(";", " "),
        CLEAN.replace("\n", ",,\n") + ",,,,\n",
        CLEAN.replace("Norte", "Norte,"),
        CLEAN.replace("210.5", '"210,5"').replace("55.25", '"55,25"').replace("320.75", '"320,75"'),
        "sep=;\n" + SPANISH,
        "sep=|\n" + SPANISH.replace(";", "|"),
        '"sep=^"\nCasas\n' + CLEAN.replace(",", "^"),
        "Casas;;\n;;\n" + SPANISH,
        "Casas en venta en 2024\nFuente: INE\n" + CLEAN.replace(",", " "),
        CLEAN.rstrip(),
        "Pisos, Madrid, España\n\n" + CLEAN,
        "Autor:;Ana;2024-01\n\n" + SPANISH,
        '# fuente: INE, "Encuesta\n' + "# nota\n" * 250 + CLEAN,
        "# " + CLEAN,
        "#" + CLEAN,
        "## " + SPANISH,
        "#\t" + CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ",\t"),
        CLEAN.replace(",", "\t,"),
        SPANISH.replace(";", " ;\t\t").replace("Sur", '"Sur"'),
        "Casas de Madrid en venta\n" + CLEAN.replace(",", "\t").replace("180\t", "180 "),
        CLEAN.replace(",", "\t").replace("180\t", "180\t\t"),
        CLEAN.replace("\n", ",\n").replace("Norte,", "Norte,revisar"),
    ],
)
def test_other_layouts(read, text):
    assert read(text) == TABLE


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("g\nZona 1\nZona 2\n", {"g": ["Zona 1", "Zona 2"]}),
        ("g\nNew York\nLas Vegas\n", {"g": ["New York", "Las Vegas"]}),
        ("x\n1,5\nNA\n3,5\n", {"x": [1.5, None, 3.5]}),
        ("x\n1 200,5\n3 400,5\n", {"x": [1200.5, 3400.5]}),
        ("Prices\n\nx\n1\n2\n", {"x": [1, 2]}),
        ("Casas, 2024\n\ng,y\na,1\nb,2\n", {"g": ["a", "b"], "y": [1, 2]}),
        ("from,to\n\n1990,1995\n2000,2004\n", {"from": [1990, 2000], "to": [1995, 2004]}),
        ("# of rooms,y\n1,2\n", {"# of rooms": [1], "y": [2]}),
        ("x , y \n1 , NA \n   ,  \n2 , 3 \n", {"x": [1, 2], "y": [None, 3]}),
        (" \n  ,  \n1,2\n3,4\n", {"V1": [1, 3], "V2": [2, 4]}),
        ("1,,3\n4,5,\n", {"V1": [1, 4], "V2": [None, 5], "V3": [3, None]}),
        ("#x , y \n1,2\n", {"x": [1], "y": [2]}),
        ("# a,b\nx,y\n1,2\n", {"x": [1], "y": [2]}),
        ("# a,b,c\n1,2\n", {"V1": [1], "V2": [2]}),
        ("sep=,\n1\n2\n", {"V1": [1, 2]}),
        ("sep=,\n1,2\n", {"V1": [1], "V2": [2]}),
        (",x\n,1\n,2\n", {"x": [1, 2]}),
        (" x y \n 1 2\n3 4 \n", {"x": [1, 3], "y": [2, 4]}),
        ("x\ty\n1\t2\n3 4\n", {"x": [1, 3], "y": [2, 4]}),
        ("x\ty\n1 2\n3\t4\n5\t6\n", {"x": [1, 3, 5], "y": [2, 4, 6]}),
        ('x\tg\tn\n1\t\t"a"\n', {"x": [1], "g": [None], "n": ["a"]}),
        ("g\tx\nNew York\t1\t\nRome\t2\n", {"g": ["New York", "Rome"], "x": [1, 2]}),
        ('x,n\n1,"a,5 # b\nc"\n', {"x": [1], "n": ["a,5 # b\nc"]}),
        ('x,n\n1,"a\n5 # b"\n', {"x": [1], "n": ["a\n5 # b"]}),
        ('g,x\n"a",1 # "b"\n', {"g": ["a"], "x": [1]}),
        ("x,y\n1,2 #\n", {"x": [1], "y": [2]}),
        ("x,y\n1,2,ok,\n3,4,,\n", {"x": [1, 3], "y": [2, 4]}),
        ("a,b,c,d\nx,y\n1,2\n3,4\n", {"x": [1, 3], "y": [2, 4]}),
        ("x,y,z\n1,2,5\n3,4,,\n6,7,\n", {"x": [1, 3, 6], "y": [2, 4, 7], "z": [5, None, None]}),
        ("x,y\na,1,\nb,2,\n", {"x": ["a", "b"], "y": [1, 2]}),
        ('"x","y"\n"a",1,\n"b",2,\n', {"x": ["a", "b"], "y": [1, 2]}),
        ("x,y\na,1,ok\nb,2,\n", {"x": ["a", "b"], "y": [1, 2]}),
        ("x;n\na;1;#b\nb;2;c\n", {"": ["a", "b"], "x": [1, 2], "n": ["#b", "c"]}),
        ("1990 ,2000 \n1 ,2\n", {"1990": [1], "2000": [2]}),
        ("x,\ty\n1,\t2\n3,\t4\n5, 6\n", {"x": [1, 3, 5], "y": [2, 4, 6]}),
        ("a;b;c\nr, 1;1;2;3\n", {"": ["r, 1"], "a": [1], "b": [2], "c": [3]}),
        ("x;y\n \n \n \n1;2\n", {"x": [1], "y": [2]}),
        ('x,g,n\n1,"a","b,5 # c\nd"\n', {"x": [1], "g": ["a"], "n": ["b,5 # c\nd"]}),
        ('x,n,g\n1,"a\n5 # b","c"\n', {"x": [1], "n": ["a\n5 # b"], "g": ["c"]}),
        ("Marks\n\n\nwho\n\n1\n", {"who": [1]}),
        ("x;y\na;1;2\n7;3;4\n", {"": ["a", 7], "x": [1, 3], "y": [2, 4]}),
        (
            "a b c\nr 1,5 2,5 3\ns 4,5 5,5 6\n",
            {"": ["r", "s"], "a": [1.5, 4.5], "b": [2.5, 5.5], "c": [3, 6]},
        ),
        ("g y;z\na;b 1\nc 2\nd 3\n", {"g": ["a;b", "c", "d"], "y;z": [1, 2, 3]}),
        ("results, lab\n\nx,y\n1,2\n", {"x": [1], "y": [2]}),
        ("Who, y, 10\n\na,ill,5\nb,6,7\n", {"Who": ["a", "b"], "y": ["ill", 6], "10": [5, 7]}),
        ('x\n  "a,b"  \n  "c"  \n', {"x": ["a,b", "c"]}),
        ("#,y\n1,2\n", {"#": [1], "y": [2]}),
        ("#\ty\n1\t2\n", {"#": [1], "y": [2]}),
        ("x,g\n1,flat #2\n2,flat 3 # B\n", {"x": [1, 2], "g": ["flat #2", "flat 3 # B"]}),
        ('x,g\n1,"a,3 # B"\n2,4 #2\n3,c\n', {"x": [1, 2, 3], "g": ["a,3 # B", "4 #2", "c"]}),
        ("x g\n1 #N/A\n2 #ff0000\n", {"x": [1, 2], "g": [None, "#ff0000"]}),
        ("x,g\n1,# a\n2,# b\n", {"x": [1, 2], "g": ["# a", "# b"]}),
        ("g\tx\nNew York\t\nRome\t2\n", {"g": ["New York", "Rome"], "x": [None, 2]}),
        ("house price\t\na\t5\t\nb\t6\t\n", {"": ["a", "b"], "house price": [5, 6]}),
        ("x,tags\n1,a;b\n2,c;d\n", {"x": [1, 2], "tags": ["a;b", "c;d"]}),
        ("city  y\nNew York  8\nRome  3\n", {"city": ["New York", "Rome"], "y": [8, 3]}),
        ("My data\n\nhouse price  y\n7  8\n2  3\n", {"house price": [7, 2], "y": [8, 3]}),
        (
            "a  b c  d\n1  2  3  4\n5  6  7  8\n",
            {"a": [1, 5], "b": [2, 6], "c": [3, 7], "d": [4, 8]},
        ),
        ('x,size\n1,5" disk\n2,3" disk\n', {"x": [1, 2], "size": ['5" disk', '3" disk']}),
        ('x,"y\n(kg)"\n1,2\n', {"x": [1], "y\n(kg)": [2]}),
        ('x,n\n1,"a\nb\nc\nd"\n', {"x": [1], "n": ["a\nb\nc\nd"]}),
        (
            'x,y,n\n1,2,"Mayor 1\nMadrid, 28, ES"\n',
            {"x": [1], "y": [2], "n": ["Mayor 1\nMadrid, 28, ES"]},
        ),
    ],
)
def test_odd_but_valid_tables(read, text, table):
    assert read(text) == table


@pytest.mark.parametrize("separator", [",", ";", "\t", " ", "   "])
@pytest.mark.parametrize("note", [" # checked, twice; 3 times", " #ok", "# ok", "\t# ok", "|#ok"])
@pytest.mark.parametrize("rows", ["1|2.5~\n2|NA~\n3|-4~\n", "1|2.5\n2|NA\n3|-4~"])
def test_a_note_may_follow_the_last_number(read, separator, note, rows):
    text = ("x|y\n" + rows).replace("~", note).replace("|", separator)
    assert read(text) == {"x": [1, 2, 3], "y": [2.5, None, -4]}


def test_a_repeated_name_stops_only_a_formula_that_uses_it(read):
    table = read("Marks\nx,note,y,note\n1,5,2,a\n2,6,4,b\n3,9,6,c\n")
    for formula in ("y ~ x", "y ~ . - note"):
        assert fit(formula, table).coefficients == {"(Intercept)": 0, "x": 2}
    for formula in ("y ~ note", "y ~ .", "note ~ x", "y ~ log(note)"):
        with pytest.raises(InputError, match="'note', line 2: .* column 2 and column 4. Rename"):
            fit(formula, table)
    with pytest.raises(InputError, match="a repeated name"):
        fit("y ~ factor(note)", table)


def test_quoted_text_from_write_table_may_hold_anything(read):
    text = '"item" "y"\n"1" "nuts, salted" 3\n"2" "12\\" pizza; hot" 4\n"3" "C:\\menu, old" 5\n'
    assert read(text)["item"] == ["nuts, salted", '12" pizza; hot', "C:\\menu, old"]


def test_an_unnamed_index_is_left_out_of_the_dot(read):
    table = read(",y,x\n0,1,1\n1,2,2\n2,2,5\n3,5,4\n")
    assert list(table) == ["", "y", "x"]
    assert list(fit("y ~ .", table).coefficients) == ["(Intercept)", "x"]


@pytest.mark.parametrize(
    "text",
    [
        '"y","x"\n"2",1,5\n"7",3,4\n',
        "y\tx\na\t1\t5\nb\t3\t4\n",
        "y\tx\n1\t1\t5\n2\t3\t4\n",
        "y\tx\n0\t1\t5\n1\t3\t4\n",
        "y,x\na,1.0,5\nb,3.0,4\n",
        "Casas;;\ny;x\na;1;5\nb;3;4\n",
    ],
)
def test_row_names_as_r_and_pandas_write_them(read, text):
    assert list(read(text).items())[1:] == [("y", [1, 3]), ("x", [5, 4])]


@pytest.mark.parametrize("separator", [" ", "\t", ","])
@pytest.mark.parametrize(
    "names", [("0.25", "0.5"), ("-3", "7"), ("#a", "# b"), ("2020-01-01", "x")]
)
def test_quoted_row_names_may_be_anything(read, separator, names):
    text = '"y"|"x"\n"{}"|1.5|5\n"{}"|3|4\n'.format(*names).replace("|", separator)
    assert list(read(text).items())[1:] == [("y", [1.5, 3]), ("x", [5, 4])]


def test_row_names_above_text_alone_or_below_numbers_as_names(read):
    assert read('"g","h"\n"3","a","b"\n"8","c","d"\n')["h"] == ["b", "d"]
    assert read('"10" "20"\n"a" 1 2\n"b" 3 4\n')["20"] == [2, 4]


@pytest.mark.parametrize("title", ["", "West gate\n", "Gate 7\n"])
@pytest.mark.parametrize("name", ["rain in 24 h", "10 cm soil", "probe 2"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_name_may_hold_a_number(read, title, name, separator):
    rows = "".join(f"2023-01-0{i} 08:00|2023-01-0{i} 09:00|{i}\n" for i in (1, 2, 3))
    table = read(f"{title}start|end|{name}\n{rows}".replace("|", separator))
    assert (list(table), table[name]) == (["start", "end", name], [1, 2, 3])


def test_row_names_beside_a_last_column_that_is_mostly_empty(read):
    table = read('"y","note"\n"1",5,\n"2",6,"late"\n"3",8,\n')
    assert table == {"": [1, 2, 3], "y": [5, 6, 8], "note": [None, "late", None]}


@pytest.mark.parametrize("above", ["", "Exercise\n", "# from the first exercise\n"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_numbers_with_no_header_get_names_as_in_r(read, above, separator):
    text = above + "2001,NA,1\n7.5,3,1\n8,4,2\n".replace(",", separator)
    assert read(text) == {"V1": [2001, 7.5, 8], "V2": [None, 3, 4], "V3": [1, 1, 2]}


@pytest.mark.parametrize("header", ["dose,10,20", "1999,2000,2001", ",0,1"])
def test_numbers_and_years_as_names(read, header):
    assert list(read(header + "\n1,2,3\n4,5,7\n")) == header.split(",")


@pytest.mark.parametrize(
    ("top", "line"),
    [("who, y\n", 2), ("who:,y\n", 2), (",y\n", 2), ("Marks\nwho,y\n", 3)],
)
def test_stray_text_does_not_make_the_first_row_the_header(read, top, line):
    stray, *rest = read(top + "Eva,ill\nLuis,6\nMar,9\n")["y"]
    assert (stray, stray.line, rest) == ("ill", line, [6, 9])


@pytest.mark.parametrize(
    "text",
    [
        "Who, y\neva,ill\nluis,6\n",
        "Who, y, z, w\n\neva,ill,away,5\nluis,6,7,8\n",
        "Who, y, z\n\nEva,ill,5\nLuis,6,7\n",
    ],
)
def test_a_header_that_is_written_like_a_title_is_kept(read, text):
    assert read(text)["y"] == ["ill", 6]


@pytest.mark.parametrize(
    "top",
    [
        "who, a, b\nEva,ill,away\n",
        "Who, Test, Exam\nEva,ill,away\n",
        "who a b\nEva ill away\n",
        "who, a, b\neva,ill,away\n",
        "Who, A, B\neva, ill, away\n",
    ],
)
def test_stray_text_in_two_columns_does_not_either(read, top):
    rows = "Luis,6,7\nMar,9,4\n"
    _, first, second = read(top + (rows if "," in top else rows.replace(",", " "))).values()
    assert (first, second[1:]) == (["ill", 6, 9], [7, 4])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no header"),
        ("x,y\n", "no rows"),
        ('"x","y"\n"', "quote"),
        ("x,y\n\t,\t\n", "no rows"),
        ("x;y\na;1;2\na;3;4\n", "line 2 has 3 cells"),  # row names must differ
        ("x;y\na;1;2\nb;3;4\nc;5;6\nd;7\n", "line 2 has 3 cells"),
        ("  x y\n10 2 1\n20 4 3\n", "line 2 has 3 cells"),
        ("x,y\n1,a,b,\n1,c,d,\n", "line 2 has 4 cells"),
        ("x,y\n1,2\n3,4\n5,6," + "a" * 200, "line 4 has 3 cells, .*: '5, 6, a{74}'. Keep"),
        ("x,y\n1,2.5,10.5\n2,4.1,30\n", "line 2 has 3 cells, but the header has 2"),
        ("x,y\n1.5,2.5,10\n2.5,4.1,30\n", "line 2 has 3 cells, but the header has 2"),
        ("x;y\n1,5;2,5;10\n2,5;4,1;30\n", "line 2 has 3 cells, but the header has 2"),
        ("x y\n10 2.5 10\n20 4.1 30\n", "line 2 has 3 cells, but the header has 2"),
        ('"x","y"\n"1.5","2","7"\n"2.5","4","3"\n', "line 2 has 3 cells, but the header has 2"),
        ('x,y,g\n1,2,a\n2,3,"b\n3,5\n', "line 3: a quotation mark"),
        ('x,y,g\n1,2,a\n2,3,"b\n3,5', "line 3: a quotation mark"),
        ('x,y,g\n1,2,"a\n3, NA ,b"\n', "line 2: a quotation mark"),
        ('x y g\n1 2 a\n2 3 "b', "line 3: a quotation mark"),
        (CLEAN + "1,2\n", "line 6 has 2 cells, but the header has 3"),
        (CLEAN + "1,5,2,Sur\n", "line 6 has 4 cells"),
        ("1,2\n3,4,5\n6,7\n8,9\n", "line 2 has 3 cells"),
        ("x,y,note\n1,800,\n3,1,200,\n4,990,\n5,700,ok\n", "line 3 has 4 cells"),
        ("x,y\n1,2,5\n2,4,1\n3,6,2\n", "line 2 has 3 cells"),  # row names, or decimal commas?
        ("   y  x\n2  1  5\n7  3  4\n", "line 2 has 3 cells.* a name for each column"),
        ("x,y\n1,2,a\n1,4,b\n", "line 2 has 3 cells"),
        ("x,,y\n1,2,3\n4,5,6\n", "line 2 has a number in column 2, which has no name"),
        (CLEAN.replace("Norte", '"Norte'), "line 3: a quotation mark"),
        (CLEAN.replace("Norte", '"').replace("Sur", '"'), "line 3: a quotation mark"),
        ('x,n\n1,a\n2,b\n3,"c\n' + "4,d\n" * 50_000, "line 4: .* quote not closed"),
    ],
    ids=lambda value: value[:30],
)
def test_refused(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)
