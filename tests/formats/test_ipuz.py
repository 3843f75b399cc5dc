"""ipuz sudoku."""

import json
from dataclasses import replace

import pytest

from gridpress import api
from gridpress.formats import read_text
from gridpress.model.puzzle import About

SUDOKU = "http://ipuz.org/sudoku"
JIGSAW = "regions: |\n  AAAB\n  ACBB\n  CCDB\n  CDDD\n"


def ipuz(*kinds, first=0, **fields):
    kind = [f"{SUDOKU}#1", *(f"{SUDOKU}/{each}#1" for each in kinds)]
    rows = [[first, 0, 0, 0], *[[0] * 4] * 3]
    data = {"version": "http://ipuz.org/v2", "kind": kind, "boxes": True, "puzzle": rows}
    return json.dumps(data | fields)


def only(text):
    (entry,) = read_text(text, "sent")
    assert entry.puzzle, entry.error
    return entry.puzzle


def sudoku(more="", size=4):
    return only(f"genre: sudoku\nsize: {size}\n{more}")


@pytest.mark.parametrize(
    ("text", "more"),
    [
        (ipuz(saved=[[1, 2, 3, 4]] * 4), ""),
        (ipuz(first={"given": "2"}), "grid: |\n  2...\n  ....\n  ....\n  ...."),
        (ipuz("wordoku", first="o", charset="WORD"), "grid: |\n  2...\n  ....\n  ....\n  ...."),
        (ipuz(first=0.0), ""),
        (ipuz(empty=".", puzzle=[["."] * 4] * 4), ""),
        (ipuz("diagonalsudoku"), "rules: [rising-diagonal, falling-diagonal]"),
        (ipuz(zones=[{"line": [[1, 4], [1, -1], 4]}]), "rules: [rising-diagonal]"),
        (ipuz(zones=[{"rect": [3, 2, 4, 3]}]), "extra-regions: [r2c3 r2c4 r3c3 r3c4]"),
        *(
            (
                ipuz("killersudoku", cages=[{"cells": cells, "value": value}]),
                "cages: [{sum: 5, cells: r1c3 r1c4}]",
            )
            for cells, value in (([[3, 1], [4, 1]], 5), ([[2, 0], [3, 0]], "5.0"))
        ),
    ],
)
def test_fields_are_read_as_they_are_meant(text, more):
    assert only(text) == only(f"ipuz({text});") == sudoku(more)


def test_bars_give_a_jigsaw_its_regions():
    bars = [["", "B", "RB", ""], ["RB", "R", "B", ""], ["", "RB", "R", "B"], ["R", "", "", ""]]
    rows = [[{"given": 0, "style": {"barred": each}} for each in row] for row in bars]
    assert only(ipuz("jigsawsudoku", boxes=False, puzzle=rows)) == sudoku(JIGSAW)


@pytest.mark.parametrize(
    ("text", "fact"),
    [
        (ipuz(**{"com.example:thermo": [1]}), "thermo"),
        (ipuz("oddeven"), "oddeven"),
        (ipuz("jigsawsudoku", boxes=False), "regions"),
        (ipuz("killersudoku"), "cages"),
        (ipuz("hypersudoku"), "extra regions"),
        (ipuz(first="#"), "r1c1"),
        (ipuz(first=None), "r1c1"),
        (ipuz(first={"style": "odd"}, styles={"odd": {"shapebg": "circle"}}), "shapebg"),
        (ipuz(first={"style": {"lessthan": "R"}}), "lessthan"),
        (ipuz(first={"style": {"barred": "R"}}), "bars"),
        (ipuz(first={"value": 3}), "value"),
        (ipuz(zones=[{"rect": [3, 1, 4, 1]}]), "zone of 2 cells"),
        (ipuz(zones=[{"rect": [2, 2, 3, 3]}]), "from 0 or from 1"),
        (ipuz(cages=[{"rect": [3, 1, 4, 1], "value": 5}]), "repeat"),
        (ipuz("killersudoku", cages=[{"rect": [3, 1, 4, 1], "value": "1O"}]), "1O"),
        (ipuz("killersudoku", cages=[{"rect": [3, 1, 4, 1], "operator": "*"}]), "operator"),
    ],
)
def test_what_is_not_understood_bars_the_proof(text, fact):
    assert fact in " ".join(only(text).unknown)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ipuz(kind=["http://ipuz.org/crossword#1"]), "crossword"),
        (ipuz("calcudoku"), "calcudoku"),
        (ipuz(first="l"), "r1c1"),
        (ipuz(first=[1, 2]), "r1c1"),
        (ipuz(charset="0123"), "both a digit and an empty cell"),
        (ipuz(puzzle=[[0] * 4] * 3 + [[0]]), "row 4"),
        (ipuz(zones=[{"cells": [[0, 0], [4, 4]]}]), "leaves the grid"),
        (ipuz()[:-1] + ', "boxes": false}', "twice"),
        ("// mine\n" + ipuz(), "damaged at line 1"),
        (ipuz()[:-3], "damaged at line 1"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    (entry,) = read_text(text, "sent")
    assert cause in entry.error.cause


def test_details_are_html():
    about = only(ipuz(title="<i>Tea</i> &amp; Toast", date="12/25/2026", intro="A<br>B")).about
    assert about == About("Tea & Toast", date="2026-12-25", prose="A\nB")
    puzzle = replace(sudoku(), about=replace(about, author="<b> & 🧩"))
    assert only(api.convert(puzzle, "ipuz").text) == puzzle


@pytest.mark.parametrize(
    "more",
    [
        JIGSAW + "rules: [falling-diagonal]\nextra-regions: [r2c2 r2c3 r3c2 r3c3]",
        "cages: [{sum: 5, cells: r2c2 r2c3}, {cells: r3c2 r3c3}]",
        "solution: |\n  1234\n  3412\n  2143\n  4321",
    ],
)
def test_variants_come_back(more):
    assert only(api.convert(sudoku(more), "ipuz").text) == sudoku(more)


def test_a_list_of_puzzles_keeps_their_rules():
    entries = read_text(f"[{ipuz()},\n{ipuz('diagonalsudoku')}]", "sent")
    assert [(e.source, len(e.puzzle.rules)) for e in entries] == [("sent:1", 0), ("sent:2", 2)]
