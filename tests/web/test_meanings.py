"""Choosing what a drawing means: the lists that are offered, and the page that shows them."""

import json
from dataclasses import replace

import pytest
from selenium.webdriver import ActionChains, Keys

from gridpress import api
from gridpress.kinds.clues.regions import boxes
from gridpress.puzzles.sheets import sheet_of
from support import EXAMPLES

# The givens leave two answers. A line from r1c1 to the 3 below it tells them apart.
GIVENS = ("..34", "3412", "..43", "4321")
ONE_FIRST = "1234341221434321"
MARKUP = "<img src=x> Good luck!"


def line(colour, *cells):
    return {"color": colour, "thickness": 12, "wayPoints": [[r + 0.5, c + 0.5] for r, c in cells]}


BLACK, RED = line("#000000", (0, 0), (1, 0)), line("#ff0000", (3, 2), (3, 3))


def drawing(*lines, more=None, **metadata):
    cells = [[{} if digit == "." else {"value": digit} for digit in row] for row in GIVENS]
    data = {"cells": cells, "regions": boxes(4), "lines": lines, "metadata": metadata}
    return json.dumps(data | (more or {}))


def asked(text, read_as=None):
    return api.meanings(api.load_text(text), api.load_text(text, read_as=read_as), read_as)


def test_what_the_setter_says_comes_first_and_what_the_solution_breaks_last():
    text = "Adjacent digits along a black line differ by at least 2."
    (question,) = asked(drawing(BLACK, rules=text, solution=ONE_FIRST)).questions
    first, *_, broken, last = question.offers
    assert (question.name, first.heading, last.name) == ("Lines", "Whispers", "decoration")
    assert "The stored solution obeys it" in first.reasons
    assert broken.against
    assert next(offer for offer in question.offers if offer.name == "renban").against


def test_a_number_in_the_setters_text_is_offered():
    text = "Adjacent digits along a black line differ by at least 3."
    first = asked(drawing(BLACK, rules=text)).questions[0].offers[0]
    assert (first.name, first.number) == ("whispers", 3)


def test_every_offer_explains_its_marks_and_the_question_keeps_its_place():
    text = drawing(BLACK, RED)
    for offer in asked(text).questions[0].offers:
        found = asked(text, {offer.key: [offer.name]})
        assert [(each.name, each.chosen) for each in found.questions] == [
            ("Lines", (offer.name,)),
            ("Red lines", ()),
        ]
        assert set(found.read.unclaimed) == set(found.questions[1].marks)


IN_R1C1 = {"center": [0.5, 0.5], "backgroundColor": "#ff8888"}


@pytest.mark.parametrize(
    "more",
    [
        {"underlays": [IN_R1C1 | {"width": 1, "height": 1}]},
        {"underlays": [IN_R1C1 | {"width": 0.7, "height": 0.7}]},
        {"cages": [{"cells": [[0, 0]]}]},
    ],
    ids=["tint", "square", "cage"],
)
def test_a_mark_that_singles_out_a_cell_may_be_odd_or_even(more):
    text = drawing(more=more)
    (question,) = asked(text).questions
    for offer in question.offers:
        meaning = offer.name + ":1" * offer.numbered
        found = asked(text, {offer.key: [meaning]})
        assert [(q.name, q.chosen) for q in found.questions] == [(question.name, (meaning,))]
        assert not found.read.unclaimed
    keys = {offer.name: offer.key for offer in question.offers}
    for name, first in (("odd", 1), ("even", 2)):
        result = api.verify(asked(text, {keys[name]: [name]}).read)
        assert (result.verdict, result.solution[0]) == ("unique", first)


def test_a_grey_tint_is_not_called_the_usual_mark_for_odd():
    grey = IN_R1C1 | {"backgroundColor": "#cfcfcf", "width": 1, "height": 1}
    (question,) = asked(drawing(more={"underlays": [grey]})).questions
    assert {offer.name for offer in question.offers if offer.reasons} == {"minimum", "maximum"}


def test_unread_marks_are_named_by_their_look_and_not_by_their_key():
    tinted = drawing(more={"underlays": [IN_R1C1 | {"width": 1, "height": 1}]})
    plain = [api.Notice(note).plain for note in api.verify(api.load_text(tinted)).notes]
    assert "no rule reads the shaded cells at r1c1" in plain


def test_a_group_keeps_its_key_when_it_is_the_last_of_its_sort():
    found = asked(drawing(BLACK, RED), {"lines@red": ["decoration"]})
    assert [each.keys for each in found.questions] == [("lines@black",), ("lines@red",)]


def test_a_choice_written_by_hand_stays_in_sight():
    *_, last = asked(drawing(BLACK), {"lines@r1c1": ["renban"]}).questions
    assert (last.keys, last.chosen) == (("lines@r1c1",), ("renban",))


def test_rules_with_no_marks_that_the_text_names_come_first():
    rules = asked(drawing(rules="Cells a knight's move apart cannot hold the same digit.")).rules
    assert (rules[0].name, bool(rules[0].reasons), rules[1].reasons) == ("anti-knight", True, ())


@pytest.fixture
def folder(tmp_path):
    fog = {"foglight": [[0, 0]]}
    (tmp_path / "a.json").write_text(drawing(BLACK, RED, more=fog, rules=MARKUP))
    hitori = api.load(EXAMPLES / "hitori-6x6.yaml")
    marks = sheet_of(hitori).marks
    bare = api.Puzzle(None, hitori.grid, unclaimed=tuple(replace(m, clue=None) for m in marks))
    (tmp_path / "b.txt").write_text(api.convert(bare, "penpa").text)
    book = "title: Drawings\nsections:\n  - title: All\n    puzzles:\n      - a.json\n"
    (tmp_path / "book.yaml").write_text(book + "      - {source: b.txt, infer: false}\n")
    return tmp_path


def test_choices_are_saved_shown_changed_and_undone(tab, server):
    def saved():
        return (server.folder / "book.yaml").read_text()

    def answers():
        return tab.texts(".question .answer")

    def pick(question, meaning, shown):
        tab.click(question)
        tab.click(meaning)
        tab.until(lambda: shown in answers())

    def lit():
        return tab.texts(".question.lit .question-name b"), len(tab.all(".lit .glow path"))

    sudoku, unnamed = server.puzzles()
    assert server.http.get("/api/meanings/nothing").status_code == 404
    tab.open(server, f"#/puzzle/{sudoku['key']}").click("Meanings")
    tab.find(".meanings .prose", MARKUP)
    tab.see("3 things still to explain")

    tab.find(".spotlight .target")
    red = tab.all(".spotlight .target")[1]
    ActionChains(tab.chromium).move_to_element(red).perform()
    tab.until(lambda: lit() == (["Red lines"], 1))
    tab.run("arguments[0].focus()", tab.control("Lines"))
    tab.until(lambda: lit() == (["Lines"], 1))

    tab.press(Keys.ENTER, Keys.TAB, "renban", Keys.TAB, Keys.ENTER)
    tab.until(lambda: "Renban" in answers() and tab.focused.text.startswith("Lines"))
    pick("Red lines", "Decoration", "Decoration")
    pick("Fog", "Harmless", "Harmless")
    tab.find(".meanings-status", "One solution")
    assert "renban" in saved()
    assert tab.chromium.current_url.endswith(server.puzzles()[0]["key"])

    pick("Rules with no marks", "Anti-king", "Anti-king")
    tab.find(".meanings-status", "No solution")
    tab.click("Undo")
    tab.find(".meanings-status", "One solution")
    assert "anti-king" not in saved()

    tab.click("Lines")
    tab.fill("Number for Whispers", "2")
    tab.press(Keys.ENTER)
    tab.until(lambda: "Whispers (2)" in answers())
    assert "whispers:2" in saved()
    assert "renban" not in saved()
    pick("Lines", "Clear this choice", "Choose")

    tab.open(server, f"#/puzzle/{unnamed['key']}").click("Meanings")
    pick("Genre", "Hitori", "Hitori")
    tab.find(".meanings-status", "One solution")
    assert "genre: hitori" in saved()
    pick("Genre", "Clear this choice", "Choose")
    assert "genre" not in saved()
