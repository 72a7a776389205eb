"""From a formula and a table to terms. The lists of terms are those of R 4.2's model.matrix."""

from contextlib import suppress
from itertools import product
from math import cos, exp, log, pi, sin, sqrt
from random import Random

import pytest

from linalg_lite import InputError
from regression import DependentColumnsError, fit
from regression.formulas.design import refuse_too_big

a, b, g, h = map(list, zip(*product([1, 2, 3], [1, 4], "rqp", "uv"), strict=True))
DATA = {"y": [k * k % 17 + 1 for k in range(36)], "a": a, "b": b, "g": g, "h": h}
X = [1, 2, 4, 7, 8]


def terms(formula, data=DATA):
    return list(fit(formula, data).coefficients)


@pytest.mark.parametrize(
    ("right", "expected"),
    [
        ("1", "(Intercept)"),
        (". - g", "(Intercept) a b hv"),
        ("a + a - 1", "a"),
        ("g*h", "(Intercept) gq gr hv gq:hv gr:hv"),
        ("0 + g + h", "gp gq gr hv"),
        ("a:g", "(Intercept) a:gp a:gq a:gr"),
        ("g + a:g", "(Intercept) gq gr gp:a gq:a gr:a"),
        ("a*g - 1", "a gp gq gr a:gq a:gr"),
        ("g:h + g", "(Intercept) gq gr gp:hv gq:hv gr:hv"),
        ("b:a + a", "(Intercept) a b:a"),
        ("(a + b + h)^2 - a:b", "(Intercept) a b hv a:hv b:hv"),
        ("a:b + h + a", "(Intercept) hv a a:b"),
        ("a*b*h", "(Intercept) a b hv a:b a:hv b:hv a:b:hv"),
        ("(a + b):g - b:g - 0", "(Intercept) a:gp a:gq a:gr"),
        ("(a + b + h)^3 - (a + 1)", "b hu hv a:b a:hv b:hv a:b:hv"),
        ("(a + b)^2", "(Intercept) a b a:b"),
        ("(a + b)^1", "(Intercept) a b"),
        ("as.factor(b)", "(Intercept) as.factor(b)4"),
        ("factor(b) + log(a)", "(Intercept) factor(b)4 log(a)"),
    ],
)
def test_terms(right, expected):
    assert terms("y ~ " + right) == expected.split()


@pytest.mark.parametrize(
    ("term", "function"),
    [
        ("log(x)", log),
        ("sqrt(x + 1)", lambda x: sqrt(x + 1)),
        ("exp(-x/2)", lambda x: exp(-x / 2)),
        ("log10(x)", lambda x: log(x) / log(10)),
        ("log2(x)", lambda x: log(x) / log(2)),
        ("abs(x - 3)", lambda x: max(x - 3, 3 - x)),
        ("I(x*x/(x + 0.5))", lambda x: x * x / (x + 0.5)),
        ("I(+x^0 + x^0.5)", lambda x: 1 + sqrt(x)),
        ("I(x/4 + x^2/3)", lambda x: x / 4 + x**2 / 3),
        ("I(x**2)", lambda x: x**2),
        ("I(-x^2)", lambda x: -(x**2)),
        ("I(x^2^3)", lambda x: x**8),
        ("I(x^-1)", lambda x: 1 / x),
        ("I(2^x)", lambda x: 2**x),
        ("log1p(x)", lambda x: log(1 + x)),
        ("log(x, 10)", lambda x: log(x) / log(10)),
        ("log(x, base = 2)", lambda x: log(x) / log(2)),
        ("log(9, x + 1)", lambda x: log(9) / log(x + 1)),
        ("sin(x)", sin),
        ("sin(-x/3)", lambda x: -sin(x / 3)),
        ("cos(2*pi*x/12)", lambda x: cos(pi * x / 6)),
        ("sin(x*1e15)", lambda x: sin(x * 1e15)),
        ("I(pi*x^2)", lambda x: pi * x**2),
        ("I(x > 4)", lambda x: x > 4),
        ("I(x>=4)", lambda x: x >= 4),
        ("I(-x<-4)", lambda x: x > 4),
        ("I(x + 1 <= 2*x - 3)", lambda x: x >= 4),
        ("I(x == 4)", lambda x: x == 4),
        ("I(x != 4)", lambda x: x != 4),
        ("I(x/10 + 0.1 == 0.3)", lambda x: x == 2),
        ("I((x > 3)*(x - 3))", lambda x: max(x - 3, 0)),
        ("I(9 - x - 2*x/4/.5)", lambda x: 9 - 2 * x),
    ],
)
def test_arithmetic(term, function):
    model = fit(f"y ~ {term}", {"x": X, "y": [3 + 2 * function(x) for x in X]})
    assert list(model.coefficients.values()) == pytest.approx([3, 2])
    assert model.predict({"x": [5]}) == pytest.approx([3 + 2 * function(5)])


def test_a_transformed_response():
    model = fit("log(y) ~ .", {"x": X, "y": [exp(1 + 2 * x) for x in X]})
    assert model.coefficients == pytest.approx({"(Intercept)": 1, "x": 2})


def test_powers_are_exact():
    # y = (x - 100)⁴ = 10⁸ - 4·10⁶x + 6·10⁴x² - 400x³ + x⁴
    data = {"x": [(1000 + k) / 10 for k in range(9)], "y": [k**4 / 10**4 for k in range(9)]}
    model = fit("y ~ poly(x, 4, raw=TRUE)", data)
    assert list(model.coefficients.values()) == [1e8, -4e6, 6e4, -400, 1]
    assert list(model.coefficients)[4] == "poly(x, 4, raw = TRUE)4"


def test_names():
    data = {"Precio": DATA["y"], "an\u0303o.venta": a, "área (m²)": b, "": range(36)}
    expected = ["(Intercept)", "an\u0303o.venta", "área (m²)"]
    assert terms("precio ~ AÑO.venta + `área (m²)`", data) == terms("PRECIO ~ .", data) == expected
    with pytest.raises(ValueError, match="ambiguous"):
        terms("y ~ AB", DATA | {"ab": a, "Ab": b})


def test_the_baseline_is_the_first_level_in_sorted_order():
    # The groups' means are 3, 10 and 20.
    data = {"y": [20, 10, 2, 4], "g": ["Zamora", "burgos", "Ávila", "Ávila"], "k": [10, 9, 2, 2]}
    assert fit("y ~ g", data).coefficients == {"(Intercept)": 3, "gburgos": 7, "gZamora": 17}
    assert terms("y ~ factor(k)", data)[1:] == ["factor(k)9", "factor(k)10"]


def test_a_subtracted_column_drops_no_rows_and_is_not_needed():
    model = fit("y ~ . - z", {"x": X, "y": X, "z": [None, "?", 1, 2, 3]})
    assert (model.n_observations, model.predict({"x": [3]})) == (5, [3])


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("y ~ a^2", r"write I\(a\^2\)"),
        ("y ~ a*a", r"write I\(a \* a\)"),
        ("y ~ a*2", r"write I\(a \* 2\)"),
        ("y ~ a/b", r"write I\(a/b\)"),
        ("y ~ a:-b", "is not arithmetic"),
        ("y ~ 2", "2 is not a term"),
        ("1 ~ a", "uses no column"),
        ("y ~ log(factor(a))", "cannot be worked out as a number"),
        ("poly(y) ~ a", "cannot be worked out as a number"),
        ("y ~ sqrt(a, 2)", "cannot be worked out as a number"),
        ("y ~ log(a, 2, 3)", r"log\(a, 2, 3\) cannot be worked out as a number"),
        ("y ~ log(a, root = 2)", "cannot be worked out as a number"),
        ("y ~ log(a, b)", r"log\(a, b\) does not exist in row 1, where a is 1 and b is 1$"),
        ("y ~ I(a + log(-1))", r"log\(-1\) does not exist$"),
        ("y ~ sin(a*1e300)", "lost in rounding error"),
        ("y ~ sin(sqrt(a)*1e12)", "lost in rounding error"),
        ("y ~ I(1 < a < 3)", "'<' cannot join comparisons"),
        ("y ~ I(a > 1 & a <= 2)", r"'&' cannot join.*Multiply.*I\(\(a > 3\)\*\(a <= 5\)\)"),
        ("y ~ I((a > 1) | (b > 1))", r'For "or", write I\(\(a < 3\) \+ \(a > 5\) > 0\)'),
        ("y ~ I(a > 1 and b > 1)", "'and' cannot join comparisons"),
        ("y ~ I(g == TRUE)", "no column 'TRUE'.*quote it: 'TRUE'$"),
        ("y ~ I(north != g)", "quote it: 'north'$"),
        ("y ~ I(a == bb)", "Did you mean 'b'"),
        ("y ~ I('2000-01-01' <= a)", r"on the right, as in I\(x == '2000-01-01'\)$"),
        ("y ~ g + a > 2 + b", r"inside I\(\), as in y ~ a \+ I\(x > 3\)$"),
        ("y ~ g + (log(a) >= -b + 2)", r"inside I\(\), as in y ~ a \+ I\(x >= 3\)$"),
        ("y ~ houses$a", r"name a column as y, and not as d\$y$"),
        ("y ~ I('a' > 1)", "write `a`$"),
        ("y ~ I(g > 'p')", "only be compared with a column, by == or !="),
        ("y ~ I(log(a) == 'p')", "only be compared with a column"),
        ("y ~ I(g == 1)", "'g' must hold numbers, but row 1 is 'r'$"),
        ("y ~ pi", "pi is not a term"),
        ("y ~ I(a*1e999)", "1e999 cannot be worked out as a number"),
        ("y ~ factor(a, b)", "cannot be worked out as a number"),
        ("y ~ poly(a, raw = TRUE)", r"write poly\(a, 2, raw = TRUE\)"),
        ("y ~ a^1", r"write I\(a\^1\)"),
        ("y ~ a + ?", "needs a column's name"),
        ("y ~ I((a/1e300)^20 + (a/1e-300)^20)", "over 10000 digits"),
        ("y ~ I((-(a/1e-300)^30)^2)", "over 10000 digits"),
        ("y ~ I(" + "-" * 29 + "a)", "nested more than 30"),
        ("y ~ I(a" + "^1" * 29 + ")", "nested more than 30"),
        ("y ~ " + "(" * 30 + "a" + ")" * 30, "nested more than 30"),
        ("y ~ a".ljust(10_001), "10000 characters"),
        (None, "a formula is text"),
        ("y ~ I(a/(b - 1))", r"does not exist in row 1, where a is 1 and b is 1"),
        ("y ~ I(1e300/(a/1e300))", "too large for a float"),
        ("y ~ poly(a, 2)", "only raw powers"),
        ("y ~ aa", "no column 'aa'. Did you mean 'a'"),
        ("y ~ lag(y)", "no function 'lag', only I, log, log2, .*, poly$"),
        ("y ~ a b", "an operator such as . after 'a'"),
        ("y ~ (a", r"needs '\)'"),
        ("y = a", "needs a ~"),
        ("y ~ y", "y is the response"),
        ("y ~ 0", "no terms"),
        ("g ~ a", "'g' must hold numbers"),
        ("y ~ log(a - 1)", r"log\(a - 1\) does not exist in row 1, where a is 1"),
        ("y ~ exp(1000*a)", "too large for a float"),
        ("y ~ __import__('os')", "not in quotes"),
        ("y ~ I(((a^30)^30)^13 * ((a^30)^30)^13)", "over 10000 digits"),
        ("y ~ I((((0 + n)^29)^29)^29)", "over 10000 digits"),
        ("y ~ I(a^31)", "at most 30"),
        ("y ~ I(a^-31)", "at most 30"),
        ("y ~ poly(a, 31, raw = TRUE)", "from 1 to 30"),
        ("y ~ I((((0 - a)^29)^29)^29)", "over 10000 digits"),
        ("y ~ I(((a^30)^30)^30)", "over 10000 digits"),
        ("y ~ poly(a, 1e9, raw = TRUE)", "from 1 to 30"),
    ],
    ids=lambda text: str(text)[:30],
)
def test_mistakes(formula, message):
    with pytest.raises(ValueError, match=message):
        fit(formula, DATA | {"n": [-3, 0] * 18})


def test_dependent_terms_are_named():
    with pytest.raises(DependentColumnsError, match=r"I\(b - 2 \* a\) = -2\*a \+ b"):
        fit("y ~ a + b + I(b - 2*a)", DATA)


def test_an_id_column_is_named_as_the_cause_of_too_many_terms():
    data = {"y": range(400), "x": range(400), "name": [f"house {k}" for k in range(400)]}
    with pytest.raises(ValueError, match="limit of 300. name alone makes 399"):
        fit("y ~ .", data)


def test_limits_are_refused_before_the_design_is_built():
    with pytest.raises(ValueError, match="300 terms"):
        fit("y ~ .^30", dict.fromkeys(["y", *(f"x{j}" for j in range(60))], X))
    with pytest.raises(ValueError, match="20 million cells"):
        fit("y ~ factor(g)", {"y": [0] * 75_000, "g": [*range(300)] * 250})


@pytest.mark.parametrize("seed", range(10))
def test_any_formula_gives_a_model_or_our_own_error(seed):
    random, fitted = Random(seed), 0
    atoms = "a b g h y . 0 1 2 31 1e308 1e-320 pi `a` ñ raw=TRUE".split()
    shapes = "{}+{} {}-{} {}*{} {}:{} {}/{} {}^{} ({}) -{} I({}) log({}) exp({}) factor({})".split()
    shapes += ["poly({},2,raw=TRUE)", "poly({},{})", "sin({})", "I({}>{})", "log({},{})"]
    shapes += ["scale({})", "offset({})", "I({}=='p')"]

    def expression(depth):
        if depth == 0 or random.random() < 0.2:
            return random.choice(atoms[:4] if random.random() < 0.7 else atoms)
        return random.choice(shapes).format(expression(depth - 1), expression(depth - 1))

    for _ in range(150):
        formula = f"{random.choice(['y', 'y', expression(2)])}~{expression(3)}"
        if random.random() < 0.3:
            cut = random.randrange(len(formula))
            formula = formula[:cut] + random.choice("()`~,=\0\n'") + formula[cut + 1 :]
        with suppress(InputError):  # any other exception, a bare ValueError too, is our fault
            fitted += "observations" in fit(formula, DATA).summary()
    assert fitted > 5


def test_in_an_interaction_the_first_variable_changes_fastest():
    # y is 0 wherever either category is at its baseline, so each other cell's y is its coefficient.
    data = {"g": list("pqr" * 3), "h": list("uuuvvvwww"), "y": [0, 0, 0, 0, 1, 2, 0, 3, 4]}
    found = list(fit("y ~ g*h", data).coefficients.items())[5:]
    assert found == [("gq:hv", 1), ("gr:hv", 2), ("gq:hw", 3), ("gr:hw", 4)]


def test_two_columns_of_x_never_share_a_name():
    data = {"y": X, "x": list("01011"), "x1": [1, 5, 2, 8, 3]}
    assert (
        terms("y ~ factor(x) + `factor(x)1`", data | {"factor(x)1": data["x1"]})[2] == "factor(x)1'"
    )


@pytest.mark.parametrize(
    ("name", "right"),
    [("a-b", "a-b"), ("a - b", "g + A-B"), ("a:b", "a : b"), ("Mass(g)", "Mass(g)")]
    + [("log(a)", "log(a)"), ("a+b", "log(a+b)"), ("my b", "my b"), ("a-1", "I(b) + a-1")]
    + [("a-h", "(b) + a-h")],
)
def test_a_name_is_never_read_in_pieces(name, right):
    data = DATA | {name: [k * k % 7 for k in range(36)]}
    with pytest.raises(InputError, match="backticks.*brackets") as caught:
        fit(f"y ~ {right}", data)
    assert f"`{name}`" in str(caught.value)
    assert terms(f"y ~ `{name}`", data) == ["(Intercept)", name]


@pytest.mark.parametrize(
    ("right", "term"), [("(a)-b", "a"), ("I((b)*(a-b))", "I((b) * (a - b))"), ("aa-b", "aa")]
)
def test_the_pieces_of_a_name_can_be_asked_for(right, term):
    assert terms(f"y ~ {right}", DATA | {"a-b": a, "aa": a}) == ["(Intercept)", term]


def test_the_intercept_counts_among_the_coefficients():
    with pytest.raises(InputError, match=r"fewer rows \(2\) than coefficients \(3\)"):
        fit("y ~ a + b", {"y": [1, 2], "a": [1, 3], "b": [5, 2]})


def test_new_rows_count_towards_the_limit_on_cells():
    model = fit("y ~ g", {"y": range(100), "g": [f"g{k}" for k in range(100)]})
    with pytest.raises(InputError, match="200001×100, over the limit"):
        model.predict({"g": ["g1"] * 200_001})


@pytest.mark.parametrize(
    ("term", "start"),
    [
        ("sin(2*pi*6*t/12)", 0),
        ("cos(pi*(t + 0.5))", 0),
        ("sin(pi*t)", 17 * 10**17),
        ("sin(3.141592653589793*t)", 17 * 10**8),
        ("sin(12*pi*year)", 0),
        ("sin(12*pi*(year - 2000))", 0),
        ("sin(angle)", 45_000),
        ("sin(2*pi*6*t/twelve)", 45_000),
        ("sin(t/0.3183098861837907)", 45_000),
    ],
)
def test_a_sine_that_is_zero_on_paper_is_zero(term, start):
    t = range(start, start + 36)
    data = {"y": DATA["y"], "t": t, "twelve": [12] * 36}
    data["year"], data["angle"] = [2000 + k / 12 for k in t], [pi * k for k in t]
    with pytest.raises(DependentColumnsError, match="all zeros"):
        fit(f"y ~ {term}", data)


def test_a_small_sine_is_kept():
    model = fit("y ~ sin(x) - 1", {"x": [1e-30, 2e-30], "y": [1, 2]})
    assert model.coefficients == {"sin(x)": pytest.approx(1e30)}


def test_waves_that_are_the_same_on_paper_are_dependent():
    # At monthly steps, 11 cycles a year look like 1 cycle backwards.
    data = {"y": DATA["y"], "year": [2000 + k / 12 for k in range(36)]}
    with pytest.raises(DependentColumnsError):
        fit("y ~ sin(2*pi*year) + sin(22*pi*year)", data)


def test_a_column_called_pi_comes_before_the_number():
    assert fit("y ~ I(2*pi) - 1", {"y": [2, 6], "pi": [1, 3]}).coefficients == {"I(2 * pi)": 1}
    data = {"y": [2, 6], "PI": [1, 3]}
    assert terms("y ~ pi", data) == ["(Intercept)", "PI"]
    with pytest.raises(InputError, match="write PI, or else 3.14159"):
        fit("y ~ sin(pi)", data)


@pytest.mark.parametrize(("base", "power"), [(10, 3), (2, 29)])
def test_the_logarithm_of_a_whole_power_is_whole(base, power):
    assert fit(f"log(y, {base}) ~ 1", {"y": [base**power]}).observed == [power]


def test_a_typed_number_equals_the_same_float_in_a_computed_column():
    assert fit("I(y == 0.3) ~ 1", {"y": [0.3, 1 / 3]}).observed == [1, 0]


def test_text_can_be_compared():
    data = {"y": [1, 5, 3], "g": ["01", "b", "c"]}
    assert fit("y ~ I(g=='b')", data).coefficients == {"(Intercept)": 2, 'I(g == "b")': 3}
    model = fit('y ~ I(g != "01")', data)
    assert model.predict({"g": [1.0, 2.0]}) == [1, 4]
    assert model.plot().svg() == model.plot_diagnostics().svg()


@pytest.mark.parametrize(
    ("right", "advice", "mended"),
    [
        ("C(`k g`, Treatment('p'))", "factor(`k g`)", "y ~ {}"),
        ("a + offset(log(`k g`))", "I(y - (log(`k g`)))", "{} ~ a"),
        ("offset(a - `k g`)", "I(y - (a - `k g`))", "{} ~ 1"),
        ("`k g`*2", "I(`k g` * 2)", "y ~ {}"),
        ("(-`k g` + log(a, `k g` + 1))*2", "I((-`k g` + log(a, `k g` + 1)) * 2)", "y ~ {}"),
        ("I(`k g` > 2*a - `k g`)^2", "I(I(`k g` > 2 * a - `k g`)^2)", "y ~ {}"),
        ("poly(`k g`, 1)", "poly(`k g`, 1, raw = TRUE)", "y ~ {}"),
        ("poly(a)", "poly(a, 2, raw = TRUE)", "y ~ {}"),
        ("poly(a, degree = 1, raw = FALSE)", "poly(a, 1, raw = TRUE)", "y ~ {}"),
        ("I(g == p)", "'p'", "y ~ I(g == {})"),
        ("'a'", "`a`", "y ~ {}"),
        ("2020", "`2020`", "y ~ {}"),
    ],
)
def test_advice_can_be_pasted(right, advice, mended):
    data = DATA | {"k g": b, "2020": a}
    with pytest.raises(InputError) as caught:
        fit(f"y ~ {right}", data)
    assert str(caught.value).endswith(f" {advice}")
    assert fit(mended.format(advice), data).n_observations == 36


def test_scale_is_given_a_form_to_fill_in():
    data = {"k g": [1, 3, 5], "y": [2, 3, 7]}
    with pytest.raises(InputError, match=r"write I\(\(`k g` - mean\)/deviation\)$"):
        fit("y ~ scale(`k g`)", data)
    # The mean is 3 and the deviation 2, so the column is -1, 0, 1, and the slope is (7 - 2)/2.
    assert list(fit("y ~ I((`k g` - 3)/2)", data).coefficients.values()) == [4, 2.5]


def test_a_suggested_name_has_its_backticks():
    with pytest.raises(InputError, match=r"Did you mean `load \(kg\)`\?$"):
        fit("y ~ load", {"y": X, "load (kg)": X})
    assert fit("y ~ 1", {"y": X, "load (kg)": X}, weights="`load (kg)`").weights == "load (kg)"


@pytest.mark.parametrize(
    ("formula", "part"),
    [
        ("y ~ I(`k g`^31)", "`k g`^31: a power"),
        ("y ~ sin(`k g`*1e300)", "sin(`k g` * 1e300) is lost"),
        ("y ~ I(`k g` > 'a')", 'in `k g` > "a", text'),
        ("y ~ log(-`k g`)", "log(-`k g`) does not exist in row 1, where k g is 1"),
        ("y ~ log(factor(`k g`))", "factor(`k g`) cannot"),
        ("y ~ factor(0*`k g`)", "factor(0 * `k g`) is '0' in every row"),
        ("y ~ a/`k g`", "write I(a/`k g`)."),
        ("y ~ `k g`^2", "outside I(), `k g`^2 is"),
        ("`k g` ~ `k g`", "`k g` is the response"),
        ("`k g` ~ offset(a)", "I(`k g` - (a))"),
    ],
)
def test_errors_quote_the_formula_with_its_backticks(formula, part):
    with pytest.raises(InputError) as caught:
        fit(formula, DATA | {"k g": list(map(float, b))})
    assert part in str(caught.value) and "1.0" not in str(caught.value)


@pytest.mark.parametrize(
    "right",
    ["(" * 29 + "a" + ")" * 29, "I(" * 29 + "a" + ")" * 29, "I(" + "-" * 28 + "a)"]
    + ["I(a" + "^1" * 28 + ")", "a".ljust(9996), "poly(a, 2, raw = T)", "I(a^30)"],
    ids=lambda text: text[:12],
)
def test_a_formula_at_the_limits_is_fitted(right):
    assert fit(f"y ~ {right}", DATA).n_observations == 36


def test_the_limits_on_terms_and_cells_are_inclusive():
    refuse_too_big(300, m=1)
    refuse_too_big(99, m=200_000)
    with pytest.raises(InputError, match="20 million cells"):
        refuse_too_big(0, m=20_000_001)


def test_too_many_terms_are_refused_before_any_column_is_read():
    with pytest.raises(InputError, match="there are 301 terms"):
        fit("y ~ .", dict.fromkeys(["y", *(f"x{j}" for j in range(301))]))
    with pytest.raises(InputError, match="far beyond"):
        fit("y ~ .:.", dict.fromkeys(["y", *(f"x{j}" for j in range(710))]))


@pytest.mark.parametrize(
    ("right", "ending"),
    [
        ("`an id` + a", "drop columns. `an id` alone makes 3: if it is an ID, leave it out"),
        ("`an id` + a + b + log(a)", "drop columns"),  # 3 of the 6 are not most of them
        ("poly(a, 2, raw = TRUE) + gap", "Rows dropped for a missing value or zero weight: 1"),
    ],
)
def test_too_few_rows_are_put_down_to_their_cause(right, ending):
    data = {"y": X[:4], "a": X[1:], "b": X[:4], "an id": list("pqrs"), "gap": [None, 1, 2, 3]}
    with pytest.raises(InputError, match="fewer rows") as caught:
        fit(f"y ~ {right}", data)
    assert str(caught.value).endswith(ending)
    assert ("alone" in str(caught.value)) == ("alone" in ending)


def test_dividing_by_a_number_is_exact():
    assert fit("y ~ I(x/7)", {"x": X, "y": X}).sigma == 0


def test_a_difference_keeps_the_rounding_of_its_parts():
    # u is rounded near 1e-13, which is far more than 1e-14 of what remains of it in I(u - v).
    c = [sin(k) / 1000 for k in range(36)]
    v = [1000 + cos(k) for k in range(36)]
    data = {"y": DATA["y"], "c": c, "v": v, "u": [p + q for p, q in zip(c, v, strict=True)]}
    with pytest.raises(DependentColumnsError):
        fit("y ~ c + I(u - v)", data)
    assert fit("y ~ I(c^2) + I(u - v)", data).n_observations == 36


def test_a_large_computed_column_is_not_taken_for_rounding_error():
    # z differs from x by about a millionth, which is far more than their rounding.
    x = [1e9 * sin(k) for k in range(36)]
    data = {"y": DATA["y"], "x": x, "z": [v + 1000 * cos(5 * k) for k, v in enumerate(x)]}
    assert fit("y ~ z + I(x + 1)", data).n_observations == 36


def test_an_exact_name_comes_before_one_in_another_case():
    assert terms("y ~ Ab", DATA | {"ab": a, "Ab": b}) == ["(Intercept)", "Ab"]


def test_a_name_may_hold_a_backtick():
    assert terms("y ~ .", {"y": X, "Eva`s": X}) == ["(Intercept)", "Eva`s"]
