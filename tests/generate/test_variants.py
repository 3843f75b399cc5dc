from dataclasses import replace

import pytest

from gridpress import api
from gridpress.generate import setters
from gridpress.generate.attempts import attempt
from gridpress.generate.setters.variants import shapes
from gridpress.generate.spec import Spec
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid, areas
from gridpress.puzzles import GENRES

POLYGON = ("doppelganger", "skyscrapers", "numbered-rooms", "triangular-product")


def spec_of(rules, side=6, **more):
    return Spec("sudoku", Grid.of(side, side), tuple(rules), **more)


def first(spec):
    puzzle = next(filter(None, (attempt(spec, number, 120) for number in range(20))))
    assert api.verify(puzzle).verdict == "unique"
    return puzzle


RULES = {rule.name: rule for rule in GENRES["sudoku"].variants}


@pytest.mark.parametrize("name", sorted(RULES.keys() - {"candidates", "doppelganger"}))
def test_every_rule_is_set_and_needed(name):
    roomy = name in ("entropic", "nabner", "split-peas") or not RULES[name].reads
    puzzle = first(spec_of([name], getattr(RULES[name], "side", None) or (6 if roomy else 4)))
    assert name in puzzle.rules or puzzle.read_by(name)
    plain = tuple(clue for clue in puzzle.clues if not clue.rules)
    classic = replace(puzzle, clues=plain, rules=(), solution=None)
    assert api.verify(classic).verdict == "multiple"


@pytest.mark.parametrize(("side", "stars", "grades"), [(4, 3, "3"), (6, None, "1234")])
def test_polygons_are_closed_and_apart_and_numbers_serve_both_rules(side, stars, grades):
    puzzle = first(spec_of(POLYGON, side, difficulty=stars))
    lines, numbers = puzzle.of_kind("line"), puzzle.of_kind("outside")
    covered = [cell for line in lines for cell in shapes.filled(line.cells)]
    assert puzzle.about.difficulty in grades
    assert len(lines) > 1
    assert all(line.cells[0] == line.cells[-1] for line in lines)
    assert len(covered) == len(set(covered))
    assert {number.rules for number in numbers} == {("skyscrapers", "numbered-rooms")}
    assert len(puzzle.of_kind("given")) <= side - 2


def test_cages_tile_the_grid_without_givens():
    puzzle = first(spec_of(["killer"]))
    cages, grid = puzzle.of_kind("cage"), puzzle.grid
    assert sorted(cell for cage in cages for cell in cage.cells) == list(grid.cells)
    assert {len(cage.cells) for cage in cages} <= {2, 3, 4, 5}
    assert all(len(list(areas(cage.cells, grid.neighbours.get))) == 1 for cage in cages)
    assert not puzzle.of_kind("given")


def test_lines_of_different_rules_neither_meet_nor_cross():
    puzzle = first(spec_of(["thermometer", "arrow", "renban"]))
    lines = [clue.cells for clue in puzzle.clues if clue.rules]
    cells = [cell for line in lines for cell in line]
    corners = [corner for line in lines for corner in shapes.corners_crossed(line)]
    assert len(cells) == len(set(cells))
    assert len(corners) == len(set(corners))


def test_a_margin_cell_has_one_number():
    puzzle = first(spec_of(["little-killer", "x-sum"]))
    margins = [cell for clue in puzzle.clues for cell in clue.origin]
    assert len(margins) == len(set(margins))


def test_full_kropki_has_a_dot_on_every_consecutive_pair():
    puzzle = first(spec_of(["difference", "ratio", "non-consecutive", "negative-ratio"]))
    digit = dict(zip(puzzle.grid.cells, puzzle.solution, strict=True))
    dots = [clue.cells for clue in puzzle.clues if clue.rules]
    assert len(dots) == len(set(dots))
    assert {(a, b) for a, b in puzzle.grid.edges if abs(digit[a] - digit[b]) == 1} <= set(dots)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (["candidates"], "candidates cannot be generated.*killer"),
        (["doppelganger", "sandwich"], "no agreed meaning"),
        (["xv", "negative-xv", "difference", "non-consecutive"], "a V and a dot"),
    ],
)
def test_refusals(rules, message):
    with pytest.raises(InputError, match=message):
        setters.check(spec_of(rules))
