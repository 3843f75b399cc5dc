"""The view of one puzzle: its routes, and then its flows in Chromium."""

import asyncio
import re
from dataclasses import replace
from itertools import pairwise

import pytest
from selenium.webdriver.common.keys import Keys
from starlette.requests import Request

from gridpress import api
from gridpress.puzzles.sheets import sheet_of
from gridpress.web.advice import plain, plain_notes
from gridpress.web.puzzle import while_wanted
from support import example

OPEN = 'genre: sudoku\ntitle: "<b>Half</b> done"\ngrid: |\n  1..4\n  .4..\n  ..4.\n  4..1\n'
UNSURE = """\
genre: sudoku
title: Quiet Corners
prose: Normal sudoku rules apply. The corners are <i>lonely</i>.
unknown: [lonely corners]
grid: |
  1...
  ...2
  ....
  .3..
"""
ANSWERED = "genre: sudoku\ngrid: |\n  1..4\n  .41.\n  2..3\n  .3..\n"
MISTAKEN = f"{ANSWERED}solution: |\n  1234\n  3412\n  2143\n  4312\n"


def untagged(name):
    """A Penpa+ link that does not say its genre."""
    puzzle = example(name)
    marks = tuple(replace(mark, clue=None) for mark in sheet_of(replace(puzzle, codes=())).marks)
    return api.convert(api.Puzzle(None, puzzle.grid, unclaimed=marks), "penpa").text


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "book"
    folder.mkdir()
    texts = {"open": OPEN, "unsure": UNSURE, "guess": f"source: {untagged('masyu-7x7')}"}
    texts["broken"] = "genre: sudoku\ngrid: |\n  1x\n"
    for name, text in texts.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    listed = "".join(f"  - {name}.yaml\n" for name in texts)
    (folder / "book.yaml").write_text(f"title: Drafts\npuzzles:\n{listed}", encoding="utf-8")
    return folder


@pytest.mark.parametrize(
    ("note", "said"),
    [
        (api.Notice("it is late; raise --timeout", plain="it is late"), "It is late."),
        ("it says “be bold; use --force.”", "It says “be bold; use --force.”"),
        ("r1c1 is odd", "r1c1 is odd."),
    ],
)
def test_a_note_becomes_a_sentence(note, said):
    assert plain(note) == said


def test_notes_lose_the_block_that_is_meant_for_a_file():
    notes = api.verify(api.load_text(UNSURE)).notes
    assert any("--read-as" in note for note in notes)
    said = plain_notes(notes)
    assert "Not understood: lonely corners." in said and "read-as" not in " ".join(said)


@pytest.mark.parametrize(
    ("text", "captions"),
    [
        (ANSWERED, ["Puzzle", "Solution"]),
        (OPEN, ["Puzzle", "One possible answer", "Another possible answer"]),
        (MISTAKEN, ["Puzzle", "Proved", "Stored"]),
        (ANSWERED + "unknown: [a riddle]", ["Puzzle"]),
    ],
)
def test_only_a_proved_solution_is_shown_as_one(text, captions):
    puzzle = api.load_text(text)
    grids = api.show_puzzle(puzzle, api.verify(puzzle)).grids
    assert list(grids) == captions and len(set(grids.values())) == len(captions)


@pytest.mark.parametrize("name", ["sudoku-thermo-6x6", "doppelganger-4x4", "slitherlink-6x6"])
def test_every_step_is_told_and_drawn_in_one_frame(name):
    shown = api.show_walkthrough(example(name))
    assert [s.text for s in shown.steps] == [s.text for s in api.explain(example(name)).steps]
    pictures = [shown.picture(number) for number in range(len(shown.steps) + 1)]
    assert all(before != after for before, after in pairwise(pictures[1:]))
    assert len({re.search(rb'viewBox="[^"]+"', svg)[0] for svg in pictures}) == 1


def test_the_routes_give_each_part_and_say_why_not(server):
    draft, unsure, guess, broken = (f"/api/puzzle/{each['key']}" for each in server.puzzles())

    def file(facts, name):
        return server.http.get(facts["files"].replace("*", name))

    def refusal(path, **query):
        answer = server.http.get(path, params=query)
        return answer.status_code, answer.json()["error"]

    proof = server.get(f"{guess}/proof")
    assert (proof["verdict"], proof["guess"], proof["genre"]) == ("unique", True, "Masyu")
    assert proof["offers"] == [{"label": "Confirm this reading", "values": {"genre": "masyu"}}]
    assert file(proof, proof["grids"][1]["file"]).headers["content-type"] == "image/svg+xml"
    assert server.get(f"{guess}/proof", seconds=0)["verdict"] is None
    proof = server.get(f"{unsure}/proof")
    assert not proof["rules"] and "<i>lonely</i>" in proof["setterText"]

    steps = server.get(f"{guess}/walkthrough")
    last = len(steps["steps"])
    assert [file(steps, f"{n}.svg").status_code for n in (0, last, last + 1)] == [200, 200, 404]
    assert "one solution" in server.get(f"{draft}/walkthrough")["refusal"]

    (fixes,) = (t for t in server.get(f"{draft}/draft")["topics"] if t["heading"] == "Fixes")
    verdicts = {api.verify(api.load_text(each["puzzle"])).verdict for each in fixes["changes"]}
    assert verdicts == {"unique"}

    copies = {each["format"]: each for each in server.get(f"{draft}/copies")["copies"]}
    assert copies["puzzlink"]["losses"] == [{"what": "the title", "serious": False}]
    assert "9x9" in copies["opensudoku"]["refusal"]
    for query, solved in (({}, False), ({"solved": 1}, True)):
        copies = {each["format"]: each for each in server.get(f"{guess}/copies", **query)["copies"]}
        assert bool(api.load_text(copies["yaml"]["text"]).solution) is solved

    grid = server.get(f"{guess}/grid", format="png", width="1in")
    png = file(grid, grid["names"]["solution"]).content
    assert png[1:4] == b"PNG" and int.from_bytes(png[16:20]) == 300
    assert list(server.get(f"{draft}/grid")["names"]) == ["puzzle"]

    assert "is not a length" in refusal(f"{draft}/grid", width="wide")[1]
    assert "gif" in refusal(f"{draft}/grid", format="gif")[1]
    assert "600 seconds" in refusal(f"{draft}/proof", seconds="-1")[1]
    assert "could not be read" in refusal(f"{broken}/proof")[1]
    assert refusal(f"{draft}/nothing")[0] == refusal("/api/puzzle/0/proof")[0] == 404


def test_requests_that_cross_a_change_are_answered_for_the_puzzle_as_it_was(server):
    key = server.puzzles()[0]["key"]
    proof = server.get(f"/api/puzzle/{key}/proof")
    server.change("set_puzzle", id="1.1", values={"title": "Renamed"})
    server.change("remove", ids=["1.1"])
    assert key not in [each["key"] for each in server.puzzles()]
    pictures = proof["files"].replace("*", "0.svg"), f"/picture/{key}.png", f"/meanings/{key}.svg"
    assert [server.http.get(each).status_code for each in pictures] == [200] * 3
    assert "2 solutions" in server.get(f"/api/puzzle/{key}/draft")["count"]


def test_work_stops_when_the_tab_that_wanted_it_leaves():
    started, stopped = asyncio.Event(), asyncio.Event()

    async def work():
        started.set()
        try:
            await asyncio.Event().wait()
        finally:
            stopped.set()

    async def receive():
        await started.wait()
        return {"type": "http.disconnect"}

    async def leave():
        with pytest.raises(api.InputError, match="Cancelled"):
            await while_wanted(Request({"type": "http"}, receive), work())
        await asyncio.wait_for(stopped.wait(), 30)

    asyncio.run(leave())


def test_a_draft_is_fixed_named_walked_through_and_taken_away(tab, server):
    page = tab.open(server, f"#/puzzle/{server.puzzles()[0]['key']}")
    page.find("h2", "<b>Half</b> done")
    page.click("Find a fix")
    page.click("Apply")
    page.find(".puzzle-name .verdict", "One solution")
    page.click("Undo", page.find("#top"))  # a notice may not outlast a proof
    page.find(".puzzle-name .verdict", "Several solutions")
    page.see("2 solutions")
    page.click("Apply")
    page.see("Spare clues")

    page.click("Walkthrough")
    page.see("The start")
    page.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_LEFT)
    page.find("h3", "Step 1 of")
    page.click("Next step")
    page.find("img[alt='The grid after step 2']")
    page.press(Keys.END)
    page.see("Solved.")

    # Saving the title gives the puzzle a new key, which must not disturb the next field.
    page.click_on("[role=tab]", "Puzzle")
    page.fill("Title", "All done")
    page.press(Keys.TAB, "Ann")
    page.find("h2", "All done")
    page.press(" Setter", Keys.ENTER)
    page.see("by Ann Setter")
    page.choose("Difficulty", "4")
    page.until(
        lambda: (
            api.open_book(server.folder).outline().sections[0].puzzles[0].puzzle.about.difficulty
            == "4"
        )
    )
    page.until(lambda: page.chromium.current_url.endswith(server.puzzles()[0]["key"]))

    page.click("Copy and download")
    page.find("li", "It leaves out the title")
    page.run("navigator.clipboard.writeText = async (text) => (window.copied = text)")
    page.click("Copy: puzz.link link")
    assert api.verify(api.load_text(page.until(lambda: page.run("return window.copied")))).solution
    page.choose("File", "SVG")
    page.fill("Width", "50")
    page.see("50 × 50 mm")
    page.click("Download: Solution")
    assert page.downloaded("all-done-solution.svg").read_bytes().count(b"<svg") == 1


def test_trust_a_confirmed_guess_and_removal(tab, server):
    page = tab.open(server, f"#/puzzle/{server.puzzles()[1]['key']}")
    page.find("blockquote", "The corners are <i>lonely</i>.")
    assert "--" not in page.text
    page.click("Print it on trust")
    page.until(lambda: server.puzzles()[1]["trust"])
    page.see("It will be printed on trust.")

    page.click("Next puzzle")
    page.click("Confirm this reading")
    page.see("It is proved to have exactly one solution.")
    assert not server.get(f"/api/puzzle/{server.puzzles()[2]['key']}/proof")["guess"]

    page.click("Next puzzle")
    page.see("Cannot be read")
    page.click("Remove")
    page.see("3 of 3")
    page.click("Undo", page.find(".notice"))
    page.see("4 of 4")

    (server.folder / "broken.yaml").write_text(MISTAKEN, encoding="utf-8")
    page.click("Drop the stored solution")
    page.find("img[alt=Solution]")
    server.change("remove", ids=[server.puzzles()[3]["id"]])
    page.see("This puzzle is not in the book")
