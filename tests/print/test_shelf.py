"""The books on our shelf read without a problem, and hold what their titles promise."""

from collections import Counter
from functools import cache

import pytest

from gridpress.book.source.reader import BookReader
from gridpress.book.source.report import Report
from gridpress.book.walkthrough import diagrams, marks
from gridpress.draw.extent import Extent
from gridpress.explain import explain
from gridpress.model.sheet import Role, Shape, Text
from support import ROOT

NAMES = sorted(path.parent.name for path in ROOT.glob("books/*/book.yaml"))


@cache
def read(name):
    report = Report()
    return BookReader(ROOT / "books" / name / "book.yaml", report).read(), report


def puzzles(name):
    return [item for section in read(name)[0].sections for item in section.puzzles]


@pytest.fixture(autouse=True)
def nothing_is_generated(monkeypatch):
    def only_saved(request, means, store, kept):
        assert len(kept) == request.count, f"{request.name} is not saved with its book"
        return ()

    monkeypatch.setattr("gridpress.book.source.generated.saved", only_saved)


@pytest.mark.parametrize("name", NAMES)
def test_a_book_is_complete_and_needs_no_grading(name):
    book, report = read(name)
    assert (report.problems, report.shortfalls, report.warnings) == ([], [], [])
    assert book.introduction and (book.imprint.blurb or book.template.settings.worksheet)
    assert all(section.example for section in book.primers or book.sections)
    assert all(item.stars for item in puzzles(name)) or not book.stars


@pytest.mark.parametrize("name", NAMES)
def test_a_book_uses_all_its_saved_puzzles_easiest_first(name):
    book, report = read(name)
    assert set((ROOT / "books" / name).glob("generated/*")) <= set(report.inputs)
    for section in book.sections:
        stars = [item.stars or 0 for item in section.puzzles]
        assert stars == sorted(stars), section.title


def test_the_sampler_has_a_few_puzzles_of_each_of_its_genres():
    sections = read("sampler")[0].sections
    assert all(len({item.puzzle.genre for item in section.items()}) == 1 for section in sections)
    assert {len(section.puzzles) for section in sections} <= {2, 3}
    assert sum(section.walkthrough for section in sections) == 2


def test_dynasty_has_sixty_puzzles_with_walkthroughs_for_kdp():
    book, items = read("dynasty")[0], puzzles("dynasty")
    genres = Counter(item.puzzle.genre for item in items)
    assert genres == {"smullyanic-dynasty": 24, "hitori": 12, "heyawake": 12, "kurodoko": 12}
    assert {item.stars for item in items} == {1, 2, 3, 4, 5}
    assert all(section.walkthrough for section in book.sections)
    assert book.printer == "kdp"


def test_the_doppelganger_round_has_its_codes_and_points():
    book, items = read("doppelganger")[0], puzzles("doppelganger")
    assert book.template.settings.contest
    assert {item.puzzle.grid.rows for item in items} == {4, 6, 9}
    assert all(item.puzzle.codes for item in book.items())
    assert f"{sum(item.points for item in items)} points" in book.introduction


def test_the_large_print_book_has_forty_sudoku_for_kdp():
    book, items = read("large-print-sudoku")[0], puzzles("large-print-sudoku")
    assert Counter(item.puzzle.genre for item in items) == {"sudoku": 40}
    assert {item.stars for item in items} == {1, 2, 3, 4}
    assert book.printer == "kdp"


def test_a_walkthrough_rings_a_room_number_in_its_corner():
    example = next(s.example for s in read("dynasty")[0].sections if s.title == "Heyawake").puzzle
    diagram = diagrams.illustrate(explain(example)).diagrams[0]
    drawn = marks.sheet(example, diagram, Extent(0, 0, 5, 5), True).marks
    numbers = [mark for mark in drawn if isinstance(mark, Text) and mark.clue]
    rings = [m for m in drawn if isinstance(m, Shape) and m.role == Role.HIGHLIGHT and m.pen]
    assert rings
    for ring in rings:
        assert any(ring.at == pytest.approx((n.at[0] + n.size / 4, n.at[1])) for n in numbers)


def test_the_newsstand_book_has_the_chapters_that_it_promises_for_ingramspark():
    book = read("newsstand")[0]
    assert len(book.sections) == 17 and book.imprint.subtitle.startswith("Seventeen")
    assert all(len({item.stars for item in each.puzzles}) >= 3 for each in book.sections)
    assert book.printer == "ingramspark" and book.cover.wrap


def test_the_childrens_book_has_thirty_six_gentle_sudoku():
    items = puzzles("first-puzzles")
    assert Counter(item.puzzle.grid.rows for item in items) == {4: 14, 6: 10, 9: 12}
    assert {item.stars for item in items} == {1, 2}
