"""The Book view's routes, in process: what is built, when, and what may be downloaded."""

import asyncio
import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image
from starlette.testclient import TestClient

from gridpress import api
from gridpress.web.app import app_of
from gridpress.web.desk import Desk
from gridpress.web.folders import book_in
from gridpress.web.work import Cancelled
from web.driver import until

DRAWING = "{genre: none, size: 4, unclaimed: [{mark: fill, cells: r1c1}]}"
SMALL = "title: Small\nstars: false\nexample: none\npuzzles:\n- puzzles/hitori.yaml\n"


class Press:
    """A server whose builds run in a thread, where they can be counted, held up and cancelled."""

    def __init__(self, folder):
        self.folder, self.builds, self.dropped = folder, 0, 0
        self.held = self.cancelled = False
        self.after = lambda: None
        desk = self.desk = Desk(folder)
        desk.book, desk.folder = book_in(folder)
        desk.run, desk.cards.follow = self.run, lambda puzzles: None
        self.client = TestClient(app_of(desk, 8470), base_url="http://127.0.0.1:8470")

    async def run(self, function, *args, label=None, **options):
        if not label:
            return None
        self.builds += 1
        try:
            while self.held:
                await asyncio.sleep(0.01)
        except asyncio.CancelledError:
            self.dropped += 1
            raise
        if self.cancelled:
            raise Cancelled("Cancelled.")
        result = await asyncio.to_thread(function, *args, progress=lambda *told: None)
        self.after()
        return result

    def write(self, text):
        (self.folder / "book.yaml").write_text(text, encoding="utf-8")

    def ask(self, **body):
        return self.client.post("/api/pages", json=body).json()

    def settled(self):
        return until(lambda: (answer := self.ask())["status"] != "building" and answer)


@pytest.fixture
def press(folder):
    press = Press(folder)
    press.write(SMALL)
    with press.client as client:
        token = client.get("/").text.split('name="token" content="')[1].split('"')[0]
        client.headers["X-Gridpress-Token"] = token
        yield press


def files_of(answer):
    return {file["part"]: file for file in answer["shown"]["files"]}


def test_a_book_is_built_once_and_outside_its_folder(press):
    before = sorted(press.folder.rglob("*"))
    answer, get = press.settled(), press.client.get
    files = files_of(answer)
    assert list(files) == ["", "cover", "cover-guide"] and answer["shown"]["puzzles"] == 1
    assert "spine" in answer["shown"]["cover_measures"]
    assert Image.open(BytesIO(get(f"{files['']['pictures']}/1-300.png").content)).size == (300, 450)
    assert get(f"{files['']['pictures']}/99-300.png").status_code == 404
    assert get(f"{files['']['pictures']}/1-0.png").status_code == 400
    archive = ZipFile(BytesIO(get(answer["shown"]["zip"]["url"]).content))
    assert archive.namelist() == ["book.pdf", "book-cover.pdf", "book-cover-guide.pdf"]
    assert archive.read("book.pdf") == get(files[""]["url"]).content
    assert len(api.page_sizes(archive.read("book.pdf"))) == answer["shown"]["pages"]
    assert get(files[""]["url"].replace("book.pdf", "book.yaml")).status_code == 404
    assert press.ask() == answer and press.builds == 1
    assert sorted(press.folder.rglob("*")) == before


def test_no_file_is_given_once_a_text_has_changed_even_during_the_build(press):
    (words := press.folder / "words.md").write_text("One.")
    press.write(f"{SMALL}introduction: words.md\n")
    press.after = lambda: press.builds == 1 and words.write_text("Two.")
    old = files_of(press.settled())[""]
    assert press.builds == 2
    words.write_text("Three.")
    assert press.client.get(old["url"]).status_code == 409
    press.held = True
    assert press.ask()["status"] == "building" and files_of(press.ask())[""] == old
    press.held = False
    new = files_of(press.settled())[""]
    assert new["pictures"] != old["pictures"]
    assert [press.client.get(each["url"]).status_code for each in (old, new)] == [409, 200]


def test_an_outdated_build_is_dropped_and_a_cancelled_one_waits_to_be_asked(press):
    press.held = press.cancelled = True
    press.ask()
    until(lambda: press.builds)
    press.write(f"{SMALL}author: Another\n")
    press.ask()
    until(lambda: (press.builds, press.dropped) == (2, 1))
    press.held = False
    assert press.settled()["status"] == press.ask()["status"] == "cancelled"
    assert press.builds == 2 and press.ask(again=True)["status"] == "building"


def test_each_problem_leads_to_its_puzzle_or_setting(press):
    shutil.copy(press.folder / "puzzles/hitori.yaml", press.folder / "copy.yaml")
    press.write(f"{SMALL}- {DRAWING}\n- copy.yaml\nisbn: 12\n")
    answer = press.settled()
    isbn, drawing, twice = answer["problems"]
    assert answer["status"] == "failed" and str(press.folder) not in str(answer)
    assert isbn["at"] == {"setting": "isbn"} and "is not an ISBN" in isbn["text"]
    assert (drawing["name"], drawing["verdict"]) == ("Puzzle 2", "unverified")
    assert "trust" not in drawing["text"] and "is a duplicate of “" in twice["text"]
    assert twice["at"] == {"puzzle": "1.3"}
    press.write(f"{SMALL}printer: ingramspark\n")
    (spine,) = press.settled()["problems"]
    assert spine["at"] == {"setting": "spine"} and spine["text"].endswith("under Spine.")


def test_the_rest_is_set_as_if_the_bad_puzzles_were_gone_but_is_not_given(press):
    book = "title: T\nstars: false\nsections:\n- puzzles:\n  - puzzles/hitori.yaml\n"
    press.write(book)
    whole = files_of(press.settled())[""]
    shutil.copy(press.folder / "puzzles/hitori.yaml", press.folder / "copy.yaml")
    bad = f"  - copy.yaml\n  - {DRAWING}\n- puzzles: [https://puzz.link/p?hitori/2/2/1]\n"
    press.write(f"{book}{bad}- title: Empty\n")
    answer = press.settled()
    assert answer["status"] == "partial" and files_of(answer)[""]["pictures"] == whole["pictures"]
    places = {str(*each["at"].values()) for each in answer["problems"]}
    assert places == {"1.2", "1.3", "2.1", "3"}
    for url in (files_of(answer)[""]["url"], answer["shown"]["zip"]["url"]):
        assert press.client.get(url).status_code == 409

    press.write(f"title: T\npuzzles:\n- {DRAWING}\n")
    answer = press.settled()
    assert answer["status"] == "failed" and [p["verdict"] for p in answer["problems"]] == [
        "unverified"
    ]


def test_no_page_waits_for_a_slow_proof(press):
    press.write(f"{SMALL}- puzzles/kurodoko.yaml\n")
    slow = {press.client.get("/api/book").json()["sections"][0]["puzzles"][1]["key"]: None}
    press.desk.cards.slow = slow.copy
    answer = press.settled()
    assert (answer["status"], answer["shown"]["puzzles"], press.builds) == ("partial", 1, 1)
    assert [(p["at"], p["text"]) for p in answer["problems"]] == [
        ({"puzzle": "1.2"}, "It is still being proved.")
    ]
    slow.clear()
    answer = press.settled()
    assert (answer["status"], answer["shown"]["puzzles"]) == ("ready", 2)


def test_each_warning_leads_to_its_puzzle_or_setting(press):
    url = "https://example.com/" + "long" * 400
    book = SMALL.replace("puzzles/hitori.yaml", f"{{source: puzzles/hitori.yaml, url: '{url}'}}")
    press.write(f"{book}qr: true\ncover: {{ink: '#111111', ground: '#000000'}}\n")
    found = {str(each["at"]): each["text"] for each in press.settled()["warnings"]}
    assert found[str({"puzzle": "1.1"})].startswith("Its QR code is left out")
    assert found[str({"setting": "cover.ink"})].startswith("The lettering is hard to read")


def test_a_cover_that_fails_leaves_the_pages_and_outside_files_are_refused(press):
    Image.new("RGB", (40, 4)).save(press.folder / "art.png")
    press.write(f"{SMALL}cover: {{front: art.png}}\n")
    answer = press.settled()
    assert answer["status"] == "ready" and list(files_of(answer)) == [""]
    assert "40 x 4 pixels" in answer["problems"][0]["text"]
    assert answer["problems"][0]["at"]["setting"].startswith("cover")
    (press.folder.parent / "outside.md").write_text("Private.")
    press.write(f"{SMALL}introduction: ../outside.md\n")
    assert press.settled()["problems"][0]["at"] == {"setting": "introduction"}


def test_every_choice_is_one_that_a_book_file_takes(press):
    choices, keys = press.client.get("/api/choices").json(), api.schema("book")["properties"]
    assert list(choices["printers"]) == keys["printer"]["enum"]
    assert all(name in keys["template"]["description"] for name in choices["templates"])
    assert [name for name, each in choices["printers"].items() if each["needs_spine"]] == [
        "ingramspark"
    ]


def test_another_book_never_shows_the_pages_of_the_one_before(press):
    assert press.settled()["shown"]
    press.held = True
    assert press.client.post("/api/start", json={"title": "Other"}).is_success
    assert press.ask() == {"status": "building", "shown": None}
