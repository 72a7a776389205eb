"""Use the playground in a real browser: by mouse, by keyboard and by touch.

It needs `chromium` on the PATH, and `pip install playwright`.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

DEMOS = Path(__file__).resolve().parents[1] / "demos"
FLAGS = """--disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync""".split()
expect.set_options(timeout=30_000)


def place(page, x, y):
    """Where (x, y) of the data is in the window, read off the chart's own grid lines."""
    across, up = page.evaluate("""() => {
        const lines = [...document.querySelectorAll('#data [stroke="#e4e4e4"]')];
        const boxes = lines.map((line) => line.getBoundingClientRect());
        return [boxes.slice(0, 9).map((box) => box.x + box.width / 2),
                boxes.slice(9).map((box) => box.y + box.height / 2)];
    }""")  # each has the lines at -4, -3, ..., 4
    unit = across[5] - across[4]
    return across[4] + unit * x, up[4] - unit * y


def expect_point(page, number, x, y):
    label = f"Point {number}, at x {x} and y {y}"
    expect(page.locator(f"#point-{number - 1}")).to_have_attribute("aria-label", label)


def by_mouse(page):
    page.mouse.move(*place(page, 3.4, 3.3))
    page.mouse.down()
    page.mouse.move(*place(page, 3, -2), steps=10)
    expect_point(page, 8, 3, -2)
    # Σy was 5.5, and this point has come down by 5.3.
    expect(page.locator("#numbers table").nth(2).locator("td").first).to_have_text("0.20")

    page.mouse.move(*place(page, 9, -6), steps=10)  # past the chart's edge
    expect_point(page, 8, 4, -4)
    page.mouse.move(*place(page, 2, -6), steps=10)
    page.mouse.up()
    page.mouse.move(*place(page, -3, 3), steps=10)  # the point has been let go
    page.mouse.click(*place(page, -3, 3))
    expect_point(page, 9, -3, 3)
    expect_point(page, 8, 2, -4)


def by_keyboard(page):
    for key in ("ArrowRight", "Shift+ArrowDown"):
        page.keyboard.press(key)
    expect_point(page, 9, -2.9, 2.5)
    page.keyboard.press("Delete")
    expect(page.locator("#point-7")).to_be_focused()
    for key in ("Tab", "Space"):
        page.keyboard.press(key)
    expect(page.locator("#under-data")).to_contain_text("Best line")
    page.locator("#rate").press("End")
    expect(page.locator("#descent")).to_contain_text("diverges")


def by_touch(page):
    expect_point(page, 8, 2, -4)  # a second tab shows the same scene
    screen = page.context.new_cdp_session(page)

    def touch(kind, *places):
        fingers = [{"x": x, "y": y} for x, y in places]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    touch("touchStart", place(page, -3, -2))
    for y in range(-1, 4):
        touch("touchMove", place(page, -3, y))
    touch("touchEnd")
    expect_point(page, 1, -3, 3)
    assert page.evaluate("scrollY === 0 && document.documentElement.scrollWidth <= 360")


def with_your_code(page, file):
    expect(page.locator("#marks .blank")).to_have_count(9)
    shutil.copy(DEMOS / "exercises/solutions.py", file)
    expect(page.locator("#marks .right")).to_have_count(9)
    expect(page.locator("#under-data")).to_contain_text("Your normal_equation")
    expect(page.locator("#under-bowl")).to_contain_text("Your descend")

    file.write_text("raise ValueError('<b>bold</b>')", encoding="utf-8")
    expect(page.locator("#marks pre")).to_contain_text("ValueError: <b>bold</b>")

    file.write_text("import time\ntime.sleep(1000)", encoding="utf-8")
    expect(page.locator("#marks pre")).to_contain_text("Marking")
    page.locator("#point-0").press("ArrowDown")
    expect_point(page, 1, -3, 2.9)


def check(server, file, browser):
    address = re.search(r"http://\S+", server.stdout.readline()).group()
    errors, requests = [], []

    def tab(width, height, **options):
        page = browser.new_page(viewport={"width": width, "height": height}, **options)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(address)
        expect(page.locator("#slide")).to_be_visible()
        return page

    page = tab(1280, 720)
    by_mouse(page)
    by_keyboard(page)
    phone = tab(360, 640, has_touch=True, is_mobile=True)
    by_touch(phone)
    phone.close()
    page.reload()
    with_your_code(page, file)

    server.send_signal(signal.SIGINT)
    _, complaints = server.communicate(timeout=30)
    assert (server.returncode, complaints) == (0, ""), complaints
    expect(page.locator("#stopped")).to_be_visible()
    assert errors == [], errors
    assert set(requests) == {f"{address}/", f"{address}/event"}, set(requests)


with TemporaryDirectory() as folder, sync_playwright() as playwright:
    file = Path(folder, "mine.py")
    file.write_text("", encoding="utf-8")
    server = subprocess.Popen(
        [sys.executable, "-S", DEMOS / "playground", file],  # -S: with nothing installed
        env=os.environ | {"BROWSER": "true"},  # a command that opens nothing
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        # A job in the background ignores Ctrl-C, and the server would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        chromium = shutil.which("chromium") or sys.exit("Install chromium first.")
        check(server, file, playwright.chromium.launch(executable_path=chromium, args=FLAGS))
    finally:
        server.kill()
print("The playground works in Chromium.")
