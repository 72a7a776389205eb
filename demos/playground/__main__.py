"""Drag the points, and watch least squares and your own code follow."""

import argparse
import os
import shlex
import subprocess
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

DEMOS = Path(__file__).resolve().parents[1]
sys.path[0] = str(DEMOS)  # where the next import is found

from playground.server import Server  # noqa: E402


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 demos/playground", description=__doc__)
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        default=DEMOS / "exercises" / "workbook.py",
        help="your code (default: demos/exercises/workbook.py)",
    )
    file = parser.parse_args().file
    try:
        file.read_bytes()
    except OSError as error:
        sys.exit(f"Cannot read {file}: {error.strerror}.")

    with suppress(KeyboardInterrupt), Server(file, command_as_typed()) as server:
        print(f"The playground is at {server.address}")
        print(f"Your code is in {file.resolve()}")
        print("Press Ctrl-C to stop.")
        if may_open_a_browser():
            # With some browsers, `open` waits until the window is closed.
            Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()


def command_as_typed() -> str:
    words = [sys.orig_argv[0], *sys.argv]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def may_open_a_browser() -> bool:
    """On Linux with no display, a text browser would take over the terminal."""
    settings = ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER"]
    return sys.platform != "linux" or any(map(os.environ.get, settings))


if __name__ == "__main__":
    main()
