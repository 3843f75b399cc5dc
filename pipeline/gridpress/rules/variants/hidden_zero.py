"""What a lone `?` may hide in a Tapa. Every command loads this, so it imports late."""

from collections.abc import Iterable

from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Condition, Rule


class RingsRule(Rule):
    """A genre's own rule about the ring of cells round a clue."""


class NoHiddenZero(Rule):
    name = "no-hidden-zero"
    heading = "No hidden zero"
    sentence = "A ? never stands for 0."
    needs = (RingsRule,)
    seldom_binds = True

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        from gridpress.kinds.clues.rings import RING_NUMBERS
        from gridpress.rules.runs.rings import NotZero

        for clue in puzzle.of_kind(RING_NUMBERS.name):
            if clue.value is None:
                yield NotZero(puzzle.grid.touching[clue.cells[0]], clue=clue)
