"""Greater-than killer: signs between cages compare their sums."""

from collections.abc import Iterable
from dataclasses import replace
from operator import lt

from gridpress.kinds.clues.variants.areas import CAGES
from gridpress.kinds.clues.variants.cage_signs import CAGE_SUM_SIGNS, EQUAL
from gridpress.model.clue import Clue
from gridpress.model.grid import cell_name
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Scene
from gridpress.model.rule import Condition
from gridpress.rules.counting.sums import ComparedSums, Sum
from gridpress.rules.variants.base import SUMS_TRIED_FROM, ClueRule


def cages_beside(sign: Clue, puzzle: Puzzle) -> tuple[Clue, ...]:
    """In the order of the sign's cells. None, unless its side is the rim of just one of each."""
    cages, (a, b) = puzzle.of_kind(CAGES.name), sign.cells
    sides = [[c for c in cages if x in c.cells and y not in c.cells] for x, y in ((a, b), (b, a))]
    return tuple(own[0] for own in sides) if all(len(own) == 1 for own in sides) else ()


class GreaterThanKiller(ClueRule):
    name = "greater-than-killer"
    aliases = ("cage-signs",)
    heading = "Greater-than killer"
    reads = CAGE_SUM_SIGNS
    looks_at = (CAGES.name,)
    try_from = SUMS_TRIED_FROM
    sentence = (
        "A sign in a small box compares the sums of the two cages that it joins. It points to the "
        "smaller sum, and = means that they are equal."
    )
    demands = (
        "the cage at {first} has {equal|the same sum as|a smaller sum than} the cage at {other}"
    )

    def idle(self, clue: Clue, puzzle: Puzzle) -> str | None:
        return None if cages_beside(clue, puzzle) else "does not have one cage on each side"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        if cages := cages_beside(clue, puzzle):
            first, second = (cage.cells for cage in cages)
            if clue.value == EQUAL:
                yield replace(Sum.balance(first, second), also=cages)
            else:
                yield ComparedSums((*first, *second), len(first), lt, also=cages)

    def blanks(self, clue: Clue, scene: Scene) -> dict[str, object]:
        first, other = (cell_name(cage.cells[0]) for cage in cages_beside(clue, scene.puzzle))
        return {"first": first, "other": other, "equal": clue.value == EQUAL}
