"""Make each edit of docs/reading.md in a copy of the source, and check what its answer prints."""

import re
import shutil

import pytest
from _readings import READINGS
from demo_runner import ROOT, command, replaced, run

PAGE = (ROOT / "docs/reading.md").read_text(encoding="utf-8")
ANSWERS = re.findall(r"<details>(.*?)</details>", PAGE, re.DOTALL)


def block(language, text):
    found = re.search(f"```{language}\n(.*?)```", text, re.DOTALL)
    return found[1] if found else ""


def edit(folder, diff):
    heading, *lines = diff.splitlines(keepends=True)
    path = folder / heading.removeprefix("--- ").strip()
    old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    path.write_text(replaced(path.read_text(encoding="utf-8"), old, new), encoding="utf-8")


@pytest.mark.parametrize("answer", ANSWERS, ids=range(len(ANSWERS)))
def test_an_answer_prints_what_it_says(answer, tmp_path):
    for name in ("linalg_lite", "regression"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    if diff := block("diff", answer):
        edit(tmp_path, diff)
    in_utf_8 = "from regression.text import print_anywhere; print_anywhere()\n"
    result = command("-c", in_utf_8 + block("python", PAGE) + block("python", answer), cwd=tmp_path)
    error = result.stderr.rpartition("linalg_lite.errors.")[2]
    assert result.stdout + error == block("text", answer) != ""


@pytest.mark.parametrize("number", range(len(READINGS)))
def test_each_reading_is_on_the_route_and_has_its_questions(number):
    reading, section = READINGS[number], PAGE.split("\n## ")[number + 1]
    route = (ROOT / "docs/lessons.md").read_text(encoding="utf-8")
    (row,) = re.findall(rf"^\| `.*`{reading.yours[-1]}`.*", route, re.MULTILINE)
    assert section.count("<details>") in (2, 3)
    for file, names in reading.ours.items():
        source = (ROOT / file).read_text(encoding="utf-8")
        assert f"(../{file})" in section and f"(../{file})" in row
        for name in names:
            assert f"def {name}(" in source and f"`{name}`" in section and f"`{name}`" in row


def test_the_core_lessons_end_with_their_readings():
    names = "lesson1_by_hand", "line", "lesson2_derivation", "lesson3_descent"
    for name, reading in zip(names, READINGS, strict=True):
        assert f"Then read ours: {reading.invitation()}." in " ".join(run(name).printed.split())
