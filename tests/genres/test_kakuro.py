"""What the conformance suite cannot know about Kakuro."""

import json
from itertools import permutations, product
from pathlib import Path
from random import Random

import pytest

from conformance.examples import read_one
from gridpress import api
from gridpress.formats import read_text
from gridpress.model.clock import Clock
from gridpress.model.reasoning import mask_of, values_in
from gridpress.model.turn import turns
from gridpress.puzzles.likeness import likeness, turned
from gridpress.rules.runs.combinations import by_sum, by_trial, narrowed
from gridpress.solve import reference, sat
from gridpress.solve.problem import Problem

SMALL = r"""
#  4\ 3\
\3 .  .
\4 .  .
"""
IMPORTED = json.loads(Path(__file__).with_name("made_by_penpa.json").read_text())


def source(rows, more=""):
    return "genre: kakuro\ngrid: |\n" + "".join(f"  {r}\n" for r in rows.strip().split("\n")) + more


def error_of(text):
    (entry,) = read_text(text, "typed")
    return str(entry.error)


def answers(engine, puzzle):
    return sorted(engine.solutions(Problem.of(puzzle), Clock(30)))


def test_the_grid_and_the_answer_leave_out_the_clue_row_and_column():
    puzzle = read_one(source(SMALL))
    assert api.to_json(puzzle, api.verify(puzzle).solution) == [[1, 2], [3, 1]]


@pytest.mark.parametrize(
    "text",
    [
        source(SMALL.replace("#", "x")),
        source(SMALL.replace("#", "\\").replace(".", "_")),
        source(SMALL.replace("#", ".")),
        source(SMALL.replace("\\", "/")),
        source(SMALL, "size: 2"),
        source(SMALL, "size: 3x3"),
        source("0\\0 4\\0 3\\0\n0\\3 0 0\n0\\4 0 0"),
        "genre: kakuro\ngrid:\n - ['#', 4\\, 3\\]\n - [\\3, ., .]\n - [\\4, ., .]",
        f"Kakuro{SMALL}",
        f"genre: kakuro{SMALL}",
        "Kakuro\n3 3\n- 4\\ 3\\\n\\3 0 0\n\\4 0 0",
        "# genre: kakuro\n#,4\\,3\\\n\\3,,\n\\4,,",
        "# genre: kakuro\n#\t4\\\t3\\\n\\3\t\t\n\\4\t\t\n",
    ],
)
def test_it_reads_as_people_type_it(text):
    assert read_one(text).clues == read_one(source(SMALL)).clues


@pytest.mark.parametrize("rows", ["1 2\n  3 1", "# # #\n  # 1 2\n  # 3 1"])
def test_a_solution_may_have_the_clue_row_and_column(rows):
    assert read_one(source(SMALL, f"solution: |\n  {rows}")).solution == (1, 2, 3, 1)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("# \\4 \\3\n3\\ . .\n4\\ . .", "has no white cell to add up"),
        ("# 4\\ 3\\\n\\3 . .\n\\4 . 5\\", "the sum of 5 down at r2c2"),
        ("# 4\\ 3\\\n. . .\n\\4 . .", "hold only blocks"),
        (". . .\n. \\3 .\n. . .", "hold only blocks"),
        ("# 4 3\n\\3 . .\n\\4 . .", "write the sum 4 as"),
        ("# 4\\ 3\\\n\\3 . .\n\\4 .", "typed:5: this row has 2 cells"),
        ("# 4\\ 3\\\n\\3 . 1\\2\\3\n\\4 . .", "r1c2: '1\\2\\3' is not a block"),
    ],
)
def test_a_slip_is_named(rows, cause):
    assert cause in error_of(source(rows))


@pytest.mark.parametrize(
    ("rows", "count"),
    [
        ("# # #\n# . .", 72),  # a run with no sum still forbids repeats
        ("# # # #\n\\5 . \\5 .", 1),  # but a block parts two runs
        ("# # # #\n\\15 . 5 .", 8),
        ("# #\n\\10 .", 0),
        ("# 9\\ 11\\\n\\10 . .\n\\10 . .", 6),
    ],
)
def test_both_engines_find_every_answer(rows, count):
    puzzle = read_one(source(rows))
    assert answers(sat, puzzle) == answers(reference, puzzle)
    assert len(answers(sat, puzzle)) == count


def test_narrowing_keeps_every_digit_that_some_filling_uses():
    random = Random(1)
    for _ in range(400):
        size = random.randint(1, 5)
        masks = tuple(
            mask_of(random.sample(range(1, 10), random.randint(1, 5))) for _ in range(size)
        )
        total = sum(random.choice(values_in(mask)) for mask in masks)
        ways = [w for w in product(*map(values_in, masks)) if sum(w) == total and len({*w}) == size]
        exact = tuple(map(mask_of, zip(*ways, strict=True))) or None
        assert by_trial(total, masks) == exact
        for quick in (narrowed, by_sum) if exact else ():
            assert tuple(map(int.__and__, quick(total, masks), exact)) == exact


def test_a_sum_moves_to_the_other_end_of_its_run():
    puzzle = read_one(source("# 3\\ 8\\ #\n\\4 . . 2\\\n\\9 . . ."))
    mirrored = read_one(source("# # 8\\ 3\\\n# 2\\4 . .\n\\9 . . ."))
    assert mirrored.clues in [turned(puzzle, turn).clues for turn in turns(puzzle.grid)]
    sums = (f"# {a}\\ {b}\\\n\\{c} . .\n\\{d} . ." for a, b, c, d in permutations((3, 4, 5, 6)))
    assert len({likeness(read_one(source(rows))) for rows in sums}) == 3


def test_puzz_link_has_no_place_for_a_given_digit():
    puzzle = read_one(source(SMALL.replace(".", "1", 1)))
    _, losses = api.convert(puzzle, "puzzlink", allow_loss=True)
    assert any(loss.serious and "given" in loss.what for loss in losses)


@pytest.mark.parametrize(("link", "drawing"), IMPORTED.items(), ids=["kakuro", "nonogram"])
def test_what_the_real_editor_imported_from_our_link_reads_the_same(link, drawing):
    puzzle, drawn = api.load(link), api.load(drawing)
    assert (drawn.grid, drawn.clues, drawn.understood) == (puzzle.grid, puzzle.clues, True)
    assert api.convert(puzzle, "puzzlink").text.strip() == link


def test_real_drawings_are_proved(corpus):
    records = map(json.loads, (corpus / "penpa.jsonl").read_text().splitlines())
    drawn = [api.load(each["url"], genre="kakuro") for each in records if each["genre"] == "kakuro"]
    assert drawn and all(api.verify(puzzle).verdict == "unique" for puzzle in drawn)


def test_a_generated_one_has_symmetric_blocks_and_no_run_of_one_cell():
    (puzzle,) = api.generate("kakuro", 8, difficulty=1, seed=1, jobs=1)
    assert puzzle.closed == {(7 - row, 7 - col) for row, col in puzzle.closed}
    lines = puzzle.grid.row_cells + puzzle.grid.col_cells
    assert min(len(run) for line in lines for run in puzzle.board.runs(line)) == 2
    assert not puzzle.of_kind("given")
    assert any("Where they cross" in step.text for step in api.explain(puzzle).steps)
