"""Signs that say which of two neighbours is the smaller."""

from collections.abc import Hashable, Iterable, Sequence
from operator import lt

from gridpress.kinds.clues.signs import ADDED_SIGNS, SIGNS
from gridpress.model.encoder import Encoder
from gridpress.model.errors import InputError
from gridpress.model.message import Message, listed, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Known, Notebook, Premise, Reasoner, Scene, mask_of, values_in
from gridpress.model.reasoning.ideas import idea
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
        return say("sign", "{a} must be less than {b}", a=a, b=b)


class SignBounds(Reasoner):
    """The smaller cell stays below the other's highest candidate, and the reverse."""

    technique = idea(
        "inequality",
        "The cell at a sign's point stays below the highest digit that the other can hold, and "
        "the other stays above the lowest that the first can hold.",
    )
    weight = 1.3

    def narrowed(self, known: Known) -> Sequence[int]:
        smaller, greater = known
        highest, lowest = 1 << greater.bit_length() >> 1, smaller & -smaller
        return smaller & (highest - 1), greater & -2 * lowest

    def reasons(self, scene: Scene) -> list[Message]:
        """A bound is stated only if it is needed, and is not simply the lowest or highest digit."""
        smaller, greater = self.spots
        struck, bounds = dict(scene.strikes) or self.spots, []
        for spot, other, end, said in (
            (smaller, greater, min, say("sign.low", "{cell} is {known||at least }{digit}")),
            (greater, smaller, max, say("sign.high", "{cell} is {known||at most }{digit}")),
        ):
            if not (left := values_in(scene.masks[spot])):
                return []
            usual = end(left) == end(values_in(scene.notebook.start[spot])) and left[1:]
            if other in struck and not (usual and scene.strikes):
                bounds.append(said(cell=scene.name(spot), known=len(left) == 1, digit=end(left)))
        if not scene.strikes:
            said = say("sign.broken", "{sign}, yet {bounds}")
            return [said(sign=scene.demand, bounds=tuple(bounds))]
        if not bounds:
            return scene.so(scene.demand)
        return [scene.demand, *scene.so(listed(bounds))]


class RunOfSigns(Reasoner):
    """Signs that lead on from each other, given from the smallest cell up."""

    technique = idea(
        "run of signs",
        "Where signs lead on from each other, the digits rise all along the run. Each cell must "
        "leave a digit for every cell below it and above it.",
    )
    weight = 1.25  # less than one sign, so that a run is taken in one step
    in_chains = False

    def __init__(self, premises: Sequence[Premise], notebook: Notebook) -> None:
        super().__init__(premises)
        lowest, spare = notebook.values[0], len(notebook.values) - len(self.spots)
        self.ranges = [
            mask_of(range(lowest + at, lowest + at + spare + 1)) for at in range(len(self.spots))
        ]

    def narrowed(self, known: Known) -> Sequence[int]:
        return [mask & allowed for mask, allowed in zip(known, self.ranges, strict=True)]

    def reasons(self, scene: Scene) -> list[Message]:
        scene.cite(*self.premises)
        rise = say("sign.run", "by the signs, the digits rise along {cells}")
        rise = rise(cells=scene.listed(self.spots))
        if all(scene.masks[spot] == scene.notebook.start[spot] for spot, _ in scene.strikes):
            return scene.so(rise)
        last = say("candidates-left", "with the candidates left, that means {facts}")
        return [rise, last(facts=scene.facts)]


def longest_runs(signs: Sequence[Premise]) -> list[tuple[Premise, ...]]:
    """For each sign, the longest run that holds it, if that has more signs than one."""
    before: dict[int, tuple[Premise, ...]] = {}
    beyond: dict[int, tuple[Premise, ...]] = {}
    for _ in signs:  # no run is longer, and a ring of signs must not keep this going
        grown = False
        for sign in signs:
            low, high = sign.spots
            if len(run := (*before.get(low, ()), sign)) > len(before.get(high, ())):
                before[high], grown = run, True
            if len(run := (sign, *beyond.get(high, ()))) > len(beyond.get(low, ())):
                beyond[low], grown = run, True
        if not grown:
            break
    runs = ((*before.get(s.spots[0], ()), s, *beyond.get(s.spots[1], ())) for s in signs)
    return sorted(dict.fromkeys(run for run in runs if run[1:]), key=len, reverse=True)


class SignsHold(Rule):
    name = "signs"
    sentence = "A sign between two cells points to the smaller digit."
    looks_at = ("inequality-signs",)

    def check(self, puzzle: Puzzle) -> None:
        clues = puzzle.of_kind(SIGNS.name)
        pairs = {clue.cells for clue in clues}
        for clue in (clue for clue in clues if clue.cells[::-1] in pairs):
            raise InputError(f"{SIGNS.describe(clue)} is given both ways round; keep one")

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return [Smaller(clue.cells, clue=clue) for clue in puzzle.of_kind(SIGNS.name)]

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        signs = [premise for premise in premises if isinstance(premise.condition, Smaller)]
        return [RunOfSigns(run, notebook) for run in longest_runs(signs)]


class Inequality(SignsHold):
    name = "inequality"
    aliases = ("greater-than",)
    heading = "Inequalities"
    reads = ADDED_SIGNS
    needs = LatinRule.needs
