"""The worksheet and kids templates, and empty words."""

import pypdfium2
import pytest

from gridpress import api
from gridpress.book.contents import Book, BookError, Item, LayoutChoices, Section
from gridpress.book.layout import playful
from gridpress.book.layout.interior import lay_out
from gridpress.draw.box import Figure, Run, flatten
from gridpress.model.errors import InputError
from gridpress.solve import verify
from gridpress.templates.phrases import check_dispensable
from gridpress.templates.template import load, page_words
from support import EXAMPLES, ROOT


def item(path):
    puzzle = api.load(path)
    return Item(path.name, puzzle, verify(puzzle).solution)


SMALL = item(ROOT / "books/first-puzzles/owls-puzzle.yaml")
MASYU = item(EXAMPLES / "masyu-7x7.yaml")


def worksheets(*items, words=None, layout=None, introduction="Look first.", **more):
    section = Section("Friday", None, items, introduction, layout or LayoutChoices())
    template = load("worksheet").with_words(words or {}, {})
    return lay_out(Book("Set", "Editor", template, (section,), (), **more))


def runs(page):
    return [ink.text for *_, ink in flatten(page) if isinstance(ink, Run)]


def texts(volume):
    return [" ".join(runs(page)).replace("\xa0", " ") for page in volume.pages]


def test_every_sheet_stands_alone_with_the_rules_of_its_own_puzzles():
    sheets = texts(worksheets(*[SMALL] * 5, MASYU)[0])
    assert len(sheets) == 3
    for number, sheet in enumerate(sheets, 1):
        assert sheet.startswith("Name Date Friday Look first.")
        assert sheet.endswith(f"Set Sheet {number}") and "page" not in sheet
    assert ["from 1 to 4" in sheet for sheet in sheets] == [True, True, False]
    assert ["loop" in sheet for sheet in sheets] == [False, False, True]


def test_only_the_second_volume_has_answers_and_credits():
    sheets, answers = worksheets(*[SMALL] * 5, MASYU)
    assert (sheets.suffix, answers.suffix) == ("", "-answers")
    digits = [sum(map(str.isdigit, runs(volume.pages[0]))) for volume in (sheets, answers)]
    assert digits == [4 * 8, 5 * 16]
    key = " ".join(texts(answers))
    assert [key.count(f"Sheet {number}") for number in (1, 2, 3)] == [4, 1, 1]
    assert "Nikoli" in key and "Nikoli" not in " ".join(texts(sheets))


def test_hints_are_for_the_teacher(tmp_path):
    puzzle = ROOT / "books/first-puzzles/owls-puzzle.yaml"
    (tmp_path / "p.yaml").write_text(puzzle.read_text())
    (tmp_path / "book.yaml").write_text("title: T\ntemplate: worksheet\nhints: 1\npuzzles: p.yaml")
    api.build(tmp_path / "book.yaml", tmp_path / "t.pdf", cache=False)
    sheets, answers = (
        " ".join(
            page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(tmp_path / name)
        )
        for name in ("t.pdf", "t-answers.pdf")
    )
    assert "Hint" in answers and "Hint" not in sheets


def test_an_example_stands_only_beside_the_rules_that_it_follows():
    section = Section("Friday", SMALL, (SMALL, item(EXAMPLES / "sudoku-9x9.yaml")))
    sheets = texts(lay_out(Book("Set", None, load("worksheet"), (section,), ()))[0])
    assert ["Example" in sheet for sheet in sheets] == [True, False]


def test_the_book_chooses_how_many_share_a_sheet():
    assert len(worksheets(*[SMALL] * 4, layout=LayoutChoices(per_page=2))[0].pages) == 2


def test_an_empty_word_leaves_out_the_date():
    assert texts(worksheets(SMALL, words={"date": ""})[0])[0].startswith("Name Friday")


def test_what_a_sheet_cannot_be_is_refused():
    with pytest.raises(BookError, match="remove 'printer'"):
        worksheets(SMALL, printer="kdp")
    with pytest.raises(BookError, match="no room for puzzles"):
        worksheets(SMALL, introduction="Look.\n\n" * 40)


@pytest.mark.parametrize("key", ["and", "not-proved", "verdict-none", "lifted-rules"])
def test_a_word_that_a_rule_or_a_caution_needs_may_not_be_empty(key):
    with pytest.raises(InputError, match=f"'{key}' is empty"):
        check_dispensable(key, page_words())


@pytest.mark.parametrize("trim", ["6x9", "8.5x11"])
def test_ornaments_keep_within_the_room_that_they_claim(trim):
    t = load("kids", trim=trim)
    drawn = playful.underline(90, t), playful.bunting(28, t), playful.meadow(8, t), playful.sun(t)
    for box in drawn:
        contours = [c for ink in box.ink if isinstance(ink, Figure) for c in ink.contours]
        points = [point for contour in contours for step in contour.steps for point in step]
        assert points
        assert all(-1 <= x <= box.width + 1 and -1 <= y <= box.height + 1 for x, y in points)


@pytest.mark.parametrize(("count", "shares"), [(3, [3]), (5, [4, 1])])
def test_puzzles_left_over_take_no_sheet_that_they_need_not(count, shares):
    sheets = texts(worksheets(*[SMALL] * count)[0])
    assert [sum(f" {n}. " in s.split("box.")[1] for n in range(1, 6)) for s in sheets] == shares


def test_a_sheet_of_a_mixed_section_has_its_rules_under_their_genres_name():
    sudoku, masyu = texts(worksheets(SMALL, MASYU)[0])
    assert "Look first. Sudoku Write" in sudoku and "Look first. Masyu Draw" in masyu
