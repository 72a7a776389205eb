"""The demos as commands, and the pages that describe them."""

import os
import re
import shutil

import pytest
from demo_runner import DEMOS, NAMES, ROOT, command, run
from exercises.cases import CASES


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_course_runs_in_order_uninstalled_from_anywhere_in_any_locale(tmp_path):
    result = command(DEMOS, "./pictures", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert "θ = [-34.67062078, 9.10210898]" in result.stdout and "\\u" not in result.stdout
    assert re.findall(r"^Lesson (\d+)\.", result.stdout, re.M) == [str(n) for n in range(1, 11)]
    in_docs = [path.name for path in (ROOT / "docs/pictures").glob("*.svg")]
    assert sorted(os.listdir(tmp_path / "pictures")) == sorted(in_docs)

    # The route's table has the same order, and the same functions after each part.
    rows = re.findall(r"^\| `.*", page("lessons.md"), re.M)
    table = "".join(cell for row in rows for cell in row.split("|")[:6])  # up to "Then write"
    steps = re.findall(
        r"^\[demos/(?:lesson)?(\d+|[a-z]+)|^Next: write (.*) in ", result.stdout, re.M
    )
    parts = [part for part, _ in steps if part]
    functions = re.findall(r"\w+", " ".join(names for _, names in steps).replace(" and ", " "))
    in_table = re.findall("`(.*?)`", table)
    assert [word for word in in_table if word not in CASES] == parts and len(parts) == len(NAMES)
    assert [word for word in in_table if word in CASES] == functions == list(CASES)


def test_one_lesson_runs_by_its_number(tmp_path):
    result = command(DEMOS, "3", ".", cwd=tmp_path)
    assert re.findall(r"^Lesson (\d+)\.", result.stdout, re.M) == ["3"]
    assert os.listdir(tmp_path) == ["descent.svg"]


@pytest.mark.parametrize("part", ["11", "lesson3"])
def test_an_unknown_part_is_refused_and_makes_no_folder(part, tmp_path):
    result = command(DEMOS, part, cwd=tmp_path)
    assert result.returncode == 2 and "Choose from 1, line," in result.stderr
    assert os.listdir(tmp_path) == []


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A copy of the project, so that the pictures do not land in the real demos/output."""
    folder = tmp_path_factory.mktemp("clone")
    for name in ("demos", "linalg_lite", "regression"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("output"))
    return folder


@pytest.mark.parametrize("name", NAMES)
def test_each_demo_runs_by_path_and_prints_one_page(name, clone, tmp_path):
    result = command(clone / "demos" / f"{name}.py", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    lines = [line for line in result.stdout.splitlines() if not line.startswith("Picture: ")]
    assert len(lines) <= 50 and max(map(len, lines)) <= 100
    assert result.stdout.count("\nTry: ") == 1


@pytest.mark.parametrize("path", ["demos", "demos/boston.py", "demos/exercises"])
def test_a_closed_pipe_ends_quietly(path, clone):
    reader, writer = os.pipe()
    os.close(reader)
    result = command(path, cwd=clone, stdout=writer)
    os.close(writer)
    assert result.stderr == ""


def test_importing_the_course_leaves_every_signal_alone():
    code = """
import signal
def handlers(): return [signal.getsignal(number) for number in signal.valid_signals()]
before = handlers()
import _course
print(handlers() == before)
"""
    assert command("-c", code, cwd=DEMOS).stdout == "True\n"


def test_a_closed_pipe_as_windows_reports_it_ends_quietly():
    code = "import _course, errno; raise OSError(errno.EINVAL, 'Invalid argument')"
    assert command("-c", code, cwd=DEMOS).stderr == ""


def test_any_other_error_keeps_its_traceback():
    assert "ZeroDivisionError" in command("-c", "import _course; 1 / 0", cwd=DEMOS).stderr


@pytest.mark.parametrize("path", ["__main__.py", "boston.py", "exercises/__main__.py"])
def test_an_old_python_is_told_so(path, clone):
    code = "import runpy, sys; sys.version_info = (3, 9, 6); runpy.run_path(sys.argv.pop())"
    result = command("-c", code, path, cwd=clone / "demos")
    assert result.returncode == 1 and "needs Python 3.10 or later" in result.stderr


def test_a_folder_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "taken").touch()
    result = command(DEMOS, "./taken", cwd=tmp_path)
    assert result.returncode == 1 and result.stderr.startswith("Cannot save the picture")


@pytest.mark.parametrize("name", ["line", "plane", "boston"])
def test_the_notebook_table_gives_the_theta_that_we_print(name):
    ours = re.search(rf"demos/{name}\.py\) \| \[.*\] \| (\[.*\]) \|", page("notebook.md")).group(1)
    assert f"\nθ = {ours}\n" in run(name).printed


@pytest.mark.parametrize("name", sorted(path.name for path in (ROOT / "docs").glob("*.md")))
def test_every_link_leads_to_a_file_and_a_heading(name):
    links = re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page(name))
    for file, anchor in links:
        assert (ROOT / "docs" / file).exists()
        if not anchor:
            continue
        target = page(file or name)
        without_addresses = re.sub(r"\]\(.*?\)", "]", target)
        headings = re.findall(r"^#+ (.*)", without_addresses, re.M)
        anchors = [
            re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
        ]
        assert anchor in anchors
