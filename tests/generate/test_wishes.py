"""Counts of clues, masks, rules that are needed, and puzzles that only relabel others."""

from dataclasses import replace

import pytest
from PIL import Image

from gridpress import api, formats
from gridpress.book.contents import Item
from gridpress.book.proving.duplicates import duplicates, relabelled
from gridpress.generate import needs
from gridpress.generate.batch import batch_for
from gridpress.generate.run import RunOptions, run
from gridpress.generate.spec import Draft
from gridpress.generate.symmetry import images
from gridpress.model.clock import Clock
from gridpress.puzzles.likeness import family

RING = ".####.\n#....#\n#.##.#\n#.##.#\n#....#\n.####.\n"
RING_CELLS = {
    (r, c) for r, row in enumerate(RING.split()) for c, sign in enumerate(row) if sign == "#"
}


def one(genre, size=None, **options):
    (puzzle,) = api.generate(genre, size, seed=1, **options)
    assert api.verify(puzzle).verdict == "unique"
    return puzzle


def typed(text):
    (entry,) = formats.read_text(text)
    return entry.puzzle


def symmetric(clues, grid, symmetry):
    shapes = {tuple(sorted(clue.cells)) for clue in clues}
    return all(shapes.issuperset(images(shape, grid, symmetry)) for shape in shapes)


@pytest.fixture
def ring(tmp_path):
    (tmp_path / "ring.txt").write_text(RING)
    return tmp_path / "ring.txt"


@pytest.mark.parametrize(
    ("genre", "size", "options", "kind", "allowed"),
    [
        ("sudoku", 9, {"givens": "45-50"}, "given", range(45, 51)),
        ("sudoku", 6, {"givens": 21}, "given", [21]),
        ("slitherlink", 5, {"clues": (18, 19)}, "number", [18, 19]),
        ("skyscrapers", 4, {"clues": 11, "givens": 2}, "outside", [11]),
        ("sudoku", 6, {"rules": "thermometer", "clues": "thermometer=3"}, "thermometer", [3]),
        ("sudoku", 6, {"rules": "killer", "clues": {"killer": 14}}, "cage", [14]),
    ],
)
def test_the_number_of_clues_is_as_asked(genre, size, options, kind, allowed):
    assert len(one(genre, size, **options).of_kind(kind)) in allowed


def test_a_count_goes_with_symmetry_and_stars():
    puzzle = one("sudoku", 9, givens=32, symmetry="mirror", difficulty=2)
    givens = puzzle.of_kind("given")
    assert (len(givens), puzzle.about.difficulty) == (32, "2")
    assert symmetric(givens, puzzle.grid, "mirror")


def test_a_count_out_of_reach_says_how_near_it_came(impatient):
    with pytest.raises(api.NotGenerated, match=r"2 givens.*the nearest had 4 givens"):
        api.generate("sudoku", 4, givens=2, seed=1)


def test_stars_that_a_count_rules_out_say_which_way_to_go(impatient):
    with pytest.raises(api.NotGenerated, match=r"had fewer stars.*another difficulty or number"):
        api.generate("sudoku", 4, givens=10, difficulty=2, seed=1)


@pytest.mark.parametrize(
    ("genre", "options", "message"),
    [
        ("sudoku", {"givens": "many"}, "no number of clues"),
        ("sudoku", {"givens": "20-10"}, "smaller number of clues first: 10-20"),
        ("sudoku", {"givens": 37}, "36 cells has no room"),
        ("sudoku", {"givens": 21, "symmetry": "half-turn"}, "cannot have half-turn symmetry"),
        ("sudoku", {"givens": 20, "clues": 20}, "twice"),
        ("sudoku", {"clues": "arrow=2"}, "add it to the rules"),
        ("sudoku", {"clues": "anti-king=2", "rules": ["anti-king"]}, "no clues to count"),
        ("sudoku", {"rules": ["mine"]}, "`define:`, it can be proved but not generated"),
        ("sudoku", {"rules": ["yin-yang"]}, "hybrid of Sudoku"),
        ("masyu", {"givens": 9}, "no givens"),
        ("star-battle", {"clues": 9}, "no clues that can be counted"),
    ],
)
def test_senseless_requests_are_refused(genre, options, message):
    with pytest.raises(api.InputError, match=message):
        batch_for(genre, 6, **options)


@pytest.mark.parametrize("genre", ["sudoku", "slitherlink"])
def test_clues_stand_on_the_mask_and_nowhere_else(genre, ring):
    puzzle = one(genre, mask=ring)
    assert {clue.cells[0] for clue in puzzle.clues if clue.value is not None} == RING_CELLS


def test_a_mask_may_be_typed_in_many_ways_or_drawn(ring, tmp_path):
    batch = batch_for("sudoku", mask=ring)
    spaced = " ".join(RING.replace("#", "x").replace(".", "0")).replace("\n", "\r\n")
    ring.write_text(spaced, encoding="utf-16")
    assert batch_for("sudoku", 6, mask=ring).name == batch.name
    picture = Image.new("L", (6, 6), 255)
    for row, col in RING_CELLS:
        picture.putpixel((col, row), 0)
    picture.resize((60, 60), Image.Resampling.NEAREST).save(tmp_path / "ring.png")
    assert set(batch_for("sudoku", 6, mask=tmp_path / "ring.png").spec.mask.cells) == RING_CELLS


@pytest.mark.parametrize(
    ("genre", "text", "options", "message"),
    [
        ("sudoku", "##..\n#?..", {}, r"ring.txt.*line 2 has '\?'"),
        ("sudoku", "##..\n\n#..", {}, "line 3 has 3 cells, but line 1 has 4"),
        ("sudoku", "..\n..", {}, "marks no cell"),
        ("sudoku", RING, {"size": 9}, "the mask is 6x6, but the grid is 9x9"),
        ("sudoku", RING, {"givens": 12}, "has 20 cells"),
        ("sudoku", "#" + RING[1:], {"symmetry": "mirror"}, "r1c1, but not r1c6"),
        ("nonogram", RING, {}, "cannot be generated to a mask"),
        ("dominosa", ".#..\n#.#.\n#..#", {}, "every cell has a number"),
    ],
)
def test_a_bad_mask_is_refused(genre, text, options, message, ring):
    ring.write_text(text)
    with pytest.raises(api.InputError, match=message):
        batch_for(genre, mask=ring, **options)


def test_counts_and_masks_keep_their_spelling(ring):
    batch = batch_for("sudoku", rules=["arrow"], givens="18 - 22", clues="Arrow=4", mask=ring)
    digest = batch.spec.mask.digest
    assert batch.name == f"sudoku-6x6-arrow-18-22-givens-4-arrow-clues-mask-{digest}-seed-0"
    assert f"--givens 18-22 --clues arrow=4 --mask sha256:{digest} --seed 0" in batch.command


@pytest.mark.parametrize(
    ("rules", "options"),
    [(("thermometer", "difference"), {}), (("killer", "arrow"), {}), (("arrow",), {"givens": 20})],
)
def test_each_rule_is_needed_by_itself(rules, options):
    puzzle = one("sudoku", 6, rules=rules, **options)
    for rule in rules:
        rest = tuple(clue for clue in puzzle.clues if rule not in clue.rules)
        assert api.verify(replace(puzzle, clues=rest, solution=None)).verdict == "multiple"


def test_a_rule_that_the_first_steps_do_without_is_late():
    early = one("sudoku", 6, rules="thermometer")
    idle = typed(
        "{genre: sudoku, size: 4, grid: ['12.4', '3.12', '2.43', '43.1'], "
        "thermometers: [r1c1 r1c2]}"
    )
    drafts = (Draft(puzzle, api.verify(puzzle).solution) for puzzle in (early, idle))
    found = [needs.late(draft, ["thermometer"], Clock()) for draft in drafts]
    assert found == [[], ["thermometer"]]


@pytest.mark.parametrize(
    ("rule", "symmetry"),
    [("killer", None), ("killer", "mirror"), ("sum-cage", None), ("renban", "mirror")],
)
def test_cages_and_lines_are_symmetric(rule, symmetry):
    puzzle = one("sudoku", 6, rules=rule, symmetry=symmetry)
    assert symmetric(puzzle.read_by(rule), puzzle.grid, symmetry or "half-turn")


@pytest.mark.parametrize(
    ("more", "swapped_alike", "reversed_alike"),
    [
        ("", True, True),
        ("rules: anti-knight", True, True),
        ("rules: non-consecutive", False, True),
        ("thermometers: [r3c1 r3c2]", False, False),
    ],
)
def test_relabelling_counts_where_the_rules_allow_it(more, swapped_alike, reversed_alike):
    text = "{genre: sudoku, size: 4, grid: ['%s', ...., ...., ....], %s}"
    own, swapped, turned_over = (family(typed(text % (r, more))) for r in ("13.4", "31.4", "42.1"))
    assert (own == swapped, own == turned_over) == (swapped_alike, reversed_alike)


def test_a_book_is_only_warned_of_a_relabelled_puzzle():
    text = "{genre: sudoku, size: 4, grid: ['%s', ...., ...., ....]}"
    items = [Item(row, typed(text % row)) for row in ("13.4", "1.2.", "31.4")]
    assert not list(duplicates(items))
    (warning,) = relabelled(items)
    assert warning.startswith("31.4: this is the same puzzle as 13.4")


def test_relabelled_puzzles_come_last_with_a_note_and_the_run_resumes(monkeypatch):
    monkeypatch.setattr("gridpress.generate.run.patience", lambda spec: 6)
    batch, options = batch_for("sudoku", 4, count=7, givens=16), RunOptions(jobs=1)
    whole = list(run(batch, options))
    (noted,) = (made.number for made in whole if made.puzzle.remarks)
    families = [family(made.puzzle) for made in whole[:noted]]
    assert len(set(families)) == noted - 1
    for held in (noted - 1, noted):
        assert list(run(batch, options, whole[:held])) == whole[held:]
