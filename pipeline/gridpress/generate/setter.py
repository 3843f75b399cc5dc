"""What the shared search asks of each sort of clue, and of each sort of answer."""

from collections.abc import Iterable, Sequence
from random import Random

from gridpress.generate.spec import Draft, Spec
from gridpress.generate.symmetry import orbit
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import GENRES, find_rule


class Setter:
    """Sets some of a genre's clues. A new one is made for each attempt at a puzzle.

    All chance must come from `random`, and no choice from the time or the order of a set.
    """

    kinds: tuple[ClueKind, ...] = ()  # of the clues that it proposes
    options: tuple[str, ...] = ()  # those of "each" and "picture" that it uses; others are refused
    removable = True  # whether a clue may be taken away, leaving the answer right
    reveals_answer = False  # whether its clues give the answer away, so not all can be kept
    obvious_stars = 5  # the most that a puzzle gets if propagation alone solves it: saves gradings
    most_stars: int | None = None  # the ceiling when no difficulty is asked for
    wants_few_givens = False  # whether fewer answer-revealing clues are worth more gradings
    no_mask = ""  # why its clues cannot be put on the cells of a mask, if they stand in cells
    thins_gently = False  # whether to start from the fewest clues that propagation solves
    seldom_too_hard = False  # at three stars, so that it starts from the fewest clues of all
    opens_plainly = False  # whether to pass over a three-star draft that soon needs a supposition
    rank = 0  # the clues of a lower rank are taken away sooner, and put back later
    fresh_starts = 0  # new drafts tried first, if they reach three stars sooner than variations
    variations = 60  # tried on a unique draft of the wrong difficulty

    def __init__(self, spec: Spec, random: Random, clock: Clock) -> None:
        self.spec, self.random, self.clock = spec, random, clock
        self.genre = GENRES[spec.genre]
        self.variant_clues = any(find_rule(self.genre, name).reads for name in spec.rules)

    @property
    def usual_symmetry(self) -> str:
        """The pattern that people give these clues."""
        return "none"

    @property
    def symmetry(self) -> str:
        return self.spec.symmetry or self.usual_symmetry

    def check(self) -> None:
        """Raise InputError if no puzzle can meet the spec."""

    def check_sides(self, least: int) -> None:
        grid = self.spec.grid
        if min(grid.rows, grid.cols) < least:
            raise InputError(f"a grid of {grid} cells is too small; try {least}x{least} or more")

    def layout(self, puzzle: Puzzle) -> Iterable[Clue]:
        """Clues laid out before there is an answer, such as rooms. They always stay."""
        return ()

    def answer(self, puzzle: Puzzle) -> Solution | None:
        """A good-looking answer to the laid-out puzzle. None leaves it to the next setter."""
        return None

    def draft(self, puzzle: Puzzle) -> Draft | None:
        """The first draft. Override it where answer and clues can only be drawn together."""
        solution = self.answer(puzzle)
        return None if solution is None else Draft(puzzle, solution)

    def propose(self, draft: Draft) -> Iterable[Clue]:
        """Clues that are true of the answer. The draft holds those of the higher ranks."""
        return ()

    def groups(self, clues: Sequence[Clue]) -> Iterable[Sequence[Clue]]:
        """Its spare clues, in the groups that go or stay together."""
        grouped: dict[Cell, list[Clue]] = {}
        for clue in clues:
            place = (clue.origin or clue.cells or ((-1, -1),))[0]
            grouped.setdefault(orbit(place, self.spec.grid, self.symmetry)[0], []).append(clue)
        return grouped.values()

    def owns(self, clue: Clue) -> bool:
        return not clue.rules and any(clue.kind == kind.name for kind in self.kinds)

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        """A slightly different draft, changed close to one of these cells; its answer may differ.

        This is how a puzzle is mended or made harder when adding or removing clues cannot do it.
        """
        return None

    def accepts(self, draft: Draft) -> bool:
        """Whether the finished puzzle looks as if it were set by hand."""
        return True
