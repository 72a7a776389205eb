"""Drag the points, and watch least squares and your own code follow."""

import argparse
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

    with suppress(KeyboardInterrupt), Server(file) as server:
        print(f"The playground is at {server.address}\nPress Ctrl-C to stop it.")
        # With some browsers, `open` waits until the window is closed.
        Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()


if __name__ == "__main__":
    main()
