"""A sentence that no rule accounts for reaches the reader, whatever is made of the puzzle."""

import pytest

from gridpress import api
from gridpress.book.build import BuildOptions, build
from print.pdfs import texts

EXTRA = "The corners hold no lonely digit."
GRIDS = ("1...|..2.|.3..|...4", "2...|..1.|.3..|...4", "3...|..2.|.1..|...4")


def puzzle(extra=EXTRA, grid=GRIDS[0]):
    rows = "".join(f"  {' '.join(row)}\n" for row in grid.split("|"))
    return f"genre: sudoku\nprose: Normal sudoku rules apply. Enjoy! {extra}\ngrid: |\n{rows}"


def words_of(pdf):
    return " ".join(" ".join(texts(pdf)).split())


@pytest.fixture
def built(tmp_path):
    def make(*extras, keys="", template="page"):
        for number, (extra, grid) in enumerate(zip(extras, GRIDS, strict=False)):
            (tmp_path / f"{number}.yaml").write_text(puzzle(extra, grid), encoding="utf-8")
        listed = ", ".join(f"{{source: {n}.yaml, {keys}}}" for n in range(len(extras)))
        path = tmp_path / "book.yaml"
        path.write_text(f"title: T\ntemplate: {template}\nexample: none\npuzzles: [{listed}]\n")
        return words_of(build(path, BuildOptions(jobs=1, cache=False)).pdfs[""])

    return make


def test_a_book_prints_it_over_its_own_puzzle_alone(built):
    words = built("", EXTRA, "")
    assert words.count(f"The setter adds {EXTRA}") == 1
    assert words.index("2. Sudoku") < words.index(EXTRA) < words.index("3. Sudoku")
    assert "Enjoy" not in words


def test_a_section_prints_it_once_if_every_puzzle_has_it(built):
    words = built(EXTRA, EXTRA)
    assert words.count(EXTRA) == 1
    assert words.index("No digit repeats") < words.index(EXTRA) < words.index("1. Sudoku")


def test_an_entry_may_leave_it_out(built):
    assert "The setter adds" not in built(EXTRA, keys="setter-rules: false")


def test_a_contest_prints_it_with_its_puzzle(built):
    assert built("", EXTRA, keys="solution-code: row 1", template="contest").count(EXTRA) == 1


def test_a_symbol_that_no_font_has_is_spelt_out(built):
    words = built("Avoid the \U0001d11e and 5s.")
    assert "Avoid the [musical symbol g clef] and 5s." in words


def test_a_script_that_no_font_has_does_not_stop_a_book(built):
    words = built(f"{EXTRA} 角には偶数が入ります。")
    assert f"{EXTRA} […]" in words


def test_a_page_says_what_its_proof_leaves_out():
    words = words_of(api.render_bytes(api.load_text(puzzle())).files[0])
    assert f"The setter adds {EXTRA}" in words
    assert "exactly one solution, without what the setter adds" in words
    assert "setter" not in words_of(api.render_bytes(api.load_text(puzzle(""))).files[0])


def test_a_walkthrough_says_that_it_does_not_use_it():
    explained = api.explain(api.load_text(puzzle()), diagrams=True)
    assert [EXTRA in note for note in explained.notes] == [True]
    words = words_of(api.walkthrough_pdf([explained]))
    assert EXTRA in words and "make no use of what the setter adds" in words


@pytest.mark.parametrize("target", ["yaml", "penpa", "sudokupad", "fpuzzles", "ipuz", "puzzlink"])
def test_converting_keeps_it_or_quotes_it_as_lost(target):
    written = api.convert(api.load_text(puzzle()), target)
    kept = EXTRA in (api.load_text(written.text).about.prose or "")
    assert kept != any(EXTRA in loss.what for loss in written.losses)
    assert kept == (target != "puzzlink")
