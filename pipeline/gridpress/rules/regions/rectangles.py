"""A division into rectangles, and numbers that each give the area of their own."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, pairwise, product
from typing import TYPE_CHECKING

from gridpress.model.encoder import Encoder, Lit
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, Edge, edge
from gridpress.model.kinds import ClueKind
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.rule import Condition, Impossible, Rule
from gridpress.rules.regions.plots import Plots

if TYPE_CHECKING:
    from gridpress.model.reasoning import Note, Notebook, Premise, Reasoner

MOST_TRIED = 2_000_000  # cells, over all the rectangles that fit
ALWAYS_TRIED = 400  # no grid of so few cells comes near that


@dataclass(slots=True, eq=False)
class Junction(Condition):
    """The sides that meet at a point, in order round it. No border ends or bends there alone."""

    sides: Sequence[Edge | None]  # None lies along a hole, so is as good as a border

    def holds(self, values: Sequence[int]) -> bool:
        drawn = iter(values)
        up, right, down, left = (next(drawn) if side else 1 for side in self.sides)
        return up + right + down + left > 2 or (up == down and left == right)

    def encode(self, encoder: Encoder) -> None:
        # Three cells of one rectangle round a point bring in the fourth.
        for turn in range(4):
            first, second, *others = (*self.sides[turn:], *self.sides[:turn])
            if first and second:
                either = encoder.on[first], encoder.on[second]
                for other in others:
                    encoder.clause((*either, -encoder.on[other]) if other else either)


class Rectangles(Rule):
    name = "rectangles"
    sentence = ""  # the goal says it

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        closed = puzzle.closed
        for r, c in product(range(1, puzzle.grid.rows), range(1, puzzle.grid.cols)):
            ring = (r - 1, c - 1), (r - 1, c), (r, c), (r, c - 1), (r - 1, c - 1)
            sides = [edge(*pair) if closed.isdisjoint(pair) else None for pair in pairwise(ring)]
            if spots := [side for side in sides if side]:
                yield Junction(spots, sides)

    def restated(self, puzzle: Puzzle, notes: "dict[Spot, Note]") -> Iterable[Condition]:
        """Solvers think in whole rectangles, and the rule that sizes them tells those."""
        return ()


@dataclass(slots=True, eq=False)
class OwnRectangle(Condition):
    """The number's rectangle has that area and no other number. The spots are its `arms`."""

    cell: Cell
    plots: Plots

    def holds(self, values: Sequence[int]) -> bool:
        drawn: dict[Spot, int] = dict(zip(self.spots, values, strict=True))
        cells, numbers = self.plots.spanned(self.cell, drawn.__getitem__).cells, self.plots.numbers
        alone = sum(cell in numbers for cell in cells) == 1
        whole = self.plots.board.closed.isdisjoint(cells)
        return alone and whole and numbers[self.cell].number in (None, len(cells))

    def encode(self, encoder: Encoder) -> None:
        encoder.clause(self.plots.chosen(self.cell, encoder))


@dataclass(slots=True, eq=False)
class AllCovered(Condition):
    """Each of the cells lies in the rectangle of one number. The spots are all the sides."""

    cells: Cells
    plots: Plots

    def holds(self, values: Sequence[int]) -> bool:
        drawn: dict[Spot, int] = dict(zip(self.spots, values, strict=True))
        spans = (self.plots.spanned(cell, drawn.__getitem__) for cell in self.plots.numbers)
        times = Counter(cell for span in spans for cell in span.cells)
        return all(times[cell] == 1 for cell in self.cells)

    def encode(self, encoder: Encoder) -> None:
        covering: dict[Cell, list[Lit]] = {cell: [] for cell in self.cells}
        unplaced = []
        for cell, rectangles in self.plots.fitting.items():
            flags = self.plots.chosen(cell, encoder)
            unplaced.append(-encoder.any(flags))
            for rectangle, flag in zip(rectangles, flags, strict=True):
                for inside in rectangle.cells:
                    covering[inside].append(flag)
        # While a search for clues at fault leaves a number out, any cell could be that number's.
        excused = encoder.any(unplaced)
        for flags in covering.values():
            encoder.clause([excused, *flags])
            encoder.count(flags, 0, 1)


@dataclass(eq=False)
class NumberIsArea(Rule):
    numbers: ClueKind

    name = "number-is-area"
    presumes = ("rectangles",)
    suppose_from = 4.0  # solvers try whole rectangles, and seldom a single side
    sentence = "Each rectangle holds exactly one number, which tells how many cells it has."
    more = "A question mark stands for any number."

    def check(self, puzzle: Puzzle) -> None:
        if len(puzzle.grid.cells) <= ALWAYS_TRIED:
            return
        plots = self._plots(puzzle)
        each = (plots.of_area(cell, clue.number) for cell, clue in plots.numbers.items())
        if any(total > MOST_TRIED for total in accumulate(r.area for r in chain(*each))):
            raise InputError(
                "the rectangles that these numbers could have are too many to try: together they "
                f"cover over {MOST_TRIED:,} cells; add numbers, or put them in place of any ?"
            )

    def messages(self, puzzle: Puzzle) -> list[Message]:
        unknown = any(clue.value is None for clue in puzzle.of_kind(self.numbers.name))
        return [self.say(), *self.say_more(unknown)]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        plots = self._plots(puzzle)
        clues, board = plots.numbers.values(), puzzle.board
        for cell, clue in plots.numbers.items():
            sides = [side for arm in plots.arms(cell) for side in arm]
            yield OwnRectangle(sides, cell, plots, clue=clue)
        yield AllCovered(puzzle.grid.edges, board.cells, plots)
        known = [clue.number for clue in clues if clue.number is not None]
        spare, unknown = len(board.cells) - sum(known), len(clues) - len(known)
        if spare < unknown or (spare and not unknown):
            reason = f"the numbers add up to {sum(known)}, but there are {len(board.cells)} cells"
            yield Impossible((), reason + ", and each ? needs one too" * (0 <= spare < unknown))

    def restated(self, puzzle: Puzzle, notes: "dict[Spot, Note]") -> Iterable[Condition]:
        from gridpress.rules.regions.fitting import choices

        return choices(self._plots(puzzle))

    def reasoners(
        self, premises: Sequence["Premise"], notebook: "Notebook"
    ) -> Iterable["Reasoner"]:
        from gridpress.rules.regions.fitting import Trial

        return [Trial(premises, notebook)]

    def _plots(self, puzzle: Puzzle) -> Plots:
        clues = puzzle.of_kind(self.numbers.name)
        return Plots(puzzle.board, {clue.cells[0]: clue for clue in clues})
