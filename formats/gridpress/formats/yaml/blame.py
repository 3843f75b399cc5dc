"""Which line of a puzzle file an error is about, when only the whole puzzle shows the fault."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace

from gridpress.formats.tokens import cell_kinds
from gridpress.formats.yaml.clues import kind_under, placed_clues
from gridpress.formats.yaml.nodes import Node
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import genre_of

Finish = Callable[[Puzzle], Puzzle]


def finished(puzzle: Puzzle, fields: dict[str, Node], finish: Finish) -> Puzzle:
    """`finish(puzzle)`, whose error gets the place of the part that brings it about."""
    try:
        return finish(puzzle)
    except InputError as error:
        node = None if error.place else _culprit(puzzle, fields, finish, error.cause)
        raise (node.error(error.cause) if node else error) from None


def _culprit(puzzle: Puzzle, fields: dict[str, Node], finish: Finish, cause: str) -> Node | None:
    def fails(trial: Puzzle) -> bool:
        try:
            finish(trial)
        except InputError as error:
            return error.cause == cause
        return False

    if "solution-code" in fields and not fails(replace(puzzle, codes=())):
        return fields["solution-code"]
    if "solution" in fields and not fails(replace(puzzle, solution=None)):
        return fields["solution"]
    genre = genre_of(puzzle) if puzzle.genre else None
    placed = [
        pair
        for key, node in fields.items()
        if genre and (kind := kind_under(key, genre))
        for pair in placed_clues(
            node, kind, puzzle.grid, cell_kinds(genre, key, puzzle.letters), puzzle.overlap
        )
    ]

    def fails_with(count: int) -> bool:
        later = {clue for clue, _ in placed[count:]} - {clue for clue, _ in placed[:count]}
        return fails(replace(puzzle, clues=tuple(c for c in puzzle.clues if c not in later)))

    if fails_with(0):
        return (
            fields.get("rules")
            or fields.get("letters")
            or fields.get("layout")
            or fields.get("size")
        )
    return placed[bisect_left(range(len(placed)), True, key=fails_with) - 1][1]
