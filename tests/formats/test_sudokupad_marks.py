"""Marks that setters draw in unusual ways are read as the clues that they look like."""

import json
from dataclasses import replace

import pytest

from gridpress.formats.base import Hints
from gridpress.formats.reading import read_text
from gridpress.formats.writing import write
from gridpress.kinds.clues.regions import boxes
from gridpress.model.sheet import Fill
from gridpress.puzzles import normalise
from gridpress.solve.doubts import doubts


def drawn(rules="", read_as=None, **items):
    data = {"cells": [[{}] * 4] * 4, "regions": boxes(4), "metadata": {"rules": rules}, **items}
    (entry,) = read_text(json.dumps(data), hints=Hints(read_as=read_as or {}))
    assert entry.error is None
    return entry.puzzle


def line(*points, colour="#00cc00", thickness=10, **more):
    return {"wayPoints": points, "color": colour, "thickness": thickness, **more}


def ring(at, size=0.8, **paint):
    return {"center": at, "width": size, "height": size, "rounded": True, **paint}


def cells_of(puzzle, kind):
    return sorted(clue.cells for clue in puzzle.of_kind(kind))


RENBAN = {"lines": ("renban",)}
ROW = ((0, 0), (0, 1), (0, 2))


@pytest.mark.parametrize(
    "points",
    [
        [[0.5, 0.9], [0.5, 2.1]],
        [[0.5, 0], [0.5, 2.5]],
        [[0.7, 0.5], [0.7, 1.5], [0.7, 2.5]],
        [[0.5, 0.3], [0.5, 2.7]],
    ],
    ids=["short", "from the frame", "aside", "long"],
)
def test_a_line_that_misses_the_centres(points):
    puzzle = drawn(lines=[line(*points)], read_as=RENBAN)
    assert (cells_of(puzzle, "line"), puzzle.unclaimed) == ([ROW], ())


def test_a_line_whose_last_cell_is_in_doubt_is_not_called_decoration():
    puzzle = drawn(lines=[line([0.5, 0.5], [0.5, 3])], read_as=RENBAN)
    said = " ".join(doubts(puzzle))
    assert not puzzle.of_kind("line") and "off centre" in said and "decoration" not in said


def test_lines_that_keep_apart_are_not_joined():
    lines = [line([0.5, 0.5], [0.5, 2.1]), line([0.9, 2.5], [2.5, 2.5])]
    puzzle = drawn(lines=lines, read_as=RENBAN)
    assert all(len(cells) == 3 for cells in cells_of(puzzle, "line"))
    assert len(puzzle.unclaimed) + len(puzzle.of_kind("line")) == 2


def test_a_line_from_rim_to_rim():
    rings = [ring([0.5, x], borderColor="#000") for x in (0.5, 2.5)]
    items = {"lines": [line([0.5, 0.9], [0.5, 2.1], thickness=2)], "underlays": rings}
    puzzle = drawn(read_as={"between-lines": ("between",)}, **items)
    assert (cells_of(puzzle, "between-line"), puzzle.unclaimed) == ([ROW], ())


@pytest.mark.parametrize("gap", [0, 0.01])
def test_a_diagonal_may_stop_inside_the_frame(gap):
    puzzle = drawn(lines=[line([gap, gap], [4 - gap, 4 - gap], thickness=1)])
    assert (puzzle.rules, puzzle.unclaimed) == (("falling-diagonal",), ())


def test_a_quadruple_in_two_rows():
    texts = [{"center": [y, 1], "text": t, "fontSize": 14} for y, t in ((0.85, "1 2"), (1.15, "4"))]
    circle = ring([1, 1], 0.7, borderColor="#000", backgroundColor="#ffffff")
    puzzle = drawn(overlays=[circle, *texts], read_as={"quadruples": ("quadruple",)})
    assert ([c.value for c in puzzle.of_kind("quadruple")], puzzle.unclaimed) == ([(1, 2, 4)], ())


def test_a_bulb_in_the_middle_needs_the_rules_to_speak_of_thermometers():
    items = {
        "lines": [line([0.5, 0.5], [0.5, 2.5], colour="#cfcfcf")],
        "underlays": [ring([0.5, 1.5], backgroundColor="#cfcfcf")],
    }
    assert cells_of(drawn("Thermos rise.", **items), "thermometer") == [ROW[1::-1], ROW[1:]]
    assert not drawn("Grey circles are odd.", **items).of_kind("thermometer")


def test_a_branch_of_a_thermometer_starts_at_the_bulb():
    stems = [[0.5, 0.5], [0.5, 2.5]], [[1.5, 1.5], [0.5, 1.5]]
    bulb = ring([0.5, 0.5], backgroundColor="#cfcfcf")
    puzzle = drawn("Thermo", lines=[line(*s, colour="#cfcfcf") for s in stems], underlays=[bulb])
    assert cells_of(puzzle, "thermometer") == [ROW, (*ROW[:2], (1, 1))]


def test_shading_that_overlaps_its_cell():
    square = {"center": [0.5, 0.5], "width": 1.02, "height": 1.02, "backgroundColor": "#68eafe80"}
    (mark,) = drawn(underlays=[square]).unclaimed
    assert isinstance(mark, Fill) and mark.cells == ((0, 0),)


BORDER = line([-0.2, -0.2], [-0.2, 4.2], [4.2, 4.2], [4.2, -0.2], [-0.2, -0.2])
BOX_LINES = [line([2, 0], [2, 4]), line([0, 2], [4, 2])]
BACKDROP = {"center": [2, 2], "width": 4, "height": 4, "backgroundColor": "#ccddff"}


@pytest.mark.parametrize(
    "items",
    [
        {"lines": [BORDER]},
        {"lines": BOX_LINES},
        {"underlays": [BACKDROP]},
        {"overlays": [ring([-0.5, -0.5], borderColor="#fff")]},
    ],
)
def test_scenery_prints_but_bars_no_proof(items):
    puzzle = drawn(**items)
    assert puzzle.decoration and not puzzle.unclaimed
    assert any("decoration" in remark for remark in puzzle.remarks)
    (again,) = read_text(write(puzzle, "yaml")[0])
    assert again.puzzle == puzzle


@pytest.mark.parametrize(
    "items",
    [
        {"lines": [BORDER | {"wayPoints": BORDER["wayPoints"][:4]}]},
        {"lines": BOX_LINES[:1]},
        {"underlays": [BACKDROP | {"center": [2, 1], "width": 2}]},
        {"lines": [line([0.5, 0.5], [0.5, 2.5], colour="#ffffff")]},
    ],
)
def test_a_part_of_it_may_be_a_clue(items):
    puzzle = drawn(**items)
    assert puzzle.unclaimed and not puzzle.decoration


def test_a_halo_is_no_second_line():
    path = [0.5, 0.5], [0.5, 2.5]
    puzzle = drawn(lines=[line(*path, colour="#ffffff", thickness=20), line(*path)], read_as=RENBAN)
    assert (cells_of(puzzle, "line"), puzzle.unclaimed) == ([ROW], ())


def test_a_white_patch_behind_a_number_is_no_mark():
    patch, number = ring([-0.5, 0.5], backgroundColor="#ffffff"), {"center": [-0.5, 0.5], "text": 5}
    (mark,) = drawn(underlays=[patch], overlays=[number]).unclaimed
    assert (mark.text, mark.backing) == ("5", "#ffffff")


@pytest.mark.parametrize("site", ["sudokupad", "penpa"])
def test_a_link_checks_the_digits_of_a_sudoku_with_an_added_layer(site):
    digits = tuple(map(int, "1234341221434321"))
    puzzle = normalise(replace(drawn(), rules=("yin-yang",), solution=digits))
    (again,) = read_text(write(puzzle, site)[0])
    assert again.puzzle.solution[:16] == digits and again.puzzle.clues == puzzle.clues


def test_a_line_between_grey_circles_may_be_a_line_and_two_odd_cells():
    circles = [ring([0.5, x], backgroundColor="#cfcfcf") for x in (0.5, 2.5)]
    said = " ".join(doubts(drawn(lines=[line([0.5, 0.5], [0.5, 2.5])], underlays=circles)))
    assert " lines@green:" in said and " odd@grey:" in said
