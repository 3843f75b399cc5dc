"""What the setters of variant rules share. Only the rules' own conditions say what is true."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from gridpress.generate.counts import ClueCount
from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft, Spec
from gridpress.generate.symmetry import SYMMETRIES
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue, Value
from gridpress.model.grid import Cells
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule
from gridpress.puzzles import find_rule
from gridpress.puzzles.checking import broken

NEGATIVES = {"difference": "non-consecutive", "ratio": "negative-ratio", "xv": "negative-xv"}
"""For each mark, the rule which says that all such marks are given."""

SLOW_TO_GRADE = frozenset({"full-rank", "shared-rank", "anti-taxicab"})
"""Their conditions span the grid or run into thousands, so hard steps take long to look for."""


class VariantSetter(Setter):
    serves: tuple[str, ...] = ()
    most_stars: int | None = 4
    wants_few_givens = True

    def __init__(self, spec: Spec, random: Random, clock: Clock) -> None:
        super().__init__(spec, random, clock)
        if spec.grid.rows > 6 and not SLOW_TO_GRADE.isdisjoint(spec.rules):
            self.most_stars = 2

    @property
    def names(self) -> tuple[str, ...]:
        """The rules of the spec that are its business."""
        return tuple(name for name in self.spec.rules if name in self.serves)

    def rule(self, name: str) -> Rule:
        return find_rule(self.genre, name)

    def clue(self, name: str, cells: Cells, value: Value = None, origin: Cells = ()) -> Clue:
        kind = self.rule(name).reads
        assert kind
        return Clue(kind.name, cells, value, (name,), origin)

    def conditions(self, clue: Clue, puzzle: Puzzle) -> Iterator[Condition]:
        alone = replace(puzzle, clues=(*plain_clues(puzzle), clue))
        return (each for name in clue.rules for each in self.rule(name).conditions(alone))

    def true(self, clues: Iterable[Clue], draft: Draft) -> list[Clue]:
        """A clue's conditions are made one by one, since the first often settles it cheaply."""
        puzzle, answer = draft.puzzle, draft.answer
        return [
            clue
            for clue in clues
            if not any(any(broken([each], answer)) for each in self.conditions(clue, puzzle))
        ]

    def unmarked(self, puzzle: Puzzle) -> Puzzle:
        """The puzzle without the negative rules whose marks are still to come."""
        waived = [NEGATIVES.get(name) for name in self.spec.rules]
        return replace(puzzle, rules=tuple(name for name in puzzle.rules if name not in waived))

    def owns(self, clue: Clue) -> bool:
        return any(name in self.serves for name in clue.rules)

    def accepts(self, draft: Draft) -> bool:
        """Each rule has clues. Whether it is needed is the attempt's concern."""
        return all(draft.puzzle.read_by(name) for name in self.names if self.rule(name).reads)

    @property
    def givens_asked(self) -> bool:
        return bool(self.spec.mask) or any(c.kind == GIVENS.name for c in self.spec.counts)

    def count_of(self, name: str) -> ClueCount | None:
        return next((count for count in self.spec.counts if count.rule == name), None)

    def with_images(self, clue: Clue, symmetry: str) -> list[Clue]:
        """The clue, and its like in the other places of the pattern."""
        grid, clues = self.spec.grid, [clue]
        for each in clues:
            for move in SYMMETRIES[symmetry]:
                cells, origin = (
                    tuple(move(c, grid) for c in cs) for cs in (each.cells, each.origin)
                )
                if all({*cells, *origin} != {*other.cells, *other.origin} for other in clues):
                    clues.append(replace(each, cells=cells, origin=origin))
        return clues

    def pattern_for(self, name: str, usual: str = "half-turn") -> str:
        """The usual pattern lays clues in pairs, so it gives way to an odd count."""
        count = self.count_of(name)
        odd = count and count.least == count.most and count.least % 2
        return self.spec.symmetry or ("none" if odd else usual)


class WholeGrid(VariantSetter):
    """Stands for the rules that have no clues to set."""

    removable = False
    rank = -2
    wants_few_givens = False


def plain_clues(puzzle: Puzzle) -> tuple[Clue, ...]:
    return tuple(clue for clue in puzzle.clues if not clue.rules)
