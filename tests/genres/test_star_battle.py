"""Star Battle: the number of stars, regions that do not add up, and the words of its steps."""

import re
from dataclasses import replace

import pytest

from conformance.examples import read_one, solved_example
from gridpress import api
from gridpress.formats import read_text
from gridpress.puzzles.sheets import sheet_of

MAP = "AABB\nACBB\nCCCD\nCCDD\n"


def puzzle_of(rows, stars=1):
    return read_one(f"genre: star-battle\nstars: {stars}\n\n{rows}")


@pytest.mark.parametrize("head", ["stars: 1", "4 4 1"])
def test_the_number_of_stars_may_be_a_label_or_end_the_size_line(head):
    assert read_one(f"genre: star-battle\n{head}\n{MAP}") == puzzle_of(MAP)


@pytest.mark.parametrize("title", ["Star Battle", "No. 1 Star Battle", "1 star or 2 stars"])
def test_a_missing_number_of_stars_is_never_guessed(title):
    (entry,) = read_text(f"genre: star-battle\ntitle: {title}\n\n{MAP}", "typed")
    assert "the number of stars is missing" in str(entry.error)


@pytest.mark.parametrize("title", ["Monday (1 star)", "1★ Battle"])
def test_a_title_may_give_the_number_and_that_is_said(title):
    puzzle = read_one(f"genre: star-battle\ntitle: {title}\n\n{MAP}")
    assert puzzle.clues == puzzle_of(MAP).clues
    assert "the number of stars, 1, was taken from its title" in puzzle.remarks


def test_the_number_is_printed_above_the_grid():
    texts = [mark for mark in sheet_of(puzzle_of(MAP, 2)).marks if hasattr(mark, "text")]
    assert [(mark.text, mark.at[1] < 0) for mark in texts] == [("2", True)]


def test_a_region_too_few_is_named_without_a_search():
    rows = [*(letter * 20 for letter in "ABCDEFGHIJKLMNOPQRS"), "S" * 20]
    proof = api.verify(puzzle_of("\n".join(rows), 4), timeout=5)
    assert proof.verdict == "none"
    assert "columns: 20, regions: 19" in proof.notes[0]


def test_the_code_gives_the_place_of_each_star():
    puzzle = solved_example("star-battle")
    second_row = api.to_json(puzzle, puzzle.solution)[1]
    assert [*api.solution_codes(puzzle, puzzle.solution).values()] == [
        f"{second_row.find('#') + 1}"
    ]


@pytest.mark.parametrize(("size", "each", "stars"), [(6, None, 1), (10, None, 2), (9, 1, 1)])
def test_the_size_chooses_the_number_unless_one_is_asked_for(size, each, stars):
    (puzzle,) = api.generate("star-battle", size=f"{size}x{size}", each=each, seed=1, jobs=1)
    assert sum(api.verify(puzzle).solution) == stars * size
    assert min(len(clue.cells) for clue in puzzle.of_kind("room")) > 1


def test_a_count_never_holds_a_region_against_itself():
    puzzles = api.generate("star-battle", size="9x9", difficulty=3, count=1, seed=3, jobs=1)
    steps = [step for p in puzzles for step in api.explain(replace(p, solution=None)).steps]
    counts = [step.text for step in steps if "include at" in step.text]
    assert counts
    for text in counts:
        others, held = re.search(r"include at (.*), so the region at (\w+)", text).groups()
        assert held not in re.findall(r"r\d+c\d+", others)
