"""f-puzzles data: what each key means, what is not understood, and the way back."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridpress.formats.base import Hints
from gridpress.formats.fpuzzles.table import FLAGS, KEYS
from gridpress.formats.reading import read_text
from gridpress.formats.sudoku_sites.lzstring import decompress
from gridpress.formats.writing import write
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import violations
from gridpress.solve.verifier import verify

ANSWER = tuple(map(int, "123456 456123 231564 564231 312645 645312".replace(" ", "")))


def cells(text):
    return [f"R{name[0]}C{name[1]}" for name in text.split()]


def group(text, **more):
    return {"cells": cells(text), **more}


def line(text, **more):
    return {"lines": [cells(text)], **more}


def at(name, **more):
    return {"cell": cells(name)[0], **more}


def entry_of(data=(), board=(), side=6, **hints):
    grid = [[dict(board).get((r, c), {}) for c in range(side)] for r in range(side)]
    text = json.dumps({"size": side, "grid": grid, **dict(data)})
    (entry,) = read_text(text, hints=Hints(format="fpuzzles", **hints))
    return entry


def puzzle_of(*args, **kwargs):
    entry = entry_of(*args, **kwargs)
    assert entry.error is None
    return entry.puzzle


def round_trip(puzzle):
    link, losses = write(puzzle, "fpuzzles")
    (entry,) = read_text(link)
    return entry.puzzle, losses


# For each key, an object that ANSWER obeys and one that it breaks.
SAMPLES = {
    "killercage": (group("11 12", value="3"), group("11 12", value="4")),
    "extraregion": (group("11 12 22"), group("13 32")),
    "odd": (at("11"), at("12")),
    "even": (at("12"), at("11")),
    "minimum": (at("11"), at("12")),
    "maximum": (at("16"), at("11")),
    "difference": (group("11 21", value=3), group("11 21")),
    "ratio": (group("11 12"), group("11 12", value="3")),
    "xv": (group("11 21", value="v"), group("11 21", value="X")),
    "quadruple": (group("11 12 21 22", values=[1, "5"]), group("11 12 21 22", values=[1, 1])),
    "clone": (group("11 12", cloneCells=cells("24 25")), group("11 12", cloneCells=cells("25 26"))),
    "arrow": (line("13 12 11", cells=cells("13")), line("12 13", cells=cells("12 11"))),
    "thermometer": (line("11 12 13"), line("13 12 11")),
    "palindrome": (line("13 23 32"), line("11 12 13")),
    "betweenline": (line("11 12 13"), line("12 11 21")),
    "littlekillersum": (at("03", direction="DL", value="6"), at("03", direction="DR", value="6")),
    "sandwichsum": (at("20", value="0"), at("10", value="0")),
    "renban": (line("12 13 14"), line("11 21")),
    "whispers": (line("11 21"), line("11 21", value="4")),
    "regionsumline": (line("23 14 25"), line("13 14")),
    "entropicline": (line("12 13 22"), line("11 12")),
    "modularline": (line("11 12 13"), line("11 21")),
    "dutchwhispers": (line("11 21"), line("11 12")),
    "nabner": (line("11 21"), line("11 12")),
    "zipperline": (line("11 22 21"), line("11 12 13")),
    "slowthermometer": (line("21 22 23"), line("12 11")),
    "doublearrow": (line("11 22 21"), line("11 12 13")),
    "lockout": (line("11 22 21"), line("11 12 22")),
    "xsum": (at("30", value="5"), at("30", value="6")),
    "skyscraper": (at("10", value="6"), at("17", value="6")),
    "columnindexer": (group("11 12"), group("31")),
    "rowindexer": (group("11"), group("21")),
    "boxindexer": (group("11"), group("31")),
}


def test_every_key_has_a_sample():
    assert SAMPLES.keys() == KEYS.keys()


@pytest.mark.parametrize("name", SAMPLES)
def test_a_key_means_its_rule_and_is_written_back(name):
    good, bad = (puzzle_of({name: [item]}) for item in SAMPLES[name])
    assert violations(good, ANSWER) == []
    assert {fault.rule for fault in violations(bad, ANSWER)} == {KEYS[name].rule}
    for puzzle in (good, bad):
        assert puzzle.understood
        assert round_trip(puzzle) == (puzzle, ())


@pytest.mark.parametrize("data", [*({f: True} for f in FLAGS), {"negative": ["ratio", "xv"]}])
def test_flags_are_written_back(data):
    puzzle = puzzle_of(data)
    assert len(puzzle.rules) == len(data.get("negative", data))
    assert round_trip(puzzle) == (puzzle, ())


def test_the_plus_diagonal_rises():
    twins = {(5, 0): {"value": 1, "given": True}, (0, 5): {"value": 1, "given": True}}
    assert verify(puzzle_of({"diagonal+": True}, twins)).verdict == "none"
    assert verify(puzzle_of({"diagonal-": True}, twins)).verdict == "multiple"


def test_regions_candidates_and_details_are_written_back():
    board = {(0, 0): {"region": None, "givenPencilMarks": [1, 2]}, (2, 0): {"region": 0}}
    puzzle = puzzle_of({"title": "Owl 🦉", "ruleset": "Hoot.", "solution": ANSWER}, board)
    sizes = sorted(len(region.cells) for region in puzzle.of_kind("region"))
    assert sizes == [5, 6, 6, 6, 6, 6]
    assert puzzle.read_by("candidates")[0].value == (1, 2)
    assert round_trip(puzzle) == (puzzle, ())


def test_a_prime_side_has_its_rows_for_regions():
    assert tuple(c.cells for c in puzzle_of(side=5).clues) == Grid.of(5, 5).row_cells


def test_entered_digits_are_never_givens():
    full = {cell: {"value": d} for cell, d in zip(Grid.of(6, 6).cells, ANSWER, strict=True)}
    whole, part = puzzle_of(board=full), puzzle_of(board={(0, 0): {"value": 1}})
    assert whole.of_kind("given") == part.of_kind("given") == []
    assert (whole.solution, part.solution) == (ANSWER, None)
    assert "entered" in part.remarks[0]


def test_zero_is_never_a_blank():
    zero = {(0, 0): {"value": 0, "given": True}}
    assert puzzle_of(board=zero, rules=("doppelganger",)).of_kind("given")[0].value == 0
    for board in (zero, {(0, 0): {"value": "0"}}):
        assert "'0' at r1c1" in puzzle_of(board=board).unknown[0]


@pytest.mark.parametrize(
    ("stored", "solution", "remarks"),
    [
        (list(map(str, ANSWER)), ANSWER, 0),
        ("".join(map(str, ANSWER)), ANSWER, 0),
        ([0] * 36, None, 0),
        ([".", *ANSWER[1:]], None, 1),
        (ANSWER[1:], None, 1),
    ],
)
def test_stored_solutions(stored, solution, remarks):
    puzzle = puzzle_of({"solution": stored})
    assert (puzzle.solution, len(puzzle.remarks)) == (solution, remarks)


def test_metadata_cages():
    values = ["title: Owl", "rules: Hoot.", "msgcorrect: Well done"]
    puzzle = puzzle_of({"cage": [group("11", value=value) for value in values]})
    assert (puzzle.about.title, puzzle.about.prose, puzzle.understood) == ("Owl", "Hoot.", True)


@pytest.mark.parametrize(
    ("data", "fact"),
    [
        ({"prime": [at("11")]}, "the key 'prime'"),
        ({"negative": ["difference"]}, "negative constraint 'difference'"),
        ({"renban": [line("11 12", value=2)]}, "the field 'value' in 'renban'"),
        ({"killercage": [group("11 12", value="-4")]}, "'-4'"),
        ({"difference": [group("11 12", value="?")]}, "r1c1"),
        ({"sandwichsum": [at("10", value=">5")]}, "r1c0"),
        ({"thermometer": [line("11 33")]}, "jumps"),
        ({"foglight": ["R1C1"]}, "fog"),
        ({"killercage": [group("11", value="FOW")]}, "fog"),
        ({"cage": [{"value": "norowcol: true"}]}, "norowcol"),
        ({"cage": [group("11 12", outlineC="#ffffff00")]}, "invisible cage"),
    ],
)
def test_what_is_not_understood_bars_a_proof_even_after_conversion(data, fact):
    puzzle = puzzle_of(data)
    assert fact in " ".join((*puzzle.unknown, *puzzle.doubts))
    assert verify(puzzle).verdict == "unverified"
    assert round_trip(puzzle)[0].unknown == puzzle.unknown


def test_a_tagged_cosmetic_is_dropped_only_beside_its_key():
    twin = {"line": [line("11 12", fromConstraint="Renban")]}
    assert puzzle_of(twin | {"renban": [line("12 11")]}).understood
    assert len(puzzle_of(twin | {"renban": [line("11 12 13")]}).unclaimed) == 1
    assert len(puzzle_of({"line": [line("11 12")], "renban": [line("11 12")]}).unclaimed) == 1


COSMETICS = {
    "line": [line("11 12", outlineC="#F00", width=0.3)],
    "text": [group("22", value="4"), group("01", value="2")],
    "circle": [group("33 34", value=0, baseC="#00000080")],
    "rectangle": [group("44 45 54 55", angle=45)],
    "cage": [group("61 62", value="7")],
}


def test_cosmetics_are_marks_and_never_clues():
    puzzle = puzzle_of(COSMETICS, {(0, 0): {"c": "#A8A8A8"}}, genre="sudoku")
    assert {clue.kind for clue in puzzle.clues} == {"region"}
    assert len(puzzle.unclaimed) == 9
    back, losses = round_trip(puzzle)
    assert (set(back.unclaimed), losses) == (set(puzzle.unclaimed), ())


def test_a_see_through_shape_lies_below_the_grid():
    shapes = [group("11", baseC="#00000010"), group("22", baseC="#EEE")]
    marks = puzzle_of({"circle": shapes}).unclaimed
    assert [(m.fill, m.layer.name) for m in marks] == [("#efefef", "FILL"), ("#eeeeee", "OVER")]


def test_a_cosmetic_that_is_picked_by_place_stands_in_for_a_clue():
    cages = {"cage": [{"cells": ["R1C1"]}, {"cells": ["R2C2"]}]}
    puzzle = puzzle_of(cages, read_as={"odd@r1c1": ("odd",)})
    assert [clue.cells for clue in puzzle.read_by("odd")] == [((0, 0),)]
    assert [mark.cells for mark in puzzle.unclaimed] == [((1, 1),)]


def test_read_as_gives_cosmetics_a_meaning():
    read_as = {"lines": ("renban",), "outside": ("skyscrapers",), "cages": ("killer",)}
    read_as |= dict.fromkeys(("number", "symbol"), ("decoration",))
    puzzle = puzzle_of(COSMETICS, read_as=read_as)
    assert puzzle.understood
    assert {clue.rules for clue in puzzle.clues} == {(), ("renban",), ("skyscrapers",), ("killer",)}
    back, losses = round_trip(puzzle)
    assert (back.clues, back.understood, losses) == (puzzle.clues, True, ())


def test_a_rule_with_no_key_is_a_serious_loss_and_the_link_is_never_proved():
    drawn = {"line": [line("11 12")], "text": [group("01", value="2")]}
    read_as = {"lines": ("triangular-product",), "outside": ("numbered-rooms",)}
    back, losses = round_trip(puzzle_of(drawn, rules=("doppelganger",), read_as=read_as))
    serious = {loss.what for loss in losses if loss.serious}
    assert {"the rule doppelganger", "the line clues at r1c1"} <= serious
    assert (len(back.unknown), len(back.unclaimed)) == (3, 2)


def test_an_add_on_key_is_written_with_its_cosmetic():
    link, _ = write(puzzle_of({"renban": [line("11 12")]}), "fpuzzles")
    (twin,) = json.loads(decompress(link.partition("=")[2]))["line"]
    assert (twin["lines"], twin["fromConstraint"]) == ([cells("11 12")], "Renban")


def test_only_sudoku_is_written():
    with pytest.raises(ValueError, match="only a sudoku"):
        write(Puzzle("smullyanic-dynasty", Grid.of(6, 6)), "fpuzzles")


ATOMS = st.sampled_from([None, True, 0, -1, 2.5, "", "R1C1", "R1C2", "R0C1", "R99C1", "DR", "x"])
VALUES = st.recursive(ATOMS, lambda inner: st.lists(inner, max_size=3), max_leaves=6)
FIELDS = st.sampled_from(
    ["cell", "cells", "lines", "value", "values", "direction", "cloneCells", "width", "region", "c"]
)


@settings(max_examples=10)
@given(st.dictionaries(FIELDS, VALUES), VALUES)
def test_nonsense_is_an_error_or_a_puzzle_but_never_a_crash(item, value):
    for name in (*KEYS, *COSMETICS, "negative", "solution", "size", "title"):
        for entry in (entry_of({name: [item]}), entry_of({name: value})):
            assert entry.error or entry.puzzle.genre == "sudoku"
    entry = entry_of(board={(0, 0): item})
    assert entry.error or entry.puzzle.genre == "sudoku"
