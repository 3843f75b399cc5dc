"""Kakuro: a symmetric pattern of blocks, whose digits are changed until the sums settle them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import chain
from operator import and_, itemgetter

from gridpress.generate.answers import any_answer
from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.generate.symmetry import orbit
from gridpress.kinds.clues.blocks import BLOCKS, block, runs_of
from gridpress.model.board import Board
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, areas
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import once_only
from gridpress.puzzles import violations
from gridpress.rules.runs.combinations import (
    ANY_DIGIT,
    COMBINATIONS,
    Masks,
    among,
    by_sum,
    by_trial,
    combinations_for,
    narrowed,
    written_in,
)
from gridpress.rules.runs.sums import RunsAddUp

Technique = Callable[[int, Masks], Masks | None]

CHANGES = 25  # tried for each white cell


def _with_pairs(total: int, masks: Masks) -> Masks | None:
    few = sum([bool(mask & mask - 1) for mask in masks]) <= 2
    return (narrowed if few else by_sum)(total, masks)


def _with_needed_digits(total: int, masks: Masks) -> Masks | None:
    """It strikes the digits of no fitting combination, and places those that are in all."""
    if sum([bool(mask & mask - 1) for mask in masks]) <= 2:
        return narrowed(total, masks)
    fitting, written = combinations_for(total, masks), written_in(masks)
    masks = among([digits ^ written for digits in fitting], masks)
    needed = reduce(and_, fitting, ANY_DIGIT) & once_only(masks)[1]
    return tuple([mask & needed or mask for mask in masks])


TECHNIQUES: dict[int | None, Technique] = {
    1: by_sum,
    2: _with_pairs,
    3: _with_needed_digits,
    4: by_trial,
    5: by_trial,
}
"""What a solver may use, by the stars asked for."""


@lru_cache(maxsize=1 << 16)
def _changes(technique: Technique, total: int, masks: Masks) -> list[tuple[int, int]]:
    """The places in a run that lose candidates, each with what it keeps."""
    after = masks
    while (further := technique(total, after) or after) != after:
        after = further
    return [(at, new) for at, new in enumerate(after) if new != masks[at]]


class Filling:
    """The digits of a pattern, and how far a technique gets from their sums."""

    def __init__(self, puzzle: Puzzle, digits: dict[Cell, int], technique: Technique) -> None:
        self.digits, self.technique = digits, technique
        self.runs = [run.cells for run in runs_of(puzzle)]
        self.runs_at: dict[Cell, list[Cells]] = {cell: [] for cell in puzzle.board.cells}
        for run in self.runs:
            for cell in run:
                self.runs_at[cell].append(run)
        # For speed, `open_cells` goes by the numbers of cells and runs.
        place = {cell: at for at, cell in enumerate(self.runs_at)}
        number = {run: at for at, run in enumerate(self.runs)}
        self._masks_of = [itemgetter(*map(place.__getitem__, run)) for run in self.runs]
        self._crossings = [
            [(place[c], [number[r] for r in self.runs_at[c] if r != run]) for c in run]
            for run in self.runs
        ]

    def free(self, cell: Cell) -> list[int]:
        taken = {self.digits.get(other) for run in self.runs_at[cell] for other in run}
        return [digit for digit in range(1, 10) if digit not in taken]

    def ways(self, cell: Cell, digit: int) -> int:
        """How many combinations its two runs would have. With few, a solver has a way in."""
        ways = 1
        for run in self.runs_at[cell]:
            total = sum(map(self.digits.__getitem__, run)) - self.digits[cell] + digit
            ways *= len(COMBINATIONS[total, len(run)])
        return ways

    def open_cells(self) -> dict[Cell, int]:
        """Each with its number of candidates."""
        masks, digits = [ANY_DIGIT] * len(self.runs_at), [*map(self.digits.get, self.runs_at)]
        totals = [sum(of(digits)) for of in self._masks_of]
        queue, waiting = list(range(len(totals))), [True] * len(totals)
        for run in queue:
            waiting[run] = False
            for at, mask in _changes(self.technique, totals[run], self._masks_of[run](masks)):
                cell, crossing = self._crossings[run][at]
                masks[cell] = mask
                for other in crossing:
                    if not waiting[other]:
                        waiting[other] = True
                        queue.append(other)
        each = zip(self.runs_at, masks, strict=True)
        return {cell: mask.bit_count() for cell, mask in each if mask & mask - 1}


class CrossSums(Setter):
    kinds = (BLOCKS,)
    removable = False
    usual_symmetry = "half-turn"
    variations = 150
    no_mask = "its blocks are laid out with their sums"

    def check(self) -> None:
        if min(self.spec.grid.rows, self.spec.grid.cols) < 3:
            raise InputError(f"{self.genre.title} needs a grid of at least 3x3 cells")

    def layout(self, puzzle: Puzzle) -> list[Clue]:
        """Blocks go where runs are too long, and then anywhere until there are enough."""
        grid, random = puzzle.grid, self.random
        longest = random.choice((5, 6, 6, 7) if (self.spec.difficulty or 2) < 3 else (6, 7, 8, 9))
        wanted = len(grid.cells) * random.uniform(0.24, 0.3)
        closed: frozenset[Cell] = frozenset()
        for _ in range(20 * len(grid.cells)):
            self.clock.check()
            board = Board(grid, closed)
            crowded = [c for run in board.stretches if len(run) > longest for c in run]
            wide = (p for p in _patches(board.cells, 3, 4) if all(map(board.__contains__, p)))
            crowded += chain(*wide)  # in these, digits are nearly always free to swap
            if not crowded and len(closed) >= wanted:
                break
            more = self._with_block(board, random.choice(crowded or board.cells))
            if more and len(more) <= max(len(grid.cells) * 0.38, 4):
                closed = more
            elif closed and random.random() < 0.1:  # a dead end, so clear a patch
                cell = random.choice(crowded or grid.cells)
                near = (cell, *grid.touching[cell])
                rest = closed.difference(*(orbit(c, grid, self.symmetry) for c in near))
                closed = self._with_block(Board(grid, rest), None) or frozenset()
        return [block(cell) for cell in closed]

    def _with_block(self, board: Board, cell: Cell | None) -> frozenset[Cell] | None:
        """Any run of one cell that this leaves is closed too. The white cells must stay joined."""
        grid, lone = board.grid, [cell] if cell else []
        while lone := lone or [run[0] for run in board.stretches if len(run) == 1]:
            images = (orbit(each, grid, self.symmetry) for each in lone)
            board, lone = Board(grid, board.closed.union(*images)), []
        whole = len(list(areas(board.cells, grid.neighbours.__getitem__))) == 1
        lines = grid.row_cells + grid.col_cells
        airy = all(2 * len(board.among(line)) >= len(line) - len(line) // 9 for line in lines)
        solid = any(map(board.closed.issuperset, _patches(board.closed, 2, 3)))
        return board.closed if whole and airy and not solid else None

    def draft(self, puzzle: Puzzle) -> Draft | None:
        filling = Filling(puzzle, {}, TECHNIQUES.get(self.spec.difficulty, narrowed))
        if self.spec.rules:
            if (answer := any_answer(puzzle, self.random, self.clock)) is None:
                return None
            return self._draft(puzzle, dict(zip(puzzle.grid.cells, answer, strict=True)))
        for cell in puzzle.board.cells:
            if not (free := filling.free(cell)):
                return None
            filling.digits[cell] = self.random.choice(free)
        for cell in puzzle.board.cells:
            self._change(filling, cell)
        return self._draft(puzzle, filling.digits) if self._settled(filling) else None

    def _change(self, filling: Filling, cell: Cell) -> None:
        if free := filling.free(cell):
            weights = [filling.ways(cell, digit) ** -1.5 for digit in free]
            filling.digits[cell] = self.random.choices(free, weights)[0]

    def _settled(self, filling: Filling) -> bool:
        """Keeps the changes, among the cells still open, that leave no more candidates."""
        left = filling.open_cells()
        for _ in range(CHANGES * len(filling.digits)):
            if not left:
                break
            self.clock.check()
            before, cell = dict(filling.digits), self.random.choice(list(left))
            self._change(filling, cell)
            if self.random.random() < 0.4:
                self._change(filling, self.random.choice(self.random.choice(filling.runs_at[cell])))
            now = filling.open_cells()
            if sum(now.values()) <= sum(left.values()) + self.random.expovariate(0.5):
                left = now
            else:
                filling.digits = before
        return not left

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        puzzle = draft.puzzle
        digits = {cell: draft.answer[cell] for cell in puzzle.board.cells}
        filling = Filling(puzzle, digits, narrowed)
        cell = self.random.choice(puzzle.board.among(tuple(near)) or puzzle.board.cells)
        if self.spec.difficulty and self.random.random() < 0.7:
            digits[cell] = self.random.choice(filling.free(cell) or [digits[cell]])
        else:
            self._change(filling, cell)
        varied = self._draft(puzzle, digits)
        return draft if self.spec.rules and violations(varied.puzzle, varied.solution) else varied

    def _draft(self, puzzle: Puzzle, digits: dict[Cell, int]) -> Draft:
        answer: dict[Spot, int] = dict(digits.items())
        clues = tuple(RunsAddUp().true_clues(puzzle, answer))
        return Draft.of(replace(puzzle, clues=clues), answer)


def _patches(corners: Iterable[Cell], short: int, long: int) -> Iterator[list[Cell]]:
    """The rectangles of this size, either way round, with these top left corners."""
    for row, col in corners:
        for rows, cols in ((short, long), (long, short)):
            yield [(row + r, col + c) for r in range(rows) for c in range(cols)]


SETTERS = (CrossSums,)
