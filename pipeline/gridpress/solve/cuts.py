"""Connectivity by lazy cuts: solve, find the parts that are cut off, forbid them, and repeat."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from gridpress.model.encoder import FALSE, Lit
from gridpress.model.grid import Grid

Truth = Sequence[bool]
"""A model, indexed by statement: negative indexes give the negations."""


class Lazy(Protocol):
    @property
    def guard(self) -> Lit: ...

    def strain(self) -> list[Lit]:
        """Statements that tend to break it."""

    def cuts(self, true: Truth) -> Iterator[list[Lit]]:
        """Clauses that every good answer obeys and this one breaks; none if it is good."""


@dataclass(frozen=True, slots=True)
class Area:
    """The cells that are inside form one area."""

    grid: Grid
    inside: Sequence[Lit]
    guard: Lit

    def strain(self) -> list[Lit]:
        return [-lit for lit in self.inside]

    def cuts(self, true: Truth) -> Iterator[list[Lit]]:
        inside, links = self.inside, self.grid.links
        member = [*map(true.__getitem__, inside)]
        parts = sorted(_parts(member.copy(), links), key=len)
        for part in parts[:-1]:
            own = set(part)
            if len(part) == 1:  # by far the commonest, and all its neighbours are its wall
                wall = links[part[0]]
            else:
                near = own.union(*map(links.__getitem__, part))
                # A cell with nothing but the part and its border around it walls nothing in.
                wall = [cell for cell in near - own if not near.issuperset(links[cell])]
            # Witnesses next to the wall are the likeliest to be forced inside by it.
            within, beyond = part[0], parts[-1][0]
            for cell in wall:
                for other in links[cell]:
                    if other in own:
                        within = other
                    elif member[other]:
                        beyond = other
            yield [-inside[within], -inside[beyond], *map(inside.__getitem__, wall)]


@dataclass(frozen=True, slots=True)
class Network:
    """The links that are true join all the nodes."""

    nodes: int
    links: Sequence[tuple[int, int, Lit]]
    guard: Lit

    def strain(self) -> list[Lit]:
        return []

    def cuts(self, true: Truth) -> Iterator[list[Lit]]:
        near: list[list[int]] = [[] for _ in range(self.nodes)]
        for a, b, lit in self.links:
            if true[lit]:
                near[a].append(b)
                near[b].append(a)
        parts = list(_parts([True] * self.nodes, near))
        if len(parts) > 1:
            owner = {node: index for index, part in enumerate(parts) for node in part}
            exits: list[list[Lit]] = [[] for _ in parts]
            for a, b, lit in self.links:
                if owner[a] != owner[b]:
                    exits[owner[a]].append(lit)
                    exits[owner[b]].append(lit)
            yield from (lits or [FALSE] for lits in exits)


@dataclass(frozen=True, slots=True)
class OwnCuts:
    """A condition finds its own."""

    find: Callable[[Truth], Iterable[list[Lit]]]
    guard: Lit

    def strain(self) -> list[Lit]:
        return []

    def cuts(self, true: Truth) -> Iterator[list[Lit]]:
        return iter(self.find(true))


def _parts(unseen: list[bool], links: Sequence[Sequence[int]]) -> Iterator[list[int]]:
    for first, new in enumerate(unseen):
        if new:
            unseen[first] = False
            part = [first]
            for cell in part:
                for other in links[cell]:
                    if unseen[other]:
                        unseen[other] = False
                        part.append(other)
            yield part
