"""A line that says what is happening, once work on a terminal has taken two seconds."""

import sys
import time

QUIET_SECONDS = 2.0
ERASE = "\r" + " " * 40 + "\r"


class Progress:
    """Set `stage` as the work moves on. The line is erased at the end."""

    stage = "starting"

    def __enter__(self) -> "Progress":
        self._shown = sys.stderr.isatty()
        if self._shown:
            import threading

            self._done = threading.Event()
            self._thread = threading.Thread(target=self._tick, daemon=True)
            self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._shown:
            self._done.set()
            self._thread.join()

    def _tick(self) -> None:
        start = time.monotonic()
        if self._done.wait(QUIET_SECONDS):
            return
        while True:
            sys.stderr.write(f"{ERASE}{self.stage}... {time.monotonic() - start:.0f} s")
            sys.stderr.flush()
            if self._done.wait(0.25):
                break
        print(end=ERASE, file=sys.stderr, flush=True)
