"""The playground's server and command. Each request goes to a server that the test started."""

import json
import os
import re
import signal
import socket
import struct
import subprocess
import sys
from html import unescape
from http.client import HTTPConnection
from threading import Thread
from unittest.mock import patch

import pytest
from demo_runner import DEMOS, command
from playground.__main__ import may_open_a_browser
from playground.server import Server

LOOK = '{"kind": "look"}'


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    file = tmp_path_factory.mktemp("playground") / "mine&yours.py"
    file.touch()
    with Server(file, "python3 demos/playground <mine>") as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def request(host, path="/event", body=None, **headers):
    connection = HTTPConnection(host, timeout=30)
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request("GET" if body is None else "POST", path, body, headers)
    with connection.getresponse() as response:
        return response.status, response.read().decode("utf-8")


def test_it_listens_on_this_computer_only(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"


def test_the_page_has_a_place_for_each_part_and_loads_nothing(server):
    status, page = request(server.hosts[0], "/")
    assert status == 200 and "mine&amp;yours.py" in page
    assert re.findall(r'(?:src|href)="([^"]*)"|url\(|@import', page) == ["data:,", "#tries"]
    _, reply = request(server.hosts[0], body=LOOK, Origin=server.address)
    for name in json.loads(reply)["parts"]:
        assert f'id="{name}"' in page


def test_an_event_changes_the_scene_for_every_tab(server):
    request(server.hosts[0], body='{"kind": "rate", "value": 1}')
    assert json.loads(request(server.hosts[0], body=LOOK)[1])["rate"] == 1


@pytest.mark.parametrize(
    "headers",
    [{"Host": "example.test"}, {"Host": "127.0.0.1"}, {"Origin": "http://example.test"}]
    + [{"Origin": "null"}, {"Origin": "http://127.0.0.1"}]
    + [{"Host": "localhost"}, {"Host": "localhost:1"}, {"Origin": "http://localhost:1"}],
)
def test_another_host_or_origin_is_refused(server, headers):
    assert request(server.hosts[0], "/", **headers)[0] == 403
    assert request(server.hosts[0], body='{"kind": "delete"}', **headers)[0] == 403
    assert len(server.scene.points) == 8


def test_localhost_and_a_query_string_are_accepted(server):
    name = f"localhost:{server.server_address[1]}"
    assert request(server.hosts[0], "/?from=editor", Host=name)[0] == 200
    assert request(server.hosts[0], "/event?1", LOOK, Host=name, Origin=f"http://{name}")[0] == 200


def test_every_button_and_input_has_a_tabindex_for_safari(server):
    parts = json.loads(request(server.hosts[0], body=LOOK)[1])["parts"]
    html = request(server.hosts[0], "/")[1] + "".join(parts.values())
    tags = re.findall(r"<(?:button|input|a) [^>]*>", html)
    assert tags and all('tabindex="0"' in tag for tag in tags)


@pytest.mark.parametrize(
    ("platform", "setting", "opens"),
    [("linux", "TERM", False), ("darwin", "TERM", True), ("win32", "TERM", True)]
    + [("linux", setting, True) for setting in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")],
)
def test_no_browser_is_opened_on_linux_with_no_display(platform, setting, opens):
    with (
        patch.object(sys, "platform", platform),
        patch.dict(os.environ, {setting: "x"}, clear=True),
    ):
        assert may_open_a_browser() == opens


@pytest.mark.parametrize("path", ["/page.js", "/server.py", "/../exercises/workbook.py", "/event"])
def test_it_serves_no_files(server, path):
    assert request(server.hosts[0], path) == (404, "The playground has only one page\n")


@pytest.mark.parametrize(
    "body",
    [
        "",
        "{",
        b"\xff\xff\xff",
        "[" * 500,
        "[1]",
        '{"kind": "fly"}',
        '{"kind": "rate", "value": NaN}',
        '{"kind": "rate", "value": "1"}',
        '{"kind": "drag", "at": [1]}',
        '{"kind": "grab", "chart": [], "at": [1, 1]}',
    ],
    ids=lambda body: ascii(body[:50]),
)
def test_a_malformed_event_gets_a_short_error(server, body):
    status, error = request(server.hosts[0], body=body)
    assert status == 400 and len(error) < 60


@pytest.mark.parametrize(("length", "status"), [("501", 413), ("-1", 413), ("many", 400)])
def test_a_wrong_length_is_refused_before_anything_is_read(server, length, status):
    assert request(server.hosts[0], body="", Content_Length=length)[0] == status


@pytest.mark.parametrize("chart", ["data", "bowl"])
def test_a_place_beyond_every_float_is_only_past_the_edge(server, chart):
    request(server.hosts[0], body=f'{{"kind": "grab", "chart": "{chart}", "at": [-1e999, -1e999]}}')
    event = '{"kind": "drag", "at": [1e999, -1e999]}'
    status, reply = request(server.hosts[0], body=event)
    assert status == 200 and not re.search(r"\b(nan|inf)\b", reply)


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C to a group of processes")
def test_the_command_opens_a_browser_outlives_a_closed_tab_and_ends_quietly(tmp_path):
    file = tmp_path / "my work.py"
    file.touch()
    with subprocess.Popen(
        [sys.executable, "-S", DEMOS / "playground", "my work.py"],
        cwd=tmp_path,
        env=os.environ | {"BROWSER": "echo", "PYTHONPATH": ""},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            first, second, _, opened = (process.stdout.readline().strip() for _ in range(4))
            assert first == f"The playground is at {opened}"
            host = opened.removeprefix("http://")
            assert second == f"Your code is in {file.resolve()}"
            assert "playground 'my work.py'</code>" in unescape(request(host, "/")[1])

            with socket.create_connection(("127.0.0.1", int(host.split(":")[1]))) as tab:
                tab.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                tab.sendall(f"GET / HTTP/1.0\r\nHost: {host}\r\n\r\n".encode())
            assert any(not json.loads(request(host, body=LOOK)[1])["busy"] for _ in range(5000))

            file.write_text("# saved", encoding="utf-8")
            request(host, body=LOOK)  # so that Ctrl-C comes just as marking starts
            os.killpg(process.pid, signal.SIGINT)
            assert process.communicate(timeout=30) == ("", "")
            assert process.returncode == 0
        finally:
            process.kill()


def test_a_file_that_cannot_be_read_is_explained(tmp_path):
    result = command(DEMOS / "playground", "absent.py", cwd=tmp_path)
    assert result.returncode == 1 and result.stderr.startswith("Cannot read absent.py")
