"""What `fit` accepts as a table."""

from array import array
from datetime import datetime
from decimal import Decimal
from fractions import Fraction
from math import inf, isnan, nan
from types import SimpleNamespace

import pytest

from regression import fit
from regression.tables.cells import Unread

Y = [1, 3, 5, 7]


@pytest.mark.parametrize(
    "x", [range(4), array("d", range(4)), (False, True, Fraction(2), Decimal(3))]
)
def test_columns_of_any_sequence_and_number(x):
    assert fit("y ~ x", {"x": x, "y": Y}).coefficients == {"(Intercept)": 1, "x": 2}


def test_rows_with_a_missing_value_are_dropped_and_counted():
    model = fit("y ~ x", {"x": [0, 1, None, 3, 4], "y": [1, 3, 99, nan, 9], "unused": [None] * 5})
    assert (model.n_observations, model.n_dropped, model.fitted) == (3, 2, [1, 3, 9])
    assert "Rows dropped for a missing value: 2" in model.summary()
    missing, known = model.predict({"x": [None, 10]})
    assert isnan(missing) and known == 21


@pytest.mark.parametrize(
    ("x", "message"),
    [
        ([1, 2, 3], "'x' has only 3 of 4 rows"),
        ([1, 2, inf, 4], "row 3 of column 'x' is inf"),
        ([1.0, 2.0, inf, 4.0], "row 3 of column 'x' is inf"),
        ([1, 2, "three", 4], "row 3 is 'three'"),
        ([1, 1, "two", "two"], "must hold numbers, but row 3 is 'two'"),
        (["1 kg", "2 kg", "none", "3 kg"], "row 3 is the text 'none'"),
        ([5, "2 kg", "3 kg", "3 kg"], "row 2 is the text '2 kg'"),
        (["1", "2", "3", "1"], "looks like numbers.*factor"),
        (["1 kg", "2 kg", "3 kg", "1 kg"], "looks like numbers"),
        (["$5", "$7", "$5", "$9"], "looks like numbers"),
        (["1.5", "n.d.", "s/d", "2.5"], "looks like numbers"),
        (["north", "North", "south", "south"], "both 'north' and 'North'"),
        (["a"] * 4, "'a' in every row"),
        ([None] * 4, "'x' lacks 4"),
    ],
)
def test_bad_columns(x, message):
    with pytest.raises(ValueError, match=message):
        fit("y ~ x", {"x": x, "y": Y})


def test_factor_says_that_text_really_is_categories():
    model = fit("y ~ factor(x)", {"x": ["1", "1", "2", "2"], "y": Y})  # the means are 2 and 6
    assert model.coefficients == {"(Intercept)": 2, "factor(x)2": 4}


@pytest.mark.parametrize(
    "pair",
    ["189+-13|250 +/- 16", "1.5±0.1|2,5 ± 0,2 m", "1.5(1)|2.5(2)", "1.5x10^3|2 x 10-4"]
    + ["1:30|1:02:30", "5'11|6’2”", "5 ft 11 in|6 ft 2 in", "1h30|2h 5m", "120/80|1 1/2"]
    + ["12 kg|7 KG", "1.5e-3 m|2e-3 m", "3K|5K", "9:00 AM|2:00 PM", "-3 °C|(500)", "US$ 5|EUR 7"]
    + ["5%|7%", "2 m2|5 m2", "5m|7m"],
)
def test_measurements_are_no_categories(pair):
    data = {"my x": pair.split("|") * 2, "y": Y}
    with pytest.raises(ValueError, match=r"looks like numbers.*write factor\(`my x`\)$"):
        fit("y ~ .", data)
    assert len(fit("y ~ factor(`my x`)", data).coefficients) == 2


@pytest.mark.parametrize(
    "pair",
    ["S1|S2", "1º|2º", "4th|5th year", "4th|5th", "3G|4G", "<18|>65", "18-24|25–34", "18+|65+"]
    + ["18 to 24|25 To 34", "$10k-$20k|$20k-$30k", "(0, 10]|(10, 20]", "[0,10)|[10,20)"]
    + ["0.5-1.0|1.0-1.5", "9:00-10:00|10:00-11:00", "2023Q1|2024Q1", "2023 q1|2024 q1"]
    + ["1Q24|2Q24", "2023/24|2024/25", "2024-03|2024-04", "03/2024|04/2024", "1 - Poor|2 - Fair"]
    + ["10A|10B", "1.5|none"],
)
def test_categories_may_hold_digits(pair):
    model = fit("y ~ x", {"x": pair.split("|") * 2, "y": Y})
    assert sorted(set(model.fitted)) == [3, 5]


def test_a_word_among_numbers_may_be_a_category():
    data = {"cyl": [4, 4, 6, "rotary"], "y": Y}
    with pytest.raises(ValueError, match=r"row 4 is 'rotary'.*write factor\(cyl\)$"):
        fit("y ~ cyl", data)
    assert fit("y ~ factor(cyl)", data).fitted == [2, 2, 5, 7]
    with pytest.raises(ValueError, match="row 4 is '1,234'$"):
        fit("y ~ cyl", data | {"cyl": [4, 4, 6, "1,234"]})


def test_a_masked_value_is_missing():
    # As much of numpy.ma.masked as `fit` looks at. Its item() is 0.
    masked = SimpleNamespace(ndim=0, item=lambda: 0.0, tolist=lambda: None)
    assert fit("y ~ x", {"x": [0, masked, 2, 3], "y": Y}).rows == [0, 2, 3]


def test_the_categories_that_polars_shares_declare_no_order():
    class Categorical:
        categories = ["other", "9", "10"]

    class Polars(list):
        dtype = Categorical()

    model = fit("y ~ x", {"x": Polars(["9", "10", "10", None]), "y": Y})
    assert model.coefficients == {"(Intercept)": 4, "x9": -3}


def test_a_categorical_column_keeps_its_declared_levels():
    class Categorical(list):  # as much of pandas' as `fit` looks at
        dtype = SimpleNamespace(categories=[5, 1, 9])

    model = fit("y ~ x", {"x": Categorical([1, 5, 5, nan]), "y": Y})  # the means are 1 and 4
    assert model.coefficients == {"(Intercept)": 4, "x1": -3}
    assert model.predict({"x": [1]}) == [1]
    floats = Categorical([1.0, 5.0, 5.0, None])
    floats.dtype = SimpleNamespace(categories=[5.0, 1.0])
    assert fit("y ~ x", {"x": floats, "y": Y}).coefficients == model.coefficients


def test_a_new_category_that_was_read_as_a_number():
    model = fit("y ~ factor(g)", {"g": ["1", "01", "02", "A"], "y": Y})
    assert model.predict({"g": [2.0]}) == [5]
    with pytest.raises(ValueError, match="number 1 could be the category 01 or 1"):
        model.predict({"g": [1.0]})


def test_an_unseen_category_is_named():
    model = fit("y ~ g", {"g": ["north", "south"] * 2, "y": Y})
    with pytest.raises(ValueError, match="'nort' in row 2.*Did you mean 'north'"):
        model.predict({"g": ["south", "nort"]})


@pytest.mark.parametrize("weight", [-1, -0.5])
def test_a_negative_weight_is_refused(weight):
    with pytest.raises(ValueError, match="'w' is negative in row 2"):
        fit("y ~ 1", {"y": Y, "w": [1, weight, 1, 1]}, weights="w")


def test_a_model_does_not_change_with_its_data():
    data = {"x": [0, 1, 2, 3], "y": list(Y)}
    model = fit("y ~ x", data)
    data["x"][0] = data["y"][1] = 50
    assert (model.fitted, model.residuals) == (Y, [0, 0, 0, 0])


class Series(list):
    """As much of pandas' Series as `fit` looks at."""

    iloc = None

    def __init__(self, values, labels):
        super().__init__(values)
        self.index = SimpleNamespace(labels=labels, equals=lambda other: other.labels == labels)


def test_series_must_share_their_index():
    y = Series(Y, "abcd")
    assert fit("y ~ x", {"x": Series(range(4), "abcd"), "y": y}).coefficients["x"] == 2
    assert fit("y ~ 1", {"y": y}).fitted == [4] * 4
    with pytest.raises(ValueError, match="differ in their index"):
        fit("y ~ x", {"x": Series(range(4), "dcba"), "y": y})


def test_an_unknown_v2_says_that_the_first_row_was_taken_for_the_header():
    with pytest.raises(ValueError, match="no column 'V2'.*taken for the header"):
        fit("V2 ~ 1", {"Eva": list("abab"), "tall": Y})
    with pytest.raises(ValueError, match="no column 'V2'. The choices are 'V1'.$"):
        fit("V2 ~ 1", {"V1": Y})


def test_a_model_with_only_an_intercept_predicts_for_every_row():
    assert fit("y ~ 1", {"y": Y}).predict({"other": [1, 2]}) == [4, 4]
    assert fit("y ~ 1", {"y": Y}).predict({}) == []


def test_new_rows_that_all_lack_a_value():
    assert list(map(isnan, fit("y ~ x", {"x": range(4), "y": Y}).predict({"x": [None]}))) == [True]


def test_text_is_refused_even_in_a_row_that_is_dropped():
    data = {"x": [None, 1, 2, 3], "y": ["kg", 3, 5, 7]}
    with pytest.raises(ValueError, match="'y' must hold numbers, but row 1 is 'kg'"):
        fit("y ~ x", data)


@pytest.mark.parametrize(("y", "message"), [([], "has no rows"), (Y, "every weight in 'w' is")])
def test_no_row_is_left_to_fit(y, message):
    with pytest.raises(ValueError, match=message):
        fit("y ~ 1", {"y": y, "w": [0] * len(y)}, weights="w")


@pytest.mark.parametrize(("x", "gap"), [([0.0, 1.0, 2.0], nan), (["a", "b", "a"], "")])
def test_nan_among_floats_and_blank_text_are_missing(x, gap):
    assert fit("y ~ x", {"x": [gap, *x], "y": Y, "unused": range(9)}).rows == [1, 2, 3]


def test_text_is_categories_while_it_outnumbers_the_numbers():
    data = {"x": ["a", "b", "c", 1, 1], "y": [*Y, 9]}
    assert list(fit("y ~ x", data).coefficients) == ["(Intercept)", "xa", "xb", "xc"]


def test_close_numbers_are_different_levels():
    data = {"x": [0.12345678901, 0.12345678902, 10**17, 10**17 + 1], "y": Y}
    assert fit("y ~ factor(x)", data).fitted == Y


def test_a_level_is_the_same_in_either_unicode_form():
    data = {"g": ["a\u00f1o", "an\u0303o", "mes", "mes"], "y": Y}
    assert fit("y ~ g", data).fitted == fit("y ~ I(g == 'año')", data).fitted == [2, 2, 6, 6]


def test_a_new_category_is_named_as_the_formula_writes_it():
    model = fit("y ~ .", {"my g": list("abab"), "y": Y})
    with pytest.raises(ValueError, match="`my g` is 'c' in row 1"):
        model.predict({"my g": ["c"]})


@pytest.mark.parametrize(
    "attributes", [{"columns": ["x", "y"]}, {"dtype": SimpleNamespace(names=("x", "y"))}]
)
def test_tables_that_name_their_columns_as_polars_and_numpy_do(attributes):
    columns = {"x": range(4), "y": Y}
    table = type("Table", (), attributes | {"__getitem__": lambda _, name: columns[name]})()
    assert fit("y ~ x", table).coefficients["x"] == 2


def test_rows_are_no_table_and_a_list_is_no_name_of_weights():
    with pytest.raises(ValueError, match="columns by name.*not be a list"):
        fit("y ~ x", [[1, 2], [3, 4]])
    with pytest.raises(ValueError, match="weights must be the name of a column"):
        fit("y ~ 1", {"y": Y}, weights=[1, 1, 1, 1])


class datetime64:
    """As much of numpy's as `fit` looks at. In nanoseconds, it turns into an int."""

    ndim = 0

    def __init__(self, day, unit="datetime64[ns]"):
        self.day, self.unit = day, unit

    def astype(self, unit):
        return datetime64(self.day, unit)

    def tolist(self):
        if self.unit == "datetime64[us]":
            return datetime(1970, 1, 1 + self.day)
        return self.day * 86_400 * 10**9


class Array(list):
    ndim = 1

    def tolist(self):
        return [x.tolist() for x in self]


def test_the_dates_of_numpy_are_days_and_its_durations_are_refused():
    x = Array(map(datetime64, range(4)))
    x.dtype = SimpleNamespace(kind="M")
    assert fit("y ~ x", {"x": x, "y": Y}).coefficients == {"(Intercept)": 1, "x": 2}
    x.dtype = SimpleNamespace(kind="m")
    with pytest.raises(ValueError, match="holds durations"):
        fit("y ~ x", {"x": x, "y": Y})


def test_a_column_of_one_unread_value_is_not_offered_as_categories():
    cell = Unread("-")
    cell.line, cell.reason = 2, "is unclear"
    with pytest.raises(ValueError, match="line 2: '-' is unclear$"):
        fit("y ~ x", {"x": [cell] * 4, "y": Y})


def in_32_bits(values, **attributes):
    """A column of the floats that a float32 stores, which says what it holds as a library does."""
    return type("Column", (list,), attributes)(array("f", values))


class float32(float):
    """One of numpy's, outside an array."""


@pytest.mark.parametrize(
    "x",
    [
        in_32_bits([0.1, 0.1, 0.7, 1 / 3], dtype="float32"),  # numpy and pandas
        in_32_bits([0.1, 0.1, 0.7, 1 / 3], dtype="Float32"),  # polars
        in_32_bits([0.1, 0.1, 0.7, 1 / 3], type="float"),  # pyarrow
        list(map(float32, array("f", [0.1, 0.1, 0.7, 1 / 3]))),
    ],
)
def test_a_float32_is_compared_and_named_as_it_prints(x):
    data = {"x": x, "y": Y}
    for comparison in ("x <= 0.1", "0.1 == x", "3*x > 0.3", "x != '0.1'"):
        assert fit(f"y ~ I({comparison})", data).fitted == [2, 2, 6, 6]
    model = fit("y ~ factor(x)", data)
    assert list(model.coefficients)[1:] == ["factor(x)0.33333334", "factor(x)0.7"]
    assert model.predict({"x": [0.1, 0.7]}) == [2, 5]


def test_float32_categories_are_named_as_they_print():
    dtype = SimpleNamespace(categories=in_32_bits([0.1, 0.7], dtype="float32"))
    model = fit("y ~ x", {"x": in_32_bits([0.1, 0.1, 0.7, 0.7], dtype=dtype), "y": Y})
    assert model.coefficients == {"(Intercept)": 2, "x0.7": 4}


def test_a_float64_is_compared_with_all_its_digits():
    x = in_32_bits([0.1, 0.1, 0.05, 0.05], dtype="float64")  # 0.10000000149...
    assert fit("y ~ I(x > 0.1)", {"x": x, "y": Y}).fitted == [2, 2, 6, 6]


@pytest.mark.parametrize("right", ["x + z", "I(x > 0.5) + x + z", "z + I(3*x)"])
def test_in_x_a_float32_keeps_its_stored_value(right):
    x = in_32_bits([1 / 3, 1 / 7, 5 / 7, 8 / 9], dtype="float32")
    z = in_32_bits([2 * v for v in x], dtype="float32")
    with pytest.raises(ValueError, match="dependent"):
        fit(f"y ~ {right}", {"x": x, "z": z, "y": Y})


def test_a_pyarrow_table_gives_its_columns_by_name():
    class Table:  # its `columns` are the data, and a column's own loop gives no plain values
        column_names = ["x", "y"]
        columns = [[0, 1, None, 3], Y]

        def __getitem__(self, name):
            return SimpleNamespace(to_pylist=lambda: self.columns[self.column_names.index(name)])

    assert fit("y ~ .", Table()).coefficients == {"(Intercept)": 1, "x": 2}


def test_a_lazy_table_must_be_collected():
    with pytest.raises(ValueError, match=r"call its \.collect\(\)"):
        fit("y ~ x", SimpleNamespace(columns=["x", "y"], collect=dict))


@pytest.mark.parametrize("other", ["East", "east."])
def test_a_comparison_refuses_another_spelling(other):
    message = f"'g' has both 'east' and '{other}'"
    with pytest.raises(ValueError, match=message):
        fit("y ~ I(g != 'east')", {"g": ["east", other, "west", "west"], "y": Y})
    model = fit("y ~ I(g == 'east')", {"g": ["east", "east", "west", "west"], "y": Y})
    with pytest.raises(ValueError, match=message):
        model.predict({"g": [other]})


def test_declared_levels_may_differ_only_in_case():
    class Categorical(list):
        dtype = SimpleNamespace(categories=["a", "A"])

    assert fit("y ~ I(g == 'a')", {"g": Categorical("aaAA"), "y": Y}).fitted == [2, 2, 6, 6]


@pytest.mark.parametrize(("false", "true"), [("FALSE", "TRUE"), ("False", "True")])
def test_a_response_of_true_and_false_is_given_its_comparison(false, true):
    data = {"is ok": [false, true, None, true], "x": Y}
    with pytest.raises(ValueError, match=rf"write I\(`is ok` == '{true}'\)$"):
        fit("`is ok` ~ x", data)
    assert fit(f"I(`is ok` == '{true}') ~ x", data).observed == [0, 1, 1]


def test_a_quoted_true_also_matches_pythons():
    assert fit("I(ok == 'TRUE') ~ 1", {"ok": [True, False]}).observed == [1, 0]
    assert fit("I(ok == 'False') ~ 1", {"ok": [True, False]}).observed == [0, 1]
