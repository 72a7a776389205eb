"""Rules 3 and 4: titles, and whether the first row is the header."""

import pytest

from linalg_lite import InputError
from regression import fit

XY = {"x": [1, 3], "y": [2.5, 4]}


@pytest.mark.parametrize(
    "title",
    [
        "flats\n",
        "a,b,c\n",
        "flats,\n",
        "flats,sold\n\n",
        "rate,50\n,\n",
        "a,b\n\nc,d\n\n",
        "1,2,3\n",
    ],
)
def test_a_title_has_another_width_or_an_empty_line_below_it(read, title):
    assert read(title + "x,y\n1,2.5\n3,4\n") == XY


def test_a_title_may_be_as_wide_as_the_filled_part_of_the_table(read):
    assert list(read("flats,sold\nx,y,note\n1,2,\n3,4,\n")) == ["x", "y", "note"]


@pytest.mark.parametrize("header", ["Speed, Load", "Speed:,Load", "SPEED,load"])
def test_punctuation_and_capitals_make_no_title(read, header):
    _, (unit, *numbers) = read(header + "\nm/s,N\n1,2\n3,4\n").values()
    assert (unit, unit.line, numbers) == ("N", 2, [2, 4])


@pytest.mark.parametrize("rows", ["1,2\n3,4\n", "a,b\nc,d\n", "1990,1995\n2000,2004\n"])
def test_a_header_may_have_an_empty_line_below_it(read, rows):
    assert list(read("x,y\n\n" + rows)) == ["x", "y"]


@pytest.mark.parametrize("title", ["Trial", "My trial", "Trial 3", "2024-03-01", "Trial,"])
@pytest.mark.parametrize("separator", [",", ", "])
def test_a_lone_cell_of_text_above_data_is_a_title(read, title, separator):
    rows = "1.5,2\n3.5,4\n5.5,7\n".replace(",", separator)
    assert read(f"{title}\n{rows}") == {"V1": [1.5, 3.5, 5.5], "V2": [2, 4, 7]}


def test_a_title_above_times_does_not_make_spaces_the_separator(read):
    rows = "".join(f"2023-01-0{i} 08:00,{i},5\n" for i in (1, 2, 3))
    assert read("West gate\n" + rows)["V2"] == [1, 2, 3]


def test_several_cells_above_data_are_not(read):
    with pytest.raises(InputError, match="line 2 has 3 cells.* '# ' before any title"):
        read("Trial,Monday\n1.5,2,3\n3.5,4,5\n")
    assert list(read("# Trial,Monday\n1.5,2,3\n3.5,4,5\n")) == ["V1", "V2", "V3"]


@pytest.mark.parametrize("first", ["a,b\n1,2\n3,4\n\n", "a,b,c,d\n1,2,3,4\n5,6,7,8\n9,8,7,6\n"])
@pytest.mark.parametrize("length", [1, 3, 10])
def test_a_second_table_is_refused_where_it_starts(read, first, length):
    with pytest.raises(InputError, match="line 5 .* table"):
        read(first + "x,y,z\n" + "1,5,2\n" * length)


def test_titles_with_numbers_need_a_hash(read):
    table = "x y\n1 2.5\n3 4\n5 6\n"
    with pytest.raises(InputError, match="line 3 .* put '# ' before each"):
        read("Run 3 of 12\n10 Hz for 60 s\n" + table)
    assert list(read("# Run 3 of 12\n# 10 Hz for 60 s\n" + table)) == ["x", "y"]


@pytest.mark.parametrize(
    "text",
    [
        "shop,2019,2020\na,5,6\nb,7,8\n",
        "dose,10,20\n1,5,6\n2,7,8\n",
        "day,10,20\n2024-01-05,5,6\n2024-01-06,7,8\n",
        ",10,20\na,5,6\nb,7,8\n",
        "who,pet\nEva,cat\nLuis,cat\n",
        "sex,treatment\nF,treatment\nM,control\n",
        "who,10,20\nEva,yes,no\n",
        "x,y\n1,2\nx,y\n3,4\n",
    ],
)
def test_the_first_row_is_the_header(read, text):
    assert list(read(text)) == text.split("\n")[0].split(",")


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("on,5,0.5\noff,6,0.7\non,7,0.9\n", ["on", 5, 0.5]),
        ("4.5,1.5,oak\n4.7,1.1,oak\n6.1,2.5,elm\n", [4.5, 1.5, "oak"]),
        ("2024-01-05,3\n2024-01-06,4\n", ["2024-01-05", 3]),
        ("28/01/2024 10:30;3,5\n29/01/2024 10:30;4\n", ["28/01/2024 10:30", 3.5]),
        ("10:30:05\t3\n10:30:06\t4\n", ["10:30:05", 3]),
        ("on,2000\non,2001\n", ["on", 2000]),
        ("on,?,3\non,1,4\n", ["on", None, 3]),
        ("on,hot\non,cold\noff,hot\n", ["on", "hot"]),
    ],
)
def test_the_first_row_is_data(read, text, first):
    table = read(text)
    assert list(table) == ["V1", "V2", "V3"][: len(first)]
    assert [column[0] for column in table.values()] == first


@pytest.mark.parametrize("above", ["", "Heights\n", "# a note\n"])
@pytest.mark.parametrize("row", ["Eva,160,55\n", "id,400,600\n\n", "2nd,400,600\n"])
def test_a_first_row_that_could_be_either_is_refused_with_advice_that_works(read, above, row):
    rows = "Luis,175,70\nMar,168,62\n"
    with pytest.raises(InputError, match=f"line {2 if above else 1} could be the header or"):
        read(above + row + rows)
    assert list(read(above + "# " + row + rows)) == row.strip().split(",")
    assert read(above + "who,cm,kg\n" + row + rows)["cm"][1:] == [175, 168]


@pytest.mark.parametrize("name", ["shop", "sold", "SOLD"])
def test_a_name_just_below_a_wide_title_says_to_put_a_hash_before_the_title(read, name):
    text = "Fruit,May\nshop,sold\na,1\nb,2\nc,6\n"
    with pytest.raises(InputError, match="stands in line 2.* line 1 is a title, put '# ' before"):
        fit(f"{name} ~ 1", read(text))
    assert fit("sold ~ 1", read("# " + text)).fitted == [3, 3, 3]  # (1 + 2 + 6) / 3
