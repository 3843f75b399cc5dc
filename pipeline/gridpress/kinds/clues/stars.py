"""How many stars each row, column and region holds: a number and a star above the grid."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from gridpress.kinds.clues.numbers import number_text, numbers_in
from gridpress.kinds.clues.totals import Total
from gridpress.model.clue import Clue
from gridpress.model.grid import Grid
from gridpress.model.kinds import Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import BLACK, Mark, Shape, Text, cell_at, centre

_CAPTION = re.compile(
    r"([0-9]{1,2})\s*x?\s*(?:[★☆*]|stars?)|(?:[★☆]|stars)\s*[x:=]?\s*([0-9]{1,2})"
)
_IN_TITLE = re.compile(r"(?<![\w#.])([0-9])[ -]?(?:[★☆*]|stars?\b(?![ -]?battle))", re.IGNORECASE)
_FORMS = ("star", "star 1", "star 3")  # Penpa+ has a white one and a grey one too


class StarCount(Total):
    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        left, right = (-1, puzzle.grid.cols - 2), (-1, puzzle.grid.cols - 1)
        for clue in clues:
            yield number_text(left, clue.value, clue)
            yield Shape(
                at=centre(right),
                cells=(right,),
                form="star",
                width=0.7,
                height=0.7,
                pen=None,
                fill=BLACK,
                clue=clue,
            )

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """Outside the grid: a number beside a star, or a caption such as "2 stars"."""
        outside = [m for m in marks if isinstance(m, Text | Shape) and cell_at(m.at) not in grid]
        numbers = numbers_in(outside)
        for mark in outside:
            if isinstance(mark, Text) and (match := _CAPTION.fullmatch(mark.text.strip().lower())):
                yield Found((Clue(self.name, (), int(match[1] or match[2])),), (mark,))
            elif mark.text in ("★", "☆") if isinstance(mark, Text) else mark.form in _FORMS:
                row, col = cell_at(mark.at)
                beside = [numbers[c] for c in ((row, col - 1), (row, col + 1)) if c in numbers]
                if len(beside) == 1 and beside[0][0] is not None:
                    yield Found((Clue(self.name, (), beside[0][0]),), (beside[0][1], mark))

    def implied(self, puzzle: Puzzle, answer: Sequence[Mark]) -> Iterator[tuple[Clue, str]]:
        """Never the rules text, in which "no 2 stars touch" is as likely."""
        stars = [cell_at(m.at) for m in answer if isinstance(m, Shape) and m.form in _FORMS]
        rows, cols = (Counter(cell[axis] for cell in stars) for axis in (0, 1))
        counts = {rows[r] for r in range(puzzle.grid.rows)} | {*cols.values()}
        if stars and len(counts) == 1:
            yield Clue(self.name, (), counts.pop()), "its stored answer"
        elif len(said := {*map(int, _IN_TITLE.findall(puzzle.about.title or ""))}) == 1:
            yield Clue(self.name, (), said.pop()), "its title"


STARS = StarCount("number of stars", "stars")
