"""`gridpress serve` as a process: its guards, routes and events, and how it starts and stops."""

import json
import os
import shutil
import signal
import socket
import sys
from base64 import b64encode
from contextlib import suppress
from http.client import HTTPConnection
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from starlette.testclient import TestClient

from gridpress import api
from gridpress.web import server as serving
from gridpress.web.app import app_of
from gridpress.web.desk import Desk
from gridpress.web.folders import book_in
from gridpress.web.guards import MOST_BYTES
from support import EXAMPLES
from test_inference import link
from web.driver import PATIENCE, Server, events_of, until

AMBIGUOUS = "genre: sudoku\ngrid: |\n  1..4\n  .4..\n  ..4.\n  4..1\n"


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    """A server that was given no folder. It has one book under it, and another lies outside."""
    root = tmp_path_factory.mktemp("serve")
    for name in ("shelf/old", "outside"):
        (root / name).mkdir(parents=True)
        shutil.copy(EXAMPLES / "hitori-6x6.yaml", root / name / "one.yaml")
        text = "title: Old\nsections:\n  - title: All\n    puzzles: [one.yaml]\n"
        (root / name / "book.yaml").write_text(text)
    (root / "shelf" / "link").symlink_to(root / "outside")
    server = Server(root / "shelf", named=False)
    server.first = server.get("/api/book")
    yield server
    output = server.output
    server.kill()
    assert "Traceback" not in output, output


@pytest.fixture
def new(shelf):
    """That server, on a new empty book."""
    shelf.book = shelf.folder / shelf.post("/api/start", title="New")["folder"]
    return shelf


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.com"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://example.com"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_can_neither_read_nor_change(shelf, headers):
    assert shelf.http.get("/api/book", headers=headers).status_code == 403
    assert shelf.http.post("/api/start", json={"title": "No"}, headers=headers).status_code == 403
    assert not (shelf.folder / "no").exists()
    page = shelf.http.get("/", headers=headers)
    assert (shelf.token in page.text) == ("Sec-Fetch-Site" in headers)  # a link may lead here


@pytest.mark.parametrize("token", [b"", b"wrong", "é".encode()])
def test_a_change_needs_this_runs_token(shelf, token):
    answer = shelf.http.post(
        "/api/start", json={"title": "No"}, headers={"X-Gridpress-Token": token}
    )
    assert answer.status_code == 403
    assert not (shelf.folder / "no").exists()


def test_localhost_is_no_stranger(shelf):
    host = f"localhost:{shelf.port}"
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert shelf.http.post("/api/cancel", json={"id": 0}, headers=headers).is_success


def test_an_upload_is_refused_by_its_length_before_it_is_read(shelf):
    connection = HTTPConnection("127.0.0.1", shelf.port, timeout=PATIENCE)
    headers = {"X-Gridpress-Token": shelf.token, "Content-Length": str(MOST_BYTES + 1)}
    connection.request("POST", "/api/change", headers=headers)
    assert connection.getresponse().status == 413
    connection.close()
    assert shelf.http.post("/api/change", content=iter([b"{}"])).status_code == 411


@pytest.mark.parametrize(
    ("path", "status"),
    [("/", 200), ("/api/book", 200), ("/static/main.js", 200), ("/static/%2e%2e/app.py", 404)],
)
def test_every_answer_has_the_policy_and_is_not_stored(shelf, path, status):
    answer = shelf.http.get(path)
    policy = answer.headers["Content-Security-Policy"]
    assert answer.status_code == status
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert answer.headers["X-Content-Type-Options"] == "nosniff"
    assert answer.headers["Cache-Control"] == "no-store"


def test_only_books_under_the_starting_folder_are_offered_and_opened(shelf):
    assert shelf.first == {
        "open": False,
        "start": "shelf",
        "books": [{"path": "old", "title": "Old"}],
    }
    for path in ("../outside", "link", str(shelf.folder.parent / "outside")):
        assert shelf.http.post("/api/open", json={"path": path}).status_code == 404
    assert shelf.http.post("/api/open", json={"path": "old"}).json()["settings"]["title"] == "Old"


def test_a_new_book_gets_a_folder_of_its_own_whatever_its_title(shelf):
    before = (shelf.folder / "old" / "book.yaml").read_text()
    assert shelf.post("/api/start", title="../Old")["folder"] == "old-2"
    assert shelf.post("/api/start", title="???")["folder"] == "book"
    assert (shelf.folder / "old" / "book.yaml").read_text() == before


def test_a_book_cannot_show_a_file_outside_its_folder(new):
    text = "title: T\nsections:\n  - title: All\n    puzzles: [../../outside/one.yaml]\n"
    (new.book / "book.yaml").write_text(text)
    [puzzle] = new.puzzles()
    assert "outside" in puzzle["error"]
    assert new.http.get(f"/picture/{puzzle['key']}.png").status_code == 404


@pytest.mark.parametrize(
    "body",
    [
        {"op": None},
        {"op": "shuffle"},
        {"op": "remove"},
        {"op": "add", "colour": "red"},
        {"op": "add", "text": 7},
        {"op": "add", "files": [{"name": "a.yaml", "base64": "?"}]},
        {"op": "add", "files": 7},
        {"op": "set_book", "values": []},
    ],
)
def test_a_malformed_change_is_refused_in_words(new, body):
    version = new.get("/api/book")["version"]
    answer = new.http.post("/api/change", content=json.dumps({"version": version} | body))
    assert answer.status_code == 400 and answer.json()["error"]
    assert new.get("/api/book")["version"] == version


def test_cards_come_as_events_and_a_bad_puzzle_holds_up_no_other(new):
    texts = {
        "a.yaml": AMBIGUOUS,
        "b.yaml": (EXAMPLES / "hitori-6x6.yaml").read_text(encoding="utf-8"),
    }
    files = [{"name": n, "base64": b64encode(t.encode()).decode()} for n, t in texts.items()]
    cards = {}
    with new.http.stream("GET", "/api/events") as stream:
        new.change("add", text="https://puzz.link/p?nonesuch/4/4/p")
        new.change("add", files=files)
        keys = [puzzle["key"] for puzzle in new.puzzles()]
        for event in events_of(stream):
            cards |= event.get("cards", {})
            if all(key in cards and not cards[key]["busy"] for key in keys):
                break
    bad, ambiguous, good = (cards[key] for key in keys)
    assert [card["verdict"] for card in (bad, ambiguous, good)] == [
        "unreadable",
        "multiple",
        "unique",
    ]
    assert "nonesuch" in bad["notes"][0]
    assert good["stars"] and not ambiguous["stars"]
    assert new.cards_now() == {key: cards[key] for key in keys}

    picture = Image.open(BytesIO(new.http.get(f"/picture/{good['key']}.png").content))
    assert picture.format == "PNG" and 400 < picture.width == picture.height < 440
    assert new.http.get(f"/picture/{bad['key']}.png").status_code == 404
    drawing = new.http.get(f"/puzzle/{good['key']}/proof/0.svg")
    assert "<svg" in drawing.text and "sandbox" in drawing.headers["Content-Security-Policy"]


def test_an_editors_change_is_announced_and_never_overwritten(new):
    old, path = new.get("/api/book")["version"], new.book / "book.yaml"
    with new.http.stream("GET", "/api/events") as stream:
        path.write_text(path.read_text().replace("New", "Edited"))
        next(event for event in events_of(stream) if event.get("version", old) != old)
    late = {"version": old, "op": "set_book", "values": {"title": "Late"}}
    assert new.http.post("/api/change", json=late).status_code == 409
    assert new.get("/api/book")["settings"]["title"] == "Edited"


def running_in(group):
    """A process that has ended does not count, though nothing may have collected it yet."""
    states = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            states.append(path.read_text().rpartition(")")[2].split())
    return sum(state != "Z" and pgid == str(group) for state, _, pgid, *_ in states)


@pytest.mark.skipif(sys.platform != "linux", reason="It counts processes in /proc")
def test_ctrl_c_ends_the_server_and_its_workers_though_a_tab_listens(server):
    server.cards()
    assert running_in(server.process.pid) > 3
    with server.http.stream("GET", "/api/events"):
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
    lines = server.output.splitlines()
    assert (lines[0], lines[2:]) == (f"{server.url}/", ["Stopped."])
    until(lambda: not running_in(server.process.pid))


def test_ctrl_c_ends_a_slow_request_quietly(server):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    headers = {"X-Gridpress-Token": server.token, "Content-Length": "2", "Expect": "100-continue"}
    connection.request("POST", "/api/change", headers=headers)
    assert b" 100 " in connection.sock.recv(1000)  # it now waits for a body that never comes
    server.stop()
    assert connection.getresponse().status == 503 and server.output.endswith("Stopped.\n")
    connection.close()


def test_a_request_that_the_servers_stopping_cuts_short_is_not_called_a_bad_one(folder):
    desk = Desk(folder)
    desk.book, desk.folder = book_in(folder)
    key = desk.book.outline().sections[0].puzzles[0].key
    client = TestClient(app_of(desk, 8470), base_url="http://127.0.0.1:8470")
    desk.work.close()
    for path in (f"/picture/{key}.png", f"/api/puzzle/{key}/proof", "/api/making"):
        answer = client.get(path)
        assert (answer.status_code, answer.json()) == (503, {"error": "Gridpress has stopped."})


def test_slips_on_the_command_line_are_named(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(api.InputError, match=f"port {port}: another program is using it"):
            serving.run(folder, port, pytest.fail)
    with pytest.raises(api.InputError, match=r"puzzles: this holds no book\.yaml"):
        serving.run(folder / "puzzles", 0, pytest.fail)
    with pytest.raises(api.InputError, match="nowhere: this is not a folder"):
        serving.run(folder / "nowhere", 0, pytest.fail)


def test_a_card_infers_only_where_the_book_would(new):
    entries = [{"source": link()} | more for more in ({}, {"infer": False}, {"trust": True})]
    (new.book / "book.yaml").write_text(json.dumps({"title": "T", "puzzles": entries}))
    assert [(card["genre"], card["verdict"]) for card in new.cards()] == [
        ("tents", "unique"),
        (None, "unverified"),
        (None, "unverified"),
    ]
