"""What the rules of hybrids share."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from gridpress.model.encoder import Encoder
from gridpress.model.errors import InputError
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Scene
from gridpress.model.rule import Condition, Rule


def check_alone(rule: Rule, rivals: Sequence[Rule], puzzle: Puzzle) -> None:
    for other in rivals:
        if other.name != rule.name and other.name in puzzle.rules:
            raise InputError(f"the rules {rule.name} and {other.name} cannot go together")


def across_layers(scene: Scene) -> list[Message]:
    """Reasons for a condition on digits and another layer, whose fillings are no row of digits."""
    if not scene.strikes:
        return [say("unsatisfied", "nothing is left that satisfies {it}", it=scene.subject)]
    said = say("layers.means", "with what is known of those cells, that means {facts}")
    return [scene.demand, said(facts=scene.facts)]


@dataclass(slots=True, eq=False)
class Tied(Condition):
    """Spots of several layers. `test` judges their values, and an automaton reads them in order."""

    test: Callable[[Sequence[int]], bool]
    start: Hashable
    step: Callable[[Any, int, int], Any]
    accept: Callable[[Any], bool]

    def holds(self, values: Sequence[int]) -> bool:
        return self.test(values)

    def encode(self, encoder: Encoder) -> None:
        numbers = [encoder.digit[spot] for spot in self.spots]
        encoder.automaton(numbers, self.start, self.step, self.accept)

    def reasons(self, scene: Scene) -> list[Message]:
        return across_layers(scene)


@dataclass(slots=True, eq=False)
class PairIf(Condition):
    """The spots are two digits, then yes-or-no spots. If those are all on, the digits must suit."""

    allowed: Callable[[int, int], bool]

    def holds(self, values: Sequence[int]) -> bool:
        return not all(values[2:]) or self.allowed(values[0], values[1])

    def encode(self, encoder: Encoder) -> None:
        first, second = (encoder.digit[spot] for spot in self.spots[:2])
        unless = [-encoder.on[spot] for spot in self.spots[2:]]
        for a, lit in first.items():
            encoder.clause([*unless, -lit, *(second[b] for b in second if self.allowed(a, b))])
        for b, lit in second.items():
            encoder.clause([*unless, -lit, *(first[a] for a in first if self.allowed(a, b))])

    def likeness(self) -> Hashable:
        return type(self), self.allowed

    def reasons(self, scene: Scene) -> list[Message]:
        return across_layers(scene)
