"""The command and its guards, on a server that these tests start."""

import http.client
import json
import re
import socket
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from perceptron_viz.data.table import MAX_BYTES
from perceptron_viz.preview.protocol import Reply
from perceptron_viz.preview.server import listen
from support.preview import Preview


def fetch(preview, path, method="GET", body=None, **headers):
    connection = http.client.HTTPConnection(urlsplit(preview.address).netloc, timeout=60)
    connection.request(method, path, body, {key.replace("_", "-"): headers[key] for key in headers})
    with connection.getresponse() as response:
        response.body = response.read()
    connection.close()
    return response


def open_socket(preview, **options):
    return connect(f"ws://{urlsplit(preview.address).netloc}/socket", proxy=None, **options)


def reply(connection):
    return Reply.unpacked(connection.recv(60))


def ask(connection, scene, **options):
    connection.send(json.dumps({"kind": "frame", "scene": scene, "options": options, "lines": 90}))
    return reply(connection)


def test_only_its_own_host_and_origin_are_served(preview):
    own = preview.address.rstrip("/")
    page = fetch(preview, "/", Origin=own)
    assert page.status == 200
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert fetch(preview, "/", Host="localhost:9999").status == 200
    for host in ("example.test", "localhost.example.test", "127.0.0.1.example.test:80"):
        assert fetch(preview, "/", Host=host).status == 400
    for origin in ("http://example.test", "null", "http://127.0.0.1:1"):
        assert fetch(preview, "/uploads?name=a.csv", "POST", b"1,2", Origin=origin).status == 403
        with pytest.raises(InvalidStatus, match="403"), open_socket(preview, origin=origin):
            pass


def test_the_systems_table_of_types_does_not_decide_the_pages(tmp_path, monkeypatch):
    # As Windows' registry often has it.
    (tmp_path / "sitecustomize.py").write_text(
        "import mimetypes\nfor end in ('.js', '.css'): mimetypes.add_type('text/plain', end)"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with Preview(tmp_path) as preview:
        named = re.findall(r'"/?([\w/-]+\.(?:js|css))"', fetch(preview, "/").body.decode())
        types = {fetch(preview, f"/{name}").headers.get_content_type() for name in named}
    assert types == {"text/javascript", "text/css"}


def test_no_route_reads_other_files(preview):
    for path in ("/secret.csv", "/../app.py", "/%2e%2e/app.py", "/exports/", "/exports/../app.py"):
        assert fetch(preview, path).status == 404


def test_a_page_cannot_name_a_path_or_code(preview):
    secret = str(preview.folder / "secret.csv")
    names = (
        secret,
        "secret.csv",
        "file:secret.csv",
        f"file:{secret}",
        f"upload:../../{secret}",
        "-",
    )
    (preview.folder / "other.py").write_text("open('ran', 'w')")
    with open_socket(preview) as connection:
        for name in names:
            for scene, option in (("data", "data"), ("spam", "test"), ("separators", "test")):
                facts, image = ask(connection, scene, **{option: name})
                assert facts["error"]["option"] == option and not image
                assert "has no file" in facts["error"]["message"]
                assert "hidden" not in json.dumps(facts)
        for scene in ("other.py:Other", f"{preview.folder}/nudge.py:Nudge", "nudge.py:Storyboard"):
            assert "has no scene" in ask(connection, scene).facts["error"]["message"]
        assert "no option 'output'" in ask(connection, "data", output="x").facts["error"]["message"]
        assert ask(connection, "data", data="file:my points.csv").image.startswith(b"\x89PNG")
    assert not (preview.folder / "ran").exists()


def test_an_upload_past_the_limit_is_refused_before_it_is_sent(preview):
    answer = fetch(preview, "/uploads?name=a.csv", "POST", Content_Length=str(MAX_BYTES + 1))
    assert answer.status == 413


def test_stale_requests_are_dropped_and_nonsense_ends_only_that_socket(preview):
    with open_socket(preview) as connection, open_socket(preview) as confused:
        confused.send('{"kind": "frame", "scene": "sweep", "lines": 1e9}')
        with pytest.raises(ConnectionClosed):
            reply(confused)
        for number in range(1, 501):
            request = {"kind": "frame", "scene": "sweep", "at": number / 100, "id": number}
            connection.send(json.dumps(request))
        answers = [reply(connection).facts]
        while answers[-1]["id"] != 500:
            answers.append(reply(connection).facts)
    assert len(answers) < 250
    assert answers[-1]["seconds"] == pytest.approx(5)


def test_ctrl_c_stops_even_a_scene_that_hangs(tmp_path):
    (tmp_path / "stuck.py").write_text(
        "import time\nprint('stuck', flush=True)\nwhile True:\n    time.sleep(0.05)\n"
    )
    with Preview(tmp_path, "stuck.py:Stuck") as server, open_socket(server) as connection:
        connection.send(json.dumps({"kind": "frame", "scene": "stuck.py:Stuck"}))
        assert server.process.stdout.readline() == "stuck\n"
        assert server.interrupt() == (0, "The preview is running. Press Ctrl-C to stop it.\n")


def test_a_busy_port_is_named_or_passed_over(cli):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"port {port}: it is in use" in cli("preview", "--port", port).refusal()
        with listen(port, or_next=True) as listener:
            host, chosen = listener.getsockname()
    assert host == "127.0.0.1" and chosen > port


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["swep"], "Did you mean sweep?"),
        (["talk.md"], "There is no script 'talk.md'"),
        (["mine.py"], "Name the scene's class"),
        (["mine.py:Mine"], "There is no file mine.py"),
        (["--data", "gone.csv"], "There is no file"),
        (["--data", "pengiuns"], "Did you mean penguins?"),
        (["sweep", "--folow"], "--follow"),
        (["sweep", "--vector", "up"], "Cannot use --vector up"),
        (["--follow"], "follow its name"),
        (["--size", "big"], "WIDTHxHEIGHT"),
    ],
)
def test_bad_arguments_are_refused_before_it_starts(cli, arguments, message):
    assert message in cli("preview", *arguments, "--no-open", "--port", 0).refusal()
