"""Mending, on the page, a text that cannot be read."""

import asyncio

import pytest
from selenium.webdriver import Keys

from gridpress import api
from gridpress.web.desk import Desk
from gridpress.web.folders import book_in
from support import EXAMPLES

HITORI = api.load(EXAMPLES / "hitori-6x6.yaml")
ROWS = [" ".join(row) for row in zip(*[(str(c.value) for c in HITORI.clues)] * 6, strict=True)]
GRID, MIRRORED = "\n".join(ROWS), "\n".join(row[::-1] for row in ROWS)


@pytest.mark.parametrize(
    ("asked", "removed", "genre"),
    [(0, "1.1", None), (1, "1.1", "hitori"), (2, "2.1", None), (2, "1.1", "kurodoko")],
)
def test_a_text_is_never_that_of_the_puzzle_that_took_its_place(folder, asked, removed, genre):
    desk, removals = Desk(folder), [removed]
    desk.book, desk.folder = book_in(folder)
    desk.cards.follow = desk.thumbnails.expect = lambda puzzles: None
    key = [p.key for section in desk.book.outline().sections for p in section.puzzles][asked]

    def genre_in_its_text(book, entry):
        if removals:
            book.change(book.version(), "remove", ids=[removals.pop()])
        return api.load_text(book.text_of(entry.id)[0]).genre

    assert asyncio.run(desk.ask(key, genre_in_its_text)) == genre


def test_a_bare_grid_is_corrected_given_a_genre_and_undone(page, server):
    server.change("add", text=f"{GRID[:-2]}\n\n{MIRRORED}")
    page.click("Open puzzle 4")
    page.find(".puzzle-text .problem", "5 cells")
    page.fill("Its text or link", GRID)
    page.find(".puzzle-text .problem", "names no genre")
    page.click_on(".puzzle-text .row button", "Hitori")
    page.see("This reads as Hitori 6×6. One solution")
    page.click("Give this genre to puzzle 5 too")
    page.click("Save")
    page.see("It is proved to have exactly one solution.")
    assert [card["genre"] for card in server.cards()[3:]] == ["hitori", "hitori"]

    page.click("Undo", page.find("#top"))
    page.find(".puzzle-text .problem", "5 cells")
    assert all(each["error"] for each in server.puzzles()[3:])


def test_typing_is_not_saved_over_an_editors_change_unless_that_is_asked(page, server):
    server.change("add", text="hello")
    file = server.folder / "added/pasted.txt"
    page.click("Open puzzle 4")
    page.find(".puzzle-text .problem")
    page.fill("Its text or link", f"Hitori\n{MIRRORED}")
    file.write_text("hello again")
    page.see("changed elsewhere while you were typing")
    page.press(Keys.ENTER, holding=Keys.CONTROL)
    page.click("Keep mine")
    assert file.read_text() == "hello again"
    page.click("Save")
    page.see("It is proved to have exactly one solution.")
    assert file.read_text() == f"Hitori\n{MIRRORED}"
