import pytest

from gridpress import api
from gridpress.model.clock import Clock
from gridpress.rules.regions import twin_shapes
from gridpress.solve.problem import Problem
from gridpress.solve.sat import solutions


def puzzle(grid, grey):
    return api.load_text(f"genre: double-choco\ngrid: {grid.split()}\ngrey: {grey.split()}\n")


def answers(puzzle):
    return set(solutions(Problem.of(puzzle), Clock()))


def test_a_number_is_half_of_its_block():
    assert api.verify(puzzle("2. ..", "#. #.")).solution == (0, 0, 0, 0)
    assert api.verify(puzzle("4. ..", "#. #.")).verdict == "none"


def test_parts_of_one_size_must_have_one_shape():
    assert api.verify(puzzle("4... ....", "###. #...")).verdict == "unique"
    assert api.verify(puzzle("6... .... ....", "#### #..# ....")).verdict == "none"


@pytest.mark.parametrize("most", [0, 30])
@pytest.mark.parametrize("grid", [".... .... ....", ".3.. .... ...."])
def test_blocks_too_large_to_list_are_still_found(monkeypatch, most, grid):
    halves = puzzle(grid, "##.. ##.. ##..")
    listed = answers(halves)
    monkeypatch.setattr(twin_shapes, "MOST_PARTS", most)
    assert answers(halves) == listed
    assert listed


def test_a_file_keeps_question_marks_on_both_colours():
    marked = puzzle("?? 1.", "#. .#")
    assert api.load_text(api.convert(marked, "pzprv3").text).clues == marked.clues


def test_plain_text_has_the_grey_cells_in_a_second_grid():
    typed = api.load_text("Double Choco\n2 .\n. .\n\n# .\n# .\n")
    assert typed.clues == puzzle("2. ..", "#. #.").clues
