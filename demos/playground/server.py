"""Carry events and replies between the page and Python. Only this computer can connect."""

import json
from contextlib import suppress
from html import escape
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from string import Template
from threading import Lock
from typing import Any

from . import events
from .scene import RATES, Scene
from .your_code import YourCode

HERE = Path(__file__).resolve().parent
MOST_BYTES = 500  # the page's longest event has about 100
# The page may load nothing and talk only to us, and no other page may show it in a frame.
POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "
    "img-src data:; connect-src 'self'; frame-ancestors 'none'"
)


def page(file: Path, command: str) -> str:
    def read(name: str) -> str:
        return (HERE / name).read_text(encoding="utf-8")

    return Template(read("page.html")).substitute(
        style=read("page.css"),
        script=read("page.js"),
        file=escape(file.name),
        path=escape(str(file.resolve())),
        command=escape(command),
        folder=escape(str(Path.cwd())),
        least_rate=RATES[0],
        most_rate=RATES[-1],
    )


class Server(ThreadingTCPServer):
    """It holds the one scene, so every tab shows the same, and a reload loses nothing."""

    daemon_threads = True

    def __init__(self, file: Path, command: str) -> None:
        self.page = page(file, command)
        self.scene = Scene()
        self.your_code = YourCode(file)
        self.one_at_a_time = Lock()
        super().__init__(("127.0.0.1", 0), Handler)  # port 0 asks for any free port
        port = self.server_address[1]
        self.hosts = [f"127.0.0.1:{port}", f"localhost:{port}"]
        self.origins = [f"http://{host}" for host in self.hosts]
        self.address = self.origins[0]

    def respond(self, event: Any) -> dict[str, Any]:
        with self.one_at_a_time:
            focus = events.apply(event, self.scene)
            progress = self.your_code.follow(self.scene)
            return events.reply(self.scene, progress) | {"focus": focus}

    def server_close(self) -> None:
        super().server_close()
        with self.one_at_a_time:
            self.your_code.stop()


class Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 10  # seconds, for a request to arrive
    error_message_format = "%(message)s\n"
    error_content_type = "text/plain; charset=utf-8"

    def do_GET(self) -> None:
        if self.is_allowed("/"):
            self.send("text/html", self.server.page)

    def do_POST(self) -> None:
        if not self.is_allowed("/event"):
            return
        try:
            length = int(self.headers.get("Content-Length", ""))
            if not 0 <= length <= MOST_BYTES:
                return self.send_error(413, f"An event has at most {MOST_BYTES} bytes")
            # Every number becomes a float. NaN and Infinity stay text, which no event accepts.
            event = json.loads(self.rfile.read(length), parse_int=float, parse_constant=str)
        except ValueError:
            return self.send_error(400, "An event is JSON, with a Content-Length")
        try:
            self.send("application/json", json.dumps(self.server.respond(event)))
        except events.UnknownEvent:
            self.send_error(400, "There is no such event")

    def is_allowed(self, path: str) -> bool:
        """Any web page can make a browser send us a request. Its Host or Origin gives it away."""
        host = self.headers.get("Host")
        origin = self.headers.get("Origin", self.server.address)
        if host not in self.server.hosts or origin not in self.server.origins:
            self.send_error(403, f"Open the playground at {self.server.address}")
            return False
        if self.path.partition("?")[0] != path:
            self.send_error(404, "The playground has only one page")
            return False
        return True

    def send(self, kind: str, text: str) -> None:
        body = text.encode("utf-8", errors="replace")
        self.send_response(200)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Content-Security-Policy", POLICY)
        self.end_headers()
        self.wfile.write(body)

    def handle(self) -> None:
        with suppress(ConnectionError):  # the tab was closed
            super().handle()

    def log_message(self, format: str, *arguments: Any) -> None:
        """Print nothing, as a drag makes many requests a second."""
