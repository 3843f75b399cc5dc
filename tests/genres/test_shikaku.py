"""Shikaku: whole sets of divisions against a plain search, and the division's written forms."""

from random import Random

import pytest

from conformance.examples import read_one
from gridpress import api
from gridpress.formats import read_text
from gridpress.model.clock import Clock
from gridpress.puzzles import GENRES, violations
from gridpress.solve import reference, sat
from gridpress.solve.problem import Problem

DIVISION = GENRES["shikaku"].answer


def puzzle_of(grid, more=""):
    rows = "".join(f"  {row}\n" for row in grid.split("/"))
    return read_one(f"genre: shikaku\n{more}grid: |\n{rows}")


def tilings(free, numbers):
    """Every way to go on, by laying a rectangle on the first free cell."""
    if not free:
        yield []
        return
    top, left = min(free)
    for bottom, right in (cell for cell in free if cell[1] >= left):
        cells = {(r, c) for r in range(top, bottom + 1) for c in range(left, right + 1)}
        inside = [numbers[cell] for cell in cells if cell in numbers]
        if cells <= free and inside in ([None], [len(cells)]):
            yield from ([cells, *rest] for rest in tilings(free - cells, numbers))


def test_both_engines_find_just_the_tilings_even_with_holes_and_question_marks():
    random, counts = Random(1), []
    for _ in range(30):
        rows = ["".join(random.choices(".?x234", (9, 4, 1, 1, 0.5, 0.5), k=4)) for _ in range(3)]
        puzzle = puzzle_of("/".join(rows))
        numbers = {clue.cells[0]: clue.value for clue in puzzle.of_kind("number")}
        found = [DIVISION.dividing(puzzle, t) for t in tilings({*puzzle.board.cells}, numbers)]
        for engine in sat, reference:
            assert sorted(engine.solutions(Problem.of(puzzle), Clock(20))) == sorted(found), rows
        counts.append(len(found))
    assert {0, 1, 2} <= set(counts)


def test_labels_are_no_part_of_the_answer():
    puzzle = puzzle_of("2./.2")
    assert DIVISION.from_text(puzzle, ["AA", "BB"]) == DIVISION.from_text(puzzle, ["7 7", "0 0"])


def test_a_hole_is_in_no_rectangle():
    puzzle = puzzle_of("x2./..3/.2x")
    assert api.to_json(puzzle, api.verify(puzzle).solution) == [[0, 1, 1], [2, 2, 2], [3, 3, 0]]


def test_a_border_may_not_end_inside_a_rectangle():
    puzzle = puzzle_of("4./..")
    assert {each.rule for each in violations(puzzle, (0, 1, 0, 0))} == {"rectangles"}


def test_numbers_that_do_not_add_up_are_named():
    proof = api.verify(puzzle_of("4../..3"))
    assert proof.verdict == "none"
    assert proof.notes == ("the numbers add up to 7, but there are 6 cells",)


def test_only_the_numbers_at_fault_are_blamed():
    proof = api.verify(puzzle_of("32..3/?...."))
    assert proof.notes == ("no answer fits the 3 at r1c1",)


def test_a_vast_grid_of_question_marks_is_refused():
    rows = ["." * 99] * 99
    rows[49] = "." * 49 + "?" + "." * 49
    (entry,) = read_text("genre: shikaku\n\n" + "\n".join(rows), "typed")
    assert "too many to try" in str(entry.error)


@pytest.mark.parametrize(("line", "code"), [("row 1", "21"), ("column 3", "2")])
def test_the_code_counts_the_cells_in_each_rectangle(line, code):
    puzzle = puzzle_of("4.2/...", f"solution-code: {line}\n")
    assert api.solution_codes(puzzle, api.verify(puzzle).solution) == {line: code}


def test_generated_numbers_stand_in_a_pattern():
    (puzzle,) = api.generate("shikaku", size="8x8", seed=1, jobs=1)
    places = {clue.cells[0] for clue in puzzle.clues}
    assert places == {(7 - row, 7 - col) for row, col in places}
    assert min(clue.value for clue in puzzle.clues) > 1
