"""What the setters of variant rules share. Only the rules' own conditions say what is true."""

from collections.abc import Iterable
from dataclasses import replace

from gridpress.generate.judging import doubtful_cells
from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.model.clue import Clue, Value
from gridpress.model.grid import Cells
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule
from gridpress.puzzles import find_rule
from gridpress.puzzles.checking import broken
from gridpress.rules.latin.doppelganger import Doppelganger

NEGATIVES = {"difference": "non-consecutive", "ratio": "negative-ratio", "xv": "negative-xv"}
"""For each mark, the rule which says that all such marks are given."""


class VariantSetter(Setter):
    serves: tuple[str, ...] = ()
    most_stars: int | None = 4
    wants_few_givens = True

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

    def conditions(self, clue: Clue, puzzle: Puzzle) -> list[Condition]:
        alone = replace(puzzle, clues=(*plain_clues(puzzle), clue))
        return [each for name in clue.rules for each in self.rule(name).conditions(alone)]

    def true(self, clues: Iterable[Clue], draft: Draft) -> list[Clue]:
        puzzle, answer = draft.puzzle, draft.answer
        return [c for c in clues if not any(broken(self.conditions(c, puzzle), answer))]

    def unmarked(self, puzzle: Puzzle) -> Puzzle:
        """The puzzle without the negative rules whose marks are still to come."""
        waived = [NEGATIVES.get(name) for name in self.spec.rules]
        return replace(puzzle, rules=tuple(name for name in puzzle.rules if name not in waived))

    def owns(self, clue: Clue) -> bool:
        return any(name in self.serves for name in clue.rules)

    def accepts(self, draft: Draft) -> bool:
        """Each rule has clues, and the givens alone would not do."""
        puzzle = draft.puzzle
        if any(self.rule(name).reads and not puzzle.read_by(name) for name in self.names):
            return False
        if all(self.rule(name).seldom_binds for name in self.spec.rules):
            return True
        # Doppelganger says what the digits are, so the givens mean nothing without it.
        kept = tuple(name for name in puzzle.rules if name == Doppelganger.name)
        classic = replace(puzzle, clues=plain_clues(puzzle), rules=kept)
        return bool(doubtful_cells(Draft(classic, draft.solution), self.clock))


class WholeGrid(VariantSetter):
    """Has no clues to set, but sees that the rules are needed."""

    removable = False
    rank = -2
    most_stars = None
    wants_few_givens = False


def plain_clues(puzzle: Puzzle) -> tuple[Clue, ...]:
    return tuple(clue for clue in puzzle.clues if not clue.rules)
