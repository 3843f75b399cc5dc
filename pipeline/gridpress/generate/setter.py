"""What the shared search asks of each sort of clue, and of each sort of answer."""

from collections.abc import Iterable, Sequence
from random import Random

from gridpress.generate.order import Draft, Order
from gridpress.generate.symmetry import orbit
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Puzzle, Solution


class Setter:
    """Sets the clues that one rule reads. A new one is made for each attempt at a puzzle.

    All chance must come from `random`, and no choice from the time or the order of a set.
    """

    spare = True  # whether a clue may be taken away, leaving the answer right
    telling = False  # whether its clues give the answer away, so that not all can be kept
    obvious_stars = 5  # the most that a puzzle gets if propagation alone solves it: saves gradings
    most_stars: int | None = None  # the ceiling when no difficulty is asked for
    frugal = False  # whether it is worth more gradings to have fewer telling clues beside its own
    rank = 0  # the clues of a lower rank are taken away sooner, and put back later
    habit = "none"  # the symmetry that setters give these clues

    def __init__(self, order: Order, random: Random, clock: Clock) -> None:
        self.order, self.random, self.clock = order, random, clock

    @property
    def symmetry(self) -> str:
        return self.order.symmetry or self.habit

    def check(self) -> None:
        """Raise InputError if no puzzle can meet the order."""

    def frame(self, puzzle: Puzzle) -> Iterable[Clue]:
        """Clues laid out before there is an answer, such as rooms. They always stay."""
        return ()

    def answer(self, puzzle: Puzzle) -> Solution | None:
        """A good-looking answer to the framed puzzle. None leaves it to the next setter."""
        return None

    def propose(self, draft: Draft) -> Iterable[Clue]:
        """Clues that are true of the answer. The draft holds those of the higher ranks."""
        return ()

    def groups(self, clues: Sequence[Clue]) -> Iterable[Sequence[Clue]]:
        """Its spare clues, in the groups that go or stay together."""
        grouped: dict[Cell, list[Clue]] = {}
        for clue in clues:
            place = (clue.origin or clue.cells or ((-1, -1),))[0]
            grouped.setdefault(orbit(place, self.order.grid, self.symmetry)[0], []).append(clue)
        return grouped.values()

    def owns(self, clue: Clue) -> bool:
        return False

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        """A slightly different draft, changed close to one of these cells; its answer may differ.

        This is how a puzzle is mended or made harder when adding or removing clues cannot do it.
        """
        return None

    def accepts(self, draft: Draft) -> bool:
        """Whether the finished puzzle looks as if it were set by hand."""
        return True
