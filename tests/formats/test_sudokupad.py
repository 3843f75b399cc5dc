"""SudokuPad's scl: its two notations, what its shapes mean, and our own links."""

import json
import random
from dataclasses import replace

import pytest

from gridpress.formats.base import Hints
from gridpress.formats.reading import read, read_text
from gridpress.formats.sudoku_sites.links import address_of
from gridpress.formats.sudoku_sites.lzstring import compress, decompress
from gridpress.formats.sudokupad.notation import parse
from gridpress.formats.writing import write
from gridpress.kinds.clues.regions import boxes
from gridpress.model.errors import InputError
from gridpress.model.puzzle import About
from gridpress.model.sheet import Fill, Role
from gridpress.solve.verifier import verify
from support import ROOT, example

SOLUTION = "1234341221434321"
SHORT = (
    "{id:'x',ce:[[{v:1},,,],[,,,{v:2}],[,,,],[,{v:3},,]],"
    f"re:{json.dumps(boxes(4), separators=(',', ':'))},"
    "l:[{c:123456,th:12,wp:[[0.5,0.5],[0.5,2.5]]}],o:[{ct:[1,0.5],w:0.3,h:0.3,r:t,c1:#0,c2:#F}],"
    f"ca:[{{v:'author: A, B'}}],metadata:{{t:'It\\'s {{c:t}} ’',solution:{SOLUTION}}}}}"
)


def board(pad=0, **more):
    side = range(4 + 2 * pad)
    regions = [[[r + pad, c + pad] for r, c in box] for box in boxes(4)]
    return {"cells": [[{} for _ in side] for _ in side], "regions": regions, **more}


def entry_of(data, **hints):
    (entry,) = read_text(data if isinstance(data, str) else json.dumps(data), hints=Hints(**hints))
    return entry


def puzzle_of(data, **hints):
    entry = entry_of(data, **hints)
    assert entry.error is None
    return entry.puzzle


def data_of(puzzle):
    return json.loads(decompress(address_of(write(puzzle, "sudokupad")[0]).payload))


def givens(puzzle):
    return {clue.cells[0]: clue.value for clue in puzzle.of_kind("given")}


def test_the_shortened_form():
    assert parse("{a:[,,{v:007},],c:000000,th:123456,r:f,x:[]}") == {
        "arrows": [{}, {}, {"value": "007"}, {}],
        "color": "#000000",
        "thickness": "123456",
        "rounded": False,
        "x": [],
    }


@pytest.mark.parametrize(
    "start", [None, "scl", "https://sudokupad.app/ctc", "app.crackingthecryptic.com/?puzzleid=scl"]
)
def test_links_and_files(start):
    puzzle = puzzle_of(start + compress(SHORT) if start else SHORT)
    assert (puzzle.about.title, puzzle.about.author) == ("It's {c:t} ’", "A, B")
    assert givens(puzzle) == {(0, 0): 1, (1, 3): 2, (3, 1): 3}
    assert puzzle.solution == tuple(map(int, SOLUTION))


def test_a_zero_is_given_but_entered_and_drawn_digits_are_not():
    data = board(overlays=[{"center": [2.5, 2.5], "text": 3, "fontSize": 40}])
    data["cells"][0][:2] = {"value": 0}, {"value": 2, "given": False}
    puzzle = puzzle_of(data, rules=("doppelganger",))
    assert givens(puzzle) == {(0, 0): 0}
    assert [mark.text for mark in puzzle.unclaimed] == ["3"]
    assert "entered" in puzzle.remarks[0]


def test_a_padded_canvas_is_a_grid_with_a_margin():
    frame = [[0, 0], [0, 6], [6, 6], [6, 0], [0, 0]]
    stubs = [[[n, a + 0.02], [n, a + 0.98]] for n in range(1, 6) for a in (0, 5)]
    masks = [frame, *stubs, *([point[::-1] for point in stub] for stub in stubs)]
    rows = [f".{SOLUTION[n : n + 4]}." for n in range(0, 16, 4)]
    data = board(
        1,
        lines=[{"wayPoints": mask, "color": "#fff", "target": "overlay"} for mask in masks],
        overlays=[{"center": [0.5, 1.5], "text": 3, "fontSize": 32}],
        metadata={"solution": "".join(("." * 6, *rows, "." * 6))},
    )
    puzzle = puzzle_of(data, read_as={"outside": ("skyscrapers",)})
    assert puzzle.understood
    assert [(clue.origin, clue.value) for clue in puzzle.of_kind("outside")] == [(((-1, 0),), 3)]
    assert puzzle.solution == tuple(map(int, SOLUTION))
    del data["lines"]
    assert {mark.role for mark in puzzle_of(data).unclaimed} >= {Role.WALL}


def test_shapes_become_clues():
    disc = {"width": 0.8, "height": 0.8, "rounded": True}
    dot = {"width": 0.3, "height": 0.3, "rounded": True, "backgroundColor": "#000000"}
    data = board(
        lines=[{"wayPoints": [[0.5, 2.5], [0.5, 0.5]], "color": "#CFCFCF", "thickness": 16}],
        underlays=[{"center": [0.5, 0.5], "backgroundColor": "#CFCFCF", **disc}],
        arrows=[{"wayPoints": [[1.5, 0.9], [1.5, 2.3]], "color": "#aaa", "thickness": 3}],
        overlays=[
            {"center": [1.5, 0.5], "borderColor": "#aaa", **disc},
            {"center": [3, 3.5], **dot},
        ],
        cages=[{"cells": [[3, 1], [3, 0]], "value": 7}],
    )
    puzzle = puzzle_of(data, rules=("thermometer", "arrow", "killer", "ratio"))
    assert {(c.kind, c.cells, c.value) for c in puzzle.clues if c.kind != "region"} == {
        ("thermometer", ((0, 0), (0, 1), (0, 2)), None),
        ("arrow", ((1, 0), (1, 1), (1, 2)), None),
        ("cage", ((3, 0), (3, 1)), 7),
        ("black-dot", ((2, 3), (3, 3)), None),
    }
    assert puzzle.understood


def test_shading_and_paths_are_drawn():
    shade = {"center": [0.5, 1], "width": 2, "height": 1, "backgroundColor": "#0000ff"}
    path = {"d": "M16 16h32v32z", "color": "#f00", "thickness": 2}
    fill, line = puzzle_of(board(underlays=[shade], lines=[path])).unclaimed
    assert fill == Fill(cells=((0, 0), (0, 1)), colour="#7f7fff")
    assert line.points == ((0.25, 0.25), (0.75, 0.25), (0.75, 0.75), (0.25, 0.25))


@pytest.mark.parametrize(
    ("more", "named"),
    [
        ({"cages": [{"cells": [[0, 0], [2, 2]], "hidden": True, "unique": True}]}, "hidden cage"),
        ({"cages": [{"cells": [[0, 0], [0, 1]], "value": 3, "unique": False}]}, "cage at r1c1"),
        ({"cages": [{"cells": [[0, 0]], "value": "FOW"}]}, "fog"),
        ({"cages": [{"value": "norowcol: true"}]}, "norowcol"),
        ({"foglight": []}, "fog"),
        ({"metadata": {"norowcol": True}}, "norowcol"),
        ({"metadata": {"bgimage": "picture.png"}}, "picture"),
        ({"global": ["antiqueen"]}, "antiqueen"),
        ({"regions": boxes(4)[:3]}, "regions"),
        ({"lines": [{"d": "M1 2L", "color": "#000"}]}, "path"),
        ({"overlays": [{"center": [1, 1], "transform": "scale(2)"}]}, "transform"),
        ({"novelty": [1]}, "novelty"),
    ],
)
def test_what_is_not_drawn_is_named(more, named):
    puzzle = puzzle_of(board(**more))
    assert named in " ".join(puzzle.unknown)
    assert verify(puzzle).verdict == "unverified"


def test_fog_is_a_warning():
    assert "uncovered" in puzzle_of(board(foglight=[[0, 0]])).remarks[0]


def test_unseen_rules():
    rows = [[[r, c] for c in range(4)] for r in range(4)]
    groups = [*rows, *zip(*rows, strict=True), [[n, n] for n in range(4)]]
    cages = [{"cells": cells, "hidden": True, "unique": True} for cells in groups]
    puzzle = puzzle_of(board(cages=cages, metadata={"norowcol": True, "antiknight": True}))
    assert set(puzzle.rules) == {"anti-knight", "falling-diagonal"}
    assert puzzle.understood


def test_our_link_has_what_the_site_checks():
    about = About(title="a, b & <c> 🧩", author="title: z9")
    puzzle = replace(example("sudoku-killer-6x6"), about=about)
    data = data_of(puzzle)
    assert data["metadata"]["solution"] == "".join(map(str, puzzle.solution))
    assert sum(int(cage["value"]) for cage in data["cages"]) == sum(
        clue.value for clue in puzzle.of_kind("cage")
    )
    assert puzzle_of(data).about == about
    assert "solution" not in data_of(replace(puzzle, solution=None))["metadata"]
    assert data_of(example("hitori-6x6"))["metadata"]["norowcol"]


def test_an_edited_drawing_wins():
    puzzle = example("sudoku-thermo-6x6")
    data = data_of(puzzle)
    data["cells"][5][5] = {"value": 6}
    stem = next(
        line for line in data["lines"] if len(line["wayPoints"]) > 2 and "data-role" in line
    )
    stem["wayPoints"].pop()
    back = puzzle_of(data)
    assert givens(back)[5, 5] == 6
    was, now = (sum(len(c.cells) for c in p.of_kind("thermometer")) for p in (puzzle, back))
    assert now == was - 1
    data["overlays"].append({"center": [1, 1], "backgroundColor": "#f00", "width": 0.3})
    assert not puzzle_of(data).understood


def test_an_edited_path_is_no_longer_the_shape_that_we_named():
    (entry,) = read(str(ROOT / "docs" / "gallery" / "little-killer-6x6.yaml"))
    data = data_of(entry.puzzle)
    next(line for line in data["lines"] if "arrow" in line.get("data-form", ""))["d"] = "M0 0L9 9"
    back = puzzle_of(data)
    assert len(back.of_kind("little-killer")) == len(entry.puzzle.of_kind("little-killer")) - 1
    assert not back.understood


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://sudokupad.app/scl" + compress(SHORT)[:-20], "cut off"),
        (SHORT[:-30], "cut off"),
        ("{id:" + "[" * 5000, "nested"),
        ("{id:'x'}", "no cells"),
        ("{id:'x',ce:[[" + "," * 100 + "]]}", "100x100"),
        (board(overlays=[{"center": ["nan", 1]}]), "in 'overlays'"),
        (board(underlays=[{"center": [0, 0], "width": 100, "height": 100}] * 30), "200,000"),
    ],
    ids=range(7),
)
def test_refusals(text, cause):
    assert cause in entry_of(text).error.cause


def test_damaged_text_gives_only_clean_errors():
    chance, outcomes = random.Random(4), set()
    for text in (SHORT, json.dumps(data_of(example("doppelganger-4x4")))):
        for _ in range(100):
            at = chance.randrange(len(text))
            stray = chance.choice([*"[]{},:'\"-019t", "", "[]", "{}", "1e9"])
            for entry in read_text(text[:at] + stray + text[at + 1 :], hints=Hints("sudokupad")):
                outcomes.add(type(entry.error))
    assert outcomes == {InputError, type(None)}


@pytest.mark.parametrize(("key", "rule"), [("lines", "renban"), ("between-lines", "between")])
def test_our_lines_that_touch_stay_apart(key, rule):
    paths = ("r1c1 r1c2 r1c3", "r1c3 r2c3 r3c3")
    clues = "".join(f"  - {{rule: {rule}, cells: {path}}}\n" for path in paths)
    puzzle = puzzle_of("genre: sudoku\ngrid: |\n" + "  . . . .\n" * 4 + f"{key}:\n{clues}")
    assert write(puzzle, "sudokupad")[1] == ()
