"""Dates count in days since 1970. 2000-01-01 is day 30·365 + 7 leap days = 10,957."""

from datetime import date, datetime, timedelta, timezone

import pytest

from regression import fit

Y = [0, 40, 62]  # twice the days from 1 January to 1 January, 21 January and 1 February
LINE = {"(Intercept)": -2 * 10_957, "day": 2}


@pytest.mark.parametrize(
    "days",
    [
        ["2000-01-01", "2000-01-21", "2000-02-01"],
        ["2000/1/1", "2000/1/21", "2000/2/1"],
        ["01/01/2000", "2000-01-21", "2000-02-01"],
        ["01/01/2000", "21/01/2000", "01/02/2000"],
        ["1.1.2000", "21.1.2000", "1.2.2000"],
        ["1/1/2000 0:00", "1/21/2000 0:00", "2/1/2000 0:00"],
        [date(2000, 1, 1), date(2000, 1, 21), datetime(2000, 2, 1)],
    ],
)
def test_dates_are_days(days):
    model = fit("y ~ day", {"day": [*days, None], "y": [*Y, 99]})
    assert model.coefficients == LINE
    assert model.predict({"day": [date(2000, 1, 3), "2000-01-04"]}) == [4, 6]


def test_a_time_is_a_fraction_of_a_day():
    # y is the seconds after midnight, and a day has 86,400 of them.
    times = ["2000-01-01 00:00:00.25", "2000-01-01 00:01:30", "2000-01-01 06:00"]
    model = fit("y ~ t", {"t": times, "y": [0.25, 90, 21_600]})
    assert (model.coefficients["t"], model.sigma) == (86_400, 0)


@pytest.mark.parametrize(
    ("days", "odd"),
    [
        (["01/02/2000", "03/02/2000", "05/03/2000"], "01/02/2000"),  # either order
        (["13/01/2000", "01/13/2000", "14/01/2000"], "13/01/2000"),  # both orders
        (["2000-01-01", "2000-02-30", "2000-03-01"], "2000-02-30"),
        (["2000-01-01", "soon", "2000-03-01"], "soon"),
        (["2000-1-1", "soon", "2000-3-1"], "soon"),
        (["28/01/24", "29/01/24", "30/01/24"], "28/01/24"),  # which century?
        (["01/28/24", "01/29/24", "01/30/24"], "01/28/24"),
        (["28/01/2000", "soon", "30/01/2000"], "soon"),
        (["2000-01-01", 45413, "2000-03-01"], "45413"),
        (["28-Jan-2000", "29-Jan-2000", "30-Jan-2000"], "28-Jan-2000"),
        (["March 1, 2000", "March 2, 2000", "March 4, 2000"], "March 1, 2000"),
    ],
)
def test_unclear_dates_are_refused_unless_they_are_asked_for_as_categories(days, odd):
    for formula in ("y ~ day", "y ~ I(day^2)"):
        with pytest.raises(ValueError, match=f"column 'day' holds dates, but '{odd}'.*ISO dates"):
            fit(formula, {"day": days, "y": Y})
    assert len(fit("y ~ factor(day)", {"day": days, "y": Y}).coefficients) == 3


def test_new_dates_are_read_in_the_order_of_the_fitted_ones():
    model = fit("y ~ day", {"day": ["1/1/2000", "1/21/2000", "2/1/2000"], "y": Y})
    assert model.predict({"day": ["1/2/2000"]}) == [2]  # 2 January
    with pytest.raises(ValueError, match="ISO dates"):
        model.predict({"day": ["21/1/2000"]})


def test_as_categories_dates_keep_their_order_and_are_named_as_dates():
    model = fit("y ~ factor(day)", {"day": ["30/01/2000", "01/02/2000 09:30"], "y": [1, 5]})
    assert model.coefficients == {"(Intercept)": 1, "factor(day)2000-02-01 09:30:00": 4}
    assert model.predict({"day": [date(2000, 1, 30)]}) == [1]


def test_the_summary_and_the_plot_say_that_they_count_days():
    model = fit("y ~ day", {"day": ["2000-01-01", "2000-01-21", "2000-02-01"], "y": [0, 41, 62]})
    assert "days since 1970" in model.summary() and "day (days since 1970)" in model.plot().svg()


def test_ranges_are_not_taken_for_dates():
    ages = ["18 hasta 25", "26 hasta 35", "26 hasta 35"]
    assert list(fit("y ~ age", {"age": ages, "y": Y}).coefficients.values()) == [0, 51]


@pytest.mark.parametrize("formula", ["y ~ day", "y ~ factor(day)"])
@pytest.mark.parametrize("number", [45413, 45413.0, "45413"])
def test_a_number_is_no_date(formula, number):
    model = fit(formula, {"day": ["2000-01-01", "2000-01-21", "2000-02-01"], "y": Y})
    with pytest.raises(ValueError, match="fitted as dates, but row 3 is '45413'. Write ISO"):
        model.predict({"day": [None, "2000-01-01", number]})


def test_a_date_is_no_number():
    model = fit("y ~ day", {"day": [1, 21, 32], "y": Y})
    with pytest.raises(ValueError, match="must hold numbers, but row 1 is '2000-01-01'"):
        model.predict({"day": [date(2000, 1, 1)]})


def test_a_date_can_be_compared():
    data = {"day": ["01/01/2000", "21/01/2000", "01/02/2000"], "y": Y}
    assert fit("y ~ I(day >= '2000-01-21')", data).fitted == [0, 51, 51]
    with pytest.raises(ValueError, match="no clear date. Write ISO"):
        fit("y ~ I(day >= '01/02/2000')", data)


def test_one_date_among_other_text_is_a_category():
    assert fit("y ~ x", {"x": ["2000-01-01", "never", "never"], "y": Y}).fitted == [0, 51, 51]


def test_advice_on_dates_has_the_backticks():
    with pytest.raises(ValueError, match=r"write factor\(`my day`\)"):
        fit("y ~ .", {"my day": ["28/01/24", "29/01/24", "30/01/24"], "y": Y})
    with pytest.raises(ValueError, match="in `my day` > "):
        fit("y ~ I(`my day` > 'soon')", {"my day": ["2000-01-01"] * 3, "y": Y})


PLAIN = ["2000-01-01", "2000-01-21", "2000-02-01"]
ZONED = [f"{day} 00:00+02:00" for day in PLAIN]


@pytest.mark.parametrize(
    "days",
    [
        ["2000-01-01T00:00:00Z", "2000-01-21 05:30+05:30", "2000-01-31T20:30:00.000-0330"],
        [datetime(2000, 1, 1, 1, tzinfo=timezone(timedelta(hours=1)))]
        + ["2000-01-21 00:00 UTC", "2000-02-01 03:00+03"],
    ],
)
def test_times_with_a_zone_are_counted_in_utc(days):
    model = fit("y ~ day", {"day": days, "y": Y})
    assert model.coefficients == LINE
    assert model.predict({"day": ["2000-01-03 06:00+06:00"]}) == [4]
    assert "confidence band" in model.plot().svg()


@pytest.mark.parametrize(
    "formula",
    ["y ~ mixed", "y ~ factor(mixed)", "mixed ~ y", "y ~ I(zoned - plain)", "y ~ I(plain < zoned)"]
    + ["y ~ I(zoned >= '2000-01-21')", "y ~ I(plain >= '2000-01-21 00:00Z')"],
)
def test_times_with_and_without_a_zone_never_meet(formula):
    data = {"y": Y, "plain": PLAIN, "zoned": ZONED, "mixed": PLAIN[:2] + ZONED[2:]}
    with pytest.raises(ValueError, match=r"with a zone meet.*'2024-03-28 00:00\+01:00'"):
        fit(formula, data)


@pytest.mark.parametrize("formula", ["y ~ day", "y ~ factor(day)"])
@pytest.mark.parametrize(("old", "new"), [(PLAIN, ZONED), (ZONED, PLAIN)])
def test_new_rows_have_a_zone_if_the_fitted_ones_had(formula, old, new):
    with pytest.raises(ValueError, match="new rows of 'day', times with a zone"):
        fit(formula, {"day": old, "y": Y}).predict({"day": new})


def test_separate_terms_may_differ_in_having_a_zone():
    data = {"y": Y, "plain": PLAIN[::-1], "zoned": ZONED}
    assert fit("y ~ plain + zoned", data).fitted == Y


def test_a_time_with_a_zone_is_compared_with_another():
    model = fit("y ~ I(day >= '2000-01-21 00:00+02:00')", {"day": ZONED, "y": Y})
    assert model.fitted == [0, 51, 51]


def test_a_level_with_a_zone_is_named_in_utc():
    model = fit("y ~ factor(day)", {"day": [ZONED[0], "2000-01-21 00:00Z", ZONED[2]], "y": Y})
    names = ["factor(day)2000-01-21 00:00:00 UTC", "factor(day)2000-01-31 22:00:00 UTC"]
    assert list(model.coefficients)[1:] == names
    assert model.predict({"day": ["2000-01-31 17:00-05:00"]}) == [62]


@pytest.mark.parametrize(
    ("comparison", "example"),
    [("day >= 2000-01-21", "2000-01-21"), ("2000/1/21 <= day", "2000/1/21")]
    + [("day > 1999", "2024-03-28"), ("day > n", "2024-03-28")],
)
def test_a_date_is_not_compared_with_a_number(comparison, example):
    with pytest.raises(ValueError, match=f"day holds dates.*in quotes, as '{example}'$"):
        fit(f"y ~ I({comparison})", {"day": PLAIN, "n": Y, "y": Y})


@pytest.mark.parametrize("comparison", ["end - start > 10", "end > start + 10", "start < end"])
def test_dates_are_compared_with_each_other(comparison):
    data = {"start": PLAIN[:1] * 3, "end": PLAIN, "y": Y}
    assert fit(f"y ~ I({comparison})", data).fitted == [0, 51, 51]
