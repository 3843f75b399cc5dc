"""Techniques that look over a whole division, for regions whose shapes cannot be listed.

An `Overview` is what a solver sees at a glance: all that is known, with what goes without saying.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, NamedTuple

from gridpress.model.clue import Clue
from gridpress.model.encoder import Encoder
from gridpress.model.grid import Cell, cell_name
from gridpress.model.message import Message, listed
from gridpress.model.reasoning import Known, Masks, Notebook, Premise, Reasoner, Scene, Strikes
from gridpress.model.rule import Condition


class Inference(NamedTuple):
    sentence: Message  # its {who} is the clue
    clue: Clue | None
    masks: Mapping[int, int]  # what is left to some spots, by their place in the condition

    def told(self, scene: Scene) -> Message:
        return self.sentence(who=scene.clue(self.clue)) if self.clue else self.sentence


class Overview(ABC):
    fault: Inference | None = None  # why it cannot be finished, if that is plain

    @abstractmethod
    def evident(self) -> Mapping[int, int]:
        """The masks that need no words, such as for the borders round a finished region."""


class Technique(NamedTuple):
    name: str
    weight: float
    find: Callable[..., Iterable[Inference]]  # given a plan
    in_chains: bool = True


@dataclass(slots=True, eq=False)
class Surveyed(Condition):
    """All of a genre's conditions as one."""

    conditions: Sequence[Condition]
    plan: Callable[[Known], Overview]
    techniques: Sequence[Technique]
    start: Message  # the first step

    def holds(self, values: Sequence[int]) -> bool:
        value = dict(zip(self.spots, values, strict=True))
        return all(each.holds([value.get(s, 0) for s in each.spots]) for each in self.conditions)

    def encode(self, encoder: Encoder) -> None:
        for each in self.conditions:
            each.encode(encoder)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        return [Survey(premise, self.plan, technique) for technique in self.techniques]

    def with_evident(self) -> Iterator[Condition]:
        self.plan = lru_cache(maxsize=8)(self.plan)
        yield self
        yield Evident(self.spots, self.conditions, self.plan, (), self.start)


class Evident(Surveyed):
    routine: ClassVar[bool] = True
    untold: ClassVar[bool] = True

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        def find(plan: Overview) -> list[Inference]:
            return [Inference(self.start, None, plan.evident())]

        return [Survey(premise, self.plan, Technique("routine", 1.0, find, in_chains=False))]

    def opening(self, scene: Scene) -> list[Message]:
        scene.cited += [clue for each in self.conditions for clue in each.cited()]
        return [self.start]


class Survey(Reasoner):
    wide = True

    def __init__(self, premise: Premise, plan: Callable[[Known], Overview], how: Technique) -> None:
        super().__init__([premise])
        self.plan = plan
        self.technique, self.weight, find, self.in_chains = how
        self.findings = lru_cache(maxsize=1)(lambda known: list(find(plan(known))))

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if self.plan(known).fault:
            return None
        masks = list(known)
        for finding in self.findings(known):
            for at, mask in finding.masks.items():
                masks[at] &= mask
                if not masks[at]:  # two findings clash, which the next plan will show
                    masks[at] = mask & known[at]
        return masks

    def _strikes(self, finding: Inference, known: Known) -> Strikes:
        each = finding.masks.items()
        return tuple((self.spots[at], known[at] & ~mask) for at, mask in each if known[at] & ~mask)

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        """One finding is one step."""
        each = (self._strikes(f, self.known(masks)) for f in self.findings(self.known(masks)))
        return self.weight, next(filter(None, each))

    def reasons(self, scene: Scene) -> list[Message]:
        known, untold, said = self.known(scene.masks), dict(scene.strikes), []
        if fault := self.plan(known).fault:
            return [fault.told(scene)]
        for finding in self.findings(known):
            own = [s for s, struck in self._strikes(finding, known) if struck & untold.get(s, 0)]
            if own:
                said.append(finding.told(scene))
                untold |= dict.fromkeys(own, 0)
        return said


def named(cells: Iterable[Cell]) -> Message:
    return listed(map(cell_name, sorted(cells)))
