"""New puzzles, made on the page."""

import pytest
from selenium.webdriver import Keys

from gridpress import api


def test_every_genre_can_be_asked_for_at_the_size_that_is_offered():
    for genre in api.genres():
        assert api.makeable(genre.name).most_stars >= 1, genre.name


def test_only_what_fits_the_size_is_offered():
    def rules(size):
        return [name for name, _, _ in api.makeable("slitherlink", size).rules]

    assert (rules(7), rules(6)) == (["full-loop"], [])
    assert api.makeable("sudoku", 4).givens
    assert not api.makeable("masyu", 6).givens
    with pytest.raises(api.InputError):
        api.makeable("sudoku", "large")


def sections(server):
    return [(each["title"], len(each["puzzles"])) for each in server.get("/api/book")["sections"]]


def test_requests_that_cannot_be_met_say_why_and_change_nothing(server):
    wish, before = {"genre": "sudoku", "size": "4", "count": 1}, sections(server)
    for wrong, words in [
        ({"count": 0}, "from 1 to 500"),
        ({"genre": "chess"}, "no genre 'chess'"),
        ({"rules": [7]}, "'rules'"),
        ({"givens": "40"}, "no room for 40 givens"),
        ({"section": "9"}, "no longer in the book"),
    ]:
        answer = server.http.post("/api/making", json=wish | wrong)
        assert (answer.status_code, words in answer.json()["error"]) == (400, True), answer.text
    answer = server.post("/api/making", **wish, difficulty=5, title="Hard")
    assert answer["made"] == []
    assert "try a larger size" in answer["problem"]
    assert sections(server) == before


def test_puzzles_join_the_book_as_they_come_and_stay_when_stopped(page, server):
    page.click("Make puzzles")
    page.find(".making-rules")
    page.fill("Size", "4")
    page.fill("How many", "2")
    page.choose("Put them in", "A new section…")
    page.fill("Title of the section", "<b>Small</b>")
    page.click("Variant rules")
    page.fill("Search", "thermometer")
    page.click("Thermometer")
    page.click("Make")
    page.see("2 new puzzles are in the book.")
    assert sections(server)[2:] == [("<b>Small</b>", 2)]
    assert [card["verdict"] for card in server.cards()] == ["unique"] * 5
    made = api.open_book(server.folder).outline().sections[2].puzzles
    assert all(each.puzzle.read_by("thermometer") for each in made)

    page.click("Make more")
    page.choose("Genre", "Hitori")
    page.until(lambda: page.control("Size").get_property("value") == "6x6")
    page.fill("Size", "18")  # slow enough that only a few come before it is stopped
    page.choose("Put them in", "First")
    page.fill("How many", "500")
    page.press(Keys.ENTER)
    page.find(".making-made img")
    page.click("Stop")
    page.see("Stopped.")
    kept = sections(server)[0][1] - 2
    assert 0 < kept < 500
    page.see(f"{kept} of 500")
