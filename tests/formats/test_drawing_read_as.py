"""Customary marks, the picks of `read-as`, and the block that an unverified verdict offers."""

import json
import re
from dataclasses import replace

import pytest

from gridpress.formats import Hints, read_text, write
from gridpress.formats.drawing.meaning import Drawing, puzzle_of
from gridpress.formats.drawing.tagline import rules_text
from gridpress.formats.reading.hints import hinted
from gridpress.kinds.clues.lines import points_of
from gridpress.kinds.colours import name_of
from gridpress.model.errors import InputError
from gridpress.model.puzzle import About
from gridpress.model.sheet import Fill, Line, Outline, Pen, Role, Ruling, Shape, Text
from gridpress.puzzles import genre_of, violations
from gridpress.puzzles.sheets import sheet_of
from gridpress.solve.doubts import doubts
from gridpress.solve.verifier import verify
from support import EXAMPLES


def read(text, **hints):
    (entry,) = read_text(text, "p", Hints(**hints))
    assert entry.error is None
    return entry.puzzle


def sudoku(more=""):
    return read(f"genre: sudoku\nsize: 4\n{more}")


def redrawn(puzzle, *more, prose=None, hints=None, **fields):
    sheet = sheet_of(puzzle)
    sheet = replace(sheet, marks=(*(replace(m, clue=None) for m in sheet.marks), *more))
    drawing, hints = Drawing(sheet, About(prose=prose), board="sudoku", **fields), hints or {}
    return hinted(puzzle_of(drawing, Hints(**hints)), Hints(**hints))


def line(row, colour):
    cells = ((row, 0), (row, 1), (row, 2))
    return Line(cells=cells, points=points_of(cells), pen=Pen(colour, 0.2))


def meanings(puzzle):
    return {clue.place: clue.rules for clue in puzzle.clues if clue.rules}


GREEN, PINK, DARK_GREEN = line(0, "#67f067"), line(1, "#f067f0"), line(2, "#208020")
CUSTOMARY = [
    "cages: [{sum: 3, cells: r1c1 r1c2}, r3c3 r3c4]",
    "thermometers: [r1c1 r2c2 r2c3]",
    "arrows: [r1c1 r2c2 r2c3]",
    "white-dots: [r1c1 r1c2]\nblack-dots: [r3c1 r4c1]",
    "rules: [rising-diagonal]",
]


@pytest.mark.parametrize("clues", CUSTOMARY)
def test_customary_marks_need_no_options_but_a_failure_needs_confirming(clues):
    puzzle = redrawn(sudoku(clues))
    assert puzzle == sudoku(clues)
    assert verify(puzzle).verdict == "unverified"
    assert verify(redrawn(puzzle, hints={"rules": puzzle.assumed})).verdict == "multiple"


@pytest.mark.parametrize(
    "marks",
    [
        [Outline(cells=((0, 0), (0, 1)))],
        [Outline(cells=((0, 0),)), Text(role=Role.CORNER_TEXT, at=(0.1, 0.1), text="<3")],
        [Shape(at=(1, 0.5), width=0.26, height=0.26, fill="#ffffa0")],
        [Shape(at=(1, 0.5), width=0.3, height=0.3, fill="#ffffff"), Text(at=(1, 0.5), text="3")],
        [Line(role=Role.SYMBOL, points=((0, 0), (2, 2)))],
        [GREEN],
    ],
)
def test_doubtful_marks_stay_unclaimed(marks):
    assert redrawn(sudoku(), *marks).unclaimed == tuple(marks)


@pytest.mark.parametrize("meaning", ["unknown", "decoration"])
@pytest.mark.parametrize(
    ("clues", "key"),
    [(CUSTOMARY[0], "cages"), (CUSTOMARY[1], "thermometers"), (CUSTOMARY[4], "diagonals")],
)
def test_what_is_no_clue_does_not_become_one_in_our_own_link(clues, key, meaning):
    puzzle = redrawn(sudoku(clues), hints={"read_as": {key: (meaning,)}})
    assert (puzzle.clues, puzzle.rules) == (sudoku().clues, ())
    assert redrawn(puzzle, prose=rules_text(puzzle)) == puzzle


@pytest.mark.parametrize("before", CUSTOMARY)
@pytest.mark.parametrize("after", ["", *CUSTOMARY])
def test_an_edited_drawing_wins_over_our_tag_line(before, after):
    edited = redrawn(sudoku(after), prose=rules_text(sudoku(before)))
    assert (edited.clues, edited.rules) == (sudoku(after).clues, sudoku(after).rules)
    assert edited.understood


@pytest.mark.parametrize(
    ("colour", "name"),
    [("#a3e048", "green"), ("#d23be7", "purple"), ("#34bbe6", "blue"), ("#cfcfcf", "grey"),
     ("#eb7532", "orange"), ("#e6261f", "red"), ("#f7d038", "yellow"), ("#d0d0ff", "blue")],
)  # fmt: skip
def test_colours_have_plain_names(colour, name):
    assert name_of(colour) == name


def test_the_narrowest_pick_wins_in_read_as_and_in_the_tag_line():
    read_as = {"lines": ("renban",), "Lines@Green": ("whispers",), "lines@#208020": ("zipper",)}
    wanted = {"r1c1": ("whispers",), "r2c1": ("renban",), "r3c1": ("zipper",)}
    marks = (GREEN, PINK, DARK_GREEN)
    assert meanings(redrawn(sudoku(), *marks, hints={"read_as": read_as})) == wanted
    prose = "gridpress: genre=sudoku; lines=renban; lines@green=whispers; lines@r3c1=zipper"
    assert meanings(redrawn(sudoku(), *marks, prose=prose)) == wanted


def test_a_misspelt_colour_is_an_error_and_an_idle_key_a_remark():
    with pytest.raises(InputError, match="did you mean 'green'"):
        redrawn(sudoku(), hints={"read_as": {"lines@gren": ("whispers",)}})
    read_as = {"lines@red": ("renban",), "lines@green": ("whispers",)}
    puzzle = redrawn(sudoku(), GREEN, hints={"read_as": read_as})
    assert puzzle.remarks == ("read-as lines@red matches no unexplained mark",)


def test_calling_stray_symbols_decoration_keeps_the_dots():
    stray = Shape(at=(2.5, 2.5), form="square", width=0.3, height=0.3, fill="#000000")
    dotted = sudoku(CUSTOMARY[3])
    puzzle = redrawn(dotted, stray, hints={"read_as": {"symbol": ("decoration",)}})
    assert (puzzle.clues, puzzle.decoration) == (dotted.clues, (stray,))


def test_shading_is_read_by_colour():
    cells = [(1, 1), (1, 2), (2, 1), (2, 2)]
    marks = [Fill(cells=((0, 0),), colour="#ff0000")]
    marks += [Fill(cells=(cell,), colour="#c0e0ff") for cell in cells]
    read_as = {"shading@blue": ("extra-region",), "shading@red": ("decoration",)}
    puzzle = redrawn(sudoku(), *marks, hints={"read_as": read_as})
    assert puzzle.clues == sudoku("extra-regions: [r2c2 r2c3 r3c2 r3c3]").clues
    assert (puzzle.understood, puzzle.decoration) == (True, (marks[0],))


FPUZZLE = json.dumps(
    {
        "size": 4,
        "grid": [[{}] * 4] * 4,
        "palindrome": [{"lines": [["R4C1", "R4C2", "R3C3"]]}],
        "line": [
            {"lines": [[f"R{row}C1", f"R{row}C2"]], "outlineC": colour, "width": 0.3}
            for row, colour in enumerate(("#67F067", "#208020", "#F067F0"), 1)
        ],
        "text": [{"cells": ["R0C2"], "value": "3", "fontC": "#000000", "size": 0.7}],
        "fogofwar": ["R1C1"],
        "twist": [1],
    }
)


def test_a_blanket_key_leaves_keyed_lines_alone_but_a_place_changes_them():
    assert meanings(read(FPUZZLE, read_as={"lines": ("renban",)}))["r3c3"] == ("palindrome",)
    assert meanings(read(FPUZZLE, read_as={"lines@r3c3": ("renban",)})) == {"r3c3": ("renban",)}


def test_facts_are_called_harmless_one_at_a_time_but_holes_never():
    puzzle = read(FPUZZLE, read_as={"undrawn@fog": ("harmless",)})
    assert puzzle.unknown == ("the key 'twist'",)
    assert "taken as harmless: fog" in puzzle.remarks[0]
    hints = {"read_as": {"undrawn": ("harmless",)}}
    variant = "https://puzz.link/p?hitori/v:/2/2/1122"
    assert (read(variant).understood, read(variant, **hints).understood) == (False, True)
    holed = replace(sudoku(), ruling=Ruling(holes=frozenset({(0, 0)})))
    assert not redrawn(holed, hints=hints).understood


def test_the_block_works_when_filled_in_and_so_do_its_flags():
    puzzle = read(FPUZZLE)
    link = write(puzzle, "fpuzzles")[0]
    *_, block, flags = doubts(read(link))
    assert read(f"source: {link}\n{block}") == read(link)
    answers = {
        "lines@#67f067": "whispers",
        "lines@#208020": "renban",
        "lines@pink": "decoration",
        "outside": "skyscrapers",
        "undrawn@fog": "harmless",
        "undrawn@twist": "harmless",
    }
    assert set(re.findall(r"--read-as (\S+)=", flags)) == answers.keys()
    assert all(answer in block for answer in answers.values())
    filled = re.sub(r"(?m)^  (\S+):$", lambda key: f"{key[0]} {answers[key[1]]}", block)
    pasted = read(f"source: {link}\n{filled}")
    assert pasted.understood
    assert pasted == read(link, read_as={key: (name,) for key, name in answers.items()})
    assert len(meanings(pasted)) == 4


def test_a_finished_answer_layer_with_a_slip_is_a_mismatch_but_an_unfinished_one_is_not():
    court = read((EXAMPLES / "smullyanic-5x5.yaml").read_text(encoding="utf-8"))
    unfinished = list(court.solution)
    unfinished[court.solution.index(1)] = 0
    slipped = list(unfinished)
    slipped[court.solution.index(0)] = 1
    for answer, verdict in ((slipped, "mismatch"), (unfinished, "unique")):
        assert violations(court, tuple(answer))
        layer = tuple(genre_of(court).answer.draw(court, tuple(answer)))
        puzzle = redrawn(replace(court, codes=()), prose=rules_text(court), answer=layer)
        assert verify(puzzle).verdict == verdict
