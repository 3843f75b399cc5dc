"""Marks in cells, on sides and on corners are found as other editors draw them, and no others."""

from dataclasses import replace

import pytest

from gridpress.formats.drawing.claims import claim
from gridpress.formats.drawing.keys import checked
from gridpress.formats.reading import read_text
from gridpress.formats.writing import write
from gridpress.model.errors import InputError
from gridpress.model.sheet import WHITE, Fill, Line, Outline, Role, Shape, Text
from gridpress.puzzles import GENRES, normalise
from gridpress.puzzles.wording import wording_of
from solve.boards import cells
from variants.cell_rows import CELL_ROWS, FOUR, cage, clues
from variants.variant_rows import ROWS, read

PINK = "#ff8080"


def disc(at, size, fill=WHITE, **more):
    return Shape(at=at, width=size, height=size, fill=fill, **more)


def tinted(names):
    return [Fill(cells=(cell,), colour=PINK) for cell in cells(names)]


def caged(label):
    corner = Text(role=Role.CORNER_TEXT, at=(0.1, 0.2), text=label)
    return [Outline(cells=cells("r1c1 r1c2")), corner]


def claimed(marks, rule):
    return claim(replace(read(""), rules=(rule,), unclaimed=tuple(marks)), {})


TWO_ROWS = [Text(at=(2, 0.85), text="1 2"), Text(at=(2, 1.15), text="3")]
NINE = " ".join(f"r{row}c{col}" for row in "123" for col in "123")
FOUND = [
    (
        "inequality",
        [Line(points=((0.93, 0.35), (1.07, 0.5), (0.93, 0.65)))],
        "inequality-signs: [r1c1 > r1c2]",
    ),
    (
        "inequality",
        [disc((1, 0.5), 0.25, pen=None), Text(at=(1, 0.5), text="<")],
        "inequality-signs: [r1c1 < r1c2]",
    ),
    (
        "quadruple",
        [disc((2, 1), 0.7, None), *TWO_ROWS],
        f"quadruples: [{{digits: [1, 2, 3], cells: {FOUR}}}]",
    ),
    (
        "anti-quadruple",
        [disc((2, 1), 0.7), disc((2, 1), 0.65, PINK), *TWO_ROWS],
        f"anti-quadruples: [{{digits: [1, 2, 3], cells: {FOUR}}}]",
    ),
    ("counting-circles", [disc((0.5, 0.5), 0.95, None)], "circles: [r1c1]"),
    ("parity-dot", [disc((1, 0.5), 0.3, PINK)], CELL_ROWS["parity-dot"][0]),
    ("column-indexer", tinted("r1c1 r2c1"), "column-indexers: [r1c1, r2c1]"),
    ("clone", tinted("r1c1 r1c2 r3c2 r3c3"), "clones: [{from: r1c1 r1c2, cells: r3c2 r3c3}]"),
    ("magic-square", tinted(NINE), f"magic-squares: [{NINE}]"),
    ("product-cage", caged("12"), cage("product-cage", 12, "r1c1 r1c2")),
    (
        "little-killer",
        [
            Text(at=(-0.8, 0.2), text="6"),
            Shape(at=(-0.25, 0.75), form="arrow", width=0.7, height=0.2, angle=45),
        ],
        "little-killers: [{sum: 6, from: r1c0, cells: r2c1}]",
    ),
]
LEFT = [
    ("inequality", [Line(points=((0.5, 0.1), (1.5, 0.5), (0.5, 0.9)))]),
    ("quadruple", [disc((2, 1), 0.7), disc((2, 1), 0.65, PINK), *TWO_ROWS]),
    ("counting-circles", [disc((0.5, 0.5), 0.8, "#cccccc", pen=None)]),
    ("parity-dot", [disc((1, 0.5), 0.3)]),
    ("clone", tinted("r1c1 r1c2 r3c2 r4c2")),
    ("product-cage", caged("12+")),
    ("vault", caged("12")),
]


@pytest.mark.parametrize(("rule", "marks", "yaml"), FOUND, ids=[each[0] for each in FOUND])
def test_a_drawing_gives_its_clues(rule, marks, yaml):
    puzzle = normalise(claimed(marks, rule))
    assert not puzzle.unclaimed
    assert puzzle.clues == read(yaml).clues


@pytest.mark.parametrize(("rule", "marks"), LEFT, ids=[each[0] for each in LEFT])
def test_a_look_alike_is_left(rule, marks):
    assert claimed(marks, rule).unclaimed == tuple(marks)


@pytest.mark.parametrize(
    ("meaning", "yaml"),
    [("difference", "white-dots: [r1c1 r1c2]"), ("ratio", "black-dots: [r1c1 r1c2]")],
)
def test_a_coloured_dot_is_a_plain_one_only_if_it_is_picked(meaning, yaml):
    red, blue = disc((1, 0.5), 0.3, "#cc0000"), disc((2, 0.5), 0.3, "#2060ff")
    drawn = replace(read(""), unclaimed=(red, blue))
    puzzle = normalise(claim(drawn, checked({"grey-dots@red": (meaning,)}, GENRES["sudoku"])))
    assert (puzzle.clues, puzzle.unclaimed) == (read(yaml).clues, (blue,))
    with pytest.raises(InputError, match="does not read these"):
        checked({"grey-dots": (meaning, "parity-dot")}, GENRES["sudoku"])


def test_a_signed_cage_is_not_proved_as_a_killer_cage():
    assert not normalise(claimed(caged("6×"), "killer")).understood


@pytest.mark.parametrize("name", CELL_ROWS)
def test_sudokupad_loses_nothing_and_fpuzzles_proves_nothing_else(name):
    puzzle = read(ROWS[name].yaml, ROWS[name].side)
    assert write(puzzle, "sudokupad")[1] == ()
    (entry,) = read_text(write(puzzle, "fpuzzles")[0], "link")
    assert not entry.puzzle.understood


@pytest.mark.parametrize("form", ["penpa", "sudokupad"])
@pytest.mark.parametrize("circled", ["r4c4", "r1c1, r4c4"])
def test_the_end_of_a_line_is_a_counting_circle_only_if_it_was(form, circled):
    puzzle = read(f"between-lines: [r1c1 r1c2 r1c3]\ncircles: [{circled}]")
    assert write(puzzle, form)[1] == ()
    assert "only if it is drawn double" in wording_of(puzzle).lines()[-1]


@pytest.mark.parametrize(
    ("yaml", "cause"),
    [
        (cage("product-cage"), "must have a number"),
        (cage("contains", "'02'"), "cannot start with 0"),
        (cage("vault", 3), "takes no value"),
        (cage("equality-cage"), "even number of cells"),
        (cage("look-and-say", 213), "pairs of a count and a digit"),
        (clues("cages", "same-digits-cage", "cells: r1c1", "cells: r3c2 r3c3"), "of one size"),
        ("magic-squares: [r1c1 r1c2 r2c1 r2c2]", "3 by 3 or larger"),
        ("grey-dots: [r1c1 r1c2]", "needs a rule"),
        (clues("grey-dots", "sum-dot", "cells: r1c1 r1c2"), "must have a number"),
        (clues("quadruples", "highest-of-four", f"digits: [1, 2], cells: {FOUR}"), "one digit"),
    ],
)
def test_a_malformed_clue_is_refused(yaml, cause):
    with pytest.raises(InputError, match=cause):
        read(yaml)


def test_a_cage_sign_needs_a_cage_on_each_side_and_gives_a_lone_cell_a_meaning():
    assert (
        "one cage on each side" in read("cages: [r1c1 r1c2]\ncage-signs: [r1c2 < r1c3]").doubts[0]
    )
    assert not read("cages: [r1c1 r1c2, r1c3]\ncage-signs: [r1c2 = r1c3]").doubts


@pytest.mark.parametrize(
    ("circles", "cause"),
    [
        ("{rule: counting-set, cells: r1c1}", "needs a letter"),
        ("{value: A, cells: r1c1}", "takes no value"),
        (", ".join(f"{{rule: counting-set, value: {s}, cells: r1c1}}" for s in "AB"), "one set"),
    ],
)
def test_a_circle_is_in_one_counting_set(circles, cause):
    with pytest.raises(InputError, match=cause):
        read(f"circles: [{circles}]")
