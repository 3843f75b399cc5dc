"""What a solver sees in the Penpa+ link of a variant. The app itself was the guide to these."""

import json
from dataclasses import replace

import pytest

from gridpress import api
from gridpress.formats.penpa.colouring import INKS
from gridpress.formats.penpa.link import unpack
from gridpress.formats.penpa.reader import decode
from gridpress.kinds.colours import colour_of, name_of
from gridpress.model.sheet import Line, Role, Text
from gridpress.puzzles import GENRES
from gridpress.puzzles.registry import addable_to
from support import ROOT
from variants.variant_rows import read

RULES = {rule.name: rule for rule in (*GENRES["sudoku"].variants, *addable_to(GENRES["sudoku"]))}


def link_of(puzzle):
    return api.convert(puzzle, "penpa").text.strip()


def test_every_patterned_rule_has_its_printed_look_reworded():
    patterned = {name for name, rule in RULES.items() if rule.look}
    assert patterned == {name for name, rule in RULES.items() if "{look" in rule.sentence}
    drawn = ("line", "arrow", "thermometer", "circle")
    plain = {name for name, rule in RULES.items() if rule.reads and rule.reads.name in drawn}
    usual = {"arrow", "thermometer", "counting-circles", "triangular-product", "colour-sum"}
    usual.add("counting-set")
    assert plain - patterned == usual
    assert all(name_of(ink) == name for name, ink in INKS.items())


def test_the_text_names_the_colours_that_are_drawn():
    puzzle = read(
        "lines: [{rule: dutch-whispers, cells: r1c1 r1c2}, {rule: zipper, cells: r2c1 r2c2 r2c3}, "
        "{rule: renban, cells: r3c1 r3c2}, {rule: renban, cells: r3c2 r4c2}]"
    )
    drawing = decode(link := link_of(puzzle))
    lines = [m for m in drawing.sheet.marks if isinstance(m, Line) and m.role is Role.LINE]
    assert {line.cells[0][0]: name_of(colour_of(line)) for line in lines} == {
        0: "orange",
        1: "green",
        2: "purple",
    }
    for words in ("on an orange line differ", "On a green line, all pairs", "A purple line holds"):
        assert words in drawing.about.prose
    assert api.load_text(link) == puzzle


def test_a_number_between_cells_is_small():
    marks = decode(link_of(read("quadruples: [{digits: [1, 2], cells: r1c1 r1c2 r2c1 r2c2}]")))
    assert [mark.size for mark in marks.sheet.marks if isinstance(mark, Text)] == [0.25]


@pytest.mark.parametrize(
    ("name", "lists"), [("chaos", {2, 4}), ("loop", {1, 4}), ("doublers", {4})]
)
def test_the_check_asks_for_what_a_solver_can_enter(name, lists):
    puzzle = api.load(ROOT / "tests" / "hybrids" / "puzzles" / f"{name}.yaml")
    solution = api.verify(puzzle).solution
    lines, check = unpack(link := link_of(replace(puzzle, solution=solution)))
    assert {n for n, entries in enumerate(json.loads(check)) if entries} == lists
    given = json.loads(lines[3])["lineE"]
    assert not [entry for entry in json.loads(check)[2] if entry.removesuffix(",1") in given]
    assert api.load_text(link).solution == (solution[:36] if name == "doublers" else solution)
