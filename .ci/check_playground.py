"""Use the playground in a real browser: by mouse, keyboard and touch, in three sizes of window.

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
SOLUTIONS = (DEMOS / "exercises/solutions.py").read_text(encoding="utf-8")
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


def expect_line(page, intercept, slope):
    label = f"Your line in the bowl, at intercept {intercept} and slope {slope}"
    expect(page.locator("#theta")).to_have_attribute("aria-label", label)


def settle(page):
    """Wait until every event so far has been answered, to see that something did not happen."""
    page.wait_for_function("() => !sending")


def reset(page):
    page.evaluate("send({ kind: 'reset' })")
    settle(page)


def mouse_drag(page, start, *places):
    page.mouse.move(*place(page, *start))
    page.mouse.down()
    for x, y in places:
        page.mouse.move(*place(page, x, y), steps=5)
    page.mouse.up()


def by_mouse(page):
    mouse_drag(page, (3.5, 2.1), (3.1, -1.9))  # held off its centre
    expect_point(page, 8, 3, -2)
    # Σy was 5.2, and this point has come down by 4.
    expect(page.locator("#numbers table").nth(2).locator("td").first).to_have_text("1.20")

    mouse_drag(page, (3, -2), (9, -6), (2, -6))  # past the chart's edge
    page.mouse.move(*place(page, -2, 2), steps=5)  # the point has been let go
    mouse_drag(page, (-1, 3), (1, 3.5))  # a drag that misses adds nothing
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

    page.locator("#point-4").press("Enter")
    settle(page)
    for _ in range(6):  # past three more points, the best line and Add point
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect_point(page, 5, 1.4, 1.7)  # which was the sixth


def with_a_held_key(page):
    """The key repeats 19 times before Python can answer, and those repeats are dropped."""
    page.evaluate("""() => {
        const point = document.getElementById("point-0");
        for (let i = 0; i < 20; i++) {
            const key = { key: "ArrowUp", repeat: i > 0, bubbles: true };
            point.dispatchEvent(new KeyboardEvent("keydown", key));
        }
    }""")
    settle(page)
    expect_point(page, 1, -3, -0.9)


def by_touch(page):
    screen = page.context.new_cdp_session(page)

    def touch(*places):
        for i, (x, y) in enumerate(places):
            kind = "touchMove" if i else "touchStart"
            finger = {"x": x, "y": y, "radiusX": 10, "radiusY": 10}
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def finger_drag(*places):
        touch(*[place(page, x, y) for x, y in places])

    x, y = place(page, 3.6, 2.2)
    touch((x, y), (x + 1, y), (x + 4, y + 4))  # a tap that lands off centre, and slips
    expect(page.locator("#point-7")).to_have_class("reach chosen")
    settle(page)
    expect_point(page, 8, 3.4, 2)
    finger_drag((3.6, 2.2), (3.6, 1), (3.2, -3.3))
    expect_point(page, 8, 3, -3.5)

    finger_drag((-1.1, -0.67), (-1.1, -1.2), (-1.1, -1.67))  # on your line, under point 3
    expect_line(page, -2, -0.3)
    expect_point(page, 3, -1.1, -0.3)
    # ↻ is at (1.92, -2.57). It is held by its upper edge, and taken past the y axis.
    finger_drag((1.916, -2.325), (1, -1), (-2, -2.75))
    expect_line(page, -2, 0.5)

    finger_drag((-3, 3), (-2, 3), (-1, 3))  # a drag that misses adds nothing
    x, y = place(page, -2, 3.5)
    touch((x, y), (x + 3, y + 3))
    expect_point(page, 9, -2, 3.5)
    assert page.evaluate("scrollY") == 0


def expect_in_view(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.999)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def on_a_phone(page):
    expect_in_view(page, "#data", "#numbers")
    page.locator("#bowl").evaluate("(chart) => chart.scrollIntoView()")
    expect_in_view(page, "#bowl", "#numbers")


def with_your_code(page, file):
    work = ["#data", "#bowl", "#numbers", "#marks"]
    file.write_text("", encoding="utf-8")
    expect(page.locator("#marks .blank")).to_have_count(9)
    expect_in_view(page, *work)

    page.locator("#best").check()
    file.write_text(SOLUTIONS, encoding="utf-8")
    expect(page.locator("#reports")).to_contain_text("All nine are right")
    expect(page.locator("#under-data")).to_contain_text("Your normal_equation")
    expect(page.locator("#under-bowl")).to_contain_text("Your descend")
    expect_in_view(page, *work)

    file.write_text(f"{SOLUTIONS}\ndef transpose(A): return A", encoding="utf-8")
    expect(page.locator("#marks")).to_contain_text("waiting for transpose")  # the longest marks
    expect_in_view(page, *work)

    file.write_text("raise ValueError('<b>bold</b>' + 40 * '\\nmore')", encoding="utf-8")
    expect(page.locator("#reports")).to_contain_text("ValueError: <b>bold</b>")
    bottom = page.evaluate("scrollTo(0, 9999), scrollY")
    file.write_text("import time\ntime.sleep(1000)", encoding="utf-8")
    expect(page.locator("#reports")).to_contain_text("Marking")
    assert page.evaluate("scrollY") == bottom > 0  # though the report is now shorter
    page.locator("#point-0").press("ArrowDown")
    expect_point(page, 1, -3, -1.1)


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

    for size in [(683, 700), (1366, 680)]:  # beside an editor, and on a small laptop
        page = tab(*size)
        reset(page)
        by_mouse(page)
        by_keyboard(page)
        with_a_held_key(page)
        reset(page)
        with_your_code(page, file)
        page.close()

    page = tab(390, 664, has_touch=True, is_mobile=True)
    expect_point(page, 1, -3, -1.1)  # every tab shows the same scene
    reset(page)
    by_touch(page)
    on_a_phone(page)

    server.send_signal(signal.SIGINT)
    _, complaints = server.communicate(timeout=30)
    assert (server.returncode, complaints) == (0, ""), complaints
    expect(page.locator("#stopped")).to_be_visible()
    expect(page.locator("#stopped")).to_contain_text(f"playground {file}")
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
