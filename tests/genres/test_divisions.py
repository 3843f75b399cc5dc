"""Fillomino and Galaxies: their traps, and the odd forms in which they are written."""

import pytest

from conformance.examples import read_one
from gridpress import api
from gridpress.model.clock import Clock
from gridpress.puzzles import GENRES
from gridpress.solve import reference, sat
from gridpress.solve.problem import Problem


def puzzle_of(genre, grid, more=""):
    rows = "".join(f"  {row}\n" for row in grid.split("/"))
    return read_one(f"genre: {genre}\n{more}\ngrid: |\n{rows}")


def answers(puzzle, engine=sat):
    layer, found = GENRES[puzzle.genre].answer, engine.solutions(Problem.of(puzzle), Clock())
    return sorted(layer.to_json(puzzle, solution) for solution in found)


def test_a_hidden_region_may_be_larger_than_nine_unless_the_source_forbids_it():
    assert [[1] + [11] * 11] in answers(puzzle_of("fillomino", "1" + "." * 11))
    assert max(max(rows[0]) for rows in answers(api.load("filling:12x1:1k"))) == 9


def test_large_regions_of_one_size_may_not_meet():
    row = " ".join(["21", *"." * 40, "21"])
    assert not answers(puzzle_of("fillomino", row))
    assert len(answers(puzzle_of("fillomino", row.replace("21", "22 .", 1)))) == 1


def test_a_given_border_may_not_end_inside_a_large_region():
    grid = "12 . . ./. . . ./. . . ."
    assert answers(puzzle_of("fillomino", grid))
    assert not answers(puzzle_of("fillomino", grid, "borders: [r2c2 r2c3]"))


@pytest.mark.parametrize("more", ["", "borders: [r1c1 r1c2]", "rules: [up-to-three]"])
def test_both_engines_agree_on_fillomino(more):
    puzzle = puzzle_of("fillomino", "3.?/...", more)
    assert answers(puzzle) == answers(puzzle, reference) != []


def test_a_stored_number_that_is_not_its_regions_size_is_refused():
    with pytest.raises(api.InputError, match="3 at r1c1, in a region whose size is 2"):
        api.load_text("genre: fillomino\ngrid: |\n  . . 1\nsolution: |\n  3 3 1\n")


@pytest.mark.parametrize(
    ("grid", "count"),
    [
        ("..o.o.o..", 0),  # the end cells are opposite, but not joined to the middle
        ("o.x/.o./...", 0),  # a dot touches a hole
        ("oo.", 0),  # two dots touch one cell
        ("...../...../..o../...../.....", 1),
        ("x...x/...../..o../...../x...x", 1),
    ],
)
def test_a_galaxy_is_whole_and_joined(grid, count):
    puzzle = puzzle_of("galaxies", grid)
    assert answers(puzzle) == answers(puzzle, reference)
    assert len(answers(puzzle)) == count


def test_dots_may_be_listed_by_the_cells_that_they_touch():
    listed = "genre: galaxies\nsize: 2x3\ndots: [r1c1 r2c2, {cells: r1c3 r2c3, colour: black}]"
    assert read_one(listed) == puzzle_of("galaxies", "...../.o..*/.....")
    with pytest.raises(api.InputError, match="cannot touch all"):
        api.load_text(listed.replace("r2c2", "r1c3"))


@pytest.mark.parametrize(("grid", "cause"), [("o./..", "take 1x1"), (".q.", "'q'"), (".x.", "'x'")])
def test_a_mistyped_grid_of_dots_is_refused(grid, cause):
    with pytest.raises(api.InputError, match=cause):
        api.load_text("genre: galaxies\ngrid: |\n  " + grid.replace("/", "\n  "))


@pytest.mark.parametrize(
    "link", ["tentaisho/3/3/ifgegfg2", "fillomino/3/2/3g.h1g0", "fillomino/t/3/3/o"]
)
@pytest.mark.parametrize("form", ["puzzlink", "pzprv3", "yaml", "text", "penpa"])
def test_holes_colours_borders_and_flags_come_back(link, form):
    puzzle = api.load(f"https://puzz.link/p?{link}")
    back = read_one(api.convert(puzzle, form).text)
    assert (back.clues, back.rules) == (puzzle.clues, puzzle.rules)


def test_a_limit_that_seldom_binds_does_not_stop_generating():
    (made,) = api.generate("fillomino", size=4, rules=["up-to-nine"], seed=1, jobs=1)
    assert api.convert(made, "tatham").text.partition("#")[2].startswith("4x4:")
