"""A puzzle as a person works on it: spots with candidates, and small conditions between them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from gridpress.model.genre import Genre
from gridpress.model.layer import Layer, Values
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle, Solution, Spot
from gridpress.model.reasoning.reasoner import Reasoner, once_only
from gridpress.model.rule import Condition, Rule

if TYPE_CHECKING:
    from gridpress.model.reasoning import Scene


class Note(ABC):
    """What solvers jot down beside the answer, such as the digit that a row lacks.

    It is one more spot. With it, a wide condition can be restated as small, ordinary ones.
    """

    key: str  # its name in JSON
    subject: Message  # what it is about, such as "row 3"
    values: range
    technique = ""  # what a single is called if it settles this note
    cells: Sequence[Spot] = ()  # if it has any, a diagram shows its candidates beside them

    def added_to(self, notes: dict[Spot, "Note"]) -> Spot:
        spot = (-1000, len(notes))  # off the board, and off its margins
        notes[spot] = self
        return spot

    @property
    def name(self) -> Message:
        return self.subject

    @abstractmethod
    def value_in(self, answer: Mapping[Spot, int]) -> int: ...

    @abstractmethod
    def fact(self, left: Values, struck: Values) -> Message:
        """As `Layer.fact`. Its {who} is filled with the subjects of all the notes that share it."""

    def reasons(self, scene: "Scene") -> list[Message]:
        """Among digits, why its last candidate is its value."""
        return []


class Premise:
    """One condition, too small to split further, with its rule and the numbers of its spots."""

    __slots__ = ("condition", "rule", "spots")

    def __init__(self, rule: Rule, condition: Condition, spots: tuple[int, ...]) -> None:
        self.rule, self.condition, self.spots = rule, condition, spots


OnSpots = TypeVar("OnSpots", Premise, Reasoner)


class Notebook:
    def __init__(
        self,
        puzzle: Puzzle,
        genre: Genre,
        rules: Sequence[Rule],
        domains: Mapping[Spot, range],
        solution: Solution,
    ) -> None:
        self.puzzle, self.genre = puzzle, genre
        self.pencilled = any(layer.pencilled for layer in genre.layers)
        self.values = max(domains.values(), key=len, default=range(2))
        self.notes: dict[Spot, Note] = {}
        stated = [(rule, each) for rule in rules for each in rule.restated(puzzle, self.notes)]
        self.answer_size = len(domains)  # the notes are numbered after the answer's spots
        self.domains = {**domains, **{spot: note.values for spot, note in self.notes.items()}}
        self.spots = list(self.domains)
        self.index = {spot: number for number, spot in enumerate(self.spots)}
        self.premises = [
            Premise(rule, condition, tuple(map(self.index.__getitem__, condition.spots)))
            for rule, condition in stated
            if condition.spots
        ]
        self.start = [(1 << each.stop) - (1 << each.start) for each in self.domains.values()]
        # The solution only spares us trying suppositions that must fail to fail. No step cites it.
        answer = dict(zip(domains, solution, strict=True))
        noted = (note.value_in(answer) for note in self.notes.values())
        self.truth = [1 << value for value in (*solution, *noted)]
        self._offered: dict[Premise, list[Reasoner]] = {}

    def offered(self, premise: Premise) -> list[Reasoner]:
        """The reasoners that its condition offers. They are made once, and remember."""
        if premise not in self._offered:
            self._offered[premise] = list(premise.condition.reasoners(premise, self))
        return self._offered[premise]

    def note(self, spot: int) -> Note | None:
        return self.notes.get(self.spots[spot])

    def layer(self, spot: int) -> Layer:
        """The layer that a spot belongs to; for a note, the first."""
        return self._layers[spot] if spot < self.answer_size else self.genre.layers[0]

    @cached_property
    def _layers(self) -> list[Layer]:
        return [layer for layer in self.genre.layers for _ in layer.spots(self.puzzle)]

    @cached_property
    def peers(self) -> list[set[int]]:
        """For each spot, those that may not repeat its digit."""
        peers: list[set[int]] = [set() for _ in self.spots]
        for premise in self.premises:
            for spot in premise.spots if premise.condition.distinct else ():
                peers[spot].update(other for other in premise.spots if other != spot)
        return peers

    @cached_property
    def unrepeated_at(self) -> list[list[Premise]]:
        return self.by_spot(p for p in self.premises if p.condition.unrepeated)

    def barred(self, spot: int, digit: int) -> set[int]:
        """The spots that may not repeat this one digit of it, which is given as a mask."""
        binding = (p for p in self.unrepeated_at[spot] if p.condition.unrepeated & digit)
        return {other for premise in binding for other in premise.spots} - {spot}

    def holds_every_digit(self, group: Premise) -> bool:
        digits, _ = once_only([self.start[spot] for spot in group.spots])
        return digits.bit_count() == len(group.spots) and group.condition.whole

    def by_spot(self, items: Iterable[OnSpots]) -> list[list[OnSpots]]:
        at: list[list[OnSpots]] = [[] for _ in self.spots]
        for item in items:
            for spot in item.spots:
                at[spot].append(item)
        return at

    @cached_property
    def plain_at(self) -> list[list[Premise]]:
        """For each spot, the conditions that go without saying: routine ones, and no repeats."""
        return self.by_spot(p for p in self.premises if p.condition.distinct or p.condition.routine)

    def within(self, premise: Premise) -> Iterator[Premise]:
        """The plain conditions among a premise's spots."""
        spots, seen = set(premise.spots), set[frozenset[int]]()
        for plain in dict.fromkeys(each for spot in premise.spots for each in self.plain_at[spot]):
            shared = tuple(spot for spot in plain.spots if spot in spots)
            if len(shared) < 2 or frozenset(shared) in seen:
                continue
            seen.add(frozenset(shared))
            if shared == plain.spots:
                yield plain
            elif plain.condition.piecemeal:
                some = [self.spots[spot] for spot in shared]
                yield Premise(plain.rule, replace(plain.condition, spots=some), shared)
