"""The words of shading and loop steps. Their claims are checked against the page, not the code."""

import re

import pytest

from explain.solved import walkthrough_of
from gridpress.model.grid import areas, parse_cell
from gridpress.model.message import say
from gridpress.model.reasoning import EITHER, OFF, ON, Premise, Scene
from gridpress.rules.counting.counts import Count
from gridpress.rules.shading.spacing import Apart
from support import EXAMPLES

SHADING = ["smullyanic-5x5", "smullyanic-6x6", "smullyanic-7x7", "smullyanic-8x8", "hitori-6x6"]
SHADING += ["heyawake-7x7", "kurodoko-7x7", "minesweeper-7x7", "nurikabe-7x7"]
LOOPS = ["masyu-7x7", "slitherlink-6x6"]
CELL = r"r\d+c\d+"
COUNT = {str(say("n", "{n:word}", n=n)): n for n in range(40)}


def walk(name):
    return walkthrough_of(EXAMPLES / f"{name}.yaml")


def claims(pattern, *names):
    """Each match outside a supposition, with the grid and what was known of it beforehand."""
    found = [
        (
            match,
            walk(name).notebook.puzzle.grid,
            dict(zip(walk(name).notebook.spots, told.step.before, strict=False)),
        )
        for name in names
        for told in walk(name).deductions
        if not told.step.deduction.chain and (match := re.match(pattern, told.text))
    ]
    assert found
    return found


@pytest.mark.parametrize("name", SHADING + LOOPS)
def test_steps_are_sentences_that_name_their_clues(name):
    for told in walk(name).deductions:
        assert re.fullmatch(r"([A-Z]|r\d).*[^.]\.", told.text)
        assert not re.search(r"  | [,.]|None|that rule|this rule", told.text), told.text
        if told.technique not in ("givens", "case analysis") and "reach" not in told.text:
            assert all(place in told.text for place in told.clues if re.match(CELL, place))


@pytest.mark.parametrize("name", SHADING)
def test_every_decided_cell_is_named(name):
    for told in walk(name).deductions:
        if told.technique != "givens":
            assert set(told.decides) <= set(re.findall(CELL, told.text)), told.text


@pytest.mark.parametrize("name", SHADING)
def test_what_is_said_of_a_cell_is_so(name):
    on = "a knave|knaves|a mine|mines|shaded|sea"
    off = "a knight|knights|safe|unshaded|land"
    notebook, checked = walk(name).notebook, 0
    for told in walk(name).deductions:
        text = told.text.rpartition(". So ")[2] if told.step.deduction.chain else told.text
        for cells, shaded in re.findall(
            rf"((?:{CELL}(?:, | and )?)+) (?:is|are) (?:({on})|{off})", text
        ):
            for cell in re.findall(CELL, cells)[-1:]:
                assert told.step.after[notebook.index[parse_cell(cell)]] == (
                    ON if shaded else OFF
                ), text
                checked += 1
    assert checked > 5


def test_a_full_number_is_full():
    pattern = rf"The (?:true )?(\d) at ({CELL}) already has its (\w+) "
    for match, grid, known in claims(pattern, "minesweeper-7x7", *SHADING[:4]):
        around = [known[cell] for cell in grid.touching[parse_cell(match[2])]]
        assert around.count(ON) == int(match[1]) == COUNT[match[3]]


def test_a_number_that_needs_every_cell_has_no_more():
    pattern = rf"The (?:true )?(\d) at ({CELL}) needs (\w+) [\w ]+ and has only (\w+) cell"
    for match, grid, known in claims(pattern, "minesweeper-7x7", *SHADING[:4]):
        around = [known[cell] for cell in grid.touching[parse_cell(match[2])]]
        assert int(match[1]) - around.count(ON) == COUNT[match[3]]
        assert around.count(EITHER) == COUNT[match[4]]


def test_a_view_is_as_short_as_it_is_said_to_be():
    steps = {"upward": (-1, 0), "downward": (1, 0), "to the left": (0, -1), "to the right": (0, 1)}
    pattern = rf"The \d+ at ({CELL}) can count at most (\w+) without looking ([a-z ]+),"
    for match, grid, known in claims(pattern, "kurodoko-7x7"):
        rays = [grid.ray(parse_cell(match[1]), s) for way, s in steps.items() if way != match[3]]
        views = [[*map(known.get, ray), ON].index(ON) for ray in rays]
        assert 1 + sum(views) == COUNT[match[2]]


def test_a_complete_island_has_its_size():
    for match, grid, known in claims(
        rf"The island of the (\d+) at ({CELL}) is complete", "nurikabe-7x7"
    ):
        land = [parse_cell(match[2]), *(cell for cell in known if known[cell] == OFF)]
        assert len(next(areas(land, grid.neighbours.get))) == int(match[1])


def test_a_cell_that_would_be_cut_off_would_be():
    pattern = rf"If ({CELL}) were (?:shaded|a knave), (?:the group at )?({CELL})"
    for match, grid, known in claims(pattern, *SHADING):
        gate, lost = map(parse_cell, match.groups())
        free = [lost, *(cell for cell in known if known[cell] != ON and cell != gate)]
        area = next(areas(free, grid.neighbours.get))
        assert known[lost] == OFF
        assert any(known[cell] == OFF and cell not in area for cell in known)


def test_out_of_reach_cites_only_numbers_near_enough():
    steps = [told for told in walk("nurikabe-7x7").deductions if told.technique == "out of reach"]
    assert steps
    for told in steps:
        cells = [*map(parse_cell, told.decides)]
        for clue in told.cited:
            ((row, col),) = clue.cells
            assert min(abs(row - r) + abs(col - c) for r, c in cells) < clue.value


def test_a_corner_cannot_hold_three_knaves():
    opening = "The 3 at r1c5 claims more knaves than fit round it with no two sharing a side."
    assert any(told.text.startswith(opening) for told in walk("smullyanic-5x5").steps)


def test_loop_edges_have_one_key_each():
    sides = {key for told in walk("slitherlink-6x6").steps for key in told.decides}
    assert len(sides) == 2 * 6 * 7
    assert {"r1c1 top", "r1c1 left", "r2c1 top", "r6c6 bottom", "r6c6 right"} <= sides
    steps = {key for told in walk("masyu-7x7").steps for key in told.decides}
    assert len(steps) == 2 * 6 * 7
    assert {"r1c1-r1c2", "r6c7-r7c7"} <= steps


def test_a_side_is_named_from_the_clue_beside_it():
    notebook = walk("slitherlink-6x6").notebook
    layer, side = notebook.layer(0), ((1, 2), (1, 3))
    assert str(layer.names([side], notebook.puzzle)) == "the top of r2c3"
    assert str(layer.names([side], notebook.puzzle, near=[(0, 2)])) == "the bottom of r1c3"


def test_a_count_breaks_because_its_last_cells_touch():
    """Not because it "needs two and has only two left", which is no contradiction."""
    notebook = walk("heyawake-7x7").notebook
    cells = ((0, 0), (0, 1))
    rule, unit = notebook.premises[0].rule, say("room", "the room")
    premises = [Premise(rule, each, (0, 1)) for each in (Count(cells, 2, unit=unit), Apart(cells))]
    (said,) = premises[0].condition.reasons(Scene(notebook, premises, notebook.start, ()))
    assert str(said).endswith("two shaded cells, and they do not fit with no two sharing a side")
