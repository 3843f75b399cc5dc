"""The circles that are given keep their colours."""

from collections.abc import Iterable

from gridpress.kinds.clues.pearls import GIVEN_CIRCLES
from gridpress.kinds.layers.circles import BlackAndWhite
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Scene
from gridpress.model.rule import Condition, Rule
from gridpress.rules.runs.binary import FixedBit


class FixedCircle(FixedBit):
    def opening(self, scene: Scene) -> list[Message]:
        start = say("circles.given", "start from the {n:word} given {n|circle|circles}")
        return [start(n=len(scene.strikes))]


class CirclesStay(Rule):
    name = "givens"
    sentence = ""
    needs = (BlackAndWhite, GIVEN_CIRCLES)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        clues = puzzle.of_kind(GIVEN_CIRCLES.name)
        return [FixedCircle(c.cells, int(c.value == "black"), clue=c) for c in clues]
