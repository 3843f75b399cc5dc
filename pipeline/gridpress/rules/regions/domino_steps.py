"""How a solver finds the dominoes of a set, and how each step is told.

Each "exactly one" is taken as two halves. "At most one" follows on from laying a domino, while
"at least one" has to be looked for.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations

from gridpress.model.encoder import Encoder
from gridpress.model.message import Message, say
from gridpress.model.reasoning import EITHER, OFF, ON, Known, Notebook, Premise, Reasoner, Scene
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition
from gridpress.rules.counting.some import SomeOff

_SAME_DOMINO_EITHER_WAY = idea(
    "same domino either way",
    "If a cell makes the same domino with each neighbour left to it, that domino "
    "lies nowhere else.",
)
_SHARED_CELL = idea(
    "shared cell",
    "If every place left for a domino covers one cell, no other domino can use that cell.",
)


class LastOpening(Reasoner):
    def narrowed(self, known: Known) -> Sequence[int] | None:
        left = len(known) - known.count(ON)
        return known if left > 1 else [ON if m == ON else OFF for m in known] if left else None


class OthersClosed(Reasoner):
    def narrowed(self, known: Known) -> Sequence[int] | None:
        laid = known.count(OFF)
        return None if laid > 1 else [OFF if m == OFF else ON for m in known] if laid else known


class SomeOpen(SomeOff):
    technique: str
    weight: float

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        reasoner = LastOpening([premise])
        reasoner.technique, reasoner.weight = self.technique, self.weight
        return [reasoner]


class NeedsPartner(SomeOpen):
    technique = idea("only one neighbour", "A cell with one neighbour left makes a domino with it.")
    weight = 1.0

    def reasons(self, scene: Scene) -> list[Message]:
        if not scene.strikes:
            return [
                say("partner.none", "{cell} has no neighbour left to pair with", cell=self.unit)
            ]
        english = "{cell} has one neighbour left to pair with, so {domino} lies at {place}"
        side = scene.strikes[0][0]
        domino = _domino(scene, side)
        return [say("partner.one", english, cell=self.unit, domino=domino, place=scene.name(side))]


class NeedsPlace(SomeOpen):
    technique = idea(
        "only one place", "Every domino is used, so one that fits in only one place lies there."
    )
    weight = 1.4

    def reasons(self, scene: Scene) -> list[Message]:
        if not scene.strikes:
            return [say("domino-place.none", "{domino} has no place left", domino=self.unit)]
        only = say("domino-place.only", "{domino} fits in only one place, {place}")
        left = say("domino-place.left", "{domino} has one place left, {place}")
        said = left if self.spots[1:] else only
        return [said(domino=self.unit, place=scene.name(scene.strikes[0][0]))]


class AtMostOneOpen(Condition):
    routine = True

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values) >= len(values) - 1

    def encode(self, encoder: Encoder) -> None:
        encoder.count([-encoder.on[side] for side in self.spots], 0, 1)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        return [OthersClosed([premise])]


class OnePartner(AtMostOneOpen):
    untold = True

    def reasons(self, scene: Scene) -> list[Message]:
        if scene.strikes:
            return scene.so(say("partner.has", "{cell} has its domino", cell=self.unit))
        return [say("partner.two", "{cell} lies in two dominoes", cell=self.unit)]


class UsedOnce(AtMostOneOpen):
    def reasons(self, scene: Scene) -> list[Message]:
        if scene.strikes:
            return self.follows(scene)
        places = scene.names(scene.having(OFF))
        return [say("used.twice", "{domino} lies at {places}", domino=self.unit, places=places)]

    def follows(self, scene: Scene) -> list[Message]:
        english = "{domino} is used, so it cannot also lie at {places}"
        return [
            say("used.once", english, domino=each.condition.unit, places=scene.listed(sides, "or"))
            for each in dict.fromkeys(scene.premises)
            if (sides := [side for side, _ in scene.strikes if side in each.spots])
        ]


class Confined(Reasoner):
    """All that is left to a cell is one domino's, or all that is left to a domino is one cell's."""

    def __init__(self, needy: Premise, other: Premise) -> None:
        super().__init__([needy, other])
        self.own = len(needy.spots)
        self.shared = [side in other.spots for side in needy.spots]
        self.of_cell = isinstance(needy.condition, NeedsPartner)
        self.technique = _SAME_DOMINO_EITHER_WAY if self.of_cell else _SHARED_CELL
        self.weight = 2.0 if self.of_cell else 2.4

    def narrowed(self, known: Known) -> Sequence[int] | None:
        own, rest = known[: self.own], known[self.own :]
        left = [shared for shared, mask in zip(self.shared, own, strict=True) if mask != ON]
        if len(left) < 2 or not all(left):
            return known
        return [*own, *(ON if mask == EITHER else mask for mask in rest)]

    def reasons(self, scene: Scene) -> list[Message]:
        who, other = (premise.condition.unit for premise in self.premises)
        cell = say("confined.cell", "each neighbour left to {who} makes {other} with it")
        domino = say("confined.domino", "each place left for {who} covers {other}")
        reason = (cell if self.of_cell else domino)(who=who, other=other)
        places = scene.listed((side for side, _ in scene.strikes), "or")
        english = "{reason}, so no domino lies at {places}"
        return [say("confined.so", english, reason=reason, places=places)]


def confinements(notebook: Notebook) -> Iterator[Confined]:
    needy = notebook.by_spot(p for p in notebook.premises if isinstance(p.condition, SomeOpen))
    single = {(p.condition.unit, p.spots): p for p in notebook.premises if p.condition.routine}
    shared = Counter(pair for here in needy for pair in permutations(here, 2))
    for (first, second), count in shared.items():
        if count > 1:
            yield Confined(first, single[second.condition.unit, second.spots])


def _domino(scene: Scene, side: int) -> Message | None:
    places = (p.condition for p in scene.notebook.plain_at[side])
    return next(each.unit for each in places if isinstance(each, UsedOnce))
