"""Standard openings: arrangements of clues whose outcome a player knows by heart.

A rule only says where one lies and what it gives. Before it is used, it is proved from the
predicates of its premises, so a mistaken opening is silent, and never false.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from gridpress.model.clue import Clue
from gridpress.model.message import Message
from gridpress.model.reasoning.notebook import Notebook, Premise
from gridpress.model.reasoning.reasoner import Known, Masks, Reasoner, Strikes, after, values_in
from gridpress.model.reasoning.scene import Scene
from gridpress.model.rule import Condition

AHEAD = 0.001  # an opening is looked for before any other step of its weight


class Standard(NamedTuple):
    technique: str
    weight: float
    reason: Message  # it may name {clues}, or the {first} to {fourth} of them, and {cells}


@dataclass(frozen=True, slots=True)
class _Test:
    """A condition on some places of a filling. Equal ones pass the same fillings."""

    likeness: Hashable
    places: tuple[int, ...]
    condition: Condition = field(compare=False)


@lru_cache(maxsize=2048)
def _passing(tests: tuple[_Test, ...], start: Known) -> list[Known]:
    rows: list[tuple[int, ...]] = [()]
    for place, mask in enumerate(start):
        rows = [(*row, value) for row in rows for value in values_in(mask)]
        for test in tests:
            if max(test.places) == place:
                rows = [row for row in rows if test.condition.holds([row[p] for p in test.places])]
    return [tuple([1 << value for value in row]) for row in rows]


@lru_cache(maxsize=2048)
def _exceptions(tests: tuple[_Test, ...], start: Known, outcome: Known) -> list[Known]:
    """The fillings that pass the tests, and yet differ from the outcome."""
    return [row for row in _passing(tests, start) if not all(map(int.__and__, row, outcome))]


def _tests(premises: Sequence[Premise], spots: Sequence[int]) -> tuple[_Test, ...]:
    each = ((p.condition, tuple(map(spots.index, p.spots))) for p in premises)
    return tuple([_Test(condition.likeness(), places, condition) for condition, places in each])


def fillings(premises: Sequence[Premise], spots: Sequence[int], notebook: Notebook) -> list[Known]:
    """Every filling of a few spots that obeys the premises, as masks."""
    return _passing(_tests(premises, spots), tuple([notebook.start[spot] for spot in spots]))


class Opening(Reasoner):
    in_chains = False  # it is taken long before anything is supposed
    partial = True

    def __init__(
        self,
        standard: Standard,
        notebook: Notebook,
        premises: Iterable[Premise],
        gives: Mapping[int, int],
        clues: Sequence[Clue] = (),
        cells: Sequence[int] = (),
        beyond: Sequence[Premise] = (),
    ) -> None:
        """`gives` has the mask that each spot is left with. The words name `clues`, and `cells`
        if those are not the spots that it settles.

        Every filling of `premises` is tried. `beyond` are too wide for that, such as connectivity:
        their own reasoners, in this order, must refute the exceptions.
        """
        self.near = tuple(dict.fromkeys(premises))
        super().__init__(self.near)
        self.beyond = [r for each in beyond for r in notebook.offered(each) if r.in_chains]
        self.premises = (
            *dict.fromkeys([*self.near, *(p for r in self.beyond for p in r.premises)]),
        )
        self.technique, self.own_weight, self.reason = standard
        self.weight = self.own_weight - AHEAD
        self.notebook, self.clues, self.cells = notebook, clues, cells
        self.outcome = tuple([gives.get(spot, -1) for spot in self.spots])

    @cached_property
    def proved(self) -> bool:
        tests, start = _tests(self.near, self.spots), self.known(self.notebook.start)
        return all(map(self._refuted, _exceptions(tests, start, self.outcome)))

    def _refuted(self, filling: Sequence[int]) -> bool:
        masks = list(self.notebook.start)
        for spot, mask in zip(self.spots, filling, strict=True):
            masks[spot] = mask
        for reasoner in self.beyond:
            if (strikes := reasoner.look(masks)) is None:
                return True
            masks = after(masks, strikes)
        return False

    def narrowed(self, known: Known) -> Sequence[int] | None:
        kept = tuple(map(int.__and__, known, self.outcome))
        return kept if kept != known and self.proved else known

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        return self.own_weight, strikes

    def reasons(self, scene: Scene) -> list[Message]:
        clues = tuple(map(scene.clue, self.clues))
        cells = self.cells or sorted(spot for spot, _ in scene.strikes)
        each = dict(zip(("first", "second", "third", "fourth"), clues, strict=False))
        blanks = {**each, "clues": clues, "cells": tuple(map(scene.name, cells))}
        used = {name: value for name, value in blanks.items() if f"{{{name}" in self.reason.english}
        return [self.reason(**used), scene.conclusion]
