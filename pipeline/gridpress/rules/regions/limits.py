"""Variant rules that limit the size of a region. Every command loads them, so they import late."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.rule import Condition, Rule

if TYPE_CHECKING:
    from gridpress.model.reasoning import Note


class SizesRule(Rule):
    """A genre's own rule about the sizes of its regions. Its walkthroughs heed any limit."""


class LargestRegion(Rule):
    heading = "Small regions"
    sentence = "No region has more than {most} cells."
    needs = (SizesRule,)

    def __init__(self, name: str, most: int, seldom_binds: bool = False) -> None:
        self.name, self.most, self.seldom_binds = name, most, seldom_binds

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [self.say(most=self.most)]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        from gridpress.rules.regions.sizes import NoneLarger, Sizes

        yield NoneLarger(puzzle.grid.edges, self.most, Sizes.of(puzzle))

    def restated(self, puzzle: Puzzle, notes: "dict[Spot, Note]") -> Iterable[Condition]:
        return ()


LIMITS = LargestRegion("up-to-three", 3), LargestRegion("up-to-nine", 9, seldom_binds=True)
