"""Generated shading puzzles: unique, graded as asked, and with the looks of their genres."""

from dataclasses import replace
from random import Random

import pytest

from gridpress import api
from gridpress.explain import grade
from gridpress.generate.attempts import attempt
from gridpress.generate.setters.heyawake import tiling
from gridpress.generate.setters.hitori import Circuits, in_line
from gridpress.generate.spec import Spec
from gridpress.generate.symmetry import SYMMETRIES, images, orbit
from gridpress.model.grid import Grid

GENRES = ("smullyanic-dynasty", "hitori", "heyawake", "kurodoko", "minesweeper")


def made(genre, rows, cols, **options):
    spec = Spec(genre, Grid.of(rows, cols), **options)
    puzzle = next(filter(None, (attempt(spec, number, 120) for number in range(40))))
    assert api.verify(replace(puzzle, solution=None)).verdict == "unique"
    return puzzle


def shaded(puzzle):
    return {cell for cell, on in zip(puzzle.grid.cells, puzzle.solution, strict=True) if on}


def numbers(puzzle):
    return {clue.cells[0]: clue.value for clue in puzzle.of_kind("number")}


@pytest.mark.parametrize("stars", [1, 3])
@pytest.mark.parametrize("genre", GENRES)
def test_a_well_filled_puzzle_has_the_stars_asked_for(genre, stars):
    puzzle = made(genre, 5, 6, difficulty=stars)
    assert grade(puzzle, 60).difficulty == stars
    assert len(shaded(puzzle)) >= 30 / 5


@pytest.mark.parametrize("size", [(1, 1), (1, 4), (2, 2), (3, 2)])
@pytest.mark.parametrize("genre", GENRES)
def test_a_tiny_grid_gives_a_sound_puzzle_or_none(genre, size):
    puzzle = attempt(Spec(genre, Grid.of(*size)), 0, 60)
    assert puzzle is None or api.verify(puzzle).verdict == "unique"


def test_knaves_lie_by_little_with_a_number_in_every_cell():
    puzzle = made("smullyanic-dynasty", 6, 6, every_clue=True)
    said, knaves = numbers(puzzle), shaded(puzzle)
    assert len(said) == 36
    for cell in knaves:
        assert abs(said[cell] - 1 - len(knaves.intersection(puzzle.grid.touching[cell]))) in (1, 2)


@pytest.mark.parametrize("genre", ["smullyanic-dynasty", "kurodoko"])
def test_few_numbers_stand_symmetrically(genre):
    puzzle = made(genre, 6, 6)
    cells = set(numbers(puzzle))
    assert len(cells) <= 27
    assert all(cells.issuperset(orbit(cell, puzzle.grid, "half-turn")) for cell in cells)


def test_every_shaded_hitori_cell_has_an_unshaded_twin():
    puzzle = made("hitori", 5, 7)
    said, dark = numbers(puzzle), shaded(puzzle)
    assert len(said) == 35
    assert set(said.values()) <= set(range(1, 8))
    for cell in dark:
        assert said[cell] in [said[c] for c in in_line(puzzle.grid)[cell] if c not in dark]


def test_a_sandwich_is_the_shortest_circuit():
    circuits = Circuits((2, 1), {}, Grid.of(7, 7), limit=9)
    assert [circuits.shortest([twin]) for twin in ((2, 3), (2, 5))] == [3, 9]


@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_rooms_fill_the_grid_with_the_symmetry_asked_for(symmetry):
    grid = Grid.of(9, 9)
    rooms = tiling(grid.cells, grid, symmetry, Random(1))
    assert sorted(cell for room in rooms for cell in room) == list(grid.cells)
    assert all(image in rooms for room in rooms for image in images(room, grid, symmetry))


def test_heyawake_has_symmetric_rectangles_of_which_some_are_numbered():
    puzzle = made("heyawake", 7, 7, symmetry="half-turn")
    rooms = [room.cells for room in puzzle.of_kind("room")]
    for room in rooms:
        assert len(room) == len({r for r, _ in room}) * len({c for _, c in room})
        assert tuple(sorted((6 - r, 6 - c) for r, c in room)) in rooms
    assert 0 < len(puzzle.of_kind("room number")) < len(rooms)


@pytest.mark.parametrize("total", [False, True])
def test_the_mine_total_is_given_only_when_asked_for(total):
    puzzle = made("minesweeper", 6, 6, total=total)
    totals = [clue.value for clue in puzzle.of_kind("mine total")]
    assert totals == [len(shaded(puzzle))] * total
