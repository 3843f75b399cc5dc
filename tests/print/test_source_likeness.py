from dataclasses import replace
from random import Random

import pytest

from gridpress import formats
from gridpress.kinds.clues.letters import LETTER_COUNT
from gridpress.model.turn import turns
from gridpress.puzzles.likeness import census, likeness, turned
from support import OUR_FILES, our_puzzle

NEEDED = ("room", "region", LETTER_COUNT.name)  # without one of these, there is no puzzle


def key(text):
    (entry,) = formats.read_text(text)
    return likeness(entry.puzzle)


@pytest.mark.parametrize("path", OUR_FILES, ids=lambda path: path.stem)
def test_every_turn_is_alike_and_one_clue_less_is_not(path):
    puzzle = our_puzzle(path)
    puzzle = replace(puzzle, rules=tuple(r for r in puzzle.rules if "diagonal" not in r))
    images = [turned(puzzle, turn) for turn in turns(puzzle.grid)]
    assert {census(each) for each in images} == {census(puzzle)}
    some = Random(path.stem).sample(images, 2)  # each is itself turned every way
    assert {likeness(each) for each in some} == {alike := likeness(puzzle)}
    spare = next(clue for clue in puzzle.clues if clue.kind not in NEEDED)
    fewer = tuple(clue for clue in puzzle.clues if clue != spare)
    assert likeness(replace(puzzle, clues=fewer)) != alike


@pytest.mark.parametrize(
    ("one", "mirrored", "other"),
    [
        (
            "grid: [1..., ...., ...., ....], rules: rising-diagonal",
            "grid: ['...1', ...., ...., ....], rules: falling-diagonal",
            "grid: ['...1', ...., ...., ....], rules: rising-diagonal",
        ),
        ("thermometers: [r1c1 r1c2]", "thermometers: [r1c4 r1c3]", "thermometers: [r1c3 r1c4]"),
        (
            "outside: {rule: x-sum, top: 3...}",
            "outside: {rule: x-sum, right: ...3}",
            "outside: {rule: x-sum, top: .3..}",
        ),
        ("row-indexers: [r1c2]", "column-indexers: [r2c1]", "column-indexers: [r1c2]"),
    ],
)
def test_direction_counts(one, mirrored, other):
    one, mirrored, other = (key(f"{{genre: sudoku, size: 4, {t}}}") for t in (one, mirrored, other))
    assert one == mirrored != other


def test_drawings_are_known_by_their_marks():
    drawing = "{genre: none, size: %s, unclaimed: [{mark: fill, cells: %s}]}"
    assert key(drawing % ("2x3", "r1c1")) == key(drawing % ("3x2", "r3c1"))
    assert key(drawing % ("2x3", "r1c1")) != key(drawing % ("2x3", "r1c2"))
