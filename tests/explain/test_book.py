import re

import pypdfium2
import pytest

from gridpress import api
from gridpress.book import build
from gridpress.book.proving import grading as solving
from gridpress.explain import explain
from support import EXAMPLES

COURT, SECOND, THIRD = (EXAMPLES / f"smullyanic-{n}x{n}.yaml" for n in (5, 6, 7))


@pytest.fixture
def make(tmp_path, monkeypatch):
    """Builds a book, and gives the result, its text, and its first section as it was set."""
    books, lay_out = [], build.lay_out
    monkeypatch.setattr(build, "lay_out", lambda book: books.append(book) or lay_out(book))
    monkeypatch.setenv("GRIDPRESS_CACHE", str(tmp_path / "cache"))

    def made(keys):
        (tmp_path / "book.yaml").write_text(f"title: T\n{keys}\n")
        built = api.build(tmp_path / "book.yaml", tmp_path / "book.pdf")
        text = " ".join(p.get_textpage().get_text_range() for p in pypdfium2.PdfDocument(built.pdf))
        return built, " ".join(text.split()), books[-1].sections[0]

    return made


def test_the_authors_walkthrough_replaces_ours(make):
    section = f"walkthrough: true\npuzzles: {SECOND}\nexample: "
    assert "r2c3 is the cell" in make(f"{section}{COURT}")[1]
    text = make(f"{section}{{source: {COURT}, walkthrough: Start in a *corner*.}}")[1]
    assert "How to solve it Start in a corner." in text
    assert "r2c3 is the cell" not in text


def test_only_an_example_takes_a_walkthrough(make):
    with pytest.raises(api.InputError, match="only an 'example'"):
        make(f"puzzles: [{{source: {COURT}, walkthrough: true}}]")


def test_hints_pass_over_the_givens(make):
    path = EXAMPLES / "sudoku-9x9.yaml"
    _, text, section = make(f"hints: 3\npuzzles: {path}")
    assert section.puzzles[0].hints == tuple(
        s.text for s in explain(api.load(path)).deductions[1:4]
    )
    assert sorted(section.puzzles[0].hint_diagram.new.values()) == [1, 2, 3]
    assert re.search(r"Hints r2c3.*?Puzzle on page \d", text)


def test_stars_are_the_authors_or_ours_and_sort_a_section(make):
    puzzles = f"sort: difficulty\npuzzles: [{{source: {THIRD}, difficulty: 5}}, {SECOND}]"
    ours = api.grade(api.load(SECOND)).difficulty
    assert [item.stars for item in make(puzzles)[2].puzzles] == [ours, 5]
    assert [item.stars for item in make(f"stars: false\n{puzzles}")[2].puzzles] == [None, 5]


def test_a_grade_is_cached_but_a_time_out_is_only_a_warning(make, monkeypatch):
    def slow(puzzle, seconds):
        raise api.NotExplained(api.Verdict.TIMEOUT, "out of time")

    stars = make(f"puzzles: {SECOND}")[2].puzzles[0].stars
    monkeypatch.setattr(solving, "grade", slow)
    built, _, section = make(f"puzzles: [{SECOND}, {THIRD}]")
    assert stars
    assert [item.stars for item in section.puzzles] == [stars, None]
    assert sum("no stars" in warning for warning in built.warnings) == 1
