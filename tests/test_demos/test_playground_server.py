"""The playground's server and command. Each request goes to a server that the test started."""

import json
import os
import re
import signal
import socket
import struct
import subprocess
import sys
from http.client import HTTPConnection
from threading import Thread

import pytest
from demo_runner import DEMOS, command
from playground.server import Server

LOOK = '{"kind": "look"}'


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    file = tmp_path_factory.mktemp("playground") / "mine&yours.py"
    file.touch()
    with Server(file) as server:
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
    status, page = request(server.host, "/")
    assert status == 200 and "mine&amp;yours.py" in page
    assert re.findall(r'(?:src|href)="([^"]*)"|url\(|@import', page) == ["data:,"]
    _, reply = request(server.host, body=LOOK, Origin=server.address)
    for name in json.loads(reply)["parts"]:
        assert f'id="{name}"' in page


def test_an_event_changes_the_scene_for_every_tab(server):
    request(server.host, body='{"kind": "rate", "value": 1}')
    assert json.loads(request(server.host, body=LOOK)[1])["rate"] == 1


@pytest.mark.parametrize(
    "headers",
    [{"Host": "example.test"}, {"Host": "127.0.0.1"}, {"Origin": "http://example.test"}]
    + [{"Origin": "null"}, {"Origin": "http://127.0.0.1"}],
)
def test_another_host_or_origin_is_refused(server, headers):
    assert request(server.host, "/", **headers)[0] == 403
    assert request(server.host, body='{"kind": "delete"}', **headers)[0] == 403
    assert len(server.scene.points) == 8


@pytest.mark.parametrize("path", ["/page.js", "/server.py", "/../exercises/workbook.py", "/event"])
def test_it_serves_no_files(server, path):
    assert request(server.host, path) == (404, "The playground has only one page\n")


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
        '{"kind": "drag", "handle": "slide", "at": [1]}',
        '{"kind": "drag", "handle": [], "at": [1, 1]}',
    ],
    ids=lambda body: ascii(body[:50]),
)
def test_a_malformed_event_gets_a_short_error(server, body):
    status, error = request(server.host, body=body)
    assert status == 400 and len(error) < 60


@pytest.mark.parametrize(("length", "status"), [("501", 413), ("-1", 413), ("many", 400)])
def test_a_wrong_length_is_refused_before_anything_is_read(server, length, status):
    assert request(server.host, body="", Content_Length=length)[0] == status


@pytest.mark.parametrize("handle", ["point-0", "slide", "turn", "theta"])
def test_a_place_beyond_every_float_is_only_past_the_edge(server, handle):
    event = f'{{"kind": "drag", "handle": "{handle}", "at": [1e999, -1e999]}}'
    status, reply = request(server.host, body=event)
    assert status == 200 and not re.search(r"\b(nan|inf)\b", reply)


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C to a group of processes")
def test_the_command_opens_a_browser_outlives_a_closed_tab_and_ends_quietly(tmp_path):
    (tmp_path / "mine.py").touch()
    with subprocess.Popen(
        [sys.executable, "-S", DEMOS / "playground", "mine.py"],
        cwd=tmp_path,
        env=os.environ | {"BROWSER": "echo", "PYTHONPATH": ""},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            first, _, opened = (process.stdout.readline().strip() for _ in range(3))
            assert first == f"The playground is at {opened}"
            host = opened.removeprefix("http://")

            with socket.create_connection(("127.0.0.1", int(host.split(":")[1]))) as tab:
                tab.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                tab.sendall(f"GET / HTTP/1.0\r\nHost: {host}\r\n\r\n".encode())
            assert any(not json.loads(request(host, body=LOOK)[1])["busy"] for _ in range(5000))

            os.killpg(process.pid, signal.SIGINT)
            assert process.communicate(timeout=30) == ("", "")
            assert process.returncode == 0
        finally:
            process.kill()


def test_a_file_that_cannot_be_read_is_explained(tmp_path):
    result = command(DEMOS / "playground", "absent.py", cwd=tmp_path)
    assert result.returncode == 1 and result.stderr.startswith("Cannot read absent.py")
