import errno
import io
import json
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from regression.cli import command
from regression.cli.command import main

# The line is y = 0.9x, with s² = 0.35; test_models/test_model.py has the working.
LINE = "x,y,g\n1,1,a\n2,2,b\n3,2,a\n4,4,b\n"


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("line.csv", LINE)


@pytest.fixture
def run(capsys):
    def printed(*arguments):
        assert main(arguments) == 0
        return capsys.readouterr().out

    return printed


def test_summary(run):
    rows = [line.split() for line in run("line.csv", "y ~ x").splitlines()]
    assert ["x", "0.9", "0.264575", "3.402", "0.0766"] in rows  # √0.07, √(81/7), 1 - √(81/95)


def test_with_no_formula_it_lists_the_columns(run):
    listing = run("line.csv")
    assert "x  numbers from 1 to 4" in listing and "g  text, 2 categories: 'a', 'b'" in listing


def test_json_has_null_for_nan(run):
    result = json.loads(run("line.csv", "y ~ 1", "--json", "--weights", "x"))
    assert result["coefficients"] == {"(Intercept)": 2.7}  # (1 + 4 + 6 + 16) / 10
    assert result["f_statistic"] is None and result["rows"] == [0, 1, 2, 3]


def test_predict(run):
    write("new.csv", "note;x\nfirst;2,5\nsecond;NA\n")
    header, known, missing = run("line.csv", "y ~ x", "--predict", "new.csv").splitlines()
    assert (header, missing) == ("fit,lower,upper", "NA,NA,NA")
    half = 4.302653 * (0.35 * (1 + 1 / 4)) ** 0.5  # t for 95% on 2 degrees of freedom
    assert list(map(float, known.split(","))) == pytest.approx([2.25, 2.25 - half, 2.25 + half])


def test_predictions_line_up_with_the_new_rows(run):
    write("new.csv", "x,z\n10,1\n,\n20,2\n30,3\n60,6\n,\n")
    lines = run("line.csv", "y ~ x", "--predict", "new.csv").splitlines()
    assert [line.split(",")[0] for line in lines] == ["fit", "9.0", "NA", "18.0", "27.0", "54.0"]


def test_new_rows_follow_the_decimal_mark_of_the_fitted_file(run):
    write("es.csv", "x;y\n1.000;2,5\n2.000;4,5\n3.000;6,5\n")  # y = 0.5 + x/500
    write("new.csv", "id;x\na;1.500\n")
    assert run("es.csv", "y ~ x", "--predict", "new.csv").endswith("3.5,3.5,3.5\n")


def test_plot_and_explain(run):
    assert "XᵀX =" in run("line.csv", "y ~ x", "--explain", "--plot", "fit.svg")
    picture = Path("fit.svg").read_text(encoding="utf-8")
    assert "confidence band" in picture and "Normal Q-Q" in picture


def test_control_characters_never_reach_the_terminal(run):
    write("odd.csv", LINE.replace("b", "b\x1b[2J").replace("g", "g\a"))
    for arguments in ([], ["y ~ ."], ["y ~ .", "--explain"], ["y ~ .", "--json"]):
        assert not set("\x1b\a") & set(run("odd.csv", *arguments))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.csv"], "error: absent.csv: "),
        (["line.csv", "y ~ x", "--predict", "line.csv", "--weights", "w"], "no column 'w'"),
        (["line.csv", "y ~ xx"], "Did you mean 'x'?"),
        (["line.csv", "--json"], "needs a formula"),
        (["line.csv", "--encoding", "nope"], "not a text encoding"),
        (["line.csv", "y ~ x", "--plot", "./line.csv"], "would overwrite"),
        (["line.csv", "y ~ x", "--plot", "fit.png"], "must end in .svg"),
        (["absent\x1b.csv"], "absent\\x1b.csv"),
        (["line.csv", "y ~ x", "--plot", "absent/fit.svg"], "fit.svg"),
    ],
)
def test_a_mistake_is_one_line_and_status_2(arguments, message, capsys):
    assert main(arguments) == 2
    out, error = capsys.readouterr()
    assert message in error and error.count("\n") == 1 and not out
    assert Path("line.csv").read_text(encoding="utf-8") == LINE


@pytest.mark.parametrize("terminal", [True, False])
def test_long_work_shows_progress_on_a_terminal_only(terminal, monkeypatch):
    screen = io.StringIO()
    screen.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stderr", screen)
    monkeypatch.setattr(command, "QUIET_SECONDS", 0.001)
    with command.progress():
        for _ in range(500 if terminal else 5):
            if "working..." not in screen.getvalue():
                time.sleep(0.01)
    assert ("working... 0.001 s" in screen.getvalue()) == terminal
    assert screen.getvalue().endswith(" \r") == terminal


def test_dates_are_listed_and_new_ones_are_read_in_the_fitted_order(run):
    write("days.csv", "day,y\n30/01/2024,0\n31/01/2024,1\n01/02/2024,2\n")
    write("new.csv", "day\n02/03/2024\n")  # 2 March is 32 days after 30 January
    assert "day  date, from 2024-01-30 to 2024-02-01" in run("days.csv")
    assert run("days.csv", "y ~ day", "--predict", "new.csv").endswith("32.0,32.0,32.0\n")


def test_the_listing_says_why_a_column_is_not_usable(run):
    write("odd.csv", "x,y,z\n1,1,\noops,,\n3,2,\n")
    _, _, x, y, z = run("odd.csv").splitlines()
    assert "line 3: 'oops' is not a number" in x
    assert (y, z) == ("y  numbers from 1 to 2; 1 missing", "z  empty; 3 missing")


@pytest.mark.parametrize(
    ("accident", "status", "message"),
    [
        (MemoryError, 2, "error: there is not enough memory"),
        (OSError("the disk failed"), 2, "error: the disk failed"),
        (KeyboardInterrupt, 130, ""),
    ],
)
def test_an_accident_shows_no_traceback(accident, status, message, monkeypatch, capsys):
    def broken(*arguments):
        raise accident

    monkeypatch.setattr(command, "fit", broken)
    assert main(["line.csv", "y ~ x"]) == status
    error = capsys.readouterr().err
    assert error.startswith(message) and error.count("\n") <= 1


@pytest.mark.parametrize(
    "typed",
    ["`a` ~ x", "y ~ `a`", "y ~ `a` + x", "y~`a`+x", "y ~ x + `a` + g", "y ~ x + `a`"]
    + ["y ~ `a` - 1 + x", "y ~ `a` -1 + x", "y ~ . - `a` - g", "y~x+`a`-1", "y ~ I(`a` - x)"]
    + ["y ~ I(x*`a` - x)", "y ~ log(`a` + x)", "y ~ log(`a`, 2)", "y ~ I(`a`**2)"]
    + ["y ~ I(`a` >= 2)", "y ~ x:`a`"],
)
def test_a_name_that_the_shell_removed_is_noticed(typed, capsys):
    assert main(["line.csv", typed.replace("`a`", "")]) == 2
    assert "single quotes" in capsys.readouterr().err


@pytest.mark.parametrize(
    "right",
    ["-1 + x", "- 1 + x", "x + -1", "I(-x**2)", "I(x^-1)", "I(x <= 2)", "I(-x<-2)", "I(x*1e+2)"]
    + ["x  +  g", "(x) - 1", "I((g == '+') + x)", "`c++`"],
)
def test_signs_and_spaces_are_no_gap(right, run):
    write("line.csv", "x,y,g,c++\n1,1,a,5\n2,2,b,3\n3,2,a,8\n4,4,b,1\n")
    assert "4 observations" in run("line.csv", f"y ~ {right}")


def test_advice_to_use_backticks_comes_with_advice_on_quotes(capsys):
    write("line.csv", LINE.replace("x", "my x"))
    assert main(["line.csv", "y ~ my x"]) == 2
    assert "single quotes" in capsys.readouterr().err
    assert main(["line.csv", "y ~ log(g)"]) == 2
    assert "single quotes" not in capsys.readouterr().err


# The expected values for this table are R 4.2's, from lm(y ~ x + z, weights = w).
WEIGHTED = "x,z,y,w\n1,2,1,1\n2,0,2,2\n3,1,2,1\n4,5,4,3\n5,3,7,1\n6,3,6,2\n"


def test_the_intervals_in_json_are_at_95_percent(run):
    write("data.csv", WEIGHTED)
    result = json.loads(run("data.csv", "y ~ x + z", "--json", "--weights", "w"))
    assert result["confidence_intervals"]["x"] == pytest.approx([0.215489587, 2.02388898])


def test_json_keeps_the_numbers_beside_a_null(run):
    # Without row 3, the others lie on y = x, so its studentized residual would divide by 0.
    result = json.loads(run("line.csv", "y ~ x", "--json"))
    assert result["studentized_residuals"][1:3] == [pytest.approx(0.2 / 0.45**0.5), None]
    perfect = json.loads(run("line.csv", "x ~ I(2*x) - 1", "--json"))
    assert perfect["t_values"] == {"I(2 * x)": None}


def test_predict_follows_the_weights_and_the_encoding(run):
    write("data.csv", WEIGHTED)
    Path("new.csv").write_text("x,z,año\n2,4,2024\n", encoding="cp1252")
    options = "--predict new.csv --weights w --encoding cp1252".split()
    _, line = run("data.csv", "y ~ x + z", *options).splitlines()
    assert list(map(float, line.split(","))) == pytest.approx([1.91074826, -2.7543236, 6.57582009])


def test_an_error_in_the_new_rows_names_their_file(capsys):
    write("new.csv", "z\n1\n")
    assert main(["line.csv", "y ~ x", "--predict", "new.csv"]) == 2
    assert "new.csv: there is no column 'x'" in capsys.readouterr().err


def test_a_plot_replaces_an_old_plot_but_never_the_rows_to_predict(run, capsys):
    write("new.svg", LINE)
    assert main(["line.csv", "y ~ x", "--predict", "new.svg", "--plot", "new.svg"]) == 2
    assert "would overwrite the input file new.svg" in capsys.readouterr().err
    assert Path("new.svg").read_text(encoding="utf-8") == LINE
    run("line.csv", "y ~ g", "--plot", "new.svg")
    assert "Normal Q-Q" in Path("new.svg").read_text(encoding="utf-8")


def test_the_listing_is_aligned_and_shows_up_to_four_categories(run):
    write("data.csv", ",four,five\n1,a,p\n2,b,q\n3,c,r\n4,d,s\n5,d,t\n")
    assert run("data.csv").splitlines() == [
        "5 rows, 3 columns",
        "",
        "(unnamed)  numbers from 1 to 5",
        "four       text, 4 categories: 'a', 'b', 'c', 'd'",
        "five       text, 5 categories: 'p', 'q', 'r', 's', ...",
    ]


def test_the_listing_says_where_a_stray_word_is_even_among_many_dashes(run):
    write("data.csv", "x\a,y\n1,1\n-,2\n-,3\n-,4\n")
    listing = run("data.csv")
    assert "line 3: '-'" in listing and "\a" not in listing


@pytest.mark.parametrize(
    ("program", "name"), [("__main__.py", "python -m regression"), ("least-squares",) * 2]
)
def test_help_names_the_command_as_it_was_typed(program, name, monkeypatch):
    monkeypatch.setattr(sys, "argv", [program])
    monkeypatch.setattr(sys.modules["__main__"], "__spec__", None)  # argparse 3.14 looks here
    assert f"{name} houses.csv" in command.parser().format_help()


def started(*arguments, **options):
    root = Path(command.__file__).parents[2]
    environment = os.environ | {"PYTHONPATH": str(root), "PYTHONIOENCODING": "ascii"}
    environment.pop("PYTHONUNBUFFERED", None)
    program = [sys.executable, "-m", "regression", *arguments]
    return subprocess.run(program, env=environment, stderr=subprocess.PIPE, timeout=60, **options)


def test_the_output_is_utf_8_even_where_the_default_is_ascii():
    done = started("line.csv", "y ~ x", "--explain", stdout=subprocess.PIPE)
    assert "θ" in done.stdout.decode("utf-8")


def test_a_reader_that_has_gone_is_no_error():
    reading, writing = os.pipe()
    os.close(reading)
    done = started("line.csv", "y ~ x", stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


def test_with_no_terminal_the_command_needs_no_thread(run, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")  # as in a browser's Python

    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert "4 observations" in run("line.csv", "y ~ x")


def test_a_name_that_windows_forbids_is_not_taken_for_a_closed_pipe(monkeypatch, capsys):
    def refuse(path):
        raise OSError(errno.EINVAL, "Invalid argument", path)

    monkeypatch.setattr(os.path, "getsize", refuse)
    assert main(["a?.csv"]) == 2
    assert capsys.readouterr().err == "error: a?.csv: Invalid argument\n"
