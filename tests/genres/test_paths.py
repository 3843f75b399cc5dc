"""The traps of Hidoku and Numberlink."""

from itertools import islice, pairwise
from random import Random

import pytest

from gridpress import api
from gridpress.model.clock import Clock
from gridpress.model.grid import Grid
from gridpress.puzzles import GENRES
from gridpress.puzzles.wording import wording_of
from gridpress.solve.problem import Problem
from gridpress.solve.sat import solutions

COUNTS = "none", "unique", "multiple"


def typed(genre, rows, more=""):
    grid = "".join(f"  {row}\n" for row in rows.split("/"))
    return api.load_text(f"genre: {genre}\n{more}grid: |\n{grid}")


def routes(grid, pairs, used):
    """The cells used by each way to join the pairs, found by walking."""
    if not pairs:
        yield used
        return
    (here, goal), *rest = pairs
    for cell in grid.neighbours[here]:
        if cell == goal:
            yield from routes(grid, rest, used)
        elif cell not in used:
            yield from routes(grid, [(cell, goal), *rest], used | {cell})


def test_numberlink_verdicts_agree_with_walking_every_route():
    random, seen = Random(1), set()
    for _ in range(150):
        grid = Grid.of(random.randint(2, 4), random.randint(3, 4))
        ends = random.sample(grid.cells, 2 * random.randint(1, 3))
        tokens = {cell: str(1 + n // 2) for n, cell in enumerate(ends)}
        rows = "/".join(" ".join(tokens.get(c, ".") for c in row) for row in grid.row_cells)
        ways = list(routes(grid, list(pairwise(ends))[::2], set(ends)))
        full = [way for way in ways if len(way) == len(grid.cells)]
        for more, found in (("", ways), ("rules: [every-cell]\n", full)):
            verdict = api.verify(typed("numberlink", rows, more)).verdict
            assert verdict == COUNTS[len([*islice(found, 2)])], (rows, more)
            seen.add((more, verdict))
    assert len(seen) == 6


def test_a_puzzle_that_needs_every_cell_is_told_so():
    proof = api.verify(typed("numberlink", "1 . ./1 . ."))
    assert proof.verdict == "multiple"
    assert "unique only with the rule every-cell" in proof.notes[-1]
    assert "every-cell" not in str(api.verify(typed("numberlink", "1 . ./. . ./. . 1")).notes)


def test_a_free_loop_is_no_solution():
    rows = "1 . . 2/1 . . 2"  # a loop could fill the middle; so could either path, or both
    found = list(solutions(Problem.of(typed("numberlink", rows)), Clock()))
    ends = [((0, 0), (1, 0)), ((0, 3), (1, 3))]
    assert len(found) == len([*routes(Grid.of(2, 4), ends, {*ends[0], *ends[1]})]) == 6


def test_a_number_without_a_twin_is_named():
    assert api.verify(typed("numberlink", "1 . 1/2 . .")).notes == ("the 2 at r2c1 has no twin",)


def test_the_printed_rules_say_whether_cells_may_be_empty():
    for more, words in (("", "may be left empty"), ("rules: [every-cell]\n", "use every cell")):
        text = " ".join(wording_of(typed("numberlink", "1 . 1", more)).lines())
        assert words in text
        assert ("empty" in text) != ("every cell" in text)


@pytest.mark.parametrize(
    ("start", "rules"), [("numlin", ()), ("arukone", ("every-cell",)), ("arukone/e", ())]
)
def test_a_link_sets_the_option_as_the_site_means_it(start, rules):
    puzzle = api.load_text(f"https://puzz.link/p?{start}/3/2/1g12g2")
    assert (puzzle.rules, puzzle.unknown) == (rules, ())


@pytest.mark.parametrize(("line", "rules"), [("pass", ("every-cell",)), ("dontpass", ())])
def test_so_does_a_file(line, rules):
    puzzle = api.load_text(f"pzprv3\narukone\n1\n3\n{line}allcell\nB . B\n")
    assert (puzzle.rules, [clue.value for clue in puzzle.clues]) == (rules, [2, 2])


def test_letters_are_numbered_but_never_merged_with_numbers():
    assert typed("numberlink", "A . A/B . B").clues == typed("numberlink", "1 . 1/2 . 2").clues
    with pytest.raises(api.InputError, match="only letters or only numbers"):
        typed("numberlink", "A . A/1 . 1")


def test_holes_lower_the_last_number_and_diagonals_may_cross():
    proof = api.verify(typed("hidoku", "1 3 x/4 . x"))
    assert proof.solution == (1, 3, 0, 4, 2, 0)
    with pytest.raises(api.InputError, match="from 1 to 4"):
        typed("hidoku", "1 5 x/. . x")


def test_a_chain_needs_neither_end_given_and_does_not_close():
    assert api.verify(typed("hidoku", ". 2 . .")).solution == (1, 2, 3, 4)
    assert api.verify(typed("hidoku", "2 . ./. . 2")).verdict == "none"


def test_hidoku_takes_none_of_the_rules_for_digits():
    assert not GENRES["hidoku"].variants


@pytest.mark.parametrize("rows", ["A..A\nB..B", "1 0 0 1\n2 0 0 2"])
def test_a_title_is_not_taken_for_a_row_of_letters(rows):
    puzzle = api.load_text(f"Numberlink\n{rows}\n")
    assert puzzle.clues == typed("numberlink", "1 . . 1/2 . . 2").clues
