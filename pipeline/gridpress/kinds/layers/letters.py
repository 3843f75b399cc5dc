"""The first few letters of the alphabet, in a grid where some cells stay empty. Those hold 0."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from gridpress.kinds.clues.letters import GIVEN_LETTERS, letter_count
from gridpress.kinds.clues.numbers import numbers_in
from gridpress.kinds.layers.cells import Digits
from gridpress.model.letters import in_letters
from gridpress.model.message import Message
from gridpress.model.progress import Progress
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.model.sheet import Mark

EMPTY_DOTS = Message(
    "walk-empty-dots", "A large dot marks an empty cell, and a small one a cell that may be empty."
)


class SparseLetters(Digits):
    has_gaps = True
    code_reading = "Give the letters in order, left to right or downward, skipping empty cells."

    def letters(self, puzzle: Puzzle) -> str:
        return ascii_uppercase[: letter_count(puzzle) or None]  # a reader may not know it yet

    def values(self, puzzle: Puzzle) -> range:
        return range(letter_count(puzzle) + 1)

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        written = numbers_in(marks, self.letters(puzzle))
        known = {clue.cells[0]: clue.value for clue in puzzle.of_kind(GIVEN_LETTERS.name)}
        known |= {cell: value for cell, (value, _) in written.items()}
        each = (known.get(cell) for cell in puzzle.grid.cells)
        answer = tuple(value if isinstance(value, int) else 0 for value in each)
        full = sum(map(bool, answer)) >= letter_count(puzzle) * puzzle.grid.rows
        return answer if full and written else None

    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        yield from super().draw_progress(puzzle, progress)
        for cell in puzzle.grid.cells:
            if progress.known.get(cell) == 0:
                yield progress.dot(cell)
                if cell in progress.new:
                    yield progress.tag(cell)

    def legend(self, progress: Progress) -> Iterable[Message]:
        return *(in_letters(each, ascii_uppercase) for each in super().legend(progress)), EMPTY_DOTS
