"""Every genre in the registry, its example, and puzzles made from that."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from gridpress import api
from gridpress.formats import read_text
from gridpress.puzzles import GENRES, normalise

every_genre = pytest.mark.parametrize("genre", GENRES)


def source_of(genre):
    source = GENRES[genre].example_file
    assert source, f"{genre} has no example yet: run `gridpress generate {genre}`, and paste one in"
    return source


def read_one(text):
    (entry,) = read_text(text, "written")
    assert entry.error is None, str(entry.error)
    return entry.puzzle


@cache
def solved_example(genre):
    puzzle = read_one(source_of(genre))
    return replace(puzzle, solution=api.verify(puzzle).solution)


def altered(genre, seed):
    """The example with some clues gone, and perhaps one number changed."""
    puzzle, random = replace(solved_example(genre), solution=None), Random(seed)

    def attempt(clues):
        try:
            return normalise(replace(puzzle, clues=tuple(clues)))
        except api.InputError:  # some clues cannot go, such as a room
            return puzzle

    usual = {clue for kind in GENRES[genre].clues for clue in kind.usual(puzzle.grid)}
    spare = [clue for clue in puzzle.clues if clue not in usual]
    for clue in random.sample(spare, len(spare) * (seed % 4) // 4):
        kept = [other for other in puzzle.clues if other != clue]
        # Where every clue is needed for there to be an answer, a ? keeps its place.
        hidden = attempt([*kept, replace(clue, value=None)]) if seed % 8 == 3 else puzzle
        puzzle = attempt(kept) if hidden == puzzle else hidden
    numbered = [clue for clue in puzzle.clues if clue.number is not None]
    if numbered and seed % 3 == 2:
        clue = random.choice(numbered)
        wrong = replace(clue, value=clue.number + random.choice((-1, 1)))
        puzzle = attempt(wrong if other == clue else other for other in puzzle.clues)
    return puzzle
