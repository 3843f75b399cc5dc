"""Signs that say which of two neighbours is the smaller."""

from collections.abc import Hashable, Iterable, Sequence
from operator import lt

from gridpress.kinds.clues.signs import ADDED_SIGNS, SIGNS
from gridpress.model.encoder import Encoder
from gridpress.model.errors import InputError
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Known, Notebook, Premise, Reasoner, Scene, is_open, values_in
from gridpress.model.rule import Condition, Rule
from gridpress.rules.latin.units import LatinRule


class Smaller(Condition):
    """The first spot's digit is less than the second's."""

    def holds(self, values: Sequence[int]) -> bool:
        return values[0] < values[1]

    def encode(self, encoder: Encoder) -> None:
        smaller, greater = self.spots
        encoder.pair(encoder.digit[smaller], encoder.digit[greater], lt)

    def likeness(self) -> Hashable:
        return type(self)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield SignBounds([premise])

    def demand(self, scene: Scene) -> Message:
        scene.cite(scene.premise)
        a, b = map(scene.name, scene.spots)
        return say("sign", "{a} is less than {b}", a=a, b=b)


class SignBounds(Reasoner):
    """The smaller cell stays below the other's highest candidate, and the reverse."""

    technique = "inequality"
    weight = 1.3

    def narrowed(self, known: Known) -> Sequence[int]:
        smaller, greater = known
        highest, lowest = 1 << greater.bit_length() >> 1, smaller & -smaller
        return smaller & (highest - 1), greater & -2 * lowest

    def reasons(self, scene: Scene) -> list[Message]:
        smaller, greater = self.spots
        masks, struck = scene.masks, dict(scene.strikes) or self.spots
        if not (masks[smaller] and masks[greater]):
            return []
        low = say("sign.low", "{cell} is {known||at least }{digit}")
        high = say("sign.high", "{cell} is {known||at most }{digit}")
        bounds = tuple(
            said(cell=scene.name(spot), known=not is_open(masks[spot]), digit=digit)
            for said, spot, other, digit in (
                (low, smaller, greater, values_in(masks[smaller])[0]),
                (high, greater, smaller, values_in(masks[greater])[-1]),
            )
            if other in struck
        )
        if not scene.strikes:
            return [say("sign.broken", "{sign}, yet {bounds}", sign=scene.demand, bounds=bounds)]
        if all(masks[spot] == scene.notebook.start[spot] for spot in self.spots):
            return scene.so(scene.demand)
        return scene.so(
            say("sign.bounds", "{sign}, and {bounds}", sign=scene.demand, bounds=bounds)
        )


class SignsHold(Rule):
    name = "signs"
    sentence = "A sign between two cells points to the smaller digit."

    def check(self, puzzle: Puzzle) -> None:
        clues = puzzle.of_kind(SIGNS.name)
        pairs = {clue.cells for clue in clues}
        for clue in (clue for clue in clues if clue.cells[::-1] in pairs):
            raise InputError(f"{SIGNS.describe(clue)} is given both ways round; keep one")

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return [Smaller(clue.cells, clue=clue) for clue in puzzle.of_kind(SIGNS.name)]


class Inequality(SignsHold):
    name = "inequality"
    aliases = ("greater-than",)
    heading = "Inequalities"
    reads = ADDED_SIGNS
    needs = LatinRule.needs
