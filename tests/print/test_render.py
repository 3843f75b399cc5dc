from dataclasses import replace
from io import BytesIO

import pypdfium2
import pytest
from lxml import etree
from PIL import Image

from gridpress import api
from gridpress.book.layout.flow import Block, paginate
from gridpress.book.render import render
from gridpress.draw.box import MM, Box
from gridpress.formats import read
from gridpress.model.grid import Grid
from gridpress.model.proof import Proof, Verdict
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Role
from gridpress.puzzles.sheets import sheet_of
from gridpress.solve import verify
from print.pdfs import texts
from support import EXAMPLES


def example(name, **about):
    puzzle = next(read(str(EXAMPLES / f"{name}.yaml"))).puzzle
    return replace(puzzle, about=replace(puzzle.about, **about))


def page_text(puzzle, proof, show="both"):
    (text,) = texts(render([(puzzle, proof)], "pdf", show).files[0])
    return text


def svg(puzzle, proof, show="both"):
    return etree.fromstring(render([(puzzle, proof)], "svg", show).files[0])


def shaded(root):
    return len(root.findall("{*}path[@fill='#bfbfbf']"))


def test_the_wordiest_example_fits_one_page_with_its_code():
    puzzle = example("doppelganger-9x9", author="A. Setter")
    rendered = render([(puzzle, Proof(Verdict.UNIQUE, (puzzle.solution,)))], "pdf")
    (text,) = texts(rendered.files[0])
    assert rendered.warnings == []
    for words in ("Δ Five Polygons", "by A. Setter", "Numbered rooms", "472358160", "Proved"):
        assert words in text
    assert b"Helvetica" not in rendered.files[0]


@pytest.mark.parametrize(("show", "knaves"), [("both", 6), ("solution", 6), ("puzzle", 0)])
def test_show_decides_whether_knaves_are_shaded(show, knaves):
    puzzle = example("smullyanic-5x5")
    assert shaded(svg(puzzle, verify(puzzle), show)) == knaves


def test_a_puzzle_alone_does_not_give_away_its_code():
    puzzle = example("doppelganger-4x4")
    assert "2013" in page_text(puzzle, verify(puzzle))
    assert "2013" not in page_text(puzzle, verify(puzzle), "puzzle")


@pytest.mark.parametrize("verdict", sorted(set(Verdict) - {Verdict.UNIQUE, Verdict.MULTIPLE}))
def test_no_other_verdict_shows_a_solution(verdict):
    puzzle = example("smullyanic-5x5")
    proof = Proof(verdict, (puzzle.solution,))
    assert shaded(svg(puzzle, proof)) == 0
    text = page_text(puzzle, proof)
    assert "Not proved" in text
    assert "Proved to have" not in text


def test_multiple_rings_each_differing_cell_in_both_grids():
    puzzle = example("smullyanic-5x5")
    puzzle = replace(puzzle, clues=puzzle.clues[:12], solution=None)
    proof = verify(puzzle)
    rings = [path for path in svg(puzzle, proof).findall("{*}path") if "C" in path.get("d")]
    assert len(rings) == 2 * sum(a != b for a, b in zip(*proof.solutions, strict=True)) > 0
    assert "more than one solution" in page_text(puzzle, proof)


def test_the_authors_prose_stands_alone_unless_the_puzzle_is_proved():
    puzzle = example("smullyanic-5x5", prose="Knaves wear hats.")
    proved, doubted = (page_text(puzzle, p) for p in (verify(puzzle), Proof(Verdict.UNVERIFIED)))
    assert ("wear hats" in proved, "never share" in proved) == (True, True)
    assert ("wear hats" in doubted, "never share" in doubted) == (True, False)


def test_our_wording_warns_where_it_may_be_incomplete():
    puzzle = example("smullyanic-5x5")
    assert "may be missing" not in page_text(puzzle, None, "puzzle")
    assert "may be missing" in page_text(replace(puzzle, unknown=("a cage",)), None, "puzzle")


def test_markup_prints_as_typed():
    title = "Δ a<b & <i>c</i>"
    puzzle = example("smullyanic-5x5", title=title)
    assert title in page_text(puzzle, None, "puzzle")
    assert title in [text.text for text in svg(puzzle, None, "puzzle").findall("{*}text")]


def test_a_missing_glyph_is_named():
    rendered = render([(example("smullyanic-5x5", title="数"), None)], "pdf")
    assert "U+6570" in rendered.warnings[0]


def test_long_prose_runs_on_with_a_warning_and_loses_nothing():
    puzzle = Puzzle(None, Grid(9, 9), about=example("smullyanic-5x5", prose="word " * 2000).about)
    rendered = render([(puzzle, None)], "pdf", "puzzle")
    assert " ".join(texts(rendered.files[0])).count("word") == 2000
    assert "pages" in rendered.warnings[0]


@pytest.mark.parametrize("size", [(1, 1), (100, 100), (2, 100), (100, 2)])
def test_ink_stays_inside_the_margins(size):
    rendered = render([(Puzzle(None, Grid(*size)), None)], "pdf")
    (page,) = pypdfium2.PdfDocument(rendered.files[0])
    left, top, right, bottom = page.render().to_pil().point(lambda v: 255 - v).getbbox()
    assert min(left, top, page.get_width() - right, page.get_height() - bottom) > 19 * MM
    assert bool(rendered.warnings) == (100 in size)


def test_one_pdf_but_a_picture_for_each_and_the_same_bytes_again():
    items = [(example("smullyanic-5x5"), None), (example("doppelganger-4x4"), None)]
    (pdf,) = render(items, "pdf").files
    assert len(texts(pdf)) == 2
    assert render(items, "pdf").files == [pdf]
    assert [Image.open(BytesIO(file)).format for file in render(items, "png").files] == ["PNG"] * 2


def test_a_template_sets_the_paper_and_words(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("trim: letter\nwords: {rules: Regeln}\n")
    (pdf,) = render([(example("smullyanic-5x5"), None)], "pdf", "puzzle", str(path)).files
    assert pypdfium2.PdfDocument(pdf)[0].get_size() == (612, 792)
    assert "Regeln" in texts(pdf)[0]


def test_a_heading_moves_to_the_next_page_with_its_text():
    blocks = [Block(Box(1, 80)), Block(Box(1, 10), 5, keep=True), Block(Box(1, 10))]
    assert [page.height for page in paginate(blocks, 100)] == [80, 20]


def test_only_a_hole_with_cells_all_round_it_is_crossed_out():
    puzzle = api.load_text("genre: shikaku\ngrid: |\n  x 2 .\n  2 x 2\n  . 1 .")
    sheet = sheet_of(puzzle)
    assert (sheet.ruling.holes, sheet.crossed) == ({(0, 0), (1, 1)}, ((1, 1),))


def test_the_ring_round_a_difference_is_no_white_pearl():
    marks = sheet_of(example("masyu-7x7"), None, [(0, 0)]).marks
    (ring,) = (mark for mark in marks if mark.role is Role.HIGHLIGHT)
    assert ring.pen.dash and not any(getattr(m, "pen", None) == ring.pen for m in {*marks} - {ring})
