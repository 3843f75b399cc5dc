"""Grids with deep margins, and answers that are pictures."""

from dataclasses import replace

from conformance.examples import read_one
from gridpress.book.contents import Item
from gridpress.book.layout.interior import lay_out
from gridpress.book.layout.tiles import solution_sheet
from gridpress.book.walkthrough import diagrams, marks
from gridpress.draw.extent import Extent
from gridpress.explain import explain
from gridpress.model.sheet import Role, Shape, Text
from gridpress.puzzles.sheets import sheet_of
from gridpress.templates.template import load
from print.shelf import book, genre_item, words

UNEVEN = "genre: nonogram\nrows: [1 1, 3, 1]\ncolumns: [2, 2, 2]\nsolution-code: row 2"


def test_a_codes_arrow_stands_outside_a_ruled_margin():
    sheet = sheet_of(read_one(UNEVEN))
    (arrow,) = (mark for mark in sheet.marks if mark.role is Role.CODE)
    assert (sheet.corner, arrow.cells) == ((-1, -2), ((1, -3),))


def test_a_picture_stands_without_its_clues_among_the_solutions():
    for genre, clues in ("nonogram", False), ("nurikabe", True):
        drawn = solution_sheet(genre_item(genre), load("classic")).marks
        assert any(mark.answer for mark in drawn)
        assert any(isinstance(mark, Text) for mark in drawn) == clues


def test_a_picture_of_twenty_cells_a_side_fits_a_paperback():
    stripes = (
        ", ".join(["4 4 4 2"] * 20),
        ", ".join((["20"] * 4 + ["0"]) * 3 + ["20"] * 2 + ["0"] * 3),
    )
    puzzle = read_one("genre: nonogram\nrows: [{}]\ncolumns: [{}]".format(*stripes))
    solution = tuple(int(col % 5 < 4 and col < 17) for _, col in puzzle.grid.cells)
    (volume,) = lay_out(book(("Pictures", None, Item("stripes", puzzle, solution))))
    assert "1. Nonogram" in words(volume.pages)


def test_a_walkthrough_rings_a_whole_list():
    puzzle = read_one(UNEVEN)
    first = diagrams.illustrate(explain(puzzle)).diagrams[0]
    pair = tuple(clue for clue in puzzle.clues if clue.origin == ((0, -1),))
    drawn = marks.sheet(puzzle, replace(first, cited=pair), Extent(-2, -1, 3, 3), True).marks
    (ring,) = (m for m in drawn if isinstance(m, Shape) and m.role is Role.HIGHLIGHT and m.pen)
    assert ring.at == (-1, 0.5) and ring.width > 1.5 > ring.height
